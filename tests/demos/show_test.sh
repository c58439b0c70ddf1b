#!/usr/bin/env bash
# The two demos, built as `make demo` does, from their first frame to their last.
# shellcheck source=tests/support/demo.sh
source "$(dirname "$0")/../support/demo.sh"

# The copy keeps what an earlier run or `make demo` has built, for make to judge by its age.
demos=$build/demos
mkdir -p "$demos"
find "$demos" -mindepth 2 -maxdepth 2 ! -name build -exec rm -r {} +
cp -au "$root"/examples/{ocs,aga}-demo "$demos"

unset MAKEFLAGS
make -s -C "$demos/ocs-demo" DISK="$build/demo.adf" >make.log 2>&1 || fail "$(tail make.log)"
made=$demos/ocs-demo/build
for part in tunnel sphere droplets; do
    holds "$made/$part/table.json" '.packed_table_bytes * 5 <= .packed_code_bytes'
done
holds "$made/tunnel/table.json" '.cycles_per_pixel <= 12'
holds "$made/zoomer/zoom.json" '.level_frames <= 250 and .levels == 3 and .foreground_frames > 0'
amiga-pack -q "$made/lanterns/lanterns.exe" -o lanterns.zx0
(($(stat -c %s lanterns.zx0) <= 22 * 1024)) || fail 'lanterns is over its share of the disk'

amiga-run -q "$build/demo.adf" --report ocs.json --no-sheet
holds ocs.json '.ending == "ended" and .last_frame > 3 * 60 * 50'
# No black gap of over a second.
# shellcheck disable=SC2016
holds ocs.json '[.parts | range(1; length) as $i | .[$i].actual_start - .[$i - 1].actual_start - .[$i - 1].frames] | max <= 50'

make -s -C "$demos/aga-demo" DRAWER="$build/demo-aga" >make.log 2>&1 || fail "$(tail make.log)"
holds "$demos/aga-demo/build/polar/zoom.json" '.table_error < 0.25 and (.octaves | all(.psnr > 26.5)) and
    (.seams | length == 4 and all(.psnr > .psnr_around - 0.3))'

amiga-run -q "$build/demo-aga" --report aga.json --no-sheet
holds aga.json '.ending == "ended" and .last_frame > 2 * 60 * 50'

is_full || exit 0
for model in A500-1MB A500-fast A1200 68060; do
    amiga-run -q "$build/demo.adf" --model $model --headless
done
amiga-run -q "$build/demo-aga" --model 68060 --headless
# A plain A1200 misses the stated rates, but keeps time and stays watchable.
amiga-run -q "$build/demo-aga" --model A1200-fast --report slow.json --no-sheet || equal $? 1
holds slow.json '.ending == "ended" and (.fault_kinds | all(. == "rate")) and (.parts | all(.frame_rate >= 6))'
