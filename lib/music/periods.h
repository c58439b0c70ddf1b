// ProTracker's table of Paula periods, and the wider one of trackers for the PC.
#ifndef TM_MUSIC_PERIODS_H
#define TM_MUSIC_PERIODS_H

#include <stdbool.h>
#include <stdint.h>

enum { TM_NOTES = 36, TM_LOWEST_NOTE_PERIOD = 856, TM_HIGHEST_NOTE_PERIOD = 113 };
enum { TM_LOWEST_PC_PERIOD = 3424, TM_HIGHEST_PC_PERIOD = 28 };

// Note 0 is C-1. Note 36 has period 0, and later ones run on into the next finetune's row.
uint16_t tm_note_period(unsigned finetune, unsigned note);

// The first note, 0 to 36, whose period is not greater than `period`.
unsigned tm_period_note(unsigned finetune, int period);

// These have two more octaves at each end, and stop there. The note is the nearest one.
uint16_t tm_pc_note_period(unsigned finetune, unsigned note);
unsigned tm_pc_period_note(unsigned finetune, int period);

// A PC keeps quarters of a period. These are the ones that a finetune adds to that note's period.
int8_t tm_pc_note_quarters(unsigned finetune, unsigned note);

// Whether a pattern's period is a note of that table, or none.
bool tm_period_is_in_range(unsigned period, bool is_from_pc);

#endif
