# shellcheck shell=bash
# Sourced by every test and benchmark script. Puts the commands on PATH and moves to an empty folder.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${TRACKMILL_BUILD:-$root/build}
PATH=${TRACKMILL_WINE:-$build}/bin:$build/tests:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "FAILED at ${BASH_SOURCE[0]##*/}:$LINENO: $BASH_COMMAND" >&2' ERR
set -E
mkdir "$scratch/work"
cd "$scratch/work"

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

need_corpus() {
    [[ -d ${TRACKMILL_CORPUS:-} ]] || skip "TRACKMILL_CORPUS is not set"
}

need_program() {
    command -v "$1" >/dev/null || skip "$1 is not on PATH"
}

is_full() {
    [[ -n ${TRACKMILL_FULL:-} ]]
}

# Whether the commands are those for Windows; see tests/windows/with-wine.sh.
under_wine() {
    [[ -n ${TRACKMILL_WINE:-} ]]
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || fail "got '$1', expected '$2'"
}

# contains TEXT WORDS
contains() {
    [[ $1 == *"$2"* ]] || fail "'$1' lacks '$2'"
}

# holds FILE.json JQ_CONDITION
holds() {
    jq -e "$2" "$1" >/dev/null || fail "$2 is false in $(jq -c . "$1" | cut -c1-3000)"
}

snapshot() {
    find . -type f -exec cksum {} + | sort
}

# refuses STATUS WORDS COMMAND...: the command exits with STATUS, says one line that holds WORDS,
# and neither writes nor changes a file.
refuses() {
    local wanted=$1 words=$2 before status=0 message
    shift 2
    before=$(snapshot)
    "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    message=$(<"$scratch/err")
    [[ $status == "$wanted" ]] || fail "$* exited with $status, not $wanted: $message"
    [[ $message == "$1: "* && $message != *$'\n'* ]] || fail "$* did not say one line: $message"
    contains "$message" "$words"
    [[ ! -s $scratch/out && $(snapshot) == "$before" ]] || fail "$* left output behind"
}
