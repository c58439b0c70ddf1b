#include "emulator/probe.h"

#include "formats/table.h"
#include "machine/clocks.h"

#include <string.h>

enum { LOG_LIMIT = 64 << 20 };

static void take_event(tm_probe *probe, int kind, const uint32_t *values)
{
    tm_part_record unused = {0};
    tm_part_record *running = probe->begun_count ? &probe->parts[probe->begun_count - 1] : &unused;
    if (kind == EVENT_BOOT) {
        probe->has_booted = true;
        probe->chip_pool = values[0];
        probe->other_pool = values[1];
        probe->kernel = values[2];
    } else if (kind == EVENT_BEGIN && probe->begun_count < TM_MAX_PARTS) {
        running = &probe->parts[probe->begun_count++];
        running->has_begun = true;
        running->due_frame = (int32_t)values[0];
        running->begin_frame = (int32_t)values[1];
        running->begin_time = values[2];
        running->setup_lines = values[3];
    } else if (kind == EVENT_GAP) {
        running->gap_lines = values[0];
        probe->gap_count++;
    } else if (kind == EVENT_STOP) {
        running->has_stopped = true;
        running->frames = values[0];
        running->frames_drawn = values[1];
        running->longest_lines = values[2];
        running->dropped_lines = values[3];
    } else if (kind == EVENT_READY && values[0] < TM_MAX_ITEMS) {
        probe->loads[values[0]] =
            (tm_load_record){true, probe->begun_count - 1,
                             values[1] - probe->second_disk.waited_frames * TM_LINES_PER_FRAME};
        if (probe->precalculated && probe->begun_count)
            probe->parts[probe->precalculated - 1].precalculated_beside = true;
        probe->precalculated = 0;
    } else if (kind == EVENT_READ) {
        probe->read_bytes += values[0];
        probe->read_lines += values[1];
    } else if (kind == EVENT_PRECALC && values[0] < TM_MAX_PARTS) {
        probe->parts[values[0]].precalc_lines = values[1];
        probe->precalculated = (int)values[0] + 1;
    } else if (kind == EVENT_DISK) {
        probe->second_disk = (tm_disk_record){true, probe->begun_count - 1, values[0],
                                              probe->second_disk.asked_frames, values[1]};
    } else if (kind == EVENT_END) {
        probe->has_ended = true;
        probe->last_frame = (int32_t)values[0];
    } else if (kind == EVENT_FATAL) {
        probe->has_failed = true;
        probe->last_frame = (int32_t)values[1];
        probe->script_offset = values[2];
        probe->program_counter = values[3];
    }
}

static void take_nibble(tm_probe *probe, uint8_t byte)
{
    probe->value |= (uint32_t)(byte & 15) << probe->shift % 32;
    probe->shift += 4;
    if (byte < PROBE_LAST_NIBBLE)
        return;
    // A fatal error may follow an event that it has cut short, so the newest values are kept.
    if (probe->value_count == TM_COUNT(probe->values))
        memmove(probe->values, probe->values + 1, --probe->value_count * sizeof *probe->values);
    probe->values[probe->value_count++] = probe->value;
    probe->value = probe->shift = 0;
}

void tm_probe_take(tm_probe *probe, uint8_t byte)
{
    if (byte < PROBE_NIBBLE) {
        // The ROM's own log comes before the kernel's.
        if (probe->has_booted && probe->log.size < LOG_LIMIT)
            tm_put_text(&probe->log, "%c", byte ? byte : ' ');
    } else if (byte < PROBE_EVENT) {
        take_nibble(probe, byte);
    } else if (byte >= PROBE_HEARTBEAT && byte <= PROBE_UNMEASURED) {
        tm_put8(&probe->heartbeats, byte);
    } else if (byte == PROBE_STEP) {
        tm_put32(&probe->steps, (uint32_t)probe->heartbeats.size);
    } else if (byte == PROBE_DRY) {
        if (probe->dry_frames++ == 0)
            probe->first_dry_part = TM_MAX(probe->setup_count - 1, 0);
    } else if (byte == PROBE_ASKS) {
        probe->second_disk.asked_frames++;
    } else if (byte == PROBE_SHOT) {
        probe->shot_requests++;
    } else if (byte == PROBE_SETUP) {
        probe->setup_count++;
        probe->precalculated = 0;
    } else if (byte == PROBE_RETURNED) {
        probe->has_returned = true;
    } else {
        take_event(probe, byte - PROBE_EVENT, probe->values);
        probe->value_count = 0;
    }
}

void tm_probe_free(tm_probe *probe)
{
    tm_buffer_free(&probe->log);
    tm_buffer_free(&probe->heartbeats);
    tm_buffer_free(&probe->steps);
}

uint32_t tm_probe_clock_frames(const tm_probe *probe, int part)
{
    const tm_disk_record *disk = &probe->second_disk;
    return probe->parts[part].frames - (disk->host == part ? disk->waited_frames : 0);
}

tm_error tm_probe_failure(const tm_probe *probe)
{
    static const char mark[] = "\nFatal: ";
    tm_error message = {""};
    const char *text =
        probe->log.size && !probe->log.out_of_memory ? (const char *)probe->log.data : "";
    while (probe->has_failed && (text = strstr(text, mark))) {
        text += strlen(mark);
        tm_error_set(&message, "%.*s", (int)strcspn(text, "\n"), text);
    }
    return message;
}
