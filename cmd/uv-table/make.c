#include "base/path.h"
#include "base/text.h"
#include "c2p_tables/speedcode.h"
#include "common/cli.h"
#include "common/picture.h"
#include "uv-table/job.h"

#include <stdlib.h>
#include <string.h>

const char *uv_numbered(const char *pattern, unsigned number)
{
    const char *marks = strchr(tm_path_name(pattern), '#');
    if (!marks)
        return NULL;
    const int digits = (int)strspn(marks, "#");
    return cli_keep(
        tm_format("%.*s%0*u%s", (int)(marks - pattern), pattern, digits, number, marks + digits));
}

static void add_frame(tm_pass *pass, const char *path)
{
    tm_error error;
    const tm_bytes file = cli_read(path, TM_PICTURE_MAX_FILE_BYTES);
    cli_check(tm_pass_add(pass, file, &error), path, &error);
    cli_release(file);
}

// One file, or those numbered from 0 or 1 on.
static tm_pass read_pass(const char *path, long frames)
{
    tm_error error;
    tm_pass pass = {0};
    if (!uv_numbered(path, 0) || tm_file_exists(path)) {
        add_frame(&pass, path);
    } else {
        unsigned number = tm_file_exists(uv_numbered(path, 0)) ? 0 : 1;
        do
            add_frame(&pass, uv_numbered(path, number++));
        while (tm_file_exists(uv_numbered(path, number)));
        for (unsigned later = number + 1; later < number + 100; later++)
            if (tm_file_exists(uv_numbered(path, later)))
                cli_fail(uv_numbered(path, number), "is missing from the sequence; render it");
    }
    cli_check(tm_pass_cut(&pass, (uint32_t)frames, &error), path, &error);
    return pass;
}

// A pass that goes with a table: a sheet like the table's own, or one frame for all.
static tm_pass read_companion(const char *path, const tm_uv_shape *shape)
{
    tm_error error;
    tm_pass pass = read_pass(path, 1);
    cli_check(tm_pass_fit(&pass, shape, &error), path, &error);
    return pass;
}

static uv_pair given_or(uv_pair pair, uint32_t x, uint32_t y)
{
    return pair.given ? pair : (uv_pair){(long)x, (long)y, false};
}

static tm_picture chequer(uv_pair size)
{
    tm_error error;
    tm_picture picture;
    cli_check(tm_uv_chequer(&picture, (uint32_t)size.x, (uint32_t)size.y, &error), NULL, &error);
    return picture;
}

// Returns how many.
static unsigned read_textures(const uv_request *request, tm_picture *pictures)
{
    if (!request->texture_count) {
        const uint32_t side = tm_uv_chequer_side((unsigned)request->shades, request->seamless);
        pictures[0] = chequer(given_or(request->texture_size, side, side));
        return 1;
    }
    for (unsigned i = 0; i < request->texture_count; i++) {
        pictures[i] = cli_picture_read(request->textures[i]);
        const uv_pair size = given_or(request->texture_size, pictures->width, pictures->height);
        if (request->kind != UV_SPHERE &&
            ((long)pictures[i].width != size.x || (long)pictures[i].height != size.y))
            cli_fail(request->textures[i], "is %ux%u; scale it to %ldx%ld", pictures[i].width,
                     pictures[i].height, size.x, size.y);
    }
    return request->texture_count;
}

static tm_uv_shape screen_shape(const uv_request *request)
{
    const uv_pair size = request->size, table = request->table_size;
    if (request->tunnel.mirrored && size.y % 2)
        cli_fail_usage("--mirror needs an even number of rows; %ld would work", size.y + 1);
    tm_uv_shape shape = {request->mode,    (uint32_t)table.x, (uint32_t)table.y, 1,
                         (uint32_t)size.x, (uint32_t)size.y};
    tm_uv_shape_complete(&shape, request->tunnel.mirrored);
    return shape;
}

