#include "base/make_rule.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/home.h"
#include "os/folder.h"
#include "os/process.h"

#include <stdio.h>
#include <string.h>

#define FILE_LIMIT (2047 * TM_MEGABYTE)

static const char *own_name;

static const cli_command command = {
    .name = "make-step",
    .input = "folder|remove|copy|depfile|find|home [NAME...]",
    .purpose = "Does a Makefile's small chores alike on every system, with no need of a shell.",
    .example = "make-step remove build demo.adf",
    .options = (const cli_option[]){{0}},
};

static void make_folder(const char *path)
{
    if (tm_file_is_folder(path))
        return;
    const char *parent = cli_keep(tm_path_beside(cli_keep(tm_path_trimmed(path)), ""));
    if (*parent && strlen(parent) < strlen(path))
        make_folder(cli_keep(tm_path_trimmed(parent)));
    tm_error error;
    cli_check(tm_folder_make(path, &error), path, &error);
    if (!tm_file_is_folder(path))
        cli_fail(path, "is a file, so no folder can have that name; move it away");
}

static void make_folders(char **names)
{
    for (; *names; names++)
        make_folder(*names);
}

// An empty variable in a Makefile easily leaves such a name.
static void check_removal(const char *path)
{
    const char *name = tm_path_name(cli_keep(tm_path_trimmed(path)));
    if (!*name || !strcmp(name, ".") || !strcmp(name, ".."))
        cli_fail_usage("\"%s\" is never removed; give the file's or folder's own name", path);
}

static void remove_all(char **names)
{
    for (char **name = names; *name; name++)
        check_removal(*name);
    for (; *names; names++) {
        // With a slash at its end, a link would stand for the folder that it leads to.
        const char *path = cli_keep(tm_path_trimmed(*names));
        tm_folder_remove(path);
        if (tm_file_exists(path))
            cli_fail(path, "cannot be removed; close any program that is using it");
    }
}

static void write_file(const char *path, tm_bytes contents)
{
    tm_error error;
    cli_check(tm_files_write(&(tm_file){path, .contents = contents}, 1, &error), NULL, &error);
}

static void copy(char **names)
{
    write_file(names[1], cli_read(names[0], FILE_LIMIT));
}

static void mend_depfile(char **names)
{
    static tm_buffer words, sources, rule;
    const char *path = names[0];
    tm_error error;
    cli_check(tm_make_rule_read(cli_read(path, FILE_LIMIT), &words, &error), path, &error);
    const char *first = (const char *)words.data, *end = first + words.size;
    for (const char *name = strchr(first, 0) + 1; name < end; name = strchr(name, 0) + 1)
        tm_put(&sources, &name, sizeof name);
    tm_emit_dependencies(&rule, names[1], (const char **)sources.data, sources.size / sizeof first);
    cli_check(tm_buffer_check(&sources, &error) && tm_buffer_check(&rule, &error), path, &error);
    write_file(path, tm_buffer_bytes(&rule));
}

static void find_programs(char **names)
{
    for (; *names; names++) {
        char *path = tm_find_program(*names);
        if (path) {
            cli_keep(path);
            puts(*names);
        }
    }
}

static void print_home(__attribute__((unused)) char **names)
{
    for (const char *at = cli_home(own_name); *at; at++)
        printf(*at == ' ' ? "\\%c" : "%c", *at);
    putchar('\n');
}

enum { ANY = -1 };

static const char *const step_names[] = {"folder", "remove", "copy", "depfile",
                                         "find",   "home",   NULL};
static const struct {
    void (*run)(char **names);
    int count;
    const char *takes;
} steps[] = {
    {make_folders, .count = ANY},
    {remove_all, .count = ANY},
    {copy, 2, "a file and the name of its copy"},
    {mend_depfile, 2, "a depfile and its target"},
    {find_programs, .count = ANY},
    {print_home, 0, "no name"},
};

int main(int argc, char **argv)
{
    own_name = argv[0];
    char **words = cli_parse_many(&command, argc, argv);
    int step, count = 0;
    tm_error error;
    if (!tm_parse_choice(words[0], step_names, &step, &error))
        cli_fail_usage("%s", error.message);
    while (words[count + 1])
        count++;
    if (steps[step].count != ANY && count != steps[step].count)
        cli_fail_usage("%s takes %s", step_names[step], steps[step].takes);
    steps[step].run(words + 1);
    return 0;
}
