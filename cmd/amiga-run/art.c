#include "amiga-run/art.h"

#include "base/file_kind.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "emulator/emulator.h"
#include "formats/lsp.h"
#include "image/draw.h"
#include "image/picture_write.h"
#include "music/mod.h"
#include "music/plan.h"
#include "os/clock.h"
#include "viewer/fitting.h"

#include <ctype.h>
#include <string.h>

// What an A500 has left for a module, beside the kernel and the card.
enum { LARGEST_A500_TUNE = 440 << 10 };

static tm_workspace workspace;

static bool is_converted_tune(tm_bytes file)
{
    return tm_bytes_have_magic(file, TM_LSP_MAGIC) || tm_sample_plan_is(file);
}

static bool read_module(tm_bytes file, tm_error *error)
{
    tm_mod mod;
    if (!tm_mod_read(file, &mod, error))
        return false;
    tm_mod_free(&mod);
    return true;
}

bool art_is(tm_bytes file)
{
    const char *kind = tm_file_likely_kind(file);
    tm_error ignored;
    return tm_viewer_takes(file) || is_converted_tune(file) || (kind && strstr(kind, "module")) ||
           read_module(file, &ignored);
}

static void check(bool ok, const char *input, const tm_error *error)
{
    if (!ok)
        art_remove();
    cli_check(ok, input, error);
}

static const char *add_file(const char *input, const char *name, tm_buffer *contents)
{
    tm_error error;
    check(tm_workspace_add_file(&workspace, name, contents, &error), input, &error);
    return name;
}

// The layout names the file itself, for --watch and for what lies beside it. A pipe needs a copy.
static const char *path_for_layout(const char *input, tm_bytes file)
{
    char *real = tm_file_is_stream(input) ? NULL : tm_file_real_path(input);
    if (real)
        return cli_keep(real);
    tm_buffer copy = {0};
    tm_put_bytes(&copy, file);
    return add_file(input, "input", &copy);
}

// A picture of the tune's name, so that the window is not just black.
static const char *add_card(const char *input)
{
    char name[TM_SCREEN_WIDTH / TM_CAPTION_LETTER_WIDTH] = {0};
    const char *whole = tm_path_name(input);
    uint32_t length = 0;
    for (; whole[length] && length < sizeof name - 1; length++)
        name[length] = (char)tolower((unsigned char)whole[length]);
    tm_picture card;
    tm_buffer file = {0};
    tm_error error;
    check(tm_picture_create(&card, TM_SCREEN_WIDTH, TM_CAPTION_HEIGHT, &error), input, &error);
    tm_picture_fill(&card, (tm_rgba){.a = TM_OPAQUE});
    tm_picture_caption(&card, name, (TM_SCREEN_WIDTH - length * TM_CAPTION_LETTER_WIDTH) / 2, 0);
    check(tm_picture_write(&file, &card, TM_PICTURE_PNG, &error), input, &error);
    tm_picture_free(&card);
    return add_file(input, "card.png", &file);
}

static cJSON *add_item(cJSON *layout, const char *list, const char *id, const char *path)
{
    cJSON *item = cli_allocated(tm_json_append(cJSON_AddArrayToObject(layout, list)));
    cJSON_AddStringToObject(item, "id", id);
    cJSON_AddStringToObject(item, "file", path);
    return item;
}

static void add_layout(const char *input, tm_bytes file, bool is_picture, tm_machine_id machine)
{
    const char *path = path_for_layout(input, file);
    cJSON *layout = cli_allocated(cJSON_CreateObject());
    cJSON_AddStringToObject(layout, "machine", tm_machine_names[machine]);
    cJSON *part = add_item(layout, "parts", "picture", is_picture ? path : add_card(input));
    cJSON_AddNumberToObject(part, "fade_in", 0);
    cJSON_AddNumberToObject(part, "fade", 0);
    if (!is_picture)
        add_item(layout, "music", "tune", path);
    tm_buffer text = {0};
    tm_json_print(&text, layout);
    cJSON_Delete(layout);
    add_file(input, "layout.json", &text);
}

static bool needs_aga(const char *input, tm_bytes file)
{
    tm_picture picture;
    tm_error error;
    cli_check(tm_picture_read(file, &picture, &error), input, &error);
    const bool is_aga = tm_viewer_display(&picture).aga;
    tm_picture_free(&picture);
    return is_aga;
}

static tm_machine_id choose_machine(const char *input, tm_bytes file, bool is_picture, int model)
{
    tm_error error;
    if (!is_picture && !is_converted_tune(file))
        cli_check(read_module(file, &error), input, &error);
    if (!is_picture)
        return file.size > LARGEST_A500_TUNE ? TM_MACHINE_A1200 : TM_MACHINE_A500;
    if (!needs_aga(input, file))
        return TM_MACHINE_A500;
    if (model >= 0 && model < TM_AMIGA_1200)
        cli_fail(input, "needs the AGA chip set, which the %s lacks; leave out --model",
                 tm_amiga_model_names[model]);
    return TM_MACHINE_A1200;
}

const char *art_build(const char *command, const char *input, tm_bytes file, int model)
{
    const bool is_picture = tm_viewer_takes(file);
    const tm_machine_id machine = choose_machine(input, file, is_picture, model);
    tm_error error;
    cli_check(tm_workspace_open(&workspace, &error), input, &error);
    add_layout(input, file, is_picture, machine);

    // What needs an A1200 may not fit on a floppy.
    const tm_path layout = tm_workspace_path(&workspace, "layout.json");
    const tm_path demo =
        tm_workspace_path(&workspace, machine == TM_MACHINE_A500 ? "demo.adf" : "demo.exe");
    const char *const arguments[] = {cli_keep(tm_path_beside(command, "adf-build")),
                                     layout.text,
                                     "--quiet",
                                     "--draft",
                                     "--quick",
                                     "-o",
                                     demo.text,
                                     NULL};
    tm_process builder;
    check(tm_process_start((tm_command){arguments, .shows_errors = true}, &builder, &error), input,
          &error);
    while (!tm_process_has_ended(&builder))
        tm_sleep(TM_EMULATOR_PAUSE_SECONDS);
    check(!builder.has_failed, input, &(tm_error){"adf-build cannot make a demo of it"});
    return cli_keep(tm_text_copy(demo.text));
}

void art_remove(void)
{
    tm_workspace_close(&workspace);
}
