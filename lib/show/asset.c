#include "show/asset.h"

#include "base/stamp.h"
#include "exe/entry.h"
#include "exe/hunk_file.h"
#include "exe/prg_file.h"
#include "exe/program_build.h"
#include "exe/standalone.h"
#include "formats/table.h"
#include "pack/pack.h"
#include "viewer/fitting.h"

#include <stdlib.h>

enum { RTS = 0x4e75 };

// A stand-in takes the memory and the loading time that the real thing will.
static bool reserve(const tm_item *item, tm_asset *asset, tm_error *error)
{
    uint32_t disk = TM_ROUND_UP(item->reserved_disk, 4);
    for (int index = TM_OTHER_DATA; index <= TM_CHIP_DATA; index += TM_CHIP_DATA) {
        tm_block *block = &asset->blocks[index];
        const bool has_entry = index == TM_OTHER_DATA && item->kind == TM_ITEM_PART;
        const uint32_t least = has_entry ? 4 : 0;
        const uint32_t size = TM_MAX(TM_ROUND_UP(item->reserved[tm_block_pool(index)], 4), least);
        const uint32_t loaded = TM_MIN(disk, size);
        disk -= loaded;
        tm_buffer_grow(&block->contents, TM_MAX(loaded, least));
        if (!tm_block_close(block, error))
            return false;
        if (has_entry)
            tm_store16(block->contents.data, RTS);
        block->size = size;
    }
    return disk == 0 ||
           TM_FAIL(error, "reserves %u bytes more of disk than of memory to load them into", disk);
}

static bool load_file(const tm_item *item, tm_bytes file, tm_asset *asset, tm_error *error)
{
    if (file.size == 0)
        return TM_FAIL(error, "is empty");
    tm_error fault;
    if (item->file.stamp && !tm_stamp_check(item->file.stamp, file, &fault))
        return TM_FAIL(error, "%s; make it and its list again, in one run of the command",
                       fault.message);
    tm_block *block =
        &asset->blocks[item->file.pool == TM_POOL_CHIP ? TM_CHIP_DATA : TM_OTHER_DATA];
    if (item->file.has_parameters) {
        if (!(asset->parameters = malloc(sizeof *asset->parameters)))
            return TM_FAIL_MEMORY(error);
        if (!tm_parameters_read(file, asset->parameters, error))
            return false;
        for (unsigned i = 0; i < asset->parameters->count; i++)
            tm_put32(&block->contents, asset->parameters->values[i]);
    } else {
        tm_put_bytes(&block->contents, file);
    }
    asset->file_size = (uint32_t)block->contents.size;
    return tm_block_close(block, error);
}

static bool load(const tm_layout *layout, const tm_item *item, tm_file_source *source,
                 tm_asset *asset, tm_error *error)
{
    tm_bytes file;
    if (!source(item->path, TM_PROGRAM_LIMIT, &file, error))
        return false;
    if (item->kind == TM_ITEM_FILE)
        return load_file(item, file, asset, error);
    if (item->kind == TM_ITEM_TUNE)
        return (layout->machine->is_falcon ? tm_asset_load_dsp_tune
                                           : tm_asset_load_tune)(item, file, source, asset, error);
    asset->guard_bytes = HUNK_GUARD_BYTES;
    if (tm_viewer_takes(file))
        return tm_asset_load_picture(layout, item, file, source, asset, error);
    if (item->part.picture_key)
        return TM_FAIL(error, "is not a picture; remove \"%s\", which is for one",
                       item->part.picture_key);
    if (tm_is_prg_file(file))
        return TM_FAIL(error, "is a program for TOS, and a part is a hunk file on the Falcon too; "
                              "build it with trackmill.mk, as coding/parts.md in the manual shows");
    return tm_hunk_file_read(file, &asset->program, error) &&
           tm_asset_check_machine(layout->machine, &asset->program, error) &&
           tm_program_check_entry(&asset->program, item->part.is_standalone, error) &&
           (!item->part.is_standalone || tm_program_make_standalone(&asset->program, error)) &&
           tm_asset_merge_hunks(asset, error);
}

bool tm_asset_load(const tm_layout *layout, const tm_item *item, tm_file_source *source,
                   tm_asset *asset, tm_error *error)
{
    *asset = (tm_asset){0};
    if (item->path ? load(layout, item, source, asset, error) : reserve(item, asset, error))
        return true;
    tm_asset_free(asset);
    if (item->path)
        tm_error_place(error, "%s", item->path);
    tm_item_place(item, error);
    return false;
}

void tm_asset_free(tm_asset *asset)
{
    for (int i = 0; i < TM_BLOCKS; i++)
        tm_buffer_free(&asset->blocks[i].contents);
    tm_program_free(&asset->program);
    free(asset->hunk_places);
    free(asset->parameters);
    tm_music_free(&asset->music);
    tm_mp2_free(&asset->recording);
    tm_buffer_free(&asset->warnings);
    tm_tune_planning_free(asset->planning);
    *asset = (tm_asset){0};
}
