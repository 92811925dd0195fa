#!/usr/bin/env bash
# Trains the reader's adapters into model/reader. If it is stopped, run it again: it goes on from its checkpoints in
# .cache/reader. Delete that folder to start afresh. It needs Python 3.11 or later, and the data sets in LETX_DATA.
# Name steps to run only those: passage and solver (the default), compare, folds, floats.
set -euo pipefail
cd "$(dirname "$0")/../.."
export GOTOOLCHAIN=go1.27.3
shared=${LETX_DATA:-../shared}
data=$shared/data
work=.cache/reader
examples=$work/examples
letx=$work/letx
[[ $# -gt 0 ]] || set -- passage solver

mkdir -p "$examples" model/reader
go build -o "$letx" ./cmd/letx
[[ -d $work/python ]] || python3 -m venv "$work/python"
"$work/python/bin/pip" install --quiet --requirement lab/reader/python/requirements.txt

# Each command writes its file whole or not at all, and this one writes the base last.
[[ -f $examples/model.safetensors ]] || "$letx" reader examples --out "$examples"

keep() {
	local out=$work/$1.jsonl
	shift
	[[ -f $out ]] || { "$letx" "$@" >"$work/new" && mv "$work/new" "$out"; }
}
problems() {
	local out=$examples/$1.jsonl
	shift
	[[ -f $out ]] || "$letx" reader problems --out "$out" "$@" \
		--exclude "$shared/textbook/dev.jsonl" --exclude "$data/asdiv/ASDiv.xml" \
		--exclude "$data/draw1k/draw.json@draw-dev.txt" --exclude "$data/draw1k/draw.json@draw-test.txt" \
		--exclude lab/written/test.jsonl
}
if [[ " $* " == *" solver "* ]]; then
	textbook=$shared/textbook/train.jsonl
	keep families generate --each 2 --distract 0.25 --seed 2
	[[ -f $work/second.model ]] || model/train.sh --no-calibrate --exclude "$textbook" --out "$work/second.model"
	keep stories reader stories
	problems written --explicit lab/written/train.jsonl --explicit "$work/stories.jsonl" --exclude "$textbook"
	problems families --explicit "$work/families.jsonl" --exclude "$textbook"
	problems corpora --min-count 3 --exclude "$textbook" \
		--explicit "$data/alg514/kushman.json" --explicit "$data/draw1k/draw.json@draw-train.txt" --explicit "$data/mawps/questions.json" \
		--explicit "$data/dolphin1878/number_word_std.dev.json" --explicit "$data/dolphin1878/number_word_std.test.json" \
		--explicit "$data/dolphin18k/dev_cleaned.json.gz" --explicit "$data/dolphin18k/reformatted-combined.json.gz"
	problems textbook --explicit "$textbook" --labels lab/labels/textbook.jsonl
	problems held-out --held-out --implicit "$textbook" --model "$work/second.model"
fi

"$work/python/bin/python" -B lab/reader/python/train.py --work "$work" --out model/reader "$@"
