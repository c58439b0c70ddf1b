// What the modes for the logo, title and outline kernels share.
#ifndef CLI_VCS_BITMAPS_H
#define CLI_VCS_BITMAPS_H

#include "vcs-convert/mode.h"
#include "vcs/art.h"
#include "vcs/pages.h"
#include "vcs/scroller.h"

// Each of these two lasts until its next call.
const tm_vcs_art *vcs_read_art(const vcs_job *job, const char *path, tm_vcs_art_limits limits);
const tm_vcs_scroller *vcs_read_text(const char *path);

// Adds the figures `height` and `top`, and returns the second: the line on which a picture of that
// height begins if it is in the middle of the screen.
int vcs_center(vcs_job *job, int height);

// Adds a table, and its address as the constant NAME_FIELD. The kernels' macros know only that
// name.
void vcs_addressed_table(vcs_job *job, const char *field, tm_bytes data);

// The same for tables that must not cross a page.
void vcs_paged_tables(vcs_job *job, tm_vcs_pages *pages);

// NAME_FIELD, as the source has it.
const char *vcs_constant(const vcs_job *job, const char *field);

#endif
