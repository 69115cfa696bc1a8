#!/usr/bin/env bash
# Installs the Windows wheel from dist/ in a Python for Windows, and uses it under Wine. Needs Debian's wine and wine64.
set -euo pipefail
# Outside the project, since Wine links the whole disk into its folder and the linters would follow the link.
root=$PWD work=$(mktemp -d)
wheel=$(ls "$root"/dist/*win_amd64.whl)
scripts/windows_python.sh
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
export FREECELL_COACH_DATA=Z:$work/data PYTHONDONTWRITEBYTECODE=
cp -r .tools/windows "$work/python"
trap 'wineserver --kill || true; rm -rf "$work"' EXIT # the server of this prefix alone
wine winecfg -v win10 2>/dev/null

# Libraries that are written in Rust get their random bytes from a part of Windows 10 that Wine 8 lacks.
cat >"$work/random.c" <<'END'
unsigned char SystemFunction036(void *bytes, unsigned long count);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
END
.tools/bin/uv run --quiet --no-project --with ziglang python -m ziglang cc -target x86_64-windows-gnu -shared \
    "$work/random.c" -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"

# NumPy 2 calls a function of the C library that Wine 8 lacks too.
.tools/bin/uv pip install --quiet --python-platform windows --python-version 3.11 \
    --target "$work/python/Lib/site-packages" --requirements pyproject.toml pip 'numpy<2'
# Through pipes, since Python under Wine cannot take a file as a standard stream.
windows() { cat | wine "$work/python/python.exe" "$@" 2>&1 | cat; }
windows -m pip install --quiet --no-index --no-deps --no-warn-script-location "Z:$wheel" </dev/null
windows "Z:$root/scripts/use_installed.py" </dev/null
