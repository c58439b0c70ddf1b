// Seeded noise that keeps to the rules of the Atari 2600's bitmap kernels, and goes to their
// limits.
#ifndef TEST_VCS_ART_H
#define TEST_VCS_ART_H

#include "base/random.h"
#include "vcs/art.h"

void vcs_random_logo(tm_random *random, int width, int height, tm_vcs_art *art);

// The band begins to slant at line 2 * hold.
void vcs_random_title(tm_random *random, int width, int height, int hold, tm_vcs_art *art);

// It is 64 wide, and suits a scroller at that line.
void vcs_random_outline(tm_random *random, int height, int scroller, tm_vcs_art *art);

#endif
