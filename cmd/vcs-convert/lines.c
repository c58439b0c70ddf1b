// The two kinds of data for the line kernel: figures and meshes.
#include "base/text.h"
#include "common/model.h"
#include "vcs-convert/motion.h"
#include "vcs/figures.h"
#include "vcs/solid.h"

static tm_vcs_film film;
static tm_vcs_ramp given_colors;
static bool flows, may_lean;
static double spin = 4;

static void add_color(const char *color)
{
    tm_error error;
    if (!tm_vcs_ramp_add(&given_colors, color, &error))
        cli_fail_usage("--edge-color: %s", error.message);
}

static const cli_option cube_options[] = {
    {"edge-color", 0, "COLOR", "cube: the next colour from the top down (default: white)",
     .each = add_color},
    {"flow", .help = "cube: the colours flow upwards", .flag = &flows},
    {"lean", .help = "cube: bend edges that are too level without a warning", .flag = &may_lean},
    {"spin", 0, "SECONDS", "cube: the time of a turn, for a mesh that is not animated (default: 4)",
     .real = &spin, .least = 1, .most = 30},
    {0},
};

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    tm_vcs_film_draw(subject, frame, canvas);
}

static void write_tables(vcs_job *job)
{
    const tm_vcs_links links = tm_vcs_figure_links(&film.figure);
    vcs_table(job, "first_links", (tm_bytes){links.firsts, (size_t)film.figure.points});
    vcs_table(job, "link_starts", (tm_bytes){links.starts, links.count});
    vcs_table(job, "link_ends", (tm_bytes){links.ends, links.count});
    if (film.buffers == 2) {
        vcs_table(job, "link_lows", (tm_bytes){links.lows, links.count});
        vcs_table(job, "link_highs", (tm_bytes){links.highs, links.count});
    }
    vcs_table(
        job, "colors",
        (tm_bytes){film.colors, film.flows ? TM_VCS_FLOWING_COLORS : (size_t)film.figure.rows});
    vcs_table(job, "keys", tm_buffer_bytes(&film.keys));
    vcs_table(job, "script", tm_buffer_bytes(&film.script));
}

static const char *finish(vcs_job *job)
{
    tm_error error;
    cli_check(tm_vcs_film_finish(&film, &job->palette, &error), job->input, &error);
    const size_t frames = tm_vcs_film_pictures(&film) * (size_t)film.buffers;
    cli_figure(&job->figures, "points", film.figure.points);
    cli_figure(&job->figures, "segments", film.figure.segments);
    cli_figure(&job->figures, "frames", (int64_t)frames);
    cli_figure(&job->figures, "buffers", film.buffers);
    cli_figure(&job->figures, "buffer_bytes", film.buffer_bytes);
    cli_figure(&job->figures, "top", tm_vcs_film_top(&film));
    cli_figure(&job->figures, "flows", film.flows);
    cli_figure(&job->figures, "leaning_pictures", film.leaning_pictures);
    write_tables(job);
    vcs_preview(job, draw, &film);
    tm_vcs_film_free(&film);
    return cli_keep(tm_format("%d line%s in a loop of %zu frames", film.figure.segments,
                              film.figure.segments == 1 ? "" : "s", frames));
}

static void warn_of_level_lines(const vcs_job *job)
{
    const tm_vcs_lean *key = &film.key_lean, *between = &film.picture_lean;
    if (key->lack)
        cli_warn(job->input,
                 "in key %zu the line %d-%d is too level for the console, and is drawn leaning; "
                 "put its ends %d apart in y, or allow this with \"lean\": true",
                 key->index + 1, key->ends[0], key->ends[1], key->least_height);
    if (between->lack)
        cli_warn(job->input,
                 "between the keys, %d frames have a line that is too level for the console, and "
                 "is drawn leaning; the worst is %d-%d in frame %zu, whose ends must be %d apart "
                 "in y; add a key that keeps it steeper, or allow this with \"lean\": true",
                 film.leaning_pictures, between->ends[0], between->ends[1], between->index + 1,
                 between->least_height);
}

static const char *convert_figures(vcs_job *job)
{
    tm_error error;
    cJSON *root = vcs_read_json(job);
    film = tm_vcs_film_for(job->tv);
    const bool ok = tm_vcs_figures_read(root, &film, &error);
    cJSON_Delete(root);
    cli_check(ok, job->input, &error);
    if (!film.may_lean)
        warn_of_level_lines(job);
    return finish(job);
}

static const char *convert_mesh(vcs_job *job)
{
    tm_error error;
    static tm_model model;
    cli_model_read(job->input, NULL, true, &model);
    if (model.frames > 1 && cli_was_given("spin"))
        cli_fail(job->input, "has its own animation; leave out --spin");
    film = tm_vcs_film_for(job->tv);
    film.flows = flows;
    if (given_colors.count)
        film.ramp = given_colors;
    cli_check(tm_vcs_solid_film(&model, spin, &film, &error), job->input, &error);
    if (film.leaning_pictures && !may_lean)
        cli_warn(job->input,
                 "%d frames have an edge that is too level for the console, so the mesh is drawn "
                 "bent; see the worst with --preview FILE --frame %zu; %s, or allow this with "
                 "--lean",
                 film.leaning_pictures * film.buffers,
                 (film.picture_lean.index + 1) * (size_t)film.buffers,
                 model.frames > 1 ? "tilt the mesh so that its long edges stay steep"
                                  : "since no way of standing it avoids that, change its shape");
    tm_model_free(&model);
    return finish(job);
}

const vcs_mode vcs_lines_mode = {"lines", "FILE.json", "line figures that move from key to key",
                                 .convert = convert_figures, .fixed_name = "lines"};
const vcs_mode vcs_cube_mode = {"cube",
                                "MESH",
                                "a small convex mesh in lines, from glTF or OBJ",
                                cube_options,
                                .convert = convert_mesh,
                                .fixed_name = "lines"};
