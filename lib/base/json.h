// cJSON with line numbers in messages, and without repeated or unknown keys.
#ifndef TM_BASE_JSON_H
#define TM_BASE_JSON_H

#include "base/buffer.h"

#include <cjson/cJSON.h>

#define TM_JSON_LIMIT ((size_t)16 * 1024 * 1024)

// Allows comments, and a comma after the last item. The caller frees `*root` with cJSON_Delete.
bool tm_json_parse(tm_bytes text, cJSON **root, tm_error *error);

// NULL if the object has no such key.
static inline const cJSON *tm_json_member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

// For JSON that needs no checking. A missing member gives NAN, or "".
static inline double tm_json_number_of(const cJSON *object, const char *key)
{
    return cJSON_GetNumberValue(tm_json_member(object, key));
}

static inline const char *tm_json_text_of(const cJSON *object, const char *key)
{
    const char *text = cJSON_GetStringValue(tm_json_member(object, key));
    return text ? text : "";
}

// The line on which a parsed value begins.
int tm_json_line(const cJSON *value);

// Puts the value's line and key before the message.
void tm_json_place(const cJSON *value, tm_error *error);
#define TM_FAIL_JSON(error, value, ...)                                                            \
    (tm_error_set(error, __VA_ARGS__), tm_json_place(value, error), false)

// Checks that `object` is one, and has only keys from the NULL-ended list, each at most once.
bool tm_json_check_keys(const cJSON *object, const char *const *keys, tm_error *error);
#define TM_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool tm_json_require(const cJSON *object, const char *key, tm_error *error);

// Each of these leaves `*value` as it is when the key is absent.
bool tm_json_text(const cJSON *object, const char *key, const char **value, tm_error *error);
bool tm_json_flag(const cJSON *object, const char *key, bool *value, tm_error *error);
bool tm_json_array(const cJSON *object, const char *key, const cJSON **value, tm_error *error);
bool tm_json_choice(const cJSON *object, const char *key, const char *const *choices, int *value,
                    tm_error *error);
bool tm_json_real(const cJSON *object, const char *key, double least, double most, double *value,
                  tm_error *error);
// A file that is named in the file `document`, and seen from its folder. The caller frees the path.
bool tm_json_path(const cJSON *object, const char *key, const char *document, char **value,
                  tm_error *error);
// Also takes a string that tm_parse_number reads, such as "200k".
bool tm_json_whole(const cJSON *object, const char *key, uint32_t least, uint32_t most,
                   uint32_t *value, tm_error *error);

// Adds an empty object to the array and returns it, or NULL when out of memory.
cJSON *tm_json_append(cJSON *array);

// Appends the value as indented text.
void tm_json_print(tm_buffer *out, const cJSON *value);

#endif
