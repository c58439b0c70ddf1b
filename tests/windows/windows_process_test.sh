#!/usr/bin/env bash
# Processes, temporary folders, Ctrl-C and the terminal, as lib/os/windows has them.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"

os_check=$build/windows/tests/os_check.exe
wine "$os_check" processes

# eventually COMMAND...
eventually() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.1
    done
    fail "$* never held"
}
is_quiet() {
    local before
    before=$(<beats)
    sleep 1
    [[ $(<beats) == "$before" ]]
}

# Whether it is interrupted or killed, its child ends and its temporary folder goes.
echo linked >target
for signal in INT KILL; do
    rm -f beats folder
    env --default-signal=INT wine "$os_check" linger >folder &
    eventually test -s beats -a -s folder
    folder=$WINEPREFIX/drive_c$(head -n 1 folder | cut -c3-)
    [[ -d $folder ]] || fail "$folder was not made"
    kill -$signal $!
    wait $! && fail 'it has ended as if nothing had happened'
    [[ $signal == KILL ]] || equal "$(tail -n 1 folder)" interrupted
    eventually test ! -e "$folder"
    eventually is_quiet
    equal "$(<target)" linked
done

# A console gets its messages as Unicode.
contains "$(script -qec 'amiga-pack gône-空.bin' /dev/null </dev/null || true)" 'gône-空.bin'
