// ProTracker keeps a period and a volume for each channel, and copies them to Paula only at
// certain moments; vibrato, arpeggio and tremolo write past them. Many of its quirks follow from
// when that copy is made, so `channel->period` and `channel->paula.period` are kept apart here.
#include "music/channel.h"

#include "music/periods.h"

enum { PHASES = 64, HALF_TURN = 32, WAVE_KEEPS_PHASE = 4, SLIDE_BITS = 0xfff };

static uint16_t period_of(const tm_channel *channel, unsigned note)
{
    return (channel->is_from_pc ? tm_pc_note_period : tm_note_period)(channel->finetune, note);
}

static int8_t quarters_of(const tm_channel *channel, unsigned note)
{
    return (int8_t)(channel->is_from_pc ? tm_pc_note_quarters(channel->finetune, note) : 0);
}

static unsigned note_of(const tm_channel *channel, unsigned finetune, int period)
{
    return (channel->is_from_pc ? tm_pc_period_note : tm_period_note)(finetune, period);
}

static void send_period(tm_channel *channel)
{
    channel->paula.period = (uint16_t)channel->period;
    channel->paula.quarters = channel->quarters;
}

static uint8_t clamp_volume(int volume)
{
    return (uint8_t)TM_MAX(0, TM_MIN(volume, TM_MAX_VOLUME));
}

static void set_volume(tm_channel *channel, int volume)
{
    channel->volume = clamp_volume(volume);
    channel->paula.volume_set = true;
}

static void trigger(tm_channel *channel)
{
    channel->paula.trigger = true;
    channel->paula.sample = channel->sample;
    channel->paula.offset = channel->offset;
    channel->paula.size = TM_MAX(channel->size, 2);
    send_period(channel);
}

// The limits are tested on 12 bits, so a slide that jumps past zero escapes them.
static void slide(tm_channel *channel, int step, bool up)
{
    const int period = channel->period + (up ? -step : step);
    if (channel->is_from_pc) {
        channel->period =
            (int16_t)TM_MAX(TM_HIGHEST_PC_PERIOD, TM_MIN(period, TM_LOWEST_PC_PERIOD));
        send_period(channel);
        return;
    }
    const int low = period & SLIDE_BITS;
    const int kept = up ? TM_MAX(low, TM_HIGHEST_NOTE_PERIOD) : TM_MIN(low, TM_LOWEST_NOTE_PERIOD);
    channel->period = (int16_t)(period - low + kept);
    channel->paula.period = (uint16_t)kept;
}

static void fade(tm_channel *channel)
{
    const int up = channel->cell.parameter >> 4, down = channel->cell.parameter & 0xf;
    set_volume(channel, channel->volume + (up ? up : -down));
}

static void arpeggio(tm_channel *channel, unsigned tick)
{
    if (tick % 3 == 0) {
        send_period(channel);
        return;
    }
    const unsigned step =
        tick % 3 == 1 ? channel->cell.parameter >> 4 : channel->cell.parameter & 15;
    const unsigned base = note_of(channel, channel->finetune, channel->period);
    channel->paula.period = period_of(channel, base + step);
    channel->paula.quarters = quarters_of(channel, base + step);
}

// The cell's period is looked up in the finetune's own row, and then corrected if that is negative.
static void aim_glide(tm_channel *channel)
{
    const unsigned row = channel->is_from_pc ? 0 : channel->finetune;
    unsigned note = note_of(channel, row, channel->cell.period);
    if (row >= 8 && note > 0)
        note--;
    const int16_t target = (int16_t)period_of(channel, note);
    channel->quarters = quarters_of(channel, note);
    channel->glides_up = target < channel->period;
    channel->glide_target = target == channel->period ? 0 : target;
}

static void glide(tm_channel *channel)
{
    if (channel->glide_target == 0)
        return;
    const int step = channel->glides_up ? -channel->glide_speed : channel->glide_speed;
    channel->period = (int16_t)(channel->period + step);
    if (channel->glides_up ? channel->period <= channel->glide_target
                           : channel->period >= channel->glide_target) {
        channel->period = channel->glide_target;
        channel->glide_target = 0;
    }
    send_period(channel);
    if (channel->glissando)
        channel->paula.period =
            period_of(channel, note_of(channel, channel->finetune, channel->period));
}

