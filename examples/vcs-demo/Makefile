# Low Orbit, a show for the Atari 2600. `make` builds demo.bin, and `make TV=ntsc` demo-ntsc.bin.
SUITE := $(shell make-step home)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
include $(SUITE)/vcs/vcs.mk

LOGOS = $(BUILD)/trackmill.inc $(BUILD)/presents.inc $(BUILD)/skyline.inc
COLORS = $(BUILD)/rainbow.inc $(BUILD)/dawn.inc $(BUILD)/glint.inc
DATA += $(LOGOS) $(COLORS) $(BUILD)/name.inc $(BUILD)/moon.inc $(BUILD)/words.inc

$(LOGOS): $(BUILD)/%.inc: art/%.png
	vcs-convert logo $< --tv $(TV) -o "$@"
$(COLORS): $(BUILD)/%.inc: art/%.png
	vcs-convert colors $< --tv $(TV) -o "$@"
$(BUILD)/name.inc: art/title.png
	vcs-convert title $< --tv $(TV) -o "$@"
$(BUILD)/moon.inc: art/moon.png
	vcs-convert outline $< --tv $(TV) -o "$@" --scroller-line 110
$(BUILD)/words.inc: art/greetings.txt
	vcs-convert text $< -o "$@"

DATA += $(BUILD)/tower.inc $(BUILD)/figures.inc $(BUILD)/orbit.inc $(BUILD)/night.inc

$(BUILD)/tower.inc: art/tower.json
	vcs-convert rotocubes $< --tv $(TV) -o "$@"
$(BUILD)/figures.inc: art/figures.json
	vcs-convert lines $< --tv $(TV) -o "$@"
$(BUILD)/orbit.inc: art/cube.gltf
	vcs-convert cube $< --tv $(TV) -o "$@" --edge-color 0xffe070 --edge-color 0xff70c0 --edge-color 0x50c0ff
$(BUILD)/night.inc: art/night.json
	vcs-convert fireworks $< --tv $(TV) -o "$@"
