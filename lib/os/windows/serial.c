// Windows has no pseudo-terminals, so no line can be opened.
#include "os/serial.h"

tm_serial_line *tm_serial_open(tm_error *error)
{
    tm_error_set(error, "the emulator's serial port cannot be reached on Windows");
    return NULL;
}

void tm_serial_close(__attribute__((unused)) tm_serial_line *line)
{
}

const char *tm_serial_port(__attribute__((unused)) const tm_serial_line *line)
{
    return NULL;
}

void tm_serial_receive(__attribute__((unused)) tm_serial_line *line,
                       __attribute__((unused)) tm_buffer *bytes)
{
}

bool tm_serial_send(__attribute__((unused)) tm_serial_line *line,
                    __attribute__((unused)) uint8_t byte)
{
    return false;
}
