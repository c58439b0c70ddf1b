#!/usr/bin/env bash
# with-wine.sh BUILD_FOLDER COMMAND... runs a test or a benchmark on the commands of
# trackmill-windows.zip. Scripts that start them under Wine go into $TRACKMILL_WINE/bin.
set -euo pipefail
build=$(realpath "$1")
shift
export TRACKMILL_BUILD=$build TRACKMILL_WINE=$build/windows/wine
export WINEPREFIX=$build/windows/wine-prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Wine takes the encoding of file names from the locale.
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

rm -rf "$TRACKMILL_WINE"
mkdir -p "$TRACKMILL_WINE/bin" "$WINEPREFIX"
(cd "$TRACKMILL_WINE" && cmake -E tar xf "$build/trackmill-windows.zip")
ln -s trackmill/share "$TRACKMILL_WINE"
for program in "$TRACKMILL_WINE"/trackmill/bin/*.exe; do
    script=$TRACKMILL_WINE/bin/$(basename "$program" .exe)
    printf '#!/bin/sh\nexec /usr/lib/wine/wine64 "%s" "$@"\n' "$program" >"$script"
    chmod +x "$script"
done

# The server of this prefix alone. Were it not kept, each command would start Windows anew.
/usr/lib/wine/wineserver64 --foreground --persistent &
export TRACKMILL_WINE_SERVER=$!
trap 'kill -INT $TRACKMILL_WINE_SERVER; wait' EXIT
until wineserver --kill=0; do
    kill -0 $TRACKMILL_WINE_SERVER
    sleep 0.1
done
# At a random place, a program's heap now and then covers a page that Wine needs, and it does not start.
setarch -R wineboot >"$WINEPREFIX.log" 2>&1
setarch -R "$@"
