#include "os/serial.h"

#ifdef _WIN32
#include "os/windows/socket.h"
#else
#include "os/posix/socket.h"
#endif

#include <stdlib.h>

struct tm_serial_line {
    tm_socket reservation, connection;
    struct sockaddr_in address;
};

static bool switch_on(tm_socket socket, int level, int option)
{
    return setsockopt(socket, level, option, (const char *)&(int){1}, sizeof(int)) == 0;
}

static void release(tm_socket *socket)
{
    if (*socket != TM_NO_SOCKET)
        tm_socket_close(*socket);
    *socket = TM_NO_SOCKET;
}

// The socket never listens. It names no address, or macOS would not let the other program bind one.
static bool reserve_port(tm_serial_line *line)
{
    struct sockaddr *address = (struct sockaddr *)&line->address;
    socklen_t size = sizeof line->address;
    line->reservation = tm_socket_open();
    return line->reservation != TM_NO_SOCKET &&
           switch_on(line->reservation, SOL_SOCKET, SO_REUSEADDR) &&
           bind(line->reservation, address, size) == 0 &&
           getsockname(line->reservation, address, &size) == 0 &&
           inet_pton(AF_INET, TM_SERIAL_HOST, &line->address.sin_addr) == 1;
}

tm_serial_line *tm_serial_open(tm_error *error)
{
    tm_serial_line *line = malloc(sizeof *line);
    if (line)
        *line = (tm_serial_line){TM_NO_SOCKET, TM_NO_SOCKET, {.sin_family = AF_INET}};
    if (line && reserve_port(line))
        return line;
    tm_error_set(error, "no TCP port is free for the emulator's serial port");
    tm_serial_close(line);
    return NULL;
}

void tm_serial_close(tm_serial_line *line)
{
    if (line) {
        release(&line->reservation);
        release(&line->connection);
    }
    free(line);
}

unsigned tm_serial_port(const tm_serial_line *line)
{
    return ntohs(line->address.sin_port);
}

bool tm_serial_connect(tm_serial_line *line)
{
    line->connection = tm_socket_open();
    const bool ok =
        line->connection != TM_NO_SOCKET && switch_on(line->connection, IPPROTO_TCP, TCP_NODELAY) &&
        connect(line->connection, (struct sockaddr *)&line->address, sizeof line->address) == 0;
    release(ok ? &line->reservation : &line->connection);
    return ok;
}

bool tm_serial_receive(tm_serial_line *line, double patience_seconds, tm_buffer *bytes)
{
    char block[4096];
    bool has_come = false;
    while (tm_socket_await(line->connection, has_come ? 0 : (int)(patience_seconds * 1000))) {
        const ptrdiff_t count = recv(line->connection, block, sizeof block, 0);
        if (count <= 0)
            break;
        tm_put(bytes, block, (size_t)count);
        has_come = true;
    }
    return has_come;
}

bool tm_serial_send(tm_serial_line *line, uint8_t byte)
{
    return send(line->connection, (const char *)&byte, 1, TM_SEND_QUIETLY) == 1;
}
