#include "os/posix/extensions.h"

#include "os/process.h"

#include <unistd.h>

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>
#include <signal.h>
#include <sys/event.h>

void tm_posix_close_from(int lowest)
{
    for (int descriptor = getdtablesize() - 1; descriptor >= lowest; descriptor--)
        close(descriptor);
}

// A third process waits for either to end.
void tm_posix_end_with(pid_t parent, int signal_number)
{
    const pid_t program = getpid();
    if (fork() != 0)
        return;
    tm_posix_close_from(0);
    struct kevent ends[2], first;
    EV_SET(&ends[0], (uintptr_t)parent, EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, NULL);
    EV_SET(&ends[1], (uintptr_t)program, EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, NULL);
    if (kevent(kqueue(), ends, 2, &first, 1, NULL) == 1 && first.ident == (uintptr_t)parent &&
        getppid() == program)
        kill(program, signal_number);
    _exit(0);
}

double tm_process_cpu_seconds(const tm_process *process)
{
    struct rusage_info_v0 used;
    mach_timebase_info_data_t tick; // in nanoseconds, as a fraction
    if (!process->handle || mach_timebase_info(&tick) != KERN_SUCCESS ||
        proc_pid_rusage((pid_t)process->handle, RUSAGE_INFO_V0, (rusage_info_t *)&used) != 0)
        return 0;
    return (double)(used.ri_user_time + used.ri_system_time) * tick.numer / tick.denom / 1e9;
}

#else

#include <sys/prctl.h>
#include <time.h>

void tm_posix_close_from(int lowest)
{
    closefrom(lowest);
}

void tm_posix_end_with(__attribute__((unused)) pid_t parent, int signal_number)
{
    prctl(PR_SET_PDEATHSIG, signal_number);
}

double tm_process_cpu_seconds(const tm_process *process)
{
    clockid_t clock;
    struct timespec used = {0};
    if (process->handle && clock_getcpuclockid((pid_t)process->handle, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}

#endif
