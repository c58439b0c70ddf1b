// Reads amiga-convert's compound options, and refuses those that do not go together.
#include "amiga-convert/job.h"
#include "base/path.h"
#include "base/pi.h"
#include "base/sort.h"
#include "base/text.h"
#include "common/picture.h"
#include "image/copper.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *const picture_format_names[] = {
    "raw",     "iff",         "png",        "asm",        "c",          "planes",
    "mask",    "bobs",        "font",       "tiles",      "sprites",    "chunky",
    "chunky4", "texels-word", "texels-1x1", "texels-2x2", "texels-ham", "texels-ham-bytes",
    "rgb12",   "rgb16",       NULL};
const char *const picture_chipset_names[] = {"ocs", "aga", "falcon", NULL};

int picture_form_of(const char *path)
{
    static const struct {
        const char *extension;
        picture_format form;
    } known[] = {{"raw", FORM_RAW},      {"bpl", FORM_RAW},      {"bin", FORM_RAW},
                 {"iff", FORM_IFF},      {"ilbm", FORM_IFF},     {"lbm", FORM_IFF},
                 {"png", FORM_PNG},      {"s", FORM_ASSEMBLY},   {"i", FORM_ASSEMBLY},
                 {"asm", FORM_ASSEMBLY}, {"inc", FORM_ASSEMBLY}, {"c", FORM_C},
                 {"h", FORM_C}};
    for (size_t i = 0; i < TM_COUNT(known); i++)
        if (tm_caseless_equal(tm_path_extension(path), known[i].extension))
            return (int)known[i].form;
    return UNSET;
}

const char *picture_path_for(const char *path, const char *input)
{
    const char *mark = path ? strstr(path, "%s") : NULL;
    if (!mark)
        return path;
    return cli_keep(
        tm_format("%.*s%s%s", (int)(mark - path), path, cli_name_from(input), mark + 2));
}

void picture_set_format(picture_settings *settings, const char *word)
{
    tm_error error;
    int format;
    if (!tm_parse_choice(word, picture_format_names, &format, &error))
        cli_fail_usage("--format: %s", error.message);
    *(format < LAYOUT_PLANES ? &settings->form : &settings->layout) = format;
}

// Reads `mark`, unless that is 0, and a number. If either is missing, nothing is read.
static bool take(const char **text, char mark, uint32_t *number)
{
    const char *digits = *text + (mark && **text);
    if ((mark && tolower((unsigned char)**text) != mark) || !isdigit((unsigned char)*digits))
        return false;
    char *end;
    const unsigned long value = strtoul(digits, &end, 10);
    if (value > TM_PICTURE_MAX_SIDE)
        return false;
    *number = (uint32_t)value;
    *text = end;
    return true;
}

void picture_set_entries(picture_settings *settings, tm_entry_use use, const char *text)
{
    const char *rest = text;
    uint32_t first = 0;
    tm_rgba color = {.a = TM_OPAQUE};
    bool ok = take(&rest, 0, &first);
    uint32_t last = first;
    take(&rest, '-', &last);
    ok = ok && first <= last && last < TM_PALETTE_MAX_COLORS &&
         (*rest == '=' ? tm_parse_color(rest + 1, &color) : !*rest && use == TM_ENTRY_RESERVED);
    if (!ok)
        cli_fail_usage("--%s: \"%s\" is not an entry from 0 to 255 and a colour, such as %s",
                       use == TM_ENTRY_LOCKED ? "lock" : "reserve", text,
                       use == TM_ENTRY_LOCKED ? "0=#000" : "16-19 or 31=#fff");
    for (uint32_t i = first; i <= last; i++) {
        settings->rules.use[i] = use;
        settings->rules.colors[i] = color;
        settings->is_colored[i] = *rest;
    }
    settings->has_rules = true;
}

static bool take_size(const char **text, uint32_t *width, uint32_t *height)
{
    return take(text, 0, width) && take(text, 'x', height) && *width && *height;
}

