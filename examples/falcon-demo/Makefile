# Early Bird: Daybreak's chunky parts on the Atari Falcon, from that demo's own sources and rules.
# It plays Night Mill's module, or with MUSIC=recording Daybreak's soundtrack. `make run` shows it.
MACHINE = Falcon
include $(dir $(shell command -v adf-build))../share/trackmill/trackmill.mk

FOLDER ?= build/demo-falcon
MUSIC ?= module
PARTS = polar hills island
TUNE_module = build/music/night-mill.mod
TUNE_recording = build/music/daybreak.mp2
TUNE = $(or $(TUNE_$(MUSIC)),$(error MUSIC is module or recording, not "$(MUSIC)"))

$(FOLDER)/DEMO.PRG: $(MUSIC).json build/$(MUSIC).chosen $(TUNE) title/title.png \
    $(foreach part,$(PARTS),build/$(part)/$(part).exe)
	adf-build $< -o $(FOLDER)/ --preview build/plan.html $(BUILD_FLAGS)

# The other kind's mark goes, so that changing back builds the folder again.
build/$(MUSIC).chosen:
	rm -f build/*.chosen
	touch $@

.PHONY: run
run: $(FOLDER)/DEMO.PRG
	falcon-run $(<D) $(RUN_FLAGS)

# At this rate, each part fits into 4 MB beside the one before it.
build/music/daybreak.mp2: ../aga-demo/music/daybreak.ogg
	mp2-stream $< --bit-rate 96 -o $@

$(shell mkdir -p build/music $(PARTS:%=build/%))
$(foreach part,$(PARTS),$(eval vpath $(part)/% ../aga-demo))
vpath music/% ../ocs-demo
include $(PARTS:%=../aga-demo/%/part.mk) ../ocs-demo/music/music.mk
