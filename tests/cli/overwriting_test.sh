#!/usr/bin/env bash
# A name that the user did not type replaces only what the same command wrote.
# shellcheck source=tests/support/commands.sh
source "$(dirname "$0")/../support/commands.sh"

make_inputs 1
mv in.8svx in.sample
uses=("${uses[@]/#8svx/sample}")
foreign='is already there, and may be your own work'

# Every command, with all the names that it makes up for itself.
for use in "${uses[@]}"; do
    read -r kind command_line <<<"$use"
    read -r -a words <<<"$command_line"
    [[ ${words[0]} != data-check ]] || continue
    [[ ${words[0]} != hunk-to-elf ]] || rm in.elf
    before=$(find . -type f)
    "${words[@]}" -q "in.$kind"
    "${words[@]}" -q "in.$kind"
    mapfile -t made < <(find . -type f ! -path '*/.trackmill-receipts/*' | grep -vxF "$before")
    ((${#made[@]})) || fail "${words[0]} wrote nothing"
    for file in "${made[@]}"; do
        mv "$file" "$scratch/ours"
        echo 'my own work' >"$file"
        "${words[@]}" -q "in.$kind" 2>"$scratch/said" || true
        grep -qx "my own work" "$file" || fail "${words[0]} replaced $file"
        contains "$(<"$scratch/said")" "${file#./}: is "
        mv "$scratch/ours" "$file"
    done
    rm -r "${made[@]}" .trackmill-receipts
done

# Other settings replace the command's own output, also in a copy of the folder.
mkdir art
cp in.png art/a.png
amiga-convert -q art/a.png -c 2
cp -r art moved
amiga-convert -q moved/a.png -c 8
amiga-convert -q in.png -c 8 --format iff -o - | cmp - moved/a.iff
# An output that was painted on since is the user's. Typing its name replaces it, and makes it ours.
printf x >>moved/a.iff
refuses 1 "moved/a.iff: $foreign" amiga-convert moved/a.png -c 4
amiga-convert -q moved/a.png -c 4 -o moved/a.iff
amiga-convert -q moved/a.png -c 2
# Without a receipt, a file that is just what would be written is taken over.
rm -r moved/.trackmill-receipts
amiga-convert -q moved/a.png -c 2
amiga-convert -q moved/a.png -c 4
# Typed names need no receipt.
mkdir typed
amiga-convert -q in.png -o typed/a.iff --preview typed/a.png
mod2lsp -q in.mod -o typed/t
echo old >typed/t.lsbank
mod2lsp -q in.mod -o typed/t
equal "$(find typed -mindepth 1 -printf '%P\n' | sort | paste -sd' ')" 'a.iff a.png t.lsbank t.lsmusic'

# Another command's output is not ours: this is the lossless original.
cp in.wav snare.wav
wav2amiga -q snare.wav --format raw
delta4 -q snare.raw
refuses 1 "snare.raw: $foreign" delta4 -d snare.d4
# Nor is a file in a folder that was typed.
mkdir kit
cp in.sample kit/snare.8svx
refuses 1 "kit/snare.8svx: $foreign" wav2amiga snare.wav --rate 5000 -o kit/

# shellcheck disable=SC2094
{
    refuses 1 'is an input' amiga-convert - -c 2 -o in.png <in.png
    under_wine || refuses 1 'is an input' amiga-pack /dev/stdin -o in.bin <in.bin
}

# A drawer spares what it finds, and takes no receipts.
mkdir -p hd/S
echo C:SetPatch >hd/S/Startup-Sequence
contains "$(adf-build --draft in.json -o hd 2>&1)" 'hd/S/Startup-Sequence: is kept as it is'
adf-build --draft -q --keys in.json -o hd
equal "$(<hd/S/Startup-Sequence)" C:SetPatch
equal "$(cd hd && find . -type f | sort | paste -sd' ')" './S/Startup-Sequence ./demo ./demo.data'
for name in demo demo.data; do
    mkdir -p "theirs-$name"
    cp in.bin "theirs-$name/$name"
    refuses 1 "$name: is already there" adf-build --draft in.json -o "theirs-$name"
done
