// The frames are planned in blocks, which do not depend on each other. A block is one spell, unless
// its halves are clearly better apart, and so on down to single frames.
#include "scene/spells.h"

#include "scene/rule_plan.h"

enum {
    FRAMES_A_PIXEL = 4,   // a rule must mend a pixel in so many frames
    DRAWN_A_PIXEL = 4096, // halving a spell must mend one pixel of so many
    MOST_RULES = UINT16_MAX,
};

typedef struct {
    tm_buffer spells, rules; // counted from the block's first frame and rule
    tm_wrong_pixels found;
} block;

typedef struct {
    const uint8_t *scene;
    int32_t first, stride, samples; // the frames that are looked at
    size_t share;                   // the bytes that a block may take; 0 to make no rules
    block *blocks;
    int32_t block_count;
    tm_pool pool;
} job;

static size_t rule_count(const tm_buffer *rules)
{
    return rules->size / sizeof(tm_scene_rule);
}

static void put_spell(block *out, size_t frame, const uint8_t *rules, size_t size)
{
    tm_put(&out->spells, &(tm_scene_spell){(uint16_t)frame, (uint16_t)rule_count(&out->rules)},
           sizeof(tm_scene_spell));
    if (size)
        tm_put(&out->rules, rules, size);
}

// Returns the pixels that stay wrong. A greater `thrift` asks more of each rule and spell.
static uint64_t plan_frames(const tm_survey *frames, size_t first, size_t count, uint64_t thrift,
                            block *out)
{
    uint64_t drawn = 0, wrong = 0;
    for (size_t i = first; i < first + count; i++) {
        drawn += frames[i].drawn;
        wrong += frames[i].wrong;
    }
    tm_buffer rules = {0};
    if (wrong)
        wrong = tm_plan_rules(frames + first, count,
                              thrift * TM_ROUND_UP(count, FRAMES_A_PIXEL) / FRAMES_A_PIXEL, &rules);
    out->rules.out_of_memory |= rules.out_of_memory;

    const size_t spells_size = out->spells.size, rules_size = out->rules.size, half = count / 2;
    const uint64_t worth = thrift * (drawn / DRAWN_A_PIXEL + 1);
    uint64_t apart = wrong;
    if (half && wrong > worth) {
        apart = plan_frames(frames, first, half, thrift, out);
        apart += plan_frames(frames, first + half, count - half, thrift, out);
    }
    if (apart + worth > wrong) {
        out->spells.size = spells_size;
        out->rules.size = rules_size;
        put_spell(out, first, rules.data, rules.size);
        apart = wrong;
    }
    tm_buffer_free(&rules);
    return apart;
}

static void add_pixels(tm_wrong_pixels *sum, tm_wrong_pixels more)
{
    sum->frames += more.frames;
    sum->drawn += more.drawn;
    sum->wrong += more.wrong;
    if (more.worst > sum->worst) {
        sum->worst = more.worst;
        sum->worst_frame = more.worst_frame;
    }
}

static bool do_block(const job *all, int32_t number, tm_depth_buffer *depth, tm_survey *frames)
{
    block *out = &all->blocks[number];
    const int32_t first = number * TM_PLAN_MAX_FRAMES;
    const int32_t count = TM_MIN(all->samples - first, TM_PLAN_MAX_FRAMES);
    for (int32_t i = 0; i < count; i++) {
        const int32_t frame = all->first + (first + i) * all->stride;
        tm_survey *seen = &frames[all->share ? i : 0];
        if (!tm_depth_survey(depth, frame, seen))
            return false;
        add_pixels(&out->found,
                   (tm_wrong_pixels){1, seen->drawn, seen->wrong, seen->wrong, (unsigned)frame});
    }
    for (uint64_t thrift = 1; all->share; thrift *= 2) {
        out->spells.size = out->rules.size = 0;
        plan_frames(frames, 0, (size_t)count, thrift, out);
        if (out->spells.size + out->rules.size <= all->share)
            break;
    }
    return !out->spells.out_of_memory && !out->rules.out_of_memory;
}

static job job_for(const uint8_t *scene, int32_t first, int32_t stride)
{
    const int32_t frames = ((const tm_scene_header *)scene)->frames;
    job all = {scene, TM_MIN(first, frames - 1), .stride = stride};
    all.samples = (frames - all.first + stride - 1) / stride;
    all.block_count = (all.samples + TM_PLAN_MAX_FRAMES - 1) / TM_PLAN_MAX_FRAMES;
    return all;
}

