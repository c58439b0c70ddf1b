// Clips a face, and hands it to the filler that its surface asks for.
#include "light.h"

enum {
    // Affine mapping is off by about a quarter of this, in pixels, where perspective takes over.
    MOST_WARP = 6,
    W_BITS = 15,
};

static uint8_t winding_of(const tm_scene_corner *corners, int32_t count)
{
    int32_t area = 0;
    for (const tm_scene_corner *from = corners + count - 1, *to = corners; count--; from = to++)
        area += from->screen.x * to->screen.y - to->screen.x * from->screen.y;
    return area < 0 ? TM_SCENE_ANTICLOCKWISE : TM_SCENE_CLOCKWISE;
}

// Prepares the corners for the perspective filler, unless `may_warp` and that would hardly show.
static bool divide_by_depth(tm_scene_corner *corners, int32_t count, bool may_warp)
{
    int32_t nearest = corners->z, farthest = nearest, size = 0;
    for (const tm_scene_corner *corner = corners + 1; corner < corners + count; corner++) {
        nearest = corner->z < nearest ? corner->z : nearest;
        farthest = corner->z > farthest ? corner->z : farthest;
        const int32_t reach = __builtin_abs(corner->screen.x - corners->screen.x) +
                              __builtin_abs(corner->screen.y - corners->screen.y);
        size = reach > size ? reach : size;
    }
    if (may_warp && (farthest - nearest) * (size >> TM_SCENE_SUBPIXEL_BITS) <= MOST_WARP * nearest)
        return false;
    const int zeros = __builtin_clz((uint32_t)nearest);
    const int shift = zeros < W_BITS ? W_BITS - zeros : 0;
    for (tm_scene_corner *corner = corners; corner < corners + count; corner++) {
        const int16_t w = (int16_t)((uint32_t)(nearest >> shift) * ((1U << W_BITS) - 1) /
                                    (uint32_t)(corner->z >> shift));
        for (int i = 0; i < 2; i++)
            corner->values[i] = ((int16_t)corner->values[i] * w + (1 << (W_BITS - 1))) >> W_BITS;
        corner->values[2] = w;
    }
    return true;
}

static bool fill_small(tm_small_triangle *job, const tm_scene_corner *first,
                       const tm_scene_corner *others)
{
    for (int i = 0; i < 3; i++) {
        const tm_scene_corner *corner = i ? &others[i - 1] : first;
        job->corners[i] = corner->screen;
        job->texels[i] = (tm_scene_texel){(int16_t)corner->values[0], (int16_t)corner->values[1]};
    }
    return TmFillSmall(job);
}

static void fill_polygon(const tm_scene_state *state, const tm_scene_surface *surface,
                         tm_small_triangle *job, tm_scene_corner *corners, int32_t count)
{
    static tm_filler *const affine[] = {
        [TM_SMALL_FLAT] = TmFillFlat,    [TM_SMALL_GLASS] = TmFillGlass,
        [TM_SMALL_PLAIN] = TmFillAffine, [TM_SMALL_SHADED] = TmFillAffineShaded,
        [TM_SMALL_BUMPS] = TmFillBumps,  [TM_SMALL_TEXTURED_BUMPS] = TmFillTexturedBumps};
    tm_trapezoid shape;
    shape.values[0] = shape.across[0] = 0;
    shape.middle = state->pixels + TM_FILL_MIDDLE;
    shape.texture = job->texture;
    shape.table = job->table;
    shape.normals = job->normals;
    shape.lights = job->lights;
    tm_filler *fill = affine[job->kind];
    const int32_t filler = surface->filler;
    int32_t values = job->kind < TM_SMALL_PLAIN ? 0 : filler == TM_SCENE_SMOOTH ? 1 : 2;
    if ((filler == TM_SCENE_PERSPECTIVE || filler == TM_SCENE_TEXTURED) &&
        divide_by_depth(corners, count, filler == TM_SCENE_TEXTURED)) {
        shape.run_bits = surface->run_bits - state->is_coarse;
        fill = surface->is_lit ? TmFillPerspectiveShaded : TmFillPerspective;
        values = 3;
    }
    for (const tm_scene_corner *corner = corners + 2; corner < corners + count; corner++)
        if (values == 3 || !fill_small(job, corners, corner - 1))
            tm_scene_triangle(&shape, fill, values, corners, corner - 1, corner);
}

