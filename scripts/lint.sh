#!/usr/bin/env bash
# lint.sh BUILD_FOLDER JOBS: every static check.
set -euo pipefail
cd "$(dirname "$0")/.."
build=$1 jobs=$2

scripts/sources.sh '*.c' '*.cpp' '*.h' '*.ts' | xargs clang-format --dry-run -Werror
scripts/sources.sh '*.sh' .ci/run | xargs shellcheck --external-sources --source-path=SCRIPTDIR
scripts/sources.sh '*.s' '*.i' ':!*vcs*' |
    xargs awk -f scripts/check-assembly.awk "$build"/share/trackmill/include/{,formats/}*.i
studio/lint.sh "$build"
# Blender's recipes and the studio's tests; Blender, NumPy and Selenium need not be installed.
scripts/sources.sh '*.py' |
    xargs mypy --strict --no-site-packages --ignore-missing-imports --cache-dir "$build/mypy" --no-error-summary
scripts/check-floors.sh "$build"
scripts/list-routines.sh check "$build"
if scripts/sources.sh tests ':!tests/demos' | xargs grep -InE '\bexamples/|/examples\b'; then
    echo 'Only tests/demos may use examples/; give these tests data of their own.' >&2
    exit 1
fi
if grep -rnE '\b(cbrt|exp2?|log(2|10)?|pow|a?(sin|cos|tan)h?|atan2|hypot)f\(' lib cmd; then
    echo 'These differ from host to host; use base/same_math.h, or the function of doubles.' >&2
    exit 1
fi

# tidy ARGUMENT...: on each file named on standard input.
tidy() {
    xargs -P "$jobs" -I{} clang-tidy --quiet {} "$@" 2>&1 | { grep -v ' generated\.$' || true; }
}
amiga_code='^(target/|examples/|tests/target/.*/)'
scripts/sources.sh '*.c' | grep -vE "$amiga_code|^lib/os/windows/|^studio/" | tidy -p "$build"
scripts/sources.sh 'studio/*.c' | tidy -- -std=c17 -Icmd -Ilib -I"$build/generated"
scripts/sources.sh 'examples/*/recipe/*.c' | tidy -- -std=c17 -D_XOPEN_SOURCE=700 -Ilib \
    -Iexamples/ocs-demo/music/recipe
# A demo's part includes what its build has made. On a 68000, loops count in words on purpose.
# The tests' parts include a table's symbols.
mkdir -p "$build/lint"
"$build/bin/uv-table" -q tunnel -o /dev/null --name uv --symbols "$build/lint/table.h"
while read -r source; do
    demo=$(cut -d/ -f1,2 <<<"$source") folder=${source%/*}
    standard=c17
    [[ $source != *.cpp ]] || standard=c++17
    tidy --checks=-bugprone-too-small-loop-variable -- -std=$standard --target=m68k-linux-gnu -ffreestanding \
        -I"$build/share/trackmill/include" -Itarget -Itarget/m68k -Itarget/amiga \
        -I"$demo/build" -I"$demo/build/${folder##*/}" -I"$build/lint" <<<"$source"
done < <(scripts/sources.sh '*.c' '*.cpp' | grep -E "$amiga_code" | grep -v /recipe/)
