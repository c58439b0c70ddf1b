// A bootable Amiga floppy and the one that may follow it, as ADF images.
#ifndef TM_DISK_FLOPPY_H
#define TM_DISK_FLOPPY_H

#include "disk/contents.h"

// `image` must be empty.
bool tm_floppy_write(const tm_disk_contents *contents, tm_buffer *image, tm_error *error);
bool tm_floppy_write_second(const tm_disk_contents *contents, tm_buffer *image, tm_error *error);

// Of any build.
bool tm_is_second_floppy(tm_bytes image);

// The second disk's name beside the first, for the caller to free.
char *tm_second_floppy_path(const char *first);

#endif
