// One module holds all the programs, so that their libraries are in it once. The first argument
// names the program.
#include <stdio.h>
#include <string.h>

#define PROGRAMS(X)                                                                                \
    X("amiga-convert", amiga_convert_main)                                                         \
    X("motion-table", motion_table_main)                                                           \
    X("palette-gradient", palette_gradient_main)                                                   \
    X("sound-outline", sound_outline_main)                                                         \
    X("wav2amiga", wav2amiga_main)

#define DECLARE(name, function) int function(int argc, char **argv);
PROGRAMS(DECLARE)

// Commands show their progress only to a terminal, and the page reads it from standard error.
int isatty(int descriptor)
{
    return descriptor == 2;
}

int main(int argc, char **argv)
{
#define RUN(name, function)                                                                        \
    if (argc > 1 && strcmp(argv[1], name) == 0)                                                    \
        return function(argc - 1, argv + 1);
    PROGRAMS(RUN)
    fputs("studio: there is no such program\n", stderr);
    return 2;
}
