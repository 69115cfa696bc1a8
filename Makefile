PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
# Installs what the lock file says, and rebuilds the kernel if its source has changed.
SYNC := $(UV) sync --quiet --frozen --inexact --python $(PYTHON)
NODE := client/typescript
BASE ?= main
# On main itself the comparison with main shows nothing, so the protocol is also held to this copy.
RELEASED := protos/released.binpb

# The tests start hundreds of processes, and each would otherwise compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: hint web browser site test test-all lint format generate release-protocol sanitize packages wheels wine bench tune train clean

hint: $(UV)
	@$(SYNC)
	@$(BIN)/freecell-coach hint --deal 1 --aim safest --brief

web: $(UV)
	@$(SYNC)
	@$(BIN)/freecell-coach web

# It fetches Emscripten, which nothing else needs.
browser: $(UV) $(NODE)/node_modules
	$(SYNC) --group browser
	npm run --prefix $(NODE) --silent generate
	$(BIN)/python -m scripts.browser

site: browser
	$(BIN)/python -m scripts.browser.site

test: $(UV)
	$(SYNC) --group test
	$(BIN)/pytest --numprocesses logical --maxprocesses 4 --dist worksteal

# Here a missing browser, nginx or Node.js is a failure, not a reason to skip.
test-all:
	scripts/install_tools.sh
	$(MAKE) site
	REQUIRE_TOOLS=1 $(MAKE) test
	node $(NODE)/worker/kernel-tests.mjs .venv/lib/python*/site-packages

lint: $(UV) $(NODE)/node_modules
	$(SYNC) --all-groups
	$(UV) lock --check --quiet
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint server/freecell_coach_server/kernel/*/*.p[xy][dx]
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/buf lint
	$(BIN)/buf breaking --against '.git#ref=$(BASE)'
	$(BIN)/buf breaking --against $(RELEASED)
	$(BIN)/python -m scripts.generate --check
	npm run --prefix $(NODE) --silent lint

format: $(UV) $(NODE)/node_modules
	$(SYNC) --group lint
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .
	npm run --prefix $(NODE) --silent format

generate: $(UV)
	$(SYNC) --group lint
	$(BIN)/python -m scripts.generate

release-protocol: lint
	$(BIN)/buf build --exclude-source-info --output $(RELEASED)

sanitize: $(UV)
	$(SYNC) --group test --group lint
	scripts/sanitize.sh

packages: $(UV)
	$(SYNC)
	scripts/check_packages.sh

wheels: $(UV)
	scripts/build_wheels.sh

wine: $(UV)
	scripts/check_under_wine.sh

bench: $(UV)
	$(SYNC) --group bench
	$(BIN)/python -m bench $(PARTS)

tune: $(UV)
	$(SYNC) --group bench
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tuning
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tuning.players
	$(BIN)/python -m tuning.drills

# In an environment of its own, since nothing else needs PyTorch.
train:
	$(PYTHON) -m venv .training
	.training/bin/pip install --quiet --requirement training/requirements.txt
	.training/bin/python -m training.gather
	PYTHONPATH=server .training/bin/python -m training $(OPTIONS)

clean:
	rm -rf .venv .tools .training .materials build dist server/*.egg-info server/freecell_coach_server/kernel/*/*.so

$(NODE)/node_modules: $(NODE)/package-lock.json
	npm ci --prefix $(NODE) --no-audit --no-fund --silent

$(UV):
	@echo "Setting up; the first run also compiles the search kernel."
	@$(PYTHON) -m venv .tools
	@.tools/bin/pip install --quiet --quiet --disable-pip-version-check 'uv>=0.13,<0.14'
