// The trackers that a module's tag can name, and how each differs from ProTracker.
#ifndef TM_MUSIC_TRACKER_H
#define TM_MUSIC_TRACKER_H

#include "music/mod.h"

enum { TM_MOD_TAG_OFFSET = 1080, TM_MOD_TAG_BYTES = 4 };

// Gives the number of channels too. A file with no known tag can only be Soundtracker's.
tm_tracker tm_tracker_of(tm_bytes file, unsigned *channels);

const char *tm_tracker_name(tm_tracker tracker);

// Whether it ticks with the vertical blank, and so has no tempo command.
bool tm_tracker_lacks_tempo(tm_tracker tracker);

// A sample header's finetune byte as ProTracker's nibble.
uint8_t tm_tracker_finetune(tm_tracker tracker, uint8_t stored);

// Rewrites the patterns with ProTracker's effects, and takes the first tempo or the restart
// position from the byte that follows the song's length.
void tm_tracker_translate(tm_mod *mod, uint8_t after_length);

// Sets `is_from_pc` and `right_pan` from the tag and the patterns.
void tm_tracker_look_for_pc(tm_mod *mod);

#endif
