// A module played through once, as ProTracker 2.3D plays it: what Paula holds after each tick.
#ifndef TM_MUSIC_SONG_H
#define TM_MUSIC_SONG_H

#include "music/mod.h"

enum { TM_TICK_LIMIT = 400000 }; // over an hour at any tempo

typedef struct {
    uint32_t offset, size; // of the part of the sample that a trigger starts with, in bytes
    uint16_t period;
    int8_t quarters; // to add to the period, in a module from a PC
    uint8_t volume;
    uint8_t pan;     // from 0 on the left to 255 on the right
    uint8_t sample;  // whose loop repeats once the block being played ends; 0 before the first
    bool trigger;    // the voice restarts on this tick
    bool volume_set; // a sample number or an effect set the volume, perhaps to what it was
} tm_voice;

typedef struct {
    tm_voice voices[TM_MOST_VOICES];
    uint64_t clocks;  // CIA clocks since the first tick
    uint8_t bpm;      // gives the time from this tick to the next
    uint8_t next_bpm; // differs on the tick that reads a new tempo
    uint8_t position, row;
    bool filter;     // the switchable low-pass filter is on
    bool starts_row; // the row is read on this tick; false in the repeats of EEx
} tm_tick;

// A pattern cell, and the tick that read it.
typedef struct {
    uint32_t tick;
    uint8_t position, row, voice;
    tm_mod_cell cell;
} tm_event;

typedef enum {
    TM_LOSS_PERHAPS_SPEED, // F20 and above are taken as speeds, by a guess
    TM_LOSS_PERHAPS_TEMPO, // they are taken as tempos, though speeds would also make sense
    TM_LOSS_SYNTHESIS,     // a note whose sound the tracker may make up itself
    TM_LOSS_CHORD,         // TM_FX_CHORD
    TM_LOSS_INVERT_LOOP,   // EFx rewrites the sample
    TM_LOSS_NOTE_RANGE,    // a note outside ProTracker's three octaves
    TM_LOSS_PC_NOTE_RANGE, // or outside a PC's seven
    TM_LOSS_SLOW_VOICE,    // a note follows a period too long for the pause in which DMA is off
    TM_LOSS_KINDS,
} tm_loss_kind;

// Something in the module that may not sound as its author meant.
typedef struct {
    tm_loss_kind kind;
    tm_event event;
} tm_loss;

typedef struct {
    tm_tick *ticks;
    size_t tick_count;
    size_t loop_tick; // follows the last tick
    bool vblank;      // every Fxx was taken as a speed
    bool stops;       // by F00. A silent tick is then added at the end, and is the loop.
    tm_event *marks;  // each 8xx and E8x, in order of time
    size_t mark_count;
    tm_loss *losses;
    size_t loss_count;
} tm_song;

// The pass ends where the song would begin to repeat, or on reaching TM_TICK_LIMIT. On failure
// there is nothing to free.
bool tm_song_play(const tm_mod *mod, bool vblank, tm_song *song, tm_error *error);
void tm_song_free(tm_song *song);

// The first tick that reads the row; with a negative `row`, any row of the position.
bool tm_song_find_row(const tm_song *song, unsigned position, int row, size_t *tick);

// The time from tick 0 to `tick` in CIA clocks, however often the song has looped by then.
uint64_t tm_song_clocks(const tm_song *song, uint64_t tick);

bool tm_song_plays_sample(const tm_song *song, size_t sample);

// How much the module's file lacked of the samples that the song plays.
size_t tm_song_missing_bytes(const tm_mod *mod, const tm_song *song);

#endif
