// Plays the script through against the clock, in frames. The launcher gets the running part's free
// share of the CPU. The drive works beside it, and reads on while one of its two buffers is free.
// Every figure errs on the slow side, so that a load is never ready later than predicted.
#include "formats/table.h"
#include "show/feed.h"
#include "show/plan_stages.h"

#include <math.h>

typedef struct {
    tm_plan *plan;
    const tm_machine *machine;
    double frame_rate;
    double now, origin;              // `origin` is the time of demo frame 0
    const tm_part_settings *running; // NULL between parts
    double free_cpu, slack, piece_slack;
    double begun, end; // the running part
    double due;        // the next one
    bool yields;       // the running part, to the music
    bool feed_rests;
    int wanted_track;
    int fed_tune;         // the volume stream that is being read, or one that comes before it
    uint32_t late_pieces; // those of it that have been read since its opening
    double track_done[TM_MAX_TRACKS + 2];
} forecast;

// Works within one window of a measured part, and returns the frames of work that are left. What
// the window has less than its neighbours may be one long stall, and is taken to be one.
static double work_in_window(forecast *f, size_t window, double frames)
{
    const double *shares = f->running->profile;
    const double before = shares[window ? window - 1 : 0];
    const double after = shares[TM_MIN(window + 1, f->running->profile_length - 1)];
    const double share = TM_MAX(TM_MAX(before, after), shares[window]);
    const double end = f->begun + (double)(window + 1) * TM_PROFILE_FRAMES;
    const double from = TM_MAX(f->now, end - TM_PROFILE_FRAMES * shares[window] / share);
    f->now = TM_MIN(end, from + frames / share);
    return frames - (end - from) * share;
}

static void work(forecast *f, double cycles)
{
    double frames =
        cycles / tm_plan_cycles_per_frame(f->plan) * (f->running ? f->machine->bus_penalty : 1);
    size_t window = f->running ? (size_t)((f->now - f->begun) / TM_PROFILE_FRAMES) : 0;
    while (f->running && window < f->running->profile_length && frames > 0)
        frames = work_in_window(f, window++, frames);
    f->now += TM_MAX(frames, 0) / f->free_cpu;
}

static void start_drive(forecast *f)
{
    const tm_floppy_facts *floppy = f->machine->floppy;
    f->wanted_track = (int)(f->plan->data_offset / floppy->track_bytes) - 1;
    f->track_done[f->wanted_track + 1] =
        (floppy->spin_up_seconds + floppy->homing_seconds + floppy->track_seconds) * f->frame_rate;
}

// The label's track has been read, but the motor has stopped.
static void change_disk(forecast *f, const tm_step *step)
{
    if (f->running)
        f->now = TM_MAX(f->now, f->begun + step->operands[0].value);
    f->wanted_track = -1;
    f->track_done[0] = f->now + f->machine->floppy->spin_up_seconds * f->frame_rate;
}

// Wanting a track frees the buffer for the one after it. A part that works in the vertical blank
// holds up the drive's interrupts meanwhile.
static void want_track(forecast *f, int track)
{
    const double frames = f->machine->floppy->track_seconds * f->frame_rate + (1 - f->free_cpu) / 2;
    for (; f->wanted_track < track; f->wanted_track++) {
        const int next = f->wanted_track + 2;
        f->track_done[next] = TM_MAX(f->track_done[next - 1], f->now) + frames;
    }
}

static void read_floppy(forecast *f, uint32_t offset, uint32_t bytes)
{
    const tm_floppy_facts *floppy = f->machine->floppy;
    for (const uint32_t end = offset + bytes; offset < end;) {
        const uint32_t track = offset / floppy->track_bytes;
        const uint32_t stop = TM_MIN(end, (track + 1) * floppy->track_bytes);
        const uint32_t sectors =
            (stop - 1) / floppy->sector_bytes - offset / floppy->sector_bytes + 1;
        want_track(f, (int)track);
        f->now = TM_MAX(f->now, f->track_done[track]);
        work(f, floppy->track_cycles + sectors * floppy->sector_cycles);
        offset = stop;
    }
    want_track(f, (int)(offset / floppy->track_bytes));
}

static double hard_disk_frames(const forecast *f, uint32_t bytes, int seeks, double free_cpu)
{
    if (f->plan->options.medium == TM_MEDIUM_PROGRAM)
        return 10.0 * bytes / tm_plan_cycles_per_frame(f->plan) / free_cpu;
    const tm_hard_disk_facts *disk = f->machine->hard_disk;
    return (seeks * disk->seek_seconds + bytes / disk->bytes_per_second / free_cpu) * f->frame_rate;
}

