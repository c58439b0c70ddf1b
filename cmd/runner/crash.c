#include "runner/crash.h"

#include "common/cli.h"

void crash_say_registers(const tm_crash *crash)
{
    if (!crash->is_exception)
        return;
    tm_buffer data = {0}, addresses = {0};
    for (size_t i = 0; i < TM_COUNT(crash->d); i++) {
        tm_put_text(&data, " %08x", crash->d[i]);
        tm_put_text(&addresses, " %08x", crash->a[i]);
    }
    cli_warn(NULL, "d0-d7%s  sr %04x", cli_keep(cli_allocated(data.data)), crash->status);
    cli_warn(NULL, "a0-a7%s", cli_keep(cli_allocated(addresses.data)));
}
