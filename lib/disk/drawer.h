// A demo under AmigaDOS or TOS: a drawer, or a program on its own.
#ifndef TM_DISK_DRAWER_H
#define TM_DISK_DRAWER_H

#include "disk/contents.h"

// The names in a drawer. With its start-up script, it also boots as a hard disk.
#define TM_DRAWER_PROGRAM "demo"
#define TM_DRAWER_DATA TM_DRAWER_PROGRAM ".data"
#define TM_DRAWER_SCRIPTS "S"
#define TM_DRAWER_START_UP TM_DRAWER_SCRIPTS "/Startup-Sequence"

#define TM_FALCON_PROGRAM "DEMO.PRG"
#define TM_FALCON_DATA "DEMO.DAT"

// The kernel and the table as a program. Unless it `holds_data`, it reads them from beside it.
bool tm_drawer_write_program(const tm_disk_contents *contents, bool holds_data, tm_buffer *file,
                             tm_error *error);

#endif
