# shellcheck shell=bash
# For what tests/windows/with-wine.sh runs. Source it in place of test.sh.
# shellcheck source=tests/support/test.sh
source "$(dirname "${BASH_SOURCE[0]}")/test.sh"
under_wine || skip 'it runs under tests/windows/with-wine.sh'
unset MAKEFLAGS MAKELEVEL

# windows_path PATH
windows_path() {
    local path
    path=Z:$(realpath -m "$1")
    echo "${path//\//\\}"
}

# The CPU seconds that Wine's server has used so far, in place of Windows' kernel.
server_seconds() {
    awk -v ticks="$(getconf CLK_TCK)" '{ print ($14 + $15) / ticks }' "/proc/$TRACKMILL_WINE_SERVER/stat"
}

# make_demos NAME SUITE DEMO... copies each demo's folder into NAME, and makes its data, parts and
# unmeasured disk with the commands in SUITE/bin. Each run adds its name and CPU time to NAME.times.
make_demos() {
    local name=$1 suite=$2 program demo output before
    mkdir -p "$name" "$name-suite/bin"
    ln -s "$suite/share" "$name-suite"
    for program in "$suite"/bin/*; do
        printf '#!/bin/sh\nexec /usr/bin/time -a -o "%s" -f "%s %%U %%S" "%s" "$@"\n' \
            "$PWD/$name.times" "${program##*/}" "$program" >"$name-suite/bin/${program##*/}"
    done
    chmod +x "$name-suite"/bin/*
    before=$(server_seconds)
    for demo in "${@:3}"; do
        tar -c -C "${demo%/*}" --exclude=build "${demo##*/}" | tar -x -C "$name"
        output=build/demo.adf
        [[ $demo != *aga* ]] || output=build/demo-aga/
        PATH=$PWD/$name-suite/bin:$PATH env -C "$name/${demo##*/}" sh -c "make -j 2 inputs &&
            adf-build layout.json --draft --allow-late -o $output --preview build/plan.html" \
            >"$name.log" 2>&1 || fail "$(tail "$name.log")"
    done
    echo "wineserver $(server_seconds) -$before" >>"$name.times"
}

# cpu_table LINUX.times WINDOWS.times: each command's runs, seconds on both and their ratio.
cpu_table() {
    awk '{ side = FILENAME == ARGV[1] ? "linux" : "windows"
           seconds[$1, side] += $2 + $3; seconds["total", side] += $2 + $3
           runs[$1] += side == "linux"; runs["total"] += side == "linux" }
         END { for (name in runs)
                   printf "%-18s %4d runs %8.2f s %8.2f s %8.2f\n", name, runs[name], seconds[name, "linux"],
                       seconds[name, "windows"], seconds[name, "windows"] / (seconds[name, "linux"] + 0.001) }' \
        "$1" "$2" | sort -k4,4g
}
