// The replayer's sequencer: rows, jumps, loops, speed and tempo. Which row comes next depends on
// the row and on each voice's E6x counter, so the song has looped when those all recur.
#include "music/song.h"

#include "machine/clocks.h"
#include "music/channel.h"
#include "music/lsp.h"
#include "music/periods.h"

#include <stdlib.h>

enum { START_SPEED = 6, STARTREKKER_SLOWEST = 31, VISIT_SLOTS = 1 << 20, SLOT_STRIDE = 8209 };
_Static_assert(VISIT_SLOTS > 2 * TM_TICK_LIMIT, "the table of visits must stay half empty");

typedef struct {
    uint64_t state; // plus 1, so that 0 is a free slot
    uint32_t tick;
} visit;

typedef struct {
    const tm_mod *mod;
    bool vblank;
    tm_channel channels[TM_MOST_VOICES];
    uint8_t loop_rows[TM_MOST_VOICES], loop_counts[TM_MOST_VOICES];
    unsigned position, row; // to be read next
    unsigned speed, break_row;
    unsigned repeats_asked, repeats_left; // of EEx, each with the first playing counted
    bool jumps, loops, stopped;
    tm_tick now;
    double clocks;
    tm_buffer ticks, marks, losses;
    visit *visits;
} replayer;

static uint32_t ticks_played(const replayer *player)
{
    return (uint32_t)(player->ticks.size / sizeof(tm_tick));
}

// Notes the visit to the next row, and returns the tick of the first one in the same state.
static uint32_t first_visit(replayer *player)
{
    uint32_t counts = 0;
    for (size_t voice = 0; voice < player->mod->voice_count; voice++)
        counts = counts << 4 | player->loop_counts[voice];
    const uint32_t place = player->position * TM_MOD_ROWS + player->row;
    const uint64_t state = ((uint64_t)place << 32 | counts) + 1;
    uint32_t slot = (place + (counts ^ counts >> 16) * SLOT_STRIDE) % VISIT_SLOTS;
    while (player->visits[slot].state != 0 && player->visits[slot].state != state)
        slot = (slot + SLOT_STRIDE * SLOT_STRIDE) % VISIT_SLOTS;
    if (player->visits[slot].state == 0)
        player->visits[slot] = (visit){state, ticks_played(player)};
    return player->visits[slot].tick;
}

static tm_event event_on(const replayer *player, size_t voice)
{
    return (tm_event){ticks_played(player), player->now.position, player->now.row, (uint8_t)voice,
                      player->channels[voice].cell};
}

static void note_loss(replayer *player, size_t voice, tm_loss_kind kind)
{
    const tm_loss loss = {kind, event_on(player, voice)};
    tm_put(&player->losses, &loss, sizeof loss);
}

static void note_events(replayer *player, size_t voice)
{
    const tm_event event = event_on(player, voice);
    const tm_mod_cell cell = event.cell;
    if (cell.effect == TM_FX_MARK || cell.effect == TM_FX_SHORT_MARK)
        tm_put(&player->marks, &event, sizeof event);
    if (cell.period != 0 && cell.sample != 0 && player->mod->samples[cell.sample].synthesised)
        note_loss(player, voice, TM_LOSS_SYNTHESIS);
    if (cell.effect == TM_FX_CHORD)
        note_loss(player, voice, TM_LOSS_CHORD);
    if (cell.effect == TM_FX_INVERT_LOOP && cell.parameter != 0)
        note_loss(player, voice, TM_LOSS_INVERT_LOOP);
    if (!tm_period_is_in_range(cell.period, player->mod->is_from_pc))
        note_loss(player, voice,
                  player->mod->is_from_pc ? TM_LOSS_PC_NOTE_RANGE : TM_LOSS_NOTE_RANGE);
}

static void pattern_loop(replayer *player, size_t voice, uint8_t count)
{
    uint8_t *left = &player->loop_counts[voice];
    if (count == 0) {
        player->loop_rows[voice] = (uint8_t)player->row;
        return;
    }
    *left = *left ? *left - 1 : count;
    if (*left) {
        player->break_row = player->loop_rows[voice];
        player->loops = true;
    }
}

