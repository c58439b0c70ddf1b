; The 3D engine, for parts in assembly; see docs/effects/scene.md.

	include	sections.i
	include	entry.i

	xdef	TmSceneDraw	; not for C: it calls tm_scene_draw
	xref	tm_scene_draw

	TM_CODE

; TmSceneDraw: draws a frame of a 3D scene as chunky pixels.
; In:      a1 = 320x180 pixels; a2 = the scene; a3 = its work area; d0.l = the frame
; Changes: nothing
TmSceneDraw:
	DRAW_THROUGH	tm_scene_draw
