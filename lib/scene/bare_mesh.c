#include "scene/bare_mesh.h"

#include "image/rgb12.h"
#include "scene/cover.h"
#include "scene/face_colors.h"

enum { FRAMES_A_KEY = 4 };
enum { LARGEST_OFFSET = 32767, VIEW_SIDE = 200, VIEWS = 3, COLOR_BITS = 4 };

const char *const tm_bare_header_names[] = {"vertices", "faces",  "edges",        "materials",
                                            "keys",     "frames", "at_materials", "at_faces",
                                            "at_edges", "at_keys"};

static void put_real(tm_buffer *out, double value)
{
    tm_put16(out, (uint32_t)lround(tm_clamp(value, INT16_MIN, INT16_MAX)));
}

unsigned tm_bare_material_number(const tm_model *model, size_t material)
{
    unsigned number = 0;
    for (size_t i = 0; i < material; i++)
        number += model->materials[i].name != NULL;
    return number;
}

static void put_materials(tm_buffer *out, const tm_model *model)
{
    for (size_t i = 0; i < model->material_count; i++)
        if (model->materials[i].name) {
            tm_put16(out, tm_rgb12_word(tm_color_from_light(model->materials[i].color)));
            put_real(out, model->materials[i].opacity * TM_MESH_OPAQUE);
        }
}

// A mirrored object's corners are reversed, so that its front stays anticlockwise.
static bool is_mirrored(tm_model *model, const tm_node *node)
{
    const unsigned handedness = node->mesh.triangle_count ? tm_model_handedness(model, node) : 0;
    if (handedness == (TM_MIRRORED | TM_UNMIRRORED))
        TM_MODEL_NOTE(model, "the front of \"%s\" while it is mirrored (draw both sides)",
                      node->name);
    return handedness == TM_MIRRORED;
}

static void put_faces(tm_buffer *out, tm_model *model)
{
    uint32_t first = 0;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        const bool mirrored = is_mirrored(model, node);
        const int order[3] = {0, mirrored ? 2 : 1, mirrored ? 1 : 2};
        for (size_t i = 0; i < node->mesh.triangle_count; i++) {
            const tm_triangle *triangle = &node->mesh.triangles[i];
            for (int j = 0; j < 3; j++)
                tm_put16(out, first + triangle->vertex[order[j]]);
            tm_put16(out, tm_bare_material_number(model, triangle->material));
            for (int j = 0; j < 3; j++) {
                const tm_uv uv = triangle->uv[order[j]];
                if (fmax(fabs(uv.u), fabs(uv.v)) * TM_MESH_UV_ONE > INT16_MAX)
                    TM_MODEL_NOTE(model, "the UVs of \"%s\" beyond 8 repeats", node->name);
                put_real(out, uv.u * TM_MESH_UV_ONE);
                put_real(out, uv.v * TM_MESH_UV_ONE);
            }
        }
        first += (uint32_t)node->mesh.vertex_count;
    }
}

static size_t put_edges(tm_buffer *out, tm_model *model)
{
    size_t count = 0;
    uint32_t first_vertex = 0, first_face = 0;
    for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        const unsigned flip = is_mirrored(model, node);
        for (uint32_t i = 0; i < 3 * node->mesh.triangle_count; i++) {
            const tm_triangle *triangle = &node->mesh.triangles[i / 3];
            const int other = triangle->neighbor[i % 3];
            if (other != TM_NONE && (uint32_t)other < i / 3)
                continue;
            tm_put16(out, first_vertex + triangle->vertex[(i + flip) % 3]);
            tm_put16(out, first_vertex + triangle->vertex[(i + 1 - flip) % 3]);
            tm_put16(out, first_face + i / 3);
            tm_put16(out, other == TM_NONE ? UINT16_MAX : first_face + (uint32_t)other);
            count++;
        }
        first_vertex += (uint32_t)node->mesh.vertex_count;
        first_face += (uint32_t)node->mesh.triangle_count;
    }
    return count;
}

