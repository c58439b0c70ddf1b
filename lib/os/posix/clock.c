#include "os/clock.h"

#include <time.h>

double tm_wall_seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double tm_cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

void tm_sleep(double seconds)
{
    const time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
