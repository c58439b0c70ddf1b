#include "vcs/ramp.h"

#include "image/palette_file.h"

bool tm_vcs_ramp_add(tm_vcs_ramp *ramp, const char *color, tm_error *error)
{
    if (ramp->count == TM_VCS_RAMP_STOPS)
        return TM_FAIL(error, "has more than %d colours; leave some out", TM_VCS_RAMP_STOPS);
    if (!color || !tm_parse_color(color, &ramp->stops[ramp->count]))
        return TM_FAIL(error, "colour %d is not one; write it as \"#ff8000\"", ramp->count + 1);
    ramp->count++;
    return true;
}

bool tm_vcs_ramp_read(const cJSON *list, tm_vcs_ramp *ramp, tm_error *error)
{
    if (!list)
        return true;
    if (!cJSON_IsArray(list) || !list->child)
        return TM_FAIL_JSON(error, list, "must be a list of colours, such as [\"#ff8000\"]");
    ramp->count = 0;
    for (const cJSON *item = list->child; item; item = item->next)
        if (!tm_vcs_ramp_add(ramp, cJSON_GetStringValue(item), error)) {
            tm_json_place(list, error);
            return false;
        }
    return true;
}

static uint8_t mix(int from, int to, int part, int whole)
{
    return (uint8_t)((from * (whole - part) + to * part + whole / 2) / whole);
}

void tm_vcs_ramp_fill(const tm_vcs_ramp *ramp, const tm_vcs_palette *palette, bool is_round,
                      uint8_t *bytes, int count)
{
    const int gaps = is_round ? ramp->count : ramp->count - 1;
    const int whole = is_round || count == 1 ? count : count - 1;
    for (int i = 0; i < count; i++) {
        const int stop = i * gaps / whole, part = i * gaps % whole;
        const tm_rgba a = ramp->stops[stop], b = ramp->stops[(stop + 1) % ramp->count];
        const tm_rgba mixed = {mix(a.r, b.r, part, whole), mix(a.g, b.g, part, whole),
                               mix(a.b, b.b, part, whole), TM_OPAQUE};
        const uint8_t from = tm_vcs_nearest(palette, a), to = tm_vcs_nearest(palette, b);
        bytes[i] = (from ^ to) & TM_VCS_HUE ? tm_vcs_nearest(palette, mixed)
                                            : (uint8_t)(2 * mix(from / 2, to / 2, part, whole));
    }
}
