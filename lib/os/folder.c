#include "os/folder.h"

#include "base/path.h"
#include "base/sort.h"
#include "os/file.h"
#include "os/native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool tm_folder_make(const char *path, tm_error *error)
{
    return tm_native_make_folder(path) || errno == EEXIST ||
           TM_FAIL(error, "cannot be made: %s", strerror(errno));
}

typedef struct {
    const char *folder;
    bool takes_hidden;
    tm_buffer entries;
} listing;

static void add_entry(void *context, const char *name, bool is_folder)
{
    listing *found = context;
    if (name[0] == '.' && (!found->takes_hidden || !strcmp(name, ".") || !strcmp(name, "..")))
        return;
    char *path = tm_path_inside(found->folder, name);
    tm_folder_entry *entry = path ? tm_buffer_grow(&found->entries, sizeof *entry) : NULL;
    if (entry) {
        *entry = (tm_folder_entry){path, tm_path_name(path), is_folder};
    } else {
        found->entries.out_of_memory = true;
        free(path);
    }
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const tm_folder_entry *)a)->name, ((const tm_folder_entry *)b)->name);
}

static bool read_folder(const char *path, bool takes_hidden, tm_folder_list *list, tm_error *error)
{
    listing found = {.folder = path, .takes_hidden = takes_hidden};
    const bool ok = tm_native_list(path, add_entry, &found)
                        ? tm_buffer_check(&found.entries, error)
                        : TM_FAIL(error, "cannot be opened: %s", strerror(errno));
    *list = (tm_folder_list){(tm_folder_entry *)found.entries.data,
                             found.entries.size / sizeof *list->entries};
    if (!ok)
        tm_folder_list_free(list);
    tm_stable_sort(list->entries, list->count, sizeof *list->entries, by_name);
    return ok;
}

bool tm_folder_read(const char *path, tm_folder_list *list, tm_error *error)
{
    return read_folder(path, false, list, error);
}

void tm_folder_remove(const char *path)
{
    tm_folder_list list;
    tm_error ignored;
    if (tm_file_remove(path) || tm_native_is_link(path) ||
        !read_folder(path, true, &list, &ignored))
        return;
    for (size_t i = 0; i < list.count; i++)
        tm_folder_remove(list.entries[i].path);
    tm_folder_list_free(&list);
    tm_file_remove(path);
}

void tm_folder_list_free(tm_folder_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->entries[i].path);
    free(list->entries);
    *list = (tm_folder_list){0};
}
