// The overlaps of all the frames make a graph, in which each face points to those that cover it.
// A depth-first walk settles a face after all of those, and gives it rules until it lies behind
// them on every frame. A rule only moves a face back, so it spoils nothing that is already settled.
//
// A circle of faces has no right order. When the walk meets one, it takes the lightest link's
// weight off every link of the circle, which breaks it where the fewest pixels are lost.
#include "scene/rule_plan.h"

#include <string.h>

// An overlap on one frame.
typedef struct meeting {
    uint16_t under, over;
    uint32_t frame, pixels;
    struct meeting *next_broken;
} meeting;

// The overlaps of two faces on all frames.
typedef struct {
    uint32_t over, weight;
} link;

typedef struct {
    meeting *meetings, *meetings_end; // in which it is under
    link *link, *links_end;           // the first is the next that the walk follows
    meeting *broken;                  // in which it is over a face that was settled before it
    link *latest;                     // to it, while the links are made
    enum { WAITING, ON_PATH, SETTLED } state;
} node;

typedef struct {
    size_t face_count, frame_count;
    uint64_t least_gain;
    uint32_t *items[TM_PLAN_MAX_FRAMES];
    node *nodes, **path;
    tm_buffer *rules;
} graph;

static void link_faces(graph *all, link *next)
{
    for (node *face = all->nodes; face < all->nodes + all->face_count; face++) {
        face->link = next;
        for (const meeting *one = face->meetings; one < face->meetings_end; one++) {
            node *over = &all->nodes[one->over];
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

// The pixels that a rule mends, less those that it spoils.
static int64_t gain_of(const graph *all, tm_scene_rule rule)
{
    const node *face = &all->nodes[rule.under];
    uint32_t moved[TM_PLAN_MAX_FRAMES];
    for (size_t i = 0; i < all->frame_count; i++) {
        const uint32_t own = all->items[i][rule.under], other = all->items[i][rule.over];
        moved[i] = other ? tm_scene_item_before(own, other) : own;
    }
    int64_t gain = 0;
    for (const meeting *one = face->meetings; one < face->meetings_end; one++)
        if (is_wrong(all, one) && moved[one->frame] < all->items[one->frame][one->over] &&
            all->nodes[one->over].state == SETTLED)
            gain += one->pixels;
    for (const meeting *one = face->broken; one; one = one->next_broken)
        if (!is_wrong(all, one) && moved[one->frame] < all->items[one->frame][one->under])
            gain -= one->pixels;
    return gain;
}

// Of the faces that it wrongly hides on each frame, tries the earliest and the most hidden.
static bool find_rule(const graph *all, const node *face, tm_scene_rule *best)
{
    const meeting *tried[2 * TM_PLAN_MAX_FRAMES] = {0};
    for (const meeting *one = face->meetings; one < face->meetings_end; one++) {
        if (!is_wrong(all, one) || all->nodes[one->over].state != SETTLED)
            continue;
        const uint32_t *items = all->items[one->frame];
        const meeting **earliest = &tried[2 * one->frame], **largest = earliest + 1;
        if (!*earliest || items[one->over] < items[(*earliest)->over])
            *earliest = one;
        if (!*largest || one->pixels > (*largest)->pixels)
            *largest = one;
    }
    int64_t most = 0;
    for (size_t i = 0; i < 2 * all->frame_count; i++) {
        bool is_new = tried[i];
        for (size_t j = 0; is_new && j < i; j++)
            is_new = !tried[j] || tried[j]->over != tried[i]->over;
        if (!is_new)
            continue;
        const tm_scene_rule rule = {tried[i]->under, tried[i]->over};
        const int64_t gain = gain_of(all, rule);
        if (gain > most) {
            most = gain;
            *best = rule;
        }
    }
    return most && (uint64_t)most >= all->least_gain;
}

static void settle(const graph *all, node *face)
{
    for (tm_scene_rule rule = {0}; find_rule(all, face, &rule);) {
        tm_put(all->rules, &rule, sizeof rule);
        for (size_t i = 0; i < all->frame_count; i++)
            tm_rule_apply(rule, all->items[i]);
    }
    face->state = SETTLED;
    for (meeting *one = face->meetings; one < face->meetings_end; one++) {
        node *over = &all->nodes[one->over];
        if (over->state != SETTLED) {
            one->next_broken = over->broken;
            over->broken = one;
        }
    }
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

static void walk_from(const graph *all, node *first)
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
    graph all = {frames->items.size / sizeof(uint32_t), count, least_gain, .rules = rules};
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
