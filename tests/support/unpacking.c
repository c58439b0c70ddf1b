#include "support/unpacking.h"

#include "base/random.h"
#include "support/cpu.h"

#include <string.h>

enum { CODE = 0x1000, WORKSPACE = 0x8000, BUFFER = 0x2ff00, GUARD = 0x100, FILLER = 0xa5 };

typedef struct {
    cpu *machine;
    uint32_t entry, output, stream_end, workspace_size;
    tm_unpack_facts facts;
} setup;

static setup prepare(tm_pack_method method, tm_bytes packed, tm_bytes expected, uint64_t seed,
                     size_t shortfall)
{
    tm_random random = {seed};
    const bool is_ordered = tm_pack_is_ordered(method);
    setup run = {.machine = cpu_open(),
                 .output = BUFFER + (tm_random_below(&random, 4) & (is_ordered ? 2 : 3))};
    tm_buffer output = {0};
    tm_error error;
    assert_ok(tm_unpack(method, packed, expected.size, &output, &run.facts, &error), &error);
    assert_bytes_equal(tm_buffer_bytes(&output), expected);
    tm_buffer_free(&output);
    assert_true(run.facts.lead + packed.size >= expected.size);

    const uint32_t stream = run.output + (uint32_t)(run.facts.lead - shortfall);
    run.stream_end = stream + (uint32_t)packed.size;
    memset(cpu_memory(run.machine, 0), FILLER, run.stream_end + GUARD);
    cpu_write(run.machine, stream, packed);

    const bool is_zx0 = method == TM_PACK_ZX0;
    const char *image = is_ordered ? "unpack_ordered" : is_zx0 ? "unzx0" : "inflate";
    const uint32_t code = CODE + 2 * tm_random_below(&random, 256);
    cpu_load(run.machine, image, code);
    run.entry = code + cpu_symbol(image, is_ordered ? "TmUnpackOrdered"
                                         : is_zx0   ? "TmUnpackZx0"
                                                    : "TmUnpackDeflate");
    run.workspace_size = is_ordered ? (uint32_t)run.facts.workspace
                         : is_zx0   ? 0
                                    : cpu_symbol(image, "INFLATE_WORKSPACE");
    for (cpu_register which = CPU_D0; which < CPU_A7; which++)
        cpu_set(run.machine, which, tm_random_next(&random));
    cpu_set(run.machine, CPU_A0, stream);
    cpu_set(run.machine, CPU_A1, run.output);
    cpu_set(run.machine, CPU_A2, WORKSPACE);
    return run;
}

static void assert_untouched(cpu *machine, uint32_t start, uint32_t end)
{
    const uint8_t *memory = cpu_memory(machine, 0);
    for (uint32_t address = start; address < end; address++)
        if (memory[address] != FILLER)
            fail_msg("a stray write at $%x", address);
}

uint64_t unpacking_check(tm_pack_method method, tm_bytes packed, tm_bytes expected, uint64_t seed)
{
    const setup run = prepare(method, packed, expected, seed, 0);
    uint32_t before[CPU_A7];
    for (cpu_register which = CPU_D0; which < CPU_A7; which++)
        before[which] = cpu_get(run.machine, which);

    const uint64_t cycles = cpu_call(run.machine, run.entry, run.facts.cycles);
    assert_bytes_equal((tm_bytes){cpu_memory(run.machine, run.output), expected.size}, expected);
    assert_int_equal(cpu_get(run.machine, CPU_A1), run.output + expected.size);
    for (cpu_register which = CPU_D2; which < CPU_A7; which++)
        if (which != CPU_A0 && which != CPU_A1)
            assert_int_equal(cpu_get(run.machine, which), before[which]);
    assert_untouched(run.machine, WORKSPACE - GUARD, WORKSPACE);
    assert_untouched(run.machine, WORKSPACE + run.workspace_size, run.output);
    assert_untouched(run.machine, run.stream_end, run.stream_end + GUARD);
    assert_int_equal(run.facts.cycles, cycles);
    cpu_close(run.machine);
    return cycles;
}

bool unpacking_survives_less_lead(tm_pack_method method, tm_bytes packed, tm_bytes expected)
{
    const setup run = prepare(method, packed, expected, 0, 1);
    tm_error error;
    const bool ok =
        cpu_try_call(run.machine, run.entry, run.facts.cycles / 4, &error) &&
        cpu_get(run.machine, CPU_A1) == run.output + expected.size &&
        tm_bytes_equal((tm_bytes){cpu_memory(run.machine, run.output), expected.size}, expected);
    cpu_close(run.machine);
    return ok;
}
