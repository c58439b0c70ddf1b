#include "cartridge/cartridge.h"

#include "base/little_endian.h"
#include "cartridge/assembler.h"
#include "vcs/canvas.h"
#include "vcs/timing.h"

#include <stdio.h>
#include <string.h>

enum { ENTRY_BYTES = 2 * TM_VCS_ROUTINES, UNUSED_BYTE = 0xff };

typedef struct {
    tm_cartridge *cartridge;
    const tm_layout *layout;
    const char *const *folders;
    tm_buffer *sources;
    tm_workspace workspace;
    tm_vcs_object runtime, objects[TM_VCS_MOST_PARTS];
} build;

static void add_word(tm_buffer *options, const char *word)
{
    tm_put(options, word, strlen(word) + 1);
}

static void add_define(tm_buffer *options, const char *name, int64_t value)
{
    tm_put_text(options, "-D%s=%lld", name, (long long)value);
    tm_put8(options, 0);
}

// Also frees the options.
static bool assemble(build *job, const char *source, tm_buffer *options, tm_vcs_object *object,
                     tm_error *error)
{
    const tm_vcs_tv tv = job->cartridge->show->tv;
    const tm_vcs_timing timing = tm_vcs_timing_of(tv);
    add_define(options, "VCS_PAL", tv == TM_VCS_PAL);
    add_define(options, "VCS_LINES", tm_vcs_lines(tv));
    add_define(options, "VCS_RATE", timing.nominal_rate);
    add_define(options, "VCS_UPDATE_CYCLES", timing.update_cycles);
    add_define(options, "VCS_DRAW_CYCLES", timing.draw_cycles);
    for (const char *const *folder = job->folders; *folder; folder++) {
        add_word(options, "--include-dir");
        add_word(options, *folder);
        add_word(options, "--bin-include-dir");
        add_word(options, *folder);
    }
    const bool ok = tm_buffer_check(options, error) &&
                    tm_vcs_assemble(&job->workspace, source, tm_buffer_bytes(options), object,
                                    job->sources, error);
    tm_buffer_free(options);
    return ok;
}

bool tm_cartridge_check_ram(const tm_cartridge *cartridge, int part, tm_error *error)
{
    const tm_vcs_part *own = &cartridge->parts[part];
    const uint32_t room = TM_VCS_RAM_END - TM_VCS_PART_RAM,
                   need = own->ram_bytes + own->stack_bytes;
    return need <= room ||
           TM_FAIL_ITEM(
               error, &cartridge->show->layout.items[part],
               "needs %u bytes of RAM and %u of stack, %u more than the %u that there are; "
               "keep fewer variables%s",
               own->ram_bytes, own->stack_bytes, need - room, room,
               own->stack_bytes > TM_VCS_CALL_STACK ? ", or nest fewer calls" : "");
}

static bool assemble_part(build *job, int index, tm_error *error)
{
    const tm_item *item = &job->layout->items[index];
    const tm_timing *timing = &job->cartridge->show->timings[index];
    tm_vcs_object *object = &job->objects[index];
    snprintf(object->name, sizeof object->name, "part%d", index);
    if (!tm_file_is_readable(item->path))
        return TM_FAIL_ITEM(error, item, "%s cannot be read; check its name", item->path);
    tm_buffer options = {0};
    add_define(&options, "VCS_PART_FRAMES", timing->end - timing->start);
    const cJSON *defines = tm_json_member(item->source, "defines");
    for (const cJSON *define = defines ? defines->child : NULL; define; define = define->next)
        add_define(&options, define->string, (int64_t)define->valuedouble);
    if (!assemble(job, item->path, &options, object, error)) {
        tm_item_place(item, error);
        return false;
    }
    if (object->sizes[TM_VCS_ENTRIES] != ENTRY_BYTES || object->sizes[TM_VCS_EVERY_BANK])
        return TM_FAIL_ITEM(error, item, "is not a part; name its routines once with VCS_PART");
    if (object->rom_bytes > TM_VCS_BANK_ROOM)
        return TM_FAIL_ITEM(error, item,
                            "has %u bytes of ROM, %u more than a bank holds; shrink its data, or "
                            "split it in two",
                            object->rom_bytes, object->rom_bytes - TM_VCS_BANK_ROOM);
    job->cartridge->pieces[index].bytes = object->rom_bytes;
    job->cartridge->parts[index] =
        (tm_vcs_part){object->sizes[TM_VCS_ZEROPAGE], .stack_bytes = TM_VCS_CALL_STACK};
    return tm_cartridge_check_ram(job->cartridge, index, error);
}