static void note_piece(forecast *f, double due)
{
    tm_outcome *outcome = &f->plan->outcomes[f->fed_tune];
    // A slow part leaves half a frame for each picture, and the read may have to wait for one.
    const double late =
        f->now + tm_plan_slack_frames(f->plan) + (f->yields ? 0.5 / f->free_cpu : 0) - due;
    if (late > outcome->dry_frames) {
        outcome->dry_frames = late;
        outcome->dry_time = due - f->origin;
    }
}

// Reads each piece of the music for which a slot comes free by the time `until`, or by now if
// `catches_up`. Returns the frames that a piece takes, or 0 without any left to read.
static double feed_music(forecast *f, double until, bool catches_up)
{
    const tm_demo *demo = f->plan->demo;
    if (f->feed_rests)
        return 0;
    for (; f->fed_tune < demo->layout.part_count + demo->layout.tune_count; f->fed_tune++) {
        const tm_feed feed = tm_feed_of(demo, f->fed_tune);
        const double start = f->origin + feed.start;
        const double frames = hard_disk_frames(f, feed.piece_bytes, 1,
                                               f->yields ? TM_FREE_CPU_BETWEEN_PARTS : f->free_cpu);
        for (; feed.slots + f->late_pieces < feed.pieces; f->late_pieces++) {
            const double from =
                TM_MAX(f->now, start + 1 + (f->late_pieces + 1) * feed.piece_frames);
            if (f->running && from > f->end - FEED_QUIET_FRAMES)
                return 0;
            if (from > (catches_up ? f->now : until))
                return frames;
            f->now = from + frames;
            note_piece(f, start + (feed.slots + f->late_pieces) * feed.piece_frames);
        }
        f->late_pieces = 0;
    }
    return 0;
}

// At the demo's end.
static void note_unread_piece(forecast *f)
{
    const tm_demo *demo = f->plan->demo;
    if (f->fed_tune == demo->layout.part_count + demo->layout.tune_count)
        return;
    const tm_feed feed = tm_feed_of(demo, f->fed_tune);
    note_piece(f, f->origin + feed.start + (feed.slots + f->late_pieces) * feed.piece_frames);
}

// The launcher feeds the music between steps, and while it waits. Since it may in truth be ahead
// of the forecast, a piece may get in the way that does not here.
static void wait_until(forecast *f, double time)
{
    if (f->running) {
        feed_music(f, time, false);
        f->piece_slack = feed_music(f, 0, true);
    }
    f->now = TM_MAX(f->now, time);
}

static void read_hard_disk(forecast *f, uint32_t bytes)
{
    for (uint32_t done = 0; done < bytes; done += FEED_SLICE_BYTES) {
        const double before = f->now;
        wait_until(f, f->now);
        f->now += hard_disk_frames(f, TM_MIN(bytes - done, FEED_SLICE_BYTES),
                                   !done || f->now > before, f->free_cpu);
    }
}

static void read_data(forecast *f, const tm_step *step)
{
    const uint32_t bytes = step->operands[1].value;
    const tm_medium medium = f->plan->options.medium;
    f->slack = tm_plan_slack_frames(f->plan);
    if (medium == TM_MEDIUM_FLOPPY)
        read_floppy(f,
                    tm_plan_disk_place(f->plan, tm_plan_disk_in(f->plan, step->slot),
                                       step->operands[0].value),
                    bytes);
    else
        read_hard_disk(f, bytes);
}

static void open_stream(forecast *f, int tune)
{
    const tm_feed feed = tm_feed_of(f->plan->demo, tune);
    f->slack = tm_plan_slack_frames(f->plan);
    f->now += feed.slots * hard_disk_frames(f, feed.piece_bytes, 1, f->free_cpu);
}

static void note_ready(forecast *f, const tm_step *step)
{
    const tm_demo *demo = f->plan->demo;
    const tm_item *item = &demo->layout.items[step->item];
    tm_outcome *outcome = &f->plan->outcomes[step->item];
    outcome->ready = f->now + f->slack + f->piece_slack;
    if (step->slot < demo->first_part)
        return;
    if (item->kind == TM_ITEM_TUNE)
        outcome->margin = f->origin + demo->timings[step->item].start - outcome->ready;
    else if (item->file.needed > 0)
        outcome->margin = f->begun + item->file.needed - outcome->ready;
}

