#!/usr/bin/env bash
# Retrains the shipped model from the data sets in LETX_DATA. Further flags go to letx train.
set -euo pipefail
cd "$(dirname "$0")/.."
export GOTOOLCHAIN=go1.27.3
shared=${LETX_DATA:-../shared}
data=$shared/data

go run ./cmd/letx train \
	--explicit "$data/alg514/kushman.json" \
	--explicit "$data/draw1k/draw.json@draw-train.txt" \
	--explicit "$data/mawps/questions.json" \
	--explicit "$data/dolphin1878/number_word_std.dev.json" \
	--explicit "$data/dolphin1878/number_word_std.test.json" \
	--explicit "$data/dolphin18k/dev_cleaned.json.gz" \
	--explicit "$data/dolphin18k/reformatted-combined.json.gz" \
	--implicit "$shared/textbook/train.jsonl" \
	--exclude "$shared/textbook/dev.jsonl" \
	--exclude "$data/draw1k/draw.json@draw-dev.txt" \
	--exclude "$data/draw1k/draw.json@draw-test.txt" \
	--exclude "$data/asdiv/ASDiv.xml" \
	--min-count 4 --epochs 8 --prune 12 --out model/letx.model "$@"