static void fill_slots(tm_cartridge *cartridge)
{
    int32_t frame = 0;
    for (int i = 0; i < cartridge->show->layout.part_count; i++) {
        const tm_timing *timing = &cartridge->show->timings[i];
        if (timing->start > frame)
            cartridge->slots[cartridge->slot_count++] =
                (tm_vcs_slot){TM_UNSET, (uint32_t)(timing->start - frame)};
        frame = timing->end;
        cartridge->slots[cartridge->slot_count++] =
            (tm_vcs_slot){i, (uint32_t)(frame - timing->start)};
    }
}

static void write_entries(const tm_cartridge *cartridge, tm_vcs_routine routine, tm_buffer *source)
{
    static const char *const names[TM_VCS_ROUTINES] = {"Init", "Update", "Draw"};
    for (int half = 0; half < 2; half++) {
        tm_put_text(source, "%s%s:\n", names[routine], half ? "Highs" : "Lows");
        for (int i = 0; i < cartridge->slot_count; i++) {
            const int part = cartridge->slots[i].part;
            // An rts goes to the byte after the address that it pulls.
            if (part == TM_UNSET)
                tm_put_text(source, ".byte %c(Nothing - 1)\n", "<>"[half]);
            else
                tm_put_text(source, ".byte %c(%u - 1)\n", "<>"[half],
                            cartridge -> parts[part].entries[routine]);
        }
    }
}

static void write_tables(const tm_cartridge *cartridge, tm_buffer *source)
{
    for (int routine = 0; routine < TM_VCS_ROUTINES; routine++)
        write_entries(cartridge, (tm_vcs_routine)routine, source);
    for (int half = 0; half < 2; half++) {
        tm_put_text(source, "PartFrame%s:\n", half ? "Highs" : "Lows");
        for (int i = 0; i <= cartridge->slot_count; i++)
            tm_put_text(source, ".byte %c%u\n", "<>"[half],
                        i < cartridge -> slot_count ? cartridge -> slots[i].frames : 1);
    }
    tm_put_text(source, "PartBanks:\n");
    for (int i = 0; i < cartridge->slot_count; i++) {
        const int part = cartridge->slots[i].part;
        tm_put_text(source, ".byte %u\n", part == TM_UNSET ? 0 : cartridge->pieces[part].bank);
    }
}

// Its size does not depend on where the parts are, so it is assembled before and after placing
// them.
static bool assemble_runtime(build *job, tm_error *error)
{
    const tm_vcs_layout *show = job->cartridge->show;
    tm_buffer source = {0}, options = {0};
    tm_put_text(&source, ".include \"vcs.inc\"\n.rodata\n");
    write_tables(job->cartridge, &source);
    if (show->layout.tune_count)
        tm_vcs_tables_write(&show->tune.tables, "Tune", &source, &source);
    tm_put_text(&source, ".include \"runtime/frame.inc\"\n");
    if (!tm_workspace_add_file(&job->workspace, "runtime.s", &source, error))
        return false;
    add_define(&options, "PART_COUNT", job->cartridge->slot_count);
    add_define(&options, "VCS_PART_RAM", TM_VCS_PART_RAM);
    add_define(&options, "VCS_ENTER", TM_VCS_ENTER);
    tm_buffer *sources = job->sources, ignored = {0};
    job->sources = &ignored;
    const tm_path path = tm_workspace_path(&job->workspace, "runtime.s");
    const bool ok = assemble(job, path.text, &options, &job->runtime, error) ||
                    TM_FAIL_AT(error, "the runtime");
    job->sources = sources;
    tm_buffer_free(&ignored);
    const uint32_t bytes = job->cartridge->runtime_bytes = job->runtime.rom_bytes;
    return ok && (bytes <= TM_VCS_BANK_ROOM ||
                  TM_FAIL(error,
                          "the runtime with its tune has %u bytes, %u more than a bank holds; "
                          "shorten the tune, or let more of its bars repeat",
                          bytes, bytes - TM_VCS_BANK_ROOM));
}

