// The 3D engine. This C is compiled for the 68020 and, for previews, for the host, so both give
// the same pixels. It keeps to 32-bit arithmetic, as the 68060 lacks 64-bit products and quotients.
//
// The camera's matrix includes the zoom, so the view is where |x| <= z and |y| <= z, with y down.
#ifndef TM_SCENE_ENGINE_H
#define TM_SCENE_ENGINE_H

#include "formats/scene.h"

#include <stdbool.h>

enum {
    TM_SCENE_HALF_WIDTH = TM_SCENE_WIDTH * TM_SCENE_SUBPIXELS / 2,
    TM_SCENE_HALF_HEIGHT = TM_SCENE_HEIGHT * TM_SCENE_SUBPIXELS / 2,
    TM_SCENE_MAX_FRINGE = 8192, // pixels; further silhouettes stay jagged
};

// The planes that a vertex is beyond.
enum {
    TM_SCENE_NEAR = 1,
    TM_SCENE_LEFT = 2,
    TM_SCENE_RIGHT = 4,
    TM_SCENE_ABOVE = 8,
    TM_SCENE_BELOW = 16,
    TM_SCENE_PLANES = 31,
    TM_SCENE_UNPROJECTED = 32,
};

// Beside the two windings.
enum { TM_SCENE_UNKNOWN_WINDING = 0, TM_SCENE_NO_FACE = 3 };

typedef struct {
    int32_t x, y, z;
    tm_scene_point screen;
    int32_t beyond;
    int32_t unused[3]; // a power of two is quicker to index
} tm_scene_vertex;

typedef struct {
    int16_t light[3], light_angle, weights[TM_SCENE_MAX_SHAPES];
    int32_t shape_count;
    int32_t unused[5];
} tm_scene_pose;

typedef struct {
    int32_t place[3], speed[3];
    int32_t birth, steps; // begun since then; 0 before the first birth
    int16_t x, y;
    uint8_t emitter, size, fade, kind;
} tm_scene_particle;

// A pixel just outside a silhouette.
typedef struct {
    uint16_t offset;
    int16_t inward;
    uint16_t share; // of the pixel inside, out of 65536
    uint16_t behind;
} tm_scene_fringe;

typedef struct {
    const tm_scene_header *header;
    const uint8_t *longs, *words, *bytes;
    const tm_scene_face *faces;
    const tm_scene_surface *surfaces;
    uint8_t *pixels;
    int32_t camera[TM_SCENE_PLACE_CHANNELS];

    tm_scene_vertex *vertices;
    tm_scene_particle *particles;
    uint32_t *items, *items_end; // to draw: a sort key, and a face's or particle's number
    uint32_t *spare_items;
    tm_scene_pose *poses;
    tm_scene_fringe *fringe, *fringe_end;
    uint8_t *windings;
} tm_scene_state;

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

// Farther things and lower layers get lower keys. A key is a float with 10 bits of fraction.
static inline void tm_scene_add_item(tm_scene_state *state, int32_t layer, int32_t triple_depth,
                                     int32_t number)
{
    const uint32_t depth = (uint32_t)tm_scene_limit(triple_depth, 32, (1 << 20) - 1);
    const int zeros = __builtin_clz(depth);
    const uint32_t key = (uint32_t)(zeros - 12) << 10 | (~(depth << zeros) >> 21 & 1023);
    *state->items_end++ = ((uint32_t)layer << 14 | key) << 16 | (uint32_t)number;
}

static inline int tm_scene_item_layer(uint32_t item)
{
    return (int)(item >> 30);
}

// The item, with a key that sorts it before `other`. It keeps its layer.
static inline uint32_t tm_scene_item_before(uint32_t item, uint32_t other)
{
    if (item < other)
        return item;
    const uint32_t level = (other & 0xffff0000) | (uint16_t)item;
    return level < other || !(other & 0x3fff0000) ? level : level - 0x10000;
}

// draw.c. scene-export lists and sorts frames without drawing them, to judge their order: it reads
// the items, and the places of their vertices.
int32_t tm_scene_work_bytes(const tm_scene_header *header);
void tm_scene_open(tm_scene_state *state, const void *scene, void *work, uint8_t *pixels);
void tm_scene_list(tm_scene_state *state, int32_t frame);
void tm_scene_sort(tm_scene_state *state, int32_t frame);
void tm_scene_draw_world(tm_scene_state *state, int32_t frame);

// rules.c: changes the keys of the unsorted items, and uses the spare ones.
void tm_scene_apply_rules(const tm_scene_state *state, int32_t frame);

// track.c
void tm_scene_follow(const tm_scene_state *state, int32_t track_long, int32_t frame,
                     int32_t channels, int32_t *values);

// objects.c and particles.c put what can be seen on the list, for faces.c and particles.c to draw.
void tm_scene_list_object(tm_scene_state *state, int32_t number, int32_t frame);
void tm_scene_list_particles(tm_scene_state *state, int32_t number, int32_t frame);
void tm_scene_draw_face(tm_scene_state *state, int32_t number);
void tm_scene_draw_particle(const tm_scene_state *state, const tm_scene_particle *particle);

// Does what a sprite's code would do, but only on the screen.
void tm_scene_clip_sprite(const uint16_t *code, uint8_t *pixels, int32_t x, int32_t y,
                          const uint8_t *blends);

typedef struct {
    int32_t x, y, z;
    int32_t values[3]; // u and v, or the light level; w for the perspective filler
    tm_scene_point screen;
    int32_t is_outline; // the edge to the next corner
} tm_scene_corner;

// clip.c: cuts a triangle by some planes, in place, and projects it. Returns the corners left.
enum { TM_SCENE_MAX_CORNERS = 10 };
int32_t tm_scene_clip(tm_scene_corner *corners, int32_t planes, int32_t nearest);

// finish.c. The edge runs anticlockwise round its face, which is yet to be drawn.
void tm_scene_note_outline(tm_scene_state *state, tm_scene_point from, tm_scene_point to);
void tm_scene_smooth_outlines(const tm_scene_state *state);
void tm_scene_draw_overlays(const tm_scene_state *state, int32_t frame);

// glow.c: adds the glow that the brightness of `sampled` calls for.
void tm_scene_glow(const tm_scene_state *state, const uint8_t *sampled);

#endif
