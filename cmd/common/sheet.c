#include "common/sheet.h"

#include "base/path.h"
#include "common/cli.h"
#include "common/picture.h"
#include "common/receipts.h"

// The sheet was not asked for by name, so a file in its way does not stop the run.
const char *cli_sheet_beside(const char *report_path)
{
    if (!report_path || tm_file_is_stream(report_path))
        return NULL;
    const char *path = cli_keep(tm_path_with_suffix(report_path, ".png"));
    if (cli_may_replace(path, (tm_bytes){0}))
        return path;
    cli_warn(path, "is perhaps your own, so there is no contact sheet; name one with --sheet");
    return NULL;
}

void cli_sheet_add(cli_sheet *sheet, int frame, const tm_picture *picture)
{
    sheet->frames[sheet->count] = frame;
    sheet->pictures[sheet->count++] = picture;
}

void cli_sheet_write(const char *path, const cli_sheet *sheet, tm_view view, cJSON *report)
{
    cJSON_AddItemToObject(report, "sheet_frames",
                          cJSON_CreateIntArray(sheet->frames, sheet->count));
    tm_picture picture;
    tm_error error;
    cli_check(tm_contact_sheet(sheet->pictures, (size_t)sheet->count, view, &picture, &error), path,
              &error);
    cli_picture_write(path, &picture);
}