static tm_uv_field new_field(const uv_request *request, tm_uv_shape shape)
{
    tm_error error;
    tm_uv_field field;
    cli_check(tm_uv_field_create(&field, shape, &error), request->pass, &error);
    return field;
}

static void finish_field(const uv_request *request, unsigned layers, tm_uv_field *field)
{
    if (request->layer_map) {
        tm_pass map = read_companion(request->layer_map, &field->shape);
        tm_pass_pick_layers(&map, layers, field);
        tm_buffer_free(&map.samples);
    } else if (layers > 1 && request->kind != UV_TUNNEL && request->channels.count < 3) {
        cli_fail_usage("nothing picks among the %u layers; give --layer-map%s", layers,
                       request->kind == UV_RENDER ? ", or a third of --channels" : "");
    }
    const bool is_fog = request->kind == UV_TUNNEL && !request->layer_map;
    tm_uv_field_dither(field,
                       (tm_uv_dither){request->blur, request->slack, is_fog || request->shades > 1,
                                      request->tunnel.mirrored});
}

static void wrap_table(const uv_request *request, const tm_picture *texture, unsigned layers,
                       tm_uv_field *field, uv_result *result)
{
    tm_error error;
    cli_check(tm_uv_table_wrap(&result->table, field, layers, texture->width, texture->height,
                               request->seamless, &error),
              request->textures[0], &error);
    free(field->points);
}

static void make_tunnel(const uv_request *request, const tm_picture *texture, unsigned layers,
                        tm_floor *floor, uv_result *result)
{
    tm_error error;
    tm_tunnel tunnel = request->tunnel;
    tunnel.texture_width = texture->width;
    tunnel.texture_height = texture->height;
    tunnel.layers = layers;
    tm_uv_field field = new_field(request, screen_shape(request));
    tm_tunnel_trace(&tunnel, &field);
    finish_field(request, layers, &field);
    if (tunnel.floor > 0) {
        cli_check(tm_floor_trace(&tunnel, &field.shape, floor, &error), NULL, &error);
        tm_floor_hide(floor, &field);
    }
    wrap_table(request, texture, layers, &field, result);
}

static void light_floor(const uv_request *request, const tm_floor *floor, uv_result *result)
{
    const uint32_t rows = result->texture.height;
    if (rows > TM_FLOOR_MOST_LIGHTS)
        cli_fail(request->textures[0], "is too high for a floor's lighting; %d rows would work",
                 TM_FLOOR_MOST_LIGHTS);
    tm_picture lights = request->floor_light ? cli_picture_read(request->floor_light)
                                             : chequer((uv_pair){1, (long)rows, true});
    if (lights.width != 1 || lights.height != rows)
        cli_fail(request->floor_light,
                 "is %ux%u; make it 1x%u, a colour for each row of the texture", lights.width,
                 lights.height, rows);
    tm_floor_write(&result->floor, floor, lights.pixels, rows, result->texture.palette.colors[0]);
    tm_picture_free(&lights);
}

// Replaces each panorama with its strips.
static void make_sphere(const uv_request *request, tm_picture *pictures, unsigned count,
                        unsigned layers, uv_result *result)
{
    tm_error error;
    tm_sphere sphere = {request->tunnel.fov, request->tilt, (uint32_t)request->texture_size.x,
                        (uint32_t)request->texture_size.y};
    tm_uv_shape shape = screen_shape(request);
    tm_sphere_complete(&sphere, &shape);
    if (!request->table_size.given)
        shape.rows = tm_sphere_usual_rows(&sphere, &shape);
    result->horizon = tm_sphere_horizon(&sphere, &shape);

    tm_uv_field field = new_field(request, shape);
    tm_sphere_rows rows;
    cli_check(tm_sphere_trace(&sphere, &field, &error), NULL, &error);
    finish_field(request, layers, &field);
    cli_check(tm_sphere_table(&sphere, &field, layers, &result->table, &rows, &error), NULL,
              &error);
    free(field.points);
    for (unsigned i = 0; i < count; i++) {
        tm_picture strips;
        cli_check(tm_sphere_texture(&sphere, &result->table, &rows, &pictures[i], &strips, &error),
                  NULL, &error);
        tm_picture_free(&pictures[i]);
        pictures[i] = strips;
    }
}

