// The engine lists and sorts the faces, and they are then drawn twice. The first pass finds the
// nearest opaque face and the nearest glass at each pixel. The second holds every face against
// those.
//
// A pixel's ray meets a face if it lies inside the three planes through the eye and the edges.
// Those tests and the reciprocal of the depth are all linear on the screen, so nothing needs
// clipping.
#include "scene/depth_buffer.h"

#include "base/vectors.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPAQUE,
    GLASS,
    KINDS,
    NO_FACE = UINT16_MAX,
    LAYER_BITS = 20, // more than any two depths differ by
    FACE_WORK = 100,
};

typedef struct {
    uint16_t row, left, right;
} span;

typedef struct {
    tm_vector nearness; // its product with a pixel's x, y, 1
    float margin; // another face is clearly nearer if its nearness is so many times this one's
    uint16_t rank, kind;
    size_t first_span, end_span;
} drawn_face;

struct tm_depth_buffer {
    const uint8_t *scene;
    tm_scene_state state;
    tm_pool pool;
    void *work;
    drawn_face *faces;
    tm_buffer spans;
    // The pixels that one face shares with each face that it lies under, and then with each that it
    // lies over; and the list of those that are not 0.
    uint32_t *shared, *met, met_count;
    bool has_glass;
    float nearness[KINDS][TM_SCENE_PIXELS];
    uint16_t front[KINDS][TM_SCENE_PIXELS];
    uint8_t is_wrong[TM_SCENE_PIXELS];
};

tm_depth_buffer *tm_depth_open(const uint8_t *scene)
{
    const tm_scene_header *header = (const void *)scene;
    const size_t faces = (size_t)header->face_count + 1;
    tm_depth_buffer *buffer = calloc(1, sizeof *buffer);
    if (!buffer)
        return NULL;
    buffer->scene = scene;
    buffer->has_glass = true;
    buffer->work = tm_pool_array(&buffer->pool, (size_t)tm_scene_work_bytes(header), 1);
    if (buffer->work && TM_POOL_NEW(&buffer->pool, buffer->faces, faces) &&
        TM_POOL_NEW(&buffer->pool, buffer->shared, 2 * faces) &&
        TM_POOL_NEW(&buffer->pool, buffer->met, 2 * faces))
        return buffer;
    tm_depth_close(buffer);
    return NULL;
}

void tm_depth_close(tm_depth_buffer *buffer)
{
    if (!buffer)
        return;
    tm_pool_free(&buffer->pool);
    tm_buffer_free(&buffer->spans);
    free(buffer);
}

void tm_survey_free(tm_survey *survey)
{
    tm_buffer_free(&survey->items);
    tm_buffer_free(&survey->overlaps);
}

void tm_depth_corners(const tm_depth_buffer *buffer, unsigned face, tm_vector corners[3])
{
    for (int i = 0; i < 3; i++) {
        const tm_scene_vertex *vertex =
            &buffer->state.vertices[buffer->state.faces[face].vertex[i]];
        corners[i] = (tm_vector){vertex->x, vertex->y, vertex->z};
    }
}

// From a function of a ray's direction to the same function of a pixel's column and row.
static tm_vector on_screen(tm_vector of_ray)
{
    const double x = of_ray.x / TM_SCENE_WIDTH, y = of_ray.y / TM_SCENE_HEIGHT;
    return (tm_vector){2 * x, 2 * y, of_ray.z + (x - of_ray.x) + (y - of_ray.y)};
}

// The first whole number that is not below the value, from 0 to `most`.
static inline int first_from(double value, int most)
{
    if (!(value > 0) || value >= most)
        return value > 0 ? most : 0;
    return (int)value + ((int)value < value);
}

// Adds the pixels at which no bound is negative. One on an edge goes to only one of its two faces.
static void add_spans(tm_buffer *spans, const tm_vector *bounds, int count, int top, int bottom)
{
    span *next = tm_buffer_grow(spans, (size_t)TM_MAX(bottom - top, 0) * sizeof *next);
    if (!next)
        return;
    for (int row = top; row < bottom; row++) {
        int left = 0, right = TM_SCENE_WIDTH;
        for (const tm_vector *bound = bounds; bound < bounds + count; bound++) {
            const double start = bound->y * row + bound->z;
            if (bound->x == 0) {
                right = start < 0 || (start == 0 && bound->y < 0) ? 0 : right;
                continue;
            }
            const int column = first_from(-start / bound->x, TM_SCENE_WIDTH);
            left = bound->x > 0 && column > left ? column : left;
            right = bound->x < 0 && column < right ? column : right;
        }
        if (left < right)
            *next++ = (span){(uint16_t)row, (uint16_t)left, (uint16_t)right};
    }
    spans->size = (size_t)((uint8_t *)next - spans->data);
}

