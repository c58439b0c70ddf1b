// What the stages of amiga-convert share. Each function prints a message and exits if it fails.
#ifndef CLI_PICTURE_JOB_H
#define CLI_PICTURE_JOB_H

#include "c2p_tables/pixel_bank.h"
#include "common/cli.h"
#include "image/edit.h"
#include "image/palette_file.h"
#include "palette/convert.h"

enum { UNSET = -1 };

// --format names a kind of file, or the layout of the data in a raw, assembly or C file.
typedef enum {
    FORM_RAW,
    FORM_IFF,
    FORM_PNG,
    FORM_ASSEMBLY,
    FORM_C,
    LAYOUT_PLANES,
    LAYOUT_MASK,
    LAYOUT_BOBS,
    LAYOUT_FONT,
    LAYOUT_TILES,
    LAYOUT_SPRITES,
    LAYOUT_CHUNKY,
    LAYOUT_CHUNKY4,
    LAYOUT_TEXELS_WORD,
    LAYOUT_TEXELS_1X1,
    LAYOUT_TEXELS_2X2,
    LAYOUT_TEXELS_HAM,
    LAYOUT_TEXELS_HAM_BYTES,
    LAYOUT_RGB12,
    LAYOUT_RGB16,
} picture_format;
extern const char *const picture_format_names[];

enum { CHIPSET_OCS, CHIPSET_AGA, CHIPSET_FALCON };
extern const char *const picture_chipset_names[];

// The options as given. Choices are UNSET, and numbers 0, where a default depends on others.
typedef struct {
    char **inputs; // picture_load repeats an animation's for each of its frames
    size_t input_count;
    const char *output, *palette_out, *copper_out, *mask_out, *table_out, *ranges_out;
    const char *preview, *source_preview, *backdrop, *compare, *depfile;
    int form, layout, palette_form;
    bool watch, first_frame, no_profile;

    int mode, chipset;
    long colors, slice_changes, top;
    bool lores, hires, lace, sliced;
    const char *back;

    int metric, dither, sort;
    long strength, first_color, max_packed;
    const char *palette, *importance;
    bool best, draft, extends_palette, has_rules, no_ranges;
    tm_palette_rules rules;                 // from --lock and --reserve
    bool is_colored[TM_PALETTE_MAX_COLORS]; // those of them that came with a colour

    const char *crop, *resize, *transparent;
    int fit, filter;
    tm_adjustment adjustment;

    const char *frame, *chars, *position;
    long frames, gap, align, sprite_width;
    int mask;
    bool trim;
    tm_cutting cutting;
    tm_bob_style bobs;
    tm_sprite_style sprites;
    tm_rectangle crop_area, new_size;
    tm_rgba key_color;
    bool one_output_each; // and not one for all the inputs
} picture_settings;

// The pictures, edited and converted. Each array has an element for every input.
typedef struct {
    const picture_settings *settings;
    tm_picture *sources, back;
    uint8_t *importance;
    tm_palette_rules rules;
    tm_convert_options options;
    tm_conversion *results; // in true colour, empty unless the colours are limited
    tm_picture *shown;      // in true colour the result; else set as the outputs are made
} picture_job;

// The inputs that go into one output, and what is made of them.
typedef struct {
    size_t first, count;
    const char *path, *name, *table_path;
    tm_bitmap *sheets; // the conversions' own
    tm_buffer frames;  // of tm_frame, whose sheets count from `first`
    tm_frame_bank bank;
    tm_buffer lookup; // a tile map or a font's table
    unsigned first_char, last_char;
    size_t copper_bytes, odd_field_offset;
    size_t packed_bytes; // only if it is reported
} picture_output;

static inline bool picture_is_data(const picture_settings *settings)
{
    return settings->form != FORM_IFF && settings->form != FORM_PNG;
}

static inline bool picture_is_bank(const picture_settings *settings)
{
    return settings->layout >= LAYOUT_BOBS && settings->layout <= LAYOUT_SPRITES;
}

static inline bool picture_is_true_color(const picture_settings *settings)
{
    return settings->layout >= LAYOUT_TEXELS_HAM;
}

// True unless the data is made of the Amiga's planes.
static inline bool picture_is_pixels(const picture_settings *settings)
{
    return settings->layout >= LAYOUT_CHUNKY || settings->chipset == CHIPSET_FALCON;
}

// For those. The layouts from LAYOUT_CHUNKY on are in its order.
static inline tm_pixel_form picture_pixel_form(const picture_settings *settings)
{
    return settings->layout == LAYOUT_PLANES
               ? TM_PIXELS_FALCON_PLANES
               : (tm_pixel_form)(TM_PIXELS_BYTES + settings->layout - LAYOUT_CHUNKY);
}

static inline tm_frame_set picture_frames(const picture_output *output)
{
    return (tm_frame_set){output->sheets, (const tm_frame *)output->frames.data,
                          output->frames.size / sizeof(tm_frame)};
}

// usage.c
void picture_set_format(picture_settings *settings, const char *word);
void picture_set_entries(picture_settings *settings, tm_entry_use use, const char *text);
// Checks that the options go together, and fills in the defaults that follow from them.
void picture_settle(picture_settings *settings);
// The kind of file that an extension names, or UNSET.
int picture_form_of(const char *path);
// `path` with the input's name for any %s.
const char *picture_path_for(const char *path, const char *input);

// falcon.c: a step of picture_settle.
void picture_settle_falcon(picture_settings *settings);

// load.c
// Starts the job. From then on, each frame of an animation counts as an input.
void picture_load(picture_job *job, picture_settings *settings);
// How many inputs from `first` on go into one output.
size_t picture_output_inputs(const picture_settings *settings, size_t first);

// convert.c
void picture_convert(picture_job *job);
void picture_compare(const picture_job *job, const char *path);
// Of the result against its source.
double picture_psnr(const picture_job *job, size_t input);
void picture_show_backdrop(const picture_job *job, size_t input, tm_picture *shown);
void picture_results_free(picture_job *job);
void picture_job_free(picture_job *job);

// budget.c
// On a floppy, with any slices. The output must be laid out.
size_t picture_packed_size(const picture_settings *settings, const picture_output *output);
// Sets the job's options so that no output is over --max-packed.
void picture_fit_budget(picture_job *job);

// layout.c: fills the output's bank, and the job's `shown` from those bytes.
void picture_lay_out(picture_job *job, picture_output *output);
void picture_output_free(picture_output *output);

// write.c
void picture_write(picture_job *job, picture_output *output);
void picture_write_palette(const picture_job *job, picture_output *output);
// Raw or as source, as the name says.
void picture_write_data(const char *path, tm_data_kind kind, const char *name, const char *label,
                        const tm_buffer *data);
// How many colours the palette has as data for the Amiga.
unsigned picture_registers(const picture_settings *settings, const picture_output *output);

// ranges.c
void picture_write_ranges(const picture_job *job, const picture_output *output);
void picture_report_ranges(const picture_settings *settings, const picture_output *output,
                           const cli_figures *list);
void picture_warn_of_ranges(const picture_job *job, const picture_output *output);

// report.c: the sizes go to the symbols too.
void picture_report(const picture_job *job, const picture_output *output, cJSON *report);
void picture_summarise(const picture_job *job, const picture_output *output);

#endif
