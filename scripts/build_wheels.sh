#!/usr/bin/env bash
# Builds a manylinux wheel and a Windows wheel in dist/, on the stable ABI. Name one of the two to build it alone.
set -euo pipefail
root=$PWD uv=$PWD/.tools/bin/uv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$uv" venv --quiet --python "${PYTHON:-python3}" "$work/tools"
"$uv" pip install --quiet --python "$work/tools" setuptools 'Cython>=3.1,<4' ziglang auditwheel patchelf

# Each from a copy, so that neither picks up what another build has left.
build() {
    mkdir "$work/$1"
    git ls-files -z | xargs -0 cp --parents --target-directory "$work/$1"
    "$uv" build --quiet --wheel --no-build-isolation --python "$work/tools" --out-dir "$2" "$work/$1"
}

if [[ ${1:-linux} == linux ]]; then
    STABLE_ABI=1 build linux "$work/plain"
    PATH=$work/tools/bin:$PATH auditwheel repair --wheel-dir dist "$work"/plain/*.whl 2>"$work/log" || { cat "$work/log"; exit 1; }
fi
if [[ ${1:-windows} == windows ]]; then
    scripts/windows_python.sh
    WINDOWS_PYTHON=$root/.tools/windows build windows dist
fi
ls dist/*.whl
