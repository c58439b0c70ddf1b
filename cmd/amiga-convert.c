#include "amiga-convert/job.h"
#include "amiga-convert/watch.h"
#include "base/pi.h"
#include "common/picture.h"
#include "image/copper.h"
#include "machine/clocks.h"

#include <stdlib.h>
#include <string.h>

static picture_settings given = {.form = UNSET,
                                 .layout = UNSET,
                                 .palette_form = UNSET,
                                 .mode = UNSET,
                                 .chipset = UNSET,
                                 .dither = UNSET,
                                 .sort = UNSET,
                                 .mask = UNSET,
                                 .first_color = UNSET,
                                 .strength = UNSET,
                                 .top = TM_SCREEN_TOP,
                                 .adjustment = {0, 1, 1, 1}};

static void set_format(const char *word)
{
    picture_set_format(&given, word);
}

static void lock(const char *text)
{
    picture_set_entries(&given, TM_ENTRY_LOCKED, text);
}

static void reserve(const char *text)
{
    picture_set_entries(&given, TM_ENTRY_RESERVED, text);
}

static const cli_option options[] = {
    {"output", 'o', "FILE", ".iff, .png, or data: .raw .s .c (default: IN.iff); %s is IN's name",
     .text = &given.output},
    {"format", .help = "the kind of file, whatever its name, or the data's layout; may be both",
     .each = set_format, .choices = picture_format_names},

    {"mode", 'm', .help = "(default: an IFF file's own, else indexed)", .choice = &given.mode,
     .choices = tm_mode_names},
    {"chipset", .help = "colours of 12, 24 or 18 bits (default: ocs)", .choice = &given.chipset,
     .choices = picture_chipset_names},
    {"colors", 'c', "N", "sets the planes (default: as many as needed, up to the mode's)",
     .number = &given.colors, .least = TM_FEWEST_COLORS, .most = TM_PALETTE_MAX_COLORS},
    {"hires", .help = "pixels of half the width", .flag = &given.hires},
    {"lace", .help = "pixels of half the height", .flag = &given.lace},
    {"lores", .help = "neither, whatever an IFF file says", .flag = &given.lores},
    {"sliced", .help = "let the copper change the palette between lines", .flag = &given.sliced},
    {"slice-changes", 0, "N", "so many colours a line at most (default: 14, or 6 of 24 bits)",
     .number = &given.slice_changes, .least = 1, .most = TM_SLICE_CHANGES},
    {"back", 0, "FILE", "the picture for the back playfield", .text = &given.back},

    {"dither", .help = "used only when colours are reduced (default: perceptual)",
     .choice = &given.dither, .choices = tm_dither_names},
    {"strength", 0, "PERCENT", "of the dither (default: 85)", .number = &given.strength,
     .most = 100},
    {"best", .help = "let the perceptual search go on for longer", .flag = &given.best},
    {"draft", .help = "search only roughly, for a look at once", .flag = &given.draft},
    {"importance", 0, "MASK", "a picture that is white where this one matters most",
     .text = &given.importance},
    {"max-packed", 0, "SIZE", "the best picture that takes no more on a floppy",
     .number = &given.max_packed, .least = 1, .most = INT32_MAX},
    {"metric", .help = "how colours are compared (default: oklab)", .choice = &given.metric,
     .choices = tm_metric_names},
    {"palette", 0, "FILE", "use these colours: a picture, .gpl, .pal, .act, list, table or raw",
     .text = &given.palette},
    {"extend-palette", .help = "and search for the remaining ones", .flag = &given.extends_palette},
    {"lock", 0, "N=COLOR", "give an entry its colour; may be repeated", .each = lock},
    {"reserve", 0, "N[-M][=COLOR]", "keep all pixels off these entries; may be repeated",
     .each = reserve},
    {"sort", .help = "order the palette", .choice = &given.sort, .choices = tm_sort_names},
    {"transparent", 0, "COLOR", "a colour, \"corner\" for the first pixel's, or \"index0\"",
     .text = &given.transparent},

    {"first-frame", .help = "of an animation (default: all of them, for data)",
     .flag = &given.first_frame},
    {"no-profile", .help = "take true colours as sRGB, whatever the file's profile",
     .flag = &given.no_profile},
    {"crop", 0, "WxH[+X+Y]", "take this part", .text = &given.crop},
    {"resize", 0, "WxH|W|xH|screen", "then scale it; screen only shrinks", .text = &given.resize},
    {"fit", .help = "to a size of another shape (default: cover)", .choice = &given.fit,
     .choices = tm_fit_names},
    {"filter", .help = "auto keeps the pixels of pixel art, and smooths the rest",
     .choice = &given.filter, .choices = tm_filter_names},
    {"brightness", 0, "X", "added, from -1 to 1", .real = &given.adjustment.brightness, .least = -1,
     .most = 1},
    {"contrast", 0, "X", "a factor", .real = &given.adjustment.contrast, .most = 10},
    {"gamma", 0, "X", "over 1 lightens the middle tones", .real = &given.adjustment.gamma,
     .most = 10},
    {"saturation", 0, "X", "a factor; 0 is grey", .real = &given.adjustment.saturation, .most = 10},

    {"interleaved", .help = "store a row of every plane, then the next row",
     .flag = &given.bobs.interleaved},
    {"align", 0, "8|16|32|64", "pad rows to so many pixels (default: 16)", .number = &given.align,
     .least = 8, .most = 64},
    {"shift-word", .help = "end each row with a blank word", .flag = &given.bobs.shift_word},
    {"mask", .help = "follows the planes (default: none, but bobs have one like their planes)",
     .choice = &given.mask, .choices = tm_mask_form_names},
    {"mask-out", 0, "FILE", "put the mask here instead", .text = &given.mask_out},
    {"invert-mask", .help = "set its bits where the picture is transparent",
     .flag = &given.bobs.inverts_mask},
    {"frame", 0, "WxH|auto", "cut a sheet into a grid, or along its transparent lines",
     .text = &given.frame},
    {"gap", 0, "N", "pixels between the cells", .number = &given.gap, .most = TM_PICTURE_MAX_SIDE},
    {"frames", 0, "N", "take only the first ones", .number = &given.frames, .least = 1,
     .most = TM_MOST_FRAMES},
    {"trim", .help = "cut the blank edges off bobs and glyphs", .flag = &given.trim},
    {"chars", 0, "TEXT", "a font's characters (default: from the space on)", .text = &given.chars},
    {"table-out", 0, "FILE", "a bank's table or the tile map (default: OUT.tab, OUT.map)",
     .text = &given.table_out},
    {"sprite-width", 0, "16|32|64", "(default: 16)", .number = &given.sprite_width, .least = 16,
     .most = 64},
    {"attached", .help = "pairs of sprites, for 15 colours", .flag = &given.sprites.attached},
    {"position", 0, "X,Y", "for the sprites' control words (default: 0,0)",
     .text = &given.position},
    {"no-control", .help = "sprites without control and end words", .flag = &given.sprites.bare},

    {"palette-out", 0, "FILE", "the palette: .pal .s .c, or .cop .gpl .act .hex .png .iff",
     .text = &given.palette_out},
    {"palette-format",
     .help = "its form, whatever its name (default: words; for AGA, longs; or falcon)",
     .choice = &given.palette_form, .choices = tm_palette_form_names},
    {"copper-out", 0, "FILE", "the palette and any slices as copper instructions",
     .text = &given.copper_out},
    {"ranges-out", 0, "FILE", "an IFF file's colour-cycling ranges, as data",
     .text = &given.ranges_out},
    {"no-ranges", .help = "forget them, so that their colours may move or go",
     .flag = &given.no_ranges},
    {"first-color", 0, "N", "the register of its entry 0 (default: 0; for sprites, 16)",
     .number = &given.first_color, .most = TM_PALETTE_MAX_COLORS - 1},
    {"top", 0, "LINE", "the raster line on which slices begin (default: 44)", .number = &given.top,
     .least = 26, .most = TM_LINES_PER_FRAME - 2},

    {"preview", 0, "FILE", "a picture of what the screen shows", .text = &given.preview,
     .endings = tm_picture_extensions},
    {"source-preview", 0, "FILE", "a picture of the first input after its edits",
     .text = &given.source_preview, .endings = tm_picture_extensions},
    CLI_BACKDROP_OPTION(&given.backdrop),
    {"compare", 0, "FILE", "a sheet with every dither side by side", .text = &given.compare,
     .endings = tm_picture_extensions},
    {"watch", .help = "convert again whenever an input is saved", .flag = &given.watch},
    CLI_FIGURE_OPTIONS("sizes"),
    {"depfile", 0, "FILE", "a make rule for the output", .text = &given.depfile},
    {0},
};

