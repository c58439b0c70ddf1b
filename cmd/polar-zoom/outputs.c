#include "polar-zoom/outputs.h"

#include "common/cli.h"
#include "common/picture.h"
#include "image/apng.h"
#include "polar/quality.h"

#include <math.h>

enum { ONE = TM_POLAR_ONE, PREVIEW_RATE = 25 };

void polar_write_speedcode_inputs(const tm_polar *polar, const char *texture_path,
                                  const char *pass_path)
{
    tm_error error;
    tm_picture picture;
    if (pass_path) {
        cli_check(tm_polar_pass(&polar->screen, polar->loop_rows, &picture, &error), NULL, &error);
        cli_picture_write(pass_path, &picture);
    }
    if (texture_path) {
        cli_check(tm_picture_copy_rows(&polar->image, polar->loop_rows, &picture, &error), NULL,
                  &error);
        cli_picture_write(texture_path, &picture);
    }
}

static tm_picture frame_at(const tm_polar *polar, tm_polar_view view, bool coarse)
{
    view.coarse = coarse;
    tm_error error;
    tm_picture frame;
    cli_check(tm_polar_show(tm_buffer_bytes(&polar->file), view, &frame, &error), NULL, &error);
    return frame;
}

void polar_write_stills(const tm_polar *polar, const char *path, const tm_polar_view *stills,
                        unsigned count, bool coarse)
{
    for (unsigned i = 0; i < count; i++) {
        if (!polar->loop_rows && stills[i].zoom > polar->end)
            cli_fail(NULL, "--at: the zoom ends at %.3f octaves; give a greater --depth",
                     floor(1000.0 * polar->end / ONE) / 1000);
        tm_picture frame = frame_at(polar, stills[i], coarse);
        cli_picture_write(cli_still_path(path, i + 1), &frame);
    }
}

void polar_write_animation(const tm_polar *polar, const char *path, uint32_t frames, double turn,
                           bool coarse)
{
    const uint32_t count = frames ? frames : tm_polar_flight_frames(polar, PREVIEW_RATE);
    tm_apng animation = {cli_output(path), .frames = count, .rate = PREVIEW_RATE};
    for (uint32_t i = 0; i < count; i++) {
        tm_error error;
        tm_picture frame = frame_at(polar, tm_polar_flight_view(polar, i, count, turn), coarse);
        cli_progress("previewing", i, count);
        cli_check(tm_apng_add(&animation, &frame, &error), path, &error);
        tm_picture_free(&frame);
    }
}

void polar_report_quality(const tm_polar *polar, unsigned seam_count, cJSON *report)
{
    tm_error error;
    cli_report_real(report, "table_error", polar->table_error, 3);
    cJSON *octaves = cJSON_AddArrayToObject(report, "octaves");
    for (uint32_t zoom = 0; zoom <= polar->end; zoom += ONE) {
        double psnr;
        cli_check(tm_polar_psnr(polar, zoom, &psnr, &error), NULL, &error);
        cJSON *entry = cli_report_entry(octaves);
        cli_report_real(entry, "at", (double)zoom / ONE, 3);
        cli_report_real(entry, "psnr", psnr, 3);
    }
    cJSON *seams = cJSON_AddArrayToObject(report, "seams");
    for (unsigned i = 0; i < seam_count; i++) {
        tm_polar_seam seam;
        cli_check(tm_polar_seam_psnr(polar, i, &seam, &error), NULL, &error);
        cJSON *entry = cli_report_entry(seams);
        cli_report_real(entry, "at", (double)seam.zoom / ONE, 3);
        cli_report_real(entry, "psnr", seam.psnr, 3);
        cli_report_real(entry, "psnr_around", seam.psnr_around, 3);
        cli_report_real(entry, "enlargement", tm_polar_enlargement(polar, i), 3);
    }
}
