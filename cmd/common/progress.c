#include "common/progress.h"

#include "os/terminal.h"
#include "os/ticker.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { UNKNOWN = -1 };

static atomic_flag is_taken = ATOMIC_FLAG_INIT;
static struct {
    const char *command, *activity; // no line is drawn without a command
    int percent;
    unsigned seconds;
    bool is_shown;
} line;

static void take_line(void)
{
    while (atomic_flag_test_and_set(&is_taken))
        continue;
}

static void draw(void)
{
    char percent[16] = "", seconds[16] = "", text[256];
    if (line.percent != UNKNOWN)
        snprintf(percent, sizeof percent, " %3d%%", line.percent);
    if (line.seconds)
        snprintf(seconds, sizeof seconds, ", %u s", line.seconds);
    snprintf(text, sizeof text, "\r%s: %s%s%s\033[K", line.command, line.activity, percent,
             seconds);
    tm_terminal_say(text);
    line.is_shown = true;
}

static void tick(unsigned seconds)
{
    take_line();
    line.seconds = seconds;
    if (line.command)
        draw();
    atomic_flag_clear(&is_taken);
}

void cli_progress_start(const char *command_name)
{
    if (!tm_is_terminal(stderr))
        return;
    line.command = command_name;
    line.activity = "working";
    line.percent = UNKNOWN;
    atexit(cli_progress_end);
    tm_ticker_start(tick);
}

void cli_progress(const char *activity, size_t done, size_t total)
{
    const int percent = total ? (int)(done * 100 / total) : UNKNOWN;
    take_line();
    const bool has_changed = activity != line.activity || percent != line.percent;
    line.activity = activity;
    line.percent = percent;
    // A mere name waits for the next tick, so that quick work shows nothing.
    if (line.command && has_changed && (total || line.is_shown))
        draw();
    atomic_flag_clear(&is_taken);
}

void cli_progress_replace(const char *text)
{
    take_line();
    if (line.is_shown)
        tm_terminal_say("\r\033[K");
    tm_terminal_say(text);
    line.is_shown = false;
    atomic_flag_clear(&is_taken);
}

void cli_progress_end(void)
{
    take_line();
    line.command = NULL;
    atomic_flag_clear(&is_taken);
    cli_progress_replace("");
}
