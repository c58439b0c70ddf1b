#include "proof/proof.h"

#include "emulator/check_late.h"
#include "proof/demand.h"
#include "proof/evidence.h"
#include "show/cure.h"
#include "show/feed.h"
#include "show/tighten.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// A run stands for a gap of another length only if that is short, and the loads were over long
// before it: a part's last frames are often its busiest.
enum { SHORT_GAP = 16, CLEAR_MARGIN = 64, MOST_ROUNDS = 24 };

typedef struct {
    tm_demo *demo;
    tm_trials *trials;
    tm_plan *plan;
    tm_trial *list;
    size_t count;
    bool is_one_stretch, is_too_slow;
    bool has_gap[TM_MAX_PARTS], has_figures[TM_MAX_PARTS][2];
    double errors[TM_MAX_ITEMS];
    tm_cure_search *searches;
} prover;

static void free_stretches(prover *p)
{
    for (; p->count > 0; p->count--)
        tm_stretch_free(&p->list[p->count - 1].stretch);
}

static bool make_stretches(prover *p, tm_error *error)
{
    const int end = p->demo->last_part;
    for (int first = 0; first <= end; first = p->list[p->count++].bounds.last + 1) {
        tm_trial *trial = &p->list[p->count];
        const int last = p->is_one_stretch ? end : tm_stretch_end(p->demo, first);
        *trial = (tm_trial){.bounds = {first, last, p->has_gap, TM_UNSET, 0}};
        // A late start would spoil the measuring of that part.
        for (int part = first + 1; part <= last; part++)
            p->has_gap[part] = true;
        if (!tm_stretch_make(p->plan, trial->bounds, &trial->stretch, error))
            return false;
    }
    return true;
}

static bool run_stretches(prover *p, tm_error *error)
{
    if (!make_stretches(p, error)) {
        // In a demo that fills its memory or disk, a stretch may not fit where the whole does.
        free_stretches(p);
        p->is_one_stretch = true;
        if (!make_stretches(p, error))
            return false;
    }
    return tm_trials_run(p->trials, p->list, p->count, error);
}

