#!/bin/sh
# Builds static binaries into a folder (default: dist), with their checksums.
# Usage, from the top of the repository: packaging/dist.sh [FOLDER [OS/ARCH...]]
set -eu

out=${1:-dist}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64

mkdir -p "$out"
for target; do
	export GOOS="${target%/*}" GOARCH="${target#*/}" CGO_ENABLED=0
	go build -trimpath -ldflags='-s -w' -o "$out/oxidusd-$GOOS-$GOARCH$(go env GOEXE)" ./cmd/oxidusd
done
cd "$out"
sha256sum oxidusd-* >SHA256SUMS
