# Needs only Python 3.11+ and make. Options for `cairn serve` or pytest go in ARGS:
#   make run ARGS="--host 0.0.0.0"

# The first Python on PATH that is new enough.
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python3.14 python3.15 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run demo test bench faults lint lint-js clients install install-dev install-js constraints

run: install
	@exec $(BIN)/cairn serve $(ARGS)

demo: install
	@exec $(BIN)/cairn serve --demo $(ARGS)

test: install-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 8 --dist loadfile --no-loadscope-reorder $(ARGS)

# Takes about twenty minutes, and wants the machine to itself. PARTS="moves stalls" runs only those.
PARTS ?= moves folding stalls analysis spectators tournaments heats seasons webhooks joint_dice growth
bench:
	@$(or $(PYTHON),$(error Cairn needs Python 3.11 or later)) -m scripts.install $(VENV) dev bench
	for part in $(PARTS); do $(BIN)/python -m tests.bench.$$part || failed=1; done; exit $$failed

# 220 faults. ARGS="--faults N --seed N" gives others.
faults: install-dev
	$(BIN)/python -m tests.faults.storm $(ARGS)

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m service.api.openapi --check

# These two need Node.js and npm as well.
lint-js: install-dev install-js
	$(BIN)/python -m scripts.check_js

# Downloads the generators, makes a Python and a TypeScript client from openapi.yaml, and uses them.
clients: install-dev
	$(BIN)/python -m pytest tests/clients

install:
	@$(or $(PYTHON),$(error Cairn needs Python 3.11 or later)) -m scripts.install $(VENV)

install-dev:
	@$(or $(PYTHON),$(error Cairn needs Python 3.11 or later)) -m scripts.install $(VENV) dev

install-js:
	npm install --silent --no-audit --no-fund --no-package-lock

# Pins what pyproject.toml newly asks for. ARGS=--upgrade moves every pin.
constraints: install-dev
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt $(ARGS)
