// Hatari and the runner take turns. The kernel stops the emulator for each inspection and whenever
// it wants a byte, and the Falcon stays stopped until the runner asks for more news. So nothing
// depends on the host's speed, and an alarm in emulated time finds a demo that has fallen silent.
#include "emulator/hatari.h"

#include "emulator/hatari_debugger.h"
#include "emulator/hatari_start.h"
#include "formats/table.h"
#include "os/clock.h"

#include <stdio.h>
#include <string.h>

enum { BOOT_FRAMES = 1500, SILENCE_FRAMES = 100, SHOW_FRAMES = 10, DESKTOP_FRAMES = 150 };
enum { TOS_BYTES = 512 << 10, TOS_ADDRESS = 0xe00000, FALCON_TOS = 4 };
enum { TOS_VERSION = 2, TOS_BASE = 8, EMUTOS_MARK = 0x2c }; // in its header
enum { TOS_BLANKS = 0x466, TOS_TICKS = 0x4ba };
static const double patience_seconds = 120;

#define SHOT_FILE "shot.png"

static tm_inspection *inspection_of(const tm_emulator *emulator)
{
    return &emulator->options.inspector->inspection;
}

static uint32_t cycles_in(const tm_emulator *emulator, uint32_t frames)
{
    return frames * tm_emulated_frame_clocks(emulator->options.model);
}

static bool can_measure(tm_error *error)
{
    tm_installation found;
    return tm_installation_find_hatari(&found, error);
}

// With any other ROM, Hatari would become another machine or open a dialog.
static bool check_rom(const char *path, tm_error *error)
{
    tm_buffer rom = {0};
    bool ok = tm_file_read(path, 2 * TOS_BYTES, &rom, error);
    if (ok && (rom.size % TOS_BYTES || !rom.size || tm_load32(rom.data + TOS_BASE) != TOS_ADDRESS ||
               (rom.data[TOS_VERSION] != FALCON_TOS &&
                !tm_bytes_match(tm_buffer_bytes(&rom), EMUTOS_MARK, "ETOS"))))
        ok = TM_FAIL(error, "is not for a Falcon; use TOS 4, or an EmuTOS of 512 or 1024 KB");
    tm_buffer_free(&rom);
    return ok || TM_FAIL_AT(error, "the ROM %s", path);
}

static bool find(const tm_emulator_options *options,
                 __attribute__((unused)) const tm_subject *subject, tm_installation *found,
                 tm_error *error)
{
    return (!options->rom || check_rom(options->rom, error)) &&
           tm_installation_find_hatari(found, error);
}

static bool start(tm_emulator *emulator, const tm_installation *found, const tm_subject *subject,
                  tm_error *error)
{
    return tm_hatari_start(emulator, found, subject, cycles_in(emulator, BOOT_FRAMES), error);
}

// A recording is whole only if Hatari ends by itself.
static void stop(tm_emulator *emulator)
{
    if (emulator->options.records_sound && emulator->process.handle) {
        tm_debugger *debugger = &inspection_of(emulator)->debugger;
        const double deadline = tm_wall_seconds() + patience_seconds;
        tm_console_send(debugger->console, "quit\n");
        while (!tm_process_has_ended(&emulator->process) && !emulator->options.is_cancelled() &&
               tm_wall_seconds() < deadline)
            tm_console_receive(debugger->console, TM_EMULATOR_PAUSE_SECONDS, &debugger->answer);
    }
    tm_process_stop(&emulator->process);
}

// Once Hatari has ended, this takes all that it has printed.
static bool await_stop(tm_emulator *emulator)
{
    tm_inspection *in = inspection_of(emulator);
    tm_turns *turns = &emulator->turns;
    const bool has_ended = tm_process_has_ended(&emulator->process);
    size_t heard;
    do {
        heard = in->debugger.answer.size + in->debugger.sent.size;
        turns->is_stopped = tm_debugger_await(&in->debugger, TM_EMULATOR_PAUSE_SECONDS, &in->stop);
    } while (has_ended && heard != in->debugger.answer.size + in->debugger.sent.size);
    turns->has_ended = has_ended;
    return turns->is_stopped;
}

