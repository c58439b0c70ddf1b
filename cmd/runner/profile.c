#include "runner/profile.h"

#include "base/path.h"
#include "common/cli.h"

const char *const profile_extensions[] = {"txt", "html", "htm", "json", NULL};

void profile_check(const tm_subject *subject, tm_emulated_model model, const char *input)
{
    if (tm_emulated_cycles_per_clock(model) == 0)
        cli_fail_usage("--profile needs a model whose cycles are counted, and those of the %s are "
                       "not; use A1200-030",
                       tm_emulated_name(model));
    if (!tm_sampler_can_sample(subject))
        cli_fail(input, "--profile needs the map of this build in %s.map; build it again", input);
}

void profile_save(const tm_subject *subject, const tm_run *run, const char *input, const char *path)
{
    if (run->probe.has_ended && !run->is_checked)
        cli_fail(input, "this FS-UAE does not let its debugger in, which --profile needs");
    const bool is_json = TM_HAS_EXTENSION(path, "json");
    cJSON *profile = cli_report(is_json ? path : NULL);
    tm_error error;
    cli_check(tm_profile_make(subject, run, profile, &error), path, &error);
    if (TM_HAS_EXTENSION(path, "html", "htm"))
        tm_profile_write_page(profile, tm_path_name(input), cli_output(path));
    else if (!is_json)
        tm_profile_write_text(profile, cli_output(path));
}
