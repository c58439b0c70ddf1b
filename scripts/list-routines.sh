#!/usr/bin/env bash
# list-routines.sh write|check BUILD_FOLDER: writes the manual's index of routines from the built
# headers, or fails if the index differs from them.
set -euo pipefail
cd "$(dirname "$0")/.."
action=$1 include=$2/share/trackmill/include
page=docs/coding/routines.md

index=$(awk -v page="$page" -f scripts/list-routines.awk "$include"/{,formats/}*.h)
if [[ $action == write ]]; then
    echo "$index" >"$page"
elif ! diff -u "$page" - <<<"$index" >&2; then
    echo "$page is out of date; run make format." >&2
    exit 1
fi
