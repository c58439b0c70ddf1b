; Ten lines that turn from one figure into the next.
.include "vcs.inc"

VCS_PART LinesInit, LinesUpdate, LinesDraw

.rodata
.include "figures.inc"
.include "kernels/lines.inc"
