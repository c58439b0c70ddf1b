#!/usr/bin/env bash
# lint.sh BUILD_FOLDER checks the types of the studio's script, and lints it.
set -euo pipefail
studio=$(dirname "$0") plain=$1/lint/studio

rm -rf "$plain"
tsc --project "$studio" --outDir "$plain"
# Debian's ESLint reads no TypeScript, so it gets the same files without their types.
NODE_PATH=/usr/share/nodejs eslint --no-eslintrc --config "$studio/eslintrc.json" --format unix "$plain"
