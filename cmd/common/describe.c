#include "common/describe.h"

#include "base/json.h"
#include "common/messages.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28 };

static int print_plain(const char *text)
{
    return printf("%s", text);
}

// `\&` keeps a full stop or an apostrophe at the start of a line from being a request.
static int print_roff(const char *text)
{
    for (const char *letter = text; *letter; letter++) {
        if (strchr(".'", *letter) && (letter == text || letter[-1] == '\n'))
            printf("\\&");
        if (*letter == '\\' || *letter == '-' || *letter == '\'')
            printf("\\%s", *letter == '\\' ? "e" : *letter == '-' ? "-" : "(aq");
        else
            putchar(*letter);
        if (*letter == '|')
            printf("\\:"); // a long list of choices may be broken here
    }
    return (int)strlen(text);
}

static int print_value(const cli_option *option, int (*print)(const char *))
{
    int length = 0;
    if (option->argument)
        return print(" ") + print(option->argument);
    for (int i = 0; option->choices && option->choices[i]; i++) {
        length += print(i ? "|" : " ");
        length += print(option->choices[i]);
    }
    return length;
}

static void print_help(const cli_command *command)
{
    printf("Usage: %s %s [OPTION]...\n%s\n\n", command->name, command->input, command->purpose);
    for (const cli_option *option = command->options; option->name; option++) {
        int column = option->letter ? printf("  -%c, --%s", option->letter, option->name)
                                    : printf("      --%s", option->name);
        column += print_value(option, print_plain);
        if (column > HELP_COLUMN - 2) {
            printf("\n");
            column = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - column, "", option->help);
    }
    printf("\nExample:\n  %s\n", command->example);
}

static void print_between(const char *before, const char *text, const char *after)
{
    printf("%s", before);
    print_roff(text);
    printf("%s", after);
}

static void print_man_page(const cli_command *command)
{
    print_between(".TH ", command->name, " 1 \"\" \"Trackmill " TRACKMILL_VERSION "\"\n.ad l\n");
    print_between(".SH NAME\n", command->name, " \\- ");
    print_between("", command->purpose, "\n");
    print_between(".SH SYNOPSIS\n.B ", command->name, "\n");
    print_between("", command->input, " [OPTION]...\n.SH OPTIONS\n");
    for (const cli_option *option = command->options; option->name; option++) {
        printf(".TP\n");
        if (option->letter)
            printf("\\fB\\-%c\\fR, ", option->letter);
        print_between("\\fB\\-\\-", option->name, "\\fR");
        print_value(option, print_roff);
        print_between("\n", option->help, "\n");
    }
    printf(".SH \"EXIT STATUS\"\n0 for success, 1 for bad input or failed I/O, 2 for bad usage.\n");
    print_between(".SH EXAMPLE\n.EX\n", command->example, "\n.EE\n");
    print_between(".SH \"SEE ALSO\"\nThe page ", command->name,
                  ", which share/doc/trackmill/docs/README.md lists.\n");
}

// Whatever is not an option or a choice is left to bash, which completes file names.
static void print_completion(const cli_command *command)
{
    printf("_trackmill_%s() {\n    local words=\n    [[ $2 == -* ]] && words='", command->name);
    for (const cli_option *option = command->options; option->name; option++)
        printf(" --%s", option->name);
    printf("'\n    case $3 in\n");
    for (const cli_option *option = command->options; option->name; option++) {
        if (!option->choices)
            continue;
        printf(option->letter ? "    --%s | -%c) words='" : "    --%s) words='", option->name,
               option->letter);
        for (int i = 0; option->choices[i]; i++)
            printf(" %s", option->choices[i]);
        printf("' ;;\n");
    }
    printf("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
           "complete -o default -F _trackmill_%s %s\n",
           command->name, command->name);
}

static const char *kind_of(const cli_option *option)
{
    return option->flag     ? "flag"
           : option->number ? "whole"
           : option->real   ? "real"
           : option->choice ? "choice"
           : option->text   ? "text"
                            : "repeated";
}

static void add_words(cJSON *object, const char *key, const char *const *words)
{
    cJSON *list = words ? cJSON_AddArrayToObject(object, key) : NULL;
    for (; list && *words; words++)
        cJSON_AddItemToArray(list, cJSON_CreateString(*words));
}

// The help has the last word, since a variable may only mark a default that depends on others.
static void add_default(cJSON *entry, const cli_option *option)
{
    static const char mark[] = "default: ";
    const char *stated = strstr(option->help, mark);
    const double number = option->number ? (double)*option->number
                          : option->real ? *option->real
                                         : (double)option->least - 1;
    char text[128] = "";
    if (stated)
        snprintf(text, sizeof text, "%.*s", (int)strcspn(stated + strlen(mark), ";)"),
                 stated + strlen(mark));
    else if (option->choice && *option->choice >= 0)
        snprintf(text, sizeof text, "%s", option->choices[*option->choice]);
    else if (number >= (double)option->least && number <= (double)option->most)
        snprintf(text, sizeof text, "%g", number);
    if (*text)
        cJSON_AddStringToObject(entry, "default", text);
}

static void add_option(cJSON *list, const cli_option *option)
{
    cJSON *entry = cli_allocated(tm_json_append(list));
    cJSON_AddStringToObject(entry, "name", option->name);
    cJSON_AddStringToObject(entry, "kind", kind_of(option));
    cJSON_AddStringToObject(entry, "help", option->help);
    if (option->argument)
        cJSON_AddStringToObject(entry, "argument", option->argument);
    if (option->number || option->real) {
        cJSON_AddNumberToObject(entry, "least", (double)option->least);
        cJSON_AddNumberToObject(entry, "most", (double)option->most);
    }
    add_words(entry, "choices", option->choices);
    add_words(entry, "endings", option->endings);
    add_default(entry, option);
}

static void print_json(const cli_command *command)
{
    cJSON *root = cli_allocated(cJSON_CreateObject());
    cJSON_AddStringToObject(root, "name", command->name);
    cJSON_AddStringToObject(root, "version", TRACKMILL_VERSION);
    cJSON_AddStringToObject(root, "input", command->input);
    cJSON_AddStringToObject(root, "purpose", command->purpose);
    cJSON *list = cli_allocated(cJSON_AddArrayToObject(root, "options"));
    for (const cli_option *option = command->options; option->name; option++)
        add_option(list, option);
    tm_buffer text = {0};
    tm_json_print(&text, root);
    fwrite(cli_allocated(text.data), 1, text.size, stdout);
    tm_buffer_free(&text);
    cJSON_Delete(root);
}

void cli_describe(const cli_command *command, cli_description form)
{
    if (form == CLI_AS_HELP)
        print_help(command);
    else if (form == CLI_AS_MAN_PAGE)
        print_man_page(command);
    else if (form == CLI_AS_COMPLETION)
        print_completion(command);
    else
        print_json(command);
}
