#include "os/ticker.h"

#include "os/clock.h"
#include "os/native.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    void (*tick)(unsigned seconds);
} ticker;

static void *keep_ticking(void *argument)
{
    const ticker own = *(const ticker *)argument;
    free(argument);
    for (unsigned seconds = 1;; seconds++) {
        const double before = tm_cpu_seconds();
        tm_sleep(1);
        if (tm_cpu_seconds() - before > 0.1)
            own.tick(seconds);
    }
    return NULL;
}

static void start_thread(void *argument)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, keep_ticking, argument) == 0)
        pthread_detach(thread);
    else
        free(argument);
}

void tm_ticker_start(void (*tick)(unsigned seconds))
{
    ticker *argument = malloc(sizeof *argument);
    if (!argument)
        return;
    argument->tick = tick;
    // The thread must not take signals that the program holds back.
    tm_native_uninterrupted(start_thread, argument);
}
