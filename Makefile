PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
MAPPED := apps tasks verifiers trace_importer
BUILT_FROM := pyproject.toml setup.py constraints.txt $(wildcard phoneworld/*.c phoneworld/*/native_source/*)
# The tests start many processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow integrations gallery lint layers types tools

demo: .venv/core
	$(BIN)/phoneworld demo

test: .venv/dev
	$(MAKE) --jobs 2 lint layers tools types
	$(BIN)/pytest -n 2

test-slow: .venv/dev tools
	$(BIN)/pytest -m slow

integrations: .venv/dev
	$(BIN)/python examples/trainers/run.py

gallery: .venv/core
	$(BIN)/python docs/make_gallery.py

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

layers: .venv/dev .typing
	cd .typing && ../$(BIN)/lint-imports --no-cache ../pyproject.toml

types: .venv/dev .typing
	cd .typing && MYPYPATH=. ../$(BIN)/mypy --config-file ../pyproject.toml -p phoneworld

tools: .venv/dev
	bash .ci/install-tools $(BIN)

# Mypy and import-linter cannot follow setup.py's mapping of folders, but they follow links.
.typing: phoneworld
	rm -rf .typing/phoneworld && mkdir -p .typing/phoneworld
	cd .typing/phoneworld && ln -s ../../phoneworld/* $(MAPPED:%=../../%) .
	touch .typing

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/core: $(BUILT_FROM) | $(BIN)/python
	$(PIP) --editable .
	touch $@

.venv/dev: $(BUILT_FROM) | $(BIN)/python
	$(PIP) --no-compile --editable ".[dev,agents,train,ray]"
	touch $@ .venv/core
