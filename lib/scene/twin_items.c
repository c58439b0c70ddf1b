// The twins of aim.s, mesh.s, sort.s and items.s in target/m68k/render/scene, bit for bit.
#include "m68k/render/scene/fill.h"

#include <stdlib.h>

enum { DIGITS = 256 };

void TmSceneAim(const int32_t *camera, const int32_t *channels, tm_scene_row *rows,
                const int32_t *zoom_shifts, int32_t shift)
{
    for (int i = 0; i < 3; i++) {
        int32_t sums[3] = {TM_SCENE_ONE / 2, TM_SCENE_ONE / 2, TM_SCENE_ONE / 2};
        int64_t offset = 0;
        for (int j = 0; j < 3; j++) {
            const int16_t factor = (int16_t)camera[TM_SCENE_MATRIX + 3 * i + j];
            for (int k = 0; k < 3; k++)
                sums[k] += factor * (int16_t)channels[TM_SCENE_MATRIX + 3 * j + k];
            offset += (int64_t)(channels[TM_SCENE_POSITION + j] - camera[TM_SCENE_POSITION + j]) *
                      (1 << zoom_shifts[i]) * factor;
        }
        rows[i] = (tm_scene_row){
            (int16_t)(sums[0] >> TM_SCENE_ONE_BITS), (int16_t)(sums[1] >> TM_SCENE_ONE_BITS),
            (int16_t)(sums[2] >> TM_SCENE_ONE_BITS), (int16_t)(shift - zoom_shifts[i]),
            (int32_t)(offset >> TM_SCENE_ONE_BITS)};
    }
}

static int32_t apply(const tm_scene_row *by, const int16_t *place)
{
    return ((by->x * place[0] + by->y * place[1] + by->z * place[2]) >> by->shift) + by->offset;
}

static int16_t planes_beyond(const tm_scene_vertex *vertex, int32_t nearest)
{
    const int32_t x = vertex->x, y = vertex->y, z = vertex->z;
    const bool is_wide = abs(x) > TM_SCENE_GUARD * z || abs(y) > TM_SCENE_GUARD * z;
    return (int16_t)((z < nearest ? TM_SCENE_NEAR : 0) | (x < -z ? TM_SCENE_LEFT : 0) |
                     (x > z ? TM_SCENE_RIGHT : 0) | (y < -z ? TM_SCENE_ABOVE : 0) |
                     (y > z ? TM_SCENE_BELOW : 0) |
                     (z < nearest || is_wide ? TM_SCENE_UNPROJECTED : 0));
}

static void move_vertex(const tm_scene_state *state, const tm_scene_mesh *mesh, int32_t number)
{
    const int16_t *source = mesh->source + 3 * number;
    int16_t place[3] = {source[0], source[1], source[2]};
    for (int32_t shape = 0; shape < mesh->pose->shape_count; shape++) {
        source += 3 * mesh->vertex_count;
        for (int i = 0; i < 3; i++)
            place[i] = (int16_t)(place[i] +
                                 (source[i] * mesh->pose->weights[shape] >> TM_SCENE_WEIGHT_BITS));
    }
    tm_scene_vertex *vertex = &mesh->vertices[number];
    vertex->x = apply(&mesh->rows[0], place);
    vertex->y = apply(&mesh->rows[1], place);
    vertex->z = apply(&mesh->rows[2], place);
    vertex->beyond = planes_beyond(vertex, state->nearest);
    if (!(vertex->beyond & TM_SCENE_UNPROJECTED))
        vertex->screen = tm_scene_project(state, vertex->x, vertex->y, vertex->z);
}

// Returns what is to be noted as its winding.
static uint8_t list_face(tm_scene_state *state, int32_t layer, int32_t number)
{
    const tm_scene_face *face = &state->faces[number];
    const tm_scene_vertex *a = &state->vertices[face->vertex[0]],
                          *b = &state->vertices[face->vertex[1]],
                          *c = &state->vertices[face->vertex[2]];
    uint8_t winding = TM_SCENE_UNKNOWN_WINDING;
    if (a->beyond & b->beyond & c->beyond & TM_SCENE_PLANES)
        return winding;
    if (!((a->beyond | b->beyond | c->beyond) & TM_SCENE_UNPROJECTED)) {
        winding = tm_scene_area(a->screen, b->screen, c->screen) < 0 ? TM_SCENE_ANTICLOCKWISE
                                                                     : TM_SCENE_CLOCKWISE;
        if (!(state->surfaces[face->surface].shown & winding))
            return winding;
    }
    tm_scene_add_item(state, layer, a->z + b->z + c->z, number);
    return (uint8_t)(winding << TM_SCENE_WAITING_SHIFT);
}

void TmSceneListMesh(tm_scene_state *state, const tm_scene_mesh *mesh)
{
    for (int32_t i = 0; i < mesh->vertex_count; i++)
        move_vertex(state, mesh, i);
    for (int32_t i = mesh->first_face; i < mesh->first_face + mesh->face_count; i++)
        state->windings[i] = list_face(state, mesh->layer, i);
}

static void sort_by_digit(const uint32_t *from, size_t count, uint32_t *to, int shift)
{
    size_t places[DIGITS + 1] = {0};
    for (size_t i = 0; i < count; i++)
        places[(uint8_t)(from[i] >> shift) + 1]++;
    for (size_t digit = 1; digit < DIGITS; digit++)
        places[digit] += places[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[places[(uint8_t)(from[i] >> shift)]++] = from[i];
}

void TmSceneSortItems(const tm_scene_state *state)
{
    const size_t count = (size_t)(state->items_end - state->items);
    sort_by_digit(state->items, count, state->spare_items, 16);
    sort_by_digit(state->spare_items, count, state->items, 24);
}

void TmSceneDrawItems(tm_scene_state *state)
{
    for (const uint32_t *item = state->items; item < state->items_end; item++) {
        const int32_t number = (uint16_t)*item;
        if (number < state->face_count)
            tm_scene_draw_face(state, number);
        else
            tm_scene_draw_particle(state, number);
    }
}
