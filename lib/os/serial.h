// A line of raw bytes to an emulator, which listens for it on a TCP port of this host.
#ifndef TM_OS_SERIAL_H
#define TM_OS_SERIAL_H

#include "base/buffer.h"

#define TM_SERIAL_HOST "127.0.0.1"

// The far end may hold bytes back until earlier ones are acknowledged, but not for this long.
#define TM_SERIAL_LAG_SECONDS 0.3

typedef struct tm_serial_line tm_serial_line;

// Reserves a port, which the system then offers to nobody else. NULL on failure.
tm_serial_line *tm_serial_open(tm_error *error);

// Accepts NULL.
void tm_serial_close(tm_serial_line *line);

// The other program must bind it with SO_REUSEADDR.
unsigned tm_serial_port(const tm_serial_line *line);

// False, at once, if the other program does not listen yet.
bool tm_serial_connect(tm_serial_line *line);

// Appends what has arrived, and waits so long for something. False if nothing came.
bool tm_serial_receive(tm_serial_line *line, double patience_seconds, tm_buffer *bytes);
bool tm_serial_send(tm_serial_line *line, uint8_t byte);

#endif