static bool put_keys(tm_buffer *out, tm_model *model, unsigned keys, unsigned radius)
{
    tm_vector *points;
    if (!TM_POOL_NEW(&model->pool, points, keys * model->vertex_count))
        return false;
    size_t count = 0;
    double farthest = 0;
    for (unsigned key = 0; key < keys; key++)
        for (const tm_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
            const double frame = keys > 1 ? (double)model->frames * key / (keys - 1) : 0;
            tm_model_place_vertices(model, node, frame, points + count);
            for (size_t i = 0; i < node->mesh.vertex_count; i++)
                farthest = fmax(farthest, tm_length(points[count++]));
        }
    for (size_t i = 0; i < count; i++) {
        const tm_vector point = tm_scale(points[i], farthest > 0 ? radius / farthest : 0);
        put_real(out, point.x);
        put_real(out, point.y);
        put_real(out, point.z);
    }
    return true;
}

bool tm_bare_mesh_write(tm_buffer *out, tm_model *model, tm_bare_options options, tm_error *error)
{
    if (!model->triangle_count)
        return TM_FAIL(error, "has no triangles; points and lines cannot be drawn");
    if (!tm_model_flatten_colors(model, COLOR_BITS))
        return TM_FAIL_MEMORY(error);
    unsigned keys = options.keys;
    if (!keys)
        keys = model->frames > 1 ? TM_MIN((model->frames - 1) / FRAMES_A_KEY + 2, TM_BARE_MAX_KEYS)
                                 : 1;
    size_t header[TM_MESH_HEADER_BYTES / 2] = {
        [TM_MESH_VERTICES / 2] = model->vertex_count,
        [TM_MESH_FACES / 2] = model->triangle_count,
        [TM_MESH_MATERIALS / 2] = tm_bare_material_number(model, model->material_count),
        [TM_MESH_KEYS / 2] = keys,
        [TM_MESH_FRAMES / 2] = model->frames,
    };
    const size_t start = out->size;
    tm_buffer_grow(out, TM_MESH_HEADER_BYTES);
    header[TM_MESH_AT_MATERIALS / 2] = out->size - start;
    put_materials(out, model);
    header[TM_MESH_AT_FACES / 2] = out->size - start;
    put_faces(out, model);
    header[TM_MESH_AT_EDGES / 2] = out->size - start;
    header[TM_MESH_EDGES / 2] = put_edges(out, model);
    header[TM_MESH_AT_KEYS / 2] = out->size - start;
    if (header[TM_MESH_AT_KEYS / 2] > LARGEST_OFFSET)
        return TM_FAIL(error,
                       "its %zu triangles take %zu bytes, and a bare mesh has room for %d; "
                       "simplify the scene",
                       model->triangle_count, header[TM_MESH_AT_KEYS / 2], LARGEST_OFFSET);
    if (!put_keys(out, model, keys, options.radius) || out->out_of_memory)
        return TM_FAIL_MEMORY(error);
    for (size_t i = 0; i < TM_MESH_HEADER_BYTES / 2; i++)
        tm_store16(out->data + start + 2 * i, (uint32_t)header[i]);
    return true;
}

static int word(tm_bytes mesh, size_t offset, size_t index)
{
    return (int16_t)tm_load16(mesh.data + offset + 2 * index);
}

static size_t field(tm_bytes mesh, size_t offset)
{
    return (size_t)word(mesh, offset, 0);
}

static tm_vector vertex_at(tm_bytes mesh, size_t key, size_t vertex)
{
    key = TM_MIN(key, field(mesh, TM_MESH_KEYS) - 1);
    const size_t at = field(mesh, TM_MESH_AT_KEYS) +
                      TM_MESH_VERTEX_BYTES * (key * field(mesh, TM_MESH_VERTICES) + vertex);
    return (tm_vector){word(mesh, at, 0), word(mesh, at, 1), word(mesh, at, 2)};
}

