// Where the sockets of Windows differ from those of POSIX.
#ifndef TM_OS_WINDOWS_SOCKET_H
#define TM_OS_WINDOWS_SOCKET_H

#include <stdbool.h>
#include <winsock2.h>
#include <ws2tcpip.h>

// It needs those first.
#include <mstcpip.h>

typedef SOCKET tm_socket;
#define TM_NO_SOCKET INVALID_SOCKET
enum { TM_SEND_QUIETLY = 0 };

static inline tm_socket tm_socket_open(void)
{
    WSADATA unused;
    if (WSAStartup(MAKEWORD(2, 2), &unused) != 0)
        return TM_NO_SOCKET;
    const tm_socket made = socket(AF_INET, SOCK_STREAM, 0);
    // Else a refused connection is tried again for two seconds.
    TCP_INITIAL_RTO_PARAMETERS once = {TCP_INITIAL_RTO_UNSPECIFIED_RTT,
                                       TCP_INITIAL_RTO_NO_SYN_RETRANSMISSIONS};
    WSAIoctl(made, SIO_TCP_INITIAL_RTO, &once, sizeof once, NULL, 0, &(DWORD){0}, NULL, NULL);
    return made;
}

static inline void tm_socket_close(tm_socket socket)
{
    closesocket(socket);
    WSACleanup();
}

static inline bool tm_socket_await(tm_socket socket, int milliseconds)
{
    return WSAPoll(&(WSAPOLLFD){socket, POLLRDNORM, 0}, 1, milliseconds) > 0;
}

#endif
