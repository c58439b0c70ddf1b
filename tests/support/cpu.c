// Hooks watch every instruction and every access. An instruction is timed when the next one
// starts, since only then is it known whether it branched. The hardware's addresses are plain
// memory, which the read hook fills just before the processor looks.
#include "support/cpu.h"

#include "support/cycles.h"

#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

enum {
    MEMORY_SIZE = 0xe00000,
    CIA_START = 0xbfd000,
    CIA_SIZE = 0x2000,
    CUSTOM_START = 0xdff000,
    CUSTOM_SIZE = 0x1000,
    // Routines return to a `move sr,(sp)`, because Unicorn's own view lacks the condition codes.
    RETURN_ADDRESS = CPU_STACK_BOTTOM,
    MOVE_SR_TO_STACK = 0x40d7,
    STACK_TOP = CPU_RAM_SIZE - 4,
    SUPERVISOR_STATUS = 0x2700,
    MODEL_68000 = 0, // Unicorn 2.0 misnames its models
    MODEL_68020 = 1,
    SUPERVISOR_BIT = 0x2000,
    EXCEPTION_TRAP0 = 32,
    TRAPS = 16,
    EXCEPTION_RTE = 0x100,
};

struct cpu {
    uc_engine *engine;
    uint8_t *memory;
    cpu_hardware hardware;
    uint64_t cycles, instructions_left;
    uint16_t status;
    uint32_t pc, traps[TRAPS];
    cycles_step step;
    bool is_68020, step_open, failed;
    tm_error error;
};

static void check(uc_err result)
{
    if (result != UC_ERR_OK)
        test_fail(uc_strerror(result));
}

static void stop(cpu *machine, const char *reason, uint32_t value)
{
    if (!machine->failed)
        tm_error_set(&machine->error, "%s $%x, at pc $%x", reason, value, machine->pc);
    machine->failed = true;
    uc_emu_stop(machine->engine);
}

static void read_data_registers(cpu *machine, uint32_t *values)
{
    for (int i = 0; i < 8; i++)
        values[i] = cpu_get(machine, (cpu_register)i);
}

static void on_instruction(__attribute__((unused)) uc_engine *engine, uint64_t address,
                           __attribute__((unused)) uint32_t size, void *context)
{
    cpu *machine = context;
    cycles_step *step = &machine->step;
    if (machine->step_open && machine->is_68020) {
        machine->cycles++;
    } else if (machine->step_open) {
        step->advance = (int32_t)(address - machine->pc);
        if (cycles_need_registers(step->opcode))
            read_data_registers(machine, step->after);
        machine->cycles += cycles_of(step);
    }
    machine->step_open = address != RETURN_ADDRESS;
    if (!machine->step_open)
        return;
    if (address & 1)
        stop(machine, "jump to the odd address", (uint32_t)address);
    machine->pc = (uint32_t)address;
    if (machine->instructions_left-- == 0)
        stop(machine, "too many instructions; sp is", cpu_get(machine, CPU_A7));
    step->opcode = tm_load16(machine->memory + address);
    step->extension = tm_load16(machine->memory + address + 2);
    if (cycles_need_registers(step->opcode))
        read_data_registers(machine, step->before);
}

static void access_hardware(cpu *machine, bool is_write, uint32_t address, unsigned size,
                            uint16_t value)
{
    const cpu_hardware *hardware = &machine->hardware;
    if (is_write ? !hardware->write : !hardware->read)
        stop(machine, "unexpected access to the hardware at", address);
    else if (is_write)
        hardware->write(hardware->context, address, size, size == 1 ? value & 0xff : value);
    else if (size == 1)
        machine->memory[address] = (uint8_t)hardware->read(hardware->context, address, size);
    else
        tm_store16(machine->memory + address, hardware->read(hardware->context, address, size));
}

static void on_access(__attribute__((unused)) uc_engine *engine, uc_mem_type type, uint64_t where,
                      int size, int64_t value, void *context)
{
    cpu *machine = context;
    const uint32_t address = (uint32_t)where;
    const bool is_write = type == UC_MEM_WRITE;
    if (size > 1 && address & 1 && !machine->is_68020) {
        stop(machine, "word access to the odd address", address);
        return;
    }
    if (address - CIA_START < CIA_SIZE || address - CUSTOM_START < CUSTOM_SIZE) {
        if (size == 4) {
            access_hardware(machine, is_write, address, 2, (uint16_t)(value >> 16));
            access_hardware(machine, is_write, address + 2, 2, (uint16_t)value);
        } else {
            access_hardware(machine, is_write, address, (unsigned)size, (uint16_t)value);
        }
    }
    if (!is_write && size == 2 && address < MEMORY_SIZE)
        machine->step.last_read = tm_load16(machine->memory + address);
}

