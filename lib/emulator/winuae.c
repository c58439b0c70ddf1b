#include "emulator/winuae.h"

#include "emulator/rom.h"

#include <string.h>

#define EXACT "cpu_24bit_addressing=true\ncpu_compatible=true\ncpu_speed=real\ncycle_exact=true\n"
#define A500 "chipset_compatible=A500\ncpu_model=68000\n" EXACT
#define A1200 "chipset=aga\nchipset_compatible=A1200\n"

static const char common_settings[] = "use_gui=no\n"
                                      "cachesize=0\n"
                                      "floppy_speed=100\n"
                                      "sound_output=exact\n"
                                      "sound_stereo_separation=10\n"
                                      "joyport1=none\n";

// Its units of memory, in KB.
enum { CHIP_UNIT = 512, SLOW_UNIT = 256, FAST_UNIT = 1024 };

static const char *processor_and_chips(tm_emulated_model model)
{
    if (model == TM_AMIGA_68060)
        return A1200 "cpu_model=68060\nfpu_model=68060\ncpu_24bit_addressing=false\n"
                     "cpu_compatible=false\ncpu_speed=max\ncycle_exact=false\n"
                     "cpu_no_unimplemented=true\n";
    if (model >= TM_AMIGA_1200)
        return A1200 "cpu_model=68020\n" EXACT;
    return model == TM_AMIGA_500_NTSC ? "chipset=ocs\n" A500 : "chipset=ecs_agnus\n" A500;
}

// Its default configuration is read first, so what the model lacks is set too.
static void put_model(tm_emulated_model model, tm_buffer *settings)
{
    const tm_amiga_memory memory = tm_amiga_model_memory(model, false);
    const bool is_slow = model == TM_AMIGA_500 || model == TM_AMIGA_500_NTSC;
    const bool is_zorro_3 = model == TM_AMIGA_68060;
    tm_put_text(settings,
                "%scpu_multiplier=%g\nntsc=%s\n"
                "chipmem_size=%u\nbogomem_size=%u\nfastmem_size=%u\nz3mem_size=%u\n",
                processor_and_chips(model), tm_emulated_cycles_per_clock(model),
                model == TM_AMIGA_500_NTSC ? "true" : "false", memory.chip_kb / CHIP_UNIT,
                is_slow ? memory.other_kb / SLOW_UNIT : 0,
                is_slow || is_zorro_3 ? 0 : memory.other_kb / FAST_UNIT,
                is_zorro_3 ? memory.other_kb / FAST_UNIT : 0);
}

// Without ".utf8" after its key, a value is read in the system's code page.
static void put_path(const tm_emulator *emulator, const char *before, const char *name,
                     const char *after, tm_buffer *settings)
{
    tm_path path = tm_workspace_path(&emulator->workspace, name);
    for (char *slash = path.text; (slash = strchr(slash, '/'));)
        *slash = '\\';
    tm_put_text(settings, "%s%s%s\n", before, path.text, after);
}

static void put_drives(const tm_emulator *emulator, const tm_subject *subject, tm_buffer *settings)
{
    const bool has_two_disks = tm_subject_has_two_disks(subject);
    const bool has_two_drives = has_two_disks && !emulator->options.has_one_drive;
    tm_put_text(settings, "nr_floppies=%d\nfloppy0type=0\nfloppy1type=%d\n", 1 + has_two_drives,
                has_two_drives ? 0 : -1);
    if (subject->is_floppy)
        put_path(emulator, "floppy0.utf8=", TM_SUBJECT_DISK, "", settings);
    else
        put_path(emulator, "floppy0=\nfilesystem2.utf8=rw,DH0:" TM_SUBJECT_DRAWER ":",
                 TM_SUBJECT_DRAWER, ",0", settings);
    if (has_two_disks) {
        put_path(emulator, "diskimage0.utf8=", TM_SUBJECT_DISK, "", settings);
        put_path(emulator, "diskimage1.utf8=", TM_SUBJECT_SECOND_DISK, "", settings);
    }
    if (has_two_drives)
        put_path(emulator, "floppy1.utf8=", TM_SUBJECT_SECOND_DISK, "", settings);
}

void tm_winuae_configure(const tm_emulator *emulator, const tm_subject *subject,
                         tm_buffer *settings)
{
    tm_put_text(settings, "%s", common_settings);
    put_model(emulator->options.model, settings);
    if (emulator->options.rom)
        put_path(emulator, "kickstart_rom_file.utf8=", TM_ROM_FILE, "", settings);
    else
        tm_put_text(settings, "kickstart_rom_file=:AROS\n");
    tm_put_text(settings, "kickstart_ext_rom_file=\n");
    put_drives(emulator, subject, settings);
    for (const char *line = emulator->options.settings; line && *line;) {
        const int key = (int)strcspn(line, "= "), length = (int)strcspn(line, "\n");
        tm_put_text(settings, "%.*s.utf8%.*s\n", key, line, length - key, line + key);
        line += length + 1;
    }
}
