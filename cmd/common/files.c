#include "common/files.h"

#include "base/path.h"
#include "base/text.h"
#include "common/messages.h"
#include "common/options.h"
#include "common/receipts.h"
#include "os/folder.h"
#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>

typedef struct record {
    struct record *next;
    char *path;
    tm_file_place place;
    tm_buffer contents;
    tm_pieces pieces;
    cJSON *report;
    bool was_read;
} record;

static record *inputs, *outputs, *folders, *claims, *others;
static void (*before_finish)(void);

static record *add_file(record **list, const char *path)
{
    while (*list)
        list = &(*list)->next;
    record *file = *list = cli_allocated(calloc(1, sizeof **list));
    file->path = cli_allocated(tm_text_copy(path));
    file->place = tm_file_place_of(file->path);
    return file;
}

static size_t count_records(const record *list)
{
    size_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

static bool is_pipe(const char *path)
{
    return strcmp(path, "-") == 0;
}

static record *add_input(const char *path)
{
    record *input = add_file(&inputs, path);
    input->place = tm_file_place_of_input(input->path);
    return input;
}

void cli_protect(const char *path)
{
    add_input(path);
}

bool cli_try_read(const char *path, size_t limit, tm_bytes *contents, tm_error *error)
{
    record *input = add_input(path);
    if (!tm_file_read(path, limit, &input->contents, error))
        return false;
    input->was_read = true;
    *contents = tm_buffer_bytes(&input->contents);
    return true;
}

tm_bytes cli_read(const char *path, size_t limit)
{
    tm_bytes contents;
    tm_error error;
    cli_check(cli_try_read(path, limit, &contents, &error), path, &error);
    return contents;
}

void cli_release(tm_bytes contents)
{
    for (record *input = inputs; input; input = input->next)
        if (input->contents.data == contents.data)
            tm_buffer_free(&input->contents);
}

static record *keep(char *text)
{
    record *kept = cli_allocated(malloc(sizeof *kept));
    *kept = (record){.next = others, .path = text};
    return others = kept;
}

const char *cli_keep(char *text)
{
    return keep(cli_allocated(text))->path;
}

const char *cli_output_path(const char *given, const char *input, const char *suffix)
{
    if (given)
        return given;
    if (!is_pipe(input))
        return cli_keep(tm_path_with_suffix(input, suffix));
    if (tm_is_terminal(stdout))
        cli_fail_usage("the output would go to the terminal; name a file with -o");
    return "-";
}

static record *add_output(const char *path)
{
    record *added = add_file(&outputs, path);
    for (const record *output = outputs; output != added; output = output->next)
        if ((is_pipe(path) && is_pipe(output->path)) ||
            tm_file_same_place(added->place, output->place))
            cli_fail_usage("%s is named for two outputs; give each its own file", path);
    return added;
}

void cli_claim(const char *path)
{
    add_file(&claims, path);
}

void cli_output_folder(const char *path)
{
    add_file(&folders, path);
}

tm_buffer *cli_output(const char *path)
{
    return &add_output(path)->contents;
}

void cli_output_pieces(const char *path, tm_pieces pieces)
{
    add_output(path)->pieces = pieces;
}

cJSON *cli_report(const char *path)
{
    record *holder = path ? add_output(path) : keep(NULL);
    holder->report = cli_allocated(cJSON_CreateObject());
    return holder->report;
}

tm_language cli_language(const char *path)
{
    if (TM_HAS_EXTENSION(path, "h", "c"))
        return TM_C;
    if (is_pipe(path) || TM_HAS_EXTENSION(path, "i", "inc", "s", "asm"))
        return TM_ASSEMBLY;
    cli_fail_usage("%s: the language is unclear; end the name in .i for assembly or .h for C",
                   path);
}

const char *cli_name_from(const char *path)
{
    return is_pipe(path) ? "data" : cli_keep(tm_path_with_suffix(tm_path_name(path), ""));
}

// Absolute, and without links. NULL if there is no such folder, as writing will then report.
static const char *folder_of(const char *path)
{
    char *folder = tm_file_real_path(cli_keep(tm_path_beside(path, ".")));
    return folder ? cli_keep(folder) : NULL;
}

static bool is_file(const char *path)
{
    return path && strcmp(path, "-") != 0 && !tm_file_is_stream(path) && folder_of(path);
}

const char *cli_path_from(const char *origin, const char *path)
{
    if (!is_file(origin) || !is_file(path))
        return NULL;
    const char *way = cli_keep(tm_path_between(folder_of(origin), folder_of(path)));
    return cli_keep(tm_format("%s%s", way, tm_path_name(path)));
}

void cli_depfile(const char *path, const char *target)
{
    if (!path)
        return;
    const char **sources = cli_allocated(calloc(count_records(inputs) + 1, sizeof *sources));
    size_t count = 0;
    for (const record *input = inputs; input; input = input->next)
        if (input->was_read && !is_pipe(input->path))
            sources[count++] = input->path;
    tm_emit_dependencies(cli_output(path), target, sources, count);
    free(sources);
}

void cli_before_finish(void (*complete)(void))
{
    before_finish = complete;
}

static bool is_among(const record *list, const char *path)
{
    while (list && strcmp(list->path, path) != 0)
        list = list->next;
    return list;
}

// With -o PREFIX, the user has as good as typed the names that end in our own extensions.
static bool is_named_by_user(const char *path)
{
    return cli_was_typed(path) ||
           (cli_was_given("output") &&
            (TM_HAS_EXTENSION(path, "lsmusic", "lsbank", "plan", "zoom", "vstream") ||
             strstr(tm_path_name(path), ".streams.json")));
}

// A receipt that is there already is kept true, whoever named the file.
static void add_receipt(const record *output, record **receipts)
{
    if (tm_file_is_stream(output->path) || is_among(claims, output->path))
        return;
    const tm_bytes contents = tm_buffer_bytes(&output->contents);
    const bool is_named = is_named_by_user(output->path);
    if (!is_named && !cli_may_replace(output->path, contents))
        cli_fail(output->path, "is already there, and may be your own work; move it away, or "
                               "name the output");
    const char *path = cli_keep(cli_receipt_path(output->path));
    if (is_named && !tm_file_exists(path))
        return;
    const char *folder = cli_keep(cli_receipt_folder(output->path));
    if (!is_among(folders, folder))
        cli_output_folder(folder);
    cli_receipt_put(&add_file(receipts, path)->contents, contents);
}

static void check_against_inputs(const record *output)
{
    for (const record *input = inputs; input; input = input->next)
        if (tm_file_same_place(output->place, input->place))
            cli_fail(output->path, "is an input, and is never overwritten; name another output");
}

// A folder that cannot be made shows in the writing, and those made in vain go again.
static void write_in_folders(const tm_file *files, size_t count)
{
    tm_error error;
    const char **made = cli_allocated(calloc(count_records(folders) + 1, sizeof *made));
    size_t made_count = 0;
    for (const record *folder = folders; folder; folder = folder->next)
        if (!tm_file_exists(folder->path) && tm_folder_make(folder->path, &error))
            made[made_count++] = folder->path;
    const bool ok = tm_files_write(files, count, &error);
    while (!ok && made_count > 0)
        tm_file_remove(made[--made_count]);
    free(made);
    cli_check(ok, NULL, &error);
}

void cli_finish(void)
{
    static record *receipts;
    if (before_finish)
        before_finish();
    for (record *output = outputs; output; output = output->next) {
        check_against_inputs(output);
        if (output->report)
            tm_json_print(&output->contents, output->report);
        add_receipt(output, &receipts);
    }
    tm_error error;
    tm_file *files = cli_allocated(calloc(2 * count_records(outputs) + 1, sizeof *files));
    size_t count = 0;
    const record *const lists[] = {outputs, receipts};
    for (size_t i = 0; i < TM_COUNT(lists); i++)
        for (const record *file = lists[i]; file; file = file->next) {
            cli_check(tm_buffer_check(&file->contents, &error), file->path, &error);
            files[count++] = (tm_file){file->path, tm_buffer_bytes(&file->contents), file->pieces};
        }
    write_in_folders(files, count);
    free(files);
}