// An edge is an outline if the face across it is turned the other way, and is not waiting to be
// drawn. No edge is one under the winding TM_SCENE_NO_FACE.
static void copy_corners(const tm_scene_state *state, const tm_scene_face *face,
                         const tm_scene_texel *texels, uint8_t winding, tm_scene_corner *corners)
{
    const int32_t other = state->antialias ? TM_SCENE_NO_FACE - winding : 0;
    for (int i = 0; i < 3; i++, corners++) {
        const tm_scene_vertex *vertex = &state->vertices[face->vertex[i]];
        corners->x = vertex->x;
        corners->y = vertex->y;
        corners->z = vertex->z;
        corners->values[0] = texels[i].u;
        corners->values[1] = texels[i].v;
        corners->screen = vertex->screen;
        corners->is_outline = (int16_t)(state->windings[face->neighbor[i]] & other);
        corners->is_placed = !vertex->beyond;
    }
}

// Only now can a face that passes the camera tell its winding.
static uint8_t find_winding(const tm_scene_state *state, const tm_scene_face *face, int32_t beyond,
                            tm_scene_corner *corners)
{
    copy_corners(state, face, face->corner, TM_SCENE_NO_FACE, corners);
    const int32_t count = tm_scene_clip(state, corners, beyond);
    return count < 3 ? TM_SCENE_UNKNOWN_WINDING : winding_of(corners, count);
}

static void draw_outlines(tm_scene_state *state, const tm_small_triangle *job, uint8_t winding,
                          const tm_scene_corner *corners, int32_t count)
{
    const int32_t color = job->kind == TM_SMALL_FLAT ? job->table[0] : -1;
    if (color < 0 && state->is_coarse) // they take twice the work of a flat face's
        return;
    const bool is_reversed = winding == TM_SCENE_CLOCKWISE;
    for (const tm_scene_corner *from = corners; from < corners + count; from++)
        if (from->is_outline) {
            const tm_scene_corner *to = from + 1 < corners + count ? from + 1 : corners;
            TmSceneOutline(state, &(is_reversed ? to : from)->screen,
                           &(is_reversed ? from : to)->screen, color);
        }
}

// If its depths differ so little, a small face needs no perspective.
static bool is_shallow(const tm_scene_corner *corners)
{
    const int32_t spread =
        __builtin_abs(corners[1].z - corners->z) | __builtin_abs(corners[2].z - corners->z);
    return spread * (TM_SMALL_SIZE / 8) < corners->z;
}

static void fill_whole(const tm_scene_state *state, const tm_scene_surface *surface,
                       tm_small_triangle *job, tm_scene_corner *corners)
{
    if (surface->filler != TM_SCENE_TEXTURED || !is_shallow(corners) ||
        !fill_small(job, corners, corners + 1))
        fill_polygon(state, surface, job, corners, 3);
}

void tm_scene_fill_face(const tm_scene_state *state, int32_t number)
{
    const tm_scene_face *face = &state->faces[number];
    const tm_scene_surface *surface = &state->surfaces[face->surface];
    tm_small_triangle job;
    tm_scene_corner corners[3];
    dress(state, surface, number, state->windings[number] == surface->front, &job);
    copy_corners(state, face, job.texels, TM_SCENE_NO_FACE, corners);
    fill_whole(state, surface, &job, corners);
}

void tm_scene_draw_face(tm_scene_state *state, int32_t number)
{
    const tm_scene_face *face = &state->faces[number];
    const tm_scene_surface *surface = &state->surfaces[face->surface];
    const int32_t beyond = state->vertices[face->vertex[0]].beyond |
                           state->vertices[face->vertex[1]].beyond |
                           state->vertices[face->vertex[2]].beyond;
    tm_scene_corner corners[TM_SCENE_MAX_CORNERS];
    uint8_t winding = state->windings[number] >>= TM_SCENE_WAITING_SHIFT;
    if (!winding)
        winding = find_winding(state, face, beyond, corners);
    if (!(winding & surface->shown))
        return;
    tm_small_triangle job;
    dress(state, surface, number, winding == surface->front, &job);
    copy_corners(state, face, job.texels, winding, corners);
    const int32_t count = beyond ? tm_scene_clip(state, corners, beyond) : 3;
    if (count < 3)
        return;
    draw_outlines(state, &job, winding, corners, count);
    if (beyond)
        fill_polygon(state, surface, &job, corners, count);
    else
        fill_whole(state, surface, &job, corners);
}