static void read_sizes(picture_settings *settings)
{
    const char *rest = settings->crop;
    tm_rectangle *area = &settings->crop_area, *size = &settings->new_size;
    if (rest && !(take_size(&rest, &area->width, &area->height) &&
                  (!*rest || (take(&rest, '+', &area->x) && take(&rest, '+', &area->y) && !*rest))))
        cli_fail_usage("--crop: \"%s\" is not an area such as 320x256+16+0", settings->crop);

    rest = settings->resize && strcmp(settings->resize, "screen") != 0 ? settings->resize : NULL;
    if (rest && ((take(&rest, 0, &size->width) && !size->width) ||
                 (take(&rest, 'x', &size->height) && !size->height) ||
                 (*rest && !(size->width && !size->height && strcmp(rest, "x") == 0))))
        cli_fail_usage("--resize: \"%s\" is not a size such as 320x256, 320 or x256, up to %d",
                       settings->resize, TM_PICTURE_MAX_SIDE);

    tm_cutting *cutting = &settings->cutting;
    rest = settings->frame ? settings->frame : settings->layout == LAYOUT_TILES ? "16x16" : NULL;
    cutting->by_shapes = rest && strcmp(rest, "auto") == 0;
    if (rest && !cutting->by_shapes &&
        (!take_size(&rest, &cutting->width, &cutting->height) || *rest))
        cli_fail_usage("--frame: \"%s\" is neither a size such as 32x24 nor auto", settings->frame);
    cutting->gap = (uint32_t)settings->gap;
    if (settings->trim)
        cutting->trim = settings->layout == LAYOUT_FONT ? TM_TRIM_SIDES : TM_TRIM_ALL;
}

static void read_position(const char *text, tm_sprite_style *style)
{
    const cli_pair place =
        cli_parse_pair("position", text, -TM_PICTURE_MAX_SIDE, TM_PICTURE_MAX_SIDE);
    style->x = place.x;
    style->y = place.y;
}

// Orders names as people count: walk2 before walk10.
static int compare_numbered(const void *first, const void *second)
{
    const char *a = *(char *const *)first, *b = *(char *const *)second;
    while (*a && *a == *b && !isdigit((unsigned char)*a))
        a++, b++;
    if (!isdigit((unsigned char)*a) || !isdigit((unsigned char)*b))
        return strcmp(a, b);
    char *rest_a, *rest_b;
    const unsigned long long x = strtoull(a, &rest_a, 10), y = strtoull(b, &rest_b, 10);
    return x != y ? (x > y) - (x < y) : compare_numbered(&rest_a, &rest_b);
}

