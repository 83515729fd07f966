PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
QUICK := tests/bot/app/test_fronts.py tests/bot/app/test_without_a_front.py tests/bot/storage \
	tests/bot/chat/test_consequences.py tests/bot/chat/test_evening.py tests/bot/chat/test_wording.py \
	tests/bot/chat/features/results tests/bot/chat/features/rounds/test_rounds.py tests/bot/chat/features/manage

.PHONY: run install test test-long test-quick lint check-install bench differential differential-teams messages soak fuzz

run: install  ## the bot or, without a BOT_TOKEN, the playground
	@$(BIN)/roundkeeper run

install: .venv/installed

# Many tests start the program, and each would compile it again where bytecode is switched off.
test: .venv/installed-test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 3 --maxschedchunk 1 -m "not long"

test-long: .venv/installed-test  ## the browser, nginx, the playground's autoplay, random evenings, kills, and the largest fields
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 3 --maxschedchunk 1 -m long

test-quick: .venv/installed-test  ## the application, its consequences in the chat, results and rounds
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --quiet --numprocesses 2 $(QUICK)

lint: .venv/installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-install: .venv/installed-test  ## an event, run by a copy installed from a wheel and from a git URL
	$(BIN)/python -m tests.installation

bench: .venv/installed-test  ## options go in ARGS; try ARGS=--help
	$(BIN)/python -m benchmarks $(ARGS)

differential: .venv/installed-test  ## the Dutch engine against its references; options go in ARGS
	$(BIN)/python -m tests.dutch.differential $(ARGS)

differential-teams: .venv/installed-test  ## the same for the team engine
	$(BIN)/python -m tests.teams.differential $(ARGS)

soak: .venv/installed-test  ## 1,000 kills and 100,000 updates through every fault; try ARGS=--help
	$(BIN)/python -m tests.soak $(ARGS)

fuzz: .venv/installed-test  ## three minutes for each parser; try ARGS=--help
	$(BIN)/python -m tests.fuzz $(ARGS)

messages: .venv/installed  ## the template for translators, and every catalogue
	$(BIN)/python -m bot.locales.update

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Roundkeeper needs Python 3.11 or newer; try make PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable '.[$*]'
	@touch $@ .venv/installed
