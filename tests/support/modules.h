// ProTracker modules made up for tests. They all have these samples:
//   1  1024 bytes of a 32-byte sine wave, all looped; volume 64
//   2  2048 bytes, no loop; volume 48
//   3  64 bytes, looping 16 to 48; volume 32; finetune +4
//   4  128 bytes, looping 0 to 32; volume 64; finetune -8
//   5  empty; volume 20
//   6  40 bytes, no loop; volume 64
#ifndef MODULES_H
#define MODULES_H

#include "base/random.h"
#include "music/music.h"

enum { TEST_MOD_SAMPLES = 6, TEST_MOD_TAG = 1080, TEST_MOD_PATTERNS = 1084 };

// `score` lists cells as "ROW[:VOICE] PERIOD SAMPLE EFFECT", with commas between, for example
// "0 428 1 C20, 65:3 0 0 F00". Row 64 is the first of position 1. The last position named ends it.
tm_buffer test_mod(const char *score);

// Three patterns full of notes and effects of every kind.
tm_buffer test_random_mod(tm_random *random);

// The same with a tag such as "8CHN", and so many channels.
tm_buffer test_tagged_mod(const char *tag, const char *score);
tm_buffer test_random_tagged_mod(const char *tag, tm_random *random);

// Converts a module and frees it; the test fails if it is refused.
tm_music test_convert(tm_buffer module);

#endif
