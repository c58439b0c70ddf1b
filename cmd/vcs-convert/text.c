#include "base/text.h"
#include "vcs-convert/bitmaps.h"
#include "vcs/outline_search.h"

enum { WHITE = 0x0e };

static int top;

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    tm_vcs_scroller_draw(subject, frame, top, WHITE, canvas);
}

static const char *convert(vcs_job *job)
{
    const tm_vcs_scroller *text = vcs_read_text(job->input);
    top = (tm_vcs_lines(job->tv) - TM_VCS_BAND_TEXT) / 2;
    cli_figure(&job->figures, "count", (int64_t)text->count);
    cli_figure(&job->figures, "width", text->width);
    vcs_addressed_table(job, "font", (tm_bytes){text->font, text->font_size});
    vcs_addressed_table(job, "letters", (tm_bytes){text->letters, text->count + 1});
    vcs_preview(job, draw, text);
    return cli_keep(tm_format("%zu letters that pass in %u steps", text->count, text->width));
}

const vcs_mode vcs_text_mode = {"text", "TEXT", "the letters of that scroller", .convert = convert,
                                .suits_both_standards = true};
