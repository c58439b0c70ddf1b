#include "vcs/outline.h"
#include "base/text.h"
#include "image/palette_file.h"
#include "vcs-convert/bitmaps.h"
#include "vcs/risers.h"

static long scroller_line = -1;
static const char *sprites_path, *text_path, *ink_name = "fff";

static const cli_option options[] = {
    {"scroller-line", 0, "N", "outline: where the text begins (default: near the middle)",
     .number = &scroller_line, .most = TM_VCS_OUTLINE_MOST_LINES},
    {"ink", 0, "COLOUR", "outline: of the text (default: fff)", .text = &ink_name},
    {"sprites", 0, "PICTURE", "outline: up to three that rise (default: hearts)",
     .text = &sprites_path},
    {"text", 0, "FILE", "outline: show this text in the preview", .text = &text_path},
    {0},
};

static const char *const value_names[TM_VCS_OUTLINE_VALUES] = {"color",  "detail",  "pf1", "pf2",
                                                               "player", "missile", "ball"};

typedef struct {
    const char *name;
    int first, lines;
} zone;

typedef struct {
    tm_vcs_outline outline;
    zone zones[2]; // above the band, and below it
    tm_vcs_risers risers;
    const tm_vcs_scroller *text;
    uint8_t ink;
    int top;
} scene;

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    const scene *s = subject;
    tm_vcs_outline_draw(&s->outline, s->top, canvas);
    for (const zone *z = s->zones; z < s->zones + TM_COUNT(s->zones); z++)
        tm_vcs_risers_draw(&s->risers, (int)frame + z->first, s->top + z->first, z->lines, canvas);
    if (s->text)
        tm_vcs_scroller_draw(s->text, frame, s->top + s->outline.band + TM_VCS_BAND_BEFORE, s->ink,
                             canvas);
}

static void read_inputs(const vcs_job *job, scene *s)
{
    static tm_vcs_art hearts;
    tm_error error;
    tm_rgba ink;
    if (!tm_parse_color(ink_name, &ink))
        cli_fail_usage("--ink: \"%s\" is not a colour such as #fc0", ink_name);
    if (text_path && !job->preview)
        cli_fail_usage("--text changes only the preview; add --preview FILE");
    s->ink = tm_vcs_nearest(&job->palette, ink);
    s->text = text_path ? vcs_read_text(text_path) : NULL;
    tm_vcs_riser_hearts(&job->palette, &hearts);
    const tm_vcs_art *sprites =
        sprites_path ? vcs_read_art(job, sprites_path, tm_vcs_riser_limits) : &hearts;
    cli_check(tm_vcs_risers_make(sprites, &s->risers, &error), sprites_path, &error);
    const tm_vcs_art *art = vcs_read_art(job, job->input, tm_vcs_outline_limits);
    cli_check(tm_vcs_outline_make(art, (int)scroller_line, &s->outline, &error), job->input,
              &error);
    const int lower = s->outline.band + TM_VCS_BAND;
    s->zones[0] = (zone){"upper", 0, s->outline.band};
    s->zones[1] = (zone){"lower", lower, s->outline.height - lower};
}

// The kernel counts its lines down to 1, so its tables run upwards after one unused byte.
static void add_zone(vcs_job *job, const tm_vcs_outline *outline, zone z,
                     uint8_t tables[][TM_VCS_PAGE], tm_vcs_pages *pages)
{
    cli_figure(&job->figures, cli_keep(tm_format("%s_lines", z.name)), z.lines);
    for (size_t i = 0; i < TM_VCS_OUTLINE_VALUES; i++) {
        for (int left = 1; left <= z.lines; left++)
            tables[i][left] = outline->values[z.first + z.lines - left][i];
        tm_vcs_pages_add(pages, tables[i], z.lines + 1, "%s_%s", z.name, value_names[i]);
    }
}

static void write_tables(vcs_job *job, const scene *s)
{
    static uint8_t zones[TM_COUNT(s->zones)][TM_VCS_OUTLINE_VALUES][TM_VCS_PAGE];
    tm_vcs_pages pages = {0};
    for (size_t i = 0; i < TM_COUNT(s->zones); i++)
        add_zone(job, &s->outline, s->zones[i], zones[i], &pages);

    static const char *const names[] = {"shapes", "moves", "colors"};
    static uint8_t streams[TM_COUNT(names)][TM_VCS_PAGE];
    const uint8_t *periods[] = {s->risers.shapes, s->risers.moves, s->risers.colors};
    const int size = TM_VCS_RISER_PERIOD + TM_MAX(s->zones[0].lines, s->zones[1].lines);
    for (size_t i = 0; i < TM_COUNT(names); i++) {
        for (int at = 0; at < size; at++)
            streams[i][at] =
                periods[i][(TM_VCS_PAGE * TM_VCS_RISER_PERIOD - at) % TM_VCS_RISER_PERIOD];
        tm_vcs_pages_add(&pages, streams[i], size, "%s", names[i]);
    }
    tm_vcs_pages_add(&pages, s->risers.half_ways, TM_VCS_RISER_PERIOD, "half_ways");
    vcs_paged_tables(job, &pages);
}

static const char *convert(vcs_job *job)
{
    static scene s;
    read_inputs(job, &s);
    const tm_vcs_outline *outline = &s.outline;
    const int scroller = outline->band + TM_VCS_BAND_BEFORE - outline->first;
    s.top = vcs_center(job, outline->height);
    cli_figure(&job->figures, "first_line", outline->first);
    cli_figure(&job->figures, "scroller_line", scroller);
    cli_symbol(&job->figures, "ink", s.ink);
    cli_symbol(&job->figures, "player_x", outline->player);
    cli_symbol(&job->figures, "missile_x", outline->missile);
    cli_symbol(&job->figures, "ball_x", outline->ball);
    write_tables(job, &s);
    // The band has no time for tables, so its values are built into its code.
    for (int y = 0; y < TM_VCS_BAND; y++)
        for (size_t i = 0; i < TM_VCS_OUTLINE_VALUES; i++)
            cli_symbol(&job->figures, cli_keep(tm_format("%s_%d", value_names[i], y)),
                       outline->values[outline->band + y][i]);
    vcs_preview(job, draw, &s);
    return cli_keep(tm_format("%d lines, with the scroller at line %d", outline->height, scroller));
}

const vcs_mode vcs_outline_mode = {"outline", "PICTURE", "a shape beside a scroller and hearts",
                                   options, .convert = convert};
