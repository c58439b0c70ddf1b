// What the chips allow a conversion to ask for.
#include "palette/convert.h"

#include "image/copper.h"

unsigned tm_convert_most_colors(tm_display display)
{
    const unsigned planes = tm_display_planes(display);
    return display.mode == TM_MODE_DUAL ? 1U << planes / 2 : tm_display_registers(display, planes);
}

bool tm_convert_check(tm_convert_options options, tm_error *error)
{
    const tm_display display = options.display;
    const char *mode = tm_mode_names[display.mode], *resolution = display.hires ? " in hires" : "";
    if (!tm_display_planes(display))
        return TM_FAIL(error, "%s%s needs the AGA chip set", mode, resolution);
    const unsigned most = tm_convert_most_colors(display);
    if (options.colors && (options.colors < TM_FEWEST_COLORS || options.colors > most))
        return TM_FAIL(error, "%s%s on %s has from %d to %u colours, not %u", mode, resolution,
                       display.aga ? "AGA" : "OCS", TM_FEWEST_COLORS, most, options.colors);
    if (options.slice_changes && display.mode == TM_MODE_DUAL)
        return TM_FAIL(error, "dual playfield pictures cannot be sliced");
    if (options.slice_changes > tm_slice_most_changes(display, 1))
        return TM_FAIL(error, "the copper has time to change %u of these colours a line, not %u",
                       tm_slice_most_changes(display, 1), options.slice_changes);
    return true;
}
