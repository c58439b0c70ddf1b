; A convex mesh in lines. Include the output of `vcs-convert cube` first; see
; docs/vcs/vcs-cube.md. That data makes the line kernel cull edges and keep two buffers.

.ifndef LINES_BUFFERS
.fatal "include the output of vcs-convert cube before this kernel"
.endif

.if LINES_BUFFERS <> 2
.error "this is the data of a line figure; include kernels/lines.inc, or convert a mesh with vcs-convert cube"
.endif

.include "kernels/lines.inc"

CubeInit = LinesInit
CubeUpdate = LinesUpdate
CubeDraw = LinesDraw
