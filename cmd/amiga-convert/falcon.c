// What amiga-convert's options mean for the Atari Falcon, and which of them it lacks.
#include "amiga-convert/job.h"
#include "base/pi.h"

static const char *const true_color = "leave it out, or give --format rgb16 for more colours";

static void refuse_layouts(const picture_settings *s)
{
    const char *name = picture_format_names[s->layout];
    if (s->layout == LAYOUT_MASK || picture_is_bank(s))
        cli_fail_usage("--format %s is for the Amiga's blitter and sprites; for the Falcon, give "
                       "--format chunky, and --frame WxH to cut a sheet",
                       name);
    if (s->layout > LAYOUT_CHUNKY4 && s->layout != LAYOUT_RGB16)
        cli_fail_usage("--format %s is for the Amiga; for the Falcon, give --format %s", name,
                       picture_is_true_color(s) ? "rgb16" : "chunky");
}

static bool has_amiga_palette(const picture_settings *s)
{
    const int form = s->palette_form != UNSET ? s->palette_form
                     : s->palette_out ? (int)tm_palette_form_of(s->palette_out, TM_PALETTE_FALCON)
                                      : TM_PALETTE_FALCON;
    return form != TM_PALETTE_LONGS && form < TM_PALETTE_FALCON;
}

static void refuse_options(const picture_settings *s)
{
    const char *fixed = "its planes alternate word by word, so leave it out";
    const char *sized = "give the screen's size, as in --resize 640x480";
    const char *keyed = "give --format chunky, where transparent pixels are 0";
    const struct {
        const char *option;
        bool is_given;
        const char *cure;
    } lacking[] = {
        {"--back", s->back, "flatten the two pictures into one"},
        {"that --mode", s->mode > TM_MODE_INDEXED, true_color},
        {"--slice-changes", s->slice_changes, true_color},
        {"--sliced", s->sliced, true_color},
        {"--top", s->top != TM_SCREEN_TOP, "it has no slices, so leave it out"},
        {"--hires", s->hires, sized},
        {"--lace", s->lace, sized},
        {"--interleaved", s->bobs.interleaved, fixed},
        {"--align", s->align && s->align != TM_FALCON_GROUP, fixed},
        {"--shift-word", s->bobs.shift_word, fixed},
        {"--mask-out", s->mask_out, keyed},
        {"--mask", s->mask > TM_MASK_NONE, keyed},
        {"--invert-mask", s->bobs.inverts_mask, keyed},
        {"--sprite-width", s->sprite_width, keyed},
        {"--attached", s->sprites.attached, keyed},
        {"--no-control", s->sprites.bare, keyed},
        {"--position", s->position, keyed},
        {"--copper-out", s->copper_out, "give --palette-out"},
        {"--first-color", s->first_color != UNSET, "keep the first entries free with --reserve"},
        {"that form of palette", has_amiga_palette(s),
         "end the name in .pal, and leave --palette-format out"},
    };
    for (size_t i = 0; i < TM_COUNT(lacking); i++)
        if (lacking[i].is_given)
            cli_fail_usage("the Falcon cannot take %s; %s", lacking[i].option, lacking[i].cure);
}

void picture_settle_falcon(picture_settings *s)
{
    if (s->layout == LAYOUT_RGB16 && s->chipset == UNSET)
        s->chipset = CHIPSET_FALCON;
    if (s->chipset != CHIPSET_FALCON) {
        if (s->layout == LAYOUT_RGB16)
            cli_fail_usage("--format rgb16 is the Falcon's; give --chipset falcon, or --format "
                           "rgb12 for the Amiga");
        if (s->palette_form == TM_PALETTE_FALCON)
            cli_fail_usage("--palette-format falcon is for --chipset falcon");
        return;
    }
    refuse_layouts(s);
    refuse_options(s);
    // An IFF file's own mode and resolution are the Amiga's.
    s->mode = TM_MODE_INDEXED;
    s->lores = true;
    // No pixel is far from a 16-bit colour, so the whole error can be passed on without specks.
    if (s->layout == LAYOUT_RGB16 && s->strength == UNSET)
        s->strength = 100;
}
