#include "adf-build/caches.h"
#include "adf-build/inputs.h"
#include "adf-build/medium.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/packing.h"
#include "common/tune.h"
#include "disk/drawer.h"
#include "disk/floppy.h"
#include "os/signals.h"
#include "proof/proof.h"
#include "show/page.h"
#include "show/precedent.h"
#include "show/report.h"
#include "show/summary.h"
#include "show/tighten.h"

#include <stdlib.h>
#include <string.h>

extern const tm_bytes embedded_bootblock, embedded_floppy_kernel, embedded_system_kernel,
    embedded_falcon_kernel;

static const char *output, *part, *from, *like, *measured, *preview, *report, *symbols, *depfile;
static bool allow_late, draft, keys, quick, best, timeline_only;
static int format = -1;

static const cli_command command = {
    .name = "adf-build",
    .input = "LAYOUT.json",
    .purpose = "Builds a demo's disk from its layout, and proves that it fits and loads in time.",
    .example = "adf-build layout.json -o demo.adf --preview plan.html",
    .options =
        (const cli_option[]){
            {"output", 'o', "FILE",
             "DISK.adf, DRAWER/, PROGRAM.exe or PROGRAM.prg (default: LAYOUT.adf, or LAYOUT/ for a "
             "Falcon)",
             .text = &output},
            {"format", 0, NULL, "what to build, if the output's name does not say",
             .choice = &format, .choices = (const char *const[]){"adf", "drawer", "exe", NULL}},
            {"part", 0, "ID", "build this part alone, as a program with its labels", .text = &part},
            {"from", 0, "ID", "start at this part, with the music at its place; do not measure",
             .text = &from},
            {"like", 0, "OUTPUT",
             "with --from: the whole demo, whose measurements and packing to use", .text = &like},
            {"draft", 0, NULL, "do not measure on the emulator", .flag = &draft},
            {"allow-late", 0, NULL, "the same, and build even if something seems to load too late",
             .flag = &allow_late},
            {"measured", 0, "FILE", "begin with the parts' figures from a report of amiga-run",
             .text = &measured},
            {"keys", 0, NULL, "add the keys for pause, raster time and frame rate", .flag = &keys},
            {"quick", 0, NULL, "pack quickly", .flag = &quick},
            {"best", 0, NULL, "pack as tightly as possible", .flag = &best},
            {"preview", 0, "FILE", "draw the disk, the memory and the timeline as HTML",
             .text = &preview, .endings = cli_html},
            {"report", 0, "FILE", "write the plan's figures as JSON", .text = &report},
            {"symbols", 0, "FILE", "write the frames of parts, positions and marks (.i or .h)",
             .text = &symbols},
            {"timeline-only", 0, NULL, "write only the symbols, before any part is built",
             .flag = &timeline_only},
            {"depfile", 0, "FILE", "write a make rule that names every input", .text = &depfile},
            {0},
        },
};

// Static, so that a failed run does not look like a leak.
static tm_demo demo;
static tm_pack_cache cache;
static tm_trials trials = {tm_interrupt_is_pending, cli_progress, NULL, NULL, 0};
static tm_plan plan;
static tm_buffer cures;
static const char *unproven; // why the timing is, unless it is proven or nobody asked

static const char *program_suffix(void)
{
    return demo.layout.machine->is_falcon ? ".prg" : ".exe";
}

static tm_medium choose_medium(void)
{
    if (format >= 0)
        return (tm_medium)format;
    const bool is_falcon = demo.layout.machine->is_falcon;
    const tm_medium usual = is_falcon ? TM_MEDIUM_DRAWER : TM_MEDIUM_FLOPPY;
    if (!output)
        return part ? TM_MEDIUM_PROGRAM : usual;
    if (!*tm_path_name(output) || tm_file_is_folder(output))
        return TM_MEDIUM_DRAWER;
    if (is_falcon && TM_HAS_EXTENSION(output, "exe"))
        cli_fail_usage("TOS does not start a file that ends in .exe; name one that ends in .prg");
    if (!is_falcon && TM_HAS_EXTENSION(output, "prg"))
        cli_fail_usage("a .prg is for the Falcon; give the layout \"machine\": \"Falcon\", or name "
                       "an output that ends in .adf or .exe");
    if (TM_HAS_EXTENSION(output, "adf"))
        return TM_MEDIUM_FLOPPY;
    return part || TM_HAS_EXTENSION(output, "exe", "prg") ? TM_MEDIUM_PROGRAM : usual;
}

