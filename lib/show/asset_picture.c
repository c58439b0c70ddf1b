// A part whose file is a picture.
#include "exe/hunk_file.h"
#include "exe/program_build.h"
#include "show/asset.h"
#include "viewer/fitting.h"

static bool check_fit(const tm_layout *layout, const tm_item *item, tm_display display,
                      tm_error *error)
{
    if (item->part.is_standalone)
        return TM_FAIL(error, "is a picture; remove \"standalone\", which is for a program");
    return !display.aga || layout->machine->colors.registers == TM_PALETTE_MAX_COLORS ||
           TM_FAIL(error, "needs the AGA chip set; give the layout \"machine\": \"A1200\", or "
                          "convert it with amiga-convert --chipset ocs");
}

bool tm_asset_load_picture(const tm_layout *layout, const tm_item *item, tm_bytes file,
                           tm_file_source *source, tm_asset *asset, tm_error *error)
{
    tm_picture picture;
    tm_bitmap bitmap = {0};
    tm_bytes code;
    const bool is_falcon = layout->machine->is_falcon;
    if (is_falcon && item->part.picture.pan && item->part.picture.pan != TM_VIEWER_PAN_ONCE)
        return TM_FAIL(error, "is shown whole on the Falcon; remove \"pan\"");
    if (!tm_picture_read(file, &picture, error))
        return false;
    const bool ok =
        (is_falcon ? tm_viewer_convert_falcon(&picture, &bitmap, &asset->warnings, error)
                   : tm_viewer_convert(&picture, layout->memory[TM_POOL_CHIP], &bitmap,
                                       &asset->warnings, error)) &&
        check_fit(layout, item, bitmap.display, error) &&
        source(is_falcon ? TM_FALCON_VIEWER_PATH : TM_VIEWER_PATH, TM_PROGRAM_LIMIT, &code,
               error) &&
        tm_hunk_file_read(code, &asset->program, error) &&
        tm_viewer_link(&asset->program, &bitmap, item->part.picture, &asset->warnings, error);
    tm_bitmap_free(&bitmap);
    tm_picture_free(&picture);
    return ok && tm_asset_merge_hunks(asset, error);
}
