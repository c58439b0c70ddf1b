// A golden sun and its planets: a 3D scene with normal maps and glow, played from C.
#include "chunky.h"
#include "scene.h"
#include "scene_sizes.h"

enum { FADE_FRAMES = 50 };

TM_INCBIN(scene, "scene.raw");
static uint32_t work[SCENE_WORK_BYTES / 4];
static TM_NBSS uint8_t pixels[TM_SCENE_PIXELS];

static void draw(void *screen)
{
    if (tm_kernel->cpu_speed < TM_FAST_CPU) {
        tm_scene_draw_coarse(scene, work, pixels, tm_kernel->frame);
        tm_chunky_convert_coarse(screen, pixels);
    } else {
        tm_scene_draw(scene, work, pixels, tm_kernel->frame);
        tm_chunky_convert_sparse(screen, pixels);
    }
    // A scene begins with its palette.
    tm_chunky_palette(screen, (const uint32_t *)scene, tm_fade_level(FADE_FRAMES, FADE_FRAMES));
}

TM_PART(part)
{
    part->main = draw;
    tm_chunky_init(part);
}
