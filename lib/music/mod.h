// Reading the modules of ProTracker and its relatives. All come out in ProTracker's terms.
#ifndef TM_MUSIC_MOD_H
#define TM_MUSIC_MOD_H

#include "base/buffer.h"

enum {
    TM_VOICES = 4, // Paula's
    TM_MOST_VOICES = 8,
    TM_MAX_VOLUME = 64,
    TM_MIN_BPM = 32,
    TM_MAX_BPM = 255,
    TM_MOD_SAMPLES = 31,
    TM_MOD_POSITIONS = 128,
    TM_MOD_ROWS = 64,
    TM_MOD_CELL_BYTES = 4,
    TM_MOD_EFFECT_CODES = 0x1000,
    TM_MOD_SIZE_LIMIT = 16 * 1024 * 1024,
    TM_MOD_MISSING_LIMIT = 256, // bytes that may be lacking of the samples that a song plays
};

typedef enum {
    TM_PROTRACKER,
    TM_SOUNDTRACKER, // with 15 samples
    TM_NOISETRACKER,
    TM_HIS_MASTERS_NOISE,
    TM_STARTREKKER,
    TM_FASTTRACKER, // and the other trackers that are not the Amiga's
} tm_tracker;

// Sizes are in bytes, and even. The loop lies inside the data. As on the Amiga, a sample with no
// loop repeats its first word, which is silent; an empty slot is that word alone.
typedef struct {
    tm_buffer data;
    uint32_t loop_start, loop_size;
    uint32_t missing_bytes; // of those that a note can reach; silence takes their place
    uint8_t finetune;       // 0..7, then 8..15 for -8..-1
    uint8_t volume;
    bool empty;
    bool synthesised; // empty, though the tracker may make a sound for it
} tm_mod_sample;

// An extended effect Exy is held as effect 0xe0 + x with parameter y.
typedef struct {
    uint16_t period;
    uint8_t sample;
    uint8_t effect;
    uint8_t parameter;
} tm_mod_cell;

typedef struct {
    tm_mod_cell cells[TM_MOD_ROWS][TM_MOST_VOICES];
} tm_mod_pattern;

typedef struct {
    tm_mod_sample samples[TM_MOD_SAMPLES + 1]; // slot 0, always empty, is "no sample yet"
    uint8_t order[TM_MOD_POSITIONS];
    size_t position_count;
    tm_mod_pattern *patterns;
    size_t pattern_count;
    size_t voice_count; // TM_VOICES or more
    tm_tracker tracker;
    bool is_mixed;         // it is read for a mixer, and not for Paula
    bool is_from_pc;       // then: it is played with seven octaves and without ProTracker's slips
    uint8_t right_pan;     // then: the 8xx that means the far right, or 0 if 8xx is only a mark
    uint8_t bpm;           // at the start
    uint8_t restart;       // the position that follows the last
    size_t samples_offset; // in the file
    size_t missing_bytes;  // cut off the file's end
} tm_mod;

enum {
    TM_FX_ARPEGGIO = 0x0,
    TM_FX_SLIDE_UP = 0x1,
    TM_FX_SLIDE_DOWN = 0x2,
    TM_FX_GLIDE = 0x3,
    TM_FX_VIBRATO = 0x4,
    TM_FX_GLIDE_AND_FADE = 0x5,
    TM_FX_VIBRATO_AND_FADE = 0x6,
    TM_FX_TREMOLO = 0x7,
    TM_FX_MARK = 0x8,
    TM_FX_OFFSET = 0x9,
    TM_FX_FADE = 0xa,
    TM_FX_JUMP = 0xb,
    TM_FX_VOLUME = 0xc,
    TM_FX_BREAK = 0xd,
    TM_FX_EXTENDED = 0xe,
    TM_FX_SPEED = 0xf,
    TM_FX_CHORD = 0x17, // 7xy in His Master's Noise, which is not played
    TM_FX_FILTER = 0xe0,
    TM_FX_FINE_UP = 0xe1,
    TM_FX_FINE_DOWN = 0xe2,
    TM_FX_GLISSANDO = 0xe3,
    TM_FX_VIBRATO_WAVE = 0xe4,
    TM_FX_FINETUNE = 0xe5,
    TM_FX_LOOP = 0xe6,
    TM_FX_TREMOLO_WAVE = 0xe7,
    TM_FX_SHORT_MARK = 0xe8,
    TM_FX_RETRIGGER = 0xe9,
    TM_FX_FINE_LOUDER = 0xea,
    TM_FX_FINE_SOFTER = 0xeb,
    TM_FX_CUT = 0xec,
    TM_FX_DELAY_NOTE = 0xed,
    TM_FX_DELAY_ROW = 0xee,
    TM_FX_INVERT_LOOP = 0xef,
};

// Voices beyond the file's channels are left empty. On failure there is nothing to free.
bool tm_mod_read(tm_bytes file, tm_mod *mod, tm_error *error);
// The same for a mixer, which takes up to TM_MOST_VOICES channels.
bool tm_mod_read_for_mixer(tm_bytes file, tm_mod *mod, tm_error *error);
void tm_mod_free(tm_mod *mod);

static inline size_t tm_mod_cell_count(const tm_mod *mod)
{
    return mod->pattern_count * TM_MOD_ROWS * mod->voice_count;
}

// Counts through all the patterns.
static inline tm_mod_cell *tm_mod_cell_at(const tm_mod *mod, size_t index)
{
    const size_t row = index / mod->voice_count;
    return &mod->patterns[row / TM_MOD_ROWS].cells[row % TM_MOD_ROWS][index % mod->voice_count];
}

// The effect as a tracker shows it, such as 0x801 or 0xE81.
static inline unsigned tm_mod_effect_code(tm_mod_cell cell)
{
    const unsigned shift = cell.effect >= TM_FX_FILTER ? 4 : 8;
    return ((unsigned)cell.effect << shift | cell.parameter) % TM_MOD_EFFECT_CODES;
}

// Where a note's first pass through the sample ends and the loop takes over.
static inline uint32_t tm_mod_first_pass(const tm_mod_sample *sample)
{
    return sample->loop_start ? sample->loop_start + sample->loop_size
                              : (uint32_t)sample->data.size;
}

#endif
