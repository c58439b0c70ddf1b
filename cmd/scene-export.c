#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/model.h"
#include "common/picture.h"
#include "common/table.h"
#include "scene/bare_mesh.h"
#include "scene/export.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_TEXTURE = 256 };

static const char *input, *output, *preview_path, *depfile_path, *animation;
static const char *const cures[] = {"full", "order", "none", NULL};
static int format = CLI_TABLE_BY_NAME, cure = TM_NONE;
static long frame, keys, radius, texture_side;
static bool bare, coarse;
static tm_export_options settings = {.glow = -1, .darken = -1};

static const cli_option options[] = {
    {"output", 'o', "FILE", "the data (.raw .s .c; default: IN.raw)", .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"camera", 0, "NAME", "the camera to look through (default: the first)",
     .text = &settings.camera},
    {"animation", 0, "NAME", "which to play, where several move one thing (default: the first)",
     .text = &animation},
    {"skybox", 0, "PICTURE",
     "a panorama, or six pictures with * for front, right, back, left, up, down",
     .text = &settings.skybox},
    {"glow", 0, "0..1", "how much bright places lighten their surroundings", .real = &settings.glow,
     .most = 1},
    {"darken", 0, "0..1", "how much dark places darken theirs", .real = &settings.darken,
     .most = 1},
    {"no-antialias", .help = "leave silhouettes jagged", .flag = &settings.plain_edges},
    {"dither", .help = "dither the textures and the sky", .flag = &settings.dither},
    {"texture-size", 0, "N", "the most texels to a side (default: 256)", .number = &texture_side,
     .least = 1, .most = LARGEST_TEXTURE},
    {"cure", .help = "against wrong faces: split and reorder them, only reorder, or nothing",
     .choice = &cure, .choices = cures},
    {"mesh", .help = "write a bare mesh with key frames, for a part's own drawing", .flag = &bare},
    {"keys", 0, "N", "mesh: key frames (default: one in 4 frames)", .number = &keys, .least = 1,
     .most = TM_BARE_MAX_KEYS},
    {"radius", 0, "N", "mesh: the farthest vertex's distance (default: 1024)", .number = &radius,
     .least = 1, .most = TM_BARE_MAX_RADIUS},
    {"preview", 0, "FILE", "a picture of one frame", .text = &preview_path,
     .endings = tm_picture_extensions},
    {"frame", 0, "N", "that frame, at 50 a second (default: 0)", .number = &frame, .most = 1000000},
    {"coarse", .help = "preview it in pixels of 2x2, as TmSceneDrawCoarse draws it",
     .flag = &coarse},
    CLI_FIGURE_OPTIONS("sizes"),
    {"depfile", 0, "FILE", "a make rule that lists the files read", .text = &depfile_path},
    {0},
};

static const cli_command command = {
    "scene-export", "SCENE",
    "Converts a glTF, GLB or OBJ scene for the 3D engine, with one palette of 256 colours.",
    "scene-export island.glb --symbols island.h --preview island.png --frame 200", options};

static void check_usage(void)
{
    if (coarse && !preview_path)
        cli_fail_usage("--coarse changes only the preview; add --preview FILE");
    if (!bare && (keys || radius))
        cli_fail_usage("--%s is for a bare mesh; give --mesh too", keys ? "keys" : "radius");
    if (bare &&
        (settings.camera || settings.skybox || settings.glow >= 0 || settings.darken >= 0 ||
         settings.plain_edges || settings.dither || texture_side || coarse || cure != TM_NONE))
        cli_fail_usage("a bare mesh has no camera, textures or effects; leave out their options");
}

static void tell_notes(const tm_model *model, cJSON *report)
{
    cJSON *list = cJSON_AddArrayToObject(report, "left_out");
    for (const char *line = (const char *)model->notes.data; line && *line;) {
        const int length = (int)strcspn(line, "\n");
        cli_warn(input, "not carried over: %.*s", length, line);
        cJSON_AddItemToArray(list, cJSON_CreateString(cli_keep(tm_format("%.*s", length, line))));
        line += length + 1;
    }
}

static void finish(const tm_model *model, tm_buffer *data, const cli_figures *figures,
                   const char *remark)
{
    cli_table_write(output, format, cli_name(output),
                    (cli_table){data, 2, bare, bare ? TM_DATA_MESH : TM_DATA_SCENE});
    cli_figure(figures, "bytes", (int64_t)data->size);
    tell_notes(model, figures->report);
    cli_depfile(depfile_path, output);
    cli_finish();
    cli_summary(output, "%zu triangles, %zu vertices, %u frame%s, %zu bytes%s",
                model->triangle_count, model->vertex_count, model->frames,
                model->frames == 1 ? "" : "s", data->size, remark);
    tm_buffer_free(data);
}

static bool has_symbol(const tm_material *material)
{
    return material->name && !material->is_derived;
}

