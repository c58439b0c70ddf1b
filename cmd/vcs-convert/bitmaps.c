#include "vcs-convert/bitmaps.h"

#include "base/text.h"
#include "common/picture.h"

#include <string.h>

const tm_vcs_art *vcs_read_art(const vcs_job *job, const char *path, tm_vcs_art_limits limits)
{
    static tm_vcs_art art;
    tm_error error;
    tm_picture picture = cli_picture_read(path);
    const bool ok = tm_vcs_art_from(&picture, &job->palette, limits, &art, &error);
    tm_picture_free(&picture);
    cli_check(ok, path, &error);
    if (memcmp(&art.canvas, &(tm_vcs_canvas){0}, sizeof art.canvas) == 0)
        cli_warn(path, "is all black on the console, as transparent and very dark pixels are; "
                       "draw in a brighter colour");
    return &art;
}

const tm_vcs_scroller *vcs_read_text(const char *path)
{
    static tm_vcs_scroller scroller;
    tm_error error;
    cli_check(tm_vcs_scroller_read(cli_read(path, TM_VCS_SCROLLER_MOST_BYTES), &scroller, &error),
              path, &error);
    if (scroller.accent_line)
        cli_warn(path, "the font has no accents, so they are left out, first in line %u",
                 scroller.accent_line);
    return &scroller;
}

int vcs_center(vcs_job *job, int height)
{
    const int top = (tm_vcs_lines(job->tv) - height) / 2;
    cli_figure(&job->figures, "height", height);
    cli_figure(&job->figures, "top", top);
    return top;
}

const char *vcs_constant(const vcs_job *job, const char *field)
{
    return cli_keep(tm_text_copy(tm_symbol_name(job->figures.prefix, field).text));
}

void vcs_addressed_table(vcs_job *job, const char *field, tm_bytes data)
{
    tm_put_text(&job->tables, "%s = *\n", vcs_constant(job, field));
    vcs_table(job, field, data);
}

void vcs_paged_tables(vcs_job *job, tm_vcs_pages *pages)
{
    tm_error error;
    tm_buffer packed = {0};
    tm_vcs_pages_pack(pages, &packed);
    cli_check(tm_buffer_check(&packed, &error), job->output, &error);
    tm_put_text(&job->tables, "\t.align\t%d\n", TM_VCS_PAGE);
    for (size_t i = 0; i < pages->count; i++)
        tm_put_text(&job->tables, "%s = * + %zu\n", vcs_constant(job, pages->tables[i].name),
                    pages->tables[i].offset);
    vcs_table(job, "pages", tm_buffer_bytes(&packed));
    tm_buffer_free(&packed);
}
