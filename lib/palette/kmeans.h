// K-means over samples and centres of any kind. The caller keeps both, and its rules say what a
// sample costs at a centre and where a centre moves. The steps are inlined, so that with constant
// rules the inner loops make no calls.
#ifndef TM_PALETTE_KMEANS_H
#define TM_PALETTE_KMEANS_H

#include "base/random.h"
#include "base/vectors.h"
#include "image/picture.h"

enum { TM_KMEANS_MOST = TM_PALETTE_MAX_COLORS, TM_KMEANS_SUMS = 12 };

typedef struct {
    unsigned centre;
    int32_t cost, next_cost; // there, and at the second best of the centres that were looked at
} tm_kmeans_member;

typedef struct {
    int64_t weight, of[TM_KMEANS_SUMS];
} tm_kmeans_sums;

typedef struct {
    void *context; // for the rules
    size_t sample_count;
    tm_kmeans_member *members; // for each sample
    unsigned count;            // of centres
    tm_random random;

    unsigned listed; // the count for which `around` was made
    int32_t apart[TM_KMEANS_MOST][TM_KMEANS_MOST];
    int64_t around[TM_KMEANS_MOST]
                  [TM_KMEANS_MOST]; // for each centre, all as apart << 8 | number, sorted
} tm_kmeans;

typedef struct {
    int64_t (*weight)(const void *context, size_t sample);
    int32_t (*cost)(const void *context, size_t sample, unsigned centre);

    // If costs are squared distances, that between two centres; else NULL. A sample then looks at
    // the centres in order of their distance from its own, and stops where the triangle inequality
    // rules the others out, but not before it has seen `least_seen`.
    int32_t (*apart)(const void *context, unsigned a, unsigned b);
    unsigned least_seen;

    // Adds a sample to the sums of its centre, and moves a centre to the mean of those.
    void (*add)(const void *context, size_t sample, tm_kmeans_member member, tm_kmeans_sums *sums);
    void (*move)(void *context, unsigned centre, const tm_kmeans_sums *sums);

    // For seeding: a random number below `total`, and putting a centre on a sample.
    int64_t (*draw)(tm_random *random, int64_t total);
    void (*put)(void *context, unsigned centre, size_t sample);
} tm_kmeans_rules;

// It has no centres yet. Returns NULL when out of memory.
tm_kmeans *tm_kmeans_create(void *context, size_t sample_count);
void tm_kmeans_free(tm_kmeans *means);

// Gives all samples to centre 0, at a cost that any other beats.
void tm_kmeans_forget(tm_kmeans *means);

// Makes `around` from `apart`.
void tm_kmeans_sort_neighbours(tm_kmeans *means);

TM_INLINE void tm_kmeans_consider(tm_kmeans_member *member, unsigned centre, int32_t cost)
{
    if (cost < member->cost)
        *member = (tm_kmeans_member){centre, cost, member->cost};
    else if (cost < member->next_cost)
        member->next_cost = cost;
}

TM_INLINE int64_t tm_kmeans_total(const tm_kmeans *means, const tm_kmeans_rules *rules)
{
    int64_t total = 0;
    for (size_t i = 0; i < means->sample_count; i++)
        total += rules->weight(means->context, i) * means->members[i].cost;
    return total;
}

// What one more centre would save.
TM_INLINE int64_t tm_kmeans_gain(const tm_kmeans *means, const tm_kmeans_rules *rules,
                                 unsigned centre)
{
    int64_t gain = 0;
    for (size_t i = 0; i < means->sample_count; i++) {
        const int32_t saved = means->members[i].cost - rules->cost(means->context, i, centre);
        gain += rules->weight(means->context, i) * TM_MAX(saved, 0);
    }
    return gain;
}

