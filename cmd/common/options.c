#include "common/options.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/text.h"
#include "common/describe.h"
#include "common/messages.h"
#include "os/arguments.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cli_option options[TM_MAX_OPTIONS + 1];
    int count, description;
    bool quiet, help, version;
} option_table;

static const char *given[TM_MAX_OPTIONS]; // names, at their options' places

bool cli_was_given(const char *name)
{
    for (size_t i = 0; i < TM_MAX_OPTIONS; i++)
        if (given[i] && !strcmp(given[i], name))
            return true;
    return false;
}

static tm_buffer typed; // the options' values, each with its terminator

bool cli_was_typed(const char *path)
{
    for (size_t at = 0; at < typed.size; at += strlen((const char *)typed.data + at) + 1)
        if (!strcmp((const char *)typed.data + at, path))
            return true;
    return false;
}

// A repeated option may end in =FILE.
static void note_typed(const cli_option *option, const char *value)
{
    if (option->each && strchr(value, '='))
        value = strchr(value, '=') + 1;
    if (option->text || option->each)
        tm_put(&typed, value, strlen(value) + 1);
}

const char *const cli_png[] = {"png", NULL}, *const cli_wav[] = {"wav", NULL};
const char *const cli_html[] = {"html", "htm", NULL};

void cli_check_ending(const char *option, const char *path, const char *const *endings)
{
    if (!*tm_path_extension(path) || tm_path_has_extension(path, endings))
        return;
    tm_buffer list = {0};
    for (size_t i = 0; endings[i]; i++)
        tm_put_text(&list, "%s.%s", i == 0 ? "" : endings[i + 1] ? ", " : " or ", endings[i]);
    cli_fail_usage("%s: --%s does not write that form; end the name in %s", path, option,
                   (char *)cli_allocated(list.data));
}

static void fill_table(option_table *table, const cli_command *command)
{
    static const char *const descriptions[] = {"help", "man", "bash", "json", NULL};
    const cli_option standard[] = {
        {"quiet", 'q', .flag = &table->quiet, .help = "print no summary"},
        {"help", 'h', .flag = &table->help, .help = "show this text"},
        {"version", .flag = &table->version, .help = "show the version"},
        {"describe", .choice = &table->description, .choices = descriptions,
         .help = "show this text, a man page, a completion script or the options as JSON"},
    };
    for (const cli_option *option = command->options; option->name; option++)
        table->options[table->count++] = *option;
    for (size_t i = 0; i < TM_COUNT(standard); i++)
        table->options[table->count++] = standard[i];
}

static void set_number(const cli_option *option, const char *value)
{
    int64_t number;
    if (!tm_parse_number(value, &number) || number < option->least || number > option->most)
        cli_fail_usage("--%s: \"%s\" is not a whole number from %ld to %ld", option->name, value,
                       option->least, option->most);
    *option->number = (long)number;
}

static void set_real(const cli_option *option, const char *value)
{
    char *end;
    const double real = strtod(value, &end);
    if (end == value || *end || !(real >= (double)option->least && real <= (double)option->most))
        cli_fail_usage("--%s: \"%s\" is not a number from %ld to %ld", option->name, value,
                       option->least, option->most);
    *option->real = real;
}

static void set_option(const cli_option *option, const char *value)
{
    tm_error error;
    if (option->flag)
        *option->flag = true;
    else if (!*value)
        cli_fail_usage("--%s: the value is empty", option->name);
    else if (option->text)
        *option->text = value;
    else if (option->number)
        set_number(option, value);
    else if (option->real)
        set_real(option, value);
    else if (option->each)
        option->each(value);
    else if (!tm_parse_choice(value, option->choices, option->choice, &error))
        cli_fail_usage("--%s: %s", option->name, error.message);
}

_Noreturn static void fail_option(const option_table *table, tm_option_fault fault)
{
    if (fault.misused)
        cli_fail_usage("--%s %s", fault.misused->name,
                       fault.misused->takes_value ? "needs a value" : "takes no value");
    if (fault.unknown_letter)
        cli_fail_usage("unknown option -%c; see --help", fault.unknown_letter);

    const char *names[TM_MAX_OPTIONS + 1] = {0};
    for (int i = 0; i < table->count; i++)
        names[i] = table->options[i].name;
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(fault.unknown_name, "="), fault.unknown_name);
    const char *nearest = tm_nearest_word(name, names);
    if (nearest)
        cli_fail_usage("unknown option --%s; did you mean --%s?", name, nearest);
    cli_fail_usage("unknown option --%s; see --help", name);
}

static void take_option(void *table, int index, const char *value)
{
    const cli_option *option = &((const option_table *)table)->options[index];
    set_option(option, value);
    note_typed(option, value);
    if (option->endings)
        cli_check_ending(option->name, value, option->endings);
    given[index] = option->name;
}

// Returns the inputs.
static char **read_options(option_table *table, int argc, char **argv)
{
    tm_option_reader reader = {.count = table->count, .take = take_option, .context = table};
    for (int i = 0; i < table->count; i++) {
        const cli_option *option = &table->options[i];
        reader.forms[i] = (tm_option_form){option->name, option->letter, !option->flag};
    }
    tm_option_fault fault;
    char **inputs = tm_arguments_read(&reader, argc, argv, &fault);
    if (!inputs)
        fail_option(table, fault);
    return inputs;
}

char **cli_parse_many(const cli_command *command, int argc, char **argv)
{
    tm_survive_failed_writes();

    option_table table = {.description = -1};
    fill_table(&table, command);
    cli_messages_start(command->name, false);
    char **inputs = read_options(&table, argc, argv);
    cli_messages_start(command->name, table.quiet);

    cli_command whole = *command;
    whole.options = table.options;
    if (table.help)
        table.description = CLI_AS_HELP;
    if (table.description >= 0)
        cli_describe(&whole, (cli_description)table.description);
    else if (table.version)
        printf("%s (Trackmill) %s\n", command->name, TRACKMILL_VERSION);
    if (table.description >= 0 || table.version)
        exit(EXIT_SUCCESS);

    if (!inputs[0])
        cli_fail_usage("no input; name %s, or see --help", command->input);
    if (!table.quiet)
        cli_progress_start(command->name);
    return inputs;
}

const char *cli_parse(const cli_command *command, int argc, char **argv)
{
    char **inputs = cli_parse_many(command, argc, argv);
    if (inputs[1])
        cli_fail_usage("takes one input, but \"%s\" follows \"%s\"; see --help", inputs[1],
                       inputs[0]);
    return inputs[0];
}
