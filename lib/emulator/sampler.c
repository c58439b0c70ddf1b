// A frame holds a whole number of intervals and a golden section of one. So the samples of each
// frame fall between those of the earlier ones, and the error in a routine that runs at the same
// time in every frame is that of a few samples in all.
#include "emulator/sampler.h"

#include <math.h>
#include <string.h>

static const double golden_section = 0.381966;

enum { MOST_PER_FRAME = 400, PER_FRAME_BETWEEN_PARTS = 12 };
enum { LONGEST_INSTRUCTION_CLOCKS = 110 }; // a division and then an interrupt
enum { INTERRUPT_MASK = 0x700, FALCON_RESTING_MASK = 0x300, LEVEL0_VECTOR = 0x60 };
enum { BLITTER_IS_BUSY = 0x4000, BLITTER_HAS_PRIORITY = 0x400 };

static const char variables_label[] = "TmSampled";

bool tm_sampler_can_sample(const tm_subject *subject)
{
    return tm_memory_map_find_in_kernel(&(tm_memory_map){.subject = subject}, variables_label,
                                        &(uint32_t){0});
}

// The kernel's variables lie close together, and each question to the debugger takes time.
typedef struct {
    tm_debugger *debugger;
    const uint32_t *variables;
    uint32_t address;
    uint8_t bytes[64];
} window;

static window open_window(tm_inspection *in)
{
    if (!in->sampled[0]) {
        uint32_t list = 0;
        tm_memory_map_find_in_kernel(&in->map, variables_label, &list);
        for (uint32_t i = 0; i < SAMPLED_VARIABLES; i++)
            in->sampled[i] = tm_debugger_read32(&in->debugger, list + 4 * i);
    }
    return (window){.debugger = &in->debugger, .variables = in->sampled};
}

static uint32_t read_long(window *w, tm_sampled variable)
{
    const uint32_t address = w->variables[variable];
    if (address - w->address > sizeof w->bytes - 4) {
        w->address = (address & ~1U) - 8;
        tm_debugger_read(w->debugger, w->address, w->bytes, sizeof w->bytes);
    }
    return tm_load32(w->bytes + (address - w->address));
}

static bool read_flag(window *w, tm_sampled variable)
{
    return read_long(w, variable) >> 24;
}

void tm_sampler_read_pace(tm_inspection *in, tm_pace *pace)
{
    const tm_subject *subject = in->map.subject;
    const int part = in->begun - 1;
    if (part < 0 || part >= subject->part_count || subject->parts[part].frame_rate <= 0)
        return;
    window memory = open_window(in);
    if (!read_flag(&memory, SAMPLED_PART_RUNS))
        return;
    const uint32_t frame = tm_debugger_read32(&in->debugger, in->map.kernel + TM_FRAME),
                   drawn = read_long(&memory, SAMPLED_FRAMES_DRAWN),
                   longest = read_long(&memory, SAMPLED_LONGEST);
    if (!in->debugger.is_lost)
        *pace = (tm_pace){part, frame + 1, drawn, longest};
}

static double interval_for(const tm_sampler *sampler, const tm_subject *subject, int running)
{
    double per_frame = PER_FRAME_BETWEEN_PARTS;
    if (running >= 0) {
        const tm_subject_part *part = &subject->parts[running];
        const double frames = fmin(part->end, sampler->last_frame) - part->start;
        per_frame = fmin(ceil(sampler->wanted / fmax(frames, 1)), MOST_PER_FRAME);
    }
    return sampler->frame_clocks / (per_frame + golden_section);
}

static tm_polled find_polling(tm_sampler *sampler, tm_inspection *in)
{
    const uint32_t address = in->stop.program_counter, slot = address / 2 % TM_KNOWN_POLLS;
    if (sampler->known[slot].address != address) {
        uint8_t code[2 * TM_LONGEST_POLL];
        tm_debugger_read(&in->debugger, address - TM_LONGEST_POLL, code, sizeof code);
        sampler->known[slot].address = address;
        sampler->known[slot].polled = tm_find_polling(code, in->stop.a);
    }
    return sampler->known[slot].polled;
}

