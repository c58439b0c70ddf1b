// Calls into the 68020's 3D engine, once the image "scene" is loaded at 0.
#ifndef SCENE_RIG_H
#define SCENE_RIG_H

#include "support/cpu.h"

// Returns the instructions, and checks the registers that C expects to keep.
uint64_t scene_call(cpu *machine, const char *name, uint32_t a, uint32_t b, uint32_t c, uint32_t d);

// Marks some bytes from an address on, and checks that nothing has written there since.
void scene_guard(cpu *machine, uint32_t start);
void scene_assert_guarded(cpu *machine, uint32_t start);

// Draws the scene at SCENE_DATA. `expected` is the host's picture, whose rows are always 320 apart.
enum { SCENE_WORK = 0x40000, SCENE_DATA = 0x100000 };
void scene_assert_draws(cpu *machine, int32_t frame, bool is_coarse, const uint8_t *expected);

#endif
