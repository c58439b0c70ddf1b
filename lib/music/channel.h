// One channel of the replayer: its notes, and the effects that act on it alone.
#ifndef TM_MUSIC_CHANNEL_H
#define TM_MUSIC_CHANNEL_H

#include "music/song.h"

typedef struct {
    uint8_t wave, speed, depth, phase;
} tm_oscillator;

// {0} is a channel at the song's start.
typedef struct {
    tm_voice paula;
    tm_mod_cell cell;
    int16_t period;
    int8_t quarters;
    uint8_t sample, volume, finetune;
    uint32_t offset, size; // what the next trigger plays
    uint8_t last_offset;
    int16_t glide_target;
    uint8_t glide_speed;
    bool glides_up, glissando;
    bool is_from_pc; // as the module
    tm_oscillator vibrato, tremolo;
} tm_channel;

// The tick on which a row is read.
void tm_channel_read(tm_channel *channel, const tm_mod *mod, tm_mod_cell cell);

// Any other tick. `tick` counts from the row's start, and is 0 again in each repeat of EEx.
void tm_channel_continue(tm_channel *channel, unsigned tick);

#endif
