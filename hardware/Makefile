# Regenerates every generated file in hardware/, and stops at the first check that fails.

# KiCad's pcbnew module exists only for the Python that KiCad was built with.
KICAD_PYTHON ?= /usr/bin/python3
KICAD_SHARE ?= /usr/share/kicad

PACKAGES = kicad kicad-footprints kicad-symbols ngspice openscad librsvg2-bin fonts-dejavu-core \
	python3-venv xvfb xauth xdotool xclip libgl1-mesa-dri

export PYTHONPATH := $(abspath ..)
export KICAD6_FOOTPRINT_DIR := $(KICAD_SHARE)/footprints
export KICAD6_SYMBOL_DIR := $(KICAD_SHARE)/symbols
KICADS = KICAD KICAD6 KICAD7 KICAD8 KICAD9 KICAD10
SYMBOLS = $(foreach kicad,$(KICADS),$(kicad)_SYMBOL_DIR="$(KICAD_SHARE)/symbols")

RUN = "$(CURDIR)/.venv/bin/python" -m hardware

.PHONY: all tools circuit schematic pcb documents case pictures clean

all: schematic documents pictures

# SKiDL gets build/ as a home: it leaves logs wherever it runs, and it warns unless it finds a
# footprint table there and a symbol folder for every version of KiCad.
circuit: .venv/installed
	@mkdir -p build/.config/kicad && touch build/.config/kicad/fp-lib-table
	@cd build && HOME="$$PWD" $(SYMBOLS) $(RUN).circuit.export
	@$(RUN).circuit.simulation

pcb: circuit
	@$(RUN).pcb.build
	@$(RUN).pcb.fabricate
	@$(RUN).pcb.pictures
	@$(RUN).pcb.interactive

schematic: pcb
	@$(RUN).pcb.schematic.build
	@$(RUN).pcb.schematic.check

documents: pcb
	@$(RUN).documents

case: pcb
	@$(RUN).case.dimensions
	@$(RUN).case.export
	@$(RUN).case.fit

pictures: case
	@$(if $(DISPLAY),,xvfb-run -a) $(RUN).case.pictures

.venv/installed: requirements.txt | tools
	$(KICAD_PYTHON) -m venv --system-site-packages .venv
	.venv/bin/python -m pip install --quiet --requirement requirements.txt
	@touch $@

tools:
	@lacks() { printf '%s\n' "make hardware needs $$1. On Debian 12:" \
		"    sudo apt-get install $(PACKAGES)" \
		"Building the handheld needs none of this: the finished files are in hardware/." >&2; exit 1; }; \
	$(KICAD_PYTHON) -c 'import pcbnew; assert pcbnew.Version().startswith("6.")' 2>/dev/null \
		|| lacks "KiCad 6, with its pcbnew module in $(KICAD_PYTHON) (or set KICAD_PYTHON)"; \
	test -d "$(KICAD_SHARE)/footprints" -a -d "$(KICAD_SHARE)/symbols" \
		|| lacks "KiCad's libraries in $(KICAD_SHARE) (or set KICAD_SHARE)"; \
	$(KICAD_PYTHON) -c 'import ensurepip' 2>/dev/null || lacks "Python's venv module"; \
	for tool in ngspice openscad rsvg-convert xvfb-run xdotool xclip; do \
		command -v $$tool >/dev/null || lacks $$tool; \
	done; \
	fc-list | grep -q DejaVuSans-Bold || lacks "the font DejaVu Sans Bold, for the keys"

clean:
	rm -rf .venv build
