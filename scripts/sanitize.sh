#!/usr/bin/env bash
# Runs the kernel's tests, the fuzz of odd boards among them, under AddressSanitizer and UBSan. Needs GCC.
set -euo pipefail
out=$PWD/build/sanitized
rm -rf "$out"
flags="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"
CC=gcc CFLAGS="$flags" LDFLAGS="$flags" KERNEL_FLAGS="-O1 -g" \
    .venv/bin/python setup.py --quiet build --build-base "$out/objects" --build-lib "$out/lib"

# Python does not free all that it holds at exit, so leaks are left to the tests of the memory ledger.
export PYTHONPATH=$out/lib ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc
asan=$(gcc -print-file-name=libasan.so)
loaded=$(LD_PRELOAD=$asan .venv/bin/python -c "from freecell_coach_server.kernel.proofs import complete; print(complete.__file__)")
[[ $loaded == "$out"/* ]] || { echo "the sanitized kernel was not the one loaded: $loaded" >&2; exit 1; }
LD_PRELOAD=$asan .venv/bin/pytest --quiet --capture=sys tests/kernel
