// A recording on its way to a sample that plays at a note.
#ifndef TM_MUSIC_INSTRUMENT_H
#define TM_MUSIC_INSTRUMENT_H

#include "sample/convert.h"

enum { TM_NO_NOTE = -1, TM_AUTO_NOTE = -2 };
enum { TM_IMAGES_DOWN = 35 }; // dB, that an automatic note aims for
enum { TM_LOOPING_KEEP, TM_LOOPING_NONE, TM_LOOPING_CROSSFADE, TM_LOOPING_PING_PONG };

// Times are seconds into the file, and negative if not given.
typedef struct {
    double start, end;
    bool trim, keep_dc;
    double trim_level;
    int loop; // one of TM_LOOPING_KEEP and so on
    double loop_start, loop_end;
    long finetune;
    bool ntsc;
    tm_sample_options sample; // its rate serves where there is no note
} tm_instrument_options;

typedef struct {
    int note;                        // may start as TM_AUTO_NOTE
    bool is_automatic, is_held_down; // the second: a higher note would be better, but is too long
    tm_sound sound;
    double trimmed, after_loop; // seconds left out
    double loop_from, loop_to;  // seconds into the file, if there is a loop
    tm_sample sample;
    tm_sample_quality quality;
    double images_down; // dB
    size_t offset;      // in a stack
} tm_instrument;

// Cuts the sound and makes its loop, and gives an automatic note the lowest that promises to keep
// all of the sound and to have quiet images.
bool tm_instrument_edit(tm_instrument *instrument, const tm_instrument_options *options,
                        tm_error *error);

// The rate that it would have, were `highest_note` the limit.
unsigned tm_instrument_rate(const tm_instrument *instrument, int highest_note,
                            const tm_instrument_options *options);

// Makes the sample, or makes it again.
bool tm_instrument_convert(tm_instrument *instrument, const tm_instrument_options *options,
                           tm_error *error);

#endif
