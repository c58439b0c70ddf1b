#!/usr/bin/env bash
# The Windows commands make the same bytes of both demos' art as the Linux ones, nearly as fast.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"

make_demos linux "$build" "$root"/examples/{ocs,aga}-demo
make_demos windows "$TRACKMILL_WINE" "$root"/examples/{ocs,aga}-demo
cpu_table linux.times windows.times | tee table.txt

[[ -s windows/ocs-demo/build/demo.adf && -s windows/aga-demo/build/demo-aga/demo ]] || fail 'a demo is missing'
# Depfiles name the suite's own folder.
diff -rq -x '*.o.d' linux windows
awk '$1 == "total" && $NF <= 1.5 { is_fast = 1 } END { exit !is_fast }' table.txt ||
    fail 'Windows takes over 1.5 times the CPU time'
