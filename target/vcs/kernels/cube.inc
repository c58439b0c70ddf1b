; A convex mesh in lines. Include the output of `vcs-convert cube` first; see
; docs/effects/vcs-cube.md. That data makes the line kernel cull edges and keep two buffers.

.if LINES_BUFFERS <> 2
.error "this is the data of a line figure; include lines.inc, or convert a mesh with vcs-convert cube"
.endif

.include "lines.inc"

CubeInit = LinesInit
CubeUpdate = LinesUpdate
CubeDraw = LinesDraw
