#!/usr/bin/env bash
# The JSON Schemas accept the examples' files.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
# shellcheck source=tests/support/schemas.sh
source "$root/tests/support/schemas.sh"

shopt -s extglob
valid layout "$root"/examples/!(vcs-*)/layout.json || fail "$(<errors.txt)"
valid vcs-layout "$root"/examples/vcs-*/layout.json || fail "$(<errors.txt)"
valid path "$root/examples/ocs-demo/title/pan.json" || fail "$(<errors.txt)"
