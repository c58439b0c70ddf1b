#include "base/text.h"
#include "common/picture.h"
#include "image/apng.h"
#include "vcs-convert/mode.h"

void vcs_table(vcs_job *job, const char *suffix, tm_bytes data)
{
    const char *name = job->figures.prefix;
    tm_emit_data(&job->tables, TM_CA65, suffix ? cli_keep(tm_format("%s_%s", name, suffix)) : name,
                 data, 1);
    job->bytes += data.size;
}

static tm_picture picture_of(const vcs_job *job, vcs_draw *draw, const void *subject, long frame)
{
    tm_error error;
    tm_picture picture;
    tm_vcs_canvas canvas = {0};
    draw(subject, (uint32_t)frame, &canvas);
    cli_check(tm_vcs_canvas_picture(&canvas, job->tv, &picture, &error), job->preview, &error);
    return picture;
}

void vcs_preview(const vcs_job *job, vcs_draw *draw, const void *subject)
{
    if (!job->preview)
        return;
    if (job->frames == 1) {
        tm_picture still = picture_of(job, draw, subject, job->frame);
        cli_picture_write(job->preview, &still);
        return;
    }
    tm_apng animation = {.out = cli_output(job->preview),
                         .frames = (uint32_t)job->frames,
                         .rate = (uint16_t)tm_vcs_rate(job->tv)};
    for (long i = 0; i < job->frames; i++) {
        tm_error error;
        tm_picture picture = picture_of(job, draw, subject, job->frame + i);
        cli_check(tm_apng_add(&animation, &picture, &error), job->preview, &error);
        tm_picture_free(&picture);
    }
}
