#include "fuzz/fuzz.h"
#include "show/page.h"
#include "show/summary.h"
#include "show/table.h"
#include "support/modules.h"

#include <string.h>

// A name that ends in "d" is a module, and any other a program of one instruction.
static bool fetch(const char *path, size_t limit, tm_bytes *contents, tm_error *error)
{
    static const char program[] = "\0\0\3\363\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1"
                                  "\0\0\3\351\0\0\0\1NuNu\0\0\3\362";
    static tm_buffer module;
    if (!module.data)
        module = test_mod("0 428 1 F01, 2 0 0 801, 3 0 0 D00, 66 0 0 D00");
    *contents = *path && path[strlen(path) - 1] == 'd'
                    ? tm_buffer_bytes(&module)
                    : (tm_bytes){(const uint8_t *)program, sizeof program - 1};
    return contents->size <= limit || TM_FAIL(error, "too large");
}

void fuzz(tm_bytes file, tm_error *error)
{
    extern const tm_bytes embedded_system_kernel, embedded_falcon_kernel;
    const tm_plan_options options = {.medium = TM_MEDIUM_PROGRAM,
                                     .runtime.system_kernel = embedded_system_kernel,
                                     .runtime.falcon_kernel = embedded_falcon_kernel};
    tm_demo demo;
    tm_plan plan = {0};
    tm_pack_cache cache = {.effort = TM_PACK_QUICK};
    tm_buffer out = {0};
    if (tm_demo_load(file, "layout.json", fetch, false, &demo, error) &&
        tm_plan_make(&demo, options, &cache, &plan, error)) {
        tm_plan_write_table(&plan, &out);
        tm_plan_write_summary(&plan, &out);
        tm_plan_write_html(&plan, "layout", &out);
        tm_demo_symbols(&demo, TM_ASSEMBLY, &out, error);
    }
    tm_buffer_free(&out);
    tm_plan_free(&plan);
    tm_pack_cache_free(&cache);
    tm_demo_free(&demo);
}
