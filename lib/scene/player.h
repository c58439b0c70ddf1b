// The engine on the host.
#ifndef TM_SCENE_PLAYER_H
#define TM_SCENE_PLAYER_H

#include "image/picture.h"
#include "m68k/render/scene/engine.h"
#include "scene/pool.h"

// Turns a scene's longs and words from the host's byte order to the Amiga's, or back.
void tm_scene_swap(uint8_t *scene, size_t words_at, size_t bytes_at);

typedef struct {
    uint8_t *scene; // a copy, in the host's order
    void *work;
    uint8_t *pixels;
    bool is_coarse; // may be set at any time; the colours are then doubled both ways
} tm_player;

// Takes a scene in the host's order. Fails only for want of memory, which comes from the pool.
bool tm_player_open(tm_player *player, tm_pool *pool, tm_bytes scene);

// The same for a file that tm_scene_export made.
bool tm_player_load(tm_player *player, tm_pool *pool, tm_bytes file);

// Draws a frame into the player's pixels, and gives their colours.
void tm_player_draw(const tm_player *player, int32_t frame, tm_rgba *colors);

#endif
