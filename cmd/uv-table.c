#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/table.h"
#include "uv-table/job.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { UNSET = -1, LARGEST = 16384, FARTHEST = 1000000 };
enum { TUNNEL = 1 << UV_TUNNEL, SPHERE = 1 << UV_SPHERE, RENDER = 1 << UV_RENDER };

static const char *const kind_names[] = {"tunnel", "sphere", "render", NULL};
static const char *const usual_modes[] = {"2x2", "ham-2x2", "1x1"};

static uv_request r = {.shades = 1,
                       .format = CLI_TABLE_BY_NAME,
                       .tilt = NAN,
                       .tunnel = {.fov = NAN,
                                  .bend = NAN,
                                  .turn = NAN,
                                  .depth = NAN,
                                  .floor = NAN,
                                  .repeat = NAN,
                                  .stretch = NAN}};
static int mode = UNSET;
static const char *size, *table_size, *texture_size, *range, *channels, *scroll, *pan, *step,
    *depfile;

static void add_texture(const char *path)
{
    if (r.texture_count == TM_UV_MOST_LAYERS)
        cli_fail_usage("--texture: at most %d", TM_UV_MOST_LAYERS);
    r.textures[r.texture_count++] = path;
}

static const cli_option options[] = {
    {"output", 'o', "FILE", "the table (.raw .s .c; default: FILE's or the kind's name)",
     .text = &r.output},
    {"format", .help = "the form of all data, whatever the names", .choice = &r.format,
     .choices = cli_table_forms},
    {"mode", .help = "default: 2x2 for tunnel, ham-2x2 for sphere, 1x1 for render", .choice = &mode,
     .choices = tm_uv_mode_names},
    {"size", 0, "WxH", "the view, in the mode's pixels (default: a 320x180 screen)", .text = &size},
    {"table-size", 0, "WxH", "a larger table, to pan across", .text = &table_size},
    {"texture", 't', "PICTURE", "may be repeated, for layers (default: a chequer)",
     .each = add_texture},
    {"texture-size", 0, "WxH", "without a texture, or to scale a sphere's panorama",
     .text = &texture_size},
    {"colors", 'c', "N", "of the texture: up to 16, or 256 in HAM (default: 16; all)",
     .number = &r.colors, .least = 2, .most = 256},
    {"palette", 0, "PICTURE", "map the textures to this indexed picture's first colours",
     .text = &r.palette},
    {"shades", 0, "N", "make N layers of each texture, from dark to bright", .number = &r.shades,
     .least = 1, .most = TM_UV_MOST_LAYERS},
    {"layer-map", 0, "PNG", "picks each pixel's layer: black the first, white the last",
     .text = &r.layer_map},
    {"blur", 0, "TEXELS", "depth of field: a dither that grows to this in the corners",
     .real = &r.blur, .most = 16},
    {"slack", 0, "TEXELS", "1x1, 2x2: neighbours this close share a texel, for speed",
     .real = &r.slack, .most = 16},
    {"seamless", .help = "wrap exactly when scrolling in U, with more memory", .flag = &r.seamless},
    {"fov", 0, "DEGREES", "tunnel, sphere: the view's width (default: 90)", .real = &r.tunnel.fov,
     .least = 10, .most = 160},
    {"bend", 0, "RADII", "tunnel: a torus of this radius; negative bends left",
     .real = &r.tunnel.bend, .least = -1000, .most = 1000},
    {"turn", 0, "DEGREES", "tunnel: turn the camera to the right", .real = &r.tunnel.turn,
     .least = -60, .most = 60},
    {"depth", 0, "RADII", "tunnel: blank from this distance (default: 12)", .real = &r.tunnel.depth,
     .least = 2, .most = 80},
    {"repeat", 0, "N", "tunnel: textures round the tube (default: 2)", .real = &r.tunnel.repeat,
     .least = 1, .most = 64},
    {"stretch", 0, "N", "tunnel: a texel's length over its width (default: 1)",
     .real = &r.tunnel.stretch, .most = 100},
    {"mirror", .help = "tunnel: only the upper half, which the copper mirrors",
     .flag = &r.tunnel.mirrored},
    {"mirror-palette", 0, "PICTURE", "tunnel: the lower half's colours, from an indexed picture",
     .text = &r.mirror_palette},
    {"floor", 0, "RADII", "tunnel: a floor of sprites, this far below the camera",
     .real = &r.tunnel.floor, .most = 1},
    {"floor-light", 0, "PICTURE", "tunnel: a column with the floor's colour for each texture row",
     .text = &r.floor_light},
    {"tilt", 0, "DEGREES", "sphere: the table's middle above the horizon", .real = &r.tilt,
     .least = -80, .most = 80},
    {"pass", 0, "PNG", "render: the UV pass; #### stands for a frame's number", .text = &r.pass},
    {"frames", 0, "N", "render: each picture holds N frames, one below the other",
     .number = &r.frames, .least = 1, .most = LARGEST},
    {"channels", 0, "U,V[,LAYER]", "render: r, g or b for each; - flips (default: r,g)",
     .text = &channels},
    {"range", 0, "WxH", "render: the texels that a channel spans (default: the texture)",
     .text = &range},
    {"tone", 0, "PNG", "render: a grey pass that darkens and lightens the result", .text = &r.tone},
    {"texture-out", 0, "FILE", "the texture, for TmSpeedcodeTexture", .text = &r.texture_out},
    {"palette-out", 0, "FILE", "its colours as $0RGB words", .text = &r.palette_out},
    {"floor-out", 0, "FILE", "tunnel: the floor's sprites and lighting", .text = &r.floor_out},
    {"bobs-out", 0, "FILE", "render: each frame's mask and tones as bitplanes",
     .text = &r.bobs_out},
    {"preview", 0, "FILE", "a picture of what the Amiga shows", .text = &r.preview,
     .endings = tm_picture_extensions},
    {"scroll", 0, "U,V", "preview: the texture's scroll", .text = &scroll},
    {"pan", 0, "X,Y", "preview: the view's corner in the table (default: centred)", .text = &pan},
    {"frame", 0, "N", "preview: the frame of a sequence, from 0", .number = &r.frame,
     .most = LARGEST},
    {"animate", 0, "N", "preview: N pictures, in one PNG or, with ## in its name, many",
     .number = &r.animate, .least = 1, .most = 1000},
    {"step", 0, "U,V", "preview: the scroll from one picture to the next", .text = &step},
    CLI_FIGURE_OPTIONS("sizes"),
    {"depfile", 0, "FILE", "a make rule with every file that was read", .text = &depfile},
    {0},
};

