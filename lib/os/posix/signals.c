#include "os/signals.h"

#include "os/native.h"

#include <signal.h>
#include <stddef.h>

// A handler has no other place to leave its news.
static volatile sig_atomic_t pending;

void tm_survive_failed_writes(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void note_signal(int number)
{
    pending = number;
}

void tm_interrupts_defer(void)
{
    const struct sigaction action = {.sa_handler = note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

bool tm_interrupt_is_pending(void)
{
    return pending != 0;
}

void tm_interrupt_obey(void)
{
    if (!pending)
        return;
    signal(pending, SIG_DFL);
    raise(pending);
}

void tm_native_uninterrupted(void (*work)(void *context), void *context)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    work(context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

bool tm_native_interrupt_waits(void)
{
    sigset_t waiting;
    sigemptyset(&waiting);
    sigpending(&waiting);
    return sigismember(&waiting, SIGINT) || sigismember(&waiting, SIGTERM);
}
