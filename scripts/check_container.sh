#!/bin/sh
# Builds both forms of the image and runs them, and checks the Kubernetes manifest against the schemas.
# It needs root, and Debian's buildah and mmdebstrap. No image is pulled: Debian's own Python stands in for the bases.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export BUILDAH_ISOLATION=chroot
buildah() { command buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs "$@"; }

.tools/bin/uv tool run --quiet kubernetes-validate --strict deploy/kubernetes.yaml

stand_in() {
    mmdebstrap --quiet --variant=apt --include="$2" --setup-hook='sync-in /etc/apt/apt.conf.d /etc/apt/apt.conf.d' \
        bookworm "$work/$1.tar" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"}
    container=$(buildah from scratch)
    buildah add --quiet "$container" "$work/$1.tar" / >/dev/null
    buildah commit --quiet --rm "$container" "$1" >/dev/null
    rm "$work/$1.tar"
}
stand_in build python3,python3-venv,python3-dev,gcc,libc6-dev,ca-certificates
stand_in run python3

# The build trusts the same certificates as this machine does.
trust=/etc/ssl/certs/ca-certificates.crt
sed "/ AS build/a ENV PIP_CERT=$trust SSL_CERT_FILE=$trust" deploy/Dockerfile >"$work/Dockerfile"
for pictures in yes no; do
    buildah build --quiet --file "$work/Dockerfile" --tag coach --volume "$trust:$trust:ro" \
        --build-arg BUILD_IMAGE=localhost/build --build-arg RUN_IMAGE=localhost/run --build-arg PICTURES=$pictures . >/dev/null
    container=$(buildah from coach)
    root=$(buildah mount "$container")
    echo "PICTURES=$pictures: $(du -sm "$root/opt/coach" | cut -f1) MiB over the base image"
    .venv/bin/python -m scripts.try_image "$root" "$pictures" "$(buildah inspect --type image coach)"
    buildah rm "$container" >/dev/null
    buildah rmi coach >/dev/null
done