static void outline_face(tm_depth_buffer *buffer, unsigned number, int layer, drawn_face *face)
{
    const tm_scene_state *state = &buffer->state;
    const tm_scene_surface *surface = &state->surfaces[state->faces[number].surface];
    tm_vector at[3], bounds[4], normal = {0};
    tm_depth_corners(buffer, number, at);
    const double volume = tm_dot(at[0], tm_cross(at[1], at[2])), nearest = state->header->nearest;
    if (volume == 0 ||
        !(surface->shown & (volume < 0 ? TM_SCENE_ANTICLOCKWISE : TM_SCENE_CLOCKWISE)))
        return;
    double top = INFINITY, bottom = -INFINITY;
    bool passes_eye = false;
    for (int i = 0; i < 3; i++) {
        const tm_vector side = tm_scale(tm_cross(at[i], at[(i + 1) % 3]), volume < 0 ? -1 : 1);
        bounds[i] = on_screen(side);
        normal = tm_add(normal, tm_scale(side, 1 / fabs(volume)));
        passes_eye |= at[i].z < nearest;
        const double row = (at[i].y / TM_MAX(at[i].z, nearest) + 1) * TM_SCENE_HEIGHT / 2;
        top = TM_MIN(top, row - 0.51);
        bottom = TM_MAX(bottom, row - 0.49);
    }
    bounds[3] = on_screen(tm_subtract((tm_vector){0, 0, 1 / nearest}, normal));
    face->nearness = tm_scale(on_screen(normal), ldexp(1, layer * LAYER_BITS));
    face->margin = (float)(1 + TM_DEPTH_TOLERANCE * tm_length(normal));
    face->kind = surface->filler == TM_SCENE_GLASS ? GLASS : OPAQUE;
    add_spans(&buffer->spans, bounds, 3 + passes_eye,
              passes_eye ? 0 : first_from(top, TM_SCENE_HEIGHT),
              passes_eye ? TM_SCENE_HEIGHT : first_from(bottom, TM_SCENE_HEIGHT));
}

static inline float nearness_at(const drawn_face *face, const span *run)
{
    return (float)(face->nearness.x * run->left + face->nearness.y * run->row + face->nearness.z);
}

// Returns how many pixels it covers.
TM_WIDE_VECTORS(size_t, draw_face, (tm_depth_buffer * buffer, uint16_t number), buffer, number)
{
    const drawn_face *face = &buffer->faces[number];
    const float step = (float)face->nearness.x;
    size_t pixels = 0;
    for (size_t i = face->first_span; i < face->end_span; i++) {
        const span *run = (const span *)buffer->spans.data + i;
        const int first = run->row * TM_SCENE_WIDTH + run->left, count = run->right - run->left;
        float *nearest = buffer->nearness[face->kind] + first;
        uint16_t *front = buffer->front[face->kind] + first;
        const float start = nearness_at(face, run);
#pragma omp simd
        for (int x = 0; x < count; x++) {
            const float own = start + step * (float)x, old = nearest[x];
            front[x] = own > old ? number : front[x];
            nearest[x] = own > old ? own : old;
        }
        pixels += (size_t)count;
    }
    buffer->has_glass |= face->kind == GLASS;
    return pixels;
}

// Returns true if the two are drawn in the wrong order.
static inline bool meet(tm_depth_buffer *buffer, uint16_t own, uint16_t other, bool is_over,
                        uint32_t pixels)
{
    const uint32_t index = 2U * other + is_over;
    if (!buffer->shared[index])
        buffer->met[buffer->met_count++] = index;
    buffer->shared[index] += pixels;
    return (buffer->faces[own].rank > buffer->faces[other].rank) != is_over;
}

// Goes by stretches that have one face in front, as most are long.
static void compare_opaque(tm_depth_buffer *buffer, uint16_t number, span run)
{
    const drawn_face *face = &buffer->faces[number];
    const int first = run.row * TM_SCENE_WIDTH + run.left, count = run.right - run.left;
    const float start = nearness_at(face, &run), step = (float)face->nearness.x,
                margin = face->margin, *nearest = buffer->nearness[OPAQUE] + first;
    const uint16_t *fronts = buffer->front[OPAQUE] + first;
    for (int x = 0, end = 0; x < count; x = end) {
        const uint16_t front = fronts[x];
        while (end < count && fronts[end] == front)
            end++;
        if (front == number || front == NO_FACE)
            continue;
        // Both are planes, so what is hidden at both ends is hidden between them.
        int last = end - 1;
        while (x <= last && nearest[x] <= (start + step * (float)x) * margin)
            x++;
        while (x < last && nearest[last] <= (start + step * (float)last) * margin)
            last--;
        if (x <= last && meet(buffer, number, front, false, (uint32_t)(last + 1 - x)))
            memset(buffer->is_wrong + first + x, true, (size_t)(last + 1 - x));
    }
}

