#include "cartridge/assembler.h"

#include "base/make_rule.h"
#include "base/text.h"
#include "cartridge/format.h"
#include "os/clock.h"
#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const segment_names[] = {"ALIGNED",     "CODE",       "RODATA", "ZEROPAGE",
                                            "VCS_ENTRIES", "EVERY_BANK", NULL};
static const double pause_seconds = 0.001;

static tm_path file_of(const tm_workspace *workspace, const tm_vcs_object *object,
                       const char *extension)
{
    char name[2 * sizeof object->name];
    snprintf(name, sizeof name, "%s.%s", object->name, extension);
    return tm_workspace_path(workspace, name);
}

static bool run(const char *const *arguments, tm_buffer *output, tm_error *error)
{
    char *program = tm_find_program(arguments[0]);
    const bool is_there = program;
    free(program);
    if (!is_there)
        return TM_FAIL(error, "%s is not installed; install the package cc65", arguments[0]);
    tm_console *console = tm_console_open(error);
    tm_process process;
    if (!console ||
        !tm_process_start((tm_command){arguments, .console = console, .shows_errors = true},
                          &process, error)) {
        tm_console_close(console);
        return false;
    }
    tm_buffer ignored = {0};
    for (bool has_ended = false;;) {
        if (tm_console_receive(console, has_ended ? 0 : pause_seconds, output ? output : &ignored))
            continue;
        if (has_ended)
            break;
        has_ended = tm_process_has_ended(&process);
    }
    tm_buffer_free(&ignored);
    tm_console_close(console);
    return !process.has_failed ||
           TM_FAIL(error, "%s has refused it; mend what it names above", arguments[0]);
}

static uint32_t number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    return found ? (uint32_t)strtoul(found + strlen(label), NULL, 10) : 0;
}

static bool read_segments(const char *listing, tm_vcs_object *object, tm_error *error)
{
    for (const char *at = listing; at && (at = strstr(at, "Name:")); at++) {
        char name[64] = "";
        sscanf(at, "Name: \"%63[^\"]", name);
        const uint32_t size = number_after(at, "Size:"), alignment = number_after(at, "Alignment:");
        int segment = 0;
        while (segment_names[segment] && strcmp(segment_names[segment], name) != 0)
            segment++;
        if (size == 0)
            continue;
        if (segment == TM_VCS_SEGMENTS)
            return TM_FAIL(error,
                           "has a segment %s; use ZEROPAGE for RAM, and CODE, RODATA or "
                           "ALIGNED for ROM",
                           name);
        if (alignment == 0 || TM_VCS_PAGE_BYTES % alignment)
            return TM_FAIL(error, "aligns %s to %u bytes; use a power of two up to 256", name,
                           alignment);
        object->sizes[segment] = size;
        object->alignments[segment] = alignment;
    }
    for (int i = 0; i <= TM_VCS_RODATA; i++)
        if (object->sizes[i])
            object->rom_bytes =
                TM_ROUND_UP(object->rom_bytes, object->alignments[i]) + object->sizes[i];
    return true;
}

static bool add_sources(const char *rule_path, tm_buffer *sources, tm_error *error)
{
    tm_buffer rule = {0}, names = {0};
    const bool ok = tm_file_read(rule_path, TM_MEGABYTE, &rule, error) &&
                    tm_make_rule_read(tm_buffer_bytes(&rule), &names, error);
    if (ok) {
        const size_t target = strlen((const char *)names.data) + 1;
        tm_put(sources, names.data + target, names.size - target);
    }
    tm_buffer_free(&rule);
    tm_buffer_free(&names);
    return ok;
}

static void add_argument(tm_buffer *arguments, const char *argument)
{
    tm_put(arguments, (const void *)&argument, sizeof argument);
}

bool tm_vcs_assemble(const tm_workspace *workspace, const char *source, tm_bytes options,
                     tm_vcs_object *object, tm_buffer *sources, tm_error *error)
{
    const tm_path output = file_of(workspace, object, "o"), rule = file_of(workspace, object, "d");
    tm_path input; // which ca65 must not take for an option or a list of them
    snprintf(input.text, sizeof input.text, "%s%s", strspn(source, "-@") ? "./" : "", source);
    const char *const fixed[] = {"ca65", input.text, "-o", output.text, "--create-dep", rule.text};
    tm_buffer arguments = {0}, listing = {0};
    tm_put(&arguments, (const void *)fixed, sizeof fixed);
    for (size_t at = 0; at < options.size; at += strlen((const char *)options.data + at) + 1)
        add_argument(&arguments, (const char *)options.data + at);
    add_argument(&arguments, NULL);

    memset(object->sizes, 0, sizeof object->sizes);
    object->rom_bytes = 0;
    const bool ok =
        tm_buffer_check(&arguments, error) &&
        run((const char *const *)(void *)arguments.data, NULL, error) &&
        add_sources(rule.text, sources, error) &&
        run((const char *const[]){"od65", "--dump-segments", output.text, NULL}, &listing, error) &&
        tm_buffer_check(&listing, error) &&
        read_segments((const char *)listing.data, object, error);
    tm_buffer_free(&arguments);
    tm_buffer_free(&listing);
    return ok;
}

bool tm_vcs_link(const tm_workspace *workspace, const tm_vcs_object *object, uint32_t address,
                 tm_buffer *out, tm_error *error)
{
    static const char *const areas[TM_VCS_SEGMENTS] = {"ROM", "ROM", "ROM", "RAM", "HEAD", "TOP"};
    tm_buffer script = {0};
    tm_put_text(&script,
                "MEMORY {\nRAM: start = %d, size = %d, file = \"\";\nHEAD: start = 0, size = 256;\n"
                "TOP: start = %d, size = %d;\nROM: start = %u, size = %u;\n}\nSEGMENTS {\n",
                TM_VCS_PART_RAM, TM_VCS_RAM_END - TM_VCS_PART_RAM, TM_VCS_ROM + TM_VCS_BANK_ROOM,
                TM_VCS_BANK_BYTES - TM_VCS_BANK_ROOM, address,
                TM_VCS_ROM + TM_VCS_BANK_ROOM - address);
    for (int i = 0; i < TM_VCS_SEGMENTS; i++)
        tm_put_text(&script, "%s: load = %s, type = %s, optional = yes, align = %u;\n",
                    segment_names[i], areas[i], i == TM_VCS_ZEROPAGE ? "zp" : "ro",
                    object->sizes[i] ? object->alignments[i] : 1);
    tm_put_text(&script, "}\n");
    const tm_path input = file_of(workspace, object, "o"),
                  settings = tm_workspace_path(workspace, "link.cfg"),
                  output = file_of(workspace, object, "bin");
    return tm_workspace_add_file(workspace, "link.cfg", &script, error) &&
           run((const char *const[]){"ld65", "-C", settings.text, "-o", output.text, input.text,
                                     NULL},
               NULL, error) &&
           tm_file_read(output.text, TM_MEGABYTE, out, error);
}
