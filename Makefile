PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
INSTALL := $(PIP) -c constraints.txt
# The tests fill every core, so idle BLAS threads would only spin.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist loadgroup
CHECK_PYTHON := $(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 14) else \
	"Oddsbook needs Python 3.11, 3.12 or 3.13. Name one: make PYTHON=python3.11")'

.PHONY: book test quick lint check-wheel bench docs clean

book: .venv/.installed  ## Build the book into artifacts/ and say what to try
	@$(BIN)/oddsbook build --db artifacts
	@printf '%s\n' '' 'Run `source .venv/bin/activate`, and try:' \
		'  oddsbook vp games --min-return 100%' \
		'  oddsbook holdem equity AhKh QQ' \
		'  oddsbook bj hand 10 6 --dealer K'

test: .venv/.installed-dev .venv/oldest-duckdb $(if $(shell command -v npm),.venv/node)  ## Run all the tests, on every core
	$(PYTEST)

quick: .venv/.installed-dev  ## Run the tests that a change usually needs
	$(PYTEST) -m 'not (browser or cluster or crash or docs or slow)'

lint: .venv/.installed-dev build/typing/oddsbook  ## Run ruff on all code, and check the source's types and imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict -p oddsbook
	$(BIN)/lint-imports --no-logo

check-wheel:  ## Install the wheel in a temporary folder and try it as a user would
	@$(CHECK_PYTHON)
	PYTHON=$(PYTHON) .ci/check-wheel

bench: .venv/.installed  ## Measure speed, as ratios within one run
	$(BIN)/python -m benchmarks $(ARGS)

docs: .venv/.installed  ## Rewrite the SQL reference from the table declarations
	$(BIN)/python docs/sql_reference.py

clean:  ## Remove the environment and caches; the book stays
	rm -rf .venv build *.egg-info .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache

.venv/.installed: pyproject.toml constraints.txt
	@echo "Setting up .venv"
	@$(CHECK_PYTHON)
	@$(PYTHON) -m venv .venv
	@$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q schemas generator query
	@touch $@

.venv/.installed-dev: .venv/.installed
	@$(INSTALL) --no-compile --editable '.[dev]'
	@touch $@

# The oldest client that a book promises to work in. The tests run its SQL there too.
.venv/oldest-duckdb: Makefile | .venv/.installed
	@rm -rf $@
	@$(PIP) --no-compile --no-warn-conflicts --target $@ duckdb==1.4.2

# The tests run an accessibility checker on the site, and open the book in two more clients.
.venv/node: Makefile | .venv/.installed
	@npm install --silent --prefix $@ --no-package-lock --no-audit --ignore-scripts axe-core@4.14.1 \
		@duckdb/node-api@2.0.0-r.1 @duckdb/duckdb-wasm@1.32.0
	@touch $@

# mypy has to see the three folders as they are installed, inside one package.
build/typing/oddsbook:
	mkdir -p $@
	touch $@/__init__.py
	ln -s ../../../generator ../../../query ../../../schemas $@
