#include "base/bytes.h"
#include "exe/elf_file.h"
#include "exe/entry.h"
#include "exe/hunk_file.h"
#include "exe/standalone.h"
#include "fuzz/fuzz.h"
#include "show/asset.h"

#include <stdlib.h>

// What was read must be possible to write, and to read again.
void fuzz(tm_bytes file, tm_error *error)
{
    tm_asset asset = {0};
    tm_buffer written = {0};
    tm_program again = {0};
    if (tm_bytes_match(file, 0, "\177ELF") ? tm_elf_file_read(file, &asset.program, error)
                                           : tm_hunk_file_read(file, &asset.program, error)) {
        if (tm_hunk_file_write(&asset.program, &written, error) &&
            !tm_hunk_file_read(tm_buffer_bytes(&written), &again, error))
            abort();
        tm_program_check_entry(&asset.program, false, error);
        if (tm_program_make_standalone(&asset.program, error))
            tm_asset_merge_hunks(&asset, error);
    }
    tm_program_free(&again);
    tm_buffer_free(&written);
    tm_asset_free(&asset);
}
