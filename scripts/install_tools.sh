#!/usr/bin/env bash
# Installs the Debian packages that the build and the tests need, if any are missing.
set -euo pipefail

missing=()
for pair in gcc:build-essential make:make curl:curl chromium-headless-shell:chromium-headless-shell \
    firefox-esr:firefox-esr nginx:nginx-light protoc-gen-go:protoc-gen-go protoc-gen-go-grpc:protoc-gen-go-grpc \
    go:golang-go javac:default-jdk-headless fc-solve:freecell-solver-bin npm:npm; do
    PATH=$PATH:/usr/sbin command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
done
[[ -d /usr/share/gocode/src/google.golang.org/grpc ]] || missing+=(golang-google-grpc-dev golang-google-protobuf-dev)
if ((${#missing[@]})); then
    as_root=$( ((EUID)) && echo sudo || true)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" fonts-dejavu-core >/dev/null
fi
