#!/usr/bin/env bash
# relink.sh BUILD_FOLDER stands in for `make` in a copy of the source tree, to save building all of
# it again. It compiles only a new command, or else the files that list the machines, and links them
# with the libraries of that build.
set -euo pipefail
commands=$1/cmd tree=$PWD

# compile FOLDER SOURCE
compile() {
    local flags
    flags=$(sed -n 's/^C_[A-Z]* = //p' "$commands/CMakeFiles/delta4.dir/flags.make" | tr '\n' ' ')
    mkdir -p "$1"
    bash -c "cc -Icmd -Ilib $flags -O0 -Werror -c $2 -o $1/${2//\//_}.o"
}

# link NAME LIKE_COMMAND SED_SCRIPT
link() {
    mkdir -p build/bin
    (cd "$commands" && sed "$3; s| -o [^ ]*| -o '$tree/build/bin/$1'|" "CMakeFiles/$2.dir/link.txt" | bash)
}

for source in cmd/*.c; do
    name=$(basename "$source" .c)
    if [[ ! -e $1/bin/$name && ! -e build/bin/$name ]]; then
        compile "build/$name" "$source"
        link "$name" delta4 "s|[^ ]*delta4[.]c[.]o[^ ]*|'$tree/build/$name'/*.o|"
        exit
    fi
done

grep -rlE --include='*.c' '\bTM_MACHINES\b|tm_machines\[\]' lib | while read -r source; do
    compile build/machines "$source"
done
for name in adf-build amiga-run; do
    link $name $name "s| | '$tree'/build/machines/*.o |"
done
