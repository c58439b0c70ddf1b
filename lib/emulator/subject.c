#include "emulator/subject.h"

#include "base/file_kind.h"
#include "base/json.h"
#include "base/text.h"
#include "disk/drawer.h"
#include "disk/floppy.h"
#include "exe/hunk_file.h"
#include "exe/prg_file.h"
#include "formats/table.h"
#include "os/folder.h"

#include <stdlib.h>
#include <string.h>

#define FOLLOWER TM_DRAWER_SCRIPTS "/returned"

enum { HUNK_FILE_MAGIC = 0x3f3 };

static uint8_t *part_record(const tm_subject *subject, int part)
{
    return subject->table + tm_load32(subject->table + TABLE_PARTS) + part * PART_BYTES;
}

static bool read_parts(tm_subject *subject, size_t room)
{
    const uint8_t *table = subject->table;
    const uint64_t size = tm_load32(table + TABLE_BYTES), first = tm_load32(table + TABLE_PARTS);
    int64_t start = 0;
    for (int part = 0; size <= room && first + (uint64_t)(part + 1) * PART_BYTES <= size; part++) {
        const uint8_t *record = part_record(subject, part);
        const uint32_t name = tm_load32(record + PART_NAME);
        start = (tm_load16(record + PART_FOLLOWS) ? start : 0) + tm_load32(record + PART_START);
        if (start > FRAME_NEVER)
            return false;
        if (part > 0)
            subject->parts[part - 1].end = (int32_t)start;
        if (name == 0)
            return part > 0;
        if (part == TM_MAX_PARTS || name >= size || !memchr(table + name, 0, size - name))
            return false;
        subject->parts[subject->part_count++] =
            (tm_subject_part){(const char *)table + name,
                              (int32_t)start,
                              0,
                              (int32_t)(tm_load32(record + PART_GAP) & FRAME_NEVER),
                              tm_load16(record + PART_FRAME_RATE) / 100.0,
                              record[PART_STANDALONE]};
    }
    return false;
}

static bool take_table(tm_subject *subject, uint8_t *table, size_t room, tm_error *error)
{
    if (room < TABLE_HEADER_BYTES || tm_load32(table + TABLE_MAGIC) != TABLE_MAGIC_VALUE)
        return true;
    subject->table = table;
    const uint32_t machine = tm_load32(table + TABLE_MACHINE);
    if (machine >= TM_MACHINES)
        return TM_FAIL(error, "is for a machine that this version does not know; build it again");
    if (tm_machines[machine].is_falcon != subject->is_falcon)
        return TM_FAIL(error, "its table of parts is for another machine; build it again");
    subject->machine = &tm_machines[machine];
    subject->first_frame = (int32_t)(tm_load32(table + TABLE_FIRST_FRAME) & FRAME_NEVER);
    return read_parts(subject, room) ||
           TM_FAIL(error, "its table of parts is damaged; build it again");
}

static bool read_falcon_program(tm_bytes file, tm_subject *subject, tm_error *error)
{
    subject->is_falcon = true;
    subject->machine = &tm_machines[TM_MACHINE_FALCON];
    const tm_bytes data = tm_prg_data_segment(file);
    if (!data.data)
        return TM_FAIL(error, "is cut off; copy or build it again");
    tm_put_bytes(&subject->disk, file);
    return tm_buffer_check(&subject->disk, error) &&
           take_table(subject, subject->disk.data + (data.data - file.data), data.size, error);
}

static bool read_subject(tm_bytes file, const char *drawer, tm_subject *subject, tm_error *error)
{
    *subject = (tm_subject){.drawer = drawer, .machine = &tm_machines[TM_MACHINE_DEFAULT]};
    if (file.size >= 4 && tm_load32(file.data) == HUNK_FILE_MAGIC) {
        bool ok = tm_hunk_file_read(file, &subject->program, error);
        for (size_t i = 0; ok && !subject->table && i < subject->program.count; i++) {
            const tm_buffer *contents = &subject->program.hunks[i].contents;
            ok = take_table(subject, contents->data, contents->size, error);
        }
        return ok;
    }
    if (tm_is_prg_file(file))
        return read_falcon_program(file, subject, error);
    if (tm_is_second_floppy(file))
        return TM_FAIL(error, "is the second disk of a demo; run the first");
    if (!tm_bytes_match(file, 0, "DOS"))
        return TM_FAIL_KIND(error, file, "a bootable ADF disk or an Amiga program");
    if (file.size != DISK_BYTES)
        return TM_FAIL(error, "%s: an ADF has %d bytes, and this has %zu",
                       file.size < DISK_BYTES ? "is cut off" : "is too long", DISK_BYTES,
                       file.size);
    subject->is_floppy = true;
    tm_put_bytes(&subject->disk, file);
    return tm_buffer_check(&subject->disk, error) &&
           take_table(subject, subject->disk.data + BOOT_BYTES, DISK_BYTES - BOOT_BYTES, error);
}

bool tm_subject_read(tm_bytes file, const char *drawer, tm_subject *subject, tm_error *error)
{
    const bool ok = read_subject(file, drawer, subject, error);
    if (!ok)
        tm_subject_free(subject);
    return ok;
}

void tm_subject_free(tm_subject *subject)
{
    tm_buffer_free(&subject->disk);
    tm_program_free(&subject->program);
    cJSON_Delete(subject->map);
    *subject = (tm_subject){0};
}

bool tm_subject_has_two_disks(const tm_subject *subject)
{
    return subject->is_floppy && subject->table &&
           tm_load32(subject->table + TABLE_FLAGS) >> FLAG_TWO_DISKS & 1;
}

