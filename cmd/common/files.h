// A command's inputs and outputs. Outputs are gathered in memory and written together at the end,
// so a failed run leaves nothing. Each function prints a message and exits if it fails, and what
// it returns lasts until the command ends.
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include "base/emit.h"
#include "base/json.h"
#include "os/file.h"

// Reads a whole input, and protects it from being overwritten.
tm_bytes cli_read(const char *path, size_t limit);

// The same for a file named inside another, where the caller has a place to add to the error.
bool cli_try_read(const char *path, size_t limit, tm_bytes *contents, tm_error *error);

// Protects an input that is read in another way.
void cli_protect(const char *path);

// Frees an input that is finished with. It stays protected.
void cli_release(tm_bytes contents);

// Takes over an allocated string.
const char *cli_keep(char *text);

// `given` if not NULL; else the input's name with `suffix` for its extension, or "-" for a pipe.
const char *cli_output_path(const char *given, const char *input, const char *suffix);

// The buffer that cli_finish will write to `path`. Unless the user typed that name, it replaces
// only what this command wrote; see receipts.h.
tm_buffer *cli_output(const char *path);

// An output that is too long to hold; cli_finish asks for its pieces as it writes them.
void cli_output_pieces(const char *path, tm_pieces pieces);

// Lets an output replace what is there with no receipt, since the caller knows it for its own.
void cli_claim(const char *path);

// A folder that cli_finish will make, if it is not there.
void cli_output_folder(const char *path);

// A JSON object that cli_finish will write to `path`. With a NULL path it is discarded.
cJSON *cli_report(const char *path);

// The language of a source file, from its extension: .c or .h, else .i, .inc, .s or .asm.
tm_language cli_language(const char *path);

// A default prefix for labels and symbols: the file's name without folder or extension.
const char *cli_name_from(const char *path);

// `path` as seen from the folder of the file `origin`. NULL unless both are or can be ordinary
// files.
const char *cli_path_from(const char *origin, const char *path);

// Adds a make rule at `path` (unless NULL): `target` depends on every input read so far.
void cli_depfile(const char *path, const char *target);

// Has cli_finish call this first, to complete an output that depends on the others.
void cli_before_finish(void (*complete)(void));

// Writes every output.
void cli_finish(void);

#endif
