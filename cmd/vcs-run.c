#include "base/path.h"
#include "base/text.h"
#include "cartridge/map.h"
#include "cartridge/stella.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/sheet.h"
#include "common/values.h"
#include "os/signals.h"
#include "os/terminal.h"
#include "vcs/timing.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_REQUESTS = 256, ENDLESS_FRAMES = 250, MOST_FAULTS = 100 };
enum { MOST_SHOTS = MOST_REQUESTS + CLI_SHEET_MOST_SHOTS };
_Static_assert(TM_VCS_MOST_PARTS <= CLI_SHEET_MOST_SHOTS / CLI_SHEET_SHOTS_PER_PART,
               "the sheet is too small");

static const char *input, *report_path, *sheet_path, *sound_path, *failure_path;
static bool headless, no_sheet;
static long last_frame = -1;
static const char *settings[2 * TM_STELLA_MOST_SETTINGS + 1];
static size_t setting_words;

static tm_stella_job job = {
    .settings = settings, .progress = cli_progress, .is_cancelled = tm_interrupt_is_pending};
static tm_vcs_map map;
static struct {
    const char *when, *file;
} requests[MOST_REQUESTS];
static tm_stella_shot shots[MOST_SHOTS]; // those that were typed, and then the sheet's
static size_t request_count, shot_count;
static uint16_t lines[TM_STELLA_MOST_FRAMES];

static void add_request(const char *value)
{
    if (request_count == MOST_REQUESTS)
        cli_fail_usage("at most %d screenshots can be asked for", MOST_REQUESTS);
    requests[request_count].when = cli_split_when(value, &requests[request_count].file);
    if (requests[request_count].file)
        cli_check_ending("shot", requests[request_count].file, tm_picture_extensions);
    request_count++;
}

static void add_setting(const char *value)
{
    const int length = (int)strcspn(value, "=");
    if (!value[length] || setting_words + 1 == TM_COUNT(settings))
        cli_fail_usage("--set takes one KEY=VALUE, at most %d times", TM_STELLA_MOST_SETTINGS);
    settings[setting_words++] = cli_keep(tm_format("-%.*s", length, value));
    settings[setting_words++] = value + length + 1;
}

static const cli_command command = {
    .name = "vcs-run",
    .input = "CARTRIDGE.bin",
    .purpose = "Runs a cartridge in Stella: in a window, or headless to photograph, record and "
               "judge it.",
    .example = "vcs-run demo.bin --shot title+100=title.png --report run.json",
    .options =
        (const cli_option[]){
            {"headless", .help = "run without a window, flat out; any output implies it",
             .flag = &headless},
            {"shot", 0, "WHEN[=FILE]", "save a screenshot at FRAME or PART+FRAME; may be repeated",
             .each = add_request},
            {"report", 0, "FILE", "write the counts of lines as JSON, and a contact sheet",
             .text = &report_path},
            {"sheet", 0, "FILE", "the contact sheet (default: the report's name with .png)",
             .text = &sheet_path, .endings = tm_picture_extensions},
            {"no-sheet", .help = "write no contact sheet", .flag = &no_sheet},
            {"sound", 0, "FILE", "record a WAV file, which takes real time", .text = &sound_path,
             .endings = cli_wav},
            {"failure-shot", 0, "FILE", "save the first frame that has the wrong length",
             .text = &failure_path, .endings = tm_picture_extensions},
            {"frames", 0, "N", "stop at this frame (default: the show's last)",
             .number = &last_frame, .most = TM_STELLA_MOST_FRAMES - 1},
            {"random", .help = "start from a random bank, RAM and registers",
             .flag = &job.is_random},
            {"set", 0, "KEY=VALUE", "an option of Stella's; may be repeated", .each = add_setting},
            {0},
        },
};

// Stella has been stopped by now, so an interrupt can take its course.
static void check_run(bool ok, const tm_error *error)
{
    tm_interrupt_obey();
    cli_check(ok, input, error);
}

