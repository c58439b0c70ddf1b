# shellcheck shell=bash
# shellcheck source=tests/support/vcs_motion.sh
. "${root:?}/tests/support/vcs_motion.sh"
random_figure 4 4 >seeds/figure
random_tower 18 48 >seeds/tower
random_fireworks 20 >seeds/night
prism 4 1 >seeds/box
