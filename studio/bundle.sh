#!/usr/bin/env bash
# bundle.sh FOLDER LICENCES PAGE writes the page. FOLDER/built holds programs.js and programs.wasm.
set -euo pipefail
studio=$(dirname "$0") folder=$1 licences=$2 page=$3
built=$folder/built

bundle() {
    NODE_PATH=$folder esbuild --bundle --minify --log-level=warning --loader:.txt=text \
        --loader:.{gz,png,wav}=binary "$@"
}

bundle "$studio/tools/squeeze.ts" --platform=node |
    node - "$built/programs.wasm" "$built/programs.wasm.gz" >"$built/differences.txt"
# Debian's notices point to its copies of the long licences.
(cd "$licences" && tail -n +1 -- * /usr/share/doc/emscripten/copyright /usr/share/common-licenses/{GPL-2,LGPL-2{,.1}}) |
    cat "$studio/../LICENSE" - | gzip -9n >"$built/licences.txt.gz"
bundle "$studio/worker/main.ts" >"$built/worker.txt"
bundle "$studio/main.ts" >"$built/script.js"
bundle "$studio/style/main.css" >"$built/style.css"
sed -e "/^@STYLE@$/r $built/style.css" -e "/^@SCRIPT@$/r $built/script.js" -e '/^@[A-Z]*@$/d' \
    "$studio/page.html" >"$built/page.html"
mv "$built/page.html" "$page"