bool tm_subject_take_second_disk(tm_subject *subject, tm_bytes image, tm_error *error)
{
    if (!tm_is_second_floppy(image) ||
        tm_load32(image.data + LABEL_BUILD) != tm_load32(subject->table + TABLE_BUILD))
        return TM_FAIL(error, "is not the second disk of this build; build both again");
    subject->data = image;
    return true;
}

void tm_subject_take_map(tm_subject *subject, tm_bytes text)
{
    cJSON *map = cJSON_ParseWithLength((const char *)text.data, text.size);
    if (subject->table && cJSON_GetNumberValue(tm_json_member(map, "build")) ==
                              tm_load32(subject->table + TABLE_BUILD))
        subject->map = map;
    else
        cJSON_Delete(map);
}

void tm_subject_end_at(tm_subject *subject, int32_t frame)
{
    subject->parts[subject->part_count - 1].end = frame;
    tm_store32(part_record(subject, subject->part_count) + PART_START, (uint32_t)frame);
}

void tm_subject_end(tm_subject *subject)
{
    const tm_subject_part *last = &subject->parts[subject->part_count - 1];
    if (last->end == FRAME_NEVER)
        tm_subject_end_at(subject, last->start + TM_ENDLESS_PART_FRAMES);
}

// Links, so that the demo sees a file that is edited while it runs.
static bool link_drawer(const tm_subject *subject, const tm_workspace *workspace, tm_error *error)
{
    const cJSON *originals = tm_json_member(subject->map, "originals");
    tm_folder_list list;
    bool ok = tm_folder_read(subject->drawer, &list, error);
    for (size_t i = 0; ok && i < list.count; i++) {
        const char *name = list.entries[i].name;
        if (tm_caseless_equal(name, TM_DRAWER_SCRIPTS) ||
            tm_caseless_equal(name, subject->is_falcon ? TM_FALCON_PROGRAM : TM_DRAWER_PROGRAM))
            continue;
        const char *original = cJSON_GetStringValue(cJSON_GetObjectItem(originals, name));
        const char *target =
            original && tm_file_is_readable(original) ? original : list.entries[i].path;
        char *link = tm_format(TM_SUBJECT_DRAWER "/%s", name);
        ok = link ? tm_workspace_add_link(workspace, link, target, error) : TM_FAIL_MEMORY(error);
        free(link);
    }
    tm_folder_list_free(&list);
    return ok;
}

static bool add_program(const tm_workspace *workspace, const char *name, const tm_program *program,
                        tm_error *error)
{
    tm_buffer file = {0};
    const bool ok = tm_hunk_file_write(program, &file, error) &&
                    tm_workspace_add_file(workspace, name, &file, error);
    tm_buffer_free(&file);
    return ok;
}

// That AmigaDOS can load and run this shows that the demo has left the system alive.
static bool add_follower(const tm_workspace *workspace, tm_error *error)
{
    uint8_t code[] = {
        0x33, 0xfc, 0x01, PROBE_RETURNED, 0x00, 0xdf, 0xf0, 0x30, // move.w #$100+...,SERDAT
        0x70, 0x00, 0x4e, 0x75,                                   // moveq #0,d0; rts
    };
    tm_hunk hunk = {.size = sizeof code, .contents = {.data = code, .size = sizeof code}};
    return add_program(workspace, TM_SUBJECT_DRAWER "/" FOLLOWER, &(tm_program){&hunk, 1}, error);
}

static bool add_bytes(const tm_workspace *workspace, const char *name, tm_bytes bytes,
                      tm_error *error)
{
    tm_buffer file = {0};
    tm_put_bytes(&file, bytes);
    return !bytes.size || tm_workspace_add_file(workspace, name, &file, error);
}

bool tm_subject_stage(const tm_subject *subject, const tm_workspace *workspace, tm_error *error)
{
    if (subject->is_floppy)
        return add_bytes(workspace, TM_SUBJECT_DISK, tm_buffer_bytes(&subject->disk), error) &&
               add_bytes(workspace, TM_SUBJECT_SECOND_DISK, subject->data, error);
    tm_folder_remove(tm_workspace_path(workspace, TM_SUBJECT_DRAWER).text);
    if (!tm_workspace_add_folder(workspace, TM_SUBJECT_DRAWER, error) ||
        (subject->drawer && !link_drawer(subject, workspace, error)))
        return false;
    if (subject->is_falcon)
        return add_bytes(workspace, TM_SUBJECT_DRAWER "/" TM_FALCON_PROGRAM,
                         tm_buffer_bytes(&subject->disk), error) &&
               add_bytes(workspace, TM_SUBJECT_DRAWER "/" TM_FALCON_DATA, subject->data, error);
    if (!tm_workspace_add_folder(workspace, TM_SUBJECT_DRAWER "/" TM_DRAWER_SCRIPTS, error) ||
        !add_program(workspace, TM_SUBJECT_DRAWER "/" TM_DRAWER_PROGRAM, &subject->program,
                     error) ||
        !add_follower(workspace, error) ||
        !add_bytes(workspace, TM_SUBJECT_DRAWER "/" TM_DRAWER_DATA, subject->data, error))
        return false;
    tm_buffer file = {0};
    tm_put_text(&file, TM_DRAWER_PROGRAM "\n" FOLLOWER "\n");
    return tm_workspace_add_file(workspace, TM_SUBJECT_DRAWER "/" TM_DRAWER_START_UP, &file, error);
}
