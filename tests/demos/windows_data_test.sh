#!/usr/bin/env bash
# The Windows commands make the same bytes of both demos' art as the Linux ones.
# tests/bench/windows.sh judges the times that this prints.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"

make_demos linux "$build" "$root"/examples/{ocs,aga}-demo
make_demos windows "$TRACKMILL_WINE" "$root"/examples/{ocs,aga}-demo
cpu_table linux.times windows.times

[[ -s windows/ocs-demo/build/demo.adf && -s windows/aga-demo/build/demo-aga/demo ]] || fail 'a demo is missing'
# Depfiles name the suite's own folder.
diff -rq -x '*.o.d' linux windows
