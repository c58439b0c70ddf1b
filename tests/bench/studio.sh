#!/usr/bin/env bash
# The studio's size, and its times for a 320x256 picture. It needs `make setup studio test-studio`.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"
[[ -f $build/studio.html ]] || skip 'there is no studio.html; run "make studio"'
need_program chromedriver

picture=${TRACKMILL_CORPUS:-}/photos/kodim05.png
if [[ ! -f $picture ]]; then
    picture=planet.png
    ppmforge -quiet -seed 7 -width 320 -height 256 | pnmtopng -force >$picture
fi
TRACKMILL_BUILD=$build /usr/bin/python3 -B "$root/tests/studio/timings.py" "$picture"
