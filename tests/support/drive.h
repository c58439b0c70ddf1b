// A floppy drive that fails the test when a real one would be mistreated, and that misreads on
// request. Time passes only in CIA accesses and waits, as on an infinitely fast processor.
#ifndef DRIVE_H
#define DRIVE_H

#include "base/random.h"
#include "support/cpu.h"

// At that time the disk is taken out, and this one is put in unless it has no bytes.
typedef struct {
    double time;
    tm_bytes disk;
} test_swap;

typedef struct {
    tm_bytes disk;
    const test_swap *swaps; // those to come, up to one at time 0; or NULL
    int unit, cylinder;
    bool is_never_ready, is_empty;
    unsigned fault_percent; // of the reads, each in one of several ways
    int dead_sector;        // counted from the disk's start; 0 for none
    tm_random random;

    // What it has seen. Times are in microseconds.
    double now, shortest_step, shortest_reversal, shortest_settling;
    unsigned reads, faults, homings;
    bool motor_is_on, has_lost_disk;

    cpu *machine;
    uint32_t uptime_address, buffer;
    uint8_t port, timer_low;
    uint16_t length;
    int direction;
    double motor_time, step_time, side_time, timer_end, transfer_end;
} test_drive;

// Reading $dff1fe moves time on to the next event, and says which: 0 for none, 1 for CIA-A's
// timer B, 2 for the transfer's end. The long at `uptime_address` follows it in scan lines.
void test_drive_attach(test_drive *drive, cpu *machine, uint32_t uptime_address);

#endif
