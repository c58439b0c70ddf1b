#include "vcs/tune.h"

#include "vcs/tune_listen.h"

#include <math.h>
#include <stdlib.h>

#define FAIL_AT_TICK(error, tick)                                                                  \
    TM_FAIL_AT(error, "position %u, row %u", (tick)->position, (tick)->row)

enum { USUAL_BPM = 125, MOST_MOMENTS = 60000, HIGHEST_BASS_HZ = 160, USUAL_TOLERANCE = 50 };

typedef struct {
    tm_vcs_tune *tune;
    tm_vcs_tune_options options;
    tm_mod mod;
    tm_vcs_heard *heard[TM_VCS_VOICES];
    bool is_bass[TM_MOD_SAMPLES + 1];
    double loudest;
} conversion;

tm_vcs_tune_options tm_vcs_tune_defaults(tm_vcs_tv tv)
{
    return (tm_vcs_tune_options){tv, .voices = {-1, -1}, NAN, USUAL_TOLERANCE};
}

bool tm_vcs_tune_choose_voices(tm_vcs_tune_options *options, const double *voices)
{
    for (int i = 0; i < TM_VCS_VOICES; i++) {
        if (!(voices[i] >= 1 && voices[i] <= TM_VOICES && voices[i] == floor(voices[i])))
            return false;
        options->voices[i] = (int)voices[i] - 1;
    }
    return voices[0] != voices[1];
}

static bool find_voices(conversion *job, tm_error *error)
{
    const tm_song *song = &job->tune->song;
    int *voices = job->tune->voices;
    unsigned used = 0, count = 0;
    for (const tm_tick *tick = song->ticks; tick < song->ticks + song->tick_count; tick++)
        for (unsigned i = 0; i < TM_VOICES; i++) {
            const tm_voice *voice = &tick->voices[i];
            if (used >> i & 1 || !voice->trigger || job->mod.samples[voice->sample].empty)
                continue;
            used |= 1U << i;
            if (++count > TM_VCS_VOICES) {
                tm_error_set(error,
                             "channel %u is the third that plays, and the console has two; "
                             "move its notes, or choose two with --voices (\"voices\" in a "
                             "layout)",
                             i + 1);
                return FAIL_AT_TICK(error, tick);
            }
        }
    for (unsigned i = 0; count < TM_VCS_VOICES; i++) {
        count += !(used >> i & 1);
        used |= 1U << i;
    }
    for (int i = 0; i < TM_VOICES; i++)
        if (used >> i & 1)
            *voices++ = i;
    return true;
}

static bool count_moments(tm_vcs_tune *tune, tm_error *error)
{
    const tm_song *song = &tune->song;
    tune->tick_moments = calloc(song->tick_count + 1, sizeof *tune->tick_moments);
    if (!tune->tick_moments)
        return TM_FAIL_MEMORY(error);
    double time = 0;
    for (size_t tick = 0; tick < song->tick_count; tick++) {
        time += (double)USUAL_BPM / song->ticks[tick].bpm;
        tune->tick_moments[tick + 1] = (uint32_t)lround(time);
        if (time > MOST_MOMENTS) {
            tm_error_set(error, "the tune has lasted 20 minutes; end it here");
            return FAIL_AT_TICK(error, &song->ticks[tick]);
        }
    }
    uint32_t *end = &tune->tick_moments[song->tick_count];
    *end = TM_MAX(*end, tune->tick_moments[song->loop_tick] + 1); // the loop must take some time
    return true;
}

static bool listen(conversion *job, tm_error *error)
{
    const tm_song *song = &job->tune->song;
    double octaves[TM_MOD_SAMPLES + 1] = {0};
    for (int i = 0; i < TM_VCS_VOICES; i++) {
        tm_vcs_heard *heard = job->heard[i] = calloc(song->tick_count, sizeof *heard);
        if (!heard)
            return TM_FAIL_MEMORY(error);
        tm_vcs_listen(&job->mod, song, job->tune->voices[i], heard);
        for (size_t tick = 0; tick < song->tick_count; tick++) {
            job->loudest = fmax(job->loudest, heard[tick].level);
            if (heard[tick].level > 0)
                octaves[song->ticks[tick].voices[job->tune->voices[i]].sample] +=
                    log2(heard[tick].hz / HIGHEST_BASS_HZ);
        }
    }
    for (size_t i = 0; i < TM_COUNT(octaves); i++)
        job->is_bass[i] = octaves[i] < 0;
    return job->loudest > 0 ||
           TM_FAIL(error, "channels %d and %d are silent; give them notes, or choose others",
                   job->tune->voices[0] + 1, job->tune->voices[1] + 1);
}

static const tm_voice *voice_at(const conversion *job, int voice, size_t tick)
{
    return &job->tune->song.ticks[tick].voices[job->tune->voices[voice]];
}

