#!/usr/bin/env bash
# docs/development/kernel.md lists just the routines and macros that the kernel asks of a machine.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

names() {
    grep -ohE '\b(TmPlatform|PLATFORM_)[A-Z]\w*' "$@" | sort -u
}
diff <(names "$root"/target/m68k/kernel/*) <(names "$root/docs/development/kernel.md")
