// Line figures with keys, from JSON; docs/vcs/vcs-lines.md describes the file.
#ifndef TM_VCS_FIGURES_H
#define TM_VCS_FIGURES_H

#include "vcs/film.h"

// Adds to an empty film. Free the film even after a failure.
bool tm_vcs_figures_read(const cJSON *root, tm_vcs_film *film, tm_error *error);

#endif
