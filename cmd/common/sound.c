#include "common/sound.h"

#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/table.h"
#include "os/folder.h"
#include "sample/sample_play.h"

const char *const cli_sample_forms[] = {"raw", "asm", "c", "8svx", NULL};

// Links to folders are not followed, since they can form a circle. 8SVX files are left alone,
// since an earlier run made them.
static void list_folder(const char *folder, tm_buffer *paths)
{
    tm_folder_list list;
    tm_error error;
    cli_check(tm_folder_read(folder, &list, &error), folder, &error);
    for (size_t i = 0; i < list.count; i++) {
        const char *path = cli_keep(tm_text_copy(list.entries[i].path));
        if (list.entries[i].is_folder)
            list_folder(path, paths);
        else if (TM_HAS_EXTENSION(path, "wav", "wave", "w64", "aif", "aiff", "aifc", "flac", "ogg",
                                  "oga", "opus", "mp3", "au", "caf", "voc"))
            tm_put(paths, &path, sizeof path);
    }
    tm_folder_list_free(&list);
}

void cli_sound_list(const char *path, tm_buffer *paths)
{
    const size_t before = paths->size;
    if (tm_file_is_folder(path))
        list_folder(path, paths);
    else
        tm_put(paths, &path, sizeof path);
    tm_error error;
    cli_check(tm_buffer_check(paths, &error), NULL, &error);
    if (paths->size == before)
        cli_fail(path, "holds no WAV, AIFF, FLAC, Ogg or MP3 files; name the files themselves");
}

tm_sound cli_sound_read(const char *path, tm_bytes file, int channel, tm_sound_source *source)
{
    tm_error error;
    tm_sound sound;
    cli_check(tm_sound_read(file, channel, &sound, source, &error), path, &error);
    return sound;
}

tm_sound cli_sound_read_side(const char *path, tm_bytes file, bool mono, unsigned side,
                             tm_sound_source *source)
{
    tm_sound sound = cli_sound_read(path, file, mono ? TM_CHANNEL_AUTO : (int)side + 1, source);
    if (!mono && source->channels > 2) {
        tm_sound_free(&sound);
        cli_fail(path, "has %d channels; mix it to stereo, or give --mono", source->channels);
    }
    sound.loop = TM_LOOP_NONE;
    return sound;
}

void cli_sound_warn(const char *path, const tm_sound_source *source)
{
    if (source->missing_bytes)
        cli_warn(path, "lacks %zu byte%s at its end; the rest is used", source->missing_bytes,
                 source->missing_bytes == 1 ? "" : "s");
    if (!source->cancels)
        return;
    const char *loss =
        source->mix_loss > 90 ? "wholly" : cli_keep(tm_format("by %.0f dB", source->mix_loss));
    if (source->channel)
        cli_warn(path, "the channels cancel %s in mono, so channel %d alone is used", loss,
                 source->channel);
    else
        cli_warn(path, "the channels cancel %s in mono; take one with --channel", loss);
}

int cli_sample_form(const char *path, int form)
{
    if (form != CLI_TABLE_BY_NAME)
        return form;
    if (TM_HAS_EXTENSION(path, "8svx", "svx", "iff"))
        return CLI_SAMPLE_8SVX;
    if (TM_HAS_EXTENSION(path, "raw", "bin", "sam", "smp"))
        return CLI_TABLE_RAW;
    if (!TM_HAS_EXTENSION(path, "", "s", "i", "inc", "asm", "c", "h"))
        cli_fail_usage("%s: the form is unclear; end the name in .8svx, .raw, .s or .c, or give "
                       "--format",
                       path);
    return form;
}

void cli_sample_write(const char *path, int form, const char *name, const tm_sample *sample)
{
    if (form == CLI_SAMPLE_8SVX)
        tm_8svx_write(cli_output(path), sample, name);
    else
        cli_table_write(path, form, name, (cli_table){&sample->data, 1, true, TM_DATA_PLAIN});
}

void cli_sound_preview(const char *path, tm_pcm sound)
{
    tm_error error;
    if (path)
        cli_check(tm_wav_write(sound, cli_output(path), &error), path, &error);
}

static void preview_with(bool (*render)(const tm_sample *, tm_buffer *, tm_error *), unsigned rate,
                         const char *path, const tm_sample *sample)
{
    static tm_buffer levels;
    tm_error error;
    if (!path)
        return;
    cli_check(render(sample, &levels, &error), path, &error);
    cli_sound_preview(path, (tm_pcm){(const int16_t *)(void *)levels.data,
                                     levels.size / sizeof(int16_t), 1, (int)rate});
    tm_buffer_free(&levels);
}

void cli_sample_preview(const char *path, const tm_sample *sample)
{
    preview_with(tm_sample_levels, sample->rate, path, sample);
}

void cli_sample_play(const char *path, const tm_sample *sample)
{
    preview_with(tm_sample_play, TM_SAMPLE_PLAY_RATE, path, sample);
}
