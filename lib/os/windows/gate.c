// The pipes of Windows have no names in folders, so no gate can be made.
#include "os/gate.h"

#include <stddef.h>

tm_gate *tm_gate_make(__attribute__((unused)) const char *path)
{
    return NULL;
}

void tm_gate_let_through(__attribute__((unused)) tm_gate *gate)
{
}

void tm_gate_free(__attribute__((unused)) tm_gate *gate)
{
}
