#include "cartridge/report.h"

#include "base/stamp.h"
#include "vcs/timing.h"

#include <string.h>

static const char *const routine_keys[TM_VCS_ROUTINES] = {"init_cycles", "update_cycles",
                                                          "draw_cycles"};

static uint32_t bytes_in_bank(const tm_cartridge *cartridge, uint32_t bank)
{
    uint32_t bytes = TM_VCS_BANK_BYTES - TM_VCS_BANK_ROOM + (bank ? 0 : cartridge->runtime_bytes);
    for (int i = 0; i < cartridge->show->layout.part_count; i++)
        bytes += cartridge->pieces[i].bank == bank ? cartridge->pieces[i].bytes : 0;
    return bytes;
}

uint32_t tm_cartridge_used_bytes(const tm_cartridge *cartridge)
{
    uint32_t bytes = 0;
    for (uint32_t bank = 0; bank < TM_VCS_BANKS; bank++)
        bytes += bytes_in_bank(cartridge, bank);
    return bytes;
}

static void report_part(const tm_cartridge *cartridge, int index, cJSON *entry)
{
    const tm_timing *timing = &cartridge->show->timings[index];
    const tm_vcs_piece *piece = &cartridge->pieces[index];
    const tm_vcs_part *part = &cartridge->parts[index];
    cJSON_AddStringToObject(entry, "id", cartridge->show->layout.items[index].id);
    cJSON_AddNumberToObject(entry, "start", timing->start);
    cJSON_AddNumberToObject(entry, "frames", timing->end - timing->start);
    cJSON_AddNumberToObject(entry, "bank", piece->bank);
    cJSON_AddNumberToObject(entry, "address", TM_VCS_ROM + piece->offset);
    cJSON_AddNumberToObject(entry, "rom", piece->bytes);
    cJSON_AddNumberToObject(entry, "ram", part->ram_bytes);
    if (!cartridge->is_measured)
        return;
    cJSON_AddNumberToObject(entry, "stack", part->stack_bytes);
    for (int i = 0; i < TM_VCS_ROUTINES; i++)
        cJSON_AddNumberToObject(entry, routine_keys[i], part->cycles[i]);
}

void tm_cartridge_report(const tm_cartridge *cartridge, cJSON *report)
{
    const tm_vcs_layout *show = cartridge->show;
    const tm_bytes rom = {cartridge->rom, sizeof cartridge->rom};
    cJSON_AddStringToObject(report, "cartridge", tm_stamp_of(TM_DATA_PLAIN, rom).text);
    cJSON_AddStringToObject(report, "tv", tm_vcs_tv_names[show->tv]);
    cJSON_AddNumberToObject(report, "frames", show->timings[show->layout.part_count - 1].end);
    cJSON_AddBoolToObject(report, "endless", show->is_endless);
    cJSON_AddNumberToObject(report, "rom", tm_cartridge_used_bytes(cartridge));
    cJSON_AddNumberToObject(report, "runtime_rom", cartridge->runtime_bytes);
    cJSON_AddNumberToObject(report, "tune_rom", (double)tm_vcs_tables_bytes(&show->tune.tables));
    cJSON *banks = cJSON_AddArrayToObject(report, "bank_rom");
    for (uint32_t bank = 0; bank < TM_VCS_BANKS; bank++)
        cJSON_AddItemToArray(banks, cJSON_CreateNumber(bytes_in_bank(cartridge, bank)));
    cJSON *parts = cJSON_AddArrayToObject(report, "parts");
    for (int i = 0; i < show->layout.part_count; i++)
        report_part(cartridge, i, tm_json_append(parts));
}

void tm_cartridge_table(const tm_cartridge *cartridge, tm_buffer *text)
{
    const tm_vcs_layout *show = cartridge->show;
    const tm_vcs_timing limits = tm_vcs_timing_of(show->tv);
    int width = (int)strlen("at most");
    for (int i = 0; i < show->layout.part_count; i++)
        width = TM_MAX(width, (int)strlen(show->layout.items[i].id));
    tm_put_text(text, "%-*s  start frames bank   ROM  RAM%s\n", width, "part",
                cartridge->is_measured ? " stack   init update   draw" : "");
    for (int i = 0; i < show->layout.part_count; i++) {
        const tm_timing *timing = &show->timings[i];
        const tm_vcs_part *part = &cartridge->parts[i];
        tm_put_text(text, "%-*s %6d %6d %4u %5u %4u", width, show->layout.items[i].id,
                    timing->start, timing->end - timing->start, cartridge->pieces[i].bank,
                    cartridge->pieces[i].bytes, part->ram_bytes);
        if (cartridge->is_measured)
            tm_put_text(text, " %5u %6u %6u %6u", part->stack_bytes, part->cycles[TM_VCS_INIT],
                        part->cycles[TM_VCS_UPDATE], part->cycles[TM_VCS_DRAW]);
        tm_put_text(text, "\n");
    }
    if (cartridge->is_measured)
        tm_put_text(text, "%-*s %24d %3d in all %6u %6u %6u\n", width, "at most", TM_VCS_BANK_ROOM,
                    TM_VCS_RAM_END - TM_VCS_PART_RAM, limits.draw_cycles, limits.update_cycles,
                    limits.draw_cycles);
}
