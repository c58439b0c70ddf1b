; Fireworks over the town.
.include "vcs.inc"

VCS_PART FireInit, FireUpdate, FireDraw

.rodata
.include "night.inc"
.include "kernels/fireworks.inc"
