# Low Orbit, a show for the Atari 2600. `make` builds demo.bin, and `make TV=ntsc` demo-ntsc.bin.
SUITE := $(shell make-step home)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
include $(SUITE)/vcs/vcs.mk
