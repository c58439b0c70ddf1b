#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "image/apng.h"
#include "palette/budget.h"
#include "zoomer/player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STILLS = 256, LAST_START = 1000000 };
static const char *const palette_names[] = {"shared", "each", NULL};

static tm_zoom_job job = {.picture_count = 1};
static const char *prefix, *size = "320x180", *center, *sprite_at, *name;
static const char *preview_path;
static long max_packed, levels, colors, foreground_colors = 4, background, fade_in, start,
                                        reserve = 8;
static int palette, dither = TM_DITHER_NONE, order = TM_ORDER_SEARCH;
static double duration;
static unsigned stills[MOST_STILLS], still_count;

static void add_level(const char *path)
{
    if (job.picture_count == TM_ZOOM_MOST_LEVELS)
        cli_fail_usage("a zoom has at most %d levels", TM_ZOOM_MOST_LEVELS);
    job.pictures[job.picture_count++].name = path;
}

// Keeps the list in order, and without repeats.
static void add_still(const char *text)
{
    int64_t frame;
    if (!tm_parse_number(text, &frame) || frame < 0 || frame > INT32_MAX)
        cli_fail_usage("--frame: \"%s\" is not a frame number", text);
    unsigned at = 0;
    while (at < still_count && stills[at] < frame)
        at++;
    if (at < still_count && stills[at] == frame)
        return;
    if (still_count == MOST_STILLS)
        cli_fail_usage("--frame may be given %d times; leave it out to see all", MOST_STILLS);
    memmove(stills + at + 1, stills + at, (still_count++ - at) * sizeof *stills);
    stills[at] = (unsigned)frame;
}

static const cli_option options[] = {
    {"output", 'o', "PREFIX", "writes PREFIX.zoom, PREFIX.streams.json and two files a level",
     .text = &prefix},
    {"then", 0, "PICTURE", "the next level's own picture; may be repeated", .each = add_level},
    {"levels", 0, "N", "how many to cut from one picture (default: all that it has room for)",
     .number = &levels, .least = 1, .most = TM_ZOOM_MOST_LEVELS},
    {"center", 0, "X,Y", "the pixel of PICTURE to zoom in on (default: the middle)",
     .text = &center},
    {"size", 0, "WxH", "the screen (default: 320x180)", .text = &size},
    {"duration", 0, "SECONDS", "of the whole zoom (default: 7.68 a level)", .real = &duration,
     .least = 1, .most = TM_ZOOM_MOST_LEVELS * TM_ZOOM_MOST_FRAMES / TM_ZOOM_RATE},
    {"start", 0, "FRAME", "when the zoom begins in its part (default: 0)", .number = &start,
     .most = LAST_START},
    {"colors", 'c', "N", "2 to 16; at most 8 under a foreground (default: 16)", .number = &colors,
     .least = 2, .most = 1 << TM_ZOOM_MOST_PLANES},
    {"palette", .help = "one for all levels, or one for each (default: shared)", .choice = &palette,
     .choices = palette_names},
    {"dither", .help = "used only when colours are reduced (default: none)", .choice = &dither,
     .choices = tm_dither_names},
    {"max-packed", 0, "SIZE", "the best pictures whose files take no more on a floppy",
     .number = &max_packed, .least = 1, .most = INT32_MAX},
    {"background", 0, "$RGB", "the colour of transparency and the border (default: $000)",
     .number = &background, .most = 0xfff},
    {"fade-in", 0, "FRAMES", "from black (default: 0)", .number = &fade_in, .most = LAST_START},
    {"foreground", 0, "PICTURE", "a layer with transparency, over the first level",
     .text = &job.foreground.name},
    {"foreground-speed", 0, "RATIO", "to the picture's (default: 1.5, or what it needs to leave)",
     .real = &job.foreground_speed, .least = 1, .most = TM_ZOOM_FASTEST_FOREGROUND},
    {"foreground-colors", 0, "N", "2 to 4, with transparency (default: 4)",
     .number = &foreground_colors, .least = 2, .most = 1 << TM_ZOOM_PLANES_OVER},
    {"sprite", 0, "PICTURE", "stands still behind the picture; up to 64 wide, 15 colours",
     .text = &job.sprite.name},
    {"sprite-at", 0, "X,Y", "its top left corner on the screen (default: 0,0)", .text = &sprite_at},
    {"order", .help = "how the columns are ordered (default: search)", .choice = &order,
     .choices = tm_order_names},
    {"reserve", 0, "PERCENT", "of each frame, kept for the music and other work (default: 8)",
     .number = &reserve, .most = 60},
    {"preview", 0, "FILE", "an animated PNG of the whole zoom", .text = &preview_path,
     .endings = tm_picture_extensions},
    {"frame", 0, "N", "previews only this frame; for several, put %d in the preview's name",
     .each = add_still},
    CLI_FIGURE_OPTIONS("sizes"),
    {0},
};