static bool do_blocks(job *all, tm_wrong_pixels *found)
{
    bool ok = TM_POOL_NEW(&all->pool, all->blocks, (size_t)all->block_count);
    if (!ok)
        return false;
#pragma omp parallel reduction(&& : ok) if (all->block_count > 1)
    {
        tm_depth_buffer *depth = tm_depth_open(all->scene);
        tm_survey frames[TM_PLAN_MAX_FRAMES] = {0};
#pragma omp for schedule(dynamic)
        for (int32_t i = 0; i < all->block_count; i++)
            ok = ok && depth && do_block(all, i, depth, frames);
        for (size_t i = 0; i < TM_COUNT(frames); i++)
            tm_survey_free(&frames[i]);
        tm_depth_close(depth);
    }
    *found = (tm_wrong_pixels){0};
    for (int32_t i = 0; i < all->block_count; i++)
        add_pixels(found, all->blocks[i].found);
    return ok;
}

static void free_block(block *done)
{
    tm_buffer_free(&done->spells);
    tm_buffer_free(&done->rules);
}

static bool ends_with(const tm_buffer *buffer, const uint8_t *bytes, size_t size)
{
    return !size ||
           (buffer->data && tm_bytes_equal((tm_bytes){bytes, size},
                                           (tm_bytes){buffer->data + buffer->size - size, size}));
}

// A spell with the same rules as the one before it only prolongs that.
static void join_block(const job *all, int32_t number, block *whole, size_t *latest_size)
{
    const block *part = &all->blocks[number];
    const tm_scene_spell *spells = (const tm_scene_spell *)part->spells.data;
    const size_t count = part->spells.size / sizeof *spells;
    for (size_t i = 0; i < count && !whole->rules.out_of_memory; i++) {
        const size_t end = i + 1 < count ? spells[i + 1].first_rule : rule_count(&part->rules);
        const size_t size = (end - spells[i].first_rule) * sizeof(tm_scene_rule);
        const uint8_t *rules = size ? part->rules.data + end * sizeof(tm_scene_rule) - size : NULL;
        if (size == *latest_size && ends_with(&whole->rules, rules, size))
            continue;
        const int32_t frame = (number * TM_PLAN_MAX_FRAMES + spells[i].frame) * all->stride;
        put_spell(whole, (size_t)TM_MAX(frame - all->stride / 2, 0), rules, size);
        *latest_size = size;
    }
}

bool tm_plan_spells(const uint8_t *scene, int32_t stride, size_t most_bytes, tm_buffer *order,
                    tm_wrong_pixels *before)
{
    job all = job_for(scene, 0, stride);
    const size_t fixed = sizeof(tm_scene_order) + sizeof(tm_scene_spell);
    const size_t room = TM_MIN(most_bytes, MOST_RULES * sizeof(tm_scene_rule));
    if (room >= fixed + (size_t)all.block_count * sizeof(tm_scene_spell))
        all.share = (room - fixed) / (size_t)all.block_count;
    bool ok = do_blocks(&all, before);
    block whole = {0};
    size_t latest_size = SIZE_MAX;
    for (int32_t i = 0; all.blocks && i < all.block_count; i++) {
        join_block(&all, i, &whole, &latest_size);
        free_block(&all.blocks[i]);
    }
    if (whole.rules.size) {
        tm_put(order, &(uint16_t){(uint16_t)(whole.spells.size / sizeof(tm_scene_spell))},
               sizeof(uint16_t));
        put_spell(&whole, (size_t)((const tm_scene_header *)scene)->frames, NULL, 0);
        tm_put_bytes(order, tm_buffer_bytes(&whole.spells));
        tm_put_bytes(order, tm_buffer_bytes(&whole.rules));
    }
    ok = ok && !whole.spells.out_of_memory && !whole.rules.out_of_memory && !order->out_of_memory;
    free_block(&whole);
    tm_pool_free(&all.pool);
    return ok;
}

bool tm_count_wrong_pixels(const uint8_t *scene, int32_t stride, tm_wrong_pixels *found)
{
    job all = job_for(scene, stride / 2, stride);
    const bool ok = do_blocks(&all, found);
    tm_pool_free(&all.pool);
    return ok;
}