// Names that differ only in what a symbol cannot hold get their numbers too.
static const char *material_symbol(const tm_model *model, size_t index)
{
    const char *name = model->materials[index].name;
    const tm_identifier own = tm_identifier_from(name);
    for (size_t i = 0; i < model->material_count; i++)
        if (i != index && has_symbol(&model->materials[i]) &&
            tm_caseless_equal(tm_identifier_from(model->materials[i].name).text, own.text))
            return cli_keep(
                tm_format("material_%s_%u", name, (unsigned)tm_bare_material_number(model, index)));
    return cli_keep(tm_format("material_%s", name));
}

static void export_mesh(tm_model *model, const cli_figures *figures)
{
    tm_error error;
    tm_buffer data = {0};
    const tm_bare_options chosen = {(unsigned)keys,
                                    radius ? (unsigned)radius : TM_BARE_DEFAULT_RADIUS};
    cli_check(tm_bare_mesh_write(&data, model, chosen, &error), input, &error);
    for (size_t i = 0; i < TM_MESH_HEADER_BYTES / 2; i++)
        cli_figure(figures, tm_bare_header_names[i], tm_load16(data.data + 2 * i));
    for (size_t i = 0; i < model->material_count; i++)
        if (has_symbol(&model->materials[i]))
            cli_figure(figures, material_symbol(model, i), tm_bare_material_number(model, i));
    if (preview_path) {
        tm_picture picture;
        cli_check(tm_bare_mesh_preview(tm_buffer_bytes(&data), (unsigned)frame, &picture, &error),
                  preview_path, &error);
        cli_picture_write(preview_path, &picture);
    }
    finish(model, &data, figures, "");
}

static void report_error(cJSON *errors, const char *key, tm_frame_error error)
{
    cJSON *object = cJSON_AddObjectToObject(errors, key);
    cli_report_real(object, "rgb", error.rgb, 3);
    cli_report_real(object, "oklab", error.oklab, 3);
}

// Returns the summary's words about them.
static const char *report_wrong_pixels(cJSON *report, const tm_export *result)
{
    const tm_wrong_pixels *found = &result->wrong_pixels;
    const double percent = found->drawn ? 100 * (double)found->wrong / (double)found->drawn : 0;
    cJSON *object = cJSON_AddObjectToObject(report, "wrong_pixels");
    cli_report_real(object, "percent", percent, 3);
    cJSON_AddNumberToObject(object, "wrong", (double)found->wrong);
    cJSON_AddNumberToObject(object, "drawn", (double)found->drawn);
    cJSON_AddNumberToObject(object, "frames", found->frames);
    cJSON_AddNumberToObject(object, "worst_frame", found->worst_frame);
    cJSON_AddNumberToObject(object, "wrong_on_worst_frame", found->worst);
    cJSON_AddNumberToObject(object, "added_triangles", result->added_triangles);
    cJSON_AddNumberToObject(object, "order_bytes", result->order_bytes);
    if (!found->wrong)
        return ", no wrong pixels";
    return cli_keep(tm_format(", %.2f%% of pixels from the wrong face (at most %u, on frame %u)",
                              percent, found->worst, found->worst_frame));
}

static void export_scene(tm_model *model, const cli_figures *figures)
{
    tm_error error;
    static tm_export result;
    settings.texture_side = texture_side ? (unsigned)texture_side : LARGEST_TEXTURE;
    settings.cure = cure == TM_NONE ? TM_CURE_FULL : (tm_cure)cure;
    settings.measure = cli_asked.report;
    // The scene's own files lie beside it, but this one is named from where the user stands.
    if (settings.skybox && !tm_path_is_absolute(settings.skybox))
        settings.skybox =
            cli_keep(tm_format("%s/%s", cli_keep(tm_file_real_path(".")), settings.skybox));
    cli_check(tm_scene_export(model, settings, &result, &error), input, &error);
    model->triangle_count += result.added_triangles;
    model->vertex_count += result.added_vertices;
    cli_figure(figures, "frames", model->frames);
    cli_figure(figures, "objects", result.objects);
    cli_figure(figures, "triangles", (int64_t)model->triangle_count);
    cli_figure(figures, "vertices", (int64_t)model->vertex_count);
    cli_figure(figures, "textures", result.textures);
    cli_figure(figures, "particles", result.particles);
    cli_figure(figures, "colors", result.colors);
    cli_figure(figures, "work_bytes", result.work_bytes);
    cJSON *errors = cJSON_AddObjectToObject(figures->report, "error");
    report_error(errors, "shared_palette", result.shared_palette);
    report_error(errors, "textures_alone", result.textures_alone);
    const char *remark = report_wrong_pixels(figures->report, &result);
    if (preview_path) {
        tm_picture picture;
        cli_check(tm_scene_preview(tm_buffer_bytes(&result.data), (int32_t)frame, coarse, &picture,
                                   &error),
                  preview_path, &error);
        cli_picture_write(preview_path, &picture);
    }
    finish(model, &result.data, figures, remark);
}

int main(int argc, char **argv)
{
    input = cli_parse(&command, argc, argv);
    check_usage();
    output = cli_table_path(output, input, format);

    static tm_model model;
    cli_model_read(input, animation, bare, &model);
    const cli_figures figures = cli_figures_open(cli_name(output));
    (bare ? export_mesh : export_scene)(&model, &figures);
    tm_model_free(&model);
}