static const cli_command command = {
    "zoomer-order", "PICTURE", "Prepares a large picture for the blitter's bitmap zoom.",
    "zoomer-order valley.png -o zoom --center 1400,700 --duration 18 --symbols zoom.i", options};

static void read_pair(const char *option, const char *text, long least, uint32_t pair[2])
{
    const cli_pair given = cli_parse_pair(option, text ? text : "0,0", least, INT32_MAX);
    pair[0] = (uint32_t)given.x;
    pair[1] = (uint32_t)given.y;
}

static void check_usage(void)
{
    if (strcmp(prefix, "-") == 0 || !*tm_path_name(prefix))
        cli_fail_usage("a zoom is several files; give the start of their names with -o");
    if (levels && job.picture_count > 1 && levels != (long)job.picture_count)
        cli_fail_usage("--then gives %u levels; leave out --levels", job.picture_count);
    if (job.foreground_speed > 0 && !job.foreground.name)
        cli_fail_usage("--foreground-speed needs --foreground");
    if (sprite_at && !job.sprite.name)
        cli_fail_usage("--sprite-at needs --sprite");
    if (max_packed && dither != TM_DITHER_NONE && dither != TM_DITHER_PERCEPTUAL)
        cli_fail_usage("--max-packed is for --dither none or perceptual");
    if (still_count && !preview_path)
        cli_fail_usage("--frame needs --preview");
    cli_check_stills(preview_path, "frame", still_count);
}

static void read_source(tm_zoom_source *source)
{
    if (source->name)
        source->picture = cli_picture_read(source->name);
}

static void fill_job(void)
{
    uint32_t screen[2];
    read_pair("size", size, 1, screen);
    read_pair("center", center, 0, job.center);
    read_pair("sprite-at", sprite_at, 0, job.sprite_at);
    for (unsigned i = 0; i < job.picture_count; i++)
        read_source(&job.pictures[i]);
    read_source(&job.foreground);
    read_source(&job.sprite);
    if (!center) {
        job.center[0] = job.pictures[0].picture.width / 2;
        job.center[1] = job.pictures[0].picture.height / 2;
    }
    job.width = screen[0];
    job.height = screen[1];
    job.levels = (unsigned)levels;
    job.colors = colors ? (unsigned)colors : 1U << TM_ZOOM_MOST_PLANES;
    job.foreground_colors = (unsigned)foreground_colors;
    job.shared_palette = palette == 0;
    job.dither = (tm_dither)dither;
    job.background = (uint16_t)background;
    job.fade_in = (unsigned)fade_in;
    job.order = (tm_order_method)order;
    job.frames = (unsigned)lround(duration * TM_ZOOM_RATE);
    job.reserve = (unsigned)reserve;
    job.start = (uint32_t)start;
    job.name = cli_keep(tm_text_copy(tm_identifier_from(name).text));
}

// A zoom that is not to be dithered gets the faintest dither that the search has.
static tm_zoom_job priced_job(tm_convert_options wanted)
{
    tm_zoom_job priced = job;
    if (wanted.bit_price != 0) {
        priced.colors = wanted.colors ? wanted.colors : job.colors;
        priced.bit_price = wanted.bit_price;
        priced.strength = job.dither == TM_DITHER_NONE;
        priced.dither = TM_DITHER_PERCEPTUAL;
    }
    return priced;
}

