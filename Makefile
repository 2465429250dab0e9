PYTHON ?= python3
BIN := .venv/bin
NPM_PACKAGES := host_sim/web/node_modules/.package-lock.json
UF2_BOARD = $(if $(findstring macropad,$(notdir $(UF2))),macropad,pico)

.DEFAULT_GOAL := help
.PHONY: help play deploy remove bundle test lint screens pictures font books soak mutants onchip bench hardware
.PHONY: web serve weblint webtest webbench pinouts

help:
	@sed -n 's/^\([a-z]*\):.*## \(.*\)/make \1\t\2/p' Makefile | expand -t 16

play: .venv/with-play ## play in the simulator; ARGS=--terminal
	@$(BIN)/mastermind play $(ARGS)

deploy: .venv/with-play ## copy the firmware to a board that is plugged in; ARGS=--beside or --source
	@$(BIN)/mastermind deploy $(ARGS)

remove: .venv/with-play ## take the game off a board, and put your own files back
	@$(BIN)/mastermind remove $(ARGS)

bundle: .venv/with-play ## make build/mastermind.zip; with UF2=FILE, the single UF2 for that board too
	@$(BIN)/mastermind bundle build/mastermind.zip
	@$(if $(UF2),$(BIN)/mastermind bundle build/mastermind-$(UF2_BOARD).uf2 --circuitpython "$(UF2)")

test: .venv/with-test .venv/stubs ## run the tests
	$(BIN)/python -m pytest -n auto

lint: .venv/with-lint .venv/stubs ## run ruff and mypy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy host_sim --exclude /programs/
	MYPYPATH=.venv/stubs $(BIN)/mypy --config-file firmware/mypy.ini boot.py code.py firmware host_sim/*/programs
	$(BIN)/mypy --config-file hardware/mypy.ini hardware

screens: .venv/with-test ## take new snapshots of the screens, for the tests
	$(BIN)/python -m tests.flows.record

pictures: .venv/with-play ## regenerate the manual's pictures
	$(BIN)/python -m host_sim.gallery

font: .venv/with-play ## pack the font's drawings for the firmware
	$(BIN)/python -m host_sim.font

pinouts: .venv/with-play .venv/stubs ## list each board's pins for deploy, from circuitpython-stubs
	$(BIN)/python -m host_sim.deploy.pinouts .venv/stubs

books: .venv/with-books ## regenerate the strategy books
	$(BIN)/python -m host_sim.books

soak: .venv/with-test ## random play against a model of the game; KEYS=100000 SEED=1
	$(BIN)/python -m tests.soak $(KEYS:%=--keys %) $(SEED:%=--seed %)

mutants: .venv/with-mutants .venv/stubs ## plant faults, and see if the tests notice; SIZE=100 SEED=1
	$(BIN)/python -m tests.mutants $(SIZE:%=--size %) $(SEED:%=--seed %) $(EFFORT:%=--effort %) $(IN)

onchip: .venv/with-test .venv/with-onchip ## UF2=FILE: test under real CircuitPython, emulated
	UF2="$(UF2)" $(BIN)/python -m pytest tests/onchip

bench: .venv/with-onchip ## UF2=FILE: measure speed and memory on the emulated chip
	$(BIN)/python -m host_sim.onchip "$(UF2)"

hardware: ## regenerate and check the circuit, the board and the case
	$(MAKE) -C hardware

web: .venv/with-web $(NPM_PACKAGES) ## build the browser page in build/web (needs npm); WITH=FILES adds UF2s
	@$(BIN)/python -m host_sim.web build --with $(WITH)

serve: web ## build the browser page and serve it on localhost; PORT=8000
	@$(BIN)/python -m host_sim.web serve --port $(or $(PORT),8000)

weblint: $(NPM_PACKAGES) ## run tsc and Biome on the page's code
	npm --prefix host_sim/web run --silent lint

webtest: .venv/with-browser $(NPM_PACKAGES) ## test the page in Chromium
	$(BIN)/python -m pytest -n 2 tests/web/browser

webbench: .venv/with-browser $(NPM_PACKAGES) ## measure the page's size, speed and memory
	$(BIN)/python -m tests.web.browser.benchmark

$(NPM_PACKAGES): host_sim/web/package-lock.json
	@command -v npm >/dev/null || { echo "The page needs Node.js 18 or later, with npm." >&2; exit 1; }
	npm --prefix host_sim/web ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/with-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".$(if $(filter play,$*),,[$*])"
	@touch $@

# In a folder of their own: installed beside Blinka, the stubs would describe its modules too.
.venv/stubs: | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --target $@.new circuitpython-stubs==10.2.1
	cd $@.new && for stub in *-stubs; do mv $$stub $${stub%-stubs}; done
	mv $@.new $@
