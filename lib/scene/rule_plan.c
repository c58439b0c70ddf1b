// The overlaps of all the frames make a graph, in which each face points to those that cover it.
// A depth-first walk settles a face after all of those, and moves it back until it lies behind them
// on every frame. Only that face moves, so what is settled stays right. A face that should hide
// many others is first moved forward, which saves a rule for each of them.
//
// A circle of faces has no right order. When the walk meets one, it takes the lightest link's
// weight off every link of the circle, which breaks it where the fewest pixels are lost.
#include "scene/rule_plan.h"

#include <string.h>

enum { MANY = 6 };

// An overlap on one frame.
typedef struct meeting {
    uint16_t under, over;
    uint32_t frame, pixels;
    struct meeting *next; // with the same face over
} meeting;

// The overlaps of two faces on all frames.
typedef struct {
    uint32_t over, weight;
} link;

typedef struct {
    meeting *meetings, *meetings_end; // in which it is under
    link *link, *links_end;           // the first is the next that the walk follows
    meeting *covered;                 // in which it is over
    link *latest;                     // to it, while the links are made
    size_t counted;                   // by that trial of a rule
    enum { WAITING, ON_PATH, SETTLED } state;
} node;

typedef struct {
    size_t face_count, frame_count, trials;
    uint64_t least_gain;
    uint32_t *items[TM_PLAN_MAX_FRAMES];
    node *nodes, **path;
    tm_buffer *rules;
} graph;

static void link_faces(graph *all, link *next)
{
    for (node *face = all->nodes; face < all->nodes + all->face_count; face++) {
        face->link = next;
        for (meeting *one = face->meetings; one < face->meetings_end; one++) {
            node *over = &all->nodes[one->over];
            one->next = over->covered;
            over->covered = one;
            if (!over->latest || over->latest < face->link) {
                over->latest = next++;
                over->latest->over = one->over;
            }
            over->latest->weight += one->pixels;
        }
        face->links_end = next;
    }
}

static const tm_overlap *end_of(const tm_survey *frame, const tm_overlap **first)
{
    *first = (const tm_overlap *)frame->overlaps.data;
    return *first ? *first + frame->overlaps.size / sizeof **first : NULL;
}

static bool make_graph(graph *all, const tm_survey *frames, tm_pool *pool)
{
    size_t *counts, total = 0;
    if (!TM_POOL_NEW(pool, counts, all->face_count) ||
        !TM_POOL_NEW(pool, all->nodes, all->face_count) ||
        !(all->path = tm_pool_array(pool, all->face_count, sizeof(node *))))
        return false;
    for (size_t i = 0; i < all->frame_count; i++) {
        if (!TM_POOL_NEW(pool, all->items[i], all->face_count))
            return false;
        memcpy(all->items[i], frames[i].items.data, frames[i].items.size);
        for (const tm_overlap *one, *end = end_of(&frames[i], &one); one != end; one++, total++)
            counts[one->under]++;
    }
    meeting *meetings;
    link *links;
    if (!TM_POOL_NEW(pool, meetings, total + 1) || !TM_POOL_NEW(pool, links, total + 1))
        return false;
    for (size_t face = 0; face < all->face_count; meetings += counts[face++])
        all->nodes[face].meetings = all->nodes[face].meetings_end = meetings;
    for (uint32_t i = 0; i < all->frame_count; i++)
        for (const tm_overlap *one, *end = end_of(&frames[i], &one); one != end; one++)
            *all->nodes[one->under].meetings_end++ =
                (meeting){one->under, one->over, i, one->pixels, NULL};
    link_faces(all, links);
    return true;
}

static bool is_wrong(const graph *all, const meeting *one)
{
    return all->items[one->frame][one->under] > all->items[one->frame][one->over];
}

static bool is_settled(const graph *all, uint16_t face)
{
    return all->nodes[face].state == SETTLED;
}

static void try_rule(const graph *all, tm_scene_rule rule, uint32_t *moved)
{
    for (size_t i = 0; i < all->frame_count; i++)
        moved[i] = tm_rule_result(rule, all->items[i]);
}

static void add_rule(const graph *all, tm_scene_rule rule)
{
    tm_put(all->rules, &rule, sizeof rule);
    for (size_t i = 0; i < all->frame_count; i++)
        all->items[i][rule.face] = tm_rule_result(rule, all->items[i]);
}

// The pixels that a rule mends by moving a face back, less those that it spoils.
static int64_t gain_backwards(const graph *all, tm_scene_rule rule)
{
    const node *face = &all->nodes[rule.face];
    uint32_t moved[TM_PLAN_MAX_FRAMES];
    try_rule(all, rule, moved);
    int64_t gain = 0;
    for (const meeting *one = face->meetings; one < face->meetings_end; one++)
        if (is_settled(all, one->over) && is_wrong(all, one) &&
            moved[one->frame] < all->items[one->frame][one->over])
            gain += one->pixels;
    for (const meeting *one = face->covered; one; one = one->next)
        if (is_settled(all, one->under) && !is_wrong(all, one) &&
            moved[one->frame] < all->items[one->frame][one->under])
            gain -= one->pixels;
    return gain;
}

// True if no earlier one is between the same two faces.
static bool is_new(const meeting *const *tried, size_t index)
{
    const meeting *own = tried[index];
    for (size_t i = 0; own && i < index; i++)
        if (tried[i] && tried[i]->over == own->over && tried[i]->under == own->under)
            return false;
    return own;
}

