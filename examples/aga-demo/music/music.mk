build/music/daybreak.vstream: music/daybreak.ogg
	@mkdir -p $(@D)
	volume-stream $< --rate 28000 -o $@

$(DRAWER)/demo build/from/demo inputs: build/music/daybreak.vstream
