// A cut puts new vertices on edges. Every face that has such an edge is then halved there, so the
// faces on both sides still share all their corners.
#include "scene/split.h"

static const double SAME_PLACE = 0.02; // of an edge's length

typedef struct edge {
    struct edge *next; // from the same vertex
    uint16_t high;     // the other end has a lower number
    uint16_t faces;
    uint16_t middle; // the new vertex
    double share;    // of the way to `high`, or 0 if it is not cut
} edge;

// Until the vertices are numbered afresh, the new ones come after all the old.
typedef struct {
    const tm_geometry *whole;
    const tm_scene_face *faces;
    const tm_scene_surface *surfaces;
    tm_geometry *split;
    int32_t face_count, faces_left, vertices_left, next_vertex;
    edge **edges;        // for each vertex
    uint16_t *numbers;   // the new number of each vertex
    int32_t *first_part; // of each face
} splitter;

static edge *find_edge(const splitter *it, const tm_scene_face *face, int side)
{
    const uint16_t from = face->vertex[side], to = face->vertex[(side + 1) % 3];
    edge *found = TM_MAX(from, to) < it->whole->vertex_count ? it->edges[TM_MIN(from, to)] : NULL;
    while (found && found->high != TM_MAX(from, to))
        found = found->next;
    return found;
}

static void list_edges(splitter *it, edge *spare)
{
    for (const tm_scene_face *face = it->faces; face < it->faces + it->face_count; face++)
        for (int side = 0; side < 3; side++) {
            const uint16_t from = face->vertex[side], to = face->vertex[(side + 1) % 3];
            edge *own = find_edge(it, face, side), **list = &it->edges[TM_MIN(from, to)];
            if (!own) {
                *spare = (edge){*list, .high = TM_MAX(from, to)};
                own = *list = spare++;
            }
            own->faces++;
        }
}

// Turns a share of the way along a face's side into one along its edge, or back.
static double along(const tm_scene_face *face, int side, const edge *own, double share)
{
    return face->vertex[side] == own->high ? 1 - share : share;
}

static void mark_cut(splitter *it, const tm_cut *cut)
{
    const tm_scene_face *face = &it->faces[cut->face];
    edge *fresh[3];
    double shares[3];
    int32_t count = 0, faces = 0;
    for (int side = 0; side < 3; side++) {
        const double from = cut->distance[side], to = cut->distance[(side + 1) % 3];
        edge *own = fresh[count] = from * to < 0 ? find_edge(it, face, side) : NULL;
        if (!own)
            continue;
        shares[count] = along(face, side, own, from / (from - to));
        if (own->share == 0) {
            faces += own->faces;
            count++;
        } else if (fabs(own->share - shares[count]) > SAME_PLACE) {
            return;
        }
    }
    if (faces > it->faces_left || count > it->vertices_left)
        return;
    it->faces_left -= faces;
    it->vertices_left -= count;
    for (int32_t i = 0; i < count; i++) {
        fresh[i]->share = shares[i];
        fresh[i]->middle = (uint16_t)it->next_vertex++;
    }
}

static int16_t between(int from, int to, double share)
{
    return (int16_t)lround(from + (to - from) * share);
}

// The object's places, or one shape's moves. The vertices of cut edges follow the old ones.
static void put_places(splitter *it, const tm_scene_object *object, const int16_t *places)
{
    tm_buffer *out = &it->split->places;
    int32_t number = it->split->vertex_count;
    tm_put(out, places, 3 * sizeof *places * (size_t)object->vertex_count);
    for (int32_t i = 0; i < object->vertex_count; i++)
        it->numbers[object->first_vertex + i] = (uint16_t)number++;
    for (int32_t i = 0; i < object->vertex_count; i++)
        for (const edge *own = it->edges[object->first_vertex + i]; own; own = own->next) {
            if (own->share == 0)
                continue;
            const int16_t *low = places + 3 * i,
                          *high = places + 3 * (own->high - object->first_vertex);
            for (int axis = 0; axis < 3; axis++)
                tm_put(out, &(int16_t){between(low[axis], high[axis], own->share)}, sizeof *low);
            it->numbers[own->middle] = (uint16_t)number++;
        }
}

// Slides a corner towards another, with its texel or normal.
static void slide_corner(const splitter *it, tm_scene_face *face, int own, int other, double share)
{
    if (it->surfaces[face->surface].filler == TM_SCENE_SMOOTH) {
        const int16_t from = face->corner[own].u, to = face->corner[other].u;
        face->corner[own].u = (int16_t)(between(from >> 8, to >> 8, share) * 256 +
                                        (uint8_t)between((int8_t)from, (int8_t)to, share));
        face->corner[own].v = between(face->corner[own].v, face->corner[other].v, share);
    } else {
        const tm_scene_texel from = face->corner[own], to = face->corner[other];
        face->corner[own] =
            (tm_scene_texel){between(from.u, to.u, share), between(from.v, to.v, share)};
    }
}

