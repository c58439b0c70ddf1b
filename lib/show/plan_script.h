// Writes the steps of the launcher's script. Time is counted in steps here: a region is live from
// the step that first writes to it until the launcher knows that nothing reads it any more. So a
// plan is safe however late or early anything turns out to be.
#ifndef TM_SHOW_PLAN_SCRIPT_H
#define TM_SHOW_PLAN_SCRIPT_H

#include "show/plan_stages.h"

typedef struct {
    tm_plan *plan;
    const tm_demo *demo;
    int slot, item, block; // to which the next step belongs
    int allowed_cues;
    bool is_loaded[TM_MAX_ITEMS];
} tm_script;

// Reads the item, and does as much with it as its strategy allows while another part plays.
void tm_script_load_item(tm_script *s, int index);

// Does the rest for a part, and starts it.
void tm_script_begin_part(tm_script *s, int part);

// The frames that this takes, from the predecessor's stop to the part's first frame.
int32_t tm_script_gap_before(const tm_script *s, int part);

// OP_AWAIT_FRAME or OP_AWAIT_CUES; and OP_STOP or OP_END.
void tm_script_await(tm_script *s, int op, int32_t count);
void tm_script_mark(tm_script *s, int op);

// What is read after this step is on the second disk.
void tm_script_change_disk(tm_script *s);

// Parts no longer find the file that is `s->item`.
void tm_script_withdraw_file(tm_script *s);

// From the next step on, the item has no memory.
void tm_script_release(tm_script *s, int item);

#endif
