// What data takes on a floppy, in the order that packs it best.
#ifndef TM_PACK_DISK_SIZE_H
#define TM_PACK_DISK_SIZE_H

#include "base/bytes.h"
#include "base/error.h"

// adf-build gets a file of these bytes at least this small, unless it is told to be quick or the
// demo lacks the time or memory to unpack it. Inside a part the data's edges have to be found,
// which can cost or save some dozens of bytes. Bitmaps may have any shape and layout, and need not
// be the only data. Several threads may ask at once.
bool tm_disk_size(tm_bytes data, size_t *size, tm_error *error);

#endif
