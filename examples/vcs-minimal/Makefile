# A small show for the Atari 2600. `make` builds demo.bin, `make run` shows it, and `make check` counts
# the lines of every frame. Add TV=ntsc to any of them for an NTSC console.
SUITE := $(shell make-step home)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
include $(SUITE)/vcs/vcs.mk

DATA += $(BUILD)/sky.inc
$(BUILD)/sky.inc: sky.png
	vcs-convert colors $< --tv $(TV) -o "$@"
