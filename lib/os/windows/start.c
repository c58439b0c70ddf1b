// Every program begins here, so that main gets UTF-8 arguments and streams that change no byte.
#include "os/windows/sweep.h"
#include "os/windows/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv);

int wmain(int argc, wchar_t **wide_arguments)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    static char **argv;
    if (!(argv = calloc((size_t)argc + 1, sizeof *argv)))
        return EXIT_FAILURE;
    for (int i = 0; i < argc; i++)
        if (!(argv[i] = tm_narrow(wide_arguments[i])))
            return EXIT_FAILURE;
    if (tm_sweep_if_asked(argc, argv))
        return EXIT_SUCCESS;
    // A command finds the others beside itself, also when Explorer has started it.
    char *path = tm_own_path();
    if (path)
        argv[0] = path;
    return main(argc, argv);
}
