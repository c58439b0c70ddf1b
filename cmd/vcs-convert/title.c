#include "vcs/title.h"
#include "base/text.h"
#include "vcs-convert/bitmaps.h"

static int top;

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    (void)frame;
    tm_vcs_title_draw(subject, top, canvas);
}

static const char *convert(vcs_job *job)
{
    static tm_vcs_title title;
    tm_error error;
    const tm_vcs_art *art = vcs_read_art(job, job->input, tm_vcs_title_limits);
    cli_check(tm_vcs_title_make(art, &title, &error), job->input, &error);
    cli_figure(&job->figures, "width", art->width);
    top = vcs_center(job, 2 * title.pairs);
    cli_figure(&job->figures, "x", title.x);
    cli_figure(&job->figures, "hold", title.hold);
    cli_figure(&job->figures, "steps", title.steps);

    tm_vcs_pages pages = {0};
    const int entries = title.pairs + 1;
    for (int i = 0; i < TM_VCS_TITLE_COLUMNS; i++) {
        tm_vcs_pages_add(&pages, title.upper[i], entries, "upper%d", i);
        tm_vcs_pages_add(&pages, title.lower[i], entries, "lower%d", i);
    }
    tm_vcs_pages_add(&pages, title.ink, entries, "ink");
    tm_vcs_pages_add(&pages, title.sky, entries, "sky");
    vcs_paged_tables(job, &pages);
    vcs_preview(job, draw, &title);
    return cli_keep(tm_format("a title of %dx%d, whose band slants from line %d", art->width,
                              art->height, 2 * title.hold));
}

const vcs_mode vcs_title_mode = {"title", "PICTURE", "a title along a slanted band",
                                 .convert = convert};
