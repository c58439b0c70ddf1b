// The folder share/trackmill, which is installed with the commands.
#ifndef CLI_HOME_H
#define CLI_HOME_H

// `program` is argv[0]. Prints a message and exits if the folder is not there.
const char *cli_home(const char *program);

#endif
