// The trackloader against a drive that is stricter, and less reliable, than an emulator's.
#include "base/bytes.h"
#include "formats/table.h"
#include "support/drive.h"

#include <stdio.h>
#include <string.h>

enum { BUILD = 1234 };
enum {
    KERNEL = 0x7000,
    TABLE = 0x8000,
    CHIP_POOL = 0x10000,
    TARGET = 0x20000,
    GUARD = 600,
    READ_WELL = -1
};

static uint8_t disk[DISK_BYTES], second[DISK_BYTES], foreign[DISK_BYTES];

static uint32_t label(const char *name)
{
    return cpu_symbol("loader", name);
}

static void start(test_drive *drive)
{
    tm_random random = {1};
    for (size_t i = 0; i < sizeof disk; i++)
        disk[i] = (uint8_t)tm_random_next(&random);
    cpu *machine = cpu_open();
    cpu_load(machine, "loader", 0);
    drive->disk = (tm_bytes){disk, sizeof disk};
    test_drive_attach(drive, machine, label("TmUptime"));
    tm_store32(cpu_memory(machine, label("TmTable")), TABLE);
    tm_store32(cpu_memory(machine, label("TmChipPool")), CHIP_POOL);
    tm_store32(cpu_memory(machine, TABLE + TABLE_DATA_END), DISK_BYTES);
    *cpu_memory(machine, label("TmDriveUnit")) = (uint8_t)drive->unit;
    cpu_set(machine, CPU_A6, 0xdff000);
    cpu_call(machine, label("TmDriveInit"), 100);
}

// Returns READ_WELL, or the track that was given up.
static int32_t load(test_drive *drive, uint32_t offset, uint32_t bytes)
{
    cpu *machine = drive->machine;
    uint8_t *memory = cpu_memory(machine, TARGET - GUARD);
    memset(memory, 0x5a, bytes + 2 * GUARD);
    cpu_set(machine, CPU_D0, offset);
    cpu_set(machine, CPU_D1, bytes);
    cpu_set(machine, CPU_A0, TARGET);
    cpu_call(machine, label("read_or_fail"), 50000000);
    for (size_t i = 0; i < GUARD; i++)
        assert_true(memory[i] == 0x5a && memory[GUARD + bytes + i] == 0x5a);
    const int32_t result = (int32_t)cpu_get(machine, CPU_D0);
    if (result == READ_WELL)
        assert_memory_equal(memory + GUARD, drive->disk.data + offset, bytes);
    return result;
}

static void finish(test_drive *drive)
{
    assert_true(drive->shortest_step >= 3000);
    assert_true(drive->shortest_reversal >= 18000);
    assert_true(drive->shortest_settling >= 18000);
    cpu_close(drive->machine);
}

TEST(keeps_the_delays_of_a_real_drive)
{
    test_drive drive = {.cylinder = 40};
    start(&drive);
    assert_int_equal(load(&drive, 20000, 30000), READ_WELL);
    assert_int_equal(load(&drive, 50000, 4), READ_WELL);
    assert_int_equal(load(&drive, 1024, 512), READ_WELL);
    assert_int_equal(load(&drive, DISK_BYTES - 12000, 12000), READ_WELL);
    printf("least step %.0f us, reversal %.0f us, settling %.0f us\n", drive.shortest_step,
           drive.shortest_reversal, drive.shortest_settling);
    finish(&drive);
}

TEST(reads_each_track_of_a_sound_disk_once)
{
    test_drive drive = {.unit = 2, .is_never_ready = true};
    start(&drive);
    for (uint32_t offset = 0; offset < 20 * DISK_TRACK_BYTES; offset += 7040)
        assert_int_equal(load(&drive, offset, 7040), READ_WELL);
    assert_in_range(drive.reads, 20, 21);
    finish(&drive);
}

TEST(reads_through_faults)
{
    test_drive drive = {.fault_percent = 40, .random = {7}};
    tm_random random = {2};
    start(&drive);
    for (uint32_t offset = 0, bytes; offset < 400000; offset += bytes) {
        bytes = 4 + 4 * tm_random_below(&random, tm_random_below(&random, 2) ? 200 : 5000);
        assert_int_equal(load(&drive, offset, bytes), READ_WELL);
    }
    assert_true(drive.faults > 30 && drive.homings > 0);
    finish(&drive);
}

TEST(names_a_dead_track_but_only_if_it_is_needed)
{
    test_drive drive = {.dead_sector = 5 * DISK_TRACK_SECTORS + 3};
    start(&drive);
    assert_int_equal(load(&drive, 5 * DISK_TRACK_BYTES, 3 * DISK_SECTOR_BYTES), READ_WELL);
    assert_int_equal(load(&drive, 4 * DISK_TRACK_BYTES, 3 * DISK_TRACK_BYTES), 5);
    finish(&drive);
}

