# Every target sets up what it needs in .venv, at the versions in requirements.lock.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --native-tls --python $(BIN)/python --constraint requirements.lock --editable .

.PHONY: run test test-system lint schema lock dev release

run: .venv/.run
	@exec $(BIN)/scopa serve $(ARGS)

test: dev
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

test-system: dev
	$(BIN)/pytest -o testpaths=tests/system $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: dev
	$(BIN)/scopa spectacular --validate --fail-on-warn --file docs/openapi.yaml

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --native-tls pyproject.toml --group dev --universal --python-version 3.11 \
		--generate-hashes --no-annotate --custom-compile-command "make lock" --output-file requirements.lock

COMMIT ?= HEAD
release: dev
	$(BIN)/python -m tests.upgrade.add_release $(COMMIT)

dev: .venv/.dev

$(BIN)/uv:
	@$(PYTHON) -m scopa_service.platforms
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv==0.13.15

.venv/.run: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL)
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --group dev
	@touch $@ .venv/.run
