# Daybreak. Each folder is a part, and its part.mk says how its data is made.
# `make run` shows it, and `make run FROM=island` starts at that part.
# `make watch` plays the current part again whenever you save a file.
CPU = 68020
include $(dir $(shell command -v adf-build))../share/trackmill/trackmill.mk

DRAWER ?= build/demo-aga
PARTS := $(patsubst %/part.mk,%,$(wildcard */part.mk))
PROGRAMS := $(foreach part,$(PARTS),build/$(part)/$(part).exe)

$(DRAWER)/demo: layout.json $(PROGRAMS)
	adf-build $< -o $(DRAWER)/ --preview build/plan.html --depfile build/demo.d

build/from/demo: layout.json $(PROGRAMS)
	adf-build $< -o $(@D)/ --from '$(FROM)' --like $(DRAWER)

.PHONY: run watch inputs build/from/demo
run: $(if $(FROM),build/from,$(DRAWER))/demo
	amiga-run $(<D) $(RUN_FLAGS)

watch: $(DRAWER)/demo
	amiga-run $(<D) --watch --make inputs $(FROM:%=--from '%') $(RUN_FLAGS)
inputs: $(PROGRAMS)

$(shell mkdir -p build $(PARTS:%=build/%))
include $(PARTS:%=%/part.mk)
include music/music.mk
