// cmd.exe leaves * and ? to each program. No file's name can hold them, so they need no quoting.
#include "base/path.h"
#include "os/folder.h"
#include "os/native.h"
#include "os/windows/system.h"

#include <stdlib.h>
#include <string.h>

// The system's own matching also tries short names, so that *.mod would find tune.module.
static bool matches(const wchar_t *pattern, const wchar_t *name)
{
    const wchar_t *star = NULL, *retry = NULL;
    while (*name) {
        if (*pattern == L'*') {
            star = ++pattern;
            retry = name;
        } else if (*pattern == L'?' ||
                   CompareStringOrdinal(pattern, 1, name, 1, TRUE) == CSTR_EQUAL) {
            pattern++;
            name++;
        } else if (star) {
            pattern = star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[wcsspn(pattern, L"*")];
}

static void add_matches(const char *operand, tm_buffer *operands)
{
    char *folder = tm_path_beside(operand, ".");
    wchar_t *pattern = tm_wide(tm_path_name(operand));
    tm_folder_list list = {0};
    tm_error ignored;
    if (folder && pattern)
        tm_folder_read(folder, &list, &ignored);
    for (size_t i = 0; i < list.count; i++) {
        wchar_t *name = tm_wide(list.entries[i].name);
        if (!name || matches(pattern, name)) {
            char *path = name ? tm_path_beside(operand, list.entries[i].name) : NULL;
            tm_put(operands, &path, sizeof path);
            operands->out_of_memory |= !path;
        }
        free(name);
    }
    tm_folder_list_free(&list);
    free(pattern);
    free(folder);
}

char **tm_native_expand(char **operands)
{
    tm_buffer all = {0};
    for (char **operand = operands; *operand; operand++) {
        const size_t before = all.size;
        if (strpbrk(tm_path_name(*operand), "*?"))
            add_matches(*operand, &all);
        if (all.size == before)
            tm_put(&all, operand, sizeof *operand);
    }
    tm_buffer_grow(&all, sizeof *operands);
    if (all.out_of_memory)
        tm_buffer_free(&all);
    return all.data ? (char **)all.data : operands;
}
