#!/usr/bin/env bash
# packages.sh install|check GOAL...: installs, or names, the missing packages that those goals need.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v dpkg-query >/dev/null; then
    [[ $1 == check ]] && exit 0
    echo "This is not Debian; docs/start/install.md says what to install" >&2
    exit 1
fi

needed_by() {
    local line goal pattern is_needed=false
    set -f
    while read -r line; do
        if [[ $line == '['*']' ]]; then
            is_needed=false
            for pattern in ${line:1:-1}; do
                for goal; do
                    # shellcheck disable=SC2053
                    [[ $goal == $pattern ]] && is_needed=true
                done
            done
        elif $is_needed && [[ $line == [a-z]* ]]; then
            echo "$line"
        fi
    done <packages.txt
}

# No process substitution, which a bare tree without /proc lacks.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
missing=()
for names in $(needed_by "${@:2}" | sort -u); do
    grep -qxF "${names//|/$'\n'}" <<<"$installed" || missing+=("$names")
done
((${#missing[@]})) || exit 0

if [[ $1 == check ]]; then
    echo "Missing packages: ${missing[*]}; \`make setup ${*:2}\` installs them" >&2
    exit 0
fi
as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get satisfy -y --no-install-recommends "${missing[@]}"
