POLAR_ZOOM := $(foreach level,1 2 3 4,polar/sea$(level).jpg) --scale 4 --loop

build/polar/zoom.raw build/polar/zoom.i &: $(filter %.jpg,$(POLAR_ZOOM)) polar/part.mk
	polar-zoom $(filter %.jpg,$^) $(filter-out %.jpg,$(POLAR_ZOOM)) -o build/polar/zoom.raw \
	    --symbols build/polar/zoom.i --preview build/polar/preview.png --at 1 --report build/polar/zoom.json

# The angle, with 65536 to a turn.
build/polar/sway.raw build/polar/sway.i &: polar/part.mk
	motion-table sine --length 768 --amplitude 3600 -o build/polar/sway.raw --symbols build/polar/sway.i

build/polar/polar.o: $(addprefix build/polar/,zoom.raw zoom.i sway.raw sway.i)
