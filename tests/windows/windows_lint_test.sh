#!/usr/bin/env bash
# clang-tidy on the files that `make lint` cannot compile.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

clang-tidy --quiet -p "$build/windows" --extra-arg=-Wno-unused-command-line-argument \
    --extra-arg=-fno-integrated-as "$root"/lib/os/windows/*.c