static tm_vcs_timbre timbre_at(const conversion *job, int voice, size_t tick)
{
    if (job->heard[voice][tick].is_drum)
        return TM_VCS_DRUM;
    return job->is_bass[voice_at(job, voice, tick)->sample] ? TM_VCS_BASS : TM_VCS_LEAD;
}

static uint8_t volume_at(const conversion *job, int voice, size_t tick)
{
    return (uint8_t)lround(TM_VCS_LOUDEST * job->heard[voice][tick].level / job->loudest);
}

static tm_vcs_pitch tuned_pitch(const tm_vcs_tune *tune, tm_vcs_timbre timbre, double hz)
{
    return tm_vcs_pitch_for(tune->tv, timbre,
                            timbre == TM_VCS_DRUM ? hz : hz * exp2(tune->tuning / 1200));
}

// The pitches of an arpeggio are notes too, but not those that a slide passes.
static bool begins_note(const conversion *job, int voice, size_t tick)
{
    const tm_tick *at = &job->tune->song.ticks[tick];
    const tm_mod_cell cell =
        job->mod.patterns[job->mod.order[at->position]].cells[at->row][job->tune->voices[voice]];
    const tm_voice *now = voice_at(job, voice, tick);
    return now->trigger || (tick > 0 && cell.effect == TM_FX_ARPEGGIO && cell.parameter &&
                            now->period != voice_at(job, voice, tick - 1)->period);
}

static bool list_notes(conversion *job, tm_error *error)
{
    tm_vcs_tune *tune = job->tune;
    tm_buffer notes = {0};
    bool is_due[TM_VCS_VOICES] = {0}; // a note counts from where it can be heard
    for (size_t tick = 0; tick < tune->song.tick_count; tick++)
        for (int i = 0; i < TM_VCS_VOICES; i++) {
            is_due[i] |= begins_note(job, i, tick);
            if (!is_due[i] || volume_at(job, i, tick) == 0)
                continue;
            is_due[i] = false;
            const tm_tick *at = &tune->song.ticks[tick];
            const tm_vcs_note note = {tune->tick_moments[tick],
                                      at->position,
                                      at->row,
                                      (uint8_t)i,
                                      voice_at(job, i, tick)->sample,
                                      job->heard[i][tick].hz,
                                      .timbre = timbre_at(job, i, tick)};
            tm_put(&notes, &note, sizeof note);
        }
    tune->notes = (tm_vcs_note *)(void *)notes.data;
    tune->note_count = notes.size / sizeof *tune->notes;
    return tm_buffer_check(&notes, error);
}

static bool search_tuning(conversion *job, tm_error *error)
{
    tm_vcs_tune *tune = job->tune;
    tm_vcs_pitch_use *uses = calloc(tune->note_count + 1, sizeof *uses);
    if (!uses)
        return TM_FAIL_MEMORY(error);
    size_t count = 0;
    for (size_t n = 0; n < tune->note_count; n++) {
        const tm_vcs_note *note = &tune->notes[n];
        if (note->timbre == TM_VCS_DRUM)
            continue;
        size_t i = 0;
        while (i < count && (uses[i].hz != note->hz || uses[i].timbre != note->timbre))
            i++;
        uses[i] = (tm_vcs_pitch_use){note->timbre, note->hz, uses[i].count + 1};
        count += i == count;
    }
    tune->tuning = tm_vcs_best_tuning(tune->tv, uses, count, job->options.tolerance);
    free(uses);
    return true;
}

static bool tune_notes(conversion *job, tm_error *error)
{
    tm_vcs_tune *tune = job->tune;
    if (isnan(tune->tuning) && !search_tuning(job, error))
        return false;
    const tm_vcs_note *worst = NULL;
    double cents = job->options.tolerance;
    for (size_t i = 0; i < tune->note_count; i++) {
        tm_vcs_note *note = &tune->notes[i];
        note->pitch = tuned_pitch(tune, note->timbre, note->hz);
        if (note->timbre != TM_VCS_DRUM && fabs(note->pitch.cents) > cents) {
            worst = note;
            cents = fabs(note->pitch.cents);
        }
    }
    if (!worst)
        return true;
    const bool is_too_low = worst->pitch.divider == TM_VCS_DIVIDERS - 1 && worst->pitch.cents > 0;
    tm_error_set(error,
                 "the note of %.0f Hz in channel %d would be %.0f cents %s; play it %s, or allow "
                 "that with --tolerance %.0f (\"tolerance\" in a layout)",
                 worst->hz, tune->voices[worst->voice] + 1, cents,
                 worst->pitch.cents > 0 ? "sharp" : "flat",
                 is_too_low ? "higher" : "an octave lower", ceil(cents));
    return FAIL_AT_TICK(error, worst);
}

