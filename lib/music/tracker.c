#include "music/tracker.h"

#include "music/periods.h"
#include "music/soundtracker.h"

#include <ctype.h>
#include <math.h>

enum { FINETUNES_PER_OCTAVE = 96 };
enum { LEAST_PAN = 0x30, SHORT_RIGHT_PAN = 0x80, SURROUND_PAN = 0xa4 };

// Each # is a digit of the number of channels.
static const struct {
    char pattern[TM_MOD_TAG_BYTES + 1];
    tm_tracker tracker;
    unsigned channels;
} tags[] = {
    {"M.K.", TM_PROTRACKER, 4},        {"M!K!", TM_PROTRACKER, 4},
    {"PATT", TM_PROTRACKER, 4},        {"N.T.", TM_NOISETRACKER, 4},
    {"M&K!", TM_HIS_MASTERS_NOISE, 4}, {"FEST", TM_HIS_MASTERS_NOISE, 4},
    {"FLT#", TM_STARTREKKER, 0},       {"EXO#", TM_STARTREKKER, 0},
    {"#CHN", TM_FASTTRACKER, 0},       {"##CH", TM_FASTTRACKER, 0},
    {"##CN", TM_FASTTRACKER, 0},       {"TDZ#", TM_FASTTRACKER, 0},
    {"OKTA", TM_FASTTRACKER, 8},       {"OCTA", TM_FASTTRACKER, 8},
    {"CD61", TM_FASTTRACKER, 6},       {"CD81", TM_FASTTRACKER, 8},
    {"FA06", TM_FASTTRACKER, 6},       {"FA08", TM_FASTTRACKER, 8},
};

static bool matches(const uint8_t *tag, const char *pattern, unsigned *channels)
{
    for (size_t i = 0; i < TM_MOD_TAG_BYTES; i++)
        if (pattern[i] == '#' && isdigit(tag[i]))
            *channels = *channels * 10 + tag[i] - '0';
        else if (pattern[i] == '#' || tag[i] != (uint8_t)pattern[i])
            return false;
    return *channels != 0;
}

tm_tracker tm_tracker_of(tm_bytes file, unsigned *channels)
{
    const bool has_room = file.size >= TM_MOD_TAG_OFFSET + TM_MOD_TAG_BYTES;
    for (size_t i = 0; has_room && i < TM_COUNT(tags); i++) {
        *channels = tags[i].channels;
        if (matches(file.data + TM_MOD_TAG_OFFSET, tags[i].pattern, channels))
            return tags[i].tracker;
    }
    *channels = TM_VOICES;
    return TM_SOUNDTRACKER;
}

const char *tm_tracker_name(tm_tracker tracker)
{
    static const char *const names[] = {
        [TM_PROTRACKER] = "ProTracker",     [TM_SOUNDTRACKER] = "Soundtracker",
        [TM_NOISETRACKER] = "NoiseTracker", [TM_HIS_MASTERS_NOISE] = "His Master's Noise",
        [TM_STARTREKKER] = "Startrekker",   [TM_FASTTRACKER] = "FastTracker",
    };
    return names[tracker];
}

bool tm_tracker_lacks_tempo(tm_tracker tracker)
{
    return tracker != TM_PROTRACKER && tracker != TM_FASTTRACKER;
}

// His Master's Noise lengthens the period by that many 256ths.
uint8_t tm_tracker_finetune(tm_tracker tracker, uint8_t stored)
{
    if (tracker != TM_HIS_MASTERS_NOISE)
        return stored & 0xf;
    const long steps = lround(-FINETUNES_PER_OCTAVE * log2(1 + (int8_t)stored / 256.0));
    return (uint8_t)(TM_MAX(-8, TM_MIN(steps, 7)) & 0xf);
}

static void drop_effect(tm_mod_cell *cell)
{
    cell->effect = TM_FX_ARPEGGIO;
    cell->parameter = 0;
}

// NoiseTracker and its offspring have no 7xy or 9xx, and no extended effects: every Exy is the
// filter, or in Startrekker a macro that is not in the file. E8x stays, as a mark.
static void translate_noisetracker(tm_mod_cell *cell, tm_tracker tracker)
{
    const bool extended = cell->effect >= TM_FX_FILTER && cell->effect != TM_FX_SHORT_MARK;
    if (cell->effect == TM_FX_BREAK)
        cell->parameter = 0;
    else if (cell->effect == TM_FX_TREMOLO && tracker == TM_HIS_MASTERS_NOISE)
        cell->effect = TM_FX_CHORD;
    else if (extended && tracker != TM_STARTREKKER)
        cell->effect = TM_FX_FILTER;
    else if (extended || cell->effect == TM_FX_TREMOLO || cell->effect == TM_FX_OFFSET ||
             (cell->effect == TM_FX_SPEED && cell->parameter == 0))
        drop_effect(cell);
}

void tm_tracker_translate(tm_mod *mod, uint8_t after_length)
{
    if (mod->tracker == TM_PROTRACKER)
        return;
    if (mod->tracker == TM_SOUNDTRACKER) {
        tm_soundtracker_translate(mod, after_length);
        return;
    }
    mod->restart = after_length < mod->position_count ? after_length : 0;
    for (size_t i = 0; i < tm_mod_cell_count(mod); i++) {
        tm_mod_cell *cell = tm_mod_cell_at(mod, i);
        if (mod->tracker != TM_FASTTRACKER)
            translate_noisetracker(cell, mod->tracker);
        else if (cell->effect == TM_FX_FILTER) // a PC has none
            drop_effect(cell);
    }
}

// Trackers for the PC also wrote ProTracker's tag, and notes that ProTracker lacks give them away.
// Some of them panned from 800 to 880, and others to 8FF. Marks keep to low numbers.
void tm_tracker_look_for_pc(tm_mod *mod)
{
    unsigned most = 0;
    mod->is_from_pc = mod->tracker == TM_FASTTRACKER;
    for (size_t i = 0; i < tm_mod_cell_count(mod); i++) {
        const tm_mod_cell *cell = tm_mod_cell_at(mod, i);
        mod->is_from_pc |=
            mod->tracker == TM_PROTRACKER && !tm_period_is_in_range(cell->period, false);
        if (cell->effect == TM_FX_MARK && cell->parameter != SURROUND_PAN)
            most = TM_MAX(most, cell->parameter);
    }
    if (mod->is_from_pc && most >= LEAST_PAN)
        mod->right_pan = most > SHORT_RIGHT_PAN ? UINT8_MAX : SHORT_RIGHT_PAN;
}