// Glass that is seen comes after the opaque face, and before the nearest glass of another colour.
static void compare_glass(tm_depth_buffer *buffer, uint16_t number, span run)
{
    const drawn_face *face = &buffer->faces[number];
    const tm_scene_face *faces = buffer->state.faces;
    const float start = nearness_at(face, &run), step = (float)face->nearness.x;
    for (int x = 0; x < run.right - run.left; x++) {
        const int pixel = run.row * TM_SCENE_WIDTH + run.left + x;
        const uint16_t opaque = buffer->front[OPAQUE][pixel], glass = buffer->front[GLASS][pixel];
        const float own = start + step * (float)x, solid = buffer->nearness[OPAQUE][pixel];
        const bool is_hidden = solid > own * face->margin;
        if (opaque != NO_FACE && (is_hidden || own > solid * face->margin))
            buffer->is_wrong[pixel] |= meet(buffer, number, opaque, !is_hidden, 1);
        if (!is_hidden && glass != NO_FACE && faces[glass].surface != faces[number].surface &&
            buffer->nearness[GLASS][pixel] > own * face->margin)
            buffer->is_wrong[pixel] |= meet(buffer, number, glass, false, 1);
    }
}

static void compare_face(tm_depth_buffer *buffer, uint16_t number)
{
    const drawn_face *face = &buffer->faces[number];
    const span *spans = (const span *)buffer->spans.data;
    for (size_t i = face->first_span; i < face->end_span; i++)
        if (face->kind == GLASS)
            compare_glass(buffer, number, spans[i]);
        else
            compare_opaque(buffer, number, spans[i]);
}

// Faces of different layers need no help.
static void list_overlaps(tm_depth_buffer *buffer, uint16_t number, tm_survey *survey)
{
    const uint32_t *items = (const uint32_t *)survey->items.data;
    for (const uint32_t *index = buffer->met; index < buffer->met + buffer->met_count; index++) {
        const uint16_t other = (uint16_t)(*index / 2);
        const bool is_over = *index % 2;
        if (tm_scene_item_layer(items[number]) == tm_scene_item_layer(items[other]) &&
            survey->overlaps.size < TM_DEPTH_MAX_OVERLAPS * sizeof(tm_overlap))
            tm_put(&survey->overlaps,
                   &(tm_overlap){is_over ? other : number, is_over ? number : other,
                                 buffer->shared[*index]},
                   sizeof(tm_overlap));
        buffer->shared[*index] = 0;
    }
    buffer->met_count = 0;
}

static void clear(tm_depth_buffer *buffer)
{
    const size_t kinds = buffer->has_glass ? KINDS : 1;
    memset(buffer->nearness, 0, kinds * sizeof *buffer->nearness);
    memset(buffer->front, UINT8_MAX, kinds * sizeof *buffer->front);
    memset(buffer->is_wrong, 0, sizeof buffer->is_wrong);
    buffer->has_glass = false;
    buffer->spans.size = 0;
}

TM_WIDE_VECTORS(void, count_pixels, (const tm_depth_buffer *buffer, tm_survey *survey), buffer,
                survey)
{
    uint16_t drawn = 0, wrong = 0;
    _Static_assert(TM_SCENE_PIXELS <= UINT16_MAX, "short sums are quicker");
#pragma omp simd reduction(+ : drawn, wrong)
    for (int i = 0; i < TM_SCENE_PIXELS; i++) {
        drawn =
            (uint16_t)(drawn + ((buffer->front[OPAQUE][i] & buffer->front[GLASS][i]) != NO_FACE));
        wrong = (uint16_t)(wrong + buffer->is_wrong[i]);
    }
    survey->drawn = drawn;
    survey->wrong = wrong;
}

bool tm_depth_survey(tm_depth_buffer *buffer, int32_t frame, tm_survey *survey)
{
    tm_scene_state *state = &buffer->state;
    tm_scene_open(state, buffer->scene, buffer->work, NULL);
    tm_scene_list(state, frame);
    tm_scene_sort(state, frame);
    clear(buffer);
    const size_t face_count = (size_t)state->header->face_count;
    survey->items.size = survey->overlaps.size = 0;
    survey->work = TM_SCENE_PIXELS / 4 + FACE_WORK * face_count;
    uint32_t *items = tm_buffer_grow(&survey->items, (face_count + 1) * sizeof *items);
    if (!items)
        return false;
    for (const uint32_t *item = state->items; item < state->items_end; item++) {
        const uint16_t number = (uint16_t)*item;
        const int layer = tm_scene_item_layer(*item);
        if (number >= face_count || layer == TM_SCENE_SKY_LAYER)
            continue;
        drawn_face *face = &buffer->faces[number];
        items[number] = *item;
        face->rank = (uint16_t)(item - state->items);
        face->first_span = buffer->spans.size / sizeof(span);
        outline_face(buffer, number, layer, face);
        face->end_span = buffer->spans.size / sizeof(span);
        survey->work += draw_face(buffer, number);
    }
    for (size_t number = 0; number < face_count; number++)
        if (items[number]) {
            compare_face(buffer, (uint16_t)number);
            list_overlaps(buffer, (uint16_t)number, survey);
        }
    count_pixels(buffer, survey);
    return !buffer->spans.out_of_memory && !survey->overlaps.out_of_memory;
}