static const cli_command command = {
    "amiga-convert", "PICTURE...",
    "Converts pictures and animations for the Amiga or the Falcon. Several share a palette.",
    "amiga-convert title.png -o title.bpl --colors 16 --palette-out title.pal --symbols title.i",
    options};

static void watch_inputs(void)
{
    const size_t count = given.input_count;
    const char **paths = cli_allocated(calloc(count + 3, sizeof *paths));
    memcpy(paths, given.inputs, count * sizeof *paths);
    paths[count] = given.palette;
    paths[count + 1] = given.back;
    paths[count + 2] = given.importance;
    cli_watch(paths, count + 3);
    free(paths);
}

int main(int argc, char **argv)
{
    given.inputs = cli_parse_many(&command, argc, argv);
    picture_settle(&given);
    if (given.watch)
        watch_inputs();

    const size_t count = given.one_output_each ? given.input_count : 1;
    picture_job job;
    picture_load(&job, &given);
    if (given.source_preview)
        cli_picture_put(given.source_preview, job.sources);
    if (given.compare)
        picture_compare(&job, given.compare);
    if (given.max_packed && !given.draft)
        picture_fit_budget(&job);
    picture_convert(&job);

    picture_output *outputs = cli_allocated(calloc(count, sizeof *outputs));
    cJSON *report = cli_report(cli_asked.report);
    cJSON *list = count > 1 ? cli_allocated(cJSON_AddArrayToObject(report, "outputs")) : NULL;
    for (size_t i = 0, first = 0; i < count; first += outputs[i++].count) {
        outputs[i] =
            (picture_output){.first = first, .count = picture_output_inputs(&given, first)};
        cli_next_data_set();
        picture_write(&job, &outputs[i]);
        if (cli_asked.report || !cli_is_quiet())
            outputs[i].packed_bytes = picture_packed_size(&given, &outputs[i]);
        picture_write_ranges(&job, &outputs[i]);
        if (i == 0)
            picture_write_palette(&job, outputs);
        picture_report(&job, &outputs[i], list ? cli_report_entry(list) : report);
    }
    cli_depfile(given.depfile, outputs->path);
    cli_finish();

    for (picture_output *output = outputs; output < outputs + count; output++) {
        picture_summarise(&job, output);
        picture_output_free(output);
    }
    free(outputs);
    picture_job_free(&job);
}
