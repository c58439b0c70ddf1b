#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "hex-table/job.h"
#include "hex/grid.h"
#include "hex/loop.h"
#include "hex/terrain.h"
#include "image/png.h"

enum {
    PATTERN = 1 << HEX_PATTERN,
    MOSAIC = 1 << HEX_MOSAIC,
    PLANE = 1 << HEX_PLANE,
    TUNNEL = 1 << HEX_TUNNEL
};
enum {
    LANDSCAPE = 1 << HEX_LANDSCAPE,
    PIPE = 1 << HEX_PIPE,
    BALL = 1 << HEX_BALL,
    MIRROR = 1 << HEX_MIRROR
};
enum { LOOP = PLANE | TUNNEL, TERRAIN = LANDSCAPE | PIPE | BALL | MIRROR };
enum { MOST_SIDE = 1024, PATTERN_SIDE = 32, FAR = 32767 };

static const char *const kind_names[] = {"pattern", "mosaic", "plane",  "tunnel", "landscape",
                                         "pipe",    "ball",   "mirror", NULL};
static const char *const cell_names[] = {"square", "hex", "smooth", NULL};
static hex_request r = {.cells = TM_CELLS_HEX, .cell = 16};

// clang-format off
static const cli_option options[] = {
    CLI_CYCLE_OPTIONS,
    {"width", 0, "N", "in pixels (default: 320; a ball 192; a pattern 32)", .number = &r.width,
     .least = 2, .most = MOST_SIDE},
    {"height", 0, "N", "(default: a loop 256; a terrain 180; else the width)", .number = &r.height,
     .least = 2, .most = MOST_SIDE},
    {"cell", 0, "PIXELS", "mosaic: from side to side (default: 16)", .real = &r.cell, .least = 2,
     .most = MOST_SIDE},
    {"gap", 0, "SHARE", "mosaic, loop: of a cell, between two (default: 0; 0.1)", .real = &r.gap,
     .most = 1},
    {"grout", 0, "COLOUR", "mosaic: of the gaps (default: 000)", .text = &r.grout},
    {"frames", 0, "N", "loop: in which it advances one cell (default: 6)", .number = &r.frames,
     .least = 1, .most = TM_HEX_MOST_FRAMES},
    {"rings", 0, "N", "loop: cells into the distance (default: all that fit)", .number = &r.rings,
     .least = 2, .most = 255},
    {"lanes", 0, "N", "loop: colours side by side (default: 6; OCS 3)", .number = &r.lanes,
     .least = 1, .most = 64},
    {"shades", 0, "N", "loop: levels at a cell's edge (default: 3; OCS 1)", .number = &r.shades,
     .least = 1, .most = 16},
    {"period", 0, "N", "loop: rings that a texture's height covers (default: 16)",
     .number = &r.period, .least = 1, .most = 256},
    {"soft", 0, "SHARE", "loop: of a cell that fades towards its edge", .real = &r.soft, .most = 1},
    {"haze", 0, "SHARE", "loop: of the rings that fade into the light (default: 0.6)",
     .real = &r.haze, .most = 1},
    {"fold", .help = "loop: mirror the left half, and store only that", .flag = &r.fold},
    {"reflect", .help = "loop: keep only the top half, for the copper to mirror", .flag = &r.reflect},
    {"around", 0, "N", "tunnel: lanes round the wall (default: 12)", .number = &r.around,
     .least = 4, .most = 256},
    {"bend", 0, "CELLS", "tunnel: the radius of its curve; negative to the left", .real = &r.bend,
     .least = -FAR, .most = FAR},
    {"turn", 0, "DEGREES", "tunnel: of the camera, to the right", .real = &r.turn, .least = -60,
     .most = 60},
    {"twist", 0, "DEGREES", "tunnel: of the wall along one cell", .real = &r.twist, .least = -30,
     .most = 30},
    {"roll", 0, "DEGREES", "plane: of the camera", .real = &r.roll, .least = -180, .most = 180},
    {"fov", 0, "DEGREES", "across the view (default: a loop 90; a terrain 80)", .real = &r.fov,
     .least = 20, .most = 115},
    {"eye", 0, "CELLS", "plane, landscape: the camera's height", .real = &r.eye, .most = 256},
    {"horizon", 0, "ROW", "plane, landscape: where it lies", .real = &r.horizon,
     .least = -MOST_SIDE, .most = MOST_SIDE},
    {"cells", .help = "terrain: (default: hex)", .choice = &r.cells, .choices = cell_names},
    {"across", 0, "N", "terrain: cells in the map's width, a power of two", .number = &r.across,
     .least = 4, .most = TM_TERRAIN_MOST_SIDE},
    {"relief", 0, "CELLS", "terrain: the height of white", .real = &r.relief, .most = 256},
    {"gradient", 0, "STOPS", "terrain: colours by height, as in 0:146,255:fff", .text = &r.gradient},
    {"rays", 0, "N", "terrain: fewer are faster", .number = &r.rays, .least = 2, .most = 2048},
    {"x", 0, "X", "terrain: where the camera starts, in entries of the map", .real = &r.x,
     .least = -FAR, .most = FAR},
    {"y", 0, "Y", "terrain: likewise", .real = &r.y, .least = -FAR, .most = FAR},
    {"heading", 0, "DEGREES", "terrain: clockwise from the top of the map", .real = &r.heading,
     .least = -360, .most = 360},
    {"coarse", .help = "terrain: preview it in pixels of 2x2", .flag = &r.coarse},
    {"depth", 0, "CELLS", "landscape, pipe: where the haze is complete", .real = &r.depth,
     .least = 1, .most = TM_TERRAIN_MOST_DEPTH},
    {"sky", 0, "COLOUR", "landscape: at the top (default: 7ae)", .text = &r.sky},
    {"radius", 0, "CELLS", "ball, mirror: of the sphere", .real = &r.radius, .least = 1,
     .most = TM_TERRAIN_MOST_DEPTH},
    {"mirrors", 0, "N", "mirror: lines through the middle (default: 6)", .number = &r.mirrors,
     .least = 1, .most = 32},
    {0},
};
// clang-format on

