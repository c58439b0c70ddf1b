// A song cut into blocks for the Falcon's mixer: what changes at the start of each, and the pieces
// of the bank that the voices go on to, in the order in which the mixer comes to need them.
#ifndef TM_MUSIC_MIXER_BLOCKS_H
#define TM_MUSIC_MIXER_BLOCKS_H

#include "music/mixer_bank.h"

// Its changes and pieces follow those of the block before.
typedef struct {
    uint32_t tick, frames;
    uint32_t voice_frames, bytes; // that the mixer works through
    bool starts_tick;
    size_t changes_end, pieces_end;
} tm_mixer_block;

// It lies within one page.
typedef struct {
    tm_mixer_span span;
    bool is_held; // the voice took it in an earlier block, and only needs its page to stay
} tm_mixer_piece;

typedef struct {
    tm_buffer blocks;  // of tm_mixer_block
    tm_buffer changes; // of uint32_t: the score's words
    tm_buffer pieces;  // of tm_mixer_piece
} tm_mixer_blocks;

// The caller frees them, also after a failure.
bool tm_mixer_blocks_make(const tm_song *song, const tm_mixer_bank *bank, tm_mixer_blocks *blocks,
                          tm_error *error);
void tm_mixer_blocks_free(tm_mixer_blocks *blocks);

#endif