// The kernel and the checks write whole sentences. A name such as "DSP" keeps its capital.
static tm_error as_clause(const char *sentence)
{
    tm_error clause;
    tm_error_set(&clause, "%s", sentence);
    char *text = clause.message;
    if (text[0] && text[1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz")] == ' ')
        text[0] = (char)tolower((unsigned char)text[0]);
    return clause;
}

static bool check_faults(const prover *p, const char *kind, const char *cure, tm_error *error)
{
    for (const tm_trial *trial = p->list; trial < p->list + p->count; trial++) {
        const char *fault = tm_evidence_fault(trial, kind);
        if (fault)
            return TM_FAIL(error, "on the emulator, %s; %s", as_clause(fault).message, cure);
    }
    return true;
}

// A precalculation beside another part says little about its own length.
static bool time_precalcs(prover *p, const tm_trial *trial, tm_error *error)
{
    tm_trial dry = *trial;
    dry.is_dry = true;
    for (int part = trial->bounds.first; part <= trial->bounds.last; part++) {
        if (isnan(tm_evidence_figure(trial, part, "background_frames")))
            continue;
        if (dry.report == trial->report && !tm_trials_run(p->trials, &dry, 1, error))
            return false;
        // Beside a running part, this may have been missed.
        const char *fault = tm_evidence_fault(&dry, "failure");
        if (fault && strstr(fault, TM_LATE_FAULT))
            return TM_FAIL(error, "on the emulator, %s", as_clause(fault).message);
        p->demo->layout.items[part].part.precalc_frames =
            fmax(tm_evidence_figure(&dry, part, "precalc_frames"), 0);
    }
    return true;
}

// They are taken once, so that the rounds come to an end; or twice, if they have made a part wait
// for the music's reads, which leaves another share. A reservation keeps those that it was given.
static bool learn_figures(prover *p, const tm_trial *trial, tm_error *error)
{
    bool has_learnt = false;
    for (int part = trial->bounds.first; part <= trial->bounds.last; part++) {
        tm_item *item = &p->demo->layout.items[part];
        bool *has_figures = &p->has_figures[part][tm_feed_outranks(p->demo, part)];
        if (!item->path || *has_figures)
            continue;
        has_learnt = *has_figures = true;
        item->part.precalc_frames = 0;
        if (!tm_part_take_figures(&item->part, tm_evidence_part(trial, part), error))
            return false;
    }
    return !has_learnt || time_precalcs(p, trial, error);
}

static int32_t needed_gap(const prover *p, const tm_trial *trial, int part)
{
    const tm_item *item = &p->demo->layout.items[part];
    const int32_t planned = p->plan->outcomes[part].gap;
    const bool was_late = tm_evidence_figure(trial, part, "actual_start") >
                          tm_evidence_figure(trial, part, "planned_start");
    if (!item->path || (planned == 0 && (!was_late || tm_evidence_margin(trial, part, 0) < 0)))
        return planned;
    // The music and the predecessor's last blit take a little more or less at another moment.
    const double frames = 1.02 * tm_evidence_figure(trial, part, "gap_frames") + 0.25;
    return (int32_t)ceil(fmax(frames, item->part.stated_setup_frames));
}

// True if the runs no longer stand for the plan.
static bool learn_gaps(prover *p, const tm_trial *trial)
{
    bool is_outdated = false;
    const int last = TM_MIN(trial->bounds.last + 1, p->demo->last_part);
    for (int part = trial->bounds.first + 1; part <= last; part++) {
        tm_known_gap *gap = &p->demo->layout.items[part].part.gap;
        const uint32_t kind = tm_plan_gap_kind(p->plan, part);
        const int32_t frames = needed_gap(p, trial, part);
        *gap = (tm_known_gap){kind, gap->kind == kind ? TM_MAX(gap->frames, frames) : frames};
        const double margin = tm_evidence_margin(trial, part, gap->frames);
        p->has_gap[part] |= gap->frames == 0 || gap->frames > SHORT_GAP || margin < CLEAR_MARGIN;
        // A part that is clearly late needs a cure, and no second look.
        is_outdated |= p->has_gap[part] && gap->frames != trial->stretch.plan.outcomes[part].gap &&
                       margin > -SHORT_GAP;
    }
    return is_outdated;
}

// The figures may have changed the planner's own choices.
static bool stands_for_plan(const prover *p, const tm_trial *trial)
{
    const tm_plan *tried = &trial->stretch.plan;
    for (int i = 0; i < p->demo->layout.item_count; i++) {
        const int slot = p->plan->choices[i].slot, tried_slot = tried->choices[i].slot;
        const bool is_hosted = slot >= trial->bounds.first && slot <= trial->bounds.last;
        const bool was_hosted =
            tried_slot >= trial->bounds.first && tried_slot <= trial->bounds.last;
        if ((is_hosted || was_hosted) &&
            (slot != tried_slot || tm_plan_gap_kind(p->plan, i) != tm_plan_gap_kind(tried, i)))
            return false;
    }
    for (int part = trial->bounds.first; part <= trial->bounds.last; part++)
        if (tm_feed_outranks(p->demo, part) != tm_feed_outranks(tried->demo, part) ||
            tm_feed_rests(p->demo, part) != tm_feed_rests(tried->demo, part) ||
            (part > 0 &&
             p->demo->layout.items[part].part.gap.kind != tm_plan_gap_kind(p->plan, part)))
            return false;
    return true;
}

// The emulator's hard disk takes no time, and a reservation leaves more CPU than the real part
// will.
static bool rests_on_forecast(const prover *p, int item)
{
    const tm_item *items = p->demo->layout.items;
    const int host = items[item].kind == TM_ITEM_PART ? item - 1 : p->plan->choices[item].slot;
    return p->plan->options.medium == TM_MEDIUM_DRAWER || !items[host].path || !items[item].path;
}

// Puts the measured margins in the forecast's place.
static void take_margins(prover *p, const tm_trial *trial)
{
    for (int i = 0; i < p->demo->layout.item_count; i++) {
        tm_outcome *outcome = &p->plan->outcomes[i];
        double margin = tm_evidence_margin(trial, i, outcome->gap);
        if (!isfinite(margin))
            continue;
        // An overdue part leaves more time than it would have, which hides some of the lateness.
        if (rests_on_forecast(p, i))
            margin = fmin(margin, outcome->margin);
        else if (margin < 0)
            margin = fmin(margin, outcome->margin + tm_plan_slack_frames(p->plan));
        p->errors[i] = margin - outcome->margin;
        outcome->margin = margin;
    }
}

static bool refuse_late(prover *p, int item, tm_error *error)
{
    tm_outcome *outcome = &p->plan->outcomes[item];
    const tm_item *items = p->demo->layout.items;
    if (items[item].kind == TM_ITEM_PART && !rests_on_forecast(p, item) &&
        !items[item - 1].part.shortest) {
        const tm_trial *trial = p->list;
        while (trial->bounds.last < item - 1)
            trial++;
        int32_t frames = (int32_t)ceil(fmin(-outcome->margin, TM_FRAME_LIMIT));
        if (!tm_demand_measure(p->plan, trial->bounds, item, p->trials, &frames, error))
            return false;
        outcome->margin = -frames;
    }
    *error = tm_plan_describe_lateness(p->plan, item);
    p->is_too_slow = true;
    return false;
}

static bool replan(prover *p, tm_error *error)
{
    const tm_plan_options options = p->plan->options;
    tm_pack_cache *cache = p->plan->cache;
    tm_plan_free(p->plan);
    return tm_plan_make(p->demo, options, cache, p->plan, error);
}

// A part that only just holds its rate may lose a frame in its stretch, where the music and the
// drive interrupt it at other moments. So the demo itself decides.
static bool check_rates(prover *p, tm_error *error)
{
    static const char cure[] = "make the part faster, or lower its \"frame_rate\"";
    if (check_faults(p, "rate", cure, error))
        return true;
    free_stretches(p);
    p->is_one_stretch = true;
    return run_stretches(p, error) && check_faults(p, "rate", cure, error);
}

static bool play_round(prover *p, bool is_last, bool *is_proven, tm_error *error)
{
    if (!run_stretches(p, error) ||
        !check_faults(p, "failure", "--draft builds it all the same", error))
        return false;
    bool is_outdated = false;
    for (const tm_trial *trial = p->list; trial < p->list + p->count; trial++) {
        is_outdated |= learn_gaps(p, trial);
        if (!learn_figures(p, trial, error))
            return false;
    }
    if (!replan(p, error))
        return false;
    for (const tm_trial *trial = p->list; trial < p->list + p->count; trial++) {
        is_outdated |= !stands_for_plan(p, trial);
        take_margins(p, trial);
    }
    p->plan->is_measured = true;

    if (is_outdated)
        return !is_last || TM_FAIL(error, "its times do not settle; build it with --draft");
    const int late = tm_plan_first_late(p->plan);
    if (late != TM_UNSET)
        return !is_last && (tm_loosen(p->demo, p->plan, late) ||
                            tm_cure_choose(p->demo, p->plan, p->errors, late, &p->searches[late]))
                   ? replan(p, error)
                   : refuse_late(p, late, error);
    *is_proven = p->is_too_slow = true; // which counts only if one of these fails
    return tm_plan_check_times(p->plan, error) &&
           check_faults(p, "dry", "raise its \"buffer\", or shorten a precalculation", error) &&
           check_rates(p, error);
}

static void describe_cures(const prover *p, tm_buffer *notes)
{
    for (int i = 0; i < p->demo->layout.item_count; i++) {
        const tm_item *item = &p->demo->layout.items[i];
        if (!p->searches[i].chosen)
            continue;
        tm_put_text(notes, "%s \"%s\" would have been late, and got ", tm_item_kind_name(item),
                    item->id);
        tm_cure_describe(p->demo, i, &p->searches[i], notes);
        tm_put8(notes, 0);
    }
}

tm_verdict tm_prove(tm_demo *demo, tm_trials *trials, tm_plan *plan, tm_buffer *notes,
                    tm_error *error)
{
    const tm_layout *layout = &demo->layout;
    prover p = {.demo = demo,
                .trials = trials,
                .plan = plan,
                .list = calloc((size_t)layout->part_count, sizeof(tm_trial)),
                .searches = calloc((size_t)layout->item_count, sizeof(tm_cure_search))};
    for (int part = 1; part < layout->part_count; part++)
        p.has_gap[part] = plan->outcomes[part].gap == 0;
    bool ok = (p.list && p.searches) || TM_FAIL_MEMORY(error), is_proven = false;
    for (int rounds = MOST_ROUNDS + 4 * layout->item_count; ok && !is_proven; rounds--) {
        ok = play_round(&p, rounds == 1, &is_proven, error);
        free_stretches(&p);
    }
    if (ok)
        describe_cures(&p, notes);
    else
        tm_plan_free(plan);
    free(p.list);
    free(p.searches);
    return ok ? TM_VERDICT_GOOD : p.is_too_slow ? TM_VERDICT_LATE : TM_VERDICT_FAULTY;
}

bool tm_cure_by_forecast(tm_demo *demo, tm_plan *plan, tm_buffer *notes, tm_error *error)
{
    prover p = {.demo = demo,
                .plan = plan,
                .searches = calloc((size_t)demo->layout.item_count, sizeof(tm_cure_search))};
    bool ok = p.searches || TM_FAIL_MEMORY(error);
    for (int rounds = 4 * demo->layout.item_count; ok && rounds > 0; rounds--) {
        const int late = tm_plan_first_late(plan);
        if (late == TM_UNSET || !tm_cure_choose(demo, plan, p.errors, late, &p.searches[late]))
            break;
        ok = replan(&p, error);
    }
    if (ok)
        describe_cures(&p, notes);
    free(p.searches);
    return ok && tm_plan_check_times(plan, error);
}
