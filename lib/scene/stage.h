// What the steps of tm_scene_export share. The data is built in the host's byte order.
#ifndef TM_SCENE_STAGE_H
#define TM_SCENE_STAGE_H

#include "formats/scene.h"
#include "scene/export.h"
#include "scene/paint.h"

typedef enum { TM_PARTICLE_ADD, TM_PARTICLE_MIX } tm_particle_blend;

// A node's properties. Lengths are in the scene's units, and times in seconds.
typedef struct {
    int layer;
    int particles, cluster, blend;
    double life, size, radius, speed, spread, gravity, damping, turbulence, eddy;
    tm_vector color;
    const char *image;
    const char *overlay;
    int x, y;
    double start, end;
} tm_role;

// What splitting faces changes. The objects' offsets of vertices and bends count from `places`.
typedef struct {
    tm_buffer objects, faces, places;
    int32_t vertex_count;
} tm_geometry;

typedef struct {
    tm_model *model;
    tm_export_options options;
    tm_role *roles; // for each node
    tm_vector background, ambient, sunlight, glow_color;

    tm_transform *camera;               // on each frame, unscaled; it looks along -z
    double half_width;                  // of its view at distance 1
    const tm_node *camera_node, *light; // or NULL
    tm_vector centre;                   // of the engine's world
    double scale;                       // from the scene's units to the engine's

    tm_scene_header header;
    tm_buffer longs, words, paints;
    size_t painted; // bytes that the paints will fill
    tm_geometry geometry;
    tm_buffer surfaces, emitters, overlays, order;
    tm_buffer textures; // those already painted
    unsigned pages;
    int32_t shades_byte;
} tm_stage;

#define TM_RECORDS(buffer, type) ((int32_t)((buffer).size / sizeof(type)))

// stage.c. The first two return where the thing begins in its section.
int32_t tm_stage_put(tm_buffer *section, const void *data, size_t size);
int32_t tm_stage_paint(tm_stage *stage, tm_paint paint);
bool tm_stage_take_pages(tm_stage *stage, unsigned pages, tm_error *error);
// The bytes that are left with that geometry, which may be negative.
int64_t tm_stage_room(const tm_stage *stage, const tm_geometry *geometry);
bool tm_stage_check_size(const tm_stage *stage, tm_error *error);
// An opaque or (with `keep_alpha`) exact copy of another size, which lasts as long as the model.
tm_rgba *tm_stage_resize(tm_stage *stage, const tm_picture *picture, unsigned width,
                         unsigned height, bool keep_alpha);
bool tm_geometry_lacks_memory(const tm_geometry *geometry);
void tm_geometry_free(tm_geometry *geometry);

// assemble.c: joins the sections in `scene`, with the bytes still unpainted, and completes the
// stage's header to match. Fails only for want of memory.
bool tm_stage_assemble(tm_stage *stage, const tm_geometry *geometry, tm_buffer *scene);

// Transparent black; it lasts as long as the model. NULL when out of memory.
tm_picture *tm_stage_new_picture(tm_stage *stage, unsigned width, unsigned height);

// world.c. The first finds their nodes. The second sizes the world, and writes the camera's track.
bool tm_stage_find_camera_and_light(tm_stage *stage, tm_error *error);
bool tm_stage_frame_world(tm_stage *stage, tm_error *error);
tm_vector tm_stage_to_light(const tm_stage *stage, tm_vector from, unsigned frame);
tm_vector tm_stage_to_camera(const tm_stage *stage, tm_vector from, unsigned frame);
// The light on a surface whose normal has that product with the way to the light.
tm_vector tm_stage_lighting(const tm_stage *stage, double facing);

// track.c. `sample` gives all channels of a frame; each is followed to within its tolerance.
typedef void tm_track_sampler(void *context, unsigned frame, double *channels);
int32_t tm_stage_track(tm_stage *stage, int channels, tm_track_sampler *sample, void *context);
// Sets the matrix to `pose` times `factor`, and the position to its origin in the engine's world.
void tm_stage_place(const tm_stage *stage, const tm_transform *pose, double factor,
                    double *channels);

// A node's mesh with its usual scale applied, as surfaces.c and normal_map.c need it.
typedef struct {
    const tm_node *node;
    tm_mesh mesh;
    bool is_mirrored, hides_backs;
    tm_vector light, view; // their mean directions, with the light turned to x = 0 and z > 0
} tm_actor;

bool tm_stage_add_object(tm_stage *stage, const tm_node *node, tm_error *error);

// surface.c. A wish is a material's tm_filler.
typedef enum {
    TM_WISH_AUTO,
    TM_WISH_FLAT,
    TM_WISH_AFFINE,
    TM_WISH_PERSPECTIVE,
    TM_WISH_NORMAL,
} tm_wish;
bool tm_material_wish(const tm_material *material, tm_wish *wish, tm_error *error);
bool tm_is_lit_by_pixel(const tm_material *material, tm_wish wish);
// A colour of that material as it looks in the light, with its emission and highlight.
tm_vector tm_stage_lit_color(const tm_stage *stage, const tm_material *material, tm_vector color,
                             double facing);
// Adds a surface for one material of the latest object, and completes the `faces` that have it.
bool tm_stage_add_surface(tm_stage *stage, const tm_actor *actor, unsigned material,
                          tm_scene_face *faces, tm_error *error);

// normal_map.c. Sets the surface's normals and lights or table; leaves them 0 if the UVs do not
// give each face a place of its own.
bool tm_stage_add_normal_map(tm_stage *stage, const tm_actor *actor, unsigned material,
                             tm_scene_surface *surface, tm_error *error);

enum { TM_SKY_FACES = 12 };
bool tm_stage_add_sky(tm_stage *stage, tm_error *error);
bool tm_stage_add_overlay(tm_stage *stage, const tm_role *role, tm_error *error);
bool tm_stage_add_emitter(tm_stage *stage, const tm_node *node, tm_error *error);
// How far a particle can get from where it was born.
double tm_particle_range(const tm_role *role);
bool tm_stage_add_sprites(tm_stage *stage, const tm_role *role, tm_scene_emitter *emitter,
                          tm_error *error);

// cure.c: splits faces and makes the order, and fills in the result's figures about those.
bool tm_stage_cure(tm_stage *stage, tm_export *result, tm_error *error);

// shared_palette.c: chooses the palette, and paints the assembled scene with it.
bool tm_stage_color(const tm_stage *stage, tm_buffer *scene, tm_export *result, tm_error *error);

#endif
