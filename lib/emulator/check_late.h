// Finds an entry or a precalculation that writes to its part's late BSS.
#ifndef TM_EMULATOR_CHECK_LATE_H
#define TM_EMULATOR_CHECK_LATE_H

#include "emulator/inspection.h"

// The message of this check holds these words, and no other does.
#define TM_LATE_FAULT "writes to its late BSS"

typedef struct {
    int watch_count;
} tm_late_check;

// After the check of writes has set its watches, since this one borrows the last of them.
void tm_late_check_look(tm_late_check *check, tm_inspection *inspection);

// True if the stop was at one of this check's watches, and so concerns no other.
bool tm_late_check_hit(tm_late_check *check, tm_inspection *inspection);

#endif
