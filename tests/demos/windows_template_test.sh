#!/usr/bin/env bash
# The template is built by Windows' own make, vasm and vlink under cmd.exe, in folders with spaces.
# TRACKMILL_WINDOWS_TOOLS names the folder of those three programs.
# shellcheck source=tests/support/wine.sh
source "$(dirname "$0")/../support/wine.sh"
[[ -s $TRACKMILL_WINE/trackmill/share/trackmill/examples/minimal/Makefile ]] || fail 'the archive lacks the template'
[[ -d ${TRACKMILL_WINDOWS_TOOLS:-} ]] || skip 'TRACKMILL_WINDOWS_TOOLS is not set'

cp -r "$TRACKMILL_WINE/trackmill" 'Program Files (x86)'
cp -r 'Program Files (x86)/share/trackmill/examples/minimal' 'my démo'
WINEPATH="$(windows_path 'Program Files (x86)/bin');$(windows_path "$TRACKMILL_WINDOWS_TOOLS")"
export WINEPATH
unset SHELL
# As a Windows editor saves them.
sed -i 's/$/\r/' 'my démo'/{Makefile,layout.json,*.s,*/*.s}
cd 'my démo'

# remade GOAL...: the commands that make runs.
remade() {
    wine make "$@" 2>../errors.txt | awk '/^[a-z]/ && !/^make[.:]/ { print $1 }' | paste -sd' ' ||
        fail "$(<../errors.txt)"
}
printf 'shell:\n\t@echo %%COMSPEC%%\n' >../shell.mk
contains "$(wine make -s -f ../shell.mk)" cmd.exe
contains "$(remade inputs)" 'vasmm68k_mot data-check vasmm68k_mot vlink make-step'
equal "$(remade inputs)" ''
touch build/sky.i
equal "$(remade inputs)" 'vasmm68k_mot data-check vasmm68k_mot vlink make-step'
sleep 1 # this make's clock has whole seconds
touch '../Program Files (x86)/bin/delta4.exe'
contains "$(remade -j2 inputs)" wav2amiga

# Data that has parted from its symbols leaves no object behind.
cp build/sky.raw ..
sleep 1
palette-gradient -q 0:000,9:fff -o build/sky.raw
wine make inputs >../log.txt 2>&1 && fail 'stale data was built in'
[[ ! -e build/dusk.o ]] || fail 'the object was kept'
cp ../sky.raw build
remade inputs
adf-build -q --draft layout.json -o ../windows.adf
remade clean
[[ ! -e build ]] || fail 'make clean left the build folder'

# On the emulator it shows what the template shows when GCC and GNU as have built it on Linux.
cd ..
PATH=$build/bin:$PATH
cp -r "$root/examples/minimal" linux
make -s -C linux clean inputs 2>errors.txt
adf-build -q --draft linux/layout.json -o linux.adf
for system in linux windows; do
    amiga-run -q $system.adf --shot bars+40=$system-bars.png --shot dusk+40=$system-dusk.png
done
cmp {linux,windows}-bars.png
cmp {linux,windows}-dusk.png
