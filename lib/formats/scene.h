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
    TM_SCENE_ONE = 1 << TM_SCENE_ONE_BITS,
    TM_SCENE_SUBPIXEL_BITS = 4, // also of texels, and of the particles' world
    TM_SCENE_SUBPIXELS = 1 << TM_SCENE_SUBPIXEL_BITS,
    TM_SCENE_LAYERS = 4,
    TM_SCENE_SKY_LAYER = 0,

    TM_SCENE_SHADE_ROWS = 32, // for the light levels; the highlight rows follow
    TM_SCENE_HIGHLIGHT_ROWS = 16,
    TM_SCENE_HEIGHTS = 64, // of a normal, in a light table
    TM_SCENE_ANGLES = 256,
    TM_SCENE_QUARTERS = 4, // steps of coverage

    TM_SCENE_FIELD_SIDE = 16,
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

typedef struct tm_scene_header {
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

// Moves a face to just before another, unless it comes before it already or one is not drawn.
enum { TM_SCENE_AFTER = 0x8000 }; // added to `other`: after it instead
typedef struct {
    uint16_t face, other;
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

// A sprite's code has a0 = its centre and a1 = the blend table, and is made of these.
// It goes from the weakest pixels to the strongest. It may begin with TM_SCENE_SKIP_TABLE and a
// table that gives, for each fade, the number of the word at which the pixels that then show begin.
enum {
    TM_SCENE_SET_STRENGTH = 0x303c, // move.w #row*256,d0
    TM_SCENE_READ_PIXEL = 0x1028,   // move.b offset(a0),d0
    TM_SCENE_BLEND_PIXEL = 0x1171,  // move.b (a1,d0.w),offset(a0)
    TM_SCENE_RETURN = 0x4e75,
};

typedef struct {
    uint16_t offset, count, quarters;
} tm_scene_run;

typedef struct {
    int32_t start, end, run_count, runs_word, pixels_byte;
} tm_scene_overlay;

TM_BEGIN_C

// TmSceneDraw: draws a frame of a 3D scene from scene-export as chunky pixels. Frames count from 0.
// The scene's data begins with its 256 colours. `work` has the scene's WORK_BYTES, starts as zeros,
// and is kept from call to call.
void tm_scene_draw(const void *scene, void *work, uint8_t *pixels, int32_t frame);

// TmSceneDrawCoarse: draws a frame of a 3D scene into the 160x90 chunky pixels of the coarse mode.
// Its arguments are those of tm_scene_draw.
void tm_scene_draw_coarse(const void *scene, void *work, uint8_t *pixels, int32_t frame);

TM_END_C

#endif
