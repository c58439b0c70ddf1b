// Paula may take up the block in a voice's registers at any moment until it is replaced, and then
// plays it to its end unless a note stops her. That holds after a pause or a seek as well, so it
// is all that is assumed here, with her slowest speed and a tick to spare for late interrupts.
#include "music/plan_needs.h"

#include "base/sort.h"
#include "machine/clocks.h"

#include <stdlib.h>

enum {
    SURE_PERIOD = 124, // the shortest that DMA is documented to keep up with
    FETCHED_AHEAD = 4,
    SHORTEST_GAP = 4, // ticks
};

// The bytes of each piece that a voice may yet have to play.
typedef struct {
    uint32_t left[TM_PLANNING_PIECES];
    uint32_t mask;
} backlog;

static uint32_t bit_of(const tm_planning_tune *tune, tm_lsp_block block)
{
    const int piece = tm_planner_piece_of(tune, block);
    return piece == TM_PLANNING_NO_PIECE ? 0 : 1U << piece;
}

static void take_up(backlog *voice, const tm_planning_tune *tune, tm_lsp_block block)
{
    const int piece = tm_planner_piece_of(tune, block);
    if (piece == TM_PLANNING_NO_PIECE)
        return;
    voice->left[piece] = TM_MAX(voice->left[piece], block.size + FETCHED_AHEAD);
    voice->mask |= 1U << piece;
}

static void play(backlog *voice, unsigned bpm, unsigned slowest)
{
    const uint32_t bytes =
        tm_lsp_tick_clocks(bpm) * (TM_COLOR_CLOCK_HZ / TM_CIA_HZ) / TM_MAX(slowest, SURE_PERIOD);
    for (uint32_t rest = voice->mask; rest; rest &= rest - 1) {
        const int piece = __builtin_ctz(rest);
        voice->left[piece] -= TM_MIN(voice->left[piece], bytes);
        if (voice->left[piece] == 0)
            voice->mask &= ~(1U << piece);
    }
}

// The third pass is laid over the second, since what rings on into it may differ.
static void follow_voice(tm_planning_needs *needs, size_t v)
{
    const tm_planning_tune *tune = needs->tune;
    const size_t second_end = tm_planner_pass_end(&tune->music.song, 2);
    const size_t loop_ticks = second_end - tune->music.song.tick_count;
    backlog voice = {0};
    tm_lsp_voice before = {0};
    size_t stalled_until = 0;
    for (size_t t = 0; t < second_end + loop_ticks; t++) {
        const tm_lsp_tick *tick = tm_lsp_tick_at(&tune->music.lsp, t);
        const tm_lsp_voice *now = &tick->voices[v];
        const bool trigger = now->action == TM_LSP_TRIGGER;
        if (now->repeat.size && tm_planner_stalls(now->period))
            stalled_until = t + TM_PLANNING_STALL_TICKS + 1;
        if (trigger && t >= stalled_until) {
            voice = (backlog){0};
            before.block.size = 0;
        }
        needs->masks[t < second_end ? t : t - loop_ticks] |=
            voice.mask | bit_of(tune, now->block) | (trigger ? bit_of(tune, now->repeat) : 0);
        if (t >= stalled_until)
            play(&voice, tick->bpm, TM_MAX(before.period, now->period));
        take_up(&voice, tune, before.block);
        take_up(&voice, tune, now->block);
        before = *now;
    }
}

static bool is_needed(const tm_planning_needs *needs, size_t piece, size_t tick)
{
    return needs->masks[tick] >> piece & 1;
}

static bool is_needed_in_any_pass(const tm_planning_needs *needs, size_t piece, size_t tick)
{
    const tm_song *song = &needs->tune->music.song;
    return is_needed(needs, piece, tick) ||
           (tick >= song->loop_tick &&
            is_needed(needs, piece, tick - song->loop_tick + song->tick_count));
}

// The start of a stay, and the byte-ticks that are set free before it.
typedef struct {
    uint64_t worth;
    uint32_t tick;
    uint8_t piece;
} cut;

static int by_place(const void *first, const void *second)
{
    const cut *a = first, *b = second;
    return a->piece != b->piece ? a->piece - b->piece : (int)a->tick - (int)b->tick;
}

static int by_worth(const void *first, const void *second)
{
    const cut *a = first, *b = second;
    return a->worth == b->worth ? by_place(a, b) : a->worth > b->worth ? -1 : 1;
}

static void find_cuts(const tm_planning_needs *needs, uint8_t piece, tm_buffer *cuts)
{
    size_t end = 0;
    for (size_t t = 0; t < needs->tune->music.song.tick_count; t++) {
        if (!is_needed_in_any_pass(needs, piece, t))
            continue;
        if (end == 0 || t - end >= SHORTEST_GAP) {
            const uint64_t worth = end ? (t - end) * needs->tune->pieces[piece].size : UINT64_MAX;
            tm_put(cuts, &(cut){worth, (uint32_t)t, piece}, sizeof(cut));
        }
        end = t + 1;
    }
}