// An interrupt that has waited for the same instruction has begun by the time of the stop.
static uint32_t stalled_address(tm_inspection *in)
{
    const tm_stop *stop = &in->stop;
    const uint32_t level = (stop->status & INTERRUPT_MASK) >> 8,
                   vector = stop->vector_base + LEVEL0_VECTOR + 4 * level;
    return level && tm_debugger_read32(&in->debugger, vector) == stop->program_counter
               ? tm_debugger_read32(&in->debugger, stop->a[7] + 2)
               : stop->program_counter;
}

static tm_activity find_activity(tm_sampler *sampler, tm_inspection *in, bool main_runs)
{
    const bool is_falcon = in->map.subject->is_falcon;
    const tm_polled polled = is_falcon ? TM_POLLS_NOTHING : find_polling(sampler, in);
    if (polled == TM_POLLS_BLITTER && sampler->beam.dma & (BLITTER_IS_BUSY | BLITTER_HAS_PRIORITY))
        return TM_ACTIVITY_BLITTER;
    if (polled == TM_POLLS_BEAM)
        return TM_ACTIVITY_BEAM;
    if ((in->stop.status & INTERRUPT_MASK) > (is_falcon ? FALCON_RESTING_MASK : 0))
        return TM_ACTIVITY_INTERRUPT;
    return main_runs ? TM_ACTIVITY_MAIN : TM_ACTIVITY_LAUNCHER;
}

static void take_sample(tm_sampler *sampler, tm_inspection *in)
{
    const tm_subject *subject = in->map.subject;
    const uint32_t parts = in->table + tm_load32(subject->table + TABLE_PARTS);
    window memory = open_window(in);
    const uint32_t next_part = (read_long(&memory, SAMPLED_NEXT_PART) - parts) / PART_BYTES;
    const bool runs = read_flag(&memory, SAMPLED_PART_RUNS);
    const uint32_t part = next_part - runs;
    const bool counts = part < (uint32_t)subject->part_count && !read_flag(&memory, SAMPLED_HELD);
    const double lateness = -sampler->until_due, last_interval = sampler->interval;
    sampler->interval = interval_for(sampler, subject, counts && runs ? (int)part : -1);
    const double missed = floor(lateness / sampler->interval);
    sampler->until_due += (missed + 1) * sampler->interval;
    if (!counts)
        return;
    tm_time_sample sample = {(int)part, TM_ACTIVITY_BEFORE, in->map.script_offset,
                             in->stop.program_counter,
                             fmin(last_interval, sampler->interval) + missed * sampler->interval};
    if (runs)
        sampler->samples.pictures[part] = read_long(&memory, SAMPLED_FRAMES_DRAWN);
    // A stop comes after the instruction, and so is late if the blitter has kept that from the bus.
    if (runs && sampler->beam.dma & BLITTER_HAS_PRIORITY && lateness > LONGEST_INSTRUCTION_CLOCKS) {
        sample.activity = TM_ACTIVITY_BLITTER;
        sample.address = stalled_address(in);
    } else if (runs) {
        sample.activity = find_activity(sampler, in, read_flag(&memory, SAMPLED_MAIN_RUNS));
    }
    tm_put(&sampler->samples.list, &sample, sizeof sample);
}

uint32_t tm_sampler_take_stop(tm_sampler *sampler, tm_inspection *in)
{
    if (in->stop.is_call && in->stop.d[1] == INSPECT_STEP)
        memset(sampler->known, 0, sizeof sampler->known);
    const tm_beam before = sampler->beam;
    sampler->beam = tm_debugger_read_beam(&in->debugger);
    if (sampler->has_started)
        sampler->until_due -= (double)(sampler->beam.frame - before.frame) * before.frame_clocks +
                              sampler->beam.clock - before.clock;
    sampler->has_started = true;
    if (sampler->until_due > 0)
        return 0;
    take_sample(sampler, in);
    return (uint32_t)ceil(sampler->until_due);
}
