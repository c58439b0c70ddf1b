# shellcheck shell=bash
# Sourced after test.sh.

put_words() {
    local word
    for word; do
        printf '%b' "$(printf '\\x%02x\\x%02x' $((word >> 8)) $((word & 255)))"
    done
}

# sine_module PERIOD [BYTES]: writes a module of eight channels that each hold a looped sine wave of their
# own, at that period. By default the waves are eight times as long as the DSP's memory.
sine_module() {
    local channel bytes=${2:-65536}
    head -c 20 /dev/zero
    for channel in {1..8}; do
        head -c 22 /dev/zero
        put_words $((bytes / 2)) 64 0 $((bytes / 2))
    done
    head -c $((23 * 30)) /dev/zero
    put_words 0x100
    head -c 128 /dev/zero
    printf 8CHN
    for channel in {1..8}; do
        put_words "$1" $((channel << 12))
    done
    head -c $((63 * 8 * 4)) /dev/zero
    for channel in {1..8}; do
        sox -D -r "$bytes" -n -t s8 - synth 1 sine $((300 + 101 * channel)) gain -1
    done
}
