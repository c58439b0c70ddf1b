#include "base/text.h"
#include "common/picture.h"
#include "vcs-convert/mode.h"

enum { MOST_COLORS = 256 };

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    const tm_bytes *colors = subject;
    for (int y = 0; y < TM_VCS_HEIGHT; y++)
        tm_vcs_span(canvas, 0, y, TM_VCS_WIDTH, colors->data[(frame + (size_t)y) % colors->size]);
}

static const char *convert(vcs_job *job)
{
    tm_picture picture = cli_picture_read(job->input);
    if (picture.height > MOST_COLORS)
        cli_fail(job->input, "has %u lines, and a table holds %d colours; make it less high",
                 picture.height, MOST_COLORS);
    uint8_t bytes[MOST_COLORS];
    const tm_bytes colors = {bytes, picture.height};
    for (size_t y = 0; y < colors.size; y++) {
        const tm_rgba color = picture.pixels[y * picture.width];
        bytes[y] = tm_is_transparent(color) ? 0 : tm_vcs_nearest(&job->palette, color);
    }
    tm_picture_free(&picture);
    vcs_table(job, NULL, colors);
    cli_figure(&job->figures, "count", (int64_t)colors.size);
    vcs_preview(job, draw, &colors);
    return cli_keep(tm_format("%zu colours", colors.size));
}

const vcs_mode vcs_colors_mode = {"colors", "PICTURE", "a colour for each line, from its left edge",
                                  .convert = convert};