// Without any checks, up to a stop after so many frames. Hatari may end meanwhile.
static bool run_for(tm_emulator *emulator, uint32_t frames, tm_error *error)
{
    tm_debugger *debugger = &inspection_of(emulator)->debugger;
    const double deadline = tm_wall_seconds() + patience_seconds;
    uint64_t end = 0;
    while (!emulator->turns.has_ended) {
        if (emulator->options.is_cancelled())
            return TM_FAIL(error, "interrupted");
        if (tm_wall_seconds() > deadline)
            return TM_FAIL(error, "Hatari does not answer");
        if (emulator->turns.is_stopped && !end) {
            end = debugger->cycles + cycles_in(emulator, frames);
            tm_debugger_resume_with_alarm(debugger, cycles_in(emulator, frames));
        } else if (emulator->turns.is_stopped) {
            if (debugger->cycles >= end)
                break;
            tm_debugger_resume(debugger, false);
        }
        await_stop(emulator);
    }
    return true;
}

static bool take_picture(tm_emulator *emulator, tm_picture *picture, tm_error *error)
{
    const tm_path path = tm_workspace_path(&emulator->workspace, SHOT_FILE);
    tm_buffer file = {0};
    tm_file_remove(path.text);
    tm_debugger_ask(&inspection_of(emulator)->debugger, "screenshot " SHOT_FILE "\n");
    const bool ok = tm_file_read(path.text, 16 * TM_MEGABYTE, &file, error) &&
                    tm_picture_read(tm_buffer_bytes(&file), picture, error);
    tm_buffer_free(&file);
    return ok || TM_FAIL_AT(error, "the screenshot");
}

// Where its code begins. A desktop may get the very basepage that the demo had.
static uint32_t current_program(tm_debugger *debugger)
{
    return tm_debugger_number(tm_debugger_ask(debugger, "e TEXT\n"), "#", 10);
}

// With no TOS, Hatari ends with the program. A TOS has come back if another program is running,
// and both of its clocks.
static bool follow_return(tm_emulator *emulator, tm_error *error)
{
    tm_debugger *debugger = &inspection_of(emulator)->debugger;
    const uint32_t demo = emulator->options.rom ? current_program(debugger) : 0;
    if (!run_for(emulator, DESKTOP_FRAMES, error))
        return false;
    bool is_back = emulator->turns.has_ended && !emulator->process.has_failed;
    if (emulator->options.rom && !emulator->turns.has_ended) {
        const uint32_t blanks = tm_debugger_read32(debugger, TOS_BLANKS),
                       ticks = tm_debugger_read32(debugger, TOS_TICKS);
        if (!run_for(emulator, SHOW_FRAMES, error))
            return false;
        is_back = !emulator->turns.has_ended && current_program(debugger) != demo &&
                  tm_debugger_read32(debugger, TOS_BLANKS) != blanks &&
                  tm_debugger_read32(debugger, TOS_TICKS) != ticks;
    }
    if (is_back)
        tm_put8(&debugger->sent, PROBE_RETURNED);
    emulator->is_silent = !is_back;
    return true;
}

static bool take_stop(tm_emulator *emulator, tm_error *error)
{
    tm_inspector *inspector = emulator->options.inspector;
    tm_inspection *in = &inspector->inspection;
    tm_turns *turns = &emulator->turns;
    if (in->stop.is_call) {
        turns->called = in->debugger.cycles;
    } else if (in->debugger.cycles >= turns->called + cycles_in(emulator, SILENCE_FRAMES)) {
        emulator->is_silent = true;
        tm_inspector_take_hang(inspector);
    }
    if (!in->stop.is_call || in->stop.d[1] == INSPECT_RECEIVE || inspector->has_left)
        return true;
    tm_inspector_take_call(inspector);
    if (emulator->options.records_sound && in->begun && !turns->records) {
        inspector->order =
            "hatari-path soundout " TM_EMULATOR_SOUND_FILE "\nhatari-shortcut recsound";
        turns->records = true;
    }
    return !inspector->has_seen_end || in->has_fault || follow_return(emulator, error);
}

