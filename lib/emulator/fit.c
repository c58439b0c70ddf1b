#include "emulator/fit.h"

#include "formats/table.h"

#include <inttypes.h>

enum { KB = 1024 };

// In bytes. What is left falls below zero once a block does not fit.
typedef struct {
    int64_t chip_left, other_left;
    int64_t chip_needed, other_needed;
} tally;

// As Exec and the kernel do, it tries other memory before chip RAM, and splits no block.
static void place(tally *t, tm_memory_kind kind, uint32_t size)
{
    const bool is_in_other =
        kind == TM_MEMORY_FAST || (kind == TM_MEMORY_ANY && size <= t->other_left);
    *(is_in_other ? &t->other_left : &t->chip_left) -= size;
    *(kind == TM_MEMORY_CHIP ? &t->chip_needed : &t->other_needed) += size;
}

static tally place_all(const tm_subject *subject, tm_amiga_memory memory)
{
    tally t = {(int64_t)memory.chip_kb * KB, (int64_t)memory.other_kb * KB, 0, 0};
    for (size_t i = 0; i < subject->program.count; i++)
        place(&t, subject->program.hunks[i].memory, subject->program.hunks[i].size);
    if (subject->table) {
        place(&t, TM_MEMORY_CHIP, tm_load32(subject->table + TABLE_CHIP_POOL_BYTES));
        place(&t, TM_MEMORY_ANY, tm_load32(subject->table + TABLE_OTHER_POOL_BYTES));
    }
    return t;
}

static bool fits(const tm_subject *subject, tm_emulated_model model, bool is_beside_aros)
{
    const tally t = place_all(subject, tm_amiga_model_memory(model, is_beside_aros));
    return t.chip_left >= 0 && t.other_left >= 0;
}

bool tm_subject_check_fit(const tm_subject *subject, tm_emulated_model model, bool has_aros,
                          tm_error *error)
{
    // A floppy takes the whole machine over.
    const bool is_beside_aros = has_aros && !subject->is_floppy;
    if (fits(subject, model, is_beside_aros))
        return true;
    const bool needs_aga =
        model >= TM_AMIGA_1200 || tm_emulated_model_for(subject->machine) >= TM_AMIGA_1200;
    tm_emulated_model better = needs_aga ? TM_AMIGA_1200 : TM_AMIGA_500;
    while (tm_amiga_model_names[better] && !fits(subject, better, is_beside_aros))
        better++;
    tm_error cure = {"no model has so much"};
    if (tm_amiga_model_names[better])
        tm_error_set(&cure, "use --model %s", tm_amiga_model_names[better]);
    const tm_amiga_memory memory = tm_amiga_model_memory(model, is_beside_aros);
    const tally t = place_all(subject, memory);
    return TM_FAIL(error,
                   "needs %" PRId64 " KB of chip RAM and %" PRId64
                   " KB of other memory, but the %s has %" PRIu32 " KB and %" PRIu32 " KB%s; %s",
                   (t.chip_needed + KB - 1) / KB, (t.other_needed + KB - 1) / KB,
                   tm_emulated_name(model), memory.chip_kb, memory.other_kb,
                   is_beside_aros ? " free under the AROS ROM" : "", cure.message);
}
