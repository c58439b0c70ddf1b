// What the page needs to draw a recording, which browsers could read in few of its forms.
#include "common/cli.h"
#include "common/sound.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_COLUMNS = 4096 };

static const cli_option options[] = {
    {"report", 0, "FILE", "the outline as JSON", .text = &cli_asked.report},
    {0},
};

static const cli_command command = {
    "wav2amiga", "SOUND", "Gives a recording's length, and its lowest and highest levels.",
    "sound-outline flute.wav --report -", options};

int main(int argc, char **argv)
{
    const char *path = cli_parse(&command, argc, argv);
    tm_sound_source source;
    const tm_sound sound =
        cli_sound_read(path, cli_read(path, TM_SOUND_FILE_LIMIT), TM_CHANNEL_AUTO, &source);
    cJSON *report = cli_report(cli_asked.report);
    cJSON_AddNumberToObject(report, "seconds", (double)sound.count / sound.rate);
    cJSON_AddNumberToObject(report, "rate", sound.rate);
    cJSON *levels = cli_allocated(cJSON_AddArrayToObject(report, "levels"));
    const uint64_t columns = TM_MIN(sound.count, MOST_COLUMNS);
    for (size_t column = 0, at = 0; column < columns; column++) {
        float least = INFINITY, most = -INFINITY;
        for (; at < (column + 1) * (uint64_t)sound.count / columns; at++) {
            least = fminf(least, sound.samples[at]);
            most = fmaxf(most, sound.samples[at]);
        }
        cJSON_AddItemToArray(levels, cJSON_CreateNumber(least));
        cJSON_AddItemToArray(levels, cJSON_CreateNumber(most));
    }
    cli_finish();
    free(sound.samples);
    return EXIT_SUCCESS;
}
