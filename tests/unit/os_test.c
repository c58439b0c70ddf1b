// What another system's lib/os must do too. Files, options and watching are tested through the
// commands.
#include "support/test.h"

#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/gate.h"
#include "os/process.h"
#include "os/serial.h"
#include "os/signals.h"

#include <arpa/inet.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SHELL(script) ((tm_command){.arguments = (const char *const[]){"sh", "-c", script, NULL}})

static const double patience_seconds = 60, pause_seconds = 0.002;

typedef struct {
    char text[4096];
} path;

static path inside(const char *folder, const char *name)
{
    path joined;
    assert_in_range(snprintf(joined.text, sizeof joined.text, "%s/%s", folder, name), 1,
                    sizeof joined.text - 1);
    return joined;
}

static void add_file(const char *folder, const char *name)
{
    const path file = inside(folder, name);
    tm_error error;
    assert_ok(tm_files_write(&(tm_file){file.text, .contents = test_text("abc")}, 1, &error),
              &error);
}

static char *new_folder(void)
{
    tm_error error;
    char *folder = tm_folder_make_temporary("os-test", "", &error);
    assert_ok(folder, &error);
    return folder;
}

TEST(a_folder_is_listed_in_order_and_removed_without_what_its_links_lead_to)
{
    char *folder = new_folder(), *other = new_folder();
    const path inner = inside(folder, "b"), link = inside(folder, "c"),
               kept = inside(other, "kept");
    tm_error error;
    add_file(other, "kept");
    assert_ok(tm_file_link(link.text, other, &error), &error);
    for (int time = 0; time < 2; time++)
        assert_ok(tm_folder_make(inner.text, &error), &error);
    add_file(inner.text, "deep");
    add_file(folder, "a");
    add_file(folder, ".hidden");

    tm_folder_list list;
    assert_ok(tm_folder_read(folder, &list, &error), &error);
    assert_int_equal(list.count, 3);
    for (size_t i = 0; i < list.count; i++) {
        assert_int_equal(list.entries[i].name[0], "abc"[i]);
        assert_int_equal(list.entries[i].is_folder, i == 1);
    }
    assert_string_equal(list.entries[1].path, inner.text);
    tm_folder_list_free(&list);

    tm_folder_remove(folder);
    assert_false(tm_file_exists(folder));
    assert_refused(tm_folder_read(folder, &list, &error), &error, "cannot be opened");
    assert_int_equal(tm_file_size(kept.text), 3);
    tm_folder_remove(other);
    free(folder);
    free(other);
}

static bool fails(tm_command command)
{
    tm_process process;
    tm_error error;
    assert_ok(tm_process_start(command, &process, &error), &error);
    while (!tm_process_has_ended(&process))
        tm_sleep(pause_seconds);
    return process.has_failed;
}

TEST(a_program_tells_how_it_ended)
{
    assert_false(fails(SHELL("exit 0")));
    assert_true(fails(SHELL("exit 3")));
    tm_command command = SHELL("test \"$GIVEN\" = yes");
    command.environment = (const char *const[]){"GIVEN=yes", NULL};
    assert_false(fails(command));

    tm_process process;
    tm_error error;
    command.arguments = (const char *const[]){"no-such-program", NULL};
    assert_refused(tm_process_start(command, &process, &error), &error, "is not installed");
    assert_true(tm_process_has_ended(&process));
}

TEST(a_program_gets_none_of_our_open_files)
{
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_false(fails(SHELL("for n in 3 4 5 6 7 8 9; do test ! -e /proc/$$/fd/$n || exit; done")));
    fclose(file);
}

TEST(a_program_works_in_its_folder_and_is_held_up_at_a_gate)
{
    tm_error error;
    char *folder = new_folder();
    tm_gate *gate = tm_gate_make(inside(folder, "gate").text);
    assert_non_null(gate);
    const char *const arguments[] = {
        "/bin/sh", "-c", ": >before; head -c 1000000 /dev/zero >gate && : >after; exec sleep 600",
        NULL};
    tm_process process;
    assert_ok(tm_process_start((tm_command){arguments, .folder = folder}, &process, &error),
              &error);
    const double end = tm_wall_seconds() + patience_seconds;
    while (!tm_file_exists(inside(folder, "before").text) && tm_wall_seconds() < end)
        tm_sleep(pause_seconds);
    tm_sleep(0.1);
    assert_false(tm_file_exists(inside(folder, "after").text));
    while (!tm_file_exists(inside(folder, "after").text) && tm_wall_seconds() < end)
        tm_gate_let_through(gate);
    assert_true(tm_file_exists(inside(folder, "after").text));

    assert_false(tm_process_has_ended(&process));
    tm_process_stop(&process);
    assert_true(tm_process_has_ended(&process));
    tm_gate_free(gate);
    tm_folder_remove(folder);
    free(folder);
}

// As FS-UAE does it.
static int listen_for(const tm_serial_line *line)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)tm_serial_port(line))};
    assert_int_equal(inet_pton(AF_INET, TM_SERIAL_HOST, &address.sin_addr), 1);
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)), 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, 1), 0);
    return listener;
}

TEST(the_serial_line_carries_every_byte_unchanged)
{
    tm_error error;
    tm_serial_line *line = tm_serial_open(&error);
    assert_ok(line, &error);
    assert_false(tm_serial_connect(line));
    const int listener = listen_for(line);
    assert_true(tm_serial_connect(line));
    const int far_end = accept(listener, NULL, NULL);
    uint8_t all[256], byte;
    for (size_t i = 0; i < sizeof all; i++) {
        assert_true(tm_serial_send(line, all[i] = (uint8_t)i));
        assert_int_equal(read(far_end, &byte, 1), 1);
        assert_int_equal(byte, i);
    }
    // These are small enough for the far end to hold them back.
    for (size_t i = 0; i < sizeof all; i++)
        assert_int_equal(write(far_end, &all[i], 1), 1);
    tm_buffer received = {0};
    while (tm_serial_receive(line, TM_SERIAL_LAG_SECONDS, &received)) {
    }
    assert_bytes_equal(tm_buffer_bytes(&received), (tm_bytes){all, sizeof all});
    tm_buffer_free(&received);
    close(far_end);
    close(listener);
    tm_serial_close(line);
}

// If ports were only found free and not held, so many would all but surely share one.
TEST(serial_lines_never_share_a_port)
{
    tm_serial_line *lines[500];
    tm_error error;
    for (size_t i = 0; i < TM_COUNT(lines); i++) {
        lines[i] = tm_serial_open(&error);
        assert_ok(lines[i], &error);
        for (size_t j = 0; j < i; j++)
            assert_int_not_equal(tm_serial_port(lines[i]), tm_serial_port(lines[j]));
    }
    for (size_t i = 0; i < TM_COUNT(lines); i++)
        tm_serial_close(lines[i]);
}

TEST(a_deferred_interrupt_is_only_noted)
{
    tm_interrupts_defer();
    tm_interrupt_obey();
    assert_false(tm_interrupt_is_pending());
    raise(SIGINT);
    assert_true(tm_interrupt_is_pending());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_listed_in_order_and_removed_without_what_its_links_lead_to),
        cmocka_unit_test(a_program_tells_how_it_ended),
        cmocka_unit_test(a_program_gets_none_of_our_open_files),
        cmocka_unit_test(a_program_works_in_its_folder_and_is_held_up_at_a_gate),
        cmocka_unit_test(serial_lines_never_share_a_port),
        cmocka_unit_test(the_serial_line_carries_every_byte_unchanged),
        cmocka_unit_test(a_deferred_interrupt_is_only_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
