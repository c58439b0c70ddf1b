; A tower of rolling boxes.
.include "vcs.inc"

VCS_PART RotoInit, RotoUpdate, RotoDraw

.rodata
.include "tower.inc"
.include "kernels/rotocubes.inc"
