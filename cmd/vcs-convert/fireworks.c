#include "vcs/fireworks.h"
#include "base/text.h"
#include "vcs-convert/motion.h"

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    tm_vcs_fireworks_draw(subject, frame, canvas);
}

static void write_tables(vcs_job *job, const tm_vcs_fireworks *show)
{
    const size_t entries = show->shells + TM_VCS_SHELLS_AT_ONCE - 1, period = show->period;
    const struct {
        const char *name;
        tm_bytes data;
    } tables[] = {
        {"xs", {show->xs, entries}},
        {"rows", {show->rows, entries}},
        {"shrinks", {show->shrinks, entries}},
        {"hue_lows", {show->hue_lows, entries}},
        {"hue_highs", {show->hue_highs, entries}},
        {"radii", {show->radii, 2 * period}},
        {"drops", {show->drops, period}},
        {"brightness", {show->brightness, period}},
        {"burning", {show->burning, period}},
        {"climb", {show->climb, period}},
        {"flashes", {show->flashes, period}},
        {"hues", {show->hues, show->hue_bytes}},
        {"offsets", {show->offsets, (size_t)TM_VCS_RADII * 2 * show->fragments}},
        {"sky", {show->sky, sizeof show->sky}},
        {"stars", {show->stars, sizeof show->stars}},
        {"twinkles", {show->twinkles, sizeof show->twinkles}},
        {"rocket", {show->rocket, sizeof show->rocket}},
        {"glow", {show->glow, sizeof show->glow}},
        {"town", {(const uint8_t *)show->town, sizeof show->town}},
    };
    for (size_t i = 0; i < TM_COUNT(tables); i++)
        vcs_table(job, tables[i].name, tables[i].data);
}

static const char *convert(vcs_job *job)
{
    tm_error error;
    tm_vcs_fireworks show;
    cJSON *root = vcs_read_json(job);
    const bool ok = tm_vcs_fireworks_read(root, job->tv, &job->palette, &show, &error);
    cJSON_Delete(root);
    cli_check(ok, job->input, &error);
    cli_figure(&job->figures, "shells", show.shells);
    cli_figure(&job->figures, "fragments", show.fragments);
    cli_figure(&job->figures, "period", show.period);
    cli_symbol(&job->figures, "radii", TM_VCS_RADII);
    write_tables(job, &show);
    vcs_preview(job, draw, &show);
    return cli_keep(tm_format("%u %s of %u fragments", show.shells,
                              show.shells == 1 ? "shell" : "shells", show.fragments));
}

const vcs_mode vcs_fireworks_mode = {"fireworks", "FILE.json", "rockets and bursts over a town",
                                     .convert = convert, .fixed_name = "fireworks"};
