#include "music/warnings.h"

#include "music/periods.h"

static void describe(tm_loss_kind kind, tm_mod_cell cell, tm_timing_setting setting, tm_error *text)
{
    const char *vblank = setting == TM_SET_IN_LAYOUT ? "\"vblank\": true" : "--vblank";
    const char *no_vblank = setting == TM_SET_IN_LAYOUT ? "\"vblank\": false" : "--no-vblank";
    if (kind == TM_LOSS_PERHAPS_SPEED)
        tm_error_set(text,
                     "F%02X is taken as a speed, on the guess that the tune was written for the "
                     "vertical blank; confirm that with %s, or make it a tempo with %s",
                     cell.parameter, vblank, no_vblank);
    else if (kind == TM_LOSS_PERHAPS_TEMPO)
        tm_error_set(text,
                     "F%02X is taken as a tempo, on the guess that the tune was not written for "
                     "the vertical blank; confirm that with %s, or make it a speed with %s",
                     cell.parameter, no_vblank, vblank);
    else if (kind == TM_LOSS_SYNTHESIS)
        tm_error_set(text,
                     "sample %u is empty; if the tracker synthesises its sound, that is left out",
                     cell.sample);
    else if (kind == TM_LOSS_CHORD)
        tm_error_set(text, "7%02X is a chord of His Master's Noise; only its first note is played",
                     cell.parameter);
    else if (kind == TM_LOSS_INVERT_LOOP)
        tm_error_set(text, "EF%X rewrites the sample, which the player cannot do; it is left out",
                     cell.parameter);
    else if (kind == TM_LOSS_NOTE_RANGE)
        tm_error_set(text, "period %u is outside C-1 to B-3, and %s, as in ProTracker", cell.period,
                     cell.period > TM_LOWEST_NOTE_PERIOD ? "plays as C-1" : "is not heard");
    else if (kind == TM_LOSS_PC_NOTE_RANGE)
        tm_error_set(text, "period %u is outside %d to %d, and plays as the nearer of those",
                     cell.period, TM_HIGHEST_PC_PERIOD, TM_LOWEST_PC_PERIOD);
    else
        tm_error_set(text, "the pitch is so low when this note comes that Paula may not restart");
}

tm_error tm_loss_describe(const tm_loss *loss, tm_timing_setting setting)
{
    const tm_event *event = &loss->event;
    tm_error text;
    describe(loss->kind, event->cell, setting, &text);
    tm_error_place(&text, "position %u, row %u, channel %u", event->position, event->row,
                   event->voice + 1U);
    return text;
}

static void put_kind(const tm_song *song, tm_loss_kind kind, tm_timing_setting setting,
                     tm_buffer *lines)
{
    tm_error first, line;
    size_t count = 0;
    for (size_t i = 0; i < song->loss_count; i++)
        if (song->losses[i].kind == kind && count++ == 0)
            line = first = tm_loss_describe(&song->losses[i], setting);
    if (count > 1)
        tm_error_set(&line, "%s (and %zu more like it)", first.message, count - 1);
    if (count > 0)
        tm_put(lines, &line, sizeof line);
}

void tm_song_warnings(const tm_mod *mod, const tm_song *song, tm_timing_setting setting,
                      tm_buffer *lines)
{
    if (mod->missing_bytes) {
        tm_error line;
        tm_error_set(&line, "the last %zu bytes of sample data are missing; %s", mod->missing_bytes,
                     tm_song_missing_bytes(mod, song) ? "silence takes their place"
                                                      : "the song never plays them");
        tm_put(lines, &line, sizeof line);
    }
    for (tm_loss_kind kind = 0; kind < TM_LOSS_KINDS; kind++)
        put_kind(song, kind, setting, lines);
}
