#include "common/home.h"

#include "base/path.h"
#include "common/cli.h"
#include "os/process.h"

const char *cli_home(const char *program)
{
    char *path = tm_find_program(program);
    char *home =
        path ? tm_file_real_path(cli_keep(tm_path_beside(cli_keep(path), "../share/trackmill")))
             : NULL;
    if (!home)
        cli_fail(NULL, "share/trackmill is not beside the commands' folder; install them again");
    return cli_keep(tm_file_plain_path(cli_keep(home)));
}
