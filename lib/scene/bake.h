// The engine plays objects with tracks and shapes, in plain colours or with textures that repeat.
// These steps rewrite the rest of a model in those terms, before it is exported.
#ifndef TM_SCENE_BAKE_H
#define TM_SCENE_BAKE_H

#include "scene/stage.h"

// bake.c: all of the steps. They find the camera and the light, and add nodes and materials.
bool tm_stage_bake(tm_stage *stage, tm_error *error);

// bake_nodes.c. What the scene holds; a copy of a mesh is added only if there is room for it.
typedef struct {
    size_t objects, triangles, vertices;
} tm_load;
tm_load tm_stage_load(const tm_stage *stage);
bool tm_load_add(tm_load *load, const tm_mesh *mesh, size_t most_triangles);

bool tm_stage_reserve_nodes(tm_stage *stage); // for all copies; it moves the nodes and roles

// Adds a node that draws what that one does, and does nothing else.
tm_node *tm_stage_copy_node(tm_stage *stage, const tm_node *node);
void tm_stage_drop_mesh(tm_stage *stage, tm_node *node);

// The rest return false when out of memory.

// bake_maps.c: leaves each material a colour texture and a normal map at most, which repeat.
bool tm_stage_bake_maps(tm_stage *stage, const tm_wish *wishes);

// bake_colors.c: paints into textures the vertex colours that materials cannot hold.
bool tm_stage_bake_colors(tm_stage *stage, const tm_wish *wishes);

// bake_skins.c: turns each skin into one or more objects with shapes.
bool tm_stage_bake_skins(tm_stage *stage);

#endif
