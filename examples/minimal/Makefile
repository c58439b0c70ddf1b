# A small Trackmill demo. `make` builds demo.adf, `make run` shows it, and `make check` proves that
# it runs on time. `make run FROM=bars` starts at that part, and `make watch` plays the current
# part again whenever you save a file.
SUITE := $(shell make-step home)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
include $(SUITE)/trackmill.mk

# vlink links only assembly, so bars.s then stands in for bars.c.
ifeq ($(LINKER),vlink)
vpath bars.s no-gcc
endif

INPUTS = layout.json build/picture.iff build/bars.exe build/dusk.exe build/tune.mod

demo.adf: $(INPUTS)
	adf-build $< -o $@ --preview build/plan.html

build/from.adf: $(INPUTS)
	adf-build $< -o $@ --from "$(FROM)" --like demo.adf

# A picture is a part as it is. Any options will do here, such as --mode ham6 or --sliced; one that
# needs AGA also needs "machine": "A1200" in the layout.
build/picture.iff: picture.png Makefile | build
	amiga-convert $< --colors 32 --resize screen -o $@ --preview build/preview.png

# trackmill.mk turns bars.c and dusk.s into programs. This is the data that dusk.s includes.
build/dusk.o: build/sky.raw build/sky.i

build/sky.raw build/sky.i &: Makefile | build
	palette-gradient 0:000,60:113,150:637,210:fb5,212:210,255:000 -o build/sky.raw --symbols build/sky.i

build/tune.mod: pluck.wav tune.mod | build
	wav2amiga $< --note C-2 --into tune.mod --slot 1 -o $@

build:
	make-step folder $@

.PHONY: run watch inputs check clean build/from.adf
run: $(if $(FROM),build/from.adf,demo.adf)
	amiga-run $< $(RUN_FLAGS)
watch: demo.adf
	amiga-run $< --watch --make inputs $(FROM:%=--from "%") $(RUN_FLAGS)
inputs: $(INPUTS)
check: demo.adf
	amiga-run $< --report build/run.json
clean:
	make-step remove build demo.adf demo-2.adf demo.adf.*
