#include "polar/quality.h"

#include "base/pi.h"
#include "polar/player.h"

#include <math.h>

enum { SEAM_PIXELS = 2, AROUND_PIXELS = 10, SEAM_PLACE = 6 };

typedef struct {
    tm_picture frame, crop;
    double pixel;
} comparison;

// Only a loop has zooms below 0.
static uint32_t wrapped(const tm_polar *polar, int64_t zoom)
{
    return (uint32_t)(zoom < 0 ? zoom % polar->end + polar->end : zoom);
}

static bool compare(const tm_polar *polar, int64_t zoom, comparison *pair, tm_error *error)
{
    *pair = (comparison){.pixel = polar->pixel * exp2(-(double)zoom / TM_POLAR_ONE)};
    if (!tm_polar_show(tm_buffer_bytes(&polar->file), (tm_polar_view){.zoom = wrapped(polar, zoom)},
                       &pair->frame, error) ||
        !tm_picture_create(&pair->crop, pair->frame.width, pair->frame.height, error))
        return false;
    tm_chain_crop(polar->chain, pair->pixel, &pair->crop);
    return true;
}

static void comparison_free(comparison *pair)
{
    tm_picture_free(&pair->frame);
    tm_picture_free(&pair->crop);
}

bool tm_polar_psnr(const tm_polar *polar, uint32_t zoom, double *psnr, tm_error *error)
{
    comparison pair;
    const bool ok = compare(polar, zoom, &pair, error);
    if (ok)
        *psnr = tm_picture_psnr(&pair.crop, &pair.frame);
    comparison_free(&pair);
    return ok;
}

// Of the pixels whose distance from the layer's edge is in that range.
static double psnr_near(comparison *pair, const tm_chain_layer *layer, double least, double most)
{
    tm_picture *crop = &pair->crop;
    for (uint32_t y = 0; y < crop->height; y++)
        for (uint32_t x = 0; x < crop->width; x++) {
            const double depth = tm_chain_depth(layer, (x + 0.5 - crop->width / 2.0) * pair->pixel,
                                                (y + 0.5 - crop->height / 2.0) * pair->pixel);
            const double distance = fabs(depth) / pair->pixel;
            crop->pixels[y * crop->width + x].a = distance >= least && distance < most ? 255 : 0;
        }
    return tm_picture_psnr(crop, &pair->frame);
}

static const tm_chain_layer *inner_layer(const tm_polar *polar, unsigned number)
{
    return &polar->chain->layers[polar->chain->first + number + 1];
}

bool tm_polar_seam_psnr(const tm_polar *polar, unsigned number, tm_polar_seam *seam,
                        tm_error *error)
{
    const tm_chain_layer *layer = inner_layer(polar, number);
    const double octaves = log2(polar->pixel * polar->screen.height / SEAM_PLACE / layer->inner);
    const int64_t zoom =
        llround(polar->loop_rows ? octaves * TM_POLAR_ONE
                                 : fmin(fmax(octaves, 0) * TM_POLAR_ONE, polar->end));
    seam->zoom = wrapped(polar, zoom);
    comparison pair;
    const bool ok = compare(polar, zoom, &pair, error);
    if (ok) {
        seam->psnr = psnr_near(&pair, layer, 0, SEAM_PIXELS);
        seam->psnr_around = psnr_near(&pair, layer, SEAM_PIXELS, AROUND_PIXELS);
    }
    comparison_free(&pair);
    return ok;
}

double tm_polar_enlargement(const tm_polar *polar, unsigned number)
{
    const tm_chain_layer *layer = inner_layer(polar, number);
    return polar->screen.angles / (2 * TM_PI * layer->inner * layer[-1].scale);
}
