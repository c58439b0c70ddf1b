// Files split a vertex wherever normals, UVs or materials differ. Here those are joined again, so
// that each is transformed once and the triangles on both sides of an edge can be found.
#include "scene/mesh_builder.h"

#include "base/sort.h"
#include "scene/face_colors.h"

#include <stdlib.h>
#include <string.h>

typedef struct tm_placed_corner {
    tm_vector places[1 + TM_MODEL_MAX_SHAPES];
    tm_binding binding;
    size_t index; // three times the triangle's, plus the corner's
} corner;

typedef struct {
    unsigned from, to;
    int index; // like a corner's
} edge;

static int compare_places(const void *a, const void *b)
{
    const tm_vector *first = ((const corner *)a)->places, *second = ((const corner *)b)->places;
    for (int i = 0; i <= TM_MODEL_MAX_SHAPES; i++) {
        const tm_vector step = tm_subtract(first[i], second[i]);
        const double order = step.x != 0 ? step.x : step.y != 0 ? step.y : step.z;
        if (order != 0)
            return order < 0 ? -1 : 1;
    }
    const tm_binding *one = &((const corner *)a)->binding, *other = &((const corner *)b)->binding;
    for (int i = 0; i < TM_MODEL_MAX_INFLUENCES; i++) {
        if (one->joints[i] != other->joints[i])
            return one->joints[i] - other->joints[i];
        if (one->weights[i] != other->weights[i])
            return one->weights[i] < other->weights[i] ? -1 : 1;
    }
    return 0;
}

static int compare_ends(const void *a, const void *b)
{
    const edge *first = a, *second = b;
    return first->from != second->from ? (int)first->from - (int)second->from
                                       : (int)first->to - (int)second->to;
}

bool tm_mesh_begin(tm_mesh_builder *builder, size_t triangles, tm_error *error)
{
    tm_pool *pool = &builder->model->pool;
    return (TM_POOL_NEW(pool, builder->mesh->triangles, triangles) &&
            TM_POOL_NEW(pool, builder->corners, 3 * triangles)) ||
           TM_FAIL_MEMORY(error);
}

bool tm_mesh_add(tm_mesh_builder *builder, const tm_corner corners[3], unsigned material,
                 tm_error *error)
{
    const size_t first = 3 * builder->mesh->triangle_count;
    tm_triangle *triangle = &builder->mesh->triangles[builder->mesh->triangle_count++];
    triangle->material = material;
    double sum = 0;
    for (size_t i = 0; i < 3; i++) {
        corner *placed = &builder->corners[first + i];
        placed->index = first + i;
        memcpy(placed->places, corners[i].places, sizeof placed->places);
        triangle->normal[i] = tm_unit(corners[i].normal);
        placed->binding = corners[i].binding;
        triangle->uv[i] = corners[i].uv;
        triangle->color[i] = tm_saturate(corners[i].color);
        triangle->opacity += tm_clamp(corners[i].opacity, 0, 1) / 3;
        sum += hypot(corners[i].uv.u, corners[i].uv.v);
        for (size_t shape = 0; shape <= TM_MODEL_MAX_SHAPES; shape++)
            sum += tm_length(placed->places[shape]);
    }
    builder->model->has_vertex_colors |=
        !tm_triangle_is_white(triangle) || triangle->opacity < 0.995;
    return isfinite(sum) ||
           TM_FAIL(error, "has a vertex that is infinite or not a number; repair it");
}

static bool join_vertices(tm_pool *pool, tm_mesh *mesh, corner *corners)
{
    const size_t count = 3 * mesh->triangle_count;
    tm_stable_sort(corners, count, sizeof *corners, compare_places);
    for (size_t i = 0; i < count; i++) {
        const size_t index = corners[i].index;
        if (i == 0 || compare_places(&corners[i], &corners[mesh->vertex_count - 1]) != 0)
            corners[mesh->vertex_count++] = corners[i];
        mesh->triangles[index / 3].vertex[index % 3] = (unsigned)mesh->vertex_count - 1;
    }
    if (!TM_POOL_NEW(pool, mesh->positions, (1 + mesh->shape_count) * mesh->vertex_count))
        return false;
    for (size_t shape = 0; shape <= mesh->shape_count; shape++)
        for (size_t i = 0; i < mesh->vertex_count; i++)
            mesh->positions[shape * mesh->vertex_count + i] = corners[i].places[shape];
    if (mesh->joint_count && !TM_POOL_NEW(pool, mesh->bindings, mesh->vertex_count))
        return false;
    for (size_t i = 0; mesh->joint_count && i < mesh->vertex_count; i++)
        mesh->bindings[i] = corners[i].binding;
    return true;
}

// Drops the triangles that have collapsed, and gives missing normals the face's.
static void tidy_triangles(tm_mesh *mesh)
{
    size_t kept = 0;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        tm_triangle triangle = mesh->triangles[i];
        const unsigned *v = triangle.vertex;
        for (int j = 0; j < 3; j++)
            if (tm_length(triangle.normal[j]) == 0)
                triangle.normal[j] = tm_mesh_face_normal(mesh, &triangle, NULL);
        if (v[0] != v[1] && v[1] != v[2] && v[2] != v[0])
            mesh->triangles[kept++] = triangle;
    }
    mesh->triangle_count = kept;
}

// The only edge that has these ends, or NULL.
static const edge *find_edge(const edge *edges, size_t count, edge ends)
{
    const edge *found = bsearch(&ends, edges, count, sizeof *edges, compare_ends);
    if (!found || (found > edges && compare_ends(found - 1, found) == 0) ||
        (found + 1 < edges + count && compare_ends(found + 1, found) == 0))
        return NULL;
    return found;
}

static bool find_neighbors(tm_pool *pool, tm_mesh *mesh)
{
    const size_t count = 3 * mesh->triangle_count;
    edge *edges;
    if (!TM_POOL_NEW(pool, edges, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        const unsigned *vertex = mesh->triangles[i / 3].vertex;
        edges[i] = (edge){vertex[i % 3], vertex[(i + 1) % 3], (int)i};
    }
    tm_stable_sort(edges, count, sizeof *edges, compare_ends);
    for (const edge *own = edges; own < edges + count; own++) {
        const edge *back = find_edge(edges, count, (edge){own->to, own->from, 0});
        mesh->triangles[own->index / 3].neighbor[own->index % 3] =
            back && find_edge(edges, count, *own) ? back->index / 3 : TM_NONE;
    }
    return true;
}

bool tm_mesh_finish(tm_mesh_builder *builder, tm_error *error)
{
    tm_model *model = builder->model;
    tm_mesh *mesh = builder->mesh;
    if (!join_vertices(&model->pool, mesh, builder->corners))
        return TM_FAIL_MEMORY(error);
    tidy_triangles(mesh);
    if (!mesh->triangle_count)
        mesh->joint_count = 0;
    model->triangle_count += mesh->triangle_count;
    model->vertex_count += mesh->vertex_count;
    return find_neighbors(&model->pool, mesh) || TM_FAIL_MEMORY(error);
}
