#!/usr/bin/env bash
# Retrains the shipped model from the data sets in LETX_DATA. Further flags go to letx train.
# WITHOUT=families, corpora or written leaves out that part of the data, for lab/ablate.sh.
set -euo pipefail
cd "$(dirname "$0")/.."
export GOTOOLCHAIN=go1.27.3
shared=${LETX_DATA:-../shared}
data=$shared/data
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
go build -o "$work/letx" ./cmd/letx

sources=(--explicit "$data/alg514/kushman.json" --explicit "$data/draw1k/draw.json@draw-train.txt")
if [[ ${WITHOUT:-} != corpora ]]; then
	for set in mawps/questions.json dolphin1878/number_word_std.{dev,test}.json dolphin18k/{dev_cleaned,reformatted-combined}.json.gz; do
		sources+=(--explicit "$data/$set")
	done
fi
if [[ ${WITHOUT:-} != families ]]; then
	"$work/letx" generate --each 2 --distract 0.25 >"$work/families.jsonl"
	"$work/letx" generate core/family/families/{mirrors,bare}.txt --each 10 --distract 0.15 --seed 2 >>"$work/families.jsonl"
	sources+=(--explicit "$work/families.jsonl")
fi
if [[ ${WITHOUT:-} != written ]]; then
	"$work/letx" reader stories >"$work/stories.jsonl"
	sources+=(--explicit lab/written/train.jsonl --explicit "$work/stories.jsonl" --calibrate lab/written/train.jsonl)
fi
# A textbook problem is explicit where its label gives the published answers with a common template, and implicit otherwise.
sources+=(--explicit "$shared/textbook/train.jsonl" --labels lab/labels/textbook.jsonl --implicit "$shared/textbook/train.jsonl")

# The first 600 problems of GSM8K are for scoring. Three further sets of 600 teach the confidence what letx cannot do.
gzip -dc "$data/gsm8k/train.jsonl.gz" | sed -n 601,2400p | split -l 600 - "$work/gsm8k-"
for set in "$work"/gsm8k-*; do
	sources+=(--calibrate "$set")
done

"$work/letx" train "${sources[@]}" \
	--exclude "$shared/textbook/dev.jsonl" \
	--exclude "$data/draw1k/draw.json@draw-dev.txt" \
	--exclude "$data/draw1k/draw.json@draw-test.txt" \
	--exclude "$data/asdiv/ASDiv.xml" \
	--exclude lab/written/test.jsonl \
	--calibrate "$shared/textbook/train.jsonl" \
	--calibrate "$data/draw1k/draw.json@draw-train.txt" \
	--calibrate "$data/mawps/questions.json" \
	--epochs 8 --min-count 3 --min-seen 2 --compose 12 --dropout 0.3 --keep 500000 --out model/letx.model "$@"
