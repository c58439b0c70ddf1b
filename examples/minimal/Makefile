# A small Trackmill demo. `make` builds demo.adf, `make run` shows it, and `make check` proves that
# it runs on time. `make run FROM=bars` starts at that part, and `make watch` plays the current
# part again whenever you save a file.
SUITE := $(shell command -v adf-build)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
include $(dir $(SUITE))../share/trackmill/trackmill.mk

INPUTS = layout.json build/picture.exe build/bars.exe build/tune.mod

demo.adf: $(INPUTS)
	adf-build $< -o $@ --preview build/plan.html

build/from.adf: $(INPUTS)
	adf-build $< -o $@ --from '$(FROM)' --like demo.adf

# trackmill.mk turns picture.s and bars.c into programs. This is the data that picture.s includes.
build/picture.o: build/picture.raw build/picture.pal build/picture.i

build/picture.raw build/picture.pal build/picture.i &: picture.png | build
	amiga-convert $< --colors 32 -o build/picture.raw --palette-out build/picture.pal \
	    --symbols build/picture.i --preview build/preview.png

build/tune.mod: pluck.wav tune.mod | build
	wav2amiga $< --note C-2 --into tune.mod --slot 1 -o $@

build:
	mkdir -p $@

.PHONY: run watch inputs check clean build/from.adf
run: $(if $(FROM),build/from.adf,demo.adf)
	amiga-run $< $(RUN_FLAGS)
watch: demo.adf
	amiga-run $< --watch --make inputs $(FROM:%=--from '%') $(RUN_FLAGS)
inputs: $(INPUTS)
check: demo.adf
	amiga-run $< --report build/run.json
clean:
	rm -rf build demo.adf demo-2.adf demo.adf.*