static const cli_command command = {"uv-table", "tunnel|sphere|render [FILE]",
                                    "Makes a table of texture coordinates for the speedcode "
                                    "generator.\nFILE is the texture, the panorama or the UV pass.",
                                    "uv-table tunnel bricks.png -o tunnel.raw --bend 6 "
                                    "--texture-out bricks.raw --preview tunnel.png",
                                    options};

static uv_pair pair_of(const char *option, const char *text, long least, long most)
{
    const cli_pair pair = text ? cli_parse_pair(option, text, least, most) : (cli_pair){0};
    return (uv_pair){pair.x, pair.y, text};
}

static void check_uses(void)
{
    const tm_tunnel *t = &r.tunnel;
    const int kind = 1 << r.kind;
    const bool has_floor = t->floor > 0, single_pixels = r.mode->wide == 1;
    const struct {
        const char *option;
        bool given, allowed;
        const char *use;
    } uses[] = {
        {"table-size", table_size, kind != RENDER && !t->mirrored && !has_floor,
         "a sphere, or a tunnel without mirror or floor"},
        {"slack", r.slack > 0, r.mode->code != TM_CODE_WORDS, "the modes 1x1, 2x2 and ham-2x2"},
        {"palette", r.palette, !r.mode->ham, "the modes without HAM"},
        {"seamless", r.seamless, kind != SPHERE, "tunnel and render; a sphere has no seam"},
        {"fov", !isnan(t->fov), kind != RENDER, "tunnel and sphere"},
        {"bend", !isnan(t->bend), kind == TUNNEL, "tunnel"},
        {"turn", !isnan(t->turn), kind == TUNNEL, "tunnel"},
        {"depth", !isnan(t->depth), kind == TUNNEL, "tunnel"},
        {"repeat", !isnan(t->repeat), kind == TUNNEL, "tunnel"},
        {"stretch", !isnan(t->stretch), kind == TUNNEL, "tunnel"},
        {"mirror", t->mirrored, kind == TUNNEL, "tunnel"},
        {"floor", !isnan(t->floor), kind == TUNNEL, "tunnel"},
        {"mirror-palette", r.mirror_palette, t->mirrored && !r.mode->ham, "--mirror, without HAM"},
        {"floor-light", r.floor_light, has_floor, "--floor"},
        {"floor-out", r.floor_out, has_floor, "--floor"},
        {"tilt", !isnan(r.tilt), kind == SPHERE, "sphere"},
        {"pass", r.pass, kind == RENDER, "render"},
        {"frames", r.frames, kind == RENDER, "render"},
        {"channels", channels, kind == RENDER, "render"},
        {"range", range, kind == RENDER, "render"},
        {"tone", r.tone, kind == RENDER && single_pixels, "render at 1x1"},
        {"bobs-out", r.bobs_out, kind == RENDER && single_pixels, "render at 1x1"},
        {"texture-out", r.texture_out, r.texture_count, "--texture"},
        {"scroll", scroll, r.preview, "--preview"},
        {"pan", pan, r.preview, "--preview"},
        {"frame", r.frame, r.preview, "--preview"},
        {"animate", r.animate, r.preview, "--preview"},
        {"step", step, r.animate, "--animate"},
    };
    for (size_t i = 0; i < TM_COUNT(uses); i++)
        if (uses[i].given && !uses[i].allowed)
            cli_fail_usage("--%s is only for %s", uses[i].option, uses[i].use);
}

