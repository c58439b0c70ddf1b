#include "base/file_kind.h"
#include "base/path.h"
#include "base/text.h"
#include "common/cli.h"
#include "common/packing.h"
#include "common/table.h"
#include "formats/ordered.h"
#include "machine/clocks.h"
#include "pack/pack.h"

#include <string.h>

enum { UNSET = -1, ZX0, DEFLATE, ORDERED };
static const char *const method_names[] = {"zx0", "deflate", "ordered", "ordered-zx0", NULL};
static const char *const method_titles[] = {"ZX0", "DEFLATE", "ordered", "ordered"};
static const tm_pack_method methods[] = {TM_PACK_ZX0, TM_PACK_DEFLATE, TM_PACK_ORDERED,
                                         TM_PACK_ORDERED_ZX0};

// Room for the stream of an input that would not pack.
#define STREAM_LIMIT (TM_PACK_LIMIT + TM_MEGABYTE)

static const char *output, *name;
static int given_method = UNSET, format = CLI_TABLE_BY_NAME;
static int method = ZX0; // of the stream in hand
static tm_pack_effort effort;
static bool unpack, quick, best;

static const cli_option options[] = {
    {"output", 'o', "FILE", "bytes, or source if .s or .c (default: IN plus the method)",
     .text = &output},
    CLI_FORMAT_OPTION(&format, cli_table_forms),
    {"unpack", 'd', NULL, "check a stream and unpack it", .flag = &unpack},
    {"method", 'm', .help = "default: zx0; ordered suits bitmaps and samples",
     .choice = &given_method, .choices = method_names},
    {"quick", .help = "pack much faster and a little less tightly", .flag = &quick},
    {"best", .help = "take longer for the last few bytes", .flag = &best},
    CLI_FIGURE_OPTIONS("sizes and the in-place margin"),
    {0},
};

static const cli_command command = {
    .name = "amiga-pack",
    .input = "IN",
    .purpose = "Packs a file as a ZX0, DEFLATE or ordered stream, for a 68000 to unpack.",
    .example = "amiga-pack title.raw -o title.zx0 --symbols title.i",
    .options = options,
};

// The two ordered methods write one format.
static int format_of(int any_method)
{
    return TM_MIN(any_method, ORDERED);
}

static int method_named_by(const char *path)
{
    for (int each = ZX0; each <= ORDERED; each++)
        if (TM_HAS_EXTENSION(path, method_names[each]))
            return each;
    return UNSET;
}

// Packing keeps the input's extension, since title.raw and title.pal often lie side by side.
// Unpacking takes it off again.
static const char *default_output(const char *input)
{
    if (strcmp(input, "-") == 0)
        return cli_output_path(NULL, input, "");
    if (format != CLI_TABLE_RAW)
        return cli_keep(tm_format("%s.%s", input, format == CLI_TABLE_C ? "c" : "s"));
    if (!unpack)
        return cli_keep(tm_format("%s.%s", input, method_names[format_of(method)]));
    return cli_keep(method_named_by(input) == UNSET ? tm_format("%s.raw", input)
                                                    : tm_path_with_suffix(input, ""));
}

// The bare formats have no header, but no stream passes the other's checks except by design.
static void read_stream(const char *path, tm_bytes stream, tm_buffer *data, tm_unpack_facts *facts)
{
    tm_error errors[TM_COUNT(methods)];
    if (given_method == UNSET && tm_bytes_have_magic(stream, ORDERED_MAGIC))
        method = ORDERED;
    for (int each = ZX0; each <= ORDERED; each++) {
        if ((given_method == UNSET || format_of(given_method) == each) &&
            tm_unpack(methods[each], stream, TM_PACK_LIMIT, data, facts, &errors[each])) {
            method = each;
            return;
        }
    }
    const char *kind = tm_file_likely_kind(stream);
    if (kind)
        cli_fail(path, "is %s, not a bare ZX0 or DEFLATE stream", kind);
    if (given_method != UNSET || method == ORDERED)
        cli_fail(path, "as %s it %s; pack the original again", method_titles[method],
                 errors[format_of(method)].message);
    cli_fail(path, "is not a whole stream: as ZX0 it %s; as DEFLATE it %s", errors[ZX0].message,
             errors[DEFLATE].message);
}

// The stream is unpacked again, for its facts and as a check.
static void make_stream(const char *path, tm_bytes input, tm_buffer *stream, tm_unpack_facts *facts)
{
    const tm_pack_method chosen = methods[method];
    tm_buffer copy = {0};
    tm_error error;
    cli_check(tm_pack(chosen, effort, input, stream, &error) &&
                  tm_unpack(chosen, tm_buffer_bytes(stream), input.size, &copy, facts, &error),
              path, &error);
    if (!tm_bytes_equal(tm_buffer_bytes(&copy), input))
        cli_fail(path, "did not unpack to what was packed; please report this fault");
    tm_buffer_free(&copy);
}

static void describe(size_t packed_size, size_t margin, const tm_unpack_facts *facts)
{
    const cli_figures figures = cli_figures_open(name);
    cJSON_AddStringToObject(figures.report, "method", method_names[format_of(method)]);
    cli_figure(&figures, "size", (int64_t)facts->size);
    cli_figure(&figures, "packed_size", (int64_t)packed_size);
    cli_figure(&figures, "lead", (int64_t)facts->lead);
    cli_figure(&figures, "margin", (int64_t)margin);
    if (facts->workspace)
        cli_figure(&figures, "workspace", (int64_t)facts->workspace);
    cJSON_AddNumberToObject(figures.report, "cycles", (double)facts->cycles);
}

static void settle_options(const char *input)
{
    effort = cli_pack_effort(quick, best);
    if (unpack && (quick || best))
        cli_fail_usage("--quick and --best are for packing, not for -d");
    const int named = output && !unpack ? method_named_by(output) : UNSET;
    if (given_method == UNSET)
        given_method = named;
    method = given_method == UNSET ? ZX0 : given_method;
    if (named != UNSET && named != format_of(method))
        cli_fail_usage("%s would hold %s %s stream; change its extension or --method", output,
                       method >= ORDERED ? "an" : "a", method_titles[method]);
    // Only a name that the user gave picks the form: part.s.zx0 must unpack to part.s as it was.
    if (format == CLI_TABLE_BY_NAME)
        format = output ? cli_table_form_of(output) : CLI_TABLE_RAW;
    if (!output)
        output = default_output(input);
    name = cli_name(strcmp(output, "-") == 0 ? input : output);
}

int main(int argc, char **argv)
{
    const char *path = cli_parse(&command, argc, argv);
    settle_options(path);
    const tm_bytes input = cli_read(path, unpack ? STREAM_LIMIT : TM_PACK_LIMIT);
    static tm_buffer result;
    tm_unpack_facts facts;
    (unpack ? read_stream : make_stream)(path, input, &result, &facts);

    // Words keep an ordered stream at an even address.
    const unsigned width = facts.workspace && !unpack ? 2 : 1;
    cli_table_write(output, format, name, (cli_table){&result, width, false, TM_DATA_PLAIN});
    const size_t packed_size = unpack ? input.size : result.size;
    const size_t margin = facts.lead + packed_size - facts.size;
    describe(packed_size, margin, &facts);
    cli_finish();
    cli_summary(output, "%zu to %zu bytes, %s; in-place margin %zu%s; a 68000 unpacks it in %.2f s",
                input.size, result.size, method_titles[method], margin,
                facts.workspace ? cli_keep(tm_format(", workspace %zu", facts.workspace)) : "",
                (double)facts.cycles / TM_CPU_HZ);
    return 0;
}