static bool differ_only_in_digits(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

// A shell lists walk10 before walk2, and in some languages before walk1. Any other order is meant.
static void order_inputs(picture_settings *settings)
{
    char **inputs = settings->inputs;
    bool is_listed = true;
    for (size_t i = 1; i < settings->input_count; i++) {
        size_t same = 0;
        while (inputs[i][same] && inputs[i][same] == inputs[i - 1][same])
            same++;
        const bool only_grows = !isdigit((unsigned char)inputs[i][same]) && inputs[i][same];
        is_listed &= differ_only_in_digits(inputs[i - 1], inputs[i]) &&
                     (strcmp(inputs[i - 1], inputs[i]) < 0 || only_grows);
    }
    if (is_listed)
        tm_stable_sort(inputs, settings->input_count, sizeof *inputs, compare_numbered);
}

static void settle_format(picture_settings *settings)
{
    const char *output = settings->output, *extension = output ? tm_path_extension(output) : "";
    if (settings->layout == UNSET && tm_caseless_equal(extension, "spr"))
        settings->layout = LAYOUT_SPRITES;
    if (settings->layout == UNSET && tm_caseless_equal(extension, "bob"))
        settings->layout = LAYOUT_BOBS;
    if (settings->form == UNSET && output)
        settings->form = picture_form_of(output);
    if (settings->form == UNSET && settings->layout == UNSET && *extension)
        cli_fail_usage("%s: the form is unclear; end the name in .raw, .iff, .png, .s or .c, or "
                       "give --format",
                       output);
    if (settings->form == UNSET)
        settings->form = settings->layout == UNSET ? FORM_IFF : FORM_RAW;
    if (settings->layout == UNSET)
        settings->layout = LAYOUT_PLANES;
    if (!picture_is_data(settings) && settings->layout != LAYOUT_PLANES)
        cli_fail_usage("--format %s is data; write .raw, .s or .c",
                       picture_format_names[settings->layout]);
    settings->one_output_each = output ? strstr(output, "%s") != NULL : !picture_is_bank(settings);
}

static void check_options(const picture_settings *s)
{
    const bool is_data = picture_is_data(s), has_planes = is_data && s->layout <= LAYOUT_TILES;
    const bool is_sprites = s->layout == LAYOUT_SPRITES, is_mask = s->layout == LAYOUT_MASK;
    const bool is_loose = s->layout == LAYOUT_BOBS || s->layout == LAYOUT_FONT;
    const bool has_palette = !picture_is_true_color(s);
    const bool is_whole = has_palette && !picture_is_bank(s) && !s->frame;
    const char *planes = "plain planes; write .raw, .s or .c", *sprites = "--format sprites";
    const char *palettes = "formats with a palette", *whole = "whole pictures with a palette";
    const bool is_perceptual = s->dither == TM_DITHER_PERCEPTUAL && has_palette;
    const char *perceptual = "the perceptual dither, in formats with a palette";
    const struct {
        const char *option;
        bool is_given, fits;
        const char *use;
    } uses[] = {
        {"interleaved", s->bobs.interleaved, has_planes, planes},
        {"align", s->align, has_planes, planes},
        {"shift-word", s->bobs.shift_word, has_planes, planes},
        {"mask", s->mask != UNSET, has_planes || s->mask_out, planes},
        {"mask-out", s->mask_out, s->layout <= LAYOUT_TILES && !is_mask, "planes, bobs and tiles"},
        {"mask none", s->mask == TM_MASK_NONE, !s->mask_out && !is_mask, "outputs with no mask"},
        {"invert-mask", s->bobs.inverts_mask, s->bobs.mask, "a mask; add --mask-out"},
        {"frame", s->frame, is_data, "data; write .raw, .s or .c"},
        {"frame auto", s->cutting.by_shapes, is_loose || is_sprites, "bobs, fonts and sprites"},
        {"gap", s->gap, s->cutting.width, "a grid; add --frame WxH"},
        {"frames", s->frames, is_data && s->layout != LAYOUT_TILES, "data other than tiles"},
        {"trim", s->trim, is_loose, "bobs and fonts"},
        {"chars", s->chars, s->layout == LAYOUT_FONT, "--format font"},
        {"table-out", s->table_out, picture_is_bank(s), "bobs, fonts, tiles and sprites"},
        {"sprite-width", s->sprite_width, is_sprites, sprites},
        {"attached", s->sprites.attached, is_sprites, sprites},
        {"no-control", s->sprites.bare, is_sprites, sprites},
        {"position", s->position, is_sprites && !s->sprites.bare, "sprites with control words"},
        {"sliced", s->sliced, is_whole && s->layout <= LAYOUT_CHUNKY4, whole},
        {"mode", s->mode > TM_MODE_INDEXED,
         !is_sprites && s->layout <= LAYOUT_CHUNKY && (is_whole || !tm_is_ham((tm_mode)s->mode)),
         "planes and chunky bytes, and HAM for whole pictures"},
        {"back", s->back, s->mode == TM_MODE_DUAL && s->input_count == 1,
         "one picture in --mode dual"},
        {"lores", s->lores, !s->hires, "pictures that are not --hires"},
        {"sort", s->sort != UNSET, !s->sliced && s->mode != TM_MODE_DUAL && !s->palette,
         "one searched or kept palette, not for slices, playfields or --palette"},
        {"best", s->best, is_perceptual, perceptual},
        {"importance", s->importance, is_perceptual, perceptual},
        {"importance", s->importance, s->input_count == 1, "one picture"},
        {"max-packed", s->max_packed, is_perceptual, perceptual},
        {"extend-palette", s->extends_palette, s->palette, "--palette"},
        {"palette-out", s->palette_out, has_palette, palettes},
        {"ranges-out", s->ranges_out, has_palette && !s->no_ranges,
         "formats with a palette, without --no-ranges"},
        {"copper-out", s->copper_out, has_palette, palettes},
        {"backdrop", s->backdrop, s->preview || s->compare || s->watch,
         "--preview, --compare or --watch"},
        {"palette-format", s->palette_form != UNSET, s->palette_out, "--palette-out"},
    };
    for (size_t i = 0; i < TM_COUNT(uses); i++)
        if (uses[i].is_given && !uses[i].fits)
            cli_fail_usage("--%s is for %s", uses[i].option, uses[i].use);
}

static void check_numbers(const picture_settings *s)
{
    if (s->align & (s->align - 1) || s->sprite_width & (s->sprite_width - 1))
        cli_fail_usage("--align is 8, 16, 32 or 64, and --sprite-width 16, 32 or 64");
    if (s->sprite_width > 16 && s->chipset == CHIPSET_OCS)
        cli_fail_usage("sprites wider than 16 need the AGA chip set; those of 16 come in columns");
    if (s->adjustment.gamma < 0.1)
        cli_fail_usage("--gamma: %g is not a number from 0.1 to 10", s->adjustment.gamma);
}

static void check_paths(const picture_settings *s)
{
    const char *data[] = {s->mask_out, s->table_out, s->copper_out, s->ranges_out};
    for (size_t i = 0; i < TM_COUNT(data); i++)
        if (data[i] &&
            (picture_form_of(data[i]) == FORM_IFF || picture_form_of(data[i]) == FORM_PNG))
            cli_fail_usage("%s: this is data; end the name in .raw, .s or .c", data[i]);
    for (size_t i = 0; s->watch && i < s->input_count; i++)
        if (strcmp(s->inputs[i], "-") == 0)
            cli_fail_usage("--watch needs files, not a pipe");
    if (s->input_count == 1)
        return;
    if (!s->one_output_each && !picture_is_data(s))
        cli_fail_usage("%s holds one picture; put %%s in the name for each input's", s->output);
    const char *each[] = {s->preview,   cli_asked.symbols, s->mask_out,
                          s->table_out, s->ranges_out,     cli_asked.name};
    for (size_t i = 0; s->one_output_each && i < TM_COUNT(each); i++)
        if (each[i] && !strstr(each[i], "%s"))
            cli_fail_usage("%s: each input needs its own; put %%s in the name", each[i]);
}

static void settle_styles(picture_settings *s)
{
    tm_bob_style *bobs = &s->bobs;
    bobs->align = s->align ? (unsigned)s->align : 16;
    bobs->masks_apart = s->mask_out;
    bobs->masks_only = s->layout == LAYOUT_MASK;
    if (s->mask != UNSET)
        bobs->mask = (tm_mask_form)s->mask;
    else if (s->layout == LAYOUT_BOBS || bobs->masks_apart || bobs->masks_only)
        bobs->mask = bobs->interleaved ? TM_MASK_INTERLEAVED : TM_MASK_PLAIN;
    s->sprites.width = s->sprite_width ? (unsigned)s->sprite_width : 16;
    s->sprites.attached |= s->layout == LAYOUT_SPRITES && s->colors > 4;
    if (s->position)
        read_position(s->position, &s->sprites);
}

void picture_settle(picture_settings *s)
{
    while (s->inputs[s->input_count])
        s->input_count++;
    order_inputs(s);
    settle_format(s);
    picture_settle_falcon(s);
    read_sizes(s);
    settle_styles(s);
    if (s->back && s->mode == UNSET)
        s->mode = TM_MODE_DUAL;
    s->sliced |= s->slice_changes > 0;
    if (s->transparent && strcmp(s->transparent, "corner") != 0 &&
        strcmp(s->transparent, "index0") != 0 && !tm_parse_color(s->transparent, &s->key_color))
        cli_fail_usage("--transparent: \"%s\" is not a colour such as #f0f, corner or index0",
                       s->transparent);
    if (s->dither == UNSET && (s->best || s->importance || s->max_packed))
        s->dither = TM_DITHER_PERCEPTUAL;
    // A dither would make equal tiles differ, and specks of what has few pixels and colours.
    if (s->strength == 0 || (s->dither == UNSET && picture_is_bank(s) && s->layout != LAYOUT_BOBS))
        s->dither = TM_DITHER_NONE;
    if (s->dither == UNSET && (s->metric == TM_METRIC_RGB || picture_is_true_color(s)))
        s->dither = TM_DITHER_FLOYD_STEINBERG;
    if (s->backdrop)
        cli_backdrop(s->backdrop); // a wrong one is refused before the search
    check_options(s);
    check_numbers(s);
    check_paths(s);
    if (s->watch && !s->preview)
        s->preview = s->one_output_each && s->input_count > 1
                         ? "%s-preview.png"
                         : cli_output_path(NULL, s->inputs[0], "-preview.png");
}
