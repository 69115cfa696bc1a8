#!/usr/bin/env bash
# Unpacks conda-forge's Python for Windows into .tools/windows, for its headers and to run under Wine.
set -euo pipefail
[[ -e .tools/windows/python.exe ]] && exit
command -v micromamba >/dev/null || { echo "this needs micromamba: see https://mamba.readthedocs.io" >&2; exit 1; }
CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$PWD/.tools/windows" --channel conda-forge \
    --platform win-64 --no-deps python=3.11 openssl libffi libzlib bzip2 liblzma libexpat libsqlite vc14_runtime
