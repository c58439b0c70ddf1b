#include "support/drive.h"

#include "base/bytes.h"

#include <math.h>
#include <string.h>

enum { STEP = 1, OUTWARD = 2, HEAD_0 = 4, SELECT_0 = 8, MOTOR_OFF = 0x80 };
enum { RAW_SECTOR = 1088, RAW_TRACK = 12668, SECTORS = 11 };
typedef enum { SOUND, BAD_DATA, BAD_HEADER, NO_SYNC, HEAD_SLIPS, NOISE, FAULT_KINDS } fault;

static const double cia_tick = 1e6 / 715909, raw_byte = 200000.0 / RAW_TRACK;

static bool is_selected(const test_drive *drive)
{
    return !(drive->port & SELECT_0 << drive->unit);
}

static void put_split(uint8_t *raw, const uint8_t *data, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        raw[i] = data[i] >> 1 & 0x55;
        raw[size + i] = data[i] & 0x55;
    }
}

static void put_checksum(uint8_t *place, const uint8_t *raw, size_t size)
{
    uint8_t sum[4] = {0};
    for (size_t i = 0; i < size; i++)
        sum[i % 4] ^= raw[i];
    put_split(place, sum, 4);
}

static void encode_sector(uint8_t *raw, const uint8_t *data, int track, int sector, int left)
{
    memset(raw, 0, RAW_SECTOR);
    put_split(raw + 8, (uint8_t[]){0xff, (uint8_t)track, (uint8_t)sector, (uint8_t)left}, 4);
    put_split(raw + 64, data, 512);
    put_checksum(raw + 48, raw + 8, 40);
    put_checksum(raw + 56, raw + 64, 1024);
    tm_store32(raw + 4, 0x44894489);
    for (size_t i = 0; i < RAW_SECTOR; i = i == 3 ? 8 : i + 1) {
        const unsigned bits = (i ? raw[i - 1] & 1U : 0) << 8 | raw[i];
        raw[i] |= (uint8_t)(~(bits << 1 | bits >> 1) & 0xaa);
    }
}

// Any sector may follow the gap, which holds junk and a stray sync word.
static void encode_track(test_drive *drive, int track, uint8_t *raw)
{
    for (size_t i = 0; i < RAW_TRACK; i++)
        raw[i] = (uint8_t)tm_random_next(&drive->random);
    tm_store16(raw + RAW_TRACK - 300, 0x4489);
    for (int i = 0; i < SECTORS; i++) {
        const int sector = (i + track * 7) % SECTORS, number = track * SECTORS + sector;
        uint8_t *place = raw + (size_t)i * RAW_SECTOR;
        encode_sector(place, drive->disk.data + (size_t)number * 512, track, sector, SECTORS - i);
        place[100] ^= number > 0 && number == drive->dead_sector;
    }
}

static void damage(test_drive *drive, fault kind, uint8_t *raw)
{
    tm_random *random = &drive->random;
    uint8_t *sector = raw + (size_t)RAW_SECTOR * tm_random_below(random, SECTORS);
    const uint8_t bit = (uint8_t)(1 << 2 * tm_random_below(random, 4));
    if (kind == BAD_DATA)
        sector[56 + tm_random_below(random, 1032)] ^= bit;
    if (kind == BAD_HEADER)
        sector[4 + tm_random_below(random, 48)] ^= bit;
    for (size_t i = 500; kind == NOISE && i < RAW_SECTOR; i++)
        sector[i] = (uint8_t)tm_random_next(random);
}

static void start_transfer(test_drive *drive, size_t bytes)
{
    assert_true(is_selected(drive) && drive->motor_is_on);
    assert_true(drive->now - drive->motor_time >= (drive->is_never_ready ? 500000 : 300000));
    assert_true(drive->now - drive->side_time >= 100);
    drive->shortest_settling = fmin(drive->shortest_settling, drive->now - drive->step_time);
    drive->reads++;
    fault kind = SOUND;
    if (tm_random_below(&drive->random, 100) < drive->fault_percent)
        kind = (fault)(1 + tm_random_below(&drive->random, FAULT_KINDS - 1));
    drive->faults += kind != SOUND;
    if (kind == NO_SYNC || drive->is_empty)
        return;
    if (kind == HEAD_SLIPS && drive->cylinder > 0)
        drive->cylinder--;
    uint8_t raw[RAW_TRACK];
    encode_track(drive, 2 * drive->cylinder + !(drive->port & HEAD_0), raw);
    damage(drive, kind, raw);
    const size_t under_head = (size_t)(drive->now / raw_byte) & ~(size_t)1;
    size_t at = under_head;
    while (tm_load16(raw + at % RAW_TRACK) != 0x4489)
        at += 2;
    for (size_t i = 0; i < bytes - 2; i++)
        *cpu_memory(drive->machine, drive->buffer + (uint32_t)i) = raw[(at + 2 + i) % RAW_TRACK];
    drive->transfer_end = drive->now + (double)(at - under_head + bytes) * raw_byte;
}

