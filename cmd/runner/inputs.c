#include "runner/inputs.h"

#include "common/cli.h"

#include <stdlib.h>

enum { PATHS_PER_ITEM = 2 };

static uint64_t state_of(const char *path)
{
    return tm_watch_start(&path, 1).state;
}

void inputs_note(demo_inputs *inputs, const char *layout)
{
    tm_layout_free(&inputs->layout);
    free(inputs->paths);
    free(inputs->states);
    *inputs = (demo_inputs){0};

    // adf-build is left to say what is wrong with it.
    const uint64_t layout_state = state_of(layout);
    tm_bytes text;
    tm_error ignored;
    if (cli_try_read(layout, TM_JSON_LIMIT, &text, &ignored) &&
        !tm_layout_read(text, layout, cli_try_read, &inputs->layout, &ignored))
        tm_layout_read(text, layout, NULL, &inputs->layout, &ignored);

    inputs->count = 1 + PATHS_PER_ITEM * (size_t)inputs->layout.item_count;
    inputs->paths = cli_allocated(calloc(inputs->count, sizeof *inputs->paths));
    inputs->states = cli_allocated(calloc(inputs->count, sizeof *inputs->states));
    inputs->paths[0] = layout;
    inputs->states[0] = layout_state;
    for (size_t i = 1; i < inputs->count; i++) {
        const tm_item *item = &inputs->layout.items[(i - 1) / PATHS_PER_ITEM];
        inputs->paths[i] = i % PATHS_PER_ITEM ? item->path : item->source_file;
        inputs->states[i] = state_of(inputs->paths[i]);
    }
    inputs->watch = tm_watch_start(inputs->paths, inputs->count);
}

const char *inputs_changed_part(const demo_inputs *inputs, const char *current)
{
    const tm_layout *layout = &inputs->layout;
    if (state_of(inputs->paths[0]) != inputs->states[0])
        return current;
    const int playing = tm_layout_find(layout, TM_ITEM_PART, current);
    int soonest = layout->part_count;
    for (size_t i = 1; i < inputs->count; i++) {
        if (state_of(inputs->paths[i]) == inputs->states[i])
            continue;
        const int index = (int)((i - 1) / PATHS_PER_ITEM);
        const tm_item *item = &layout->items[index];
        const int first = item->kind == TM_ITEM_FILE ? item->file.first : index;
        const int last = item->kind == TM_ITEM_FILE ? item->file.last : index;
        if (item->kind == TM_ITEM_TUNE || (first <= playing && playing <= last))
            return current;
        soonest = TM_MIN(soonest, first);
    }
    return soonest < layout->part_count ? layout->items[soonest].id : NULL;
}
