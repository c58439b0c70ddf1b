// The options --symbols, --name and --report, and the numbers that go to them.
#ifndef CLI_FIGURES_H
#define CLI_FIGURES_H

#include "base/emit.h"
#include "base/json.h"

// Each is NULL unless given.
typedef struct {
    const char *symbols, *name, *report;
} cli_figure_options;

extern cli_figure_options cli_asked;
void cli_ask_symbols(const char *path);

// clang-format off
#define CLI_FIGURE_OPTIONS(constants)                                                              \
    {"symbols", 0, "FILE", constants " as constants (.i or .h)", .each = cli_ask_symbols},         \
    CLI_NAME_AND_REPORT_OPTIONS
#define CLI_NAME_AND_REPORT_OPTIONS                                                                \
    {"name", 0, "NAME", "the data's name in labels and symbols (default: the output's)",           \
     .text = &cli_asked.name},                                                                     \
    {"report", 0, "FILE", "the figures as JSON", .text = &cli_asked.report}
// clang-format on

// --name if it was given, and else the name of `output` without folder or extension.
const char *cli_name(const char *output);

typedef struct {
    const char *prefix;
    tm_language language;
    tm_buffer *symbols; // NULL if none were asked for
    cJSON *report;
} cli_figures;

// Adds the two outputs, so call it once.
cli_figures cli_figures_open(const char *prefix);

// A symbol; and a number that is both a symbol and a key of the report.
void cli_symbol(const cli_figures *figures, const char *name, int64_t value);
void cli_figure(const cli_figures *figures, const char *name, int64_t value);

// An infinite value becomes null.
void cli_report_real(cJSON *object, const char *key, double value, int decimals);

// Adds an empty object to the list, and returns it.
cJSON *cli_report_entry(cJSON *list);

#endif
