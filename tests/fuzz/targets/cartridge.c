// A layout for the Atari 2600, a module for its player, or a cartridge's map.
#include "cartridge/layout.h"
#include "cartridge/map.h"
#include "fuzz/fuzz.h"
#include "support/modules.h"

static bool fetch(__attribute__((unused)) const char *path, size_t limit, tm_bytes *contents,
                  tm_error *error)
{
    static tm_buffer module;
    if (!module.data)
        module = test_mod("0 428 1 F01, 2 0 0 801, 3 0 0 D00, 66 0 0 D00");
    *contents = tm_buffer_bytes(&module);
    return contents->size <= limit || TM_FAIL(error, "too large");
}

void fuzz(tm_bytes file, tm_error *error)
{
    static tm_vcs_layout show;
    if (tm_vcs_layout_read(file, "layout.json", TM_VCS_NTSC, fetch, &show, error))
        tm_vcs_layout_free(&show);

    tm_vcs_tune_options options = tm_vcs_tune_defaults(TM_VCS_PAL);
    options.tolerance = TM_VCS_MOST_CENTS;
    if (tm_vcs_tune_convert(file, options, &show.tune, error)) {
        tm_buffer out = {0};
        tm_vcs_tables_play(&show.tune.tables, &out);
        tm_vcs_tables_write(&show.tune.tables, "tune", &out, &out);
        tm_buffer_free(&out);
        tm_vcs_tune_free(&show.tune);
    }

    tm_vcs_map map = {0};
    if (tm_vcs_map_read((tm_bytes){file.data, 0}, file, &map, error))
        tm_vcs_map_part_at(&map, 100, &(uint32_t){0});
}