static bool try_price(void *context, tm_convert_options wanted, tm_budget_outcome *outcome,
                      tm_error *error)
{
    tm_zoom *zoom = context;
    const tm_zoom_job priced = priced_job(wanted);
    const bool ok = tm_zoom_make(&priced, zoom, error);
    *outcome = (tm_budget_outcome){zoom->packed_bytes, zoom->distance, priced.colors};
    tm_zoom_free(zoom);
    return ok;
}

static void write_files(const tm_zoom *zoom)
{
    static const char *const kinds[] = {"bitmaps", "script"}, *const pools[] = {"chip", "other"};
    tm_put_bytes(cli_data_output(cli_keep(tm_format("%s.zoom", prefix)), TM_DATA_ZOOM),
                 tm_buffer_bytes(&zoom->index));
    cJSON *streams = cli_allocated(cJSON_CreateArray());
    for (unsigned i = 0; i < zoom->level_count; i++)
        for (int file = 0; file < TM_ZOOM_STREAMS; file++) {
            const tm_zoom_level *level = &zoom->levels[i];
            const char *path = cli_keep(tm_format("%s-%u.%s", prefix, i + 1, kinds[file]));
            const tm_bytes contents = tm_buffer_bytes(&level->files[file]);
            tm_put_bytes(cli_data_output(path, TM_DATA_ZOOM), contents);
            cJSON *stream = cli_report_entry(streams);
            cJSON_AddStringToObject(stream, "id", level->ids[file]);
            cJSON_AddStringToObject(stream, "file", tm_path_name(path));
            cJSON_AddStringToObject(stream, "memory", pools[file]);
            cJSON_AddNumberToObject(stream, "from", level->from);
            cJSON_AddNumberToObject(stream, "needed", level->needed);
            if (level->until)
                cJSON_AddNumberToObject(stream, "until", level->until);
            cJSON_AddStringToObject(stream, "stamp", tm_stamp_of(TM_DATA_ZOOM, contents).text);
        }
    const tm_bytes header = {zoom->index.data, TM_ZOOM_IDS};
    cJSON_AddStringToObject(streams->child, "index", tm_stamp_of(TM_DATA_ZOOM, header).text);
    tm_json_print(cli_output(cli_keep(tm_format("%s.streams.json", prefix))), streams);
    cJSON_Delete(streams);
}

static void write_preview(const tm_zoom *zoom)
{
    const unsigned last = zoom->level_count * zoom->level_frames;
    if (still_count && stills[still_count - 1] > last)
        cli_fail(NULL, "there is no frame %u; the zoom has 0 to %u", stills[still_count - 1], last);
    tm_error error;
    tm_picture screen;
    cli_check(tm_picture_create(&screen, job.width, job.height, &error), NULL, &error);
    tm_zoom_player *player = cli_allocated(tm_zoom_player_open(zoom));
    for (unsigned i = 0; i < still_count; i++) {
        tm_zoom_player_show(player, stills[i], &screen);
        cli_picture_put(cli_still_path(preview_path, stills[i]), &screen);
    }
    if (!still_count) {
        tm_apng animation = {cli_output(preview_path), .frames = last + 1, .rate = TM_ZOOM_RATE};
        for (unsigned frame = 0; frame <= last; frame++) {
            cli_progress("previewing", frame, last);
            tm_zoom_player_show(player, frame, &screen);
            cli_check(tm_apng_add(&animation, &screen, &error), preview_path, &error);
        }
    }
    free(player);
    tm_picture_free(&screen);
}

