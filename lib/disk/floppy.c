#include "disk/floppy.h"

#include "base/path.h"
#include "base/text.h"
#include "formats/table.h"

#include <string.h>

static uint32_t boot_checksum(const uint8_t *block)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < BOOT_BYTES; i += 4) {
        sum += tm_load32(block + i);
        sum = (uint32_t)sum + (sum >> 32);
    }
    return ~(uint32_t)sum;
}

static bool fill_up(tm_buffer *image, tm_error *error)
{
    if (image->size > DISK_BYTES)
        return TM_FAIL(error, "the disk is over by %zu bytes", image->size - DISK_BYTES);
    tm_buffer_align(image, DISK_BYTES);
    return tm_buffer_check(image, error);
}

bool tm_floppy_write(const tm_disk_contents *contents, tm_buffer *image, tm_error *error)
{
    tm_put_bytes(image, contents->bootblock);
    tm_buffer_align(image, BOOT_BYTES);
    tm_put_bytes(image, tm_buffer_bytes(&contents->table));
    tm_put_bytes(image, contents->packed_kernel);
    tm_buffer_align(image, 4);
    const uint32_t read_at_boot = (uint32_t)image->size - BOOT_BYTES;
    tm_put_bytes(image, tm_buffer_bytes(&contents->data));
    if (!fill_up(image, error))
        return false;
    tm_store32(image->data + BOOT_READ_BYTES, TM_ROUND_UP(read_at_boot, DISK_SECTOR_BYTES));
    tm_store32(image->data + BOOT_KERNEL_BYTES, contents->kernel_bytes);
    tm_store32(image->data + BOOT_CHECKSUM, boot_checksum(image->data));
    return true;
}

// It has no bootblock, so that a machine with both disks in its drives boots from the first.
bool tm_floppy_write_second(const tm_disk_contents *contents, tm_buffer *image, tm_error *error)
{
    tm_put32(image, LABEL_MAGIC_VALUE);
    tm_put32(image, tm_load32(contents->table.data + TABLE_BUILD));
    tm_put_bytes(image, tm_buffer_bytes(&contents->second_data));
    return fill_up(image, error);
}

bool tm_is_second_floppy(tm_bytes image)
{
    return image.size == DISK_BYTES && tm_load32(image.data + LABEL_MAGIC) == LABEL_MAGIC_VALUE;
}

char *tm_second_floppy_path(const char *first)
{
    const char *extension = tm_path_extension(first);
    const size_t stem = strlen(first) - (*extension ? strlen(extension) + 1 : 0);
    return tm_format("%.*s-2%s", (int)stem, first, first + stem);
}
