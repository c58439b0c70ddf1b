#!/usr/bin/env bash
# The floor check passes a small sound project, and refuses each kind of fault planted in it.
# shellcheck source=tests/support/test.sh
source "$(dirname "$0")/../support/test.sh"

# add FILE LINE...
add() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >>"$1"
}

# Builds what has changed, where CMake would put it. The old standard needs no declarations.
build_objects() {
    local source folder object
    for source in lib/*/*.c cmd/*.c; do
        folder=${source%/*}
        object=built/$folder/CMakeFiles/any.dir/${source##*/}.o
        mkdir -p "${object%/*}"
        [[ ! $source -nt $object ]] || cc -std=gnu89 -w -c -Ilib -Icmd -Itarget "$source" -o "$object"
    done
}

check() {
    "$root/scripts/check-floors.sh" built
}

mkdir sound
cd sound
add lib/base/CMakeLists.txt 'tm_library(base)'
add lib/base/base.h '#include <stdio.h>' 'int tm_base(void);'
add lib/base/base.c '#include "base/base.h"' 'int tm_base(void) { return puts(""); }'
add lib/os/CMakeLists.txt 'tm_library(os USES base)'
add lib/os/os.c '#include "base/base.h"' '#include <unistd.h>' 'int tm_os(void) { return isatty(1); }'
add lib/scene/CMakeLists.txt '# tm_library(scene USES os)' 'tm_library(scene' \
    '  USES base PACKAGES zlib TARGET_CODE m68k/engine)'
add lib/scene/scene.h '#include "formats/generated.h"' '#include <zlib.h>'
add lib/scene/first.c '#include "m68k/engine/engine.h"' 'int tm_first(void) { return tm_second(); }'
add lib/scene/second.c '#include "../base/base.h"' 'int tm_second(void) { return tm_base(); }'
add cmd/common/cli.h '#include "scene/scene.h"'
add cmd/tool.c 'int cli_helper(void) { return tm_first() + tm_os(); }'
add target/m68k/engine/engine.h '#include "../include/words.h"'
add target/m68k/include/words.h ''
add target/m68k/include/part.i ''
add target/m68k/kernel.s $'\tinclude\tpart.i' $'\tinclude\tkernel/platform.i' $'; include hardware.i'
add target/amiga/include/hardware.i ''
add target/amiga/include/c2p.h ''
add target/amiga/kernel/platform.i ''
build_objects
check
equal "$("$root/scripts/check-floors.sh" --show | xargs -L1)" $'os scene\nbase'
cd ..

# refused WORDS: after the changes since `fresh`.
fresh() {
    cd "$scratch/work"
    rm -rf planted
    cp -a sound planted
    cd planted
}

refused() {
    check 2>../faults.txt && fail "the check passed, and should have said: $1"
    contains "$(<../faults.txt)" "$1"
}

# fault WORDS FILE LINE...
fault() {
    fresh
    add "${@:2}"
    build_objects
    refused "$1"
}

for name in '"scene/scene.h"' '<scene/scene.h>' '"../scene/scene.h"' '"base/../scene/./scene.h"'; do
    fault 'lib/base/new.h:1: scene is not in the USES of lib/base' lib/base/new.h " # include $name"
done
fault 'not a macro' lib/base/new.h '#include HEADER'
fault 'is in no known library' lib/base/new.h '#include "nowhere/thing.h"'
fault 'base is not in the USES of lib/stray' lib/stray/new.h '#include "base/base.h"'

fault 'may not include cmd/common/cli.h' lib/scene/new.h '#include "common/cli.h"'
fault 'may not include cmd/common/cli.h' lib/scene/new.h '#include "../../cmd/common/cli.h"'
fault 'may not use cli_helper of cmd/tool.c' lib/scene/new.c 'int f(void) { return cli_helper(); }'
fault 'may not use tm_os of lib/os/os.c' lib/scene/new.c 'int f(void) { return tm_os(); }'

fault 'may not include target/m68k/engine/engine.h' lib/base/new.h '#include "m68k/engine/engine.h"'
fault 'may not include target/m68k/engine/engine.h' cmd/new.h '#include <m68k/engine/engine.h>'
fault 'may not include target/m68k/include/words.h' lib/scene/new.h \
    '#include "m68k/engine/../include/words.h"'

fault '<strings.h> is neither ISO C' lib/base/new.h '#include <strings.h>'
fault '<signal.h> is neither ISO C' cmd/new.h '#include <signal.h>'
fault "ask for the system's declarations" cmd/new.h '#define _GNU_SOURCE'
fault 'lib/base/new.c: getpid is not ISO C' lib/base/new.c 'int f(void) { return getpid(); }'
fault 'cmd/new.c: isatty is not ISO C' cmd/new.c 'int f(void) { return isatty(1); }'

fault 'USES names the unknown library nowhere' lib/new/CMakeLists.txt 'tm_library(new USES nowhere)'
fault 'USES names base without need' lib/new/CMakeLists.txt 'tm_library(new USES base)'

fresh
echo 'tm_library(base USES scene)' >lib/base/CMakeLists.txt
add lib/base/new.h '#include "scene/scene.h"'
refused 'libraries use each other in a circle: base scene'

fault 'files call each other in a circle: lib/scene/first.c lib/scene/second.c' lib/scene/second.c \
    'int f(void) { return tm_first(); }'

fresh
add lib/scene/new.h '#include "scene/scene.h"'
add lib/scene/scene.h '#include "new.h"'
refused 'files include each other in a circle: lib/scene/new.h lib/scene/scene.h'

fresh
add lib/base/new.c ''
refused 'lib/base/new.c: has not been built'

for line in $'\tinclude\thardware.i' 'label: INCLUDE "../amiga/include/hardware.i" ; why' \
    $'\tincbin\tamiga/include/hardware.i'; do
    fault 'may not include target/amiga/include/hardware.i' target/m68k/new.s "$line"
done
fault 'may not include target/amiga/include/c2p.h' target/m68k/new.c '#include <c2p.h>'