TEST(gives_up_on_an_empty_drive)
{
    test_drive drive = {.is_empty = true, .is_never_ready = true};
    start(&drive);
    assert_int_equal(load(&drive, 2 * DISK_TRACK_BYTES, 100), 2);
    assert_true(drive.now < 30e6);
    finish(&drive);
}

static tm_bytes labelled(uint8_t *image, uint32_t build)
{
    tm_random random = {build};
    for (size_t i = 0; i < DISK_BYTES; i++)
        image[i] = (uint8_t)tm_random_next(&random);
    tm_store32(image + LABEL_MAGIC, LABEL_MAGIC_VALUE);
    tm_store32(image + LABEL_BUILD, build);
    return (tm_bytes){image, DISK_BYTES};
}

// Returns whether the viewer was asked for it.
static bool find_second_disk(test_drive *drive)
{
    cpu *machine = drive->machine;
    tm_store32(cpu_memory(machine, TABLE + TABLE_BUILD), BUILD);
    *cpu_memory(machine, label("TmDrivesFitted")) = (uint8_t)(1 | 1 << drive->unit);
    cpu_set(machine, CPU_A5, KERNEL);
    cpu_call(machine, label("TmPlatformFindDisk"), 50000000);
    assert_int_equal(cpu_get(machine, CPU_D2), drive->unit);
    assert_ptr_equal(drive->disk.data, second);
    assert_false(drive->motor_is_on);
    return tm_load32(cpu_memory(machine, KERNEL + TM_DISK_WANTED)) == 2;
}

static void read_second_disk(test_drive *drive)
{
    cpu_set(drive->machine, CPU_D0, DISK_BYTES);
    cpu_call(drive->machine, label("TmPlatformOpenDisk"), 100);
    assert_int_equal(load(drive, LABEL_BYTES, 30000), READ_WELL);
    finish(drive);
}

// The drive fails the test if its motor turns while the viewer handles a disk.
TEST(waits_through_wrong_disks_for_the_second)
{
    const test_swap swaps[] = {{.time = 5e6},  {7e6, {disk, sizeof disk}},
                               {.time = 11e6}, {12e6, labelled(foreign, BUILD + 1)},
                               {.time = 16e6}, {70e6, labelled(second, BUILD)},
                               {.time = 0}};
    test_drive drive = {.swaps = swaps};
    start(&drive);
    assert_int_equal(load(&drive, DISK_BYTES - 9000, 9000), READ_WELL);
    const unsigned reads = drive.reads;
    assert_true(find_second_disk(&drive));
    assert_int_equal(drive.reads - reads, 3);
    assert_true(drive.now > 70e6 && drive.now < 71.5e6);
    read_second_disk(&drive);
}

TEST(finds_the_second_disk_in_another_drive_without_asking)
{
    test_drive drive = {.unit = 2, .cylinder = 79, .is_never_ready = true, .has_lost_disk = true};
    start(&drive);
    drive.disk = labelled(second, BUILD);
    *cpu_memory(drive.machine, label("TmDriveUnit")) = 0;
    assert_false(find_second_disk(&drive));
    printf("found after %.2f s\n", drive.now / 1e6);
    assert_true(drive.now < 1.5e6);
    read_second_disk(&drive);
}

TEST(does_not_take_a_misread_label_for_a_wrong_one)
{
    unsigned repeated = 0;
    for (uint32_t seed = 1; seed <= 12; seed++) {
        const test_swap swaps[] = {{1e6, labelled(second, BUILD)}, {.time = 0}};
        test_drive drive = {.swaps = swaps, .random = {seed}};
        start(&drive);
        tm_store32(cpu_memory(drive.machine, TABLE + TABLE_DATA_END), 2000);
        cpu_call(drive.machine, label("TmDriveInit"), 100);
        assert_int_equal(load(&drive, 1024, 976), READ_WELL);
        drive.fault_percent = 90;
        assert_true(find_second_disk(&drive));
        repeated += drive.reads > 2;
        drive.fault_percent = 0;
        read_second_disk(&drive);
    }
    assert_true(repeated > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeps_the_delays_of_a_real_drive),
        cmocka_unit_test(reads_each_track_of_a_sound_disk_once),
        cmocka_unit_test(reads_through_faults),
        cmocka_unit_test(names_a_dead_track_but_only_if_it_is_needed),
        cmocka_unit_test(gives_up_on_an_empty_drive),
        cmocka_unit_test(waits_through_wrong_disks_for_the_second),
        cmocka_unit_test(finds_the_second_disk_in_another_drive_without_asking),
        cmocka_unit_test(does_not_take_a_misread_label_for_a_wrong_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
