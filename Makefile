PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
COMPILE := $(BIN)/python -m webapp.web.i18n.catalogues
PYTEST := $(BIN)/pytest --numprocesses 2 --dist worksteal

.PHONY: run quick test test-extended test-all lint bench screenshots catalogues pins

run: .venv/run-ready
	$(COMPILE)
	$(BIN)/partyline serve

test: .venv/dev-ready
	$(BIN)/python -m e2e.chromium
	$(PYTEST) -m "not extended"

test-extended: .venv/dev-ready
	$(BIN)/python -m e2e.chromium
	$(PYTEST) -m extended

test-all: test test-extended

quick: lint
	$(PYTEST) --quiet -m "not slow and not extended" tests

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports

bench: .venv/dev-ready
	$(COMPILE)
	$(BIN)/python -m e2e.chromium
	$(BIN)/python -m tools.bench

screenshots: .venv/dev-ready
	$(COMPILE)
	$(BIN)/python -m e2e.chromium
	$(BIN)/python -m tools.screenshots

catalogues: .venv/dev-ready
	$(BIN)/python -m tools.catalogues

pins: .venv/dev-ready
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command "make pins" --output-file constraints.txt pyproject.toml
	$(BIN)/python -m tools.pins

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Party Line needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/dev-ready: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev,postgres]'
	touch $@
