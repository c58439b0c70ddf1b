// One channel of a recording, at full precision, and what can be done to it.
#ifndef TM_SAMPLE_SOUND_H
#define TM_SAMPLE_SOUND_H

#include "base/buffer.h"

#define TM_SOUND_FILE_LIMIT ((size_t)2048 * 1024 * 1024)
enum { TM_SOUND_LONGEST_SECONDS = 3600, TM_SOUND_LOWEST_RATE = 1000, TM_SOUND_TOP_RATE = 768000 };

// Levels below this are rounding noise, which nothing should amplify.
#define TM_SOUND_SILENCE 1e-7

typedef enum { TM_LOOP_NONE, TM_LOOP_FORWARD, TM_LOOP_PING_PONG, TM_LOOP_BACKWARD } tm_loop_kind;

typedef struct {
    float *samples; // full scale is 1
    size_t count;
    unsigned rate;
    tm_loop_kind loop;
    size_t loop_start, loop_end; // the end is the first sample after the loop
} tm_sound;

// AUTO mixes, unless the channels cancel: then it takes the loudest. Channels count from 1.
enum { TM_CHANNEL_AUTO = -1, TM_CHANNEL_MIX = 0 };

typedef struct {
    int channels;
    int channel;          // the one taken, or TM_CHANNEL_MIX
    bool cancels;         // the mix is far quieter than unrelated channels would give
    double mix_loss;      // dB below the channels' mean
    int loops;            // in the file; the first is taken
    size_t missing_bytes; // at the end of an 8SVX
} tm_sound_source;

// Reads an 8SVX, or anything that libsndfile does, unless it is cut off. On failure there is
// nothing to free.
bool tm_sound_read(tm_bytes file, int channel, tm_sound *sound, tm_sound_source *source,
                   tm_error *error);
void tm_sound_free(tm_sound *sound);

float tm_sound_peak(const tm_sound *sound);
void tm_sound_remove_dc(tm_sound *sound);

// Brings the peak of all sides to full scale; with `keep_level`, only down to it.
float tm_sound_gain(const tm_sound *sides, size_t count, bool keep_level);

// Keeps the samples from `first` to before `end`. A loop that is cut is lost.
void tm_sound_cut(tm_sound *sound, size_t first, size_t end);

// Cuts off both ends where they stay `decibels` under the peak, but nothing of a loop.
// Returns how many samples went from the start.
size_t tm_sound_trim(tm_sound *sound, double decibels);

// These two take a one-shot, or a forward loop that ends the sound. The loop comes out seamless,
// on even positions, and repeated if that is what keeps it in tune.
size_t tm_sound_resampled_count(const tm_sound *sound, unsigned rate);
bool tm_sound_resample(const tm_sound *sound, unsigned rate, tm_sound *result, tm_error *error);

#endif
