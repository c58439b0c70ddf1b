// Wavefront OBJ scenes, and the MTL files that hold their materials.
#ifndef TM_SCENE_OBJ_H
#define TM_SCENE_OBJ_H

#include "scene/model.h"

bool tm_obj_read(tm_bytes file, tm_model *model, tm_error *error);

// Both kinds of file are lines that begin with a word. Start it as {.text.bytes = file}.
typedef struct {
    tm_reader text;
    tm_buffer line; // the caller's to free
    int number;
    char *rest; // what has not been taken from the line
} tm_obj_lines;

// Moves to the next line, and returns its first word; NULL at the end.
const char *tm_obj_next_line(tm_obj_lines *lines);

// Each takes its part of the line. The texts are "" if nothing is left.
char *tm_obj_word(tm_obj_lines *lines);
char *tm_obj_rest(tm_obj_lines *lines);
size_t tm_obj_numbers(tm_obj_lines *lines, double *numbers, size_t most);

typedef struct {
    tm_material material;
    bool has_color;
    const char *color_map, *emission_map, *normal_map; // or NULL
} tm_obj_material;

// The index of that name in a list of tm_obj_material, to which it is added if it is new.
bool tm_obj_find_material(tm_model *model, tm_buffer *list, const char *name, unsigned *index,
                          tm_error *error);

// Adds the materials of the file of that name, or notes that it cannot be read.
bool tm_obj_read_library(tm_model *model, tm_buffer *list, const char *name, tm_error *error);

// Makes it a material of the model, and reads its pictures.
bool tm_obj_use_material(tm_model *model, const tm_obj_material *source, tm_material *material,
                         tm_error *error);

#endif