static void take_trap(cpu *machine, uint32_t handler)
{
    uint32_t status = 0;
    uc_reg_read(machine->engine, UC_M68K_REG_SR, &status);
    const uint32_t supervisor_status = status | SUPERVISOR_BIT;
    uc_reg_write(machine->engine, UC_M68K_REG_SR, &supervisor_status); // switches stacks
    const uint32_t stack = cpu_get(machine, CPU_A7) - 6;
    if (stack > CPU_RAM_SIZE - 6) {
        stop(machine, "trap with the stack at", stack);
        return;
    }
    tm_store16(machine->memory + stack, (uint16_t)status);
    tm_store32(machine->memory + stack + 2, machine->pc + 2);
    cpu_set(machine, CPU_A7, stack);
    uc_reg_write(machine->engine, UC_M68K_REG_PC, &handler);
}

static void on_exception(uc_engine *engine, uint32_t number, void *context)
{
    cpu *machine = context;
    if (number - EXCEPTION_TRAP0 < TRAPS && machine->traps[number - EXCEPTION_TRAP0]) {
        take_trap(machine, machine->traps[number - EXCEPTION_TRAP0]);
        return;
    }
    const uint32_t stack = cpu_get(machine, CPU_A7);
    if (number != EXCEPTION_RTE || stack > CPU_RAM_SIZE - 6) {
        stop(machine, "exception", number);
        return;
    }
    const uint32_t status = tm_load16(machine->memory + stack);
    const uint32_t pc = tm_load32(machine->memory + stack + 2);
    cpu_set(machine, CPU_A7, stack + 6);
    uc_reg_write(engine, UC_M68K_REG_SR, &status);
    uc_reg_write(engine, UC_M68K_REG_PC, &pc);
}

static void map(cpu *machine, uint32_t start, uint32_t size, uint32_t rights)
{
    check(uc_mem_map_ptr(machine->engine, start, size, rights, machine->memory + start));
}

static cpu *open_model(int model)
{
    cpu *machine = calloc(1, sizeof *machine);
    if (!machine || !(machine->memory = calloc(MEMORY_SIZE + 4, 1)))
        test_fail("out of memory");
    check(uc_open(UC_ARCH_M68K, UC_MODE_BIG_ENDIAN, &machine->engine));
    check(uc_ctl_set_cpu_model(machine->engine, model));
    machine->is_68020 = model == MODEL_68020;
    map(machine, 0, CPU_RAM_SIZE, UC_PROT_ALL);
    map(machine, CIA_START, CIA_SIZE, UC_PROT_READ | UC_PROT_WRITE);
    map(machine, CUSTOM_START, CUSTOM_SIZE, UC_PROT_READ | UC_PROT_WRITE);

    uc_engine *engine = machine->engine;
    uc_hook hook;
    check(uc_hook_add(engine, &hook, UC_HOOK_CODE, on_instruction, machine, 1, 0));
    check(
        uc_hook_add(engine, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, on_access, machine, 1, 0));
    check(uc_hook_add(engine, &hook, UC_HOOK_INTR, on_exception, machine, 1, 0));
    tm_store16(machine->memory + RETURN_ADDRESS, MOVE_SR_TO_STACK);
    return machine;
}

cpu *cpu_open(void)
{
    return open_model(MODEL_68000);
}

cpu *cpu_open_68020(void)
{
    return open_model(MODEL_68020);
}

void cpu_close(cpu *machine)
{
    // Unicorn would leak its notes on a page that holds both code and written data.
    uc_ctl_remove_cache(machine->engine, (uint64_t)0, (uint64_t)CPU_RAM_SIZE);
    uc_close(machine->engine);
    free(machine->memory);
    free(machine);
}

void cpu_attach(cpu *machine, cpu_hardware hardware)
{
    machine->hardware = hardware;
}

void cpu_set_trap(cpu *machine, uint32_t number, uint32_t handler)
{
    assert_true(number < TRAPS);
    machine->traps[number] = handler;
}

uint8_t *cpu_memory(cpu *machine, uint32_t address)
{
    assert_true(address < CPU_RAM_SIZE);
    return machine->memory + address;
}

void cpu_write(cpu *machine, uint32_t address, tm_bytes bytes)
{
    assert_true(address + bytes.size <= CPU_STACK_BOTTOM);
    if (!bytes.size)
        return;
    memcpy(machine->memory + address, bytes.data, bytes.size);
    check(uc_ctl_remove_cache(machine->engine, (uint64_t)address, (uint64_t)address + bytes.size));
}

