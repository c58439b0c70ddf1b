#!/usr/bin/env bash
# debian-source.sh FOLDER PACKAGE... unpacks Debian's source packages, patched, as FOLDER/PACKAGE.
# It asks the machine's own Debian mirrors, through lists of its own, and so needs no root.
set -euo pipefail
mkdir -p "$1"
cd "$1"
shift

apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/.apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/.apt"
    -o "Dir::State::Lists=$PWD/.apt/lists" -o "Dir::Cache=$PWD/.apt" -o "APT::Sandbox::User=$(id -un)")

update_lists() {
    mkdir -p .apt/lists/partial
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
        sort -u >.apt/sources.list
    "${apt[@]}" update
}

has_lists=false
for package; do
    [[ -d $package ]] && continue
    $has_lists || update_lists
    has_lists=true
    rm -rf .download && mkdir .download
    # Piece by piece, which leaves out the authors' signatures: apt has checked the files, and some
    # mirrors lack those.
    for piece in dsc tar diff; do
        (cd .download && "${apt[@]}" source --download-only "--$piece-only" --only-source "$package" >/dev/null)
    done
    dpkg-source --no-check --no-copy -q -x .download/*.dsc .download/source >/dev/null
    mv .download/source "$package"
done
rm -rf .download
