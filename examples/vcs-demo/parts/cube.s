; A cube that spins on its corner as it goes round.
.include "vcs.inc"

VCS_PART CubeInit, CubeUpdate, CubeDraw

.rodata
.include "orbit.inc"
.include "kernels/cube.inc"
