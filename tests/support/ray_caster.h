// A second opinion on which face each pixel of a scene should come from. It knows the model, and
// the engine's finished pictures, but nothing of how the exporter finds and cures wrong faces.
#ifndef RAY_CASTER_H
#define RAY_CASTER_H

#include "scene/export.h"

typedef struct {
    tm_cure cure;
    unsigned frames;     // to compare, evenly spread
    bool ignores_layers; // which the exporter still gets
} ray_options;

typedef struct {
    uint64_t drawn, wrong;
    uint64_t holes;       // wrong pixels that show the background
    double worst_percent; // of a frame
    tm_export export;     // with its data freed
} ray_verdict;

// Paints the model's triangles in plain colours, takes away its sky and particles, and exports it.
// A pixel is wrong if no ray within an eighth of a pixel of its centre meets its colour first.
// Faces within 1/50,000 of the world's width of each other are both first.
ray_verdict ray_judge(tm_model *model, ray_options options);

static inline double ray_percent(ray_verdict verdict)
{
    return verdict.drawn ? 100 * (double)verdict.wrong / (double)verdict.drawn : 0;
}

#endif
