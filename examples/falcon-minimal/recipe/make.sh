#!/usr/bin/env bash
# Takes the picture and the tune from the Amiga's template, whose recipe generates them.
set -euo pipefail
cd "$(dirname "$0")/.."

pngtopnm ../minimal/picture.png | pamcut -top 8 -height 240 | pnmtopng >picture.png
wav2amiga ../minimal/pluck.wav --note C-2 --into ../minimal/tune.mod --slot 1 -o tune.mod
