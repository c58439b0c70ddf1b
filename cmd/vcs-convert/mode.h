// A mode of vcs-convert makes one kind of data. This is what it is given, and how it writes.
#ifndef CLI_VCS_MODE_H
#define CLI_VCS_MODE_H

#include "common/cli.h"
#include "vcs/canvas.h"

typedef struct {
    const char *input, *output;
    const char *preview; // NULL unless asked for
    long frame, frames;  // the preview's first frame, and how many it has
    tm_vcs_tv tv;
    tm_vcs_palette palette;
    cli_figures figures; // for cli_figure and cli_symbol; they come before the tables
    tm_buffer tables;    // source for ca65, which a mode may also add to by itself
    size_t bytes;        // in the tables
} vcs_job;

typedef struct {
    const char *name, *input, *help; // its line in --help
    const cli_option *options;       // its own, ending with {0}; or NULL
    // Reads the input, adds tables, figures and the preview, and returns the summary's beginning.
    const char *(*convert)(vcs_job *job);
    const char *const *preview_endings; // NULL for a picture
    const char *fixed_name;             // if its kernel looks for tables of one name
    bool suits_both_standards;
} vcs_mode;

extern const vcs_mode vcs_tune_mode;
extern const vcs_mode vcs_colors_mode;
extern const vcs_mode vcs_logo_mode, vcs_title_mode, vcs_outline_mode, vcs_text_mode;
extern const vcs_mode vcs_lines_mode, vcs_cube_mode, vcs_rotocubes_mode, vcs_fireworks_mode;

// Adds a table with the label NAME_suffix, or NAME if `suffix` is NULL.
void vcs_table(vcs_job *job, const char *suffix, tm_bytes data);

// Writes the preview, if one was asked for. `draw` gets a black canvas for each frame in turn.
typedef void vcs_draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas);
void vcs_preview(const vcs_job *job, vcs_draw *draw, const void *subject);

#endif
