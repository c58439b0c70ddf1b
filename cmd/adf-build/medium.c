#include "adf-build/medium.h"

#include "base/bytes.h"
#include "base/json.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/receipts.h"
#include "disk/drawer.h"
#include "disk/floppy.h"
#include "emulator/subject.h"
#include "show/contents.h"
#include "show/map.h"
#include "show/precedent.h"
#include "show/table.h"

#include <string.h>

#define START_UP_TEXT TM_DRAWER_PROGRAM "\n"

const char *medium_companion(const char *output, const char *suffix)
{
    return cli_keep(tm_format("%s%s", cli_keep(tm_path_trimmed(output)), suffix));
}

const char *medium_beside(const char *output, const char *suffix, bool (*is_ours)(tm_bytes file))
{
    if (tm_file_is_stream(output))
        return NULL;
    const char *path = medium_companion(output, suffix);
    if (!cli_is_free_or(path, is_ours)) {
        cli_warn(path, "is not adf-build's own, and is left alone; move it away to make room");
        return NULL;
    }
    cli_claim(path);
    return path;
}

static bool is_map(tm_bytes file)
{
    return tm_bytes_match(file, 0, "{\n\t\"build\":");
}

static bool is_demo(tm_bytes file)
{
    tm_subject subject;
    tm_error ignored;
    const bool is = tm_subject_read(file, NULL, &subject, &ignored) && subject.table;
    tm_subject_free(&subject);
    return is;
}

static bool is_start_up(tm_bytes file)
{
    return file.size == strlen(START_UP_TEXT) && tm_bytes_match(file, 0, START_UP_TEXT);
}

static const char *in_drawer(const char *drawer, const char *name)
{
    return cli_keep(tm_path_inside(drawer, name));
}

// A drawer is shipped as it is, so it gets no receipts.
static tm_buffer *drawer_file(const char *path, bool is_ours, tm_bytes coming)
{
    if (!is_ours && !cli_may_replace(path, coming))
        cli_fail(path, "is already there, and is not adf-build's own; move it away, or name "
                       "another drawer");
    cli_claim(path);
    return cli_output(path);
}

static cJSON *read_old_map(const char *path)
{
    tm_buffer text = {0};
    tm_error ignored;
    cJSON *map = path && tm_file_read(path, TM_JSON_LIMIT, &text, &ignored)
                     ? cJSON_ParseWithLength((const char *)text.data, text.size)
                     : NULL;
    tm_buffer_free(&text);
    return map;
}

cJSON *medium_read_map(const char *output)
{
    return read_old_map(medium_companion(output, ".map"));
}

// The map leads amiga-run to the originals, so that those are the files to edit. The last map
// thereby tells which copies are ours.
static void copy_parameters(const char *drawer, const tm_plan *plan, const char *map_path,
                            cJSON *map)
{
    const tm_demo *demo = plan->demo;
    cJSON *old_map = read_old_map(map_path);
    cJSON *originals = cJSON_AddObjectToObject(map, "originals");
    for (int i = 0; i < demo->layout.item_count; i++) {
        if (!tm_plan_is_tuned_live(plan, i))
            continue;
        const char *name = cli_keep(tm_format("%s" TM_PARAMETER_SUFFIX, demo->layout.items[i].id));
        char *original = tm_file_real_path(demo->layout.items[i].path);
        const tm_bytes text = demo->assets[i].parameters->text;
        const bool is_ours = cJSON_HasObjectItem(tm_json_member(old_map, "originals"), name);
        tm_put_bytes(drawer_file(in_drawer(drawer, name), is_ours, text), text);
        if (original)
            cJSON_AddStringToObject(originals, name, cli_keep(original));
    }
    cJSON_Delete(old_map);
}

static void write_start_up(const char *drawer)
{
    const char *path = in_drawer(drawer, TM_DRAWER_START_UP);
    if (!cli_is_free_or(path, is_start_up)) {
        cli_summary(path, "is kept as it is; to boot into the demo, it must run \"%s\"",
                    TM_DRAWER_PROGRAM);
        return;
    }
    cli_output_folder(in_drawer(drawer, TM_DRAWER_SCRIPTS));
    cli_claim(path);
    tm_put_text(cli_output(path), START_UP_TEXT);
}

// Returns the program's buffer. The data is ours if the program that reads it is, or if the map
// shows that this drawer was built.
static tm_buffer *write_drawer(const tm_plan *plan, const char *drawer, const char *program,
                               tm_bytes data, bool has_map)
{
    const bool is_ours = cli_is_free_or(program, is_demo);
    const bool was_built = has_map || tm_file_size(program) > 0;
    cli_output_folder(drawer);
    tm_buffer *file = drawer_file(program, is_ours, (tm_bytes){0});
    tm_put_bytes(drawer_file(in_drawer(drawer, plan->options.data_name), was_built, data), data);
    if (!tm_plan_machine(plan)->is_falcon)
        write_start_up(drawer);
    return file;
}

static void write_second_disk(const char *first, const tm_disk_contents *contents)
{
    const char *path = cli_keep(tm_second_floppy_path(first));
    if (!cli_is_free_or(path, tm_is_second_floppy))
        cli_fail(path,
                 "is already there, and is not a second disk of adf-build's; move it away, or "
                 "name another output");
    cli_claim(path);
    tm_error error;
    cli_check(tm_floppy_write_second(contents, cli_output(path), &error), path, &error);
}

const char *medium_write(const char *output, const char *layout, const tm_demo *demo,
                         const tm_plan *plan)
{
    const bool is_drawer = plan->options.medium == TM_MEDIUM_DRAWER;
    const char *program = demo->layout.machine->is_falcon ? TM_FALCON_PROGRAM : TM_DRAWER_PROGRAM;
    const char *path = is_drawer ? in_drawer(output, program) : output;
    const char *map_path = medium_beside(output, ".map", is_map);
    tm_error error;
    tm_disk_contents contents;
    cli_check(tm_plan_contents(plan, &contents, &error), path, &error);
    tm_buffer *file = is_drawer ? write_drawer(plan, output, path, tm_buffer_bytes(&contents.data),
                                               map_path && tm_file_exists(map_path))
                                : cli_output(path);
    cli_check(tm_plan_write_medium(plan, &contents, file, &error), path, &error);
    if (tm_plan_disk_count(plan) > 1)
        write_second_disk(path, &contents);
    tm_disk_contents_free(&contents);

    cJSON *map = cli_report(map_path);
    tm_plan_write_map(plan, map);
    tm_precedent_write(plan, map);
    const char *way_to_layout = cli_path_from(map_path, layout);
    if (way_to_layout)
        cJSON_AddStringToObject(map, "layout", way_to_layout);
    if (is_drawer)
        copy_parameters(output, plan, map_path, map);
    return path;
}
