#include "runner/watch.h"

#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "emulator/screening.h"
#include "formats/table.h"
#include "os/clock.h"
#include "os/signals.h"
#include "runner/crash.h"
#include "runner/inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static watch_options options;
static const char *layout, *builder, *built;
static bool has_keys;
static demo_inputs inputs;
static tm_workspace workspace;
static tm_screening screening;
static tm_process helper;
static struct {
    size_t log_bytes;
    bool ending;
} told;

// Ends the command: with the error, unless that is NULL.
static _Noreturn void end(const tm_error *error)
{
    tm_process_stop(&helper);
    tm_screening_close(&screening);
    tm_workspace_close(&workspace);
    tm_interrupt_obey();
    if (error)
        cli_fail(options.input, "%s", error->message);
    exit(EXIT_SUCCESS);
}

static void tell_news(void)
{
    const tm_probe *probe = &screening.run.probe;
    if (probe->log.size > told.log_bytes) {
        fwrite(probe->log.data + told.log_bytes, 1, probe->log.size - told.log_bytes, stdout);
        fflush(stdout);
        told.log_bytes = probe->log.size;
    }
    if (told.ending || !(probe->has_failed || probe->has_ended))
        return;
    told.ending = true;
    crash_say_registers(&screening.run.crash);
    tm_error fault;
    if (probe->has_failed &&
        !tm_run_judge(options.subject, &screening.run, cli_report(NULL), &fault))
        cli_warn(options.input, "%s", fault.message);
    else
        cli_summary(options.input, "has ended; save a file to play again");
}

static void pass_time(double seconds)
{
    if (!screening.debugger.console)
        tm_sleep(seconds);
    else if (!tm_screening_serve(&screening, seconds))
        end(screening.emulator.process.has_failed ? &(tm_error){TM_EMULATOR_WINDOW_FAULT} : NULL);
    if (tm_interrupt_is_pending())
        end(NULL);
    tell_news();
}

// The program says for itself why it fails.
static bool run(const char *const *arguments)
{
    tm_error error;
    if (!tm_process_start((tm_command){arguments, .needs_notice = true, .shows_errors = true},
                          &helper, &error))
        end(&error);
    while (!tm_process_has_ended(&helper))
        pass_time(TM_EMULATOR_PAUSE_SECONDS);
    if (helper.has_failed)
        cli_warn(options.input, "%s has failed; save a file to try again",
                 tm_path_name(arguments[0]));
    return !helper.has_failed;
}

static bool make(void)
{
    return !options.goal || run((const char *const[]){"make", "-s", "--", options.goal, NULL});
}

// Returns true in the process that is to make a headless run.
static bool play(const char *wanted)
{
    const char *part = cli_keep(tm_text_copy(options.from ? options.from : wanted));
    inputs_note(&inputs, layout);
    if (!options.from && inputs.layout.part_count &&
        tm_layout_find(&inputs.layout, TM_ITEM_PART, part) == TM_UNSET)
        part = inputs.layout.items[0].id;
    if (!run((const char *const[]){builder, layout, "--quiet", "--from", part, "--like",
                                   options.demo, "-o", built, has_keys ? "--keys" : NULL, NULL}))
        return false;
    cli_summary(options.input, "plays from \"%s\"", part);

    tm_error error;
    bool is_copy = false;
    if (options.emulator.is_headless && !tm_process_run_copy(built, &is_copy, &error))
        end(&error);
    if (options.emulator.is_headless && !is_copy)
        return false;
    tm_subject_free(options.subject);
    options.read_subject(built);
    if (!is_copy && !tm_screening_play(&screening, options.subject, options.emulator, &error))
        end(&error);
    memset(&told, 0, sizeof told);
    return is_copy;
}

static const char *current_part(void)
{
    return options.subject->parts[tm_screening_part(&screening, options.subject)].id;
}

static void prepare(void)
{
    const tm_subject *whole = options.subject;
    const char *name = cJSON_GetStringValue(tm_json_member(whole->map, "layout"));
    if (!name)
        cli_fail(options.input,
                 "has no map beside it that names its layout; build it again with adf-build");
    layout = cli_keep(tm_path_beside(options.demo, name));
    layout = *layout == '-' ? cli_keep(tm_format("./%s", layout)) : layout;
    has_keys = tm_load32(whole->table + TABLE_FLAGS) >> FLAG_KEYS & 1;
    builder = cli_keep(tm_path_beside(options.command, "adf-build"));

    inputs_note(&inputs, layout);
    if (!tm_file_exists(layout))
        cli_fail(options.input, "was built from %s, which is gone; build it again", layout);
    if (options.from && inputs.layout.part_count &&
        tm_layout_find(&inputs.layout, TM_ITEM_PART, options.from) == TM_UNSET)
        cli_fail(layout, "has no part \"%s\" for --from", options.from);

    tm_error error;
    cli_check(tm_workspace_open(&workspace, &error), options.input, &error);
    built = cli_keep(tm_format("%s/%s", workspace.folder,
                               whole->is_floppy   ? "from.adf"
                               : whole->drawer    ? "from/"
                               : whole->is_falcon ? "from.prg"
                                                  : "from.exe"));
}

void watch_demo(watch_options given)
{
    static const char *const here[] = {"."};
    if (tm_process_note()) {
        tm_subject_free(given.subject);
        given.read_subject(tm_process_note());
        return;
    }
    options = given;
    prepare();
    tm_watch sources = tm_watch_start(here, options.goal != NULL);
    for (bool has_played = false, is_echo = false;;) {
        const char *current = current_part();
        const bool is_made = make();
        // What make writes looks like a save, and one may be among it. So make gets one more turn.
        const tm_watch after = tm_watch_start(here, sources.count);
        is_echo = is_made && !is_echo && after.state != sources.state;
        sources = is_echo ? sources : after;

        const char *part = has_played ? inputs_changed_part(&inputs, current) : current;
        if (!is_made)
            inputs.watch = tm_watch_start(inputs.paths, inputs.count);
        else if (part && play(part))
            return;
        has_played |= is_made;
        do
            pass_time(TM_WATCH_PAUSE_SECONDS);
        while (!tm_watch_poll(&sources) && !tm_watch_poll(&inputs.watch));
    }
}
