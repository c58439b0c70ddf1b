#include "os/shared_library.h"

#include <dlfcn.h>
#include <string.h>

bool tm_import_functions(const char *library, const tm_import *imports, size_t count,
                         tm_error *error)
{
    void *handle = dlopen(library, RTLD_LAZY);
    for (size_t i = 0; i < count; i++) {
        void *function = handle ? dlsym(handle, imports[i].name) : NULL;
        if (!function)
            return TM_FAIL(error, "needs the library %s (%s); install it", library, dlerror());
        memcpy(imports[i].pointer, &function, sizeof function);
    }
    return true;
}