static const cli_command command = {
    "hex-table", "KIND [PICTURE]",
    "Makes hexagons. KIND is one of:\n"
    "  pattern                                the offsets that turn a square grid into hexagons\n"
    "  mosaic PICTURE                         that picture in tiles\n"
    "  plane, tunnel                          a loop: a flight that moves by colour cycling\n"
    "  landscape, pipe, ball, mirror PICTURE  a terrain: that height map, for ray casting",
    "hex-table tunnel -t glow.png --speed 0,0.3 -o tunnel.raw --animation tunnel.png", options};

static void check_uses(void)
{
    static const struct {
        int kinds;
        const char *options[16];
    } uses[] = {
        {~MOSAIC, {"format", "symbols", "name", "width", "height"}},
        {MOSAIC, {"cell", "grout"}},
        {MOSAIC | LOOP, {"gap"}},
        {LOOP,
         {"cycle", "texture", "speed", "chipset", "frame", "animation", "frames", "rings", "lanes",
          "shades", "period", "soft", "haze", "fold", "reflect"}},
        {TUNNEL, {"around", "bend", "turn", "twist"}},
        {PLANE, {"roll"}},
        {LOOP | TERRAIN, {"light"}},
        {LOOP | LANDSCAPE | PIPE, {"fov"}},
        {PLANE | LANDSCAPE, {"eye", "horizon"}},
        {TERRAIN, {"cells", "across", "relief", "gradient", "rays", "x", "y", "heading", "coarse"}},
        {LANDSCAPE | PIPE, {"depth"}},
        {LANDSCAPE, {"sky"}},
        {BALL | MIRROR, {"radius"}},
        {MIRROR, {"mirrors"}},
    };
    for (size_t i = 0; i < TM_COUNT(uses); i++)
        for (const char *const *option = uses[i].options; *option; option++)
            if (cli_was_given(*option) && !(uses[i].kinds & 1 << r.kind))
                cli_fail_usage("--%s is not for a %s; see --help", *option, kind_names[r.kind]);
    if (r.coarse && !cli_cycle.preview)
        cli_fail_usage("--coarse changes only the preview; add --preview FILE");
    if ((cli_was_given("eye") && r.eye < 0.1) || (cli_was_given("relief") && r.relief < 0.1) ||
        (cli_was_given("haze") && r.haze < 0.1))
        cli_fail_usage("--eye, --relief and --haze must be at least 0.1");
}

