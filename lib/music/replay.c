// ProTracker's tag is also on modules that were played from the vertical blank, where F20 and above
// are speeds. Such a command is nearly always a pause of one row. Taken as a tempo, it is never
// undone, and the rest of the tune drags. Nothing in the file says which is meant.
#include "music/replay.h"

#include "machine/clocks.h"
#include "music/lsp.h"
#include "music/tracker.h"

#include <stdlib.h>

enum {
    UNLIKELY_SECONDS = 8 * 60,
    ENDING_POSITIONS = 2,
    FEWEST_POSITIONS_WITH_ENDING = 8,
    LONGEST_ENDING_PAUSE_SECONDS = 10,
    OPENING_ROWS = 2,
    DRAGGING_PERCENT = 125,
};

typedef struct {
    size_t tempo_count;
    tm_event first_tempo;
    uint8_t last_tempo;
    bool tempo_beside_speed; // which would be pointless if both were speeds
    bool opens_with_tempo, tempo_before_ending;
    bool needs_protracker; // an effect that the trackers with no tempo lacked
} evidence;

static bool is_protrackers_own(tm_mod_cell cell)
{
    return cell.effect == TM_FX_TREMOLO || cell.effect == TM_FX_OFFSET ||
           (cell.effect > TM_FX_FILTER && cell.effect != TM_FX_SHORT_MARK);
}

static void examine_row(const tm_mod *mod, tm_event at, evidence *seen)
{
    bool speed = false, tempo = false;
    for (at.voice = 0; at.voice < mod->voice_count; at.voice++) {
        at.cell = mod->patterns[mod->order[at.position]].cells[at.row][at.voice];
        seen->needs_protracker |= is_protrackers_own(at.cell);
        if (at.cell.effect != TM_FX_SPEED || at.cell.parameter == 0)
            continue;
        if (at.cell.parameter < TM_MIN_BPM) {
            speed = true;
            continue;
        }
        tempo = true;
        if (seen->tempo_count++ == 0)
            seen->first_tempo = at;
        seen->last_tempo = at.cell.parameter;
    }
    seen->tempo_beside_speed |= tempo && speed;
    seen->tempo_before_ending |=
        tempo && at.position + (size_t)ENDING_POSITIONS < mod->position_count;
}

static evidence examine(const tm_mod *mod, const tm_song *song)
{
    evidence seen = {0};
    size_t rows = 0;
    for (uint32_t t = 0; t < song->tick_count; t++) {
        const tm_tick *tick = &song->ticks[t];
        if (!tick->starts_row)
            continue;
        examine_row(mod, (tm_event){.tick = t, .position = tick->position, .row = tick->row},
                    &seen);
        if (++rows <= OPENING_ROWS)
            seen.opens_with_tempo = seen.tempo_count != 0;
    }
    return seen;
}

static double seconds_of(const tm_song *song)
{
    const tm_tick *last = &song->ticks[song->tick_count - 1];
    return (double)(last->clocks + tm_lsp_tick_clocks(last->bpm)) / TM_CIA_HZ;
}

typedef enum { TEMPO, PERHAPS_TEMPO, PERHAPS_SPEED } verdict;

// Takes the song's length under each reading.
static verdict judge(const tm_mod *mod, const evidence *seen, double by_tempo, double by_speed)
{
    if (by_tempo >= UNLIKELY_SECONDS && by_speed < by_tempo)
        return PERHAPS_SPEED;
    const bool ends_with_pause = mod->position_count >= FEWEST_POSITIONS_WITH_ENDING &&
                                 !seen->tempo_before_ending && seen->last_tempo != mod->bpm &&
                                 by_speed < by_tempo + LONGEST_ENDING_PAUSE_SECONDS;
    if (ends_with_pause)
        return seen->needs_protracker ? PERHAPS_TEMPO : PERHAPS_SPEED;
    const bool drags = by_tempo * 100 > by_speed * DRAGGING_PERCENT;
    return drags && !seen->opens_with_tempo ? PERHAPS_TEMPO : TEMPO;
}

static bool add_loss(tm_song *song, tm_loss loss, tm_error *error)
{
    tm_loss *losses = realloc(song->losses, (song->loss_count + 1) * sizeof *losses);
    if (!losses)
        return TM_FAIL_MEMORY(error);
    song->losses = losses;
    losses[song->loss_count++] = loss;
    return true;
}

// `song` has been played with tempos, and is replaced if speeds are more likely.
static bool guess_timing(const tm_mod *mod, tm_song *song, tm_error *error)
{
    const evidence seen = examine(mod, song);
    if (seen.tempo_count == 0 || seen.tempo_beside_speed)
        return true;
    tm_song other;
    if (!tm_song_play(mod, true, &other, error))
        return false;
    const verdict found = other.tick_count >= TM_TICK_LIMIT
                              ? TEMPO
                              : judge(mod, &seen, seconds_of(song), seconds_of(&other));
    if (found == PERHAPS_SPEED) {
        tm_song_free(song);
        *song = other;
        return add_loss(song, (tm_loss){TM_LOSS_PERHAPS_SPEED, seen.first_tempo}, error);
    }
    tm_song_free(&other);
    return found == TEMPO ||
           add_loss(song, (tm_loss){TM_LOSS_PERHAPS_TEMPO, seen.first_tempo}, error);
}

static bool check_length(const tm_song *song, tm_error *error)
{
    return song->tick_count < TM_TICK_LIMIT ||
           TM_FAIL(error, "plays for over %d ticks without repeating; shorten the song",
                   TM_TICK_LIMIT);
}

static bool check_samples(const tm_mod *mod, const tm_song *song, tm_error *error)
{
    const size_t missing = tm_song_missing_bytes(mod, song);
    return missing <= TM_MOD_MISSING_LIMIT ||
           TM_FAIL(error,
                   "is cut off: the last %zu bytes are missing, %zu of them from samples "
                   "that the song plays; find a whole copy",
                   mod->missing_bytes, missing);
}

bool tm_song_replay(const tm_mod *mod, tm_replay_options options, tm_song *song, tm_error *error)
{
    const bool vblank =
        options.vblank || (!options.no_vblank && tm_tracker_lacks_tempo(mod->tracker));
    const bool is_open = !vblank && !options.no_vblank && mod->tracker == TM_PROTRACKER;
    if (tm_song_play(mod, vblank, song, error) && check_length(song, error) &&
        check_samples(mod, song, error) && (!is_open || guess_timing(mod, song, error)))
        return true;
    tm_song_free(song);
    return false;
}
