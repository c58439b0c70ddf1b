#include "os/file.h"

#include "base/path.h"
#include "os/native.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { READ_STEP = 65536, MAX_TEMPORARY_NAMES = 1000 };

static const char *cause(void)
{
    return errno == EBUSY ? "another program is using it" : strerror(errno);
}

static bool is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

static bool fail_too_large(size_t limit, tm_error *error)
{
    return TM_FAIL(error, "is larger than the limit of %g MB", (double)limit / TM_MEGABYTE);
}

static bool read_all(FILE *stream, size_t limit, tm_buffer *contents, tm_error *error)
{
    tm_native_status status;
    if (tm_native_status_of_stream(stream, &status)) {
        if (status.kind == TM_NATIVE_FOLDER)
            return TM_FAIL(error, "is a folder; name a file");
        if (status.kind == TM_NATIVE_FILE && status.size > limit)
            return fail_too_large(limit, error);
    }
    for (size_t total = 0; total <= limit;) {
        uint8_t block[READ_STEP];
        const size_t got = feof(stream) ? 0 : fread(block, 1, sizeof block, stream);
        if (ferror(stream))
            return TM_FAIL(error, "cannot be read: %s", cause());
        if (got == 0)
            return tm_buffer_check(contents, error);
        tm_put(contents, block, got);
        total += got;
    }
    return fail_too_large(limit, error);
}

bool tm_file_read(const char *path, size_t limit, tm_buffer *contents, tm_error *error)
{
    if (is_standard(path))
        return read_all(stdin, limit, contents, error);
    FILE *stream = tm_native_open(path);
    if (!stream)
        return TM_FAIL(error, "cannot be opened: %s", cause());
    const bool ok = read_all(stream, limit, contents, error);
    fclose(stream);
    return ok;
}

// Interrupts are held back while files are staged, which may take long.
static bool write_file(FILE *stream, const tm_file *file)
{
    tm_buffer piece = {0};
    bool ok = tm_native_write(stream, file->contents);
    while (ok && file->rest.next) {
        piece.size = 0;
        file->rest.next(file->rest.context, &piece);
        errno = piece.out_of_memory ? ENOMEM : EINTR;
        ok = !piece.out_of_memory && !tm_native_interrupt_waits() &&
             tm_native_write(stream, tm_buffer_bytes(&piece));
        if (piece.size == 0)
            break;
    }
    tm_buffer_free(&piece);
    return ok;
}

static bool write_and_close(FILE *stream, const tm_file *file)
{
    if (write_file(stream, file))
        return fclose(stream) == 0;
    const int first_cause = errno;
    fclose(stream);
    errno = first_cause;
    return false;
}

bool tm_file_is_folder(const char *path)
{
    return tm_native_is(path, TM_NATIVE_FOLDER);
}

bool tm_file_exists(const char *path)
{
    tm_native_kind kind;
    return tm_native_kind_of(path, &kind);
}

uint64_t tm_file_size(const char *path)
{
    tm_native_status status;
    return tm_native_status_of(path, &status) ? status.size : 0;
}

bool tm_file_link(const char *path, const char *target, tm_error *error)
{
    char *absolute = tm_file_real_path(target);
    const bool ok = (absolute && tm_native_link(path, absolute)) ||
                    TM_FAIL(error, "%s cannot be opened: %s", target, cause());
    free(absolute);
    return ok;
}

// A descriptor may lead to a regular file, which its owner still has open.
bool tm_file_is_stream(const char *path)
{
    return is_standard(path) || tm_native_names_stream(path) ||
           tm_native_is(path, TM_NATIVE_DEVICE);
}

// What cannot be replaced by renaming. A folder fails on opening.
static bool is_written_directly(const char *path)
{
    return tm_file_is_stream(path) || tm_file_is_folder(path);
}

static bool write_stream(const tm_file *file)
{
    if (is_standard(file->path))
        return write_file(stdout, file);
    FILE *stream = tm_native_open_device(file->path);
    return stream && write_and_close(stream, file);
}

