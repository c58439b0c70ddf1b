#!/usr/bin/env bash
# What all commands do alike: odd names, bad inputs, outputs that cannot be written, and the manual.
# shellcheck source=tests/support/commands.sh
source "$(dirname "$0")/../support/commands.sh"

make_inputs 1
: >empty
head -c 3000 in.bin >junk
for use in "${uses[@]}"; do
    read -r kind command_line <<<"$use"
    read -r -a words <<<"$command_line"
    odd="-my fïle \$1 'x'.$kind"
    cp "in.$kind" "./$odd"
    mkdir -p 'öut put'
    "${words[@]}" -q -o "öut put/first" "in.$kind"
    for file in 'öut put'/first*; do mv "$file" "${file/first/expected}"; done
    OMP_NUM_THREADS=3 "${words[@]}" -q -o "öut put/first" -- "$odd"
    # A map holds its layout's name, and an 8SVX its source's.
    if [[ ${words[0]} == adf-build ]]; then
        equal "$(jq -r .layout 'öut put/first.map')" "../$odd"
        sed -i '/^\t"layout":/d' 'öut put'/*.map
    fi
    [[ ${words[0]} == wav2amiga ]] || diff -q <(cat 'öut put'/first*) <(cat 'öut put'/expected*) ||
        fail "${words[0]} depends on the input's name or on the threads"
    rm -r 'öut put'

    refuses 1 gone "${words[@]}" "gone.$kind" -o out
    refuses 1 empty "${words[@]}" empty -o out
    [[ $kind == @(bin|8svx) ]] || refuses 1 junk "${words[@]}" junk -o out
    refuses 1 'no/folder' "${words[@]}" "in.$kind" -o no/folder/out
    refuses 2 'did you mean --output' "${words[@]}" "in.$kind" --ouptut out
    under_wine || contains "$(ulimit -f 0; "${words[@]}" "in.$kind" -o out 2>&1 || true)" 'cannot be written'
    equal "$(find . -name 'out*' ! -name '*.cache' -o -name '.trackmill*')" ''
done

refuses 1 'No space left' amiga-pack in.bin -o /dev/full
contains "$(amiga-convert in.png -o /proc/out.iff 2>&1 || true)" 'cannot be written'
status=0
adf-build --draft in.json -o - 2>message.txt | head -c 1 >/dev/null || status=$?
equal $status 1
contains "$(<message.txt)" 'Broken pipe'

# Ctrl-C in the middle of the work leaves the old file.
echo old >kept.zx0
checker_data 2 8000000 20 large.bin >/dev/null
timeout -s INT 0.3 amiga-pack --best large.bin -o kept.zx0 && fail 'the packer was not interrupted'
equal "$(cat kept.zx0; find . -name '.trackmill*')" old

# Each command has a use above, a page that explains every option, and a line in the README.
for program in "$build"/bin/*; do
    name=${program##*/}
    [[ $name == @(*-run|make-step|vcs-build) || "${uses[*]} " == *" $name "* ]] || fail "$name has no use here"
    page=$(grep -oP "\[$name\]\(\Kdocs/[a-z-]+/$name\.md" "$root/README.md" | sort -u) || fail "the README lacks $name"
    for option in $("$name" --help | grep -oP '^  (-., |    )\K--[a-z0-9-]+' | head -n -4); do
        grep -qE -e "$option([^a-z0-9-]|$)" "$root/$page" || [[ $option == --output ]] || fail "$page lacks $option"
    done
done
