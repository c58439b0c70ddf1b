#include "emulator/model.h"

#include "machine/bus.h"

#include <stddef.h>

enum { FALCON_FRAME_CYCLES = 16042494 / 50 };

#define A500 "amiga_model = A500\n"
#define A1200 "amiga_model = A1200\nchip_memory = 2048\n"
#define NO_FAST_RAM "ttram=0\naddr24=on\n"
#define HALF_AND_HALF "chip_memory = 512\nslow_memory = 512\n"

const char *const tm_amiga_model_names[] = {"A500",      "A500-1MB", "A500-fast",
                                            "A500-NTSC", "A1200",    "A1200-fast",
                                            "A1200-030", "68060",    NULL};

const char *const tm_falcon_model_names[] = {"Falcon", "Falcon-14MB", "Falcon-fast", "Falcon-DSP",
                                             NULL};

#define SPEEDS(machine) tm_machines[TM_MACHINE_##machine].speeds

// The memory is in KB. What the AROS ROM leaves is measured with AvailMem, and rounded up.
static const struct {
    const char *settings;
    const double *idle_speed;
    tm_amiga_memory fitted, left_by_aros;
} models[] = {
    [TM_AMIGA_500] = {A500 HALF_AND_HALF, &SPEEDS(A500).idling, {512, 512}, {116, 0}},
    [TM_AMIGA_500_1MB] = {A500 "chip_memory = 1024\nslow_memory = 0\n",
                          &SPEEDS(A500).idling_in_chip,
                          {1024, 0},
                          {116, 0}},
    [TM_AMIGA_500_FAST] = {A500 "chip_memory = 512\nslow_memory = 0\nfast_memory = 4096\n",
                           &SPEEDS(A500).idling,
                           {512, 4096},
                           {484, 3220}},
    [TM_AMIGA_500_NTSC] = {A500 HALF_AND_HALF "ntsc_mode = 1\nuae_chipset = ocs\n",
                           &SPEEDS(A500).idling,
                           {512, 512},
                           {116, 0}},
    [TM_AMIGA_1200] = {A1200, &SPEEDS(A1200).idling_in_chip, {2048, 0}, {1110, 0}},
    [TM_AMIGA_1200_FAST] = {A1200 "fast_memory = 8192\n",
                            &SPEEDS(A1200).idling,
                            {2048, 8192},
                            {2020, 7304}},
    // FS-UAE's own cycle-exact 68030 is several times too slow.
    [TM_AMIGA_1200_030] = {A1200 "fast_memory = 8192\nuae_cpu_multiplier = 16\n",
                           &SPEEDS(A1200_030).idling,
                           {2048, 8192},
                           {2020, 7304}},
    [TM_AMIGA_68060] = {A1200 "cpu = 68060\nzorro_iii_memory = 65536\n"
                              "uae_cpu_no_unimplemented = true\n",
                        NULL,
                        {2048, 65536},
                        {2018, 64540}},
    [TM_FALCON] = {"cpuclock=16\nmemsize=4\n" NO_FAST_RAM, .idle_speed = &SPEEDS(FALCON).idling},
    [TM_FALCON_14MB] = {"cpuclock=16\nmemsize=14\n" NO_FAST_RAM,
                        .idle_speed = &SPEEDS(FALCON).idling},
    [TM_FALCON_FAST] = {"cpuclock=16\nmemsize=4\nttram=64\naddr24=off\n",
                        .idle_speed = &SPEEDS(FALCON).idling},
    // Hatari gives the DSP four cycles for each of the processor's, where a Falcon gives it two.
    [TM_FALCON_DSP] = {"cpuclock=8\nmemsize=4\n" NO_FAST_RAM, .idle_speed = NULL},
};

const char *tm_emulated_name(tm_emulated_model model)
{
    return tm_emulated_is_falcon(model) ? tm_falcon_model_names[model - TM_FALCON]
                                        : tm_amiga_model_names[model];
}

tm_emulated_model tm_emulated_model_for(const tm_machine *machine)
{
    static const tm_emulated_model by_machine[TM_MACHINES] = {
        [TM_MACHINE_A500] = TM_AMIGA_500,
        [TM_MACHINE_A1200] = TM_AMIGA_1200_FAST,
        [TM_MACHINE_A1200_030] = TM_AMIGA_1200_030,
        [TM_MACHINE_FALCON] = TM_FALCON,
    };
    return by_machine[tm_machine_id_of(machine)];
}

tm_emulated_model tm_emulated_falcon_for(const tm_machine *machine, uint64_t bytes)
{
    return bytes > machine->pools[TM_POOL_CHIP].usual_bytes ? TM_FALCON_14MB : TM_FALCON;
}

const char *tm_emulated_settings(tm_emulated_model model)
{
    return models[model].settings;
}

double tm_emulated_idle_speed(tm_emulated_model model)
{
    return models[model].idle_speed ? *models[model].idle_speed : 0;
}

uint32_t tm_emulated_frame_clocks(tm_emulated_model model)
{
    if (!tm_emulated_is_falcon(model))
        return TM_SLOTS_PER_FRAME;
    return model == TM_FALCON_DSP ? FALCON_FRAME_CYCLES / 2 : FALCON_FRAME_CYCLES;
}

double tm_emulated_cycles_per_clock(tm_emulated_model model)
{
    if (tm_emulated_is_falcon(model))
        return 1;
    if (model == TM_AMIGA_68060)
        return 0;
    return model == TM_AMIGA_1200_030 ? 16 : model >= TM_AMIGA_1200 ? 4 : 2;
}

tm_amiga_memory tm_amiga_model_memory(tm_emulated_model model, bool is_beside_aros)
{
    return is_beside_aros ? models[model].left_by_aros : models[model].fitted;
}
