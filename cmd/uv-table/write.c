#include "base/text.h"
#include "c2p_tables/cost.h"
#include "c2p_tables/speedcode.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/table.h"
#include "image/apng.h"
#include "image/rgb12.h"
#include "machine/clocks.h"
#include "pack/pack.h"
#include "uv-table/job.h"

enum { PREVIEW_RATE = 25 };

typedef struct {
    tm_buffer table, texture, memory;
    tm_speedcode code;
} products;

static unsigned planes_of(const uv_request *request)
{
    return request->mode->ham ? TM_CHUNKY_PLANES : tm_planes_for((unsigned)request->colors);
}

static void write_data(const uv_request *request, const char *path, const char *label,
                       const tm_buffer *data)
{
    if (path)
        cli_table_write(path, request->format,
                        cli_keep(tm_format("%.48s_%s", cli_name(request->output), label)),
                        (cli_table){data, 2, false, TM_DATA_UV_TABLE});
}

static void write_palette(const uv_request *request, const uv_result *result)
{
    tm_buffer words = {0};
    const unsigned count = request->mode->ham ? 1 : request->tone ? 32 : 1U << planes_of(request);
    tm_rgb12_write(&words, &result->texture.palette, count);
    if (request->mirror_palette)
        tm_rgb12_write(&words, &result->mirror, count);
    write_data(request, request->palette_out, "palette", &words);
    tm_buffer_free(&words);
}

static tm_uv_view view_at(const uv_request *request, const tm_uv_table *table, long time)
{
    const tm_uv_shape *shape = &table->shape;
    const uv_pair usual_step = {request->kind == UV_SPHERE ? 2 : 0,
                                request->kind == UV_TUNNEL ? 2 : 0, false};
    const uv_pair step = request->step.given ? request->step : usual_step;
    const tm_uv_view pan = request->pan.given ? (tm_uv_view){.x = (uint32_t)request->pan.x,
                                                             .y = (uint32_t)request->pan.y}
                                              : tm_uv_middle_view(shape);
    tm_error error;
    if (!tm_uv_check_pan(shape, pan, &error))
        cli_fail_usage("--pan: %s", error.message);
    if (request->frame >= (long)shape->frames)
        cli_fail_usage("--frame: the last one is %u", shape->frames - 1);
    if (request->kind == UV_SPHERE && (request->scroll.y || step.y))
        cli_fail_usage("a sphere scrolls only in U; look up and down with --pan");
    return tm_uv_view_at(table, pan, request->scroll.x + time * step.x,
                         request->scroll.y + time * step.y, request->frame + time);
}

static void write_preview(const uv_request *request, const uv_result *result, const products *made)
{
    const tm_uv_screen screen = {
        &result->table,          made->memory.data,
        result->texture.palette, request->tunnel.mirrored ? &result->mirror : NULL,
        result->bobs.data,       result->floor.data};
    const bool is_numbered = request->animate && uv_numbered(request->preview, 0);
    tm_apng animation = {.frames = (uint32_t)request->animate, .rate = PREVIEW_RATE};
    if (request->animate && !is_numbered)
        animation.out = cli_output(request->preview);
    for (long time = 0; time < TM_MAX(request->animate, 1); time++) {
        tm_error error;
        tm_picture picture;
        cli_progress("previewing", (size_t)time, (size_t)request->animate);
        cli_check(tm_uv_render(&screen, view_at(request, &result->table, time), &picture, &error),
                  request->preview, &error);
        if (!animation.out) {
            cli_picture_write(is_numbered ? uv_numbered(request->preview, (unsigned)time)
                                          : request->preview,
                              &picture);
            continue;
        }
        for (size_t i = 0; i < tm_picture_area(&picture); i++)
            picture.pixels[i].a = TM_OPAQUE;
        cli_check(tm_apng_add(&animation, &picture, &error), request->preview, &error);
        tm_picture_free(&picture);
    }
}

static size_t packed_size(const tm_buffer *data)
{
    tm_error error;
    tm_buffer packed = {0};
    cli_check(tm_pack(TM_PACK_DEFLATE, TM_PACK_NORMAL, tm_buffer_bytes(data), &packed, &error),
              NULL, &error);
    const size_t size = packed.size;
    tm_buffer_free(&packed);
    return size;
}

static void write_sizes(const uv_request *request, const uv_result *result, const products *made,
                        const cli_figures *figures)
{
    const tm_uv_shape *shape = &result->table.shape;
    const struct {
        const char *name;
        size_t value;
    } sizes[] = {
        {"format", shape->mode->format},
        {"planes", planes_of(request)},
        {"screen_width", shape->view_width * shape->mode->wide},
        {"screen_lines", shape->view_rows * shape->mode->high << request->tunnel.mirrored},
        {"width", shape->view_width},
        {"rows", shape->view_rows},
        {"table_width", shape->width},
        {"table_rows", shape->rows},
        {"frames", shape->frames},
        {"pan_step", tm_uv_pan_step(shape)},
        {"layers", result->table.layers},
        {"texture_width", result->table.strips[0].width},
        {"texture_height", result->texture.height},
        {"table_bytes", made->table.size},
        {"code_bytes", made->code.bytes},
        {"texture_file_bytes", made->texture.size},
        {"texture_bytes", made->memory.size},
    };
    for (size_t i = 0; i < TM_COUNT(sizes); i++)
        cli_figure(figures, sizes[i].name, (int64_t)sizes[i].value);
    if (request->kind == UV_SPHERE)
        cli_figure(figures, "horizon", result->horizon);
    if (result->floor.size)
        cli_figure(figures, "floor_lines", tm_load16(result->floor.data + 4));
}