static void make_pattern(void)
{
    static tm_buffer offsets;
    tm_error error;
    const uint32_t width = r.width ? (uint32_t)r.width : PATTERN_SIDE,
                   height = r.height ? (uint32_t)r.height : width;
    tm_hex_pattern_write(&offsets, width, height);
    cli_check(tm_buffer_check(&offsets, &error), NULL, &error);
    cli_table_write(cli_cycle.output, cli_cycle.format, cli_name(cli_cycle.output),
                    (cli_table){&offsets, 1, true, TM_DATA_PLAIN});
    if (cli_cycle.preview) {
        tm_picture picture;
        cli_check(tm_hex_pattern_draw(offsets.data, width, height, &picture, &error), NULL, &error);
        cli_picture_write(cli_cycle.preview, &picture);
    }
    const cli_figures figures = cli_figures_open(cli_name(cli_cycle.output));
    cli_figure(&figures, "width", width);
    cli_figure(&figures, "height", height);
    cli_figure(&figures, "bytes", (int64_t)offsets.size);
    cli_finish();
    cli_summary(cli_cycle.output, "%ux%u pairs of offsets", width, height);
}

static void make_mosaic(void)
{
    tm_error error;
    static tm_picture picture, tiled;
    const char *output = cli_output_path(cli_cycle.output, r.input, "-hex.png");
    const tm_mosaic mosaic = {r.cell, r.gap * r.cell,
                              cli_color_option("grout", r.grout ? r.grout : "000")};
    cli_check_ending("output", output, cli_png);
    picture = cli_picture_read(r.input);
    cli_check(tm_hex_mosaic(&picture, mosaic, &tiled, &error) &&
                  tm_png_write(cli_output(output), &tiled, &error),
              r.input, &error);
    if (cli_cycle.preview)
        cli_picture_write(cli_cycle.preview, &tiled);
    const cli_figures figures = cli_figures_open("mosaic");
    cli_figure(&figures, "width", picture.width);
    cli_figure(&figures, "height", picture.height);
    cli_finish();
    cli_summary(output, "%ux%u in cells of %g pixels", picture.width, picture.height, r.cell);
}

int main(int argc, char **argv)
{
    tm_error error;
    char **words = cli_parse_many(&command, argc, argv);
    if (!tm_parse_choice(words[0], kind_names, &r.kind, &error))
        cli_fail_usage("the kind: %s", error.message);
    const bool reads = 1 << r.kind & (MOSAIC | TERRAIN);
    r.input = words[1];
    if (reads != (r.input != NULL) || (r.input && words[2]))
        cli_fail_usage("a %s takes %s picture after its name; see --help", kind_names[r.kind],
                       reads ? "one" : "no");
    check_uses();
    if (r.kind == HEX_MOSAIC) {
        make_mosaic();
        return 0;
    }
    cli_cycle.output =
        cli_table_path(cli_cycle.output, reads ? r.input : kind_names[r.kind], cli_cycle.format);
    if (r.kind == HEX_PATTERN)
        make_pattern();
    else
        (reads ? hex_make_terrain : hex_make_loop)(&r);
}
