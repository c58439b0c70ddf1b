// The 3D engine. This C is compiled for the 68020 and, for previews, for the host, so both give
// the same pixels. It keeps to 32-bit arithmetic, as the 68060 lacks 64-bit products and quotients.
//
// The camera's matrix includes the zoom, so the view is where |x| <= z and |y| <= z, with y down.
#ifndef TM_SCENE_ENGINE_H
#define TM_SCENE_ENGINE_H

#include "formats/engine.h"
#include "formats/scene.h"

#include <stdbool.h>

enum {
    TM_SCENE_HALF_WIDTH = TM_SCENE_WIDTH * TM_SCENE_SUBPIXELS / 2,
    TM_SCENE_HALF_HEIGHT = TM_SCENE_HEIGHT * TM_SCENE_SUBPIXELS / 2,
    TM_SCENE_HALF_PIXEL = TM_SCENE_SUBPIXELS / 2,
};

#define TM_SCENE_AT(section, offset) ((const void *)((section) + (offset)))

// value * factor / TM_SCENE_ONE, where the product would not fit.
static inline int32_t tm_scene_scale(int32_t value, int16_t factor)
{
    return (int16_t)(value >> TM_SCENE_ONE_BITS) * factor +
           ((int16_t)(value & (TM_SCENE_ONE - 1)) * factor >> TM_SCENE_ONE_BITS);
}

static inline int32_t tm_scene_limit(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : value > most ? most : value;
}

// Where a place in the view lies on the screen.
static inline tm_scene_point tm_scene_project(const tm_scene_state *state, int32_t x, int32_t y,
                                              int32_t z)
{
    z <<= state->is_coarse;
    return (tm_scene_point){(int16_t)(state->width * TM_SCENE_HALF_PIXEL +
                                      (int32_t)((uint32_t)x * TM_SCENE_HALF_WIDTH) / z),
                            (int16_t)(state->height * TM_SCENE_HALF_PIXEL +
                                      (int32_t)((uint32_t)y * TM_SCENE_HALF_HEIGHT) / z)};
}

// Twice a triangle's area on the screen; negative if it runs anticlockwise.
static inline int32_t tm_scene_area(tm_scene_point a, tm_scene_point b, tm_scene_point c)
{
    return (int16_t)(b.x - a.x) * (int16_t)(c.y - a.y) -
           (int16_t)(c.x - a.x) * (int16_t)(b.y - a.y);
}

// The first table of mixes gives a quarter of its row's colour, and the second gives half.
static inline uint8_t tm_scene_blend(const uint8_t *mixes, uint8_t under, uint8_t over,
                                     int32_t quarters)
{
    switch (quarters) {
    case 0:
        return under;
    case 1:
        return mixes[over << 8 | under];
    case 2:
        return mixes[TM_SCENE_PAGE + (over << 8 | under)];
    case 3:
        return mixes[under << 8 | over];
    default:
        return over;
    }
}

// Farther things and lower layers get lower keys. A key is a float with 10 bits of fraction.
static inline void tm_scene_add_item(tm_scene_state *state, int32_t layer, int32_t triple_depth,
                                     int32_t number)
{
    const uint32_t depth = (uint32_t)tm_scene_limit(triple_depth, TM_SCENE_LEAST_DEPTH,
                                                    (1 << TM_SCENE_DEPTH_BITS) - 1);
    const int zeros = __builtin_clz(depth);
    const uint32_t key = (uint32_t)(zeros - 12) << 10 | (~(depth << zeros) >> 21 & 1023);
    *state->items_end++ = ((uint32_t)layer << 14 | key) << 16 | (uint32_t)number;
}

static inline int tm_scene_item_layer(uint32_t item)
{
    return (int)(item >> 30);
}

// draw.c. scene-export lists and sorts frames without drawing them, to judge their order: it reads
// the items, and the places of their vertices.
int32_t tm_scene_work_bytes(const tm_scene_header *header);
void tm_scene_open(tm_scene_state *state, const void *scene, void *work, uint8_t *pixels);
void tm_scene_list(tm_scene_state *state, int32_t frame);
void tm_scene_sort(tm_scene_state *state, int32_t frame);
void tm_scene_draw_world(tm_scene_state *state, int32_t frame);

// Draws a coarse picture with its rows TM_SCENE_WIDTH apart.
void tm_scene_draw_spaced(const void *scene, void *work, uint8_t *room, int32_t frame);

// sky.c
void tm_scene_draw_sky(const tm_scene_state *state, const tm_scene_object *cube);

// rules.c: changes the keys of the unsorted items, and uses the spare ones.
void tm_scene_apply_rules(const tm_scene_state *state, int32_t frame);

// track.c
void tm_scene_follow(const tm_scene_state *state, int32_t track_long, int32_t frame,
                     int32_t channels, int32_t *values);

// objects.c and particles.c put what can be seen on the list, for faces.c and particles.c to draw.
void tm_scene_list_object(tm_scene_state *state, int32_t number, int32_t frame);
void tm_scene_list_particles(tm_scene_state *state, int32_t number, int32_t frame);
void tm_scene_draw_face(tm_scene_state *state, int32_t number);
void tm_scene_draw_particle(const tm_scene_state *state, int32_t item_number);

// birth.c: starts a particle afresh on the frame that its `birth` has.
void tm_scene_give_birth(const tm_scene_state *state, const tm_scene_swarm *swarm,
                         tm_scene_particle *particle);

// The last step of tm_scene_draw_face, for a face that needs no clipping.
void tm_scene_fill_face(const tm_scene_state *state, int32_t number);

typedef struct {
    int32_t x, y, z;
    int32_t values[3]; // u and v, or the light level; w for the perspective filler
    tm_scene_point screen;
    int16_t is_outline; // the edge to the next corner
    int16_t is_placed;  // on the screen
} tm_scene_corner;

// clip.c: cuts a triangle by some planes, in place, and projects it. Returns the corners left.
enum { TM_SCENE_MAX_CORNERS = 10 };
int32_t tm_scene_clip(const tm_scene_state *state, tm_scene_corner *corners, int32_t planes);

// overlays.c
void tm_scene_draw_overlays(const tm_scene_state *state, int32_t frame);

// glow.c: adds the glow that the brightness of `sampled` calls for.
void tm_scene_glow(const tm_scene_state *state, const uint8_t *sampled);

#endif
