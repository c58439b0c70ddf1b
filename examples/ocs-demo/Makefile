# Night Mill. Each folder is a part, and its part.mk says how its data is made.
# `make run` shows it, and `make run FROM=tunnel` starts at that part.
# `make watch` plays the current part again whenever you save a file.
include $(dir $(shell command -v adf-build))../share/trackmill/trackmill.mk

DISK ?= build/demo.adf
PARTS := $(patsubst %/part.mk,%,$(wildcard */part.mk))
PROGRAMS := $(foreach part,$(PARTS),build/$(part)/$(part).exe)

$(DISK): layout.json $(PROGRAMS)
	adf-build $< -o $@ --preview build/plan.html --depfile build/demo.d

build/from.adf: layout.json $(PROGRAMS)
	adf-build $< -o $@ --from '$(FROM)' --like $(DISK)

.PHONY: run watch inputs build/from.adf
run: $(if $(FROM),build/from.adf,$(DISK))
	amiga-run $< $(RUN_FLAGS)

watch: $(DISK)
	amiga-run $< --watch --make inputs $(FROM:%=--from '%') $(RUN_FLAGS)
inputs: $(PROGRAMS)

build/timeline.i: layout.json
	adf-build --quiet $< --timeline-only --symbols $@ --depfile $@.d

$(shell mkdir -p $(PARTS:%=build/%))
include $(PARTS:%=%/part.mk)
include music/music.mk