static void tune_oscillator(tm_oscillator *oscillator, uint8_t parameter)
{
    if (parameter >> 4)
        oscillator->speed = parameter >> 4;
    if (parameter & 0xf)
        oscillator->depth = parameter & 0xf;
}

// Gives the offset and moves on. The ramp's direction comes from `ramp_phase`, which ProTracker
// takes from the vibrato even for a tremolo.
static int oscillate(tm_oscillator *oscillator, unsigned ramp_phase, int divisor)
{
    static const uint8_t quarter_sine[] = {0,   24,  49,  74,  97,  120, 141, 161, 180,
                                           197, 212, 224, 235, 244, 250, 253, 255};
    const int step = oscillator->phase % HALF_TURN;
    int height = 255;
    if (oscillator->wave % 4 == 0)
        height = quarter_sine[TM_MIN(step, HALF_TURN - step)];
    else if (oscillator->wave % 4 == 1)
        height = ramp_phase < HALF_TURN ? 8 * step : 255 - 8 * step;
    const int offset = height * oscillator->depth / divisor;
    const bool rising = oscillator->phase < HALF_TURN;
    oscillator->phase = (uint8_t)((oscillator->phase + oscillator->speed) % PHASES);
    return rising ? offset : -offset;
}

static void vibrato(tm_channel *channel)
{
    const int quarters = oscillate(&channel->vibrato, channel->vibrato.phase, 32);
    channel->paula.period = (uint16_t)(channel->period + quarters / 4);
    if (channel->is_from_pc)
        channel->paula.quarters = (int8_t)(channel->quarters + quarters % 4);
}

// ProTracker goes back to the plain note on each row's first tick, and a PC does not.
static void hold_vibrato(tm_channel *channel)
{
    if (channel->cell.effect == TM_FX_VIBRATO)
        tune_oscillator(&channel->vibrato, channel->cell.parameter);
    const uint8_t phase = channel->vibrato.phase;
    vibrato(channel);
    channel->vibrato.phase = phase;
}

static void skip_into_sample(tm_channel *channel)
{
    if (channel->cell.parameter)
        channel->last_offset = channel->cell.parameter;
    const uint32_t skipped = channel->last_offset * 256U;
    if (skipped < channel->size) {
        channel->offset += skipped;
        channel->size -= skipped;
    } else {
        channel->size = 2;
    }
}

// The Exy effects run on every tick, and each decides whether this is its moment.
static void extended_effect(tm_channel *channel, unsigned tick)
{
    const tm_mod_cell cell = channel->cell;
    const uint8_t value = cell.parameter;
    switch (cell.effect) {
    case TM_FX_FINE_UP:
    case TM_FX_FINE_DOWN:
        if (tick == 0)
            slide(channel, value, cell.effect == TM_FX_FINE_UP);
        break;
    case TM_FX_GLISSANDO:
        channel->glissando = value != 0;
        break;
    case TM_FX_VIBRATO_WAVE:
        channel->vibrato.wave = value;
        break;
    case TM_FX_FINETUNE:
        channel->finetune = value;
        break;
    case TM_FX_TREMOLO_WAVE:
        channel->tremolo.wave = value;
        break;
    case TM_FX_RETRIGGER:
        if (value != 0 && tick % value == 0 && (tick != 0 || cell.period == 0))
            trigger(channel);
        break;
    case TM_FX_FINE_LOUDER:
    case TM_FX_FINE_SOFTER:
        if (tick == 0)
            set_volume(channel,
                       channel->volume + (cell.effect == TM_FX_FINE_LOUDER ? value : -value));
        break;
    case TM_FX_CUT:
        if (tick == value)
            set_volume(channel, 0);
        break;
    case TM_FX_DELAY_NOTE:
        if (tick == value && cell.period != 0)
            trigger(channel);
        break;
    default:
        break;
    }
}

static void choose_sample(tm_channel *channel, const tm_mod *mod, uint8_t number)
{
    const tm_mod_sample *sample = &mod->samples[number];
    channel->sample = number;
    if (!channel->is_from_pc) // where a sample waits for a note
        channel->paula.sample = number;
    channel->offset = 0;
    channel->size = tm_mod_first_pass(sample);
    if (channel->is_from_pc && sample->loop_size > 2)
        channel->size = sample->loop_start + sample->loop_size;
    channel->finetune = sample->finetune;
    set_volume(channel, sample->volume);
}

