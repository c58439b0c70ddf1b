// What polar-zoom writes beside the zoom itself. Each prints a message and exits if it fails.
#ifndef CLI_POLAR_OUTPUTS_H
#define CLI_POLAR_OUTPUTS_H

#include "base/json.h"
#include "polar/flight.h"

// Either path may be NULL.
void polar_write_speedcode_inputs(const tm_polar *polar, const char *texture_path,
                                  const char *pass_path);

// A %d in the path counts the stills from 1.
void polar_write_stills(const tm_polar *polar, const char *path, const tm_polar_view *stills,
                        unsigned count, bool coarse);

// The whole zoom, turning by `turn` degrees in all. With 0 frames, it takes a second an octave.
void polar_write_animation(const tm_polar *polar, const char *path, uint32_t frames, double turn,
                           bool coarse);

void polar_report_quality(const tm_polar *polar, unsigned seam_count, cJSON *report);

#endif
