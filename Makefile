# Needs only Python 3.11 or later. The first command creates .venv from constraints.txt.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALLED := .venv/.installed
TAP_PINS := ingest_pipelines_tests/connectors/sql/tap-postgres.txt
EMULATORS := moto fakesnow bqemulator
POSTGRES_18 ?= $(CURDIR)/.emulators/postgres18/bin
FAST_TESTS := spec sync/state sync/load sync/seal sync/test_modes.py gates graph publish/test_pointer_state.py \
	operations/project/test_checks.py alerts/test_delivery.py web/test_server.py

.PHONY: help install tap emulators airbyte mysql gitea postgres18 demo test test-fast soak run lint docs sessions reference constraints

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "make %-12s %s\n", $$1, $$2}' Makefile

install: $(INSTALLED) ## Only create or update .venv

tap: .tap/.installed ## Install the real Singer tap that one test runs, in .tap

emulators: $(EMULATORS:%=.emulators/%/.installed) ## Install the stand-ins for S3, Snowflake and BigQuery, in .emulators

airbyte: .emulators/airbyte-faker/.installed .emulators/airbyte-cdk/.installed ## Install the Airbyte connectors that tests run

mysql: .emulators/mysql/bin/mysqld ## Install MySQL for the tests, with micromamba

gitea: .emulators/gitea/bin/gitea ## Install Gitea, a real API for the tests, with micromamba

postgres18: $(POSTGRES_18)/initdb ## Install PostgreSQL 18 for the tests, with micromamba

demo: $(INSTALLED) ## Load, verify and publish a sample API, with Dagster's UI until Ctrl-C
	@"$(BIN)/ingest" demo $(ARGS)

test: $(INSTALLED) ## Run the tests; ARGS go to pytest
	"$(BIN)/python" -m pytest -n 2 $(ARGS)

test-fast: $(INSTALLED) ## Run the core tests on SQLite, in under two minutes
	"$(BIN)/python" -m pytest -n 2 -k "not postgres" $(FAST_TESTS:%=ingest_pipelines_tests/%) $(ARGS)

soak: $(INSTALLED) ## Check 10,000 random schedules against the model; ARGS="--help" shows its options
	"$(BIN)/python" -m ingest_pipelines_tests.simulation.soak $(ARGS)

run: $(INSTALLED) ## Run the project in PROJECT=folder once
	@test -n "$(PROJECT)" || { echo "Name the project's folder: make run PROJECT=folder" >&2; exit 2; }
	@cd "$(patsubst ~/%,$(HOME)/%,$(PROJECT))" && "$(BIN)/ingest" run $(ARGS)

lint: $(INSTALLED) ## Check style, types and import layers
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"

docs: $(INSTALLED) ## Build the manual in site/, and fail on a broken link
	NO_MKDOCS_2_WARNING=1 "$(BIN)/python" -m mkdocs build

sessions: $(INSTALLED) ## Run the commands in the guides, and update their output; ARGS names pages
	"$(BIN)/python" -m ingest_pipelines_tests.sessions $(ARGS)

reference: $(INSTALLED) ## Write docs/reference/commands-and-settings.md from the code
	"$(BIN)/python" -m ingest_pipelines_tests.reference

# It does not need $(INSTALLED), which cannot be made while the old pins contradict pyproject.toml.
constraints: | .venv/bin/pip ## Pin what pyproject.toml needs; ARGS=--upgrade also moves the existing pins
	"$(BIN)/python" -m pip install --quiet --disable-pip-version-check uv
	"$(BIN)/uv" pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--only-binary dbt-core-experimental-parser --no-annotate --custom-compile-command "make constraints" --output-file constraints.txt $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt | .venv/bin/pip
	@echo "Installing into .venv. The first time takes a few minutes."
	@"$(BIN)/python" -m pip install --quiet --disable-pip-version-check --only-binary dbt-core-experimental-parser \
		--constraint constraints.txt --editable ".[dev]"
	@touch $@

.tap/.installed: $(TAP_PINS)
	$(PYTHON) -m venv --clear .tap
	.tap/bin/python -m pip install --quiet --disable-pip-version-check --requirement $(TAP_PINS)
	@touch $@

# Each has an environment of its own, because their pins contradict ours.
.emulators/%/.installed: ingest_pipelines_tests/destinations/%.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --no-deps --no-compile --requirement $<
	@touch $@

.emulators/airbyte-%/.installed: ingest_pipelines_tests/connectors/airbyte/airbyte-%.txt | $(INSTALLED)
	"$(BIN)/uv" venv --quiet --no-project --clear --python "$(BIN)/python" $(@D)
	"$(BIN)/uv" pip install --quiet --python $(@D) --no-deps --requirement $<
	@touch $@

.emulators/mysql/bin/mysqld:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.emulators/mysql" --channel conda-forge mysql-server

.emulators/gitea/bin/gitea:
	micromamba create --yes --quiet --prefix "$(CURDIR)/.emulators/gitea" --channel conda-forge gitea=1.25

$(POSTGRES_18)/initdb:
	micromamba create --yes --quiet --prefix "$(POSTGRES_18:%/bin=%)" --channel conda-forge postgresql=18

.venv/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
