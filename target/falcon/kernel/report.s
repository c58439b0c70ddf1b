; The line to the runner, on which nothing is sent.

	include	kernel/kernel.i

	xdef	TmReportOpen,TmPlatformSendByte,TmPlatformReceiveByte,TmPlatformInspect

	TM_CODE

TmPlatformReceiveByte:
	moveq	#0,d0
TmReportOpen:
TmPlatformSendByte:
TmPlatformInspect:
	rts
