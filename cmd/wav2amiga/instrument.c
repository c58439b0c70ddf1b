#include "wav2amiga/instrument.h"

#include "common/cli.h"
#include "common/sound.h"
#include "music/notes.h"

#include <math.h>

void cli_instrument_read(cli_instrument *instrument, int channel,
                         const tm_instrument_options *options)
{
    const char *path = instrument->path;
    const tm_bytes file = cli_read(path, TM_SOUND_FILE_LIMIT);
    instrument->made->sound = cli_sound_read(path, file, channel, &instrument->source);
    cli_release(file);
    tm_error error;
    cli_check(tm_instrument_edit(instrument->made, options, &error), path, &error);
}

void cli_instrument_report(const cli_instrument *instrument, cJSON *object)
{
    cJSON_AddStringToObject(object, "input", instrument->path);
    if (instrument->made->note != TM_NO_NOTE)
        cJSON_AddStringToObject(object, "note", tm_note_name_of(instrument->made->note).text);
    if (instrument->made->sample.loop_size) {
        cli_report_real(object, "loop_from", instrument->made->loop_from, 6);
        cli_report_real(object, "loop_to", instrument->made->loop_to, 6);
    }
    cli_report_real(object, "gain", instrument->made->quality.gain, 3);
    cli_report_real(object, "snr", instrument->made->quality.snr, 3);
    cli_report_real(object, "images_down", instrument->made->images_down, 1);
    cJSON_AddNumberToObject(object, "clipped", (double)instrument->made->quality.clipped);
    cJSON_AddBoolToObject(object, "cancels", instrument->source.cancels);
}

static void warn_of_images(const cli_instrument *instrument)
{
    const tm_instrument *made = instrument->made;
    if (!made->is_automatic || made->images_down >= TM_IMAGES_DOWN)
        return;
    cli_warn(instrument->path,
             "no note%s keeps Paula's images %d dB down, and at %s they are %.1f; %s",
             made->is_held_down ? " that fits" : "", TM_IMAGES_DOWN,
             tm_note_name_of(made->note).text, floor(10 * made->images_down) / 10,
             made->is_held_down ? "shorten it with --end or --trim, or allow it more bytes"
                                : "if they are heard, take off some treble");
}

void cli_instrument_summarise(const cli_instrument *instrument, const char *place)
{
    const tm_sample *sample = &instrument->made->sample;
    const tm_sound_source *source = &instrument->source;
    cli_sound_warn(instrument->path, source);
    warn_of_images(instrument);
    if (instrument->made->quality.clipped)
        cli_warn(instrument->path,
                 "%zu samples are clipped; leave out --keep-level, or add --boost",
                 instrument->made->quality.clipped);

    tm_buffer line = {0};
    tm_put_text(&line, "%s%zu bytes at %u Hz", place, sample->data.size, sample->rate);
    if (instrument->made->note != TM_NO_NOTE)
        tm_put_text(&line, " (%s%s)", tm_note_name_of(instrument->made->note).text,
                    instrument->made->is_held_down ? ", the highest that fits" : "");
    if (instrument->made->quality.snr > 0)
        tm_put_text(&line, ", gain %+.1f dB, SNR %.1f dB", instrument->made->quality.gain,
                    instrument->made->quality.snr);
    if (isfinite(instrument->made->images_down))
        tm_put_text(&line, ", images %.0f dB down", floor(instrument->made->images_down));
    if (source->channels > 1 && !source->channel)
        tm_put_text(&line, "; %d channels mixed", source->channels);
    if (instrument->made->trimmed > 0)
        tm_put_text(&line, "; %.3f s trimmed", instrument->made->trimmed);
    if (sample->loop_size)
        tm_put_text(&line, "; loops for %zu from %zu", sample->loop_size, sample->loop_start);
    if (instrument->made->after_loop > 0)
        tm_put_text(&line, "; %.3f s after the loop left out", instrument->made->after_loop);
    if (source->loops > (sample->loop_size != 0))
        tm_put_text(&line, "; %s left out", sample->loop_size ? "later loops" : "the file's loop");
    cli_summary(instrument->output, "%s", (char *)cli_allocated(line.data));
    tm_buffer_free(&line);
}