uint32_t cpu_load(cpu *machine, const char *name, uint32_t address)
{
    tm_buffer image = test_read_file("%s/%s.bin", TM_M68K_DIR, name);
    const uint32_t size = (uint32_t)image.size;
    cpu_write(machine, address, tm_buffer_bytes(&image));
    tm_buffer_free(&image);
    return size;
}

uint32_t cpu_symbol(const char *name, const char *symbol)
{
    enum { SECTIONS = 32, SECTION_COUNT = 48, SECTION_SIZE = 40, SYMBOL_SIZE = 16, SYMTAB = 2 };
    enum { TYPE = 4, OFFSET = 16, SIZE = 20, LINK = 24, VALUE = 4 };
    tm_buffer elf = test_read_file("%s/%s.elf", TM_M68K_DIR, name);
    const uint8_t *sections = elf.data + tm_load32(elf.data + SECTIONS);
    for (size_t i = 0; i < tm_load16(elf.data + SECTION_COUNT); i++) {
        const uint8_t *table = sections + i * SECTION_SIZE;
        if (tm_load32(table + TYPE) != SYMTAB)
            continue;
        const uint8_t *strings = sections + tm_load32(table + LINK) * SECTION_SIZE;
        const char *names = (const char *)elf.data + tm_load32(strings + OFFSET);
        for (uint32_t at = 0; at < tm_load32(table + SIZE); at += SYMBOL_SIZE) {
            const uint8_t *entry = elf.data + tm_load32(table + OFFSET) + at;
            if (strcmp(names + tm_load32(entry), symbol) == 0) {
                const uint32_t value = tm_load32(entry + VALUE);
                tm_buffer_free(&elf);
                return value;
            }
        }
    }
    tm_error error;
    tm_error_set(&error, "%s.elf has no symbol %s", name, symbol);
    test_fail(error.message);
}

static int unicorn_register(cpu_register which)
{
    return which < CPU_A0 ? UC_M68K_REG_D0 + (int)which : UC_M68K_REG_A0 + (int)(which - CPU_A0);
}

uint32_t cpu_get(cpu *machine, cpu_register which)
{
    uint32_t value = 0;
    check(uc_reg_read(machine->engine, unicorn_register(which), &value));
    return value;
}

void cpu_set(cpu *machine, cpu_register which, uint32_t value)
{
    check(uc_reg_write(machine->engine, unicorn_register(which), &value));
}

// `frame_size` is 4 for a return address alone, or 6 with a status word below it.
static bool run(cpu *machine, uint32_t address, uint32_t frame_size, uint64_t most_instructions)
{
    const uint32_t status = SUPERVISOR_STATUS;
    check(uc_reg_write(machine->engine, UC_M68K_REG_SR, &status));
    tm_store32(machine->memory + STACK_TOP - 4, RETURN_ADDRESS);
    tm_store16(machine->memory + STACK_TOP - 6, status);
    cpu_set(machine, CPU_A7, STACK_TOP - frame_size);
    machine->instructions_left = most_instructions;
    machine->step_open = machine->failed = false;

    const uc_err result = uc_emu_start(machine->engine, address, RETURN_ADDRESS + 2, 0, 0);
    if (machine->failed)
        return false;
    if (result != UC_ERR_OK)
        return TM_FAIL(&machine->error, "%s, at pc $%x", uc_strerror(result), machine->pc);
    if (machine->step_open || cpu_get(machine, CPU_A7) != STACK_TOP)
        return TM_FAIL(&machine->error, "no clean return, at pc $%x", machine->pc);
    machine->status = tm_load16(machine->memory + STACK_TOP);
    return true;
}

uint64_t cpu_call(cpu *machine, uint32_t address, uint64_t most_instructions)
{
    const uint64_t start = machine->cycles;
    assert_ok(run(machine, address, 4, most_instructions), &machine->error);
    return machine->cycles - start;
}

uint64_t cpu_interrupt(cpu *machine, uint32_t address, uint64_t most_instructions)
{
    const uint64_t start = machine->cycles;
    assert_ok(run(machine, address, 6, most_instructions), &machine->error);
    return machine->cycles - start;
}

bool cpu_try_call(cpu *machine, uint32_t address, uint64_t most_instructions, tm_error *error)
{
    const bool ok = run(machine, address, 4, most_instructions);
    *error = machine->error;
    return ok;
}

uint64_t cpu_cycles(const cpu *machine)
{
    return machine->cycles;
}

uint16_t cpu_status(const cpu *machine)
{
    return machine->status;
}
