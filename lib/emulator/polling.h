// Recognises the loops in which code waits for the blitter or the beam.
#ifndef TM_EMULATOR_POLLING_H
#define TM_EMULATOR_POLLING_H

#include "base/bytes.h"

typedef enum { TM_POLLS_NOTHING, TM_POLLS_BLITTER, TM_POLLS_BEAM } tm_polled;

// Longer loops are taken for work.
enum { TM_LONGEST_POLL = 32 };

// `code` is the memory from TM_LONGEST_POLL bytes before an instruction to as many after it, and
// `a` holds the address registers there.
tm_polled tm_find_polling(const uint8_t code[2 * TM_LONGEST_POLL], const uint32_t a[8]);

#endif
