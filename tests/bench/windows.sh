#!/usr/bin/env bash
# The CPU time of each command for both demos' data, on Linux and under Wine, and the ratio.
# It fails if Windows takes over 1.5 times as long in all.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${TRACKMILL_BUILD:-$root/build}
if [[ ! -f $build/trackmill-windows.zip ]] || ! command -v wine >/dev/null; then
    echo 'skipped: it needs make setup test-windows'
    exit 77
fi
"$root/tests/windows/with-wine.sh" "$build" bash "$root/tests/demos/windows_data_test.sh" |
    awk '{ print } $1 == "total" && $NF <= 1.5 { is_fast = 1 } END { exit !is_fast }'