static bool place_parts(build *job, tm_error *error)
{
    tm_cartridge *cartridge = job->cartridge;
    tm_vcs_overrun overrun;
    return tm_vcs_place(cartridge->runtime_bytes, cartridge->pieces, job->layout->part_count,
                        &overrun) ||
           TM_FAIL_ITEM(error, &job->layout->items[overrun.piece],
                        "has %u bytes of ROM, %u more than the larger parts leave in any bank; "
                        "shrink a part, or leave one out",
                        cartridge->pieces[overrun.piece].bytes, overrun.bytes);
}

static bool link_part(build *job, int index, tm_error *error)
{
    const tm_vcs_piece *piece = &job->cartridge->pieces[index];
    tm_buffer linked = {0};
    bool ok = tm_vcs_link(&job->workspace, &job->objects[index], TM_VCS_ROM + piece->offset,
                          &linked, error) &&
              (linked.size == ENTRY_BYTES + piece->bytes ||
               TM_FAIL(error, "ld65 has made %zu bytes of it, and not the expected %u", linked.size,
                       ENTRY_BYTES + piece->bytes));
    if (ok) {
        for (size_t i = 0; i < TM_VCS_ROUTINES; i++)
            job->cartridge->parts[index].entries[i] =
                tm_little_at(tm_buffer_bytes(&linked), 2 * i, 2);
        memcpy(&job->cartridge->rom[piece->bank * TM_VCS_BANK_BYTES + piece->offset],
               linked.data + ENTRY_BYTES, piece->bytes);
    } else
        tm_item_place(&job->layout->items[index], error);
    tm_buffer_free(&linked);
    return ok;
}

static bool link_runtime(build *job, tm_error *error)
{
    const size_t top = TM_VCS_BANK_BYTES - TM_VCS_BANK_ROOM;
    tm_buffer linked = {0};
    const bool ok = tm_vcs_link(&job->workspace, &job->runtime, TM_VCS_ROM, &linked, error) &&
                    (linked.size == top + job->runtime.rom_bytes ||
                     TM_FAIL(error, "the runtime is not this version's; install Trackmill again"));
    if (ok) {
        memcpy(job->cartridge->rom, linked.data + top, job->runtime.rom_bytes);
        for (size_t bank = 0; bank < TM_VCS_BANKS; bank++)
            memcpy(&job->cartridge->rom[bank * TM_VCS_BANK_BYTES + TM_VCS_BANK_ROOM], linked.data,
                   top);
    }
    tm_buffer_free(&linked);
    return ok;
}

static bool for_each_part(build *job, bool (*step)(build *job, int index, tm_error *error),
                          tm_error *error)
{
    for (int i = 0; i < job->layout->part_count; i++)
        if (!step(job, i, error))
            return false;
    return true;
}

bool tm_cartridge_build(const tm_vcs_layout *show, const char *const *folders,
                        tm_cartridge *cartridge, tm_buffer *sources, tm_error *error)
{
    *cartridge = (tm_cartridge){.show = show};
    memset(cartridge->rom, UNUSED_BYTE, sizeof cartridge->rom);
    fill_slots(cartridge);
    build job = {cartridge, &show->layout, folders, sources, .runtime.name = "runtime"};
    const bool ok = tm_workspace_open(&job.workspace, error) &&
                    for_each_part(&job, assemble_part, error) && assemble_runtime(&job, error) &&
                    place_parts(&job, error) && for_each_part(&job, link_part, error) &&
                    assemble_runtime(&job, error) && link_runtime(&job, error) &&
                    tm_buffer_check(sources, error);
    tm_workspace_close(&job.workspace);
    return ok;
}