typedef struct {
    tm_rgba *pixels, color;
    double *depths;
    tm_vector corner_depths;
} view;

static void plot(void *context, size_t pixel, tm_vector shares)
{
    view *to = context;
    const double depth = tm_dot(shares, to->corner_depths);
    if (depth > to->depths[pixel]) {
        to->depths[pixel] = depth;
        to->pixels[pixel / VIEW_SIDE * VIEW_SIDE * VIEWS + pixel % VIEW_SIDE] = to->color;
    }
}

static void draw_view(tm_bytes mesh, double key, const tm_transform *camera, view *to)
{
    for (size_t face = 0; face < field(mesh, TM_MESH_FACES); face++) {
        const size_t at = field(mesh, TM_MESH_AT_FACES) + face * TM_MESH_FACE_BYTES;
        tm_vector corners[3];
        for (size_t i = 0; i < 3; i++) {
            const size_t vertex = (size_t)word(mesh, at, i);
            corners[i] = tm_place(camera, tm_mix(vertex_at(mesh, (size_t)key, vertex),
                                                 vertex_at(mesh, (size_t)key + 1, vertex),
                                                 key - floor(key)));
        }
        const tm_vector normal = tm_unit(
            tm_cross(tm_subtract(corners[1], corners[0]), tm_subtract(corners[2], corners[0])));
        const int color = word(mesh, field(mesh, TM_MESH_AT_MATERIALS),
                               TM_MESH_MATERIAL_BYTES / 2 * (size_t)word(mesh, at, 3));
        to->color = tm_color_from_light(tm_scale(
            tm_light_from_color(tm_rgb12_color((unsigned)color)), 0.2 + 0.8 * fabs(normal.z)));
        to->corner_depths = (tm_vector){corners[0].z, corners[1].z, corners[2].z};
        tm_cover_triangle(corners, VIEW_SIDE, plot, to);
    }
}

bool tm_bare_mesh_preview(tm_bytes mesh, unsigned frame, tm_picture *picture, tm_error *error)
{
    static const tm_transform turns[VIEWS] = {{.x = {1, 0, 0}, .y = {0, -1, 0}, .z = {0, 0, 1}},
                                              {.x = {1, 0, 0}, .y = {0, 0, 1}, .z = {0, 1, 0}},
                                              {.x = {0, 0, 1}, .y = {0, -1, 0}, .z = {-1, 0, 0}}};
    const size_t keys = field(mesh, TM_MESH_KEYS), frames = field(mesh, TM_MESH_FRAMES);
    double radius = 1;
    for (size_t key = 0; key < keys; key++)
        for (size_t vertex = 0; vertex < field(mesh, TM_MESH_VERTICES); vertex++)
            radius = fmax(radius, tm_length(vertex_at(mesh, key, vertex)));
    const double half = VIEW_SIDE / 2.0, zoom = half / radius;
    const tm_transform fit = {{zoom, 0, 0}, {0, zoom, 0}, {0, 0, zoom}, {half, half, VIEW_SIDE}};

    tm_pool pool = {0};
    double *depths;
    const bool ok =
        (TM_POOL_NEW(&pool, depths, VIEWS * VIEW_SIDE * VIEW_SIDE) || TM_FAIL_MEMORY(error)) &&
        tm_picture_create(picture, VIEWS * VIEW_SIDE, VIEW_SIDE, error);
    for (size_t i = 0; ok && i < tm_picture_area(picture); i++)
        picture->pixels[i] = (tm_rgba){32, 36, 48, TM_OPAQUE};
    for (size_t i = 0; ok && i < VIEWS; i++) {
        const tm_transform camera = tm_compose(&fit, &turns[i]);
        view to = {.pixels = picture->pixels + i * VIEW_SIDE,
                   .depths = depths + i * VIEW_SIDE * VIEW_SIDE};
        draw_view(mesh, (double)(frame % frames * (keys - 1)) / (double)frames, &camera, &to);
    }
    tm_pool_free(&pool);
    return ok;
}
