#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/sound.h"
#include "common/table.h"
#include "music/mod.h"
#include "music/mod_insert.h"
#include "music/notes.h"
#include "music/periods.h"
#include "music/stack.h"
#include "wav2amiga/instrument.h"

#include <stdlib.h>
#include <string.h>

enum { DEFAULT_TRIM_LEVEL = 48, HOUR = TM_SOUND_LONGEST_SECONDS };
static const char *const stack_names[] = {"packed", "equal", NULL};
static const char *const loop_names[] = {"keep", "none", "crossfade", "pingpong", NULL};
static const char *const channel_names[] = {"auto", "mix", "left", "right", NULL};

static const char *note_names[TM_NOTES + 2]; // to offer; other spellings are read too

static const char *output, *notes, *song, *preview_path;
static long rate, max_size, slot;
static int format = CLI_TABLE_BY_NAME, stack = TM_STACK_NONE, channel;
static bool allow_long;
static tm_instrument_options wanted = {.start = -1, .end = -1, .loop_start = -1, .loop_end = -1};

static const cli_option options[] = {
    {"output", 'o', "FILE", ".8svx, .raw, .s or .c; or a folder (default: IN.8svx)",
     .text = &output},
    CLI_FORMAT_OPTION(&format, cli_sample_forms),
    {"note", 'n', "NOTE", "C-1 to B-3 or auto; a list gives one for each input (default: C-3)",
     .text = &notes, .choices = note_names},
    {"finetune", 0, "N", "of the note, -8 to 7", .number = &wanted.finetune, .least = -8,
     .most = 7},
    {"ntsc", .help = "tune the note for an NTSC Amiga", .flag = &wanted.ntsc},
    {"rate", 'r', "HZ", "a rate in place of a note", .number = &rate, .least = TM_SOUND_LOWEST_RATE,
     .most = TM_SAMPLE_TOP_RATE},
    {"max-size", 0, "SIZE", "take the highest note that fits, up to --note or A-3",
     .number = &max_size, .least = 4, .most = INT32_MAX},
    {"allow-long", .help = "allow more than ProTracker's 65534 bytes", .flag = &allow_long},
    {"channel", .help = "auto mixes, unless the channels cancel", .choice = &channel,
     .choices = channel_names},
    {"start", 0, "SECONDS", "skip to here", .real = &wanted.start, .most = HOUR},
    {"end", 0, "SECONDS", "stop here", .real = &wanted.end, .most = HOUR},
    {"trim", .help = "cut silence off both ends", .flag = &wanted.trim},
    {"trim-level", 0, "DB", "how far under the peak silence is (default: 48)",
     .real = &wanted.trim_level, .least = 1, .most = 140},
    {"keep-dc", .help = "do not centre the waveform", .flag = &wanted.keep_dc},
    {"keep-level", .help = "do not normalise", .flag = &wanted.sample.keep_level},
    {"boost", 0, "DB", "this much louder, with a limiter on the peaks",
     .real = &wanted.sample.boost, .most = 40},
    {"dither", .help = "trade distortion in quiet parts for hiss", .flag = &wanted.sample.dither},
    {"noise-shaping", .help = "move the noise to high frequencies",
     .flag = &wanted.sample.noise_shaping},
    {"loop", .help = "keep the file's loop (default), drop it, or make a seamless one",
     .choice = &wanted.loop, .choices = loop_names},
    {"loop-start", 0, "SECONDS", "default: the file's, or the best found",
     .real = &wanted.loop_start, .most = HOUR},
    {"loop-end", 0, "SECONDS", "likewise", .real = &wanted.loop_end, .most = HOUR},
    {"stack", .help = "join the inputs into one sample, for the effect 9xx", .choice = &stack,
     .choices = stack_names},
    {"into", 0, "SONG.mod", "write a copy of this module that holds the result", .text = &song},
    {"slot", 0, "N", "the module's sample to replace, 1 to 31", .number = &slot, .least = 1,
     .most = TM_MOD_SAMPLES},
    {"preview", 0, "FILE", "a WAV of what an A500 plays", .text = &preview_path,
     .endings = cli_wav},
    CLI_FIGURE_OPTIONS("sizes, periods and offsets"),
    {0},
};

static const cli_command command = {
    "wav2amiga", "SOUND...", "Converts recordings, or folders of them, to 8-bit Amiga samples.",
    "wav2amiga strings.wav --note A-3 --loop crossfade -o strings.8svx", options};

static cli_instrument *instruments;
static tm_instrument *made; // for each of them
static size_t count;
static const char *output_folder;
static tm_sample stacked;

static void list_notes(void)
{
    static tm_note_name names[TM_NOTES];
    for (int note = 0; note < TM_NOTES; note++) {
        names[note] = tm_note_name_of(note);
        note_names[note] = names[note].text;
    }
    note_names[TM_NOTES] = "auto";
}