static tm_verdict tighten(tm_plan *tried, tm_error *error)
{
    bool has_changed;
    return tm_tighten(&demo, tried, &has_changed, error) ? TM_VERDICT_GOOD : TM_VERDICT_FAULTY;
}

// With the parts' measured figures, --best can go further, and then has to measure again.
static tm_verdict prove(tm_plan *tried, tm_error *error)
{
    tm_verdict verdict = tighten(tried, error);
    tm_interrupts_defer();
    if (verdict == TM_VERDICT_GOOD)
        verdict = tm_prove(&demo, &trials, tried, &cures, error);
    bool has_changed = false;
    if (verdict == TM_VERDICT_GOOD && best && !tm_tighten(&demo, tried, &has_changed, error))
        return TM_VERDICT_FAULTY;
    return has_changed ? tm_prove(&demo, &trials, tried, &cures, error) : verdict;
}

static tm_verdict judge_times(tm_plan *tried, tm_error *error)
{
    cures.size = 0;
    unproven = NULL;
    if (part || from)
        return TM_VERDICT_GOOD;
    if (allow_late)
        return tighten(tried, error);
    if (draft)
        return tm_plan_check_times(tried, error) ? tighten(tried, error) : TM_VERDICT_LATE;
    tm_error obstacle;
    if (!tm_trials_are_possible(tried, &obstacle)) {
        unproven = cli_keep(tm_text_copy(obstacle.message));
        return tm_cure_by_forecast(&demo, tried, &cures, error) ? tighten(tried, error)
                                                                : TM_VERDICT_LATE;
    }
    return prove(tried, error);
}

static const char *describe_disk(int disk)
{
    const uint32_t used = tm_plan_disk_used(&plan, disk);
    return cli_keep(
        plan.options.medium == TM_MEDIUM_FLOPPY
            ? tm_format("%u bytes, %u free", used, demo.layout.machine->floppy->bytes - used)
            : tm_format("%u bytes of data", used));
}

static void summarise_change(void)
{
    if (tm_plan_disk_count(&plan) > 1)
        cli_summary(cli_keep(tm_second_floppy_path(output)), "disk 2 has %s; it is needed %s",
                    describe_disk(1),
                    plan.change_slot < demo.first_part
                        ? "before the first part, with no prompt"
                        : cli_keep(tm_format("from frame %u of \"%s\"", demo.layout.change.frames,
                                             tm_plan_name(&plan, plan.change_slot))));
}

static void summarise(const char *layout)
{
    tm_buffer table = {0};
    tm_plan_write_summary(&plan, &table);
    if (!cli_is_quiet() && !table.out_of_memory)
        cli_progress_replace((const char *)table.data);
    tm_buffer_free(&table);
    for (size_t at = 0; at < cures.size; at += strlen((const char *)cures.data + at) + 1)
        cli_summary(layout, "%s", (const char *)cures.data + at);
    // The forecast errs on the slow side, and the whole demo is what has to be on time.
    for (int i = 0; !from && i < demo.layout.item_count; i++)
        if (plan.outcomes[i].margin < 0)
            cli_warn(layout, "%s \"%s\" will be late by up to %.0f frames",
                     tm_item_kind_name(&demo.layout.items[i]), demo.layout.items[i].id,
                     0.5 - plan.outcomes[i].margin);
    for (int i = 0; i < demo.layout.item_count; i++)
        if (plan.outcomes[i].dry_frames > 0)
            cli_warn(layout, "%s", tm_plan_describe_drought(&plan, i).message);
    for (int i = 0; i < demo.layout.item_count; i++)
        cli_tune_warn_lines(&demo.assets[i].warnings, demo.layout.items[i].path);
    summarise_change();
    const tm_machine *machine = demo.layout.machine;
    const int parts = demo.last_part - demo.first_part + 1;
    cli_summary(output, "%d part%s%s in %s; needs %llu KB of %s RAM and %llu KB of %s RAM%s", parts,
                parts == 1 ? "" : "s", from ? cli_keep(tm_format(" from \"%s\" on", from)) : "",
                describe_disk(0), (unsigned long long)(plan.pool_bytes[TM_POOL_CHIP] + 1023) >> 10,
                machine->pool_names[TM_POOL_CHIP],
                (unsigned long long)(plan.pool_bytes[TM_POOL_OTHER] + 1023) >> 10,
                machine->pool_names[TM_POOL_OTHER],
                plan.is_measured ? "; on time on the emulator" : "");
}

