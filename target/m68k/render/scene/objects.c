// Finds where an object is, and lists it if it may be in sight.
#include "fill.h"

// scene-export hides an object with a matrix of zeros, while another plays its part.
static bool is_hidden(const int32_t *matrix)
{
    for (int32_t i = 0; i < TM_SCENE_POSITION - TM_SCENE_MATRIX; i++)
        if (matrix[i])
            return false;
    return true;
}

static bool is_out_of_sight(const tm_scene_header *header, const tm_scene_row *rows, int32_t radius)
{
    const int32_t farthest = rows[2].offset + radius;
    for (int32_t i = 0; i < 2; i++)
        if (__builtin_abs(rows[i].offset) - (radius << header->zoom_shifts[i]) > farthest)
            return true;
    return farthest < header->nearest;
}

void tm_scene_list_object(tm_scene_state *state, int32_t number, int32_t frame)
{
    const tm_scene_object *object = TM_SCENE_AT(state->longs, state->header->objects_long);
    object += number;
    if (object->is_sky || !object->face_count)
        return;
    int32_t channels[TM_SCENE_MAX_CHANNELS];
    tm_scene_follow(state, object->track_long, frame, TM_SCENE_WEIGHTS + object->shape_count,
                    channels);
    if (is_hidden(channels + TM_SCENE_MATRIX))
        return;
    tm_scene_mesh mesh;
    TmSceneAim(state->camera, channels, mesh.rows, state->header->zoom_shifts, object->shift);
    if (is_out_of_sight(state->header, mesh.rows, object->radius))
        return;

    tm_scene_pose *pose = &state->poses[number];
    for (int32_t i = 0; i < 3; i++)
        pose->light[i] = (int16_t)channels[TM_SCENE_LIGHT + i];
    pose->shape_count = object->shape_count;
    pose->light_angle = (uint8_t)channels[TM_SCENE_LIGHT_ANGLE];
    for (int32_t i = 0; i < object->shape_count; i++)
        pose->weights[i] = (int16_t)channels[TM_SCENE_WEIGHTS + i];
    pose->bends_word = object->bends_word - 3 * (int32_t)sizeof(int16_t) *
                                                (int16_t)object->shape_count *
                                                (int16_t)object->first_face;
    mesh.source = TM_SCENE_AT(state->words, object->vertices_word);
    mesh.vertices = state->vertices + object->first_vertex;
    mesh.pose = pose;
    mesh.vertex_count = object->vertex_count;
    mesh.first_face = object->first_face;
    mesh.face_count = object->face_count;
    mesh.layer = object->layer;
    TmSceneListMesh(state, &mesh);
}
