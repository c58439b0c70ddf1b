// Each frame gets the best order that rules can give it. Two faces that are still wrong then either
// cross, and the smaller is cut along the other's plane, or they are part of a circle of faces that
// cover each other, and the larger is halved.
#include "scene/cut_plan.h"

#include "base/sort.h"
#include "scene/rule_plan.h"

#include <stdlib.h>

// Faces cost the Amiga time, so a fault is cut only if it is large, or while many pixels are wrong.
enum {
    LARGE_FAULT = 8,    // pixels a frame
    DRAWN_A_PIXEL = 500 // of which one may stay wrong
};

typedef struct {
    uint32_t pair; // of faces, the lower number first
    int32_t frame;
    uint64_t pixels;
    tm_cut cut;
} fault;

static tm_vector doubled_area(const tm_vector corners[3])
{
    return tm_cross(tm_subtract(corners[1], corners[0]), tm_subtract(corners[2], corners[0]));
}

// True if the knife's plane has corners of the face on both sides.
static bool lay_knife(const tm_vector face[3], const tm_vector knife[3], tm_cut *cut)
{
    const tm_vector normal = tm_unit(doubled_area(knife));
    bool above = false, below = false;
    for (int i = 0; i < 3; i++) {
        const double distance = tm_dot(normal, tm_subtract(face[i], knife[0]));
        cut->distance[i] = fabs(distance) > TM_DEPTH_TOLERANCE ? distance : 0;
        above |= cut->distance[i] > 0;
        below |= cut->distance[i] < 0;
    }
    return above && below;
}

static tm_cut halve(unsigned number, const tm_vector face[3])
{
    int longest = 0;
    double most = 0;
    for (int side = 0; side < 3; side++) {
        const double length = tm_length(tm_subtract(face[side], face[(side + 1) % 3]));
        longest = length > most ? side : longest;
        most = fmax(most, length);
    }
    tm_cut cut = {.face = number};
    cut.distance[longest] = -1;
    cut.distance[(longest + 1) % 3] = 1;
    return cut;
}

static tm_cut choose_cut(const tm_depth_buffer *depth, tm_overlap overlap)
{
    tm_cut cuts[2] = {{.face = overlap.under}, {.face = overlap.over}};
    tm_vector faces[2][3];
    for (int i = 0; i < 2; i++)
        tm_depth_corners(depth, cuts[i].face, faces[i]);
    const bool larger = tm_length(doubled_area(faces[1])) > tm_length(doubled_area(faces[0]));
    if (lay_knife(faces[0], faces[1], &cuts[0]) && lay_knife(faces[1], faces[0], &cuts[1]))
        return cuts[!larger];
    return halve(cuts[larger].face, faces[larger]);
}

static void find_faults(const tm_depth_buffer *depth, tm_survey *seen, int32_t frame,
                        tm_buffer *faults)
{
    tm_buffer rules = {0};
    tm_plan_rules(seen, 1, 1, &rules);
    uint32_t *items = (uint32_t *)seen->items.data;
    for (int32_t i = 0; i < TM_RECORDS(rules, tm_scene_rule); i++) {
        const tm_scene_rule rule = ((const tm_scene_rule *)rules.data)[i];
        items[rule.face] = tm_rule_result(rule, items);
    }
    for (int32_t i = 0; i < TM_RECORDS(seen->overlaps, tm_overlap); i++) {
        const tm_overlap one = ((const tm_overlap *)seen->overlaps.data)[i];
        if (items[one.under] > items[one.over])
            tm_put(faults,
                   &(fault){
                       (uint32_t)(TM_MIN(one.under, one.over) << 16 | TM_MAX(one.under, one.over)),
                       frame, one.pixels, choose_cut(depth, one)},
                   sizeof(fault));
    }
    faults->out_of_memory |= rules.out_of_memory;
    tm_buffer_free(&rules);
}

static int compare_sizes(const void *a, const void *b)
{
    const fault *first = a, *second = b;
    if (first->pixels != second->pixels)
        return first->pixels > second->pixels ? -1 : 1;
    return first->pair != second->pair ? (int)first->pair - (int)second->pair
                                       : first->frame - second->frame;
}

static int compare_pairs(const void *a, const void *b)
{
    const fault *first = a, *second = b;
    return first->pair != second->pair ? (int)first->pair - (int)second->pair : compare_sizes(a, b);
}

// A pair of faces is cut as on the frame where it is worst.
static void choose_faults(fault *faults, size_t count, int32_t frames, tm_cut_plan *plan)
{
    tm_stable_sort(faults, count, sizeof *faults, compare_pairs);
    size_t pairs = 0;
    for (size_t i = 0; i < count; i++) {
        plan->wrong += faults[i].pixels;
        if (pairs && faults[pairs - 1].pair == faults[i].pair)
            faults[pairs - 1].pixels += faults[i].pixels;
        else
            faults[pairs++] = faults[i];
    }
    tm_stable_sort(faults, pairs, sizeof *faults, compare_sizes);
    uint64_t left = plan->wrong;
    for (const fault *one = faults; one < faults + pairs; left -= one++->pixels)
        if (one->pixels >= LARGE_FAULT * (uint64_t)frames || left * DRAWN_A_PIXEL > plan->drawn)
            tm_put(&plan->cuts, &one->cut, sizeof one->cut);
}

bool tm_plan_cuts(const uint8_t *scene, int32_t frames, tm_cut_plan *plan)
{
    *plan = (tm_cut_plan){0};
    const int32_t length = ((const tm_scene_header *)scene)->frames;
    tm_depth_buffer *depth = tm_depth_open(scene);
    tm_survey seen = {0};
    tm_buffer faults = {0};
    bool ok = depth;
    for (int32_t i = 0; ok && i < frames; i++) {
        const int32_t frame = (2 * i + 1) * length / (2 * frames);
        ok = tm_depth_survey(depth, frame, &seen);
        plan->drawn += seen.drawn;
        if (ok && seen.wrong)
            find_faults(depth, &seen, frame, &faults);
    }
    if (faults.size)
        choose_faults((fault *)faults.data, faults.size / sizeof(fault), frames, plan);
    ok = ok && !faults.out_of_memory && !plan->cuts.out_of_memory;
    tm_buffer_free(&faults);
    tm_survey_free(&seen);
    tm_depth_close(depth);
    return ok;
}