static void resume(tm_emulator *emulator)
{
    tm_inspector *inspector = emulator->options.inspector;
    tm_inspection *in = &inspector->inspection;
    tm_turns *turns = &emulator->turns;
    const bool wants_byte = in->stop.is_call && in->stop.d[1] == INSPECT_RECEIVE;
    if (wants_byte && turns->has_reply) {
        tm_debugger_ask(&in->debugger, "r d5=$%x\n", HATARI_HAS_BYTE | turns->reply);
        turns->has_reply = false;
    } else if (in->stop.is_call && !wants_byte && inspector->order) {
        tm_hatari_order(&in->debugger, inspector->order, &in->stop);
        inspector->order = NULL;
    }
    if (!turns->alarm)
        tm_debugger_ask(&in->debugger, "b all\n"); // removes the boot's
    if (in->debugger.cycles >= turns->alarm) {
        tm_hatari_set_alarm(&in->debugger, cycles_in(emulator, SILENCE_FRAMES));
        turns->alarm = in->debugger.cycles + cycles_in(emulator, SILENCE_FRAMES);
    }
    turns->is_stopped = false;
    tm_inspector_resume(inspector, false);
}

static void accuse_of_ending(tm_emulator *emulator)
{
    tm_inspection *in = inspection_of(emulator);
    const tm_error words = tm_hatari_last_words(&in->debugger);
    if (!emulator->options.inspector->has_started)
        TM_ACCUSE(in, 0, "The demo did not start. %s", words.message);
    else if (strstr(words.message, "CPU halted"))
        TM_ACCUSE(in, 0,
                  "The processor has halted on a fault within a fault; look for a stack that "
                  "overflows, or a write over the kernel.");
    else if (*words.message)
        TM_ACCUSE(in, 0, "Hatari ended before the demo did: %s", words.message);
    else
        TM_ACCUSE(in, 0, "The program ended before the demo did; a part must not call Pterm.");
}

static bool receive(tm_emulator *emulator, tm_buffer *bytes, tm_error *error)
{
    tm_inspection *in = inspection_of(emulator);
    if (emulator->options.is_cancelled())
        return TM_FAIL(error, "interrupted");
    if (emulator->turns.is_stopped && !in->has_fault && !emulator->is_silent)
        resume(emulator);
    else if (emulator->turns.is_stopped)
        return true;
    if (await_stop(emulator) && !take_stop(emulator, error))
        return false;
    if (emulator->turns.has_ended && !emulator->options.inspector->has_seen_end)
        accuse_of_ending(emulator);
    tm_put_bytes(bytes, tm_buffer_bytes(&in->debugger.sent));
    in->debugger.sent.size = 0;
    return (!in->debugger.is_lost || TM_FAIL(error, "Hatari's debugger does not answer")) &&
           tm_buffer_check(&in->debugger.sent, error) && tm_buffer_check(bytes, error);
}

static void send_byte(tm_emulator *emulator, uint8_t byte)
{
    emulator->turns.reply = byte;
    emulator->turns.has_reply = true;
}

static bool is_over(const tm_emulator *emulator)
{
    return emulator->options.inspector->has_left || inspection_of(emulator)->has_fault ||
           emulator->is_silent || emulator->turns.has_ended;
}

// The next order is taken at the next inspection, and that is how long the key stays down.
static bool press(tm_emulator *emulator, int key, tm_buffer *bytes, tm_error *error)
{
    tm_inspector *inspector = emulator->options.inspector;
    bool ok = true;
    for (int is_up = 0; is_up < 2; is_up++) {
        char order[HATARI_ORDER_BYTES];
        snprintf(order, sizeof order, "hatari-event key%s 0x%02x", is_up ? "up" : "down",
                 (unsigned)key);
        inspector->order = order;
        while (ok && inspector->order && !is_over(emulator))
            ok = receive(emulator, bytes, error);
        inspector->order = NULL;
    }
    return ok;
}

static bool screenshot(tm_emulator *emulator, tm_picture *picture, tm_buffer *bytes,
                       tm_error *error)
{
    while (!emulator->turns.is_stopped && !emulator->turns.has_ended)
        if (!receive(emulator, bytes, error))
            return false;
    return emulator->turns.has_ended ? TM_FAIL(error, "Hatari ended before the screenshot")
                                     : take_picture(emulator, picture, error);
}

// A Hatari that has ended leaves no picture.
static bool shoot_failure(tm_emulator *emulator, tm_picture *picture,
                          __attribute__((unused)) tm_buffer *bytes, tm_error *error)
{
    const bool shows_message = !inspection_of(emulator)->has_fault && !emulator->is_silent;
    return (!shows_message || run_for(emulator, SHOW_FRAMES, error)) &&
           (emulator->turns.has_ended || take_picture(emulator, picture, error));
}

const tm_back_end tm_hatari = {
    &tm_hatari_dialect, can_measure, find,       start,        stop, receive,
    send_byte,          press,       screenshot, shoot_failure};
