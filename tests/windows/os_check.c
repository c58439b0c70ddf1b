// Tries lib/os where there is no cmocka and no shell. It starts itself as the other program.
#include "base/path.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/process.h"
#include "os/signals.h"
#include "os/sweeper.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check(condition, #condition)
#define SELF(...) ((const char *const[]){self, __VA_ARGS__, NULL})
#define ODD_WORDS "", "a b", "\"", "back\\", "a b\\", "\\\\\"x", "*", "%PATH% & ^", "空 🌙"

static const double patience_seconds = 60, pause_seconds = 0.01;
static const char *self;
static tm_error error;

static void check(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "FAILED: %s: %s\n", what, error.message);
    exit(EXIT_FAILURE);
}

static void say(const char *line)
{
    puts(line);
    fflush(stdout);
}

static bool succeeds(tm_command command)
{
    tm_process process;
    CHECK(tm_process_start(command, &process, &error));
    while (!tm_process_has_ended(&process))
        tm_sleep(pause_seconds);
    return !process.has_failed;
}

static void check_conversation(void)
{
    tm_console *console = tm_console_open(&error);
    tm_process process;
    tm_buffer text = {0};
    CHECK(console &&
          tm_process_start((tm_command){SELF("echo"), .console = console}, &process, &error));
    CHECK(!tm_console_receive(console, pause_seconds, &text));
    CHECK(tm_console_send(console, "one\n"));
    CHECK(tm_console_receive(console, patience_seconds, &text));
    tm_console_end_input(console);
    CHECK(tm_console_receive(console, patience_seconds, &text));
    CHECK(strcmp((const char *)text.data, "one\nend\n") == 0);
    tm_process_stop(&process);
    tm_console_close(console);
    tm_buffer_free(&text);
}

static void check_processes(void)
{
    CHECK(succeeds((tm_command){.arguments = SELF("words", ODD_WORDS)}));
    CHECK(!succeeds((tm_command){.arguments = SELF("words", "other")}));
    CHECK(!succeeds((tm_command){.arguments = SELF("given")}));
    CHECK(succeeds(
        (tm_command){SELF("given"), .environment = (const char *const[]){"GIVEN=yes", NULL}}));
    CHECK(!tm_find_program("no-such-program"));
    check_conversation();

    tm_process server;
    CHECK(tm_process_start((tm_command){SELF("spin"), .needs_notice = true}, &server, &error));
    // Its CPU time cannot be checked: Wine 8 answers with the asker's own.
    tm_sleep(50 * pause_seconds);
    CHECK(!tm_process_has_ended(&server));
    tm_process_stop(&server);
    CHECK(tm_process_has_ended(&server));
}

static void check_words(char **words)
{
    static const char *const expected[] = {ODD_WORDS};
    for (size_t i = 0; i < TM_COUNT(expected); i++)
        CHECK(words[i] && strcmp(words[i], expected[i]) == 0);
}

static void echo(void)
{
    for (char line[80]; fgets(line, sizeof line, stdin); fflush(stdout))
        fputs(line, stdout);
    say("end");
}

static void spin(void)
{
    while (tm_cpu_seconds() < patience_seconds)
        continue;
}

static void beat(void)
{
    FILE *beats = fopen("beats", "wb");
    CHECK(beats);
    for (int i = 0; i < patience_seconds * 100; i++, tm_sleep(0.1)) {
        fputc('.', beats);
        fflush(beats);
    }
    fclose(beats);
}

// Leaves a child and a folder for the system and the sweeper to clear away.
static void linger(void)
{
    tm_interrupts_defer();
    char *folder = tm_folder_make_temporary("os-check", "", &error);
    CHECK(folder && tm_sweeper_start(folder, &error));
    char *link = tm_path_inside(folder, "link");
    CHECK(link && tm_file_link(link, "target", &error) &&
          tm_file_size(link) == tm_file_size("target"));
    tm_process child;
    CHECK(tm_process_start((tm_command){.arguments = SELF("beat")}, &child, &error));
    say(folder);
    free(link);
    free(folder);
    while (!tm_interrupt_is_pending())
        tm_sleep(pause_seconds);
    say("interrupted");
    tm_interrupt_obey();
}

// Until its input ends.
static void hold(const char *path)
{
    FILE *file = fopen(path, "rb");
    CHECK(file);
    say("holding");
    getchar();
    fclose(file);
}

int main(int argc, char **argv)
{
    self = argv[0];
    CHECK(argc > 1);
    static const struct {
        const char *name;
        void (*run)(void);
    } roles[] = {{"processes", check_processes},
                 {"echo", echo},
                 {"spin", spin},
                 {"beat", beat},
                 {"linger", linger}};
    for (size_t i = 0; i < TM_COUNT(roles); i++)
        if (strcmp(argv[1], roles[i].name) == 0)
            roles[i].run();
    if (strcmp(argv[1], "words") == 0)
        check_words(argv + 2);
    if (strcmp(argv[1], "hold") == 0)
        hold(argv[2]);
    if (strcmp(argv[1], "given") == 0)
        CHECK(getenv("GIVEN"));
    return EXIT_SUCCESS;
}
