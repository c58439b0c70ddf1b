#include "runner/shots.h"

#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/sheet.h"
#include "common/values.h"
#include "formats/table.h"

#include <string.h>

enum { MAX_REQUESTS = 256, MAX_SHOTS = MAX_REQUESTS + CLI_SHEET_MOST_SHOTS };
_Static_assert(TM_MAX_PARTS <= CLI_SHEET_MOST_SHOTS / CLI_SHEET_SHOTS_PER_PART,
               "the sheet is too small");

// A --shot or --key as it was typed, or a picture of the contact sheet.
typedef struct {
    const char *when, *file, *key;
    int key_code;
    int32_t frame;
    const tm_shot *shot;
} request;

static request requests[MAX_SHOTS];
static size_t request_count, typed_count;
static tm_shot shots[MAX_SHOTS];

static request *add_request(const char *value, const char **argument)
{
    if (request_count == MAX_REQUESTS)
        cli_fail_usage("at most %d screenshots and keys can be asked for", MAX_REQUESTS);
    requests[request_count].when = cli_split_when(value, argument);
    return &requests[request_count++];
}

size_t shots_count(void)
{
    return request_count;
}

bool shots_have_keys(void)
{
    for (size_t i = 0; i < request_count; i++)
        if (requests[i].key)
            return true;
    return false;
}

void shots_add(const char *value)
{
    const char *file = add_request(value, &requests[request_count].file)->file;
    if (file)
        cli_check_ending("shot", file, tm_picture_extensions);
}

void shots_add_key(const tm_keyboard *keyboard, const char *value)
{
    request *typed = add_request(value, &requests[request_count].key);
    if (!typed->key)
        cli_fail_usage("--key %s names no key; write WHEN=KEY, such as 100=F1", value);
    tm_error error;
    if (!tm_key_code(keyboard, typed->key, &typed->key_code, &error))
        cli_fail_usage("%s", error.message);
}

static int32_t frame_of(const tm_subject *subject, long last_frame, const char *when)
{
    int64_t frame;
    const char *id = cli_parse_when(when, &frame);
    if (id) {
        const tm_subject_part *part = subject->parts;
        while (strcmp(part->id, id) != 0)
            if (++part == subject->parts + subject->part_count)
                cli_fail_usage("%s is neither a frame nor PART+FRAME with a part of this demo",
                               when);
        frame = frame <= TM_FRAME_LIMIT ? frame + part->start : frame;
    }
    const int64_t end =
        TM_MIN(subject->parts[subject->part_count - 1].end, TM_MIN(last_frame, TM_FRAME_LIMIT) + 1);
    if (frame < subject->first_frame || frame >= end)
        cli_fail_usage("%s is outside the run, which has the frames %d to %lld", when,
                       subject->first_frame, (long long)end - 1);
    return (int32_t)frame;
}

long shots_settle(tm_subject *subject, const char *input, long last_frame)
{
    const tm_subject_part *last = &subject->parts[subject->part_count - 1];
    int32_t end =
        last_frame == FRAME_NEVER ? last->start + TM_ENDLESS_PART_FRAMES : (int32_t)last_frame + 1;
    for (typed_count = 0; typed_count < request_count; typed_count++) {
        request *typed = &requests[typed_count];
        typed->frame = frame_of(subject, last_frame, typed->when);
        end = TM_MAX(end, typed->frame + 1);
        if (!typed->file && !typed->key)
            typed->file =
                cli_keep(tm_path_with_suffix(input, cli_keep(tm_format("-%d.png", typed->frame))));
    }
    if (last->end == FRAME_NEVER && end > last->start) {
        tm_subject_end_at(subject, end);
        return FRAME_NEVER;
    }
    return last_frame >= last->end ? FRAME_NEVER : last_frame;
}

const char *shots_first_part(const tm_subject *subject)
{
    int part = subject->part_count - 1;
    for (size_t i = 0; i < request_count; i++)
        for (const int32_t frame = frame_of(subject, FRAME_NEVER, requests[i].when);
             part > 0 && subject->parts[part].start > frame;)
            part--;
    return request_count ? cli_keep(tm_text_copy(subject->parts[part].id)) : NULL;
}

void shots_add_sheet(const tm_probe *probe)
{
    for (int i = 0; i < probe->begun_count; i++)
        for (uint32_t j = 0; probe->parts[i].has_stopped && j < CLI_SHEET_SHOTS_PER_PART; j++)
            requests[request_count++].frame =
                probe->parts[i].begin_frame +
                (int32_t)(tm_probe_clock_frames(probe, i) * (2 * j + 1) /
                          (2 * CLI_SHEET_SHOTS_PER_PART));
}

tm_shot *shots_in_order(void)
{
    for (size_t i = 0; i < request_count; i++) {
        size_t rank = 0;
        for (size_t j = 0; j < request_count; j++)
            rank += requests[j].frame < requests[i].frame ||
                    (requests[j].frame == requests[i].frame && j < i);
        shots[rank] = (tm_shot){
            .frame = requests[i].frame, .is_key = requests[i].key, .key = requests[i].key_code};
        requests[i].shot = &shots[rank];
    }
    return shots;
}

void shots_save_screen(const char *path, const tm_picture *picture, bool window_only)
{
    tm_error error;
    tm_picture window = {0};
    if (window_only) {
        cli_check(tm_view_window(picture, &window, &error), path, &error);
        picture = &window;
    }
    cli_picture_put(path, picture);
    tm_picture_free(&window);
}

void shots_save(bool window_only, tm_view view, const char *sheet_path, cJSON *report)
{
    for (const request *typed = requests; typed < requests + typed_count; typed++)
        if (typed->shot->is_taken && typed->file)
            shots_save_screen(typed->file, &typed->shot->picture, window_only);
    cli_sheet sheet = {0};
    for (const request *own = requests + typed_count; own < requests + request_count; own++)
        cli_sheet_add(&sheet, own->frame, own->shot->is_taken ? &own->shot->picture : NULL);
    if (sheet.count)
        cli_sheet_write(sheet_path, &sheet, view, report);
}

const char *shots_missed(void)
{
    for (size_t i = typed_count; i-- > 0;)
        if (!requests[i].shot->is_taken)
            return requests[i].when;
    return NULL;
}
