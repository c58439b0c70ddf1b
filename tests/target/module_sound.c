// module_sound MODULE [TICKS] prints one pass of it, or so many ticks, as the Falcon should play
// it. Each line has a pair of levels.
#include "support/mixer_model.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3)
        return 2;
    tm_buffer file = test_read_file("%s", argv[1]);
    tm_music music;
    tm_error error;
    assert_ok(
        tm_music_replay_for_mixer(tm_buffer_bytes(&file), (tm_replay_options){0}, &music, &error),
        &error);
    if (argc == 3)
        music.song.tick_count = TM_MIN(music.song.tick_count, strtoul(argv[2], NULL, 10));
    tm_buffer sound = mixer_expected(&music);
    const float *levels = (const float *)sound.data;
    for (size_t i = 0; i < sound.size / sizeof *levels; i += 2)
        printf("%.0f %.0f\n", 128.0 * levels[i], 128.0 * levels[i + 1]);
    tm_buffer_free(&sound);
    tm_buffer_free(&file);
    tm_music_free(&music);
    return 0;
}
