#include "motion/keys.h"

#include "base/json.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OWN_MEMBERS = 2, LONGEST_NAME = 24 };

// What a key may hold: "frame", "stop", the channels, and "interpolation" unless one is called
// that.
typedef const char *member_list[OWN_MEMBERS + TM_MOTION_CHANNELS + 2];

static bool read_interpolation(const cJSON *object, tm_interpolation *kind, tm_error *error)
{
    int choice = (int)*kind;
    const bool ok = tm_json_choice(object, "interpolation", tm_interpolation_names, &choice, error);
    *kind = (tm_interpolation)choice;
    return ok;
}

static bool add_channel(const cJSON *item, member_list members, tm_motion *motion, tm_error *error)
{
    const char *name = cJSON_GetStringValue(item);
    if (!name || strlen(name) > LONGEST_NAME || strcmp(name, tm_identifier_from(name).text) != 0)
        return TM_FAIL_JSON(
            error, item, "a channel's name is up to %d letters and digits in quotes", LONGEST_NAME);
    for (unsigned i = 0; members[i]; i++)
        if (tm_caseless_equal(name, members[i]))
            return TM_FAIL_JSON(error, item, "the name \"%s\" is taken; choose another", name);
    members[OWN_MEMBERS + motion->channels++] = name;
    return true;
}

static bool read_channels(const cJSON *root, member_list members, tm_motion *motion,
                          tm_error *error)
{
    const cJSON *list = NULL;
    if (!tm_json_array(root, "channels", &list, error))
        return false;
    if (!list) {
        members[OWN_MEMBERS + motion->channels++] = "x";
        members[OWN_MEMBERS + motion->channels++] = "y";
        return true;
    }
    if (!list->child || cJSON_GetArraySize(list) > TM_MOTION_CHANNELS)
        return TM_FAIL_JSON(error, list, "must hold 1 to %d names", TM_MOTION_CHANNELS);
    for (const cJSON *item = list->child; item; item = item->next)
        if (!add_channel(item, members, motion, error))
            return false;
    return true;
}

static bool read_key(const cJSON *item, member_list members, tm_motion *motion, tm_error *error)
{
    tm_key *key = &motion->keys[motion->count];
    if (!tm_json_check_keys(item, members, error) || !tm_json_require(item, "frame", error) ||
        !tm_json_whole(item, "frame", 0, TM_LAST_KEY_FRAME, &key->frame, error) ||
        !tm_json_flag(item, "stop", &key->stop, error) ||
        (members[OWN_MEMBERS + motion->channels] &&
         !read_interpolation(item, &key->interpolation, error)))
        return false;
    if (motion->count && key->frame <= key[-1].frame)
        return TM_FAIL_JSON(error, item, "frame %u is not after frame %u; put the keys in order",
                            key->frame, key[-1].frame);
    for (unsigned channel = 0; channel < motion->channels; channel++) {
        const char *name = members[OWN_MEMBERS + channel];
        double value = 0;
        if (!tm_json_require(item, name, error) ||
            !tm_json_real(item, name, INT16_MIN / motion->scale, INT16_MAX / motion->scale, &value,
                          error))
            return false;
        key->values[channel] = (int16_t)lround(value * motion->scale);
    }
    motion->count++;
    return true;
}

static bool check_loop(const cJSON *root, const tm_motion *motion, tm_error *error)
{
    const cJSON *loop = tm_json_member(root, "loop");
    const uint32_t last = motion->keys[motion->count - 1].frame;
    if (loop && motion->keys[0].frame != 0)
        return TM_FAIL_JSON(error, loop, "a loop starts at frame 0; put the first key there");
    if (loop && motion->loop <= last)
        return TM_FAIL_JSON(error, loop,
                            "is the frame of the return to the first key, so it must be after %u",
                            last);
    return true;
}

static bool read_root(const cJSON *root, tm_motion *motion, tm_error *error)
{
    static const char *const known[] = {"channels", "scale",   "loop", "interpolation",
                                        "keys",     "$schema", NULL};
    member_list members = {"frame", "stop"};
    const cJSON *keys = NULL;
    tm_interpolation usual = TM_KEY_SPLINE;
    if (!tm_json_check_keys(root, known, error) || !tm_json_require(root, "keys", error) ||
        !tm_json_array(root, "keys", &keys, error) ||
        !tm_json_real(root, "scale", 0.001, INT16_MAX, &motion->scale, error) ||
        !tm_json_whole(root, "loop", 1, TM_LAST_KEY_FRAME, &motion->loop, error) ||
        !read_interpolation(root, &usual, error) || !read_channels(root, members, motion, error))
        return false;
    members[OWN_MEMBERS + motion->channels] = "interpolation";
    for (unsigned channel = 0; channel < motion->channels; channel++) {
        motion->names[channel] = tm_identifier_from(members[OWN_MEMBERS + channel]);
        if (strcmp(motion->names[channel].text, "interpolation") == 0)
            members[OWN_MEMBERS + motion->channels] = NULL;
    }

    const int count = cJSON_GetArraySize(keys);
    if (count < 1 || count > TM_MOTION_KEYS)
        return TM_FAIL_JSON(error, keys, "must hold 1 to %d keys", TM_MOTION_KEYS);
    motion->keys = calloc((size_t)count, sizeof *motion->keys);
    if (!motion->keys)
        return TM_FAIL_MEMORY(error);
    for (const cJSON *item = keys->child; item; item = item->next) {
        motion->keys[motion->count].interpolation = usual;
        if (!read_key(item, members, motion, error))
            return false;
    }
    return check_loop(root, motion, error);
}

bool tm_motion_read(tm_bytes json, tm_motion *motion, tm_error *error)
{
    cJSON *root;
    *motion = (tm_motion){.scale = 1};
    if (!tm_json_parse(json, &root, error))
        return false;
    const bool ok = read_root(root, motion, error);
    cJSON_Delete(root);
    if (!ok)
        free(motion->keys);
    return ok;
}