static void write_figures(const tm_zoom *zoom)
{
    const cli_figures figures = cli_figures_open(name);
    cli_figure(&figures, "width", job.width);
    cli_figure(&figures, "height", job.height);
    cli_figure(&figures, "center_x", zoom->center[0]);
    cli_figure(&figures, "center_y", zoom->center[1]);
    cli_figure(&figures, "levels", zoom->level_count);
    cli_figure(&figures, "level_frames", zoom->level_frames);
    cli_figure(&figures, "start", job.start);
    cli_figure(&figures, "end", job.start + zoom->level_count * zoom->level_frames);
    cli_figure(&figures, "last_planes", zoom->levels[zoom->level_count - 1].planes);
    cli_figure(&figures, "work_bytes", (int64_t)zoom->chip_bytes);
    cli_figure(&figures, "spare_bytes", (int64_t)zoom->spare_bytes);

    cJSON *report = figures.report;
    cJSON_AddNumberToObject(report, "packed_bytes", (double)zoom->packed_bytes);
    cli_report_real(report, "error", zoom->errors[0], 4);
    cli_report_real(report, "greedy_error", zoom->greedy_errors[0], 4);
    cli_report_real(report, "row_error", zoom->errors[1], 4);
    cli_report_real(report, "greedy_row_error", zoom->greedy_errors[1], 4);
    cli_report_real(report, "scheduled_error", zoom->scheduled_error, 4);
    cli_report_real(report, "insertions", zoom->insertions, 4);
    cli_report_real(report, "fastest_level_frames", zoom->fastest_frames, 4);
    cli_report_real(report, "heaviest_frame", zoom->heaviest_frame, 4);
    cli_report_real(report, "foreground_speed", zoom->foreground_speed, 4);
    cli_report_real(report, "foreground_frames", zoom->foreground_frames, 4);
    cJSON *list = cJSON_AddArrayToObject(report, "level_list");
    for (const tm_zoom_level *it = zoom->levels; it < zoom->levels + zoom->level_count; it++) {
        cJSON *level = cli_report_entry(list);
        cli_report_real(level, "needed", it->needed, 4);
        cli_report_real(level, "bitmap_bytes", (double)it->files[TM_ZOOM_BITMAPS].size, 4);
        cli_report_real(level, "script_bytes", (double)it->files[TM_ZOOM_SCRIPT].size, 4);
        cli_report_real(level, "free_cpu", it->free_cpu, 4);
        cJSON *words = cJSON_AddArrayToObject(level, "palette");
        for (unsigned i = 0; i < 1U << it->planes; i++)
            cJSON_AddItemToArray(words,
                                 cJSON_CreateString(cli_keep(tm_format("$%03x", it->palette[i]))));
    }
}

int main(int argc, char **argv)
{
    const char *input = job.pictures[0].name = cli_parse(&command, argc, argv);
    if (!prefix || TM_HAS_EXTENSION(prefix, "zoom"))
        prefix = cli_keep(tm_path_with_suffix(prefix ? prefix : input, ""));
    name = cli_asked.name ? cli_asked.name : tm_path_name(prefix);
    check_usage();
    fill_job();

    tm_error error;
    static tm_zoom zoom;
    if (max_packed) {
        tm_convert_options wanted = {.colors = (unsigned)colors};
        cli_check(tm_budget_search(&wanted, (size_t)max_packed, try_price, &zoom, &error), NULL,
                  &error);
        job = priced_job(wanted);
    }
    cli_check(tm_zoom_make(&job, &zoom, &error), NULL, &error);
    write_files(&zoom);
    if (preview_path)
        write_preview(&zoom);
    write_figures(&zoom);
    cli_finish();
    cli_summary(cli_keep(tm_format("%s.zoom", prefix)),
                "%u level%s of %.2f s (fastest %.2f s); colours %s%s; column error %.3f pixels "
                "(greedy %.3f); %zu bytes packed",
                zoom.level_count, zoom.level_count == 1 ? "" : "s",
                (double)zoom.level_frames / TM_ZOOM_RATE,
                (double)zoom.fastest_frames / TM_ZOOM_RATE, zoom.reduced ? "reduced" : "kept",
                zoom.cropped ? "; cropped to the screen's shape" : "", zoom.errors[0],
                zoom.greedy_errors[0], zoom.packed_bytes);
}
