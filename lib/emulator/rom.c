#include "emulator/rom.h"

#include <stdio.h>
#include <string.h>
#include <zip.h>

// AROS writes its log at 115200 baud, which can hang FS-UAE under a fast processor; see
// SERPER_PROBE in the kernel's serial.s. The run's copy of the ROM gets that rate too.
static void hasten_log(tm_buffer *rom)
{
    static const uint8_t set_rate[] = {0x33, 0xfc, 0, 30, 0, 0xdf, 0xf0, 0x32}; // move.w #30,SERPER
    for (size_t at = 0; at + sizeof set_rate <= rom->size; at += 2)
        if (memcmp(rom->data + at, set_rate, sizeof set_rate) == 0)
            tm_store16(rom->data + at + 2, 1);
}

static bool extract_rom(const tm_workspace *workspace, zip_t *archive, const char *name,
                        tm_error *error)
{
    char member[64];
    snprintf(member, sizeof member, "share/fs-uae/aros-amiga-m68k-%s.bin", name);
    zip_stat_t status;
    zip_file_t *file =
        zip_stat(archive, member, 0, &status) == 0 ? zip_fopen(archive, member, 0) : NULL;
    if (!file)
        return TM_FAIL(error, "this FS-UAE holds no AROS ROM; name a Kickstart with --rom");
    tm_buffer rom = {0};
    if (tm_buffer_grow(&rom, status.size))
        zip_fread(file, rom.data, rom.size);
    zip_fclose(file);
    hasten_log(&rom);
    return tm_workspace_add_file(workspace, name, &rom, error);
}

bool tm_rom_extract(const tm_installation *installation, const tm_workspace *workspace,
                    tm_error *error)
{
    zip_t *archive = zip_open(installation->archive.text, ZIP_RDONLY, NULL);
    if (!archive)
        return TM_FAIL(error, "FS-UAE's fs-uae.dat is missing; name a Kickstart with --rom");
    const bool ok = extract_rom(workspace, archive, TM_ROM_FILE, error) &&
                    extract_rom(workspace, archive, TM_ROM_EXTENSION_FILE, error);
    zip_discard(archive);
    return ok;
}