static void stop(forecast *f, int part)
{
    const tm_demo *demo = f->plan->demo;
    const tm_part_settings *settings = &demo->layout.items[part].part;
    const bool is_last = part == demo->last_part, follows = tm_demo_follows(demo, part + 1);
    const double end = f->end;
    if (is_last) {
        feed_music(f, end - FEED_QUIET_FRAMES, false);
        f->now = demo->timings[part].end == FRAME_NEVER ? f->now : TM_MAX(f->now, end);
        return;
    }
    tm_outcome *next = &f->plan->outcomes[part + 1];
    f->due = follows ? end : f->origin + demo->timings[part + 1].start;
    const double soonest = follows && settings->shortest ? f->begun + settings->shortest : f->due;
    next->margin = soonest - next->gap - (f->now + f->slack + f->piece_slack);
    feed_music(f, TM_MIN(end, f->due - next->gap) - FEED_QUIET_FRAMES, false);
    f->now = TM_MAX(ceil(f->now + f->slack), TM_MIN(end, f->due - next->gap));
    f->due = TM_MAX(f->due, f->now + next->gap);
    f->running = NULL;
    f->yields = f->feed_rests = false;
    f->free_cpu = TM_FREE_CPU_BETWEEN_PARTS;
    // After an early end the motor may be at rest.
    if (soonest < end && f->plan->options.medium == TM_MEDIUM_FLOPPY)
        f->track_done[f->wanted_track + 1] =
            f->now + f->machine->floppy->spin_up_seconds * f->frame_rate;
}

static void begin(forecast *f, int part)
{
    const tm_demo *demo = f->plan->demo;
    if (part == demo->first_part) {
        f->origin = ceil(f->now) - demo->first_frame;
        f->due = f->origin + demo->timings[part].start;
    }
    feed_music(f, f->due, false);
    f->now = f->begun = f->due;
    f->slack = 0;
    f->plan->outcomes[part].begin = (int32_t)lround(f->begun - f->origin);
    f->running = &demo->layout.items[part].part;
    f->end = tm_demo_follows(demo, part + 1) ? f->begun + f->running->duration
                                             : f->origin + demo->timings[part].end;
    f->free_cpu = f->running->free_cpu;
    f->yields = tm_feed_outranks(demo, part);
    f->feed_rests = tm_feed_rests(demo, part);
}

static void run_step(forecast *f, const tm_step *step)
{
    wait_until(f, f->now);
    work(f, step->cycles);
    if (step->op == OP_READ)
        read_data(f, step);
    else if (step->op == OP_OPEN_STREAM)
        open_stream(f, step->item);
    else if (step->op == OP_CHANGE_DISK)
        change_disk(f, step);
    else if (step->op == OP_AWAIT_FRAME)
        wait_until(f, f->begun + step->operands[0].value);
    else if (step->op == OP_AWAIT_CUES)
        wait_until(f, f->origin + f->plan->demo->cues[step->operands[0].value - 1].frame);
    else if (step->op == OP_READY)
        note_ready(f, step);
    else if (step->op == OP_STOP)
        stop(f, step->item);
    else if (step->op == OP_BEGIN)
        begin(f, step->item);
}

void tm_plan_forecast(tm_plan *plan)
{
    forecast f = {.plan = plan,
                  .machine = tm_plan_machine(plan),
                  .frame_rate = tm_plan_frame_rate(plan),
                  .free_cpu = TM_FREE_CPU_BETWEEN_PARTS};
    f.fed_tune = plan->demo->layout.part_count;
    if (plan->options.medium == TM_MEDIUM_FLOPPY)
        start_drive(&f);
    for (int i = 0; i < tm_plan_kernel(plan); i++) {
        plan->outcomes[i].margin = INFINITY;
        plan->outcomes[i].dry_frames = 0;
    }
    for (tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        step->time = f.now;
        run_step(&f, step);
    }
    note_unread_piece(&f);
    for (uint32_t i = 0; i < plan->step_count; i++)
        plan->steps[i].time -= f.origin;
    for (int i = 0; i < tm_plan_kernel(plan); i++)
        if (plan->choices[i].slot != TM_UNSET) {
            plan->outcomes[i].ready -= f.origin;
            plan->outcomes[i].load_start = plan->steps[plan->outcomes[i].first_step].time;
        }
}
