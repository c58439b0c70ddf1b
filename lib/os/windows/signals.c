#include "os/signals.h"

#include "os/native.h"
#include "os/windows/system.h"

#include <stdatomic.h>

// The handler runs in a thread of its own, and has no other place to leave its news.
static atomic_bool pending, is_deferred;
static atomic_int holders;

// A failed write never ends a program here.
void tm_survive_failed_writes(void)
{
}

static BOOL WINAPI note_interrupt(DWORD event)
{
    pending = true;
    if (!is_deferred && !holders)
        return FALSE;
    // When the window is closed, the program has a few seconds, or until this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

static void take_interrupts(void)
{
    static atomic_flag is_done = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&is_done))
        SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void tm_interrupts_defer(void)
{
    is_deferred = true;
    take_interrupts();
}

bool tm_interrupt_is_pending(void)
{
    return pending;
}

void tm_interrupt_obey(void)
{
    if (pending)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

void tm_native_uninterrupted(void (*work)(void *context), void *context)
{
    holders++;
    take_interrupts();
    work(context);
    if (--holders == 0 && !is_deferred)
        tm_interrupt_obey();
}

bool tm_native_interrupt_waits(void)
{
    return pending;
}
