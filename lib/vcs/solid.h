// A convex mesh and its animation as a film of the edges that face the viewer.
#ifndef TM_VCS_SOLID_H
#define TM_VCS_SOLID_H

#include "scene/model.h"
#include "vcs/film.h"

// Adds to an empty film. A mesh that is not animated is stood as it shows best,
// and turns once in `spin` seconds. Free the film even after a failure.
bool tm_vcs_solid_film(const tm_model *model, double spin, tm_vcs_film *film, tm_error *error);

#endif
