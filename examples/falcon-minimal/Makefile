# A small demo for the Atari Falcon. `make` builds the folder demo, `make run` shows it, and
# `make check` proves that it runs on time. `make run FROM=balls` starts at that part.
SUITE := $(shell make-step home)
ifeq ($(SUITE),)
$(error Trackmill's commands are not on PATH)
endif
MACHINE = Falcon
include $(SUITE)/trackmill.mk

INPUTS = layout.json build/picture.exe build/balls.exe tune.mod

demo/DEMO.PRG: $(INPUTS)
	adf-build $< -o demo/ --preview build/plan.html

build/from/DEMO.PRG: $(INPUTS)
	adf-build $< -o build/from/ --from "$(FROM)" --like demo

# trackmill.mk turns picture.s and balls.c into programs. This is the data that picture.s includes.
build/picture.o: build/picture.raw build/picture.pal build/picture.i

build/picture.raw build/picture.pal build/picture.i &: picture.png Makefile | build
	amiga-convert $< --chipset falcon --resize 320x240 -o build/picture.raw \
	    --palette-out build/picture.pal --symbols build/picture.i --preview build/preview.png

build:
	make-step folder $@

.PHONY: run watch inputs check clean build/from/DEMO.PRG
run: $(if $(FROM),build/from,demo)/DEMO.PRG
	falcon-run $(<D) $(RUN_FLAGS)
watch: demo/DEMO.PRG
	falcon-run demo --watch --make inputs $(FROM:%=--from "%") $(RUN_FLAGS)
inputs: $(INPUTS)
check: demo/DEMO.PRG
	falcon-run demo --report build/run.json
clean:
	make-step remove build demo demo.map demo.cache demo.runs
