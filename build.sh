#!/bin/sh
# Builds the site, the one-file page, the packages and the command line into dist. It needs Go and nothing else.
#   ./build.sh                           build
#   ./build.sh serve [--addr HOST:PORT]  build, then serve the site on this machine
#   ./build.sh npm                       build only the npm package, as npm does when it installs from git
# The reader's base model is fetched once, or taken from the folder in LETX_BASE_MODEL. Without it, both are built
# without the reader. LETX_ADAPTERS names another folder of adapters than model/reader.
set -eu
cd "$(dirname "$0")"
export GOTOOLCHAIN=go1.27.3

if [ $# -gt 0 ] && [ "$1" != serve ] && [ "$*" != npm ]; then
	echo "usage: ./build.sh [serve [--addr HOST:PORT] | npm]" >&2
	exit 2
fi
if ! command -v go >/dev/null; then
	echo "build.sh: Go is not on PATH. Install Go 1.21 or later; it fetches $GOTOOLCHAIN by itself." >&2
	exit 1
fi

if [ "$*" = npm ]; then
	exec go run ./cmd/build -npm
fi
go run ./cmd/build
if [ $# -gt 0 ]; then
	exec dist/letx "$@" dist/site
fi
