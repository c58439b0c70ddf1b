// What amiga-run and falcon-run share: most options, and all that happens after them.
#ifndef CLI_RUNNER_H
#define CLI_RUNNER_H

#include "common/picture.h"
#include "runner/profile.h"
#include "runner/shots.h"

typedef struct {
    const char *command; // as it was started
    const tm_keyboard *keyboard;
    const tm_view *view;
    const char *(*read_subject)(const char *path); // fills in runner_subject; returns its name
} runner_machine;

typedef struct {
    runner_machine machine; // set before the options are parsed
    bool headless, watch, no_sheet, window_only;
    const char *from, *goal, *rom;
    const char *report_path, *sheet_path, *log_path, *sound_path, *failure_path, *profile_path;
    const char *desktop_path;
    long samples, last_frame, hang_seconds;
} runner_choices;

extern runner_choices runner;
extern tm_subject runner_subject;

void runner_add_key(const char *value);
void runner_add_setting(const char *value);

// clang-format off
#define RUNNER_WINDOW_OPTIONS                                                                      \
    {"headless", 0, NULL, "run without a window, flat out; any output implies it",                 \
     .flag = &runner.headless},                                                                    \
    {"watch", 0, NULL,                                                                             \
     "play the current part again whenever one of the demo's files is saved",                      \
     .flag = &runner.watch},                                                                       \
    {"make", 0, "GOAL", "with --watch: run make GOAL whenever a file here is saved",               \
     .text = &runner.goal},                                                                        \
    {"from", 0, "ID", "with --watch: always play from this part", .text = &runner.from},           \
    {"shot", 0, "WHEN[=FILE]", "save a screenshot at FRAME or PART+FRAME; may be repeated",        \
     .each = shots_add}

#define RUNNER_RUN_OPTIONS(sound_help, log_help)                                                   \
    {"report", 0, "FILE", "write each part's figures as JSON, and a contact sheet",                \
     .text = &runner.report_path},                                                                 \
    {"sheet", 0, "FILE", "the contact sheet (default: the report's name with .png)",               \
     .text = &runner.sheet_path, .endings = tm_picture_extensions},                                \
    {"no-sheet", 0, NULL, "save the time that the contact sheet takes", .flag = &runner.no_sheet}, \
    {"profile", 0, "FILE", "write each part's cycles by routine, as .txt, .html or .json",         \
     .text = &runner.profile_path, .endings = profile_extensions},                                 \
    {"samples", 0, "N", "for the profile of each part (default: 20000)",                           \
     .number = &runner.samples,                                                                    \
     .least = 100, .most = 1000000},                                                               \
    {"sound", 0, "FILE", sound_help, .text = &runner.sound_path,                                   \
     .endings = cli_wav},                                                                          \
    {"log", 0, "FILE", log_help, .text = &runner.log_path},                                        \
    {"failure-shot", 0, "FILE", "save the screen if the demo fails", .text = &runner.failure_path, \
     .endings = tm_picture_extensions},                                                            \
    {"frames", 0, "N", "stop at this demo frame", .number = &runner.last_frame,                    \
     .most = TM_FRAME_LIMIT},                                                                      \
    {"key", 0, "WHEN=KEY", "press a key, such as F1; may be repeated",                             \
     .each = runner_add_key},                                                                      \
    {"hang", 0, "SECONDS", "call a routine hung after this long (default: 60)",                    \
     .number = &runner.hang_seconds, .least = 1, .most = 3600}
// clang-format on

// Reads a demo's map, if that lies beside it.
void runner_read_map(const char *input);

// Whether the options call for a run without a window.
bool runner_is_headless(void);

// `options` has what the machine's own options say. `demo` is the input, or what was built from it.
void runner_run(const char *input, const char *demo, tm_run_options options);

#endif
