// The twin of target/m68k/render/scene/small.s, bit for bit.
#include "scene/twins.h"

enum { SIZE = TM_SMALL_SIZE * TM_SCENE_SUBPIXELS };

// u lies above v, both in 8.8.
typedef struct {
    uint32_t origin, across, down; // from column 0 of the top row
    uint64_t step;                 // across, as the pixels' loop has it
} plane;

// From the top corner, clockwise.
typedef struct {
    tm_scene_point at[3];
    tm_scene_texel texels[3];
} corners;

static corners arrange(const tm_small_triangle *job)
{
    const tm_scene_point *at = job->corners;
    const bool is_clockwise = tm_scene_area(at[0], at[1], at[2]) >= 0;
    const int order[3] = {0, is_clockwise ? 1 : 2, is_clockwise ? 2 : 1};
    int top = 0;
    for (int i = 1; i < 3; i++)
        top = at[order[i]].y < at[order[top]].y ? i : top;
    corners arranged;
    for (int i = 0; i < 3; i++) {
        arranged.at[i] = at[order[(top + i) % 3]];
        arranged.texels[i] = job->texels[order[(top + i) % 3]];
    }
    return arranged;
}

static uint32_t gradient(int32_t dividend, int32_t area)
{
    return (uint32_t)((int32_t)((uint32_t)dividend << 6) / (area / 4 + 1));
}

static plane plane_of(const corners *shape)
{
    const tm_scene_point *at = shape->at;
    const tm_scene_texel *texels = shape->texels;
    const int32_t area = tm_scene_area(at[0], at[1], at[2]);
    plane on = {.origin = ((uint32_t)texels->u << 16 | (uint16_t)texels->v) << 4};
    for (int shift = 16; shift >= 0; shift -= 16) {
        const int16_t right = (int16_t)(shift ? texels[1].u - texels->u : texels[1].v - texels->v);
        const int16_t left = (int16_t)(shift ? texels[2].u - texels->u : texels[2].v - texels->v);
        const uint32_t across =
            gradient(right * (at[2].y - at->y) - left * (at[1].y - at->y), area);
        const uint32_t down = gradient(left * (at[1].x - at->x) - right * (at[2].x - at->x), area);
        const uint32_t gain = across * (uint32_t)(TM_SCENE_HALF_PIXEL - at->x) +
                              down * ((uint32_t)(TM_SCENE_HALF_PIXEL - at->y) % TM_SCENE_SUBPIXELS);
        on.across += across << shift;
        on.down += down << shift;
        on.origin += (uint32_t)((int32_t)gain >> TM_SCENE_SUBPIXEL_BITS) << shift;
        on.step |= (uint64_t)(uint16_t)across << (shift ? 24 : 0);
    }
    return on;
}

// The first pixel past one side of the triangle, which runs to a corner and then to the other.
static int column_at(tm_scene_point top, tm_scene_point corner, tm_scene_point other, int row)
{
    const bool is_lower = row >= tm_scene_first_row(corner);
    const tm_scene_point from = is_lower ? corner : top;
    int32_t slope;
    const int32_t start = tm_scene_start_edge(from, is_lower ? other : corner, &slope);
    return (start + slope * (row - tm_scene_first_row(from))) >> 16;
}

int32_t TmFillSmall(const tm_small_triangle *triangle)
{
    const corners shape = arrange(triangle);
    const tm_scene_point *at = shape.at;
    for (int i = 1; i < 3; i++)
        if (at[i].y - at->y >= SIZE || at[i].x - at->x < -SIZE || at[i].x - at->x >= SIZE)
            return 0;
    const plane on = plane_of(&shape);
    const tm_trapezoid tables = {.texture = triangle->texture,
                                 .table = triangle->table,
                                 .normals = triangle->normals,
                                 .lights = triangle->lights};
    const int top = tm_scene_first_row(at[0]);
    for (int row = top; row < tm_scene_first_row(at[at[1].y < at[2].y ? 2 : 1]); row++) {
        const int left = column_at(at[0], at[2], at[1], row);
        const uint32_t values =
            on.origin + on.across * (uint32_t)left + on.down * (uint32_t)(row - top);
        tm_twin_run(&tables, (tm_small_kind)triangle->kind,
                    triangle->pixels + row * TM_SCENE_WIDTH + left,
                    column_at(at[0], at[1], at[2], row) - left,
                    (uint64_t)(values >> 8) << 16 | (uint16_t)values, on.step);
    }
    return 1;
}
