# The everyday targets; CMake does the building.
BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
FUZZ_SECONDS ?= 300
CTEST = ctest --test-dir $(BUILD) --output-on-failure --no-tests=error -j $(JOBS)
WITH_TOOLS = PATH='$(abspath $(BUILD))/bin':"$$PATH"
OTHER_GOALS = $(filter-out setup,$(MAKECMDGOALS))
MAKEFLAGS += --no-print-directory

# `make -j setup demo` must still install first.
.NOTPARALLEL:
.PHONY: commands demo run watch demo-falcon demo-vcs run-vcs install package windows test-windows studio test-studio
.PHONY: check-macos setup configure everything test test-long test-full test-sanitize fuzz lint format bench clean

commands: configure
	cmake --build $(BUILD) -j $(JOBS) --target suite

demo: commands
	$(WITH_TOOLS) $(MAKE) -C examples/ocs-demo -j $(JOBS) DISK='$(abspath $(BUILD))/demo.adf'
	$(WITH_TOOLS) $(MAKE) -C examples/aga-demo -j $(JOBS) DRAWER='$(abspath $(BUILD))/demo-aga'

demo-falcon: commands
	$(WITH_TOOLS) $(MAKE) -C examples/falcon-demo -j $(JOBS) FOLDER='$(abspath $(BUILD))/demo-falcon'

run watch: commands
	$(WITH_TOOLS) $(MAKE) -C examples/ocs-demo -j $(JOBS) DISK='$(abspath $(BUILD))/demo.adf' $@

demo-vcs: commands
	$(WITH_TOOLS) $(MAKE) -C examples/vcs-demo CARTRIDGE='$(abspath $(BUILD))/demo-vcs.bin'
	$(WITH_TOOLS) $(MAKE) -C examples/vcs-demo CARTRIDGE='$(abspath $(BUILD))/demo-vcs-ntsc.bin' TV=ntsc

run-vcs: demo-vcs
	$(WITH_TOOLS) vcs-run $(BUILD)/demo-vcs.bin

install: commands
	cmake --install $(BUILD) --prefix '$(PREFIX)'

package: commands
	cd $(BUILD) && cpack

# Debian's Emscripten finds its modules there, whichever Node.js is installed.
studio: export NODE_PATH = /usr/share/nodejs
studio:
	@scripts/packages.sh check studio
	scripts/cross-libraries.sh wasm
	@cmake -S . -B $(BUILD)/wasm --toolchain '$(abspath cmake/hosts/wasm.cmake)' --log-level=WARNING \
	    -DTRACKMILL_STUDIO_PAGE='$(abspath $(BUILD))/studio.html' $(CMAKE_FLAGS)
	cmake --build $(BUILD)/wasm -j $(JOBS)

# Debian's Python is the one that has Debian's Selenium.
test-studio: commands studio
	TRACKMILL_BUILD=$(abspath $(BUILD)) /usr/bin/python3 -B -m unittest discover -v -s tests/studio -p '*_test.py'

windows:
	scripts/cross-libraries.sh windows
	@cmake -S . -B $(BUILD)/windows --toolchain cmake/hosts/windows.cmake --log-level=WARNING \
	    -DBUILD_TESTING=OFF $(CMAKE_FLAGS)
	cmake --build $(BUILD)/windows -j $(JOBS) --target zip test_programs

check-macos:
	@scripts/packages.sh check $@
	scripts/check-macos.sh $(BUILD)/macos $(JOBS)

# By itself it prepares for all work on the Linux build.
setup:
	@scripts/packages.sh install $(or $(OTHER_GOALS),test lint)

configure:
	@scripts/packages.sh check $(or $(OTHER_GOALS),commands)
	@cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)

everything: configure
	cmake --build $(BUILD) -j $(JOBS)

test: everything
	$(CTEST) -LE long

test-long: everything
	$(CTEST) -L long

test-full: everything
	TRACKMILL_FULL=1 $(CTEST)

test-windows: everything windows
	tests/windows/with-wine.sh $(BUILD) $(CTEST) -C windows -L 'cli|windows' \
	    -E 'assembly_lint|floors|generator'

test-sanitize: override BUILD := $(BUILD)/sanitize
test-sanitize: export ASAN_OPTIONS = detect_stack_use_after_return=1
test-sanitize:
	$(MAKE) everything BUILD=$(BUILD) CMAKE_FLAGS="$(CMAKE_FLAGS) -DTRACKMILL_SANITIZE=ON"
	$(CTEST) -L 'unit|cli|fuzz'

fuzz: everything
	CC=clang cmake -S . -B $(BUILD)/fuzz --log-level=WARNING -DTRACKMILL_SANITIZE=ON -DTRACKMILL_FUZZ=ON
	cmake --build $(BUILD)/fuzz -j $(JOBS) --target $(or $(FUZZ_TARGETS:%=fuzz_%),fuzzers)
	TRACKMILL_BUILD=$(abspath $(BUILD)) tests/fuzz/run.sh $(FUZZ_SECONDS) $(FUZZ_TARGETS)

lint: demo
	scripts/lint.sh $(BUILD) $(JOBS)

format: configure
	scripts/sources.sh '*.c' '*.cpp' '*.h' '*.ts' | xargs clang-format -i
	cmake --build $(BUILD) --target includes
	scripts/list-routines.sh write $(BUILD)

bench: everything
	@for bench in tests/bench/*.sh; do \
	    echo "== $$bench"; \
	    TRACKMILL_BUILD=$(abspath $(BUILD)) bash $$bench || [ $$? = 77 ] || exit 1; \
	done

clean:
	rm -rf $(BUILD) examples/*/build
