#include "show/contents.h"

#include "disk/drawer.h"
#include "disk/floppy.h"
#include "formats/table.h"
#include "show/feed.h"
#include "show/table.h"

static void write_data(const tm_plan *plan, tm_disk_contents *contents)
{
    tm_buffer *data = &contents->data;
    uint32_t start = 0;
    for (const tm_step *step = plan->steps; step < plan->steps + plan->step_count; step++)
        if (step->op == OP_READ) {
            tm_buffer_grow(data, step->operands[0].value - start - data->size);
            tm_put_bytes(data, tm_plan_stream(plan, step->item, step->block));
            tm_buffer_align(data, 4);
        } else if (step->op == OP_OPEN_STREAM) {
            tm_feed_write(plan->demo, step->item, data);
        } else if (step->op == OP_CHANGE_DISK) {
            data = &contents->second_data;
            start = plan->change_offset;
        }
}

bool tm_plan_contents(const tm_plan *plan, tm_disk_contents *contents, tm_error *error)
{
    const tm_asset *part = &plan->demo->assets[plan->demo->first_part];
    *contents = (tm_disk_contents){
        .bootblock = plan->options.runtime.bootblock,
        .packed_kernel = tm_plan_stream(plan, tm_plan_kernel(plan), TM_OTHER_DATA),
        .kernel_bytes = (uint32_t)plan->kernel.blocks[TM_OTHER_DATA].contents.size,
        .is_for_tos = tm_plan_machine(plan)->is_falcon,
        .kernel = &plan->kernel.program,
        .linked_part = plan->options.links_part ? &part->program : NULL,
    };
    tm_plan_write_table(plan, &contents->table);
    write_data(plan, contents);
    const bool ok = tm_buffer_check(&contents->table, error) &&
                    tm_buffer_check(&contents->data, error) &&
                    tm_buffer_check(&contents->second_data, error);
    if (!ok)
        tm_disk_contents_free(contents);
    return ok;
}

bool tm_plan_write_medium(const tm_plan *plan, const tm_disk_contents *contents, tm_buffer *file,
                          tm_error *error)
{
    const tm_medium medium = plan->options.medium;
    return medium == TM_MEDIUM_FLOPPY
               ? tm_floppy_write(contents, file, error)
               : tm_drawer_write_program(contents, medium == TM_MEDIUM_PROGRAM, file, error);
}
