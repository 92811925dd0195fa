#!/usr/bin/env bash
# Measures what each lever adds: trains the shipped recipe without the textbook, then without one lever more, and
# scores each model. Name levers to run only those. It works on a copy of the committed tree.
set -euo pipefail
cd "$(dirname "$0")/.."
export GOTOOLCHAIN=go1.27.3
LETX_DATA=$(cd "${LETX_DATA:-../shared}" && pwd)
export LETX_DATA
data=$LETX_DATA/data
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# edit FILE SCRIPT fails if the script no longer changes anything.
edit() {
	sed "$2" "$1" >"$1.new"
	! cmp -s "$1" "$1.new" && mv "$1.new" "$1"
}

levers=("$@")
[[ $# -gt 0 ]] || levers=(nothing families corpora written units sense composition)
for lever in "${levers[@]}"; do (
	mkdir "$work/$lever"
	git archive HEAD | tar -x -C "$work/$lever"
	cd "$work/$lever"
	flags=(--no-calibrate --exclude "$LETX_DATA/textbook/train.jsonl")
	case $lever in
	nothing | families | corpora | written) ;;
	units) edit core/quantity/find.go '/\.convert(/d' ;;
	sense) edit core/features/problem.go 's/solutionStep = .*/solutionStep = 0/' ;;
	composition) flags+=(--compose 0) ;;
	*) echo "ablate.sh: there is no lever named $lever" >&2 && exit 2 ;;
	esac
	WITHOUT=$lever model/train.sh "${flags[@]}" 2>/dev/null
	go build -o letx ./cmd/letx
	score() { ./letx eval "$@" | awk '$1 == "all" { print $3 }'; }
	asdiv=()
	for fold in 0 1 2 3 4; do asdiv+=("$data/asdiv/ASDiv.xml@nfolds/asdiv-a/fold$fold.txt"); done
	echo "without $lever: textbook train $(score "$LETX_DATA/textbook/train.jsonl"), dev $(score "$LETX_DATA/textbook/dev.jsonl")," \
		"DRAW-1K test $(score "$data/draw1k/draw.json@draw-test.txt"), ASDiv-A $(score "${asdiv[@]}")"
); done