static void make_render(const uv_request *request, const tm_picture *texture, unsigned layers,
                        uv_result *result)
{
    tm_pass pass = read_pass(request->pass, request->frames);
    const uv_pair size = given_or(request->size, pass.width, pass.height);
    const uv_pair range = given_or(request->range, texture->width, texture->height);
    tm_uv_field field =
        new_field(request, (tm_uv_shape){request->mode, pass.width, pass.height, pass.frames,
                                         (uint32_t)size.x, (uint32_t)size.y});
    tm_pass_trace(&pass, request->channels, (uint32_t)range.x, (uint32_t)range.y, layers, &field);
    tm_buffer_free(&pass.samples);
    finish_field(request, layers, &field);
    wrap_table(request, texture, layers, &field, result);
    if (request->tone)
        pass = read_companion(request->tone, &result->table.shape);
    if (request->tone || request->bobs_out)
        tm_uv_bobs_write(&result->bobs, &result->table, request->tone ? &pass : NULL);
    tm_buffer_free(&pass.samples);
}

static tm_palette read_palette(const char *path, unsigned least)
{
    tm_picture picture = cli_picture_read(path);
    if (!picture.indices || picture.palette.count < least)
        cli_fail(path, "needs a palette of at least %u colours; save it as an indexed picture",
                 least);
    const tm_palette palette = tm_uv_own_palette(&picture);
    tm_picture_free(&picture);
    return palette;
}

static void make_texture(const uv_request *request, tm_picture *pictures, unsigned count,
                         uv_result *result)
{
    tm_error error;
    const tm_uv_coloring coloring = {request->mode->ham, (unsigned)request->colors,
                                     (unsigned)request->shades};
    const tm_palette given = request->palette ? read_palette(request->palette, 2) : (tm_palette){0};
    for (unsigned i = 0; i < count && request->palette; i++)
        cli_check(tm_uv_texture_remap(&pictures[i], &given, coloring.colors, &error), NULL, &error);
    cli_check(tm_uv_texture_make(&result->texture, pictures, count, coloring, &error),
              request->textures[0], &error);

    if (request->tone)
        tm_uv_texture_add_tones(&result->texture, pictures);
    const tm_palette *palette = &result->texture.palette;
    result->mirror = request->mirror_palette ? read_palette(request->mirror_palette,
                                                            TM_MIN(palette->count, coloring.colors))
                                             : *palette;
}

void uv_make(const uv_request *request, uv_result *result)
{
    tm_picture *pictures = calloc(TM_UV_MOST_LAYERS, sizeof *pictures);
    if (!pictures)
        cli_fail(NULL, "out of memory");
    tm_floor floor = {0};
    const unsigned count = read_textures(request, pictures),
                   layers = count * (unsigned)request->shades;
    cli_progress("making the table", 0, 0);
    if (request->kind == UV_TUNNEL)
        make_tunnel(request, pictures, layers, &floor, result);
    else if (request->kind == UV_SPHERE)
        make_sphere(request, pictures, count, layers, result);
    else
        make_render(request, pictures, layers, result);
    tm_error error;
    cli_check(tm_speedcode_choose(&result->table, &error), NULL, &error);

    cli_progress("making the texture", 0, 0);
    make_texture(request, pictures, count, result);
    if (floor.mask.indices)
        light_floor(request, &floor, result);
    tm_bitmap_free(&floor.mask);
    for (unsigned i = 0; i < count; i++)
        tm_picture_free(&pictures[i]);
    free(pictures);
}