// Of the faces that it wrongly hides on each frame, tries the earliest and the most hidden.
static bool move_back(const graph *all, const node *face)
{
    const meeting *tried[2 * TM_PLAN_MAX_FRAMES] = {0};
    for (const meeting *one = face->meetings; one < face->meetings_end; one++) {
        if (!is_wrong(all, one) || !is_settled(all, one->over))
            continue;
        const uint32_t *items = all->items[one->frame];
        const meeting **earliest = &tried[2 * one->frame], **largest = earliest + 1;
        if (!*earliest || items[one->over] < items[(*earliest)->over])
            *earliest = one;
        if (!*largest || one->pixels > (*largest)->pixels)
            *largest = one;
    }
    tm_scene_rule best = {0};
    int64_t most = 0;
    for (size_t i = 0; i < 2 * all->frame_count; i++) {
        if (!is_new(tried, i))
            continue;
        const tm_scene_rule rule = {tried[i]->under, tried[i]->over};
        const int64_t gain = gain_backwards(all, rule);
        best = gain > most ? rule : best;
        most = TM_MAX(most, gain);
    }
    if ((uint64_t)most < all->least_gain)
        return false;
    add_rule(all, best);
    return true;
}

// The faces that a rule hides by moving one forward, or 0 if they have too few pixels. It can stay
// forward only up to the `limits`.
static size_t gain_forwards(graph *all, tm_scene_rule rule, const uint32_t *limits)
{
    uint32_t moved[TM_PLAN_MAX_FRAMES];
    try_rule(all, rule, moved);
    size_t faces = 0;
    uint64_t pixels = 0;
    all->trials++;
    for (const meeting *one = all->nodes[rule.face].covered; one; one = one->next)
        if (is_wrong(all, one) &&
            all->items[one->frame][one->under] < TM_MIN(moved[one->frame], limits[one->frame])) {
            faces += all->nodes[one->under].counted != all->trials;
            all->nodes[one->under].counted = all->trials;
            pixels += one->pixels;
        }
    return pixels >= all->least_gain ? faces : 0;
}

// Of the faces that wrongly show through it on each frame, tries the latest.
static bool move_forward(graph *all, const node *face, const uint32_t *limits)
{
    const meeting *tried[TM_PLAN_MAX_FRAMES] = {0};
    for (const meeting *one = face->covered; one; one = one->next) {
        const uint32_t *items = all->items[one->frame];
        const meeting **latest = &tried[one->frame];
        if (is_wrong(all, one) && items[one->under] < limits[one->frame] &&
            (!*latest || items[one->under] > items[(*latest)->under]))
            *latest = one;
    }
    tm_scene_rule best = {0};
    size_t most = 0;
    for (size_t i = 0; i < all->frame_count; i++) {
        if (!is_new(tried, i))
            continue;
        const tm_scene_rule rule = {tried[i]->over, tried[i]->under | TM_SCENE_AFTER};
        const size_t gain = gain_forwards(all, rule, limits);
        best = gain > most ? rule : best;
        most = TM_MAX(most, gain);
    }
    if (most < MANY)
        return false;
    add_rule(all, best);
    return true;
}

static void settle(graph *all, node *face)
{
    uint32_t limits[TM_PLAN_MAX_FRAMES];
    memset(limits, UINT8_MAX, sizeof limits);
    for (const meeting *one = face->meetings; one < face->meetings_end; one++)
        limits[one->frame] = TM_MIN(limits[one->frame], all->items[one->frame][one->over]);
    while (move_forward(all, face, limits)) {
    }
    while (move_back(all, face)) {
    }
    face->state = SETTLED;
}

// The path's last face points back to `start`. Returns the length of the path up to the break.
static size_t break_circle(node **path, size_t length, const node *start)
{
    size_t at = length, weakest = length - 1;
    do {
        at--;
        weakest = path[at]->link->weight <= path[weakest]->link->weight ? at : weakest;
    } while (path[at] != start);
    const uint32_t weight = path[weakest]->link->weight;
    for (; at < length; at++) {
        path[at]->link->weight -= weight;
        path[at]->state = at > weakest ? WAITING : ON_PATH;
    }
    return weakest + 1;
}

static void walk_from(graph *all, node *first)
{
    all->path[0] = first;
    for (size_t length = 1; length;) {
        node *face = all->path[length - 1];
        face->state = ON_PATH;
        if (face->link == face->links_end) {
            settle(all, face);
            length--;
            continue;
        }
        node *over = &all->nodes[face->link->over];
        if (!face->link->weight || over->state == SETTLED)
            face->link++;
        else if (over->state == WAITING)
            all->path[length++] = over;
        else
            length = break_circle(all->path, length, over);
    }
}

uint64_t tm_plan_rules(const tm_survey *frames, size_t count, uint64_t least_gain, tm_buffer *rules)
{
    graph all = {frames->items.size / sizeof(uint32_t), count, .least_gain = least_gain,
                 .rules = rules};
    tm_pool pool = {0};
    uint64_t wrong = 0;
    if (make_graph(&all, frames, &pool)) {
        // A face that the walk backs away from is later than `face`, as the earlier are settled.
        for (node *face = all.nodes; face < all.nodes + all.face_count; face++)
            if (face->state == WAITING)
                walk_from(&all, face);
        for (const meeting *one = all.nodes->meetings;
             one < all.nodes[all.face_count - 1].meetings_end; one++)
            wrong += is_wrong(&all, one) ? one->pixels : 0;
    } else {
        rules->out_of_memory = true;
    }
    tm_pool_free(&pool);
    return wrong;
}
