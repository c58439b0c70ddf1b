#include "music/instrument.h"

#include "music/notes.h"
#include "sample/loop.h"
#include "sample/spectrum.h"

#include <math.h>

#define PASSBAND 0.48       // of the rate
#define ROUNDING_MARGIN 0.3 // dB, for the images of the noise that 8 bits will add

// SIZE_MAX for a time that was not given.
static size_t position(const tm_sound *sound, double seconds, size_t skipped)
{
    const size_t at = (size_t)round(fmax(seconds, 0) * sound->rate);
    return seconds < 0 ? SIZE_MAX : at - TM_MIN(at, skipped);
}

// `skipped` is told how many samples went from the start.
static bool shorten(tm_instrument *instrument, const tm_instrument_options *options,
                    size_t *skipped, tm_error *error)
{
    tm_sound *sound = &instrument->sound;
    const size_t first = position(sound, fmax(options->start, 0), 0);
    const size_t end = TM_MIN(position(sound, options->end, 0), sound->count);
    if (first >= end)
        return TM_FAIL(error, "lasts %.4f s, so --start and --end leave nothing",
                       (double)sound->count / sound->rate);
    tm_sound_cut(sound, first, end);
    const size_t count = sound->count;
    *skipped = first + (options->trim ? tm_sound_trim(sound, options->trim_level) : 0);
    instrument->trimmed = (double)(count - sound->count) / sound->rate;
    return true;
}

static bool make_loop(tm_sound *sound, const tm_instrument_options *options, size_t skipped,
                      tm_error *error)
{
    size_t start = position(sound, options->loop_start, skipped);
    size_t end = position(sound, options->loop_end, skipped);
    if (sound->loop && start == SIZE_MAX && end == SIZE_MAX) {
        start = sound->loop_start;
        end = sound->loop_end;
    }
    if (!tm_loop_place(sound, start, end, error))
        return false;
    (options->loop == TM_LOOPING_PING_PONG ? tm_loop_mirror : tm_loop_crossfade)(sound);
    return true;
}

static int lowest_clean_note(const tm_sound *sound, const tm_instrument_options *options)
{
    const tm_spectrum spectrum = tm_spectrum_of(sound);
    const double needed = fmin(tm_spectrum_bandwidth(&spectrum) / PASSBAND, sound->rate);
    for (int note = 0; note < TM_NOTE_A3; note++) {
        const unsigned rate = tm_note_rate(note, (int)options->finetune, options->ntsc);
        if (rate >= needed &&
            tm_spectrum_images_down(&spectrum, rate) >= TM_IMAGES_DOWN + ROUNDING_MARGIN)
            return note;
    }
    return TM_NOTE_A3;
}

bool tm_instrument_edit(tm_instrument *instrument, const tm_instrument_options *options,
                        tm_error *error)
{
    tm_sound *sound = &instrument->sound;
    if (options->loop == TM_LOOPING_NONE)
        sound->loop = TM_LOOP_NONE;
    size_t skipped;
    if (!shorten(instrument, options, &skipped, error) ||
        (options->loop >= TM_LOOPING_CROSSFADE && !make_loop(sound, options, skipped, error)))
        return false;
    if (sound->loop) {
        instrument->after_loop = (double)(sound->count - sound->loop_end) / sound->rate;
        instrument->loop_from = (double)(skipped + sound->loop_start) / sound->rate;
        instrument->loop_to = (double)(skipped + sound->loop_end) / sound->rate;
    }
    if (!tm_loop_unroll(sound, error))
        return false;
    if (!options->keep_dc)
        tm_sound_remove_dc(sound);
    instrument->is_automatic = instrument->note == TM_AUTO_NOTE;
    if (instrument->is_automatic)
        instrument->note = lowest_clean_note(sound, options);
    return true;
}

unsigned tm_instrument_rate(const tm_instrument *instrument, int highest_note,
                            const tm_instrument_options *options)
{
    if (instrument->note == TM_NO_NOTE && highest_note == TM_NO_NOTE)
        return options->sample.rate;
    const int note = instrument->note == TM_NO_NOTE ? highest_note
                     : highest_note == TM_NO_NOTE   ? instrument->note
                                                    : TM_MIN(instrument->note, highest_note);
    return tm_note_rate(note, (int)options->finetune, options->ntsc);
}

bool tm_instrument_convert(tm_instrument *instrument, const tm_instrument_options *options,
                           tm_error *error)
{
    tm_sample_options wanted = options->sample;
    wanted.rate = tm_instrument_rate(instrument, TM_NO_NOTE, options);
    tm_buffer_free(&instrument->sample.data);
    return tm_sample_convert(&instrument->sound, wanted, &instrument->sample, &instrument->quality,
                             error) &&
           tm_sample_images_down(&instrument->sample, &instrument->images_down, error);
}
