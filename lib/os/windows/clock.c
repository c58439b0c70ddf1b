#include "os/clock.h"

#include "os/process.h"
#include "os/windows/system.h"

#include <math.h>

double tm_wall_seconds(void)
{
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}

static double cpu_seconds(HANDLE process)
{
    FILETIME start, end, system, user;
    if (!process || !GetProcessTimes(process, &start, &end, &system, &user))
        return 0;
    const double high = (double)system.dwHighDateTime + user.dwHighDateTime;
    return (ldexp(high, 32) + system.dwLowDateTime + user.dwLowDateTime) / 1e7;
}

double tm_cpu_seconds(void)
{
    return cpu_seconds(GetCurrentProcess());
}

double tm_process_cpu_seconds(const tm_process *process)
{
    return cpu_seconds(tm_handle(process->handle));
}

void tm_sleep(double seconds)
{
    Sleep((DWORD)ceil(fmax(seconds, 0) * 1000));
}