static void set_speed(replayer *player, uint8_t value)
{
    if (value == 0)
        player->stopped = true;
    else if (player->vblank && player->mod->tracker == TM_STARTREKKER)
        player->speed = TM_MIN(value, STARTREKKER_SLOWEST);
    else if (value < TM_MIN_BPM || player->vblank)
        player->speed = value;
    else
        player->now.next_bpm = value;
    if (player->mod->is_from_pc) // which has no timer that must first run out
        player->now.bpm = player->now.next_bpm;
}

// The effects that steer the song. In a repeat of EEx only the extended ones act.
static void steer(replayer *player, size_t voice, bool repeat)
{
    const tm_mod_cell cell = player->channels[voice].cell;
    if (cell.effect == TM_FX_LOOP)
        pattern_loop(player, voice, cell.parameter);
    if (repeat)
        return;
    if (cell.effect == TM_FX_DELAY_ROW) {
        player->repeats_asked = cell.parameter + 1U;
    } else if (cell.effect == TM_FX_FILTER) {
        player->now.filter = cell.parameter % 2 == 0;
    } else if (cell.effect == TM_FX_SPEED) {
        set_speed(player, cell.parameter);
    } else if (cell.effect == TM_FX_JUMP) {
        player->position = cell.parameter - 1U; // next_position adds the 1 again
        player->break_row = 0;
        player->jumps = true;
    } else if (cell.effect == TM_FX_BREAK) {
        const unsigned row = (cell.parameter >> 4) * 10U + (cell.parameter & 0xfU);
        player->break_row = row < TM_MOD_ROWS ? row : 0;
        player->jumps = true;
    }
}

static void next_position(replayer *player)
{
    player->row = player->break_row;
    player->break_row = 0;
    player->jumps = false;
    if (++player->position == player->mod->position_count)
        player->position = player->mod->restart;
    player->position %= TM_MOD_POSITIONS;
    if (player->position >= player->mod->position_count)
        player->position = 0;
}

// A jump is taken at once, even under EEx, whose last repeat then steps over the row jumped to.
static void next_row(replayer *player)
{
    if (player->repeats_asked)
        player->repeats_left = player->repeats_asked;
    player->repeats_asked = 0;
    if (player->repeats_left)
        player->repeats_left--;
    if (!player->repeats_left)
        player->row++;
    if (player->loops) {
        player->row = player->break_row;
        player->break_row = 0;
        player->loops = false;
    }
    if (player->row >= TM_MOD_ROWS || player->jumps)
        next_position(player);
}

static void record_tick(replayer *player)
{
    for (size_t voice = 0; voice < player->mod->voice_count; voice++) {
        const tm_voice *before = &player->now.voices[voice];
        const tm_voice *after = &player->channels[voice].paula;
        if (!player->mod->is_mixed && after->trigger && before->size != 0 &&
            !tm_lsp_restarts_in_time(before->period, after->period))
            note_loss(player, voice, TM_LOSS_SLOW_VOICE);
        player->now.voices[voice] = *after;
    }
    tm_put(&player->ticks, &player->now, sizeof player->now);
    // A PC's tick is 2.5 seconds over the tempo, which the Amiga's timer rounds up.
    const unsigned bpm = player->now.bpm;
    player->clocks += player->mod->is_from_pc ? 2.5 * TM_CIA_HZ / bpm : tm_lsp_tick_clocks(bpm);
    player->now.clocks = (uint64_t)player->clocks;
    player->now.bpm = player->now.next_bpm;
    player->now.starts_row = false;
}

static void read_row(replayer *player)
{
    const tm_mod *mod = player->mod;
    const tm_mod_cell *cells = mod->patterns[mod->order[player->position]].cells[player->row];
    player->now.position = (uint8_t)player->position;
    player->now.row = (uint8_t)player->row;
    player->now.starts_row = true;
    for (size_t voice = 0; voice < player->mod->voice_count; voice++) {
        tm_channel_read(&player->channels[voice], mod, cells[voice]);
        note_events(player, voice);
    }
}

static void continue_row(replayer *player, unsigned tick)
{
    for (size_t voice = 0; voice < player->mod->voice_count; voice++)
        tm_channel_continue(&player->channels[voice], tick);
}

