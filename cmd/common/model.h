#ifndef CLI_MODEL_H
#define CLI_MODEL_H

#include "scene/model.h"

// Reads a glTF or OBJ file and the files that it names, or fails. The caller frees the model.
// `animation` and `skips_pictures` are as in tm_model_source.
void cli_model_read(const char *path, const char *animation, bool skips_pictures, tm_model *model);

#endif
