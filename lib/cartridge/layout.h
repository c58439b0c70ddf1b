// A cartridge's layout with its times settled; docs/vcs/vcs-build.md explains the keys.
#ifndef TM_CARTRIDGE_LAYOUT_H
#define TM_CARTRIDGE_LAYOUT_H

#include "cartridge/format.h"
#include "show/demo.h"
#include "vcs/tune.h"

typedef struct {
    tm_vcs_tv tv;
    tm_layout layout; // the parts, and then the tune if there is one
    tm_timing timings[TM_VCS_MOST_PARTS + 1];
    bool is_endless; // the last part was given no end, and has the longest that it can
    tm_vcs_tune tune;
} tm_vcs_layout;

// `path` is the layout's own. After a failure there is nothing to free.
bool tm_vcs_layout_read(tm_bytes text, const char *path, tm_vcs_tv tv, tm_file_source *source,
                        tm_vcs_layout *show, tm_error *error);
void tm_vcs_layout_free(tm_vcs_layout *show);

#endif
