// Where the sockets of POSIX differ from those of Windows.
#ifndef TM_OS_POSIX_SOCKET_H
#define TM_OS_POSIX_SOCKET_H

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int tm_socket;
enum { TM_NO_SOCKET = -1, TM_SEND_QUIETLY = MSG_NOSIGNAL };

static inline tm_socket tm_socket_open(void)
{
    return socket(AF_INET, SOCK_STREAM, 0);
}

static inline void tm_socket_close(tm_socket socket)
{
    close(socket);
}

static inline bool tm_socket_await(tm_socket socket, int milliseconds)
{
    return poll(&(struct pollfd){socket, POLLIN, 0}, 1, milliseconds) > 0;
}

#endif
