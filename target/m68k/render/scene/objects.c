// Moves an object's vertices into the view, and lists the faces that may show.
#include "engine.h"

// A vertex is projected, to tell its faces' windings, up to so many half-screens from the centre.
enum { GUARD = 3 };

// A row of the transform from the object's space to the view.
typedef struct {
    int16_t x, y, z, shift;
    int32_t offset;
} row;

static void aim(const tm_scene_state *state, const tm_scene_object *object, const int32_t *channels,
                row *rows)
{
    const int32_t *matrix = channels + TM_SCENE_MATRIX, *eye = state->camera + TM_SCENE_POSITION;
    for (int32_t i = 0; i < 3; i++) {
        const int32_t *axis = state->camera + TM_SCENE_MATRIX + 3 * i;
        const int32_t zoom = state->header->zoom_shifts[i];
        int32_t x = TM_SCENE_ONE / 2, y = x, z = x, offset = 0;
        for (int32_t j = 0; j < 3; j++) {
            const int16_t factor = (int16_t)axis[j];
            x += factor * (int16_t)matrix[3 * j];
            y += factor * (int16_t)matrix[3 * j + 1];
            z += factor * (int16_t)matrix[3 * j + 2];
            offset +=
                tm_scene_scale((channels[TM_SCENE_POSITION + j] - eye[j]) * (1 << zoom), factor);
        }
        rows[i] = (row){(int16_t)(x >> TM_SCENE_ONE_BITS), (int16_t)(y >> TM_SCENE_ONE_BITS),
                        (int16_t)(z >> TM_SCENE_ONE_BITS), (int16_t)(object->shift - zoom),
                        object->is_sky ? 0 : offset};
    }
}

// scene-export hides an object with a matrix of zeros, while another plays its part.
static bool is_hidden(const int32_t *matrix)
{
    for (int32_t i = 0; i < TM_SCENE_POSITION - TM_SCENE_MATRIX; i++)
        if (matrix[i])
            return false;
    return true;
}

static bool is_out_of_sight(const tm_scene_header *header, const row *rows, int32_t radius)
{
    const int32_t farthest = rows[2].offset + radius;
    for (int32_t i = 0; i < 2; i++)
        if (__builtin_abs(rows[i].offset) - (radius << header->zoom_shifts[i]) > farthest)
            return true;
    return farthest < header->nearest;
}

static inline int32_t apply(const row *by, int16_t x, int16_t y, int16_t z)
{
    return ((by->x * x + by->y * y + by->z * z) >> by->shift) + by->offset;
}

static inline void project(tm_scene_vertex *vertex, int32_t x, int32_t y, int32_t z,
                           int32_t nearest)
{
    int32_t beyond = z < nearest ? TM_SCENE_NEAR | TM_SCENE_UNPROJECTED : 0;
    if (x < -z)
        beyond |= TM_SCENE_LEFT;
    if (x > z)
        beyond |= TM_SCENE_RIGHT;
    if (y < -z)
        beyond |= TM_SCENE_ABOVE;
    if (y > z)
        beyond |= TM_SCENE_BELOW;
    if (beyond && (__builtin_abs(x) > GUARD * z || __builtin_abs(y) > GUARD * z))
        beyond |= TM_SCENE_UNPROJECTED;
    vertex->x = x;
    vertex->y = y;
    vertex->z = z;
    vertex->beyond = beyond;
    if (!(beyond & TM_SCENE_UNPROJECTED)) {
        vertex->screen.x = (int16_t)(TM_SCENE_HALF_WIDTH + x * TM_SCENE_HALF_WIDTH / z);
        vertex->screen.y = (int16_t)(TM_SCENE_HALF_HEIGHT + y * TM_SCENE_HALF_HEIGHT / z);
    }
}

static void move_vertices(const tm_scene_state *state, const tm_scene_object *object,
                          const int16_t *weights, const row *rows)
{
    const int16_t *source = TM_SCENE_AT(state->words, object->vertices_word);
    tm_scene_vertex *vertex = state->vertices + object->first_vertex;
    const int32_t nearest = state->header->nearest, shapes = object->shape_count;
    const int32_t stride = 3 * object->vertex_count;
    for (const int16_t *end = source + stride; source < end; source += 3) {
        int16_t x = source[0], y = source[1], z = source[2];
        const int16_t *move = source;
        for (int32_t shape = 0; shape < shapes; shape++) {
            const int16_t weight = weights[shape];
            move += stride;
            if (weight) {
                x = (int16_t)(x + (move[0] * weight >> TM_SCENE_WEIGHT_BITS));
                y = (int16_t)(y + (move[1] * weight >> TM_SCENE_WEIGHT_BITS));
                z = (int16_t)(z + (move[2] * weight >> TM_SCENE_WEIGHT_BITS));
            }
        }
        project(vertex++, apply(&rows[0], x, y, z), apply(&rows[1], x, y, z),
                apply(&rows[2], x, y, z), nearest);
    }
}

static void list_faces(tm_scene_state *state, const tm_scene_object *object)
{
    const tm_scene_surface *surfaces = state->surfaces;
    const tm_scene_face *face = state->faces + object->first_face;
    const tm_scene_vertex *vertices = state->vertices;
    const int32_t end = object->first_face + object->face_count;
    uint8_t *winding = state->windings + object->first_face;
    for (int32_t number = object->first_face; number < end; number++, face++, winding++) {
        const tm_scene_vertex *a = &vertices[face->vertex[0]], *b = &vertices[face->vertex[1]],
                              *c = &vertices[face->vertex[2]];
        *winding = TM_SCENE_UNKNOWN_WINDING;
        if (a->beyond & b->beyond & c->beyond & TM_SCENE_PLANES)
            continue;
        if (!((a->beyond | b->beyond | c->beyond) & TM_SCENE_UNPROJECTED)) {
            *winding =
                (int16_t)(b->screen.x - a->screen.x) * (int16_t)(c->screen.y - a->screen.y) <
                        (int16_t)(c->screen.x - a->screen.x) * (int16_t)(b->screen.y - a->screen.y)
                    ? TM_SCENE_ANTICLOCKWISE
                    : TM_SCENE_CLOCKWISE;
            if (!(surfaces[face->surface].shown & *winding))
                continue;
        }
        tm_scene_add_item(state, object->layer, a->z + b->z + c->z, number);
    }
}

void tm_scene_list_object(tm_scene_state *state, int32_t number, int32_t frame)
{
    const tm_scene_object *object = TM_SCENE_AT(state->longs, state->header->objects_long);
    object += number;
    int32_t channels[TM_SCENE_MAX_CHANNELS];
    tm_scene_follow(state, object->track_long, frame, TM_SCENE_WEIGHTS + object->shape_count,
                    channels);
    if (is_hidden(channels + TM_SCENE_MATRIX))
        return;
    row rows[3];
    aim(state, object, channels, rows);
    if (is_out_of_sight(state->header, rows, object->radius))
        return;

    tm_scene_pose *pose = &state->poses[number];
    for (int32_t i = 0; i < 3; i++)
        pose->light[i] = (int16_t)channels[TM_SCENE_LIGHT + i];
    pose->shape_count = object->shape_count;
    pose->light_angle = (uint8_t)channels[TM_SCENE_LIGHT_ANGLE];
    for (int32_t i = 0; i < object->shape_count; i++)
        pose->weights[i] = (int16_t)channels[TM_SCENE_WEIGHTS + i];
    move_vertices(state, object, pose->weights, rows);
    list_faces(state, object);
}
