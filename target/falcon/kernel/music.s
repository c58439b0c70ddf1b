; The soundtrack, which is silent.

	include	kernel/kernel.i

	xdef	TmPlatformMusicPrepare,TmPlatformMusicStart
	xdef	TmPlatformMusicFrame,TmPlatformMusicHold,TmPlatformMusicStop

	TM_CODE

TmPlatformMusicFrame:
	moveq	#-1,d2
TmPlatformMusicPrepare:
TmPlatformMusicStart:
	moveq	#0,d0
TmPlatformMusicHold:
TmPlatformMusicStop:
	rts