static void fill_defaults(void)
{
    const struct {
        double *value, usual;
    } reals[] = {{&r.tunnel.fov, 90},    {&r.tunnel.bend, 0},  {&r.tunnel.turn, 0},
                 {&r.tunnel.depth, 12},  {&r.tunnel.floor, 0}, {&r.tunnel.repeat, 2},
                 {&r.tunnel.stretch, 1}, {&r.tilt, 0}};
    for (size_t i = 0; i < TM_COUNT(reals); i++)
        if (isnan(*reals[i].value))
            *reals[i].value = reals[i].usual;
    r.frames = TM_MAX(r.frames, 1);
    r.size = pair_of("size", size, 1, LARGEST);
    r.table_size = pair_of("table-size", table_size, 1, LARGEST);
    r.texture_size = pair_of("texture-size", texture_size, 1, LARGEST);
    r.range = pair_of("range", range, 1, LARGEST);
    r.scroll = pair_of("scroll", scroll, -FARTHEST, FARTHEST);
    r.pan = pair_of("pan", pan, 0, LARGEST);
    r.step = pair_of("step", step, -LARGEST, LARGEST);
    tm_error error;
    if (!tm_pass_channels_parse(channels ? channels : "r,g", &r.channels, &error))
        cli_fail_usage("--channels: %s", error.message);
}

static void check_values(void)
{
    const long most_colors = r.tone ? 8 : 16;
    if (!r.mode->ham && r.colors > most_colors)
        cli_fail_usage("--colors: at most %ld %s", most_colors,
                       r.tone ? "under a tone layer" : "without HAM");
    if (!r.mode->ham && !r.colors)
        r.colors = most_colors;
    if (r.kind == UV_RENDER && !r.pass)
        cli_fail_usage("render needs a UV pass; name a PNG after it");
    if (r.tunnel.bend != 0 && fabs(r.tunnel.bend) <= 1)
        cli_fail_usage("--bend: a torus needs a radius of more than 1");
    if (r.animate && !uv_numbered(r.preview, 0))
        cli_check_animation(r.preview, "put ## in it for numbered stills");
    if (r.tunnel.stretch < 0.01)
        cli_fail_usage("--stretch: at least 0.01");
    if (TM_MAX(r.texture_count, 1) * (size_t)r.shades > TM_UV_MOST_LAYERS)
        cli_fail_usage("textures times shades may be at most %d", TM_UV_MOST_LAYERS);
}

// The file that may follow the kind is short for the first --texture, or for --pass.
static void take_file(const char *file)
{
    if (r.kind == UV_RENDER && r.pass)
        cli_fail_usage("\"%s\" and --pass both name the pass; give one", file);
    if (r.kind == UV_RENDER) {
        r.pass = file;
        return;
    }
    add_texture(file);
    memmove(r.textures + 1, r.textures, (r.texture_count - 1) * sizeof *r.textures);
    r.textures[0] = file;
}

int main(int argc, char **argv)
{
    tm_error error;
    int kind;
    char **words = cli_parse_many(&command, argc, argv);
    if (!tm_parse_choice(words[0], kind_names, &kind, &error))
        cli_fail_usage("%s", error.message);
    r.kind = (uv_kind)kind;
    const char *file = words[1];
    if (file && words[2])
        cli_fail_usage("takes one file, but \"%s\" follows \"%s\"; name textures with --texture",
                       words[2], file);
    if (file)
        take_file(file);
    if (mode == UNSET)
        tm_parse_choice(usual_modes[kind], tm_uv_mode_names, &mode, &error);
    r.mode = &tm_uv_modes[mode];
    check_uses();
    fill_defaults();
    check_values();
    r.output = cli_table_path(r.output, file ? file : kind_names[kind], r.format);

    uv_result result = {0};
    uv_make(&r, &result);
    const char *summary = uv_write(&r, &result);
    cli_depfile(depfile, r.output);
    cli_finish();
    cli_summary(r.output, "%s", summary);
    tm_uv_table_free(&result.table);
    free(result.texture.values);
    tm_buffer_free(&result.floor);
    tm_buffer_free(&result.bobs);
}
