// Layer II files, as far as the data for the Falcon's player.
#include "fuzz/fuzz.h"
#include "mp2/player_data.h"

#include <stdlib.h>

void fuzz(tm_bytes file, tm_error *error)
{
    const bool is_mpeg = tm_mp2_is(file), is_in_tune = tm_mp2_is_in_tune(file);
    tm_mp2 mp2;
    if (!tm_mp2_read(file, &mp2, error))
        return;
    if (mp2.count == 0 || (is_mpeg && is_in_tune != mp2.frames[0].header.is_private))
        abort();
    tm_buffer data = {0};
    tm_mp2_put_player_data(&mp2, &data);
    tm_buffer_free(&data);
    tm_mp2_free(&mp2);
}
