// A scene's data, as scene-export writes it and the engine reads it; see docs/formats/scene.md.
// It has three sections, of longs, words and bytes. A field that ends in _long, _word or _byte is
// a byte offset in that section, and 0 if the thing is absent.
#ifndef TM_FORMATS_SCENE_H
#define TM_FORMATS_SCENE_H

#include "formats/fill.h"

enum {
    TM_SCENE_VERSION = 1,
    TM_SCENE_COLORS = 256,
    TM_SCENE_WORLD = 1 << 17, // nothing lies farther from the origin
    TM_SCENE_ONE_BITS = 14,   // of fraction in a matrix, or in the direction of the light
    TM_SCENE_ONE = 1 << TM_SCENE_ONE_BITS,
    TM_SCENE_NORMAL_BITS = 13,
    TM_SCENE_WEIGHT_BITS = 12,
    TM_SCENE_SUBPIXEL_BITS = 4, // also of texels, and of the particles' world
    TM_SCENE_SUBPIXELS = 1 << TM_SCENE_SUBPIXEL_BITS,
    TM_SCENE_MAX_SHAPES = 16,
    TM_SCENE_LAYERS = 4,
    TM_SCENE_SKY_LAYER = 0,

    TM_SCENE_PAGE_SIDE = 256, // of every texture, which repeats
    TM_SCENE_PAGE = TM_SCENE_PAGE_SIDE * TM_SCENE_PAGE_SIDE,
    TM_SCENE_LIGHT_LEVELS = 256, // from facing away from the light to facing it
    TM_SCENE_SHADE_ROWS = 32,    // for those levels; the highlight rows follow
    TM_SCENE_HIGHLIGHT_ROWS = 16,
    TM_SCENE_HEIGHTS = 64, // of a normal, in a light table
    TM_SCENE_ANGLES = 256,
    TM_SCENE_QUARTERS = 4, // steps of coverage

    TM_SCENE_GLOW_ROWS = 64,
    TM_SCENE_GLOW_NEUTRAL = 24,

    TM_SCENE_STEP_BITS = 3, // particles move in straight lines for so many frames
    TM_SCENE_FIELD_SIDE = 16,
    TM_SCENE_SPRITE_SIZES = 12,
    TM_SCENE_SPRITE_KINDS = 4,
    TM_SCENE_STRENGTHS = 16, // of a sprite's pixel, and of a particle's fade
};

// A track is a count of keys, then each key's frame and these channels.
enum {
    TM_SCENE_MATRIX = 0, // row by row
    TM_SCENE_POSITION = 9,
    TM_SCENE_PLACE_CHANNELS = 12, // a camera's or emitter's track ends here
    TM_SCENE_LIGHT = 12,          // towards it, in the object's space
    TM_SCENE_LIGHT_ANGLE = 15,    // the same, about the y axis
    TM_SCENE_WEIGHTS = 16,
    TM_SCENE_MAX_CHANNELS = TM_SCENE_WEIGHTS + TM_SCENE_MAX_SHAPES,
};

typedef struct {
    uint32_t palette[TM_SCENE_COLORS];
    int32_t words_at, bytes_at;
    int32_t frames;
    int32_t camera_long, zoom_shifts[3], nearest;
    int32_t object_count, objects_long, surfaces_long;
    int32_t vertex_count, face_count, faces_word;
    int32_t emitter_count, emitters_long, particle_count, field_word;
    int32_t overlay_count, overlays_long;
    int32_t background_byte, mixes_byte, glow_byte;
    int32_t antialias;
} tm_scene_header;

typedef struct {
    int32_t track_long, shift, radius;
    int32_t first_vertex, vertex_count, first_face, face_count, shape_count;
    int32_t vertices_word; // x, y, z of each; then how each shape moves them
    int32_t bends_word;    // for each face, how each shape changes its normal
    int32_t layer, is_sky;
} tm_scene_object;

typedef enum {
    TM_SCENE_FLAT,           // table: a colour for each light level
    TM_SCENE_SMOOTH,         // the same, from corner to corner
    TM_SCENE_GLASS,          // table: what each colour becomes behind it
    TM_SCENE_AFFINE,         // texture
    TM_SCENE_PERSPECTIVE,    // texture
    TM_SCENE_TEXTURED,       // whichever of those two a face needs
    TM_SCENE_BUMPS,          // normals; table: a colour for each normal
    TM_SCENE_TEXTURED_BUMPS, // normals, texture; lights: a row of shades for each normal
} tm_scene_filler;

// How a face's corners run on the screen.
enum { TM_SCENE_ANTICLOCKWISE = 1, TM_SCENE_CLOCKWISE = 2 };

// A material as one object uses it.
typedef struct {
    int32_t object, filler, is_lit;
    int32_t front, shown; // a winding, and a set of them
    int32_t run_bits;     // the perspective filler divides once in so many pixels
    int32_t texture_byte, table_byte, normals_word, lights_word;
    int32_t unused[6]; // a power of two is quicker to index
} tm_scene_surface;

typedef struct {
    uint16_t vertex[3];
    uint16_t neighbor[3]; // across the edge from each corner to the next; face_count if none
    uint16_t surface;
    int16_t normal[3];
    union {
        tm_scene_texel texel;
        struct {
            int16_t xy, z; // three signed bytes
        } normal;
    } corner[3];
} tm_scene_face;

// `under` is to be drawn before `over`, if both are drawn.
typedef struct {
    uint16_t under, over;
} tm_scene_rule;

// The frames from this one to the next spell's have the same rules.
typedef struct {
    uint16_t frame, first_rule;
} tm_scene_spell;

// The first two words of their section are the high and low half of this record's offset there, or
// 0.
typedef struct {
    uint16_t spell_count;
    tm_scene_spell spells[]; // and one more, to end the last; then the rules
} tm_scene_order;

typedef struct {
    int32_t place[3], speed[3];
} tm_scene_seed;

typedef struct {
    int32_t depth; // from which on this size is used
    int32_t radius, code_word[TM_SCENE_SPRITE_KINDS];
} tm_scene_sprite;

// A sprite's code has a0 = its centre and a1 = the blend table, and is made of these.
enum {
    TM_SCENE_SET_STRENGTH = 0x303c, // move.w #row*256,d0
    TM_SCENE_READ_PIXEL = 0x1028,   // move.b offset(a0),d0
    TM_SCENE_BLEND_PIXEL = 0x1171,  // move.b (a1,d0.w),offset(a0)
    TM_SCENE_RETURN = 0x4e75,
};

typedef struct {
    int32_t track_long, first, count, life, layer;
    int32_t seeds_long;
    int32_t gravity, keep, turbulence, eddy_shift; // for each step; `keep` is in 256ths
    int32_t blends_byte;
    tm_scene_sprite sprites[TM_SCENE_SPRITE_SIZES]; // the smallest first
} tm_scene_emitter;

typedef struct {
    uint16_t offset, count, quarters;
} tm_scene_run;

typedef struct {
    int32_t start, end, run_count, runs_word, pixels_byte;
} tm_scene_overlay;

TM_BEGIN_C

// Draws a frame, from 0, of what scene-export wrote; that data begins with its 256 colours.
// `work` has the scene's WORK_BYTES, starts as zeros, and is kept from call to call.
void tm_scene_draw(const void *scene, void *work, uint8_t *pixels, int32_t frame);

TM_END_C

#endif
