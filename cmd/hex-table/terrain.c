#include "hex/terrain.h"
#include "common/cli.h"
#include "common/picture.h"
#include "hex-table/job.h"
#include "image/edit.h"
#include "palette/gradient.h"

static void read_colors(const hex_request *r, tm_terrain *terrain)
{
    tm_error error;
    tm_gradient gradient = {.aga = true};
    if (!tm_gradient_parse(r->gradient ? r->gradient : "0:146,70:298,140:ac5,200:fd9,255:fff",
                           &gradient, &error))
        cli_fail_usage("--gradient: %s", error.message);
    if (gradient.stops[gradient.count - 1].line >= TM_TERRAIN_TONES)
        cli_fail_usage("--gradient: the stops are heights, from 0 to %d", TM_TERRAIN_TONES - 1);
    for (uint32_t tone = 0; tone < TM_TERRAIN_TONES; tone++)
        terrain->tones[tone] = tm_gradient_at(&gradient, tone);
    terrain->haze = cli_color_option("light", cli_cycle.light       ? cli_cycle.light
                                              : r->kind == HEX_BALL ? "124"
                                                                    : "fdb");
    terrain->sky = cli_color_option("sky", r->sky ? r->sky : "7ae");
}

void hex_make_terrain(const hex_request *r)
{
    tm_error error;
    tm_terrain terrain = {
        .view = (tm_terrain_view)(r->kind - HEX_LANDSCAPE),
        .cells = (tm_terrain_cells)r->cells,
        .across = (uint32_t)r->across,
        .width = (uint32_t)r->width,
        .height = (uint32_t)r->height,
        .rays = (uint32_t)r->rays,
        .mirrors = (uint32_t)r->mirrors,
        .relief = r->relief,
        .fov = r->fov,
        .depth = r->depth,
        .eye = r->eye,
        .radius = r->radius,
        .x = r->x,
        .y = r->y,
        .heading = r->heading,
    };
    tm_terrain_complete(&terrain);
    if (cli_was_given("horizon"))
        terrain.horizon = r->horizon;
    if (!tm_terrain_check(&terrain, &error))
        cli_fail_usage("%s", error.message);
    read_colors(r, &terrain);

    static tm_picture heights;
    static tm_buffer file;
    static tm_bitmap bitmap;
    heights = cli_picture_read_numbers(r->input);
    cli_check(tm_terrain_write(&file, &terrain, &heights, &error) &&
                  tm_terrain_draw(file.data, r->coarse, &bitmap, &error),
              r->input, &error);
    cli_table_write(cli_cycle.output, cli_cycle.format, cli_name(cli_cycle.output),
                    (cli_table){&file, 2, false, TM_DATA_TERRAIN});
    if (cli_cycle.preview) {
        tm_picture picture;
        const uint32_t size = r->coarse ? 2 : 1;
        cli_check(tm_bitmap_render(&bitmap, &picture, &error) &&
                      tm_picture_resize(&picture, size * bitmap.width, size * bitmap.height,
                                        TM_FILTER_NEAREST, &error),
                  NULL, &error);
        cli_picture_write(cli_cycle.preview, &picture);
    }
    const cli_figures figures = cli_figures_open(cli_name(cli_cycle.output));
    cli_figure(&figures, "width", terrain.width);
    cli_figure(&figures, "height", terrain.height);
    cli_figure(&figures, "colors", bitmap.palette.count);
    cli_figure(&figures, "rays", terrain.rays);
    cli_figure(&figures, "bytes", (int64_t)file.size);
    cli_finish();
    cli_summary(cli_cycle.output, "%ux%u from %u rays over %ux%u cells, %zu bytes", terrain.width,
                terrain.height, terrain.rays, terrain.across, terrain.across, file.size);
}
