#!/usr/bin/env bash
# Generates the template's picture with netpbm. ../../vcs-demo/music/recipe makes its tune.
set -euo pipefail
cd "$(dirname "$0")/.."

# ramp FROM TO
ramp() {
    pamgradient "#$1" "#$1" "#$2" "#$2" 16 32
}
pamcat -tb <(ramp 003 5af) <(ramp 5af 203) <(ramp 203 fa4) <(ramp fa4 003) | pnmtopng >sky.png