static void load_cartridge(void)
{
    tm_error error;
    job.rom = cli_read(input, TM_MEGABYTE);
    cli_check(tm_vcs_map_open(job.rom, &map, &error), input, &error);
    job.tv = map.tv;
    const char *path = cli_keep(tm_format("%s.map", input));
    if (tm_file_exists(path) &&
        !tm_vcs_map_read(job.rom, cli_read(path, TM_JSON_LIMIT), &map, &error))
        cli_warn(path, "%s; build the cartridge again, or its parts have no names", error.message);
}

static uint32_t frame_of(const char *when)
{
    int64_t frame;
    const char *id = cli_parse_when(when, &frame);
    if (id) {
        int part = 0;
        while (part < map.part_count && strcmp(map.parts[part].id, id) != 0)
            part++;
        if (part == map.part_count)
            cli_fail_usage("%s is neither a frame nor PART+FRAME with a part of this cartridge",
                           when);
        if (frame >= map.parts[part].frames)
            cli_fail_usage("%s is outside its part, which has the frames 0 to %u", when,
                           map.parts[part].frames - 1);
        frame += map.parts[part].start;
    }
    const long last = last_frame < 0 ? TM_STELLA_MOST_FRAMES - 1 : last_frame;
    if (frame < 0 || frame > last)
        cli_fail_usage("%s is outside the run, which has the frames 0 to %ld", when, last);
    return (uint32_t)frame;
}

// Also settles the screenshots that were typed.
static uint32_t frames_to_run(void)
{
    uint32_t frames = 0;
    for (; shot_count < request_count; shot_count++) {
        const uint32_t frame = shots[shot_count].frame = frame_of(requests[shot_count].when);
        frames = TM_MAX(frames, frame + 1);
        if (!requests[shot_count].file)
            requests[shot_count].file =
                cli_keep(tm_path_with_suffix(input, cli_keep(tm_format("-%u.png", frame))));
    }
    if (last_frame >= 0)
        return (uint32_t)last_frame + 1;
    if (request_count && !report_path && !sheet_path && !sound_path && !failure_path)
        return frames;
    if (map.part_count == 0) {
        cli_warn(input, "has no map to give its length, so %u frames are run; give --frames",
                 TM_MAX(frames, ENDLESS_FRAMES));
        return TM_MAX(frames, ENDLESS_FRAMES);
    }
    const tm_vcs_map_part *last = &map.parts[map.part_count - 1];
    frames = TM_MAX(frames, last->start + (map.is_endless ? ENDLESS_FRAMES : last->frames));
    if (frames > TM_STELLA_MOST_FRAMES)
        cli_fail(input, "has %u frames, and a run at most %d; give --frames", frames,
                 TM_STELLA_MOST_FRAMES);
    return frames;
}

static uint32_t frames_within(const tm_vcs_map_part *part, uint32_t frames)
{
    return part->start < frames ? TM_MIN(part->frames, frames - part->start) : 0;
}

static void plan_sheet(uint32_t frames)
{
    // Uneven, since a part that moves in powers of two would look the same in all of them.
    static const uint32_t percents[CLI_SHEET_SHOTS_PER_PART] = {20, 47, 85};
    const tm_vcs_map_part whole = {.frames = frames};
    for (int i = 0; i < TM_MAX(map.part_count, 1); i++) {
        const tm_vcs_map_part *part = map.part_count ? &map.parts[i] : &whole;
        const uint32_t length = frames_within(part, frames);
        for (uint32_t j = 0; length && j < CLI_SHEET_SHOTS_PER_PART; j++)
            shots[shot_count++].frame = part->start + length * percents[j] / 100;
    }
}

static void save_sheet(cJSON *report)
{
    cli_sheet sheet = {0};
    for (size_t i = request_count; i < shot_count; i++)
        cli_sheet_add(&sheet, (int)shots[i].frame, &shots[i].picture);
    // At four times the size, so that even the small pictures of a long show keep every pixel.
    const tm_view view = {8 * TM_VCS_WIDTH, 4 * (uint32_t)tm_vcs_lines(map.tv), .fits = true};
    cli_sheet_write(sheet_path, &sheet, view, report);
}

static const char *describe_fault(uint32_t frame)
{
    uint32_t own = 0;
    const tm_vcs_map_part *part = tm_vcs_map_part_at(&map, frame, &own);
    return cli_keep(tm_format(
        "frame %u%s has %u lines, not %u", frame,
        part ? cli_keep(tm_format(", which is frame %u of part \"%s\",", own, part->id)) : "",
        lines[frame], tm_vcs_timing_of(map.tv).frame_lines));
}

