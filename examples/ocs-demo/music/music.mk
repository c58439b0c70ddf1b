# The tune. A recording's name begins with its slot in the module.
TUNE_SAMPLES := $(sort $(wildcard $(dir $(lastword $(MAKEFILE_LIST)))samples/*.wav))

# The hi-hats need the treble of the highest note.
build/music/night-mill.mod: music/night-mill.mod $(TUNE_SAMPLES)
	@mkdir -p $(@D)
	cp $< $@.part
	for sample in $(TUNE_SAMPLES); do \
	    name=$${sample##*/}; name=$${name#0}; \
	    case $$name in *hat.wav) note=A-3 ;; *) note=C-3 ;; esac; \
	    wav2amiga --quiet $$sample --note $$note --into $@.part --slot $${name%%-*} -o $@.next && \
	    mv $@.next $@.part || exit; \
	done
	mv $@.part $@

# The parts leave it this much other RAM, which is enough for it to be lossless.
build/music/night-mill.plan: build/music/night-mill.mod
	sample-plan $< --chip 200k --other-ram 170k --once \
	    -o $(basename $@) --preview $(@D)/map.html --report $(@D)/plan.json

$(DISK) build/from.adf inputs build/timeline.i: build/music/night-mill.plan
