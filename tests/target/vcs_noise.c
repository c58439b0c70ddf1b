// vcs_noise logo|title|outline pal|ntsc SEED WIDTH HEIGHT LINE prints seeded art as a PPM. LINE is
// where a title begins to slant, or where an outline's scroller goes.
#include "support/vcs_art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    static tm_vcs_art art;
    if (argc != 7)
        return 2;
    const tm_vcs_tv tv = strcmp(argv[2], "pal") == 0 ? TM_VCS_PAL : TM_VCS_NTSC;
    tm_random random = {strtoul(argv[3], NULL, 10)};
    const int width = (int)strtol(argv[4], NULL, 10), height = (int)strtol(argv[5], NULL, 10);
    const int line = (int)strtol(argv[6], NULL, 10);
    if (strcmp(argv[1], "logo") == 0)
        vcs_random_logo(&random, width, height, &art);
    else if (strcmp(argv[1], "title") == 0)
        vcs_random_title(&random, width, height, line / 2, &art);
    else
        vcs_random_outline(&random, height, line, &art);
    printf("P6 %d %d 255\n", art.width, art.height);
    for (int y = 0; y < art.height; y++)
        for (int x = 0; x < art.width; x++) {
            const tm_rgba color = tm_vcs_color(tv, art.canvas.pixels[y][x]);
            printf("%c%c%c", color.r, color.g, color.b);
        }
}