static void play_note(tm_channel *channel)
{
    const tm_mod_cell cell = channel->cell;
    if (cell.effect == TM_FX_GLIDE || cell.effect == TM_FX_GLIDE_AND_FADE) {
        aim_glide(channel);
        return;
    }
    if (cell.effect == TM_FX_FINETUNE)
        channel->finetune = cell.parameter;
    if (channel->is_from_pc) { // an offset lasts for one note
        channel->size += channel->offset;
        channel->offset = 0;
    }
    if (cell.effect == TM_FX_OFFSET) // and again after the trigger, with the other effects
        skip_into_sample(channel);
    const unsigned note = note_of(channel, 0, cell.period);
    channel->period = (int16_t)period_of(channel, note);
    channel->quarters = quarters_of(channel, note);
    if (cell.effect == TM_FX_DELAY_NOTE)
        return;
    if (!(channel->vibrato.wave & WAVE_KEEPS_PHASE))
        channel->vibrato.phase = 0;
    if (!(channel->tremolo.wave & WAVE_KEEPS_PHASE))
        channel->tremolo.phase = 0;
    trigger(channel);
}

static bool has_no_effect(tm_mod_cell cell)
{
    return cell.effect == TM_FX_ARPEGGIO && cell.parameter == 0;
}

void tm_channel_read(tm_channel *channel, const tm_mod *mod, tm_mod_cell cell)
{
    channel->paula.trigger = channel->paula.volume_set = false;
    if (has_no_effect(channel->cell) && !channel->cell.period && !channel->cell.sample)
        send_period(channel);
    channel->cell = cell;
    channel->is_from_pc = mod->is_from_pc;
    if (cell.sample)
        choose_sample(channel, mod, cell.sample);
    if (cell.period)
        play_note(channel);
    if (cell.effect == TM_FX_MARK && mod->right_pan) // beyond the right is surround sound
        channel->paula.pan = cell.parameter > mod->right_pan
                                 ? UINT8_MAX / 2
                                 : (uint8_t)(cell.parameter * UINT8_MAX / mod->right_pan);

    if (cell.effect == TM_FX_OFFSET && !channel->is_from_pc)
        skip_into_sample(channel);
    else if (cell.effect == TM_FX_VOLUME)
        set_volume(channel, cell.parameter);
    else if (cell.effect >= TM_FX_FILTER)
        extended_effect(channel, 0);
    else if (channel->is_from_pc &&
             (cell.effect == TM_FX_VIBRATO || cell.effect == TM_FX_VIBRATO_AND_FADE))
        hold_vibrato(channel);
    else if (cell.effect <= TM_FX_FADE)
        send_period(channel);
    channel->paula.volume = channel->volume;
}

void tm_channel_continue(tm_channel *channel, unsigned tick)
{
    const tm_mod_cell cell = channel->cell;
    int tremolo = 0;
    channel->paula.trigger = channel->paula.volume_set = false;
    switch (cell.effect) {
    case TM_FX_ARPEGGIO:
        if (!has_no_effect(cell))
            arpeggio(channel, tick);
        break;
    case TM_FX_SLIDE_UP:
    case TM_FX_SLIDE_DOWN:
        slide(channel, cell.parameter, cell.effect == TM_FX_SLIDE_UP);
        break;
    case TM_FX_GLIDE:
        if (cell.parameter)
            channel->glide_speed = cell.parameter;
        glide(channel);
        break;
    case TM_FX_VIBRATO:
        tune_oscillator(&channel->vibrato, cell.parameter);
        vibrato(channel);
        break;
    case TM_FX_GLIDE_AND_FADE:
        glide(channel);
        fade(channel);
        break;
    case TM_FX_VIBRATO_AND_FADE:
        vibrato(channel);
        fade(channel);
        break;
    case TM_FX_TREMOLO:
        send_period(channel);
        tune_oscillator(&channel->tremolo, cell.parameter);
        tremolo = oscillate(&channel->tremolo, channel->vibrato.phase, 64);
        break;
    case TM_FX_FADE:
        send_period(channel);
        fade(channel);
        break;
    default:
        if (cell.effect >= TM_FX_FILTER)
            extended_effect(channel, tick);
        else
            send_period(channel);
    }
    channel->paula.volume = clamp_volume(channel->volume + tremolo);
}
