// A scene as the artist made it, in real numbers and true colour.
#ifndef TM_SCENE_MODEL_H
#define TM_SCENE_MODEL_H

#include "base/json.h"
#include "base/text.h"
#include "image/picture.h"
#include "scene/pool.h"
#include "scene/vector.h"

enum {
    TM_MODEL_MAX_TRIANGLES = 8192,
    TM_MODEL_MAX_VERTICES = 8192,
    TM_MODEL_MAX_SHAPES = 16,
    TM_MODEL_MAX_WEIGHT = 4,
    TM_MODEL_MAX_INFLUENCES = 16,
    TM_MODEL_MAX_NODES = 1024,
    TM_MODEL_MAX_MATERIALS = 8192,
    TM_MODEL_MAX_DEPTH = 64,
    TM_MODEL_MAX_FRAMES = 16384,
    TM_MODEL_FRAME_RATE = 50,
    TM_NONE = -1,
};
#define TM_MODEL_MAX_FILE_BYTES ((size_t)256 * 1024 * 1024)

// Gives a file that the scene names. Its bytes must last as long as the model.
typedef bool tm_model_reader(void *context, const char *name, tm_bytes *contents, tm_error *error);

typedef struct {
    tm_model_reader *read;
    void *context;
    const char *animation; // the name of one that wins over its rivals, or NULL
    bool skips_pictures;
} tm_model_source;

typedef enum { TM_WRAP_REPEAT, TM_WRAP_CLAMP, TM_WRAP_MIRROR } tm_wrap;

typedef struct {
    double u, v; // from the picture's top left corner; 1 is its width or height
} tm_uv;

typedef struct {
    const char *name;          // NULL if no mesh uses it
    tm_vector color, emission; // in linear light
    double opacity, metallic, roughness;
    double occlusion; // the strength of that map
    bool unlit, two_sided;
    bool blends;     // alpha counts, as a share of the colour
    bool cuts_out;   // alpha counts, as all or nothing
    bool only_emits; // its colour is its emission, which vertex colours leave alone
    bool is_derived; // from another material, for faces with vertex colours
    bool is_atlas;   // its pictures are whole pages, which must keep their size
    const tm_picture *texture, *normal_map, *emission_map, *occlusion_map; // or NULL
    tm_wrap wraps[2];                                                      // of u and v
    unsigned uv_set;
    tm_transform uv_transform;
    const cJSON *properties; // or NULL
} tm_material;

// Anticlockwise from the front. Edge n runs from corner n to the next.
typedef struct {
    unsigned vertex[3];
    int neighbor[3]; // the triangle across each edge, or TM_NONE
    tm_vector normal[3];
    tm_uv uv[3];
    tm_vector color[3]; // in linear light; it multiplies the material's
    double opacity;     // likewise
    unsigned material;
} tm_triangle;

// The joints that move a vertex. The weights add up to 1, and those that are 0 come last.
typedef struct {
    uint16_t joints[TM_MODEL_MAX_INFLUENCES];
    float weights[TM_MODEL_MAX_INFLUENCES];
} tm_binding;

typedef struct {
    size_t node;
    tm_transform inverse_bind; // from the mesh's space to the joint's
} tm_joint;

typedef struct {
    size_t vertex_count, triangle_count, shape_count;
    tm_vector *positions; // of the vertices, followed by how each shape moves them
    tm_triangle *triangles;
    double rest_weights[TM_MODEL_MAX_SHAPES];
    size_t joint_count; // 0 without a skin
    tm_joint *joints;
    tm_binding *bindings; // for each vertex of a skin
} tm_mesh;

typedef enum { TM_TRANSLATION, TM_ROTATION, TM_SCALING, TM_WEIGHTS, TM_PATHS } tm_animated_path;

typedef struct {
    size_t count, width;
    double *times, *values; // seconds; `width` values for each key
    double *slopes;         // of cubic keys: `width` before each, and `width` after. Else NULL.
    bool steps;
} tm_node_channel;

// The frames on which a node shows, and its place in the world on each.
typedef struct {
    unsigned first, count;
    const tm_transform *poses;
    tm_box box; // holds its mesh on all of them
} tm_take;

typedef enum { TM_SHOWN_ALWAYS, TM_SHOWN_UNMIRRORED, TM_SHOWN_MIRRORED } tm_showing;

