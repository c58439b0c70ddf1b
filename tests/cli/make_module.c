// Writes a test module to standard output; support/modules.h explains the first argument.
// A second one is its tag.
#include "support/modules.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3)
        return 2;
    tm_buffer module = test_tagged_mod(argc == 3 ? argv[2] : "M.K.", argv[1]);
    fwrite(module.data, 1, module.size, stdout);
    tm_buffer_free(&module);
    return 0;
}