// Counts the next centre in, and gives it the samples that it serves best. Returns the total cost.
TM_INLINE int64_t tm_kmeans_admit(tm_kmeans *means, const tm_kmeans_rules *rules)
{
    const void *context = means->context;
    const unsigned centre = means->count++;
    tm_kmeans_member *members = means->members;
    int64_t total = 0;
    for (size_t i = 0, count = means->sample_count; i < count; i++) {
        tm_kmeans_consider(&members[i], centre, rules->cost(context, i, centre));
        total += rules->weight(context, i) * members[i].cost;
    }
    return total;
}

// A sample at random, in proportion to its part of the total cost.
TM_INLINE size_t tm_kmeans_pick(tm_kmeans *means, const tm_kmeans_rules *rules, int64_t total)
{
    int64_t left = rules->draw(&means->random, total);
    size_t i = 0;
    for (; i + 1 < means->sample_count; i++) {
        left -= rules->weight(means->context, i) * means->members[i].cost;
        if (left < 0)
            break;
    }
    return i;
}

// K-means++: admits the `given` first centres, at least one, and then puts new ones on picked
// samples, until there are `most` or nothing is left to gain.
TM_INLINE void tm_kmeans_seed(tm_kmeans *means, const tm_kmeans_rules *rules, unsigned given,
                              unsigned most)
{
    for (;;) {
        const int64_t total = tm_kmeans_admit(means, rules);
        if (means->count < given)
            continue;
        if (means->count >= most || total == 0)
            return;
        rules->put(means->context, means->count, tm_kmeans_pick(means, rules, total));
    }
}

TM_INLINE tm_kmeans_member tm_kmeans_nearest(const tm_kmeans *means, const tm_kmeans_rules *rules,
                                             size_t sample)
{
    const unsigned first = rules->apart ? means->members[sample].centre : 0;
    tm_kmeans_member best = {first, rules->cost(means->context, sample, first), INT32_MAX};
    if (!rules->apart) {
        for (unsigned other = 1; other < means->count; other++)
            tm_kmeans_consider(&best, other, rules->cost(means->context, sample, other));
        return best;
    }
    const int64_t *list = means->around[first], reach = (int64_t)best.cost * 4 << 8;
    for (unsigned j = 0; j < means->count && (j < rules->least_seen || list[j] < reach); j++) {
        const unsigned other = (unsigned)(list[j] & 255);
        if (other != first)
            tm_kmeans_consider(&best, other, rules->cost(means->context, sample, other));
    }
    return best;
}

// The first half of Lloyd's step: gives each sample to its best centre.
TM_INLINE void tm_kmeans_assign(tm_kmeans *means, const tm_kmeans_rules *rules)
{
    if (rules->apart) {
        for (unsigned a = 0; a < means->count; a++)
            for (unsigned b = 0; b < a; b++)
                means->apart[a][b] = means->apart[b][a] = rules->apart(means->context, a, b);
        tm_kmeans_sort_neighbours(means);
    }
    for (size_t i = 0; i < means->sample_count; i++)
        means->members[i] = tm_kmeans_nearest(means, rules, i);
}

// The second half: moves each centre that has samples.
TM_INLINE void tm_kmeans_move(tm_kmeans *means, const tm_kmeans_rules *rules)
{
    tm_kmeans_sums sums[TM_KMEANS_MOST] = {0};
    for (size_t i = 0; i < means->sample_count; i++)
        rules->add(means->context, i, means->members[i], &sums[means->members[i].centre]);
    for (unsigned centre = 0; centre < means->count; centre++)
        if (sums[centre].weight)
            rules->move(means->context, centre, &sums[centre]);
}

// Adds to each centre's loss what its samples would cost more without it.
TM_INLINE void tm_kmeans_losses(const tm_kmeans *means, const tm_kmeans_rules *rules,
                                int64_t *losses)
{
    for (size_t i = 0; i < means->sample_count; i++) {
        const tm_kmeans_member member = means->members[i];
        losses[member.centre] +=
            rules->weight(means->context, i) * (member.next_cost - member.cost);
    }
}

#endif