static void play_row(replayer *player)
{
    const bool repeat = player->repeats_left != 0;
    if (repeat)
        continue_row(player, 0);
    else
        read_row(player);
    for (size_t voice = 0; voice < player->mod->voice_count; voice++)
        steer(player, voice, repeat);
    record_tick(player);
    next_row(player);
    for (unsigned tick = 1; tick < player->speed && !player->stopped; tick++) {
        continue_row(player, tick);
        record_tick(player);
    }
}

static void record_silence(replayer *player)
{
    for (size_t voice = 0; voice < player->mod->voice_count; voice++) {
        player->channels[voice].paula.trigger = false;
        player->channels[voice].paula.volume = 0;
    }
    record_tick(player);
}

static bool play_pass(replayer *player, size_t *loop_tick, tm_error *error)
{
    while (!player->stopped) {
        if (!player->repeats_left) {
            *loop_tick = first_visit(player);
            if (*loop_tick < ticks_played(player))
                return true;
        }
        play_row(player);
        if (!tm_buffer_check(&player->ticks, error))
            return false;
        if (ticks_played(player) >= TM_TICK_LIMIT)
            return true;
    }
    *loop_tick = ticks_played(player);
    record_silence(player);
    return tm_buffer_check(&player->ticks, error);
}

bool tm_song_play(const tm_mod *mod, bool vblank, tm_song *song, tm_error *error)
{
    *song = (tm_song){.vblank = vblank};
    replayer player = {
        .mod = mod,
        .vblank = vblank,
        .speed = START_SPEED,
        .now = {.bpm = mod->bpm, .next_bpm = mod->bpm},
        .visits = calloc(VISIT_SLOTS, sizeof(visit)),
    };
    for (size_t voice = 0; voice < TM_MOST_VOICES; voice++) // left, right, right, left
        player.channels[voice].paula.pan = (voice + 1) / 2 % 2 ? UINT8_MAX : 0;
    if (!player.visits)
        return TM_FAIL_MEMORY(error);
    const bool ok = play_pass(&player, &song->loop_tick, error) &&
                    tm_buffer_check(&player.marks, error) && tm_buffer_check(&player.losses, error);
    free(player.visits);
    song->ticks = (tm_tick *)player.ticks.data;
    song->tick_count = ticks_played(&player);
    song->stops = player.stopped;
    song->marks = (tm_event *)player.marks.data;
    song->mark_count = player.marks.size / sizeof(tm_event);
    song->losses = (tm_loss *)player.losses.data;
    song->loss_count = player.losses.size / sizeof(tm_loss);
    if (!ok)
        tm_song_free(song);
    return ok;
}

void tm_song_free(tm_song *song)
{
    free(song->ticks);
    free(song->marks);
    free(song->losses);
    *song = (tm_song){0};
}

bool tm_song_find_row(const tm_song *song, unsigned position, int row, size_t *tick)
{
    for (*tick = 0; *tick < song->tick_count; ++*tick) {
        const tm_tick *at = &song->ticks[*tick];
        if (at->starts_row && at->position == position && (row < 0 || at->row == row))
            return true;
    }
    return false;
}

uint64_t tm_song_clocks(const tm_song *song, uint64_t tick)
{
    if (tick < song->tick_count)
        return song->ticks[tick].clocks;
    const tm_tick *first = &song->ticks[song->loop_tick],
                  *last = &song->ticks[song->tick_count - 1];
    const uint64_t loop_clocks = last->clocks + tm_lsp_tick_clocks(last->bpm) - first->clocks;
    const uint64_t since = tick - song->loop_tick, loop_ticks = song->tick_count - song->loop_tick;
    return first[since % loop_ticks].clocks + since / loop_ticks * loop_clocks;
}

bool tm_song_plays_sample(const tm_song *song, size_t sample)
{
    for (size_t i = 0; i < song->tick_count * TM_MOST_VOICES; i++)
        if (song->ticks[i / TM_MOST_VOICES].voices[i % TM_MOST_VOICES].sample == sample)
            return true;
    return false;
}

size_t tm_song_missing_bytes(const tm_mod *mod, const tm_song *song)
{
    size_t missing = 0;
    for (size_t n = 1; n <= TM_MOD_SAMPLES; n++)
        if (mod->samples[n].missing_bytes && tm_song_plays_sample(song, n))
            missing += mod->samples[n].missing_bytes;
    return missing;
}
