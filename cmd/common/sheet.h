// The contact sheet of a run on an emulator.
#ifndef CLI_SHEET_H
#define CLI_SHEET_H

#include "base/json.h"
#include "emulator/views.h"

enum { CLI_SHEET_SHOTS_PER_PART = 3, CLI_SHEET_MOST_SHOTS = 1024 };

typedef struct {
    const tm_picture *pictures[CLI_SHEET_MOST_SHOTS]; // NULL where the run did not get so far
    int frames[CLI_SHEET_MOST_SHOTS];
    int count;
} cli_sheet;

// The sheet's default name, or NULL if there is to be none. `report_path` may be NULL.
const char *cli_sheet_beside(const char *report_path);

void cli_sheet_add(cli_sheet *sheet, int frame, const tm_picture *picture);

// Also lists the frames in the report.
void cli_sheet_write(const char *path, const cli_sheet *sheet, tm_view view, cJSON *report);

#endif
