// Gathers a node's triangles into a mesh in which they share vertices and know their neighbours.
#ifndef TM_SCENE_MESH_BUILDER_H
#define TM_SCENE_MESH_BUILDER_H

#include "scene/model.h"

typedef struct {
    tm_vector places[1 + TM_MODEL_MAX_SHAPES]; // at rest, then as each shape moves it
    tm_vector normal;                          // zero for the face's
    tm_uv uv;
    tm_vector color;
    double opacity;
    tm_binding binding; // if the mesh has joints
} tm_corner;

// Start it as {model, mesh}. What it holds is in the model's pool.
typedef struct {
    tm_model *model;
    tm_mesh *mesh;
    struct tm_placed_corner *corners;
} tm_mesh_builder;

// Makes room for so many triangles, and no more may be added.
bool tm_mesh_begin(tm_mesh_builder *builder, size_t triangles, tm_error *error);
bool tm_mesh_add(tm_mesh_builder *builder, const tm_corner corners[3], unsigned material,
                 tm_error *error);

// Also counts the mesh in the model.
bool tm_mesh_finish(tm_mesh_builder *builder, tm_error *error);

#endif
