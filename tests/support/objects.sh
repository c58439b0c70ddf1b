# shellcheck shell=bash
# Amiga object files, for tests that must run without vasm.

# longs ITEM... prints each as a long. An item is hexadecimal, or =TEXT, which is padded to longs.
longs() {
    local item
    for item; do
        if [[ $item == =* ]]; then
            printf '%s\0\0\0' "${item#=}" | head -c $(((${#item} + 2) / 4 * 4))
        else
            printf '%b' "$(printf '%08x' "0x$item" | sed 's/../\\x&/g')"
        fi
    done
}

# An object with every kind of block. It imports `work` and the constant `COLOR`.
amiga_object() {
    longs 3e7 1 =unit
    # lea list+2,a0; bsr.w work; jsr work+4; move.w #COLOR+1,d0; lea text(pc),a1; move.l common,d1
    longs 3e8 1 =main 3e9 8 41f90000 00026100 00004eb9 00000004 303c0001 43fa0000 22390000 00004e75 \
        3ec 1 1 2 0 3ed 1 3 16 0 \
        3ef 83000001 =work 1 8 81000001 =work 1 c 8a000002 =COLOR 1 12 82000002 =common c 1 1a \
        1000001 =go 0 2000001 =SIZE 28 0 3f1 1 0 3f2
    longs 3e8 1 =gfx 400003ea 2 fffffffe 6 3ec 1 2 4 0 3f0 1 =list 0 0 3f2
    longs 3e8 2 =screens c00003eb 10002 a 3f2
    longs 3e9 1 =text 3f2
}