static void check_usage(void)
{
    if (rate && (notes || wanted.finetune || wanted.ntsc))
        cli_fail_usage(
            "--rate stands in place of --note, --finetune and --ntsc; give one or other");
    if (!song != !slot)
        cli_fail_usage("--into and --slot go together; give both");
    if (song && (format != CLI_TABLE_BY_NAME || (output && TM_HAS_EXTENSION(output, "8svx"))))
        cli_fail_usage("--into writes a module; end the name in .mod, and give no --format");
    if (count > 1 && stack == TM_STACK_NONE && (song || preview_path || cli_asked.name))
        cli_fail_usage(
            "--into, --preview and --name are for one sample; give one input or --stack");
    const bool points = wanted.loop_start >= 0 || wanted.loop_end >= 0;
    if (points && wanted.loop == TM_LOOPING_NONE)
        cli_fail_usage("--loop none takes no loop points");
    if (points && wanted.loop == TM_LOOPING_KEEP)
        wanted.loop = TM_LOOPING_CROSSFADE;
    if (stack != TM_STACK_NONE && wanted.loop >= TM_LOOPING_CROSSFADE)
        cli_fail_usage("the sounds of a stack cannot loop; leave out --loop or --stack");
    if (stack != TM_STACK_NONE)
        wanted.loop = TM_LOOPING_NONE;
    wanted.trim |= wanted.trim_level > 0;
    wanted.trim_level = wanted.trim_level > 0 ? wanted.trim_level : DEFAULT_TRIM_LEVEL;
    wanted.sample.rate = (unsigned)rate;
}

static int parse_note(const char *text, size_t length)
{
    if (length == 4 && tm_caseless_begins(text, "auto"))
        return TM_AUTO_NOTE;
    const int note = tm_note_parse(text, length);
    if (note < 0)
        cli_fail_usage("--note: \"%.*s\" is not a note from C-1 to B-3, such as F#2, nor auto",
                       (int)length, text);
    return note;
}

static void choose_notes(void)
{
    const char *next = notes;
    const bool list = notes && strchr(notes, ',');
    for (size_t i = 0; i < count; i++) {
        if (!notes) {
            made[i].note = rate ? TM_NO_NOTE : max_size ? TM_NOTE_A3 : TM_NOTE_C3;
            continue;
        }
        const size_t length = strcspn(next, ",");
        made[i].note = parse_note(next, length);
        if (list && (next[length] == ',') != (i + 1 < count))
            cli_fail_usage("--note: give one note, or as many as the inputs (%zu)", count);
        next += list ? length + 1 : 0;
    }
}

static void choose_folder(bool several)
{
    const bool slash = !*tm_path_name(output), folder = slash || tm_file_is_folder(output);
    if (several && !folder && (*tm_path_extension(output) || strcmp(output, "-") == 0))
        cli_fail_usage("%s would take several sounds; name a folder, or give --stack", output);
    if (folder || several)
        output_folder = cli_keep(tm_format("%s%s", output, slash ? "" : "/"));
}

static void choose_outputs(bool several)
{
    static const char *const suffixes[] = {".raw", ".s", ".c", ".8svx"};
    const char *suffix = song ? ".mod" : suffixes[format < 0 ? CLI_SAMPLE_8SVX : format];
    if (output)
        choose_folder(several);
    for (size_t i = 0; i < count; i++) {
        const char *path = instruments[stack == TM_STACK_NONE ? i : 0].path;
        instruments[i].output =
            output_folder
                ? cli_keep(tm_format("%s%s%s", output_folder, cli_name_from(path), suffix))
                : cli_output_path(output, path, suffix);
    }
    if (format == CLI_TABLE_BY_NAME && !*tm_path_extension(instruments->output))
        format = CLI_SAMPLE_8SVX;
    if (!song)
        format = cli_sample_form(instruments->output, format);
}

static size_t size_limit(void)
{
    const size_t limit = !allow_long ? TM_SAMPLE_PROTRACKER_LIMIT
                         : song      ? TM_MOD_LONGEST_SAMPLE
                                     : SIZE_MAX;
    return max_size ? TM_MIN((size_t)max_size, limit) : limit;
}

static void check_size(const cli_instrument *group, const tm_stack *sounds, int best, size_t slack)
{
    if (tm_stack_fits(sounds, TM_NO_NOTE, slack))
        return;
    const size_t members = sounds->count;
    const char *cure =
        best == TM_NO_NOTE
            ? "no note fits, so shorten it with --end"
            : cli_keep(tm_format("the highest note that fits is %s", tm_note_name_of(best).text));
    const size_t size = tm_stack_lay_out(sounds, TM_NO_NOTE), limit = sounds->limit;
    if (size <= limit)
        cli_fail(group[members - 1].path, "would start at byte %zu, beyond the reach of 9xx; %s",
                 group[members - 1].made->offset, cure);
    const bool protracker = !allow_long && limit == TM_SAMPLE_PROTRACKER_LIMIT;
    cli_fail(members > 1 ? group->output : group->path, "needs up to %zu bytes, over %s %zu; %s%s",
             size, protracker ? "ProTracker's" : "the limit of", limit, cure,
             protracker ? ", or give --allow-long" : "");
}

