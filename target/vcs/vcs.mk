# Make rules for a cartridge for the Atari 2600; docs/vcs/vcs.md explains them. Include it as
#
#     include $(shell make-step home)/vcs/vcs.mk
#
# `make` builds demo.bin from layout.json, and `make TV=ntsc` builds demo-ntsc.bin. Data goes into
# $(BUILD), where the parts find it. Add each file of data to DATA, and give it a rule.

TV ?= pal
OUT ?= build
BUILD = $(OUT)/$(TV)
LAYOUT ?= layout.json
CARTRIDGE ?= demo$(if $(filter-out pal,$(TV)),-$(TV)).bin

# Data and kernels must match, so newer commands make everything again.
VCS_BIN := $(shell make-step home)/../../bin
VCS_COMMANDS := $(foreach name,vcs-convert vcs-build vcs-convert.exe vcs-build.exe,$(if \
    $(wildcard $(VCS_BIN)/$(name)),$(VCS_BIN)/$(name)))

.DELETE_ON_ERROR:
.SECONDEXPANSION:

$(CARTRIDGE): $(LAYOUT) $$(DATA) $(VCS_COMMANDS) $(BUILD)/made
	vcs-build "$(LAYOUT)" --tv $(TV) -I "$(BUILD)" -o "$@" --report "$(BUILD)/cartridge.json" \
	    --depfile "$(BUILD)/cartridge.d"

# Every file of data waits for its folder, and is made again when the Makefile changes.
.EXTRA_PREREQS += $(BUILD)/made
$(BUILD)/made $(MAKEFILE_LIST) clean: .EXTRA_PREREQS :=
$(BUILD)/made: $(firstword $(MAKEFILE_LIST)) $(VCS_COMMANDS)
	make-step folder "$(BUILD)"
	make-step copy "$<" "$@"

.PHONY: run check clean
run: $(CARTRIDGE)
	vcs-run "$<" $(RUN_FLAGS)
check: $(CARTRIDGE)
	vcs-run "$<" --random --report "$(BUILD)/run.json"
clean:
	make-step remove "$(OUT)" demo.bin demo.bin.map demo-ntsc.bin demo-ntsc.bin.map

-include $(wildcard $(BUILD)/cartridge.d)