// Adds what is needed of the ticks from `first` to `end` in the given pass.
static void add_span(tm_planning_needs *needs, size_t stay, size_t first, size_t end, size_t pass)
{
    const tm_song *song = &needs->tune->music.song;
    const size_t loop_ticks = song->tick_count - song->loop_tick;
    const size_t later = pass ? loop_ticks : 0, piece = needs->stay_pieces[stay];
    first = pass ? TM_MAX(first, song->loop_tick) : first;
    while (first < end && !is_needed(needs, piece, first + later))
        first++;
    while (first < end && !is_needed(needs, piece, end - 1 + later))
        end--;
    if (first < end)
        needs->spans[needs->span_count++] =
            (tm_planning_span){(uint32_t)(first + pass * loop_ticks),
                               (uint32_t)(end + pass * loop_ticks), (uint16_t)stay};
}

static int by_time(const void *first, const void *second)
{
    const tm_planning_span *a = first, *b = second;
    return a->first != b->first ? (int)a->first - (int)b->first : a->stay - b->stay;
}

// A piece that may ring on across the loop has the same stay on both sides of it.
static void make_stays(tm_planning_needs *needs, const cut *cuts, size_t count)
{
    const tm_song *song = &needs->tune->music.song;
    size_t loop_stay = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t piece = cuts[i].piece;
        const bool last = i + 1 == count || cuts[i + 1].piece != piece;
        const bool rings = last && cuts[i].tick > song->loop_tick &&
                           is_needed_in_any_pass(needs, piece, song->tick_count - 1) &&
                           is_needed_in_any_pass(needs, piece, song->loop_tick);
        const size_t stay = rings ? loop_stay : needs->stay_count++;
        needs->stay_pieces[stay] = piece;
        if (cuts[i].tick <= song->loop_tick)
            loop_stay = stay;
        for (size_t pass = 0; pass < TM_PLANNING_PASSES; pass++)
            add_span(needs, stay, cuts[i].tick, last ? song->tick_count : cuts[i + 1].tick, pass);
    }
    tm_stable_sort(needs->spans, needs->span_count, sizeof *needs->spans, by_time);
}

bool tm_planner_needs(const tm_planning_tune *tune, tm_planning_needs *needs, tm_error *error)
{
    needs->tune = tune;
    needs->masks = calloc(tm_planner_pass_end(&tune->music.song, 2), sizeof *needs->masks);
    if (!needs->masks)
        return TM_FAIL_MEMORY(error);
    for (size_t v = 0; v < TM_VOICES; v++)
        follow_voice(needs, v);

    tm_buffer list = {0};
    for (size_t piece = 0; piece < TM_PLANNING_PIECES; piece++)
        find_cuts(needs, (uint8_t)piece, &list);
    const bool ok = tm_buffer_check(&list, error);
    if (ok && list.size) {
        const size_t found = list.size / sizeof(cut), count = TM_MIN(found, TM_PLANNING_STAYS);
        tm_stable_sort(list.data, found, sizeof(cut), by_worth);
        tm_stable_sort(list.data, count, sizeof(cut), by_place);
        make_stays(needs, (const cut *)list.data, count);
    }
    tm_buffer_free(&list);
    return ok;
}

size_t tm_planner_stay_at(const tm_planning_needs *needs, int piece, size_t tick)
{
    const tm_planning_span *span = needs->spans;
    while (needs->stay_pieces[span->stay] != piece || span->end <= tick)
        span++;
    return span->stay;
}

uint32_t tm_planner_busiest(const tm_planning_needs *needs, size_t *tick)
{
    uint32_t most = 0;
    *tick = 0;
    for (size_t t = 0; t < tm_planner_pass_end(&needs->tune->music.song, 2); t++) {
        uint32_t bytes = 0;
        for (uint32_t rest = needs->masks[t]; rest; rest &= rest - 1)
            bytes += needs->tune->pieces[__builtin_ctz(rest)].size;
        if (bytes > most) {
            most = bytes;
            *tick = t;
        }
    }
    return most;
}

// Of the pieces needed from one tick to a later one, all that did not fit at the first must be
// unpacked in between. Going backwards, `order` keeps the pieces sorted by their next use.
uint32_t tm_planner_lower_bound(const tm_planning_needs *needs, uint32_t room)
{
    const tm_song *song = &needs->tune->music.song;
    const size_t second_end = tm_planner_pass_end(song, 2),
                 loop_ticks = second_end - song->tick_count;
    uint8_t order[TM_PLANNING_PIECES];
    size_t next_use[TM_PLANNING_PIECES], count = 0;
    uint32_t bound = 0;
    for (size_t t = second_end + loop_ticks; t-- > 0;) {
        for (uint32_t rest = needs->masks[t < second_end ? t : t - loop_ticks]; rest;
             rest &= rest - 1) {
            const uint8_t piece = (uint8_t)__builtin_ctz(rest);
            size_t at = 0;
            while (at < count && order[at] != piece)
                at++;
            for (count += at == count; at > 0; at--)
                order[at] = order[at - 1];
            order[0] = piece;
            next_use[piece] = t;
        }
        uint32_t bytes = 0;
        for (size_t i = 0; i < count; i++) {
            bytes += needs->tune->pieces[order[i]].size;
            const uint32_t ticks = (uint32_t)(next_use[order[i]] - t);
            if (bytes > room && ticks > 0)
                bound = TM_MAX(bound, ((bytes - room) / 2 + ticks - 1) / ticks);
        }
    }
    return bound;
}