// A build from a later part has a name of its own, so that it never passes for the demo.
static void name_output(const char *layout, tm_medium medium)
{
    const char *suffix = (const char *[]){".adf", "", program_suffix()}[medium];
    if (from && !like)
        like = cli_keep(tm_path_with_suffix(layout, suffix));
    output =
        cli_output_path(output, layout, from ? cli_keep(tm_format("-from%s", suffix)) : suffix);
}

static void follow_whole_demo(void)
{
    tm_error error;
    cJSON *map = medium_read_map(like);
    const bool ok = tm_precedent_follow(&demo.layout, map, &error);
    cJSON_Delete(map);
    if (!ok)
        cli_fail(medium_companion(like, ".map"), "is damaged; remove it, or build %s again", like);
    caches_borrow(like, &cache);
}

static void build(const char *layout)
{
    const tm_medium medium = choose_medium();
    if (part && medium != TM_MEDIUM_PROGRAM)
        cli_fail_usage("--part builds a program; name an output that ends in %s", program_suffix());
    if (like && output && strcmp(medium_companion(like, ""), medium_companion(output, "")) == 0)
        cli_fail_usage(
            "--from would replace the whole demo, which --like names; name another output");
    name_output(layout, medium);
    if (medium == TM_MEDIUM_DRAWER && tm_file_is_stream(output))
        cli_fail_usage("a drawer cannot go to a pipe; name a folder with -o");
    if (medium == TM_MEDIUM_FLOPPY && demo.layout.change.part != TM_UNSET &&
        tm_file_is_stream(output))
        cli_fail_usage("two disks cannot go to a pipe; name the first with -o");

    tm_error error;
    if (from) {
        cli_check(tm_demo_start_from(&demo, from, &error), layout, &error);
        follow_whole_demo();
    }
    if (measured)
        cli_check(tm_layout_apply_report(&demo.layout, cli_read(measured, TM_JSON_LIMIT), &error),
                  measured, &error);
    if (part)
        cli_check(tm_demo_isolate(&demo, part, &error), layout, &error);
    const build_caches caches = caches_open(output, &cache, &trials);
    const tm_plan_options options = {
        .medium = medium,
        .keys = keys,
        .links_part = part && !demo.layout.machine->is_falcon,
        .data_name = demo.layout.machine->is_falcon ? TM_FALCON_DATA : TM_DRAWER_DATA,
        .runtime = {embedded_bootblock, embedded_floppy_kernel, embedded_system_kernel,
                    embedded_falcon_kernel},
    };
    const tm_plan_judge judge = {judge_times, cli_progress};
    const bool ok = tm_plan_with_best_tunes(&demo, options, &cache, judge, &plan, &error);
    if (!ok)
        caches_keep_after_failure(&caches);
    tm_interrupt_obey();
    cli_check(ok, layout, &error);

    cli_depfile(depfile, medium_write(output, layout, &demo, &plan));
    caches_write(&caches, plan.is_measured);
    if (preview)
        tm_plan_write_html(&plan, tm_path_name(layout), cli_output(preview));
    cJSON *figures = cli_report(report);
    tm_plan_write_report(&plan, figures);
    cJSON_AddNumberToObject(figures, "stretches_run", (double)trials.run_count);
    cli_finish();
    if (unproven)
        cli_warn(layout, "the timing is unproven: %s", unproven);
    summarise(layout);
}

int main(int argc, char **argv)
{
    const char *layout = cli_parse(&command, argc, argv);
    cache.effort = cli_pack_effort(quick, best);
    if (timeline_only && (!symbols || output || preview || report))
        cli_fail_usage("--timeline-only writes --symbols and --depfile, and nothing else");
    if (from && part)
        cli_fail_usage("--part builds one part, and --from all from one on; give one of the two");
    if (like && !from)
        cli_fail_usage("--like goes with --from");

    tm_error error;
    const tm_language language = symbols ? cli_language(symbols) : TM_ASSEMBLY;
    cli_check(tm_demo_load(cli_read(layout, TM_JSON_LIMIT), layout, inputs_read, timeline_only,
                           &demo, &error),
              layout, &error);
    if (symbols)
        cli_check(tm_demo_symbols(&demo, language, cli_output(symbols), &error), layout, &error);
    if (!timeline_only) {
        build(layout);
        return 0;
    }
    cli_depfile(depfile, symbols);
    cli_finish();
    cli_summary(symbols, "the frames of %d parts and %d tunes", demo.layout.part_count,
                demo.layout.tune_count);
    return 0;
}
