#!/usr/bin/env bash
# Installs each kind of package with plain pip, and uses it outside the checkout. Checks what is committed.
set -euo pipefail
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet "$root" "$work/source"
cd "$work"

install() {
    "$root/.venv/bin/python" -m venv "$1"
    "$1/bin/pip" install --quiet --quiet --disable-pip-version-check --no-compile "$2"
}

check() {
    install "$1" "$2"
    "$1/bin/freecell-coach" hint --deal 1 --language nb | grep "vinner på" >/dev/null
    "$1/bin/python" -c "
from urllib.request import urlopen
from freecell_coach import PrivateServer
with PrivateServer('--http', '127.0.0.1:0') as server:
    assert b'FreeCell Coach' in urlopen(f'http://{server.http_address}/').read()"
    echo "installed from the $1"
}

# The wheel is built from the sdist, which shows that the sdist is whole. Its speed does not matter here.
KERNEL_FLAGS="-O1 -g0" "$root/.tools/bin/uv" build --quiet --out-dir dist --python "$root/.venv/bin/python" source
check wheel dist/*.whl

# The oldest versions that the project declares must work, over both transports.
uv=$root/.tools/bin/uv
"$uv" venv --quiet --python "$root/.venv/bin/python" oldest
"$uv" pip compile --quiet --python oldest --resolution lowest-direct source/pyproject.toml -o oldest.txt
"$uv" pip install --quiet --python oldest dist/*.whl -r oldest.txt pytest pytest-timeout hypothesis trustme
(cd source && ../oldest/bin/pytest --quiet tests/*/test_{sdk,http,bad_requests,surroundings}.py -k "not example")
echo "works with the oldest dependencies"

if [[ ${1:-} != --quick ]]; then
    check sdist dist/*.tar.gz
    check git-url "git+file://$work/source"
    check directory ./source
fi

CC=false install client ./source/client
wheel/bin/python -c "
import subprocess
from freecell_coach import PrivateServer
with PrivateServer() as server:
    command = ['client/bin/freecell-coach', 'solve', '--any', '--deal', '1', '--server', server.address]
    assert b'Won in' in subprocess.check_output(command)"
echo "installed the client alone"