// Returns the summary's part about them.
static const char *write_costs(const uv_request *request, const tm_uv_table *table,
                               const products *made, cJSON *report)
{
    const tm_uv_shape *shape = &table->shape;
    const uint32_t code_cycles = made->code.view_cycles;
    const tm_uv_picture_cost cycles =
        tm_uv_picture_cycles(shape, planes_of(request), request->tunnel.mirrored, code_cycles);
    const double a_pixel = (double)code_cycles / shape->view_width / shape->view_rows;
    const double frames = (double)cycles.anywhere / TM_CYCLES_PER_FRAME;
    const size_t packed_table = packed_size(&made->table);
    cli_report_real(report, "blank_pixels", (double)tm_uv_blank_pixels(table), 2);
    cli_report_real(report, "packed_table_bytes", (double)packed_table, 2);
    if (cli_asked.report) {
        cli_report_real(report, "packed_code_bytes", (double)packed_size(&made->code.code), 2);
        cli_report_real(report, "packed_texture_bytes", (double)packed_size(&made->texture), 2);
    }
    cli_report_real(report, "code_cycles", code_cycles, 2);
    cli_report_real(report, "cycles_per_pixel", a_pixel, 2);
    cli_report_real(report, "c2p_slots",
                    tm_c2p_cost_of(shape->mode->format, planes_of(request),
                                   shape->view_width * shape->mode->wide, shape->view_rows)
                        .slots,
                    2);
    cli_report_real(report, "picture_cycles", cycles.anywhere, 2);
    cli_report_real(report, "picture_frames", frames, 2);
    cli_report_real(report, "picture_frames_in_borders",
                    (double)cycles.in_borders / TM_CYCLES_PER_FRAME, 2);
    cJSON *strips = cJSON_AddArrayToObject(report, "strips");
    for (unsigned i = 0; i < table->strip_count; i++) {
        cJSON *strip = cli_report_entry(strips);
        cli_report_real(strip, "width", table->strips[i].width, 2);
        cli_report_real(strip, "rows", table->strips[i].rows, 2);
        cli_report_real(strip, "bytes",
                        tm_uv_strip_offset(table, i + 1) - tm_uv_strip_offset(table, i), 2);
    }
    return cli_keep(tm_format("%zu bytes packed; %zu of code and %zu of texture; %.2f cycles a "
                              "pixel, %.2f frames a picture with the c2p",
                              packed_table, made->code.bytes, made->memory.size, a_pixel, frames));
}

const char *uv_write(const uv_request *request, const uv_result *result)
{
    tm_error error;
    products made = {0};
    const tm_uv_table *table = &result->table;
    cli_progress("generating code", 0, 0);
    cli_check(tm_speedcode_make(&made.code, table, &error) &&
                  tm_uv_table_write(&made.table, table, made.code.code.size, &error) &&
                  tm_uv_texture_write(&made.texture, &result->texture, table, &error) &&
                  tm_uv_texture_expand(&made.memory, tm_buffer_bytes(&made.texture), &error) &&
                  tm_buffer_check(&result->floor, &error) && tm_buffer_check(&result->bobs, &error),
              NULL, &error);
    write_data(request, request->output, "table", &made.table);
    write_data(request, request->texture_out, "texture", &made.texture);
    write_data(request, request->floor_out, "floor", &result->floor);
    write_data(request, request->bobs_out, "bobs", &result->bobs);
    write_palette(request, result);
    if (request->preview)
        write_preview(request, result, &made);

    const cli_figures figures = cli_figures_open(cli_name(request->output));
    write_sizes(request, result, &made, &figures);
    cli_progress("packing", 0, 0);
    const char *costs = write_costs(request, table, &made, figures.report);
    const tm_uv_shape *shape = &table->shape;
    const char *frames =
        shape->frames > 1 ? cli_keep(tm_format("%u frames of ", shape->frames)) : "";
    const char *colors =
        result->texture.reduced && request->texture_count
            ? cli_keep(tm_format("; texture reduced to %ld colours", request->colors))
            : "";
    tm_buffer *const buffers[] = {&made.table, &made.texture, &made.memory, &made.code.code};
    for (size_t i = 0; i < TM_COUNT(buffers); i++)
        tm_buffer_free(buffers[i]);
    return cli_keep(tm_format("%s%ux%u at %s, %s%s", frames, shape->width, shape->rows,
                              tm_uv_mode_names[request->mode - tm_uv_modes], costs, colors));
}
