PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
SYNC := $(UV) sync --quiet --frozen --inexact --python $(PYTHON)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv
