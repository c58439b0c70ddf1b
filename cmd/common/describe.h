// A command's option table as help, as a man page, as a bash completion and as JSON.
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "common/options.h"

typedef enum { CLI_AS_HELP, CLI_AS_MAN_PAGE, CLI_AS_COMPLETION, CLI_AS_JSON } cli_description;

// Prints it on standard output.
void cli_describe(const cli_command *command, cli_description form);

#endif