typedef struct {
    char *destination;
    char *temporary;
} staged_file;

static FILE *create_temporary(staged_file *staged)
{
    for (int attempt = 0; attempt < MAX_TEMPORARY_NAMES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".trackmill-%lu-%d", tm_native_process_id(), attempt);
        char *path = tm_path_beside(staged->destination, name);
        FILE *stream = path ? tm_native_create(path, staged->destination) : NULL;
        if (stream) {
            staged->temporary = path;
            return stream;
        }
        free(path);
        if (errno != EEXIST)
            break;
    }
    return NULL;
}

static bool stage(const tm_file *file, staged_file *staged)
{
    staged->destination = tm_native_destination(file->path);
    FILE *stream = staged->destination ? create_temporary(staged) : NULL;
    return stream && write_and_close(stream, file);
}

static bool fail_writing(const tm_file *file, tm_error *error)
{
    return TM_FAIL(error, "%s: cannot be written: %s",
                   is_standard(file->path) ? "standard output" : file->path, cause());
}

static bool replace_files(const tm_file *files, staged_file *staged, size_t count, tm_error *error)
{
    for (size_t i = 0; i < count; i++)
        if (!is_written_directly(files[i].path) && !stage(&files[i], &staged[i]))
            return fail_writing(&files[i], error);
    for (size_t i = 0; i < count; i++)
        if (staged[i].temporary && !tm_native_replace(staged[i].temporary, staged[i].destination))
            return fail_writing(&files[i], error);
    return true;
}

typedef struct {
    const tm_file *files;
    size_t count;
    tm_error *error;
    bool ok;
} replacement;

static void replace_and_tidy(void *context)
{
    replacement *set = context;
    staged_file *staged = calloc(set->count + 1, sizeof *staged);
    set->ok = staged ? replace_files(set->files, staged, set->count, set->error)
                     : TM_FAIL_MEMORY(set->error);
    for (size_t i = 0; staged && i < set->count; i++) {
        if (!set->ok && staged[i].temporary)
            tm_file_remove(staged[i].temporary);
        free(staged[i].temporary);
        free(staged[i].destination);
    }
    free(staged);
}

bool tm_files_write(const tm_file *files, size_t count, tm_error *error)
{
    // Streams go first: they may block, and must stay open to Ctrl-C.
    for (size_t i = 0; i < count; i++)
        if (is_written_directly(files[i].path) && !write_stream(&files[i]))
            return fail_writing(&files[i], error);

    // Interrupts wait, so that none leaves temporary files or half of the set behind.
    replacement set = {files, count, error, false};
    tm_native_uninterrupted(replace_and_tidy, &set);
    return set.ok;
}

tm_file_place tm_file_place_of(const char *path)
{
    tm_native_status status;
    if (tm_file_is_stream(path))
        return (tm_file_place){.is_stream = true};
    if (tm_native_status_of(path, &status))
        return (tm_file_place){false, status.volume, status.number, ""};
    char *folder = tm_path_beside(path, ".");
    const bool has_folder = folder && tm_native_status_of(folder, &status);
    free(folder);
    return has_folder ? (tm_file_place){false, status.volume, status.number, tm_path_name(path)}
                      : (tm_file_place){.name = path};
}

tm_file_place tm_file_place_of_input(const char *path)
{
    tm_native_status status;
    if ((is_standard(path) ? tm_native_status_of_stream(stdin, &status)
                           : tm_native_status_of(path, &status)) &&
        status.kind == TM_NATIVE_FILE)
        return (tm_file_place){false, status.volume, status.number, ""};
    return tm_file_place_of(path);
}

bool tm_file_same_place(tm_file_place a, tm_file_place b)
{
    // A redirected stream may not know its volume.
    const bool may_share_volume = a.volume == b.volume || !a.volume || !b.volume;
    return !a.is_stream && !b.is_stream && may_share_volume && a.number == b.number &&
           tm_native_same_name(a.name, b.name);
}
