// What can be emulated: each model is a machine, with some choice of memory.
#ifndef TM_EMULATOR_MODEL_H
#define TM_EMULATOR_MODEL_H

#include "machine/machine.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TM_AMIGA_500,
    TM_AMIGA_500_1MB,
    TM_AMIGA_500_FAST,
    TM_AMIGA_500_NTSC,
    TM_AMIGA_1200,
    TM_AMIGA_1200_FAST,
    TM_AMIGA_1200_030,
    TM_AMIGA_68060,
    TM_FALCON,
    TM_FALCON_14MB,
    TM_FALCON_FAST,
    TM_FALCON_DSP,
} tm_emulated_model;

// Each in that order, and ended by NULL.
extern const char *const tm_amiga_model_names[], *const tm_falcon_model_names[];

static inline bool tm_emulated_is_falcon(tm_emulated_model model)
{
    return model >= TM_FALCON;
}

const char *tm_emulated_name(tm_emulated_model model);

// The model that a plan for the machine has in mind.
tm_emulated_model tm_emulated_model_for(const tm_machine *machine);

// The smaller Falcon, if it has room for a demo of so many bytes beside its kernel.
tm_emulated_model tm_emulated_falcon_for(const tm_machine *machine, uint64_t bytes);

// Lines of an FS-UAE configuration, or Hatari's options as KEY=VALUE.
const char *tm_emulated_settings(tm_emulated_model model);

// How fast it runs the probe's idle loop, from its machine's record. 0 for a model whose timing
// means nothing.
double tm_emulated_idle_speed(tm_emulated_model model);

// An Amiga's time is counted in colour clocks, and a Falcon's in cycles.
uint32_t tm_emulated_frame_clocks(tm_emulated_model model);

// Of its processor in one clock, or 0 where its speed means nothing.
double tm_emulated_cycles_per_clock(tm_emulated_model model);

typedef struct {
    uint32_t chip_kb, other_kb;
} tm_amiga_memory;

// All that is fitted in an Amiga, or what is free for a program under the AROS ROM.
tm_amiga_memory tm_amiga_model_memory(tm_emulated_model model, bool is_beside_aros);

#endif