static const tm_sample *convert(cli_instrument *group, size_t members)
{
    tm_error error;
    const tm_stack sounds = {group->made, members, stack, &wanted, size_limit()};
    for (size_t i = 0; i < members; i++)
        cli_instrument_read(&group[i], TM_CHANNEL_AUTO + channel, &wanted);
    const int best = tm_stack_highest_note(&sounds);
    for (size_t i = 0; max_size && best != TM_NO_NOTE && i < members; i++) {
        group[i].made->is_held_down = group[i].made->note > best;
        group[i].made->note = TM_MIN(group[i].made->note, best);
    }
    tm_stack_lower_automatic(&sounds);
    check_size(group, &sounds, best, 2);
    for (size_t i = 0; i < members; i++)
        cli_check(tm_stack_convert(&sounds, group[i].made, &error), group[i].path, &error);
    check_size(group, &sounds, best, 0);
    if (stack == TM_STACK_NONE)
        return &group->made->sample;
    cli_check(tm_stack_join(&sounds, &stacked, &error), NULL, &error);
    return &stacked;
}

static void write_sample(const cli_instrument *first, const tm_sample *sample)
{
    tm_error error;
    const char *label = cli_name(song ? first->path : first->output);
    const tm_mod_insertion insertion = {(int)slot, sample, label, (int)wanted.finetune};
    if (song)
        cli_check(tm_mod_insert(cli_read(song, TM_MOD_SIZE_LIMIT), insertion,
                                cli_output(first->output), &error),
                  song, &error);
    else
        cli_sample_write(first->output, format, label, sample);
    cli_sample_play(preview_path, sample);
}

static void write_figures(void)
{
    cli_figures figures = cli_figures_open(NULL);
    cJSON *list = count > 1 ? cJSON_AddArrayToObject(figures.report, "samples") : NULL;
    if (list && stack != TM_STACK_NONE) {
        figures.prefix = cli_name(instruments->output);
        cli_figure(&figures, "stack_bytes", (int64_t)stacked.data.size);
    }
    for (const cli_instrument *item = instruments; item < instruments + count; item++) {
        if (list)
            figures.report = cli_report_entry(list);
        figures.prefix = list ? cli_name_from(item->path) : cli_name(item->output);
        cli_instrument_report(item, figures.report);
        cli_figure(&figures, "bytes", (int64_t)item->made->sample.data.size);
        cli_figure(&figures, "rate", item->made->sample.rate);
        cli_figure(&figures, "period", tm_rate_period(item->made->sample.rate, wanted.ntsc));
        cli_figure(&figures, "loop_start", (int64_t)item->made->sample.loop_start);
        cli_figure(&figures, "loop_bytes", (int64_t)item->made->sample.loop_size);
        if (stack != TM_STACK_NONE)
            cli_figure(&figures, "offset", (int64_t)item->made->offset);
    }
}

static void summarise(const cli_instrument *item)
{
    const char *place = song ? cli_keep(tm_format("slot %ld: ", slot)) : "";
    // 900 would repeat the last offset, so the first sound takes no effect at all.
    if (stack != TM_STACK_NONE)
        place = cli_keep(
            tm_format(item->made->offset ? "%s%s at 9%02zX: " : "%s%s at the start: ", place,
                      tm_path_name(item->path), item->made->offset / TM_SAMPLE_OFFSET_STEP));
    cli_instrument_summarise(item, place);
}

int main(int argc, char **argv)
{
    static tm_buffer paths;
    list_notes();
    char **inputs = cli_parse_many(&command, argc, argv);
    for (char **input = inputs; *input; input++)
        cli_sound_list(*input, &paths);
    count = paths.size / sizeof(char *);
    instruments = cli_allocated(calloc(count + 1, sizeof *instruments));
    made = cli_allocated(calloc(count + 1, sizeof *made));
    for (size_t i = 0; i < count; i++)
        instruments[i] = (cli_instrument){((const char **)(void *)paths.data)[i], .made = &made[i]};
    check_usage();
    choose_notes();
    choose_outputs(stack == TM_STACK_NONE && (count > 1 || tm_file_is_folder(*inputs)));

    const size_t members = stack == TM_STACK_NONE ? 1 : count;
    for (size_t i = 0; i < count; i += members) {
        cli_progress("converting", i, count);
        write_sample(&instruments[i], convert(&instruments[i], members));
    }
    write_figures();
    if (output_folder)
        cli_output_folder(output_folder);
    cli_finish();
    for (size_t i = 0; i < count; i++)
        summarise(&instruments[i]);
}