typedef struct {
    const char *name;
    int parent; // an earlier node, or TM_NONE
    tm_showing showing;
    bool has_matrix; // which places it, unless it is animated
    tm_transform matrix;
    double rest[TM_WEIGHTS][4]; // for the channels that have no keys
    tm_node_channel channels[TM_PATHS];
    tm_take take; // if that has any frames, it alone places the node
    tm_mesh mesh;
    double half_width;    // a camera's: of its view at distance 1. Else 0.
    bool is_orthographic; // then that width is the same at any distance
    bool is_sun, is_lamp;
    double nearest; // a camera's clipping distance
    tm_vector light_color;
    const cJSON *properties; // or NULL
} tm_node;

typedef struct {
    tm_node *nodes;
    tm_material *materials;
    size_t node_count, material_count, triangle_count, vertex_count;
    double start;           // of the animation, in seconds
    unsigned frames;        // its length; 1 for a still scene
    bool has_vertex_colors; // else the triangles' colours and opacities mean nothing
    const cJSON *properties;
    tm_buffer notes; // what could not be carried over, a line each

    tm_model_source source;
    cJSON *json; // a glTF file's, which holds the properties
    tm_buffer pictures;
    tm_pool pool;
} tm_model;

// Reads glTF 2, GLB or OBJ, told apart by content. Free the model even after a failure.
bool tm_model_read(tm_bytes file, tm_model_source source, tm_model *model, tm_error *error);
void tm_model_free(tm_model *model);

// Adds a line to the notes, unless it is there already.
#define TM_MODEL_NOTE(model, ...) tm_model_take_note(model, tm_format(__VA_ARGS__))
void tm_model_take_note(tm_model *model, char *line);

bool tm_model_check_limit(size_t count, size_t most, const char *what, tm_error *error);

// Makes room for so many more materials, which moves them.
bool tm_model_reserve_materials(tm_model *model, size_t more);

// Leaves the node no camera, light or properties.
void tm_node_strip(tm_node *node);

// Brings a material's numbers into range. One that is black and emits is how Blender saves its
// Emission shader: that becomes unlit, and its emission map should be its texture.
void tm_material_settle(tm_material *material);

// Reads a file that the scene names, or failing that one of the same name beside the scene.
bool tm_model_file(tm_model *model, const char *name, tm_bytes *contents, tm_error *error);

// Decodes a picture once for each name: `embedded` if that has any bytes, else the file. It does
// nothing if the source skips pictures.
bool tm_model_picture(tm_model *model, const char *name, tm_bytes embedded,
                      const tm_picture **picture, tm_error *error);

// Which of `whole` things is that one of `count`, where they reach from the first to the last.
static inline unsigned tm_spread_evenly(size_t index, size_t count, unsigned whole)
{
    return count > 1 ? (unsigned)(index * (whole - 1) / (count - 1)) : 0;
}

double tm_model_time(const tm_model *model, double frame); // in the seconds of the keys

// From the node's own space to the world's. While the node does not show, all goes to one point.
tm_transform tm_model_pose(const tm_model *model, const tm_node *node, double frame);
void tm_model_weights(const tm_model *model, const tm_node *node, double frame, double *weights);

// For each joint of a skin, from the mesh's space to the world's.
void tm_model_joint_poses(const tm_model *model, const tm_mesh *mesh, double frame,
                          tm_transform *poses);
tm_transform tm_binding_pose(const tm_binding *binding, const tm_transform *joint_poses);

// The node's vertices in the world, after its shapes and its skin have moved them.
void tm_model_place_vertices(const tm_model *model, const tm_node *node, double frame,
                             tm_vector *points);

// The ways in which the node shows on some frame, as a set of bits.
enum { TM_UNMIRRORED = 1, TM_MIRRORED = 2 };
unsigned tm_model_handedness(const tm_model *model, const tm_node *node);

// The greatest size that each weight ever has.
void tm_model_most_weights(const tm_node *node, double *weights);

// The model's triangles in turn, from a walk that starts as {0}. NULL after the last.
typedef struct {
    size_t node, triangle;
} tm_face_walk;
tm_triangle *tm_model_next_face(const tm_model *model, tm_face_walk *walk);

// x and y are u and v.
tm_box tm_triangle_uv_box(const tm_triangle *triangle);
bool tm_triangle_is_smooth(const tm_triangle *triangle);

// In the mesh's own space. The box holds it for any weights of up to those sizes.
tm_box tm_mesh_box(const tm_mesh *mesh, const double *most_weights);
tm_vector tm_mesh_vertex(const tm_mesh *mesh, size_t vertex, const double *weights);
tm_vector tm_mesh_face_normal(const tm_mesh *mesh, const tm_triangle *triangle,
                              const double *weights);

// Between linear light, from 0 to 1, and sRGB.
tm_rgba tm_color_from_light(tm_vector light);
tm_vector tm_light_from_color(tm_rgba color);
tm_vector tm_srgb_of(tm_vector light); // from 0 to 1

#endif
