#!/bin/sh
# Benchmarks the built product in Chromium, also with the processor slowed four times, and natively. docs/performance.md
# explains the figures. It needs what ./test.sh installs, the data sets in LETX_DATA, and an idle machine.
# With PYTHON set to one that has lab/reader's packages, onnx and onnxruntime, it also races onnxruntime-web.
set -eu
cd "$(dirname "$0")"
export GOTOOLCHAIN=go1.27.3

go test ./browser -count 1 -timeout 1h -run 'DownloadBudget' -v -bench 'Solve|Worst|Start|Memory|Worksheet' -benchtime 1x
go test ./cmd/letx -count 1 -timeout 1h -run '^$' -bench Scale -benchtime 1x
if [ -n "${PYTHON:-}" ]; then
	./build.sh
	go run ./browser/versus -python "$PYTHON" -problems "${LETX_DATA:-../shared}/textbook/dev.jsonl"
fi