// The tick after the last of the row that begins at `first`.
static size_t row_end(const tm_vcs_tune *tune, size_t first)
{
    const tm_song *song = &tune->song;
    size_t end = first + 1;
    while (end < song->tick_count && end != song->loop_tick && !song->ticks[end].starts_row &&
           tune->tick_moments[end + 1] - tune->tick_moments[first] <= TM_VCS_ROW_MOMENTS)
        end++;
    return end;
}

// Ticks are picked from the row's start, so that equal rows come out equal at any tempo.
static tm_vcs_row sample_row(const conversion *job, size_t first, size_t end, tm_vcs_chord *chords)
{
    const tm_vcs_tune *tune = job->tune;
    const size_t count = tune->tick_moments[end] - tune->tick_moments[first];
    for (size_t moment = 0; moment < count; moment++) {
        const size_t tick =
            TM_MIN(first + moment * tune->song.ticks[end - 1].bpm / USUAL_BPM, end - 1);
        for (int i = 0; i < TM_VCS_VOICES; i++) {
            const uint8_t volume = volume_at(job, i, tick);
            const tm_vcs_pitch pitch =
                volume ? tuned_pitch(tune, timbre_at(job, i, tick), job->heard[i][tick].hz)
                       : (tm_vcs_pitch){0};
            chords[moment].voices[i] = (tm_vcs_sound){pitch.wave, pitch.divider, volume};
        }
    }
    return (tm_vcs_row){chords, count};
}

// Steps begin where bars do, since that is where a tune repeats itself.
static bool begins_step(const tm_song *song, size_t tick)
{
    const tm_tick *at = &song->ticks[tick];
    return tick == song->tick_count || tick == song->loop_tick ||
           (at->starts_row && at->row % TM_VCS_PHRASE_ROWS == 0);
}

static bool make_tables(conversion *job, tm_error *error)
{
    tm_vcs_tune *tune = job->tune;
    tm_vcs_chord chords[TM_VCS_PHRASE_ROWS][TM_VCS_ROW_MOMENTS];
    tm_vcs_row rows[TM_VCS_PHRASE_ROWS];
    size_t count = 0, step_tick = 0;
    for (size_t first = 0, end; first < tune->song.tick_count; first = end) {
        if (first == tune->song.loop_tick)
            tune->tables.loop_step = tune->tables.step_count;
        end = row_end(tune, first);
        rows[count] = sample_row(job, first, end, chords[count]);
        count += rows[count].count > 0;
        if (count == 0 || (count < TM_VCS_PHRASE_ROWS && !begins_step(&tune->song, end)))
            continue;
        if (!tm_vcs_tables_add_step(&tune->tables, rows, count, error))
            return FAIL_AT_TICK(error, &tune->song.ticks[step_tick]);
        step_tick = end;
        count = 0;
    }
    return true;
}

bool tm_vcs_tune_convert(tm_bytes module, tm_vcs_tune_options options, tm_vcs_tune *tune,
                         tm_error *error)
{
    *tune =
        (tm_vcs_tune){options.tv, .voices = {options.voices[0], options.voices[1]}, options.tuning};
    conversion job = {tune, .options = options};
    if (!tm_mod_read(module, &job.mod, error))
        return false;
    const bool ok = tm_song_replay(&job.mod, options.replay, &tune->song, error) &&
                    (tune->voices[0] >= 0 || find_voices(&job, error)) &&
                    count_moments(tune, error) && listen(&job, error) && list_notes(&job, error) &&
                    tune_notes(&job, error) && make_tables(&job, error);
    if (ok)
        tm_song_warnings(&job.mod, &tune->song, options.setting, &tune->warnings);
    for (int i = 0; i < TM_VCS_VOICES; i++)
        free(job.heard[i]);
    tm_mod_free(&job.mod);
    if (!ok)
        tm_vcs_tune_free(tune);
    return ok;
}

void tm_vcs_tune_free(tm_vcs_tune *tune)
{
    tm_song_free(&tune->song);
    tm_vcs_tables_free(&tune->tables);
    tm_buffer_free(&tune->warnings);
    free(tune->notes);
    free(tune->tick_moments);
    *tune = (tm_vcs_tune){0};
}

uint64_t tm_vcs_moment_frame(tm_vcs_tv tv, uint64_t moment)
{
    // On NTSC the player stands still in every sixth frame.
    return tv == TM_VCS_PAL || moment == 0 ? moment : moment + (moment - 1) / 5;
}

uint64_t tm_vcs_tune_frames_until(const tm_vcs_tune *tune, uint64_t tick)
{
    const size_t loop = tune->song.loop_tick, end = tune->song.tick_count;
    const uint64_t passes = tick < end ? 0 : (tick - loop) / (end - loop);
    return tm_vcs_moment_frame(tune->tv,
                               tune->tick_moments[tick - passes * (end - loop)] +
                                   passes * (tune->tick_moments[end] - tune->tick_moments[loop]));
}
