// Lights a face, for faces.c. items.s does the same for those that it draws itself.
#ifndef TM_SCENE_LIGHT_H
#define TM_SCENE_LIGHT_H

#include "fill.h"

enum { LEVEL_SHIFT = TM_SCENE_NORMAL_BITS + TM_SCENE_ONE_BITS - 7 };

static inline int32_t lit_by(const tm_scene_pose *pose, int16_t x, int16_t y, int16_t z)
{
    return pose->light[0] * x + pose->light[1] * y + pose->light[2] * z;
}

// What the shapes add to the product of a face's normal and the light.
static inline int32_t bent_light(const tm_scene_state *state, const tm_scene_pose *pose,
                                 int32_t face)
{
    const int32_t bends_word =
        pose->bends_word + 3 * (int32_t)sizeof(int16_t) * pose->shape_count * face;
    const int16_t *bend = TM_SCENE_AT(state->words, bends_word);
    int32_t sum = 0;
    for (int32_t i = 0; i < pose->shape_count; i++, bend += 3)
        sum += (int16_t)(lit_by(pose, bend[0], bend[1], bend[2]) >> LEVEL_SHIFT) * pose->weights[i];
    return sum >> TM_SCENE_WEIGHT_BITS;
}

// `light` runs from -128 to 128.
static inline int32_t level_of(int32_t light, bool is_front)
{
    return tm_scene_limit(TM_SCENE_LIGHT_LEVELS / 2 + (is_front ? light : -light),
                          TM_SCENE_LIGHT_MARGIN, TM_SCENE_LIGHT_LEVELS - 1 - TM_SCENE_LIGHT_MARGIN);
}

// Fills in all but the corners' places.
static inline void dress(const tm_scene_state *state, const tm_scene_surface *surface,
                         int32_t number, bool is_front, tm_small_triangle *job)
{
    const tm_scene_face *face = &state->faces[number];
    const tm_scene_pose *pose = &state->poses[surface->object];
    const int32_t filler = surface->filler;
    const int32_t bent = pose->shape_count ? bent_light(state, pose, number) : 0;
    job->pixels = state->pixels;
    job->texture = state->bytes + surface->texture_byte;
    job->table = state->bytes + surface->table_byte;
    job->normals = TM_SCENE_AT(state->words, surface->normals_word);
    job->lights = TM_SCENE_AT(state->words, surface->lights_word);
    for (int i = 0; i < 3; i++)
        job->texels[i] = face->corner[i];
    switch (filler) {
    case TM_SCENE_SMOOTH:
        for (tm_scene_texel *at = job->texels; at < job->texels + 3; at++) {
            const int32_t light = lit_by(pose, (int16_t)(at->u >> 8), (int8_t)at->u, at->v);
            const int32_t level = level_of((light >> TM_SCENE_ONE_BITS) + bent, is_front);
            *at = (tm_scene_texel){(int16_t)(level * TM_SCENE_SUBPIXELS), 0};
        }
        job->kind = TM_SMALL_PLAIN;
        job->texture = job->table;
        return;
    case TM_SCENE_GLASS:
        job->kind = TM_SMALL_GLASS;
        return;
    case TM_SCENE_BUMPS:
        job->kind = TM_SMALL_BUMPS;
        job->table += pose->light_angle;
        return;
    case TM_SCENE_TEXTURED_BUMPS:
        job->kind = TM_SMALL_TEXTURED_BUMPS;
        job->lights += pose->light_angle;
        return;
    default:
        job->kind = filler == TM_SCENE_FLAT ? TM_SMALL_FLAT
                    : surface->is_lit       ? TM_SMALL_SHADED
                                            : TM_SMALL_PLAIN;
    }
    if (surface->is_lit) {
        const int32_t light = lit_by(pose, face->normal[0], face->normal[1], face->normal[2]);
        const int32_t level = level_of((light >> LEVEL_SHIFT) + bent, is_front);
        job->table += filler == TM_SCENE_FLAT ? level : (level >> 3) * TM_SCENE_COLORS;
    }
}

#endif
