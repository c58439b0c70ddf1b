// What the modes for lines, rotocubes and fireworks share.
#ifndef CLI_VCS_MOTION_H
#define CLI_VCS_MOTION_H

#include "vcs-convert/mode.h"

// The caller frees it with cJSON_Delete.
static inline cJSON *vcs_read_json(const vcs_job *job)
{
    tm_error error;
    cJSON *root;
    cli_check(tm_json_parse(cli_read(job->input, TM_JSON_LIMIT), &root, &error), job->input,
              &error);
    return root;
}

#endif
