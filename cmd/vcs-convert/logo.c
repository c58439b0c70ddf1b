#include "vcs/logo.h"
#include "base/text.h"
#include "vcs-convert/bitmaps.h"

static long opening = TM_VCS_LOGO_WINDOW;
static int top;

static const cli_option options[] = {
    {"opening", 0, "N", "logo: the window's width in the preview (default: 40)", .number = &opening,
     .most = TM_VCS_LOGO_WINDOW},
    {0},
};

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    const tm_vcs_logo *logo = subject;
    const uint32_t places = (uint32_t)(logo->width - opening + 1);
    tm_vcs_logo_draw(logo, top, (int)(frame % places), (int)opening, canvas);
}

static const char *convert(vcs_job *job)
{
    static tm_vcs_logo logo;
    tm_error error;
    if (cli_was_given("opening") && !job->preview)
        cli_fail_usage("--opening changes only the preview; add --preview FILE");
    cli_check(tm_vcs_logo_make(vcs_read_art(job, job->input, tm_vcs_logo_limits), &logo, &error),
              job->input, &error);
    cli_figure(&job->figures, "width", logo.width);
    cli_figure(&job->figures, "left", logo.left);
    top = vcs_center(job, logo.height);

    tm_vcs_pages pages = {0};
    for (int i = 0; i < logo.column_count; i++)
        tm_vcs_pages_add(&pages, logo.columns[i], logo.height, "column%d", i);
    tm_vcs_pages_add(&pages, logo.colors, logo.height, "colors");
    vcs_paged_tables(job, &pages);
    tm_put_text(&job->tables, "%s:\n", vcs_constant(job, "columns"));
    for (int i = 0; i < logo.column_count; i++, job->bytes += 2)
        tm_put_text(&job->tables, "\t.word\t%s\n", vcs_constant(job, pages.tables[i].name));
    vcs_preview(job, draw, &logo);
    return cli_keep(tm_format("a logo of %dx%d", logo.width, logo.height));
}

const vcs_mode vcs_logo_mode = {"logo", "PICTURE", "a wide logo behind a sliding window", options,
                                .convert = convert};
