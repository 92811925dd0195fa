#!/bin/sh
# Installs what the tests need, then runs the linters, the type checks and all tests, the browser's too.
# Arguments go to `go test`. LETX_CHROMIUM and LETX_FIREFOX name the browsers, and LETX_DATA the folder of data sets.
set -eu
cd "$(dirname "$0")"
export GOTOOLCHAIN=go1.27.3
lint_version=2.15.0
lint=.cache/bin/golangci-lint
python_tools="ruff==0.17.8 mypy==2.5.0"
python=.cache/python

step() { printf '\n== %s\n' "$*"; }
fail() {
	echo "test.sh: $*" >&2
	exit 1
}

# The same names as browser/chromium_test.go looks for.
find_chromium() {
	for name in chromium chromium-browser google-chrome google-chrome-stable; do
		command -v "$name" && return
	done
	return 1
}

can_install() { [ "$(id -u)" -eq 0 ] && command -v apt-get >/dev/null; }
install_debian() {
	step "installing $*"
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

command -v go >/dev/null || fail "Go is not on PATH. Install Go 1.21 or later."
command -v npm >/dev/null || fail "npm is not on PATH. Install Node.js 20.19 or later, for ESLint, tsc and axe-core."
command -v python3 >/dev/null || fail "python3 is not on PATH. Install Python 3.11 or later, for ruff and mypy."

if [ -z "${LETX_CHROMIUM:-}" ] && ! find_chromium >/dev/null; then
	can_install || fail "the browser tests need Chromium or Chrome. Install one, or set LETX_CHROMIUM to its path."
	install_debian chromium fonts-liberation
fi
# Only one test needs Firefox. Without it that test skips, except in CI.
if [ -z "${LETX_FIREFOX:-}" ] && ! command -v firefox-esr >/dev/null && ! command -v firefox >/dev/null && can_install; then
	install_debian firefox-esr
fi
LETX_CHROMIUM=${LETX_CHROMIUM:-$(find_chromium)}
export LETX_CHROMIUM
command -v "$LETX_CHROMIUM" >/dev/null || fail "LETX_CHROMIUM is $LETX_CHROMIUM, which is not a program."

if ! "$lint" version 2>/dev/null | grep -q "version $lint_version "; then
	step "installing golangci-lint $lint_version"
	GOBIN="$PWD/.cache/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$lint_version"
fi

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
	step "installing npm packages"
	npm ci --ignore-scripts --no-audit --no-fund
	cp package-lock.json node_modules/.installed-lock.json
fi

if [ "$(cat "$python/installed" 2>/dev/null)" != "$python_tools" ]; then
	step "installing $python_tools"
	python3 -m venv --clear "$python"
	# shellcheck disable=SC2086 # one word for each tool
	"$python/bin/pip" install --quiet $python_tools
	echo "$python_tools" >"$python/installed"
fi

step "golangci-lint"
"$lint" run ./...
GOOS=js GOARCH=wasm "$lint" run ./wasm/...

step "ESLint"
npm run --silent lint

step "tsc"
npm run --silent types

step "ruff and mypy"
(
	tools=$PWD/$python
	cd lab/reader/python
	"$tools/bin/ruff" check --no-cache
	"$tools/bin/ruff" format --no-cache --check
	"$tools/bin/mypy" --cache-dir "$tools/mypy"
)

step "go test"
go test -timeout 30m "$@" ./...
