// From a model to the data that the engine in target/m68k/render/scene plays.
#ifndef TM_SCENE_EXPORT_H
#define TM_SCENE_EXPORT_H

#include "scene/model.h"

enum {
    TM_EXPORT_MAX_OBJECTS = 255,
    TM_EXPORT_MAX_PAGES = 32,
    TM_EXPORT_MAX_EMITTERS = 16,
    TM_EXPORT_MAX_PARTICLES = 1024,
    TM_EXPORT_MAX_CLUSTER = 16,
    TM_EXPORT_MAX_OVERLAYS = 16,
    TM_EXPORT_MAX_BYTES = 6 * 1024 * 1024,
};

// What is done against faces that would be drawn over nearer ones.
typedef enum { TM_CURE_FULL, TM_CURE_ORDER, TM_CURE_NONE } tm_cure;

// What is given here wins over the scene's own properties.
typedef struct {
    const char *camera;  // a name, or NULL for the first
    const char *skybox;  // or NULL
    double glow, darken; // 0 to 1, or negative
    unsigned texture_side;
    tm_cure cure;
    bool plain_edges, dither;
    bool measure; // the errors of the result
} tm_export_options;

// Against the same frames in true colour: the root of the mean square.
typedef struct {
    double rgb;   // of a sample, from 0 to 255
    double oklab; // of a pixel, where black to white is 100
} tm_frame_error;

// Those that come from another face than a depth buffer would give. The sky does not count.
typedef struct {
    unsigned frames;       // that were looked at
    uint64_t drawn, wrong; // on all of those
    unsigned worst, worst_frame;
} tm_wrong_pixels;

typedef struct {
    tm_buffer data; // the caller's to free, also after a failure
    unsigned objects, textures, particles, colors, work_bytes;
    unsigned added_triangles, added_vertices, order_bytes; // by the cure
    tm_wrong_pixels wrong_pixels;
    tm_frame_error shared_palette, textures_alone;
} tm_export;

// Adds to the model's notes.
bool tm_scene_export(tm_model *model, tm_export_options options, tm_export *result,
                     tm_error *error);

// Draws a frame of that data with the engine.
bool tm_scene_preview(tm_bytes data, int32_t frame, bool is_coarse, tm_picture *picture,
                      tm_error *error);

#endif