static void step(test_drive *drive)
{
    const int direction = drive->port & OUTWARD ? -1 : 1;
    double *shortest =
        direction == drive->direction ? &drive->shortest_step : &drive->shortest_reversal;
    *shortest = fmin(*shortest, drive->now - drive->step_time);
    drive->direction = direction;
    drive->step_time = drive->now;
    drive->cylinder += direction;
    drive->has_lost_disk &= drive->is_empty;
    drive->homings += drive->cylinder == 0;
    assert_in_range(drive->cylinder, 0, 79);
}

static void write_port(test_drive *drive, uint8_t value)
{
    const uint8_t changed = drive->port ^ value;
    drive->port = value;
    if (!is_selected(drive))
        return;
    if (changed & SELECT_0 << drive->unit) {
        assert_false(changed & MOTOR_OFF);
        if (!drive->motor_is_on)
            drive->motor_time = drive->now;
        drive->motor_is_on = !(value & MOTOR_OFF);
    }
    if (changed & (HEAD_0 | STEP))
        assert_true(drive->transfer_end == INFINITY);
    if (changed & HEAD_0)
        drive->side_time = drive->now;
    if (changed & STEP && value & STEP)
        assert_true(drive->now - drive->step_time >= 2);
    if (changed & STEP && !(value & STEP)) {
        assert_false(changed & OUTWARD);
        step(drive);
    }
}

static void swap_disks(test_drive *drive)
{
    for (; drive->swaps && drive->swaps->time > 0 && drive->swaps->time <= drive->now;
         drive->swaps++) {
        assert_false(drive->motor_is_on);
        drive->disk = drive->swaps->disk;
        drive->is_empty = drive->disk.size == 0;
        drive->has_lost_disk = true;
    }
}

static uint16_t next_event(test_drive *drive)
{
    const bool is_timer = drive->timer_end < drive->transfer_end;
    double *end = is_timer ? &drive->timer_end : &drive->transfer_end;
    const uint16_t event = *end == INFINITY ? 0 : is_timer ? 1 : 2;
    drive->now = event ? fmax(*end, drive->now) : drive->now + 20000;
    *end = INFINITY;
    swap_disks(drive);
    tm_store32(cpu_memory(drive->machine, drive->uptime_address), (uint32_t)(drive->now / 64));
    return event;
}

static uint16_t read_hardware(void *context, uint32_t address, unsigned size)
{
    test_drive *drive = context;
    if (address == 0xdff1fe)
        return next_event(drive);
    assert_int_equal(size, 1);
    drive->now += cia_tick;
    if (address == 0xbfd100)
        return drive->port;
    if (address == 0xbfef01)
        return isfinite(drive->timer_end) ? 1 : 0;
    assert_int_equal(address, 0xbfe001);
    const bool is_ready =
        !drive->is_never_ready && drive->motor_is_on && drive->now - drive->motor_time >= 300000;
    return (uint16_t)(is_selected(drive) ? 0xcb | !drive->has_lost_disk << 2 | !is_ready << 5 |
                                               (drive->cylinder > 0) << 4
                                         : 0xff);
}

static void write_hardware(void *context, uint32_t address, unsigned size, uint16_t value)
{
    test_drive *drive = context;
    drive->now += size == 1 ? cia_tick : 0;
    if (address == 0xbfd100)
        write_port(drive, (uint8_t)value);
    if (address == 0xbfef01)
        drive->timer_end = INFINITY;
    if (address == 0xbfe601)
        drive->timer_low = (uint8_t)value;
    if (address == 0xbfe701)
        drive->timer_end = drive->now + (value << 8 | drive->timer_low) * cia_tick;
    if (address == 0xdff020 || address == 0xdff022)
        drive->buffer = drive->buffer << 16 | value;
    if (address == 0xdff024) {
        assert_int_not_equal(value >> 14, 3); // which would write
        drive->transfer_end = INFINITY;
        if (value & drive->length & 0x8000)
            start_transfer(drive, 2 * (size_t)(value & 0x3fff));
        drive->length = value;
    }
}

void test_drive_attach(test_drive *drive, cpu *machine, uint32_t uptime_address)
{
    uint8_t example[RAW_SECTOR];
    encode_sector(example, drive->disk.data, 0, 0, SECTORS);
    assert_int_equal(tm_load32(example + 8), 0x552aaaa5);
    assert_int_equal(tm_load32(example + 12), 0x552aaaa9);

    drive->machine = machine;
    drive->uptime_address = uptime_address;
    drive->port = 0xff;
    drive->step_time = drive->side_time = -INFINITY;
    drive->timer_end = drive->transfer_end = INFINITY;
    drive->shortest_step = drive->shortest_reversal = drive->shortest_settling = INFINITY;
    cpu_attach(machine, (cpu_hardware){read_hardware, write_hardware, drive});
}
