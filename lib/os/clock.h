// The host's time.
#ifndef TM_OS_CLOCK_H
#define TM_OS_CLOCK_H

// From an arbitrary start. Setting the date does not change it.
double tm_wall_seconds(void);

// What all of this program's threads have used.
double tm_cpu_seconds(void);

// An interrupt may cut it short.
void tm_sleep(double seconds);

#endif
