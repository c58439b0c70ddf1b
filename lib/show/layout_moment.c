#include "show/layout_moment.h"

#include "base/text.h"
#include "music/mod.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool tm_check_id(const tm_layout *layout, const cJSON *object, const char *id, tm_error *error)
{
    const cJSON *value = tm_json_member(object, "id");
    if (!id[0] || strlen(id) > TM_ID_LIMIT)
        return TM_FAIL_JSON(error, value, "must have 1 to %d letters", TM_ID_LIMIT);
    for (const char *letter = id; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            return TM_FAIL_JSON(error, value, "must not hold a control character");
    for (int i = 0; i < layout->item_count; i++) {
        const tm_item *other = &layout->items[i];
        if (strcmp(other->id, id) == 0)
            return TM_FAIL_JSON(error, value,
                                "\"%s\" is repeated: the %s on line %d has that ID; choose another",
                                id, tm_item_kind_name(other), tm_json_line(other->source));
    }
    return true;
}

bool tm_read_reference(const tm_layout *layout, const cJSON *object, const char *key,
                       tm_item_kind kind, int *item, tm_error *error)
{
    const char *id = NULL;
    if (!tm_json_text(object, key, &id, error))
        return false;
    if (!id)
        return true;
    *item = tm_layout_find(layout, kind, id);
    if (*item != TM_UNSET)
        return true;

    const char *ids[TM_MAX_ITEMS + 1] = {0};
    for (int i = 0, count = 0; i < layout->item_count; i++)
        if (layout->items[i].kind == kind)
            ids[count++] = layout->items[i].id;
    const char *nearest = tm_nearest_word(id, ids);
    const char *what = tm_item_kind_name(&(tm_item){.kind = kind});
    if (nearest)
        return TM_FAIL_JSON(error, tm_json_member(object, key),
                            "no %s is called \"%s\"; did you mean \"%s\"?", what, id, nearest);
    return TM_FAIL_JSON(error, tm_json_member(object, key), "no %s is called \"%s\"", what, id);
}

static bool read_mark(const cJSON *value, tm_moment *moment, tm_error *error)
{
    const char *text = cJSON_IsString(value) ? value->valuestring : "";
    const bool is_hex = strlen(text) == 3 && strspn(text, "0123456789abcdefABCDEF") == 3;
    const unsigned long cell = is_hex ? strtoul(text, NULL, 16) : 0;
    const bool is_short = cell >> 4 == TM_FX_SHORT_MARK;
    if (!is_short && cell >> 8 != TM_FX_MARK)
        return TM_FAIL_JSON(
            error, value,
            "must be the effect as the tracker shows it, in quotes: \"801\" or \"E81\"");
    moment->effect = is_short ? TM_FX_SHORT_MARK : TM_FX_MARK;
    moment->parameter = (uint8_t)(is_short ? cell & 15 : cell);
    return true;
}

static bool read_song_moment(const tm_layout *layout, const cJSON *value, tm_moment *moment,
                             tm_error *error)
{
    uint32_t row = UINT32_MAX;
    if (!tm_read_reference(layout, value, "tune", TM_ITEM_TUNE, &moment->item, error) ||
        !tm_json_whole(value, "position", 0, TM_MOD_POSITIONS - 1, &moment->position, error) ||
        !tm_json_whole(value, "row", 0, TM_MOD_ROWS - 1, &row, error) ||
        !tm_json_whole(value, "nth", 1, TM_FRAME_LIMIT, &moment->nth, error))
        return false;
    moment->row = row == UINT32_MAX ? -1 : (int)row;
    if (moment->item == TM_UNSET)
        return TM_FAIL_JSON(error, value, "%s",
                            layout->tune_count
                                ? "could mean several tunes; add \"tune\""
                                : "counts from a tune, but the layout has no \"music\"");
    return moment->kind != TM_AT_MARK || read_mark(tm_json_member(value, "mark"), moment, error);
}

bool tm_read_moment(const tm_layout *layout, const cJSON *object, const char *key, int tune,
                    tm_moment *moment, tm_error *error)
{
    // The first key of each form tells it from the others.
    static const struct {
        tm_moment_kind kind;
        const char *keys[6];
    } forms[] = {
        {TM_AT_ROW, {"position", "row", "tune", "nth", "offset"}},
        {TM_AT_MARK, {"mark", "tune", "nth", "offset"}},
        {TM_AT_PART, {"part", "offset"}},
        {TM_AT_FRAME, {"frame", "offset"}},
        {TM_AT_FRAME, {"seconds", "offset"}},
    };
    static const char *const all_keys[] = {"frame", "seconds", "position", "row",    "mark",
                                           "part",  "tune",    "nth",      "offset", NULL};
    const cJSON *value = tm_json_member(object, key);
    if (!value)
        return true;
    *moment = (tm_moment){.kind = TM_AT_FRAME, .source = value, .item = tune, .nth = 1};
    uint32_t frame = 0;
    if (!cJSON_IsObject(value)) {
        const bool ok = tm_json_whole(object, key, 0, TM_FRAME_LIMIT, &frame, error);
        moment->offset = (int32_t)frame;
        return ok;
    }

    if (!tm_json_check_keys(value, all_keys, error))
        return false;
    size_t form = 0;
    while (!tm_json_member(value, forms[form].keys[0]))
        if (++form == TM_COUNT(forms))
            return TM_FAIL_JSON(error, value,
                                "needs \"frame\", \"seconds\", \"position\", \"mark\" or \"part\"");
    for (const cJSON *given = value->child; given; given = given->next)
        if (!tm_parse_choice(given->string, forms[form].keys, &(int){0}, error))
            return TM_FAIL_JSON(error, given, "does not go with \"%s\"", forms[form].keys[0]);

    double offset = 0, seconds = 0;
    if (!tm_json_whole(value, "frame", 0, TM_FRAME_LIMIT, &frame, error) ||
        !tm_json_real(value, "seconds", 0,
                      (double)TM_FRAME_LIMIT / layout->machine->clocks->nominal_rate, &seconds,
                      error) ||
        !tm_json_real(value, "offset", -TM_FRAME_LIMIT, TM_FRAME_LIMIT, &offset, error) ||
        !tm_read_reference(layout, value, "part", TM_ITEM_PART, &moment->item, error))
        return false;
    moment->kind = forms[form].kind;
    moment->offset =
        (int32_t)lround(frame + seconds * tm_machine_frame_rate(layout->machine) + offset);
    return (moment->kind != TM_AT_ROW && moment->kind != TM_AT_MARK) ||
           read_song_moment(layout, value, moment, error);
}
