#include "vcs/rotocubes.h"
#include "base/text.h"
#include "vcs-convert/motion.h"

static void draw(const void *subject, uint32_t frame, tm_vcs_canvas *canvas)
{
    tm_vcs_rotocubes_draw(subject, frame, canvas);
}

static const char *convert(vcs_job *job)
{
    tm_error error;
    tm_vcs_rotocubes tower;
    cJSON *root = vcs_read_json(job);
    const bool ok = tm_vcs_rotocubes_read(root, job->tv, &job->palette, &tower, &error);
    cJSON_Delete(root);
    cli_check(ok, job->input, &error);
    cli_figure(&job->figures, "boxes", tower.boxes);
    cli_figure(&job->figures, "rise", tower.rise);
    vcs_table(job, "speeds", (tm_bytes){tower.speeds, tower.boxes});
    vcs_table(job, "swaps", (tm_bytes){tower.swaps, tower.boxes});
    vcs_table(job, "colors", (tm_bytes){tower.colors, sizeof tower.colors});
    vcs_table(job, "faces",
              (tm_bytes){(const uint8_t *)tower.faces, tower.boxes * sizeof tower.faces[0]});
    vcs_preview(job, draw, &tower);
    return cli_keep(tm_format("%u %s", tower.boxes, tower.boxes == 1 ? "box" : "boxes"));
}

const vcs_mode vcs_rotocubes_mode = {"rotocubes", "FILE.json", "a tower of rolling boxes",
                                     .convert = convert, .fixed_name = "rotocubes"};
