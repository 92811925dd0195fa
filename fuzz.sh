#!/bin/sh
# Fuzzes each parser in turn: ./fuzz.sh [TIME [PATTERN]], for example ./fuzz.sh 5m Problem.
# Go writes an input that fails under the package's testdata/fuzz/, where it stays as a test.
set -eu
cd "$(dirname "$0")"
export GOTOOLCHAIN=go1.27.3
for package in ./fuzz ./worksheet ./model/readerfile; do
	for target in $(sed -n 's/^func \(Fuzz[A-Za-z]*\)(.*/\1/p' "$package"/*_test.go | grep -e "${2:-.}"); do
		echo "== $target"
		go test "$package" -vet=off -run '^$' -fuzz "^$target\$" -fuzztime "${1:-20s}" -fuzzminimizetime 2s
	done
done
