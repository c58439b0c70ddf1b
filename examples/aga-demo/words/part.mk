WORDS_RADIUS = 9000
WORDS_WAVE = motion-table sine --length 2048 -o $@

build/words/text.raw build/words/text.i &: words/words.obj words/part.mk
	scene-export $< --mesh --radius $(WORDS_RADIUS) -o build/words/text.raw --symbols build/words/text.i

build/words/middle.raw:
	$(WORDS_WAVE) --center 1140 --amplitude 400
build/words/lean.raw:
	$(WORDS_WAVE) --amplitude 5000 --phase 90
build/words/height.raw:
	$(WORDS_WAVE) --center 18500 --amplitude 4000 --phase 50
build/words/ripple.raw:
	motion-table sine --length 64 --extra 64 --cycles 7 --amplitude 2 --step 40 -o $@
build/words/sky.raw:
	palette-gradient 0:0c1848,60:3c3080,100:a04870,122:e88048,131:ffc060 --chipset aga -o $@
build/words/sea.raw:
	palette-gradient 0:d08850,5:985060,22:303870,59:081838 --chipset aga -o $@
build/words/ink.pal: sparks/black.hex
	palette-blend $< --cover c0b868 --chipset aga -o $@
build/words/mirrored.pal: sparks/black.hex
	palette-blend $< --cover 585848 --chipset aga -o $@

WORDS_TABLES = $(addprefix build/words/,middle.raw lean.raw height.raw ripple.raw sky.raw sea.raw ink.pal mirrored.pal)
$(WORDS_TABLES): words/part.mk
build/words/words.o: $(WORDS_TABLES) build/words/text.raw build/words/text.i
build/words/words.o: PART_FLAGS += $(if $(filter vasm,$(ASSEMBLER)),-D,--defsym=)REACH=$(WORDS_RADIUS)
