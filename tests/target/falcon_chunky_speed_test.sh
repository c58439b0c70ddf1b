#!/usr/bin/env bash
# The frames that the Falcon's chunky screen takes, beside a look-up of 16-bit pixels.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"
# shellcheck source=tests/support/pictures.sh
source "$root/tests/support/pictures.sh"
# shellcheck source=tests/support/falcon.sh
source "$root/tests/support/falcon.sh"

# A look-up's time depends on how well the picture's colours stay in the data cache.
painting 320 180 1 | pnmtopng | amiga-convert -q - --chipset falcon --draft --format chunky -o photo.chunky
MACHINE=Falcon make_part speed "$root/tests/target/falcon/chunky_speed.s"
part_frames=150 falcon_layout '"file": "speed.exe"'
adf-build --draft --quiet layout.json -o demo/
falcon-run --quiet demo --log run.log
for case in fine coarse fine_words coarse_words palette; do
    echo "{\"$case\": $(logged run.log $case)}"
done | jq -cs 'add | map_values(. / 40)' | tee frames.json
holds frames.json '.fine <= 2 and .coarse <= 0.9 and .palette < 0.1'
holds frames.json '.coarse < .coarse_words'