static uint32_t count_wrong(uint32_t from, uint32_t frames)
{
    uint32_t count = 0;
    for (uint32_t frame = from; frame < from + frames; frame++)
        count += lines[frame] != tm_vcs_timing_of(map.tv).frame_lines;
    return count;
}

static void write_report(cJSON *report, uint32_t frames)
{
    cJSON_AddStringToObject(report, "tv", tm_vcs_tv_names[map.tv]);
    cJSON_AddBoolToObject(report, "random", job.is_random);
    cJSON_AddNumberToObject(report, "frames", frames);
    cJSON_AddNumberToObject(report, "lines", tm_vcs_timing_of(map.tv).frame_lines);
    cJSON_AddNumberToObject(report, "wrong_frames", count_wrong(0, frames));
    cJSON *faults = cJSON_AddArrayToObject(report, "faults");
    for (uint32_t frame = 0, listed = 0; frame < frames && listed < MOST_FAULTS; frame++)
        if (count_wrong(frame, 1))
            listed +=
                (uint32_t)cJSON_AddItemToArray(faults, cJSON_CreateString(describe_fault(frame)));
    cJSON *parts = cJSON_AddArrayToObject(report, "parts");
    for (const tm_vcs_map_part *part = map.parts; part < map.parts + map.part_count; part++) {
        cJSON *entry = cli_report_entry(parts);
        cJSON_AddStringToObject(entry, "id", part->id);
        cJSON_AddNumberToObject(entry, "start", part->start);
        cJSON_AddNumberToObject(entry, "frames", frames_within(part, frames));
        cJSON_AddNumberToObject(entry, "wrong_frames",
                                count_wrong(part->start, frames_within(part, frames)));
    }
}

static void save_failure(uint32_t frame)
{
    static tm_stella_shot shot;
    static uint16_t lines_again[TM_STELLA_MOST_FRAMES];
    shot.frame = frame;
    tm_error error;
    check_run(tm_stella_judge(&job, frame + 1, lines_again, &shot, 1, &error), &error);
    cli_picture_write(failure_path, &shot.picture);
}

static void run_headless(void)
{
    tm_error error;
    const uint32_t frames = frames_to_run();
    if (!sheet_path && !no_sheet)
        sheet_path = cli_sheet_beside(report_path);
    if (sheet_path && !no_sheet)
        plan_sheet(frames);
    check_run(tm_stella_judge(&job, frames, lines, shots, shot_count, &error), &error);
    if (sound_path)
        check_run(tm_stella_record(&job, frames, cli_output(sound_path), &error), &error);

    uint32_t first_wrong = 0;
    while (first_wrong < frames && !count_wrong(first_wrong, 1))
        first_wrong++;
    if (failure_path && first_wrong < frames)
        save_failure(first_wrong);
    for (size_t i = 0; i < request_count; i++)
        cli_picture_put(requests[i].file, &shots[i].picture);
    cJSON *report = cli_report(report_path);
    write_report(report, frames);
    if (shot_count > request_count)
        save_sheet(report);
    cli_finish();
    if (first_wrong < frames)
        cli_fail(input,
                 "%s (%u of %u frames are wrong); vcs-build without --draft names a routine "
                 "that takes too long",
                 describe_fault(first_wrong), count_wrong(0, frames), frames);
    cli_summary(input, "%u frame%s of %u lines", frames, frames == 1 ? "" : "s",
                tm_vcs_timing_of(map.tv).frame_lines);
}

int main(int argc, char **argv)
{
    input = cli_parse(&command, argc, argv);
    if (no_sheet && sheet_path)
        cli_fail_usage("--sheet and --no-sheet contradict each other; remove one");
    load_cartridge();
    tm_interrupts_defer();
    if (headless || request_count || report_path || sheet_path || sound_path || failure_path ||
        last_frame >= 0) {
        run_headless();
        return 0;
    }
    if (!tm_can_open_windows())
        cli_fail(input, "there is no display for a window; give --headless, or ask for an output");
    tm_error error;
    check_run(tm_stella_show(&job, &error), &error);
}