static void put_parts(const splitter *it, tm_scene_face face)
{
    for (int side = 0; side < 3; side++) {
        const edge *own = find_edge(it, &face, side);
        if (!own || own->share == 0)
            continue;
        const int next = (side + 1) % 3;
        tm_scene_face second = face;
        slide_corner(it, &second, side, next, along(&face, side, own, own->share));
        second.vertex[side] = face.vertex[next] = own->middle;
        face.corner[next] = second.corner[side];
        put_parts(it, face);
        put_parts(it, second);
        return;
    }
    for (int i = 0; i < 3; i++)
        face.vertex[i] = it->numbers[face.vertex[i]];
    tm_put(&it->split->faces, &face, sizeof face);
}

static void put_object(splitter *it, const tm_scene_object *old)
{
    tm_geometry *split = it->split;
    const uint8_t *places = it->whole->places.data;
    const size_t point = 3 * sizeof(int16_t), shapes = (size_t)old->shape_count;
    tm_scene_object object = *old;
    object.first_vertex = split->vertex_count;
    object.first_face = TM_RECORDS(split->faces, tm_scene_face);
    object.vertices_word = (int32_t)split->places.size;
    for (size_t i = 0; i <= shapes; i++)
        put_places(it, old,
                   (const int16_t *)(places + old->vertices_word) +
                       3 * i * (size_t)old->vertex_count);
    object.vertex_count =
        (int32_t)((split->places.size - (size_t)object.vertices_word) / point / (1 + shapes));
    object.bends_word = shapes ? (int32_t)split->places.size : 0;
    for (int32_t i = 0; i < old->face_count; i++) {
        int32_t *first = &it->first_part[old->first_face + i];
        put_parts(it, it->faces[old->first_face + i]);
        first[1] = TM_RECORDS(split->faces, tm_scene_face);
        for (int32_t part = first[0]; part < first[1]; part++)
            tm_put(&split->places, places + old->bends_word + (size_t)i * shapes * point,
                   shapes * point);
    }
    object.face_count = TM_RECORDS(split->faces, tm_scene_face) - object.first_face;
    split->vertex_count += object.vertex_count;
    tm_put(&split->objects, &object, sizeof object);
}

// The part of an old face, or of one of its neighbours, that runs between these vertices.
static int32_t find_part(const splitter *it, int32_t old, uint16_t from, uint16_t to)
{
    const tm_scene_face *parts = (const tm_scene_face *)it->split->faces.data;
    for (int i = 0; i <= 3; i++) {
        const int32_t near = i ? it->faces[old].neighbor[i - 1] : old;
        for (int32_t part = it->first_part[near];
             near < it->face_count && part < it->first_part[near + 1]; part++)
            for (int side = 0; side < 3; side++)
                if (parts[part].vertex[side] == from && parts[part].vertex[(side + 1) % 3] == to)
                    return part;
    }
    return it->first_part[it->face_count];
}

static void find_neighbors(const splitter *it)
{
    tm_scene_face *parts = (tm_scene_face *)it->split->faces.data;
    for (int32_t old = 0; old < it->face_count; old++)
        for (int32_t part = it->first_part[old]; part < it->first_part[old + 1]; part++)
            for (int side = 0; side < 3; side++) {
                const uint16_t *vertex = parts[part].vertex;
                const bool is_own = it->faces[old].neighbor[side] == old; // as on the sky
                parts[part].neighbor[side] =
                    (uint16_t)(is_own ? part
                                      : find_part(it, old, vertex[(side + 1) % 3], vertex[side]));
            }
}

bool tm_split_faces(const tm_geometry *whole, const tm_scene_surface *surfaces, const tm_cut *cuts,
                    size_t count, int32_t most_faces, int32_t most_vertices, tm_geometry *split)
{
    *split = (tm_geometry){0};
    const int32_t faces = TM_RECORDS(whole->faces, tm_scene_face), vertices = whole->vertex_count;
    splitter it = {whole,
                   (const tm_scene_face *)whole->faces.data,
                   surfaces,
                   split,
                   faces,
                   most_faces - faces,
                   most_vertices - vertices,
                   .next_vertex = vertices};
    tm_pool pool = {0};
    edge *edges;
    bool ok = TM_POOL_NEW(&pool, edges, 3 * (size_t)faces) &&
              (it.edges = tm_pool_array(&pool, (size_t)vertices, sizeof(edge *))) &&
              TM_POOL_NEW(&pool, it.numbers, (size_t)TM_MAX(vertices, most_vertices)) &&
              TM_POOL_NEW(&pool, it.first_part, (size_t)faces + 1);
    if (ok) {
        list_edges(&it, edges);
        for (size_t i = 0; i < count; i++)
            mark_cut(&it, &cuts[i]);
        for (int32_t i = 0; i < TM_RECORDS(whole->objects, tm_scene_object); i++)
            put_object(&it, (const tm_scene_object *)whole->objects.data + i);
        ok = !tm_geometry_lacks_memory(split);
    }
    if (ok)
        find_neighbors(&it);
    tm_pool_free(&pool);
    return ok;
}
