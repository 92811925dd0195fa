"""Trains the adapters from the examples in a folder of work. train.sh fills that folder, and calls this."""

import argparse
from pathlib import Path

from export import UNCALIBRATED, calibrate, export, record
from recipe import FOLDS, Recipe
from recipe_solver import train_reranker
from score import score


def ship_passage(recipe: Recipe, out: Path) -> None:
    model, draft = recipe.finished(), recipe.work / "uncalibrated.safetensors"
    export(model, draft, calibration=UNCALIBRATED)
    export(model, out / "passage.safetensors", calibration=calibrate(recipe.work / "letx", draft))
    record(model, [item[0] for item in recipe.set("reports.tune")[::40]], out / "passage.recorded.jsonl")


def ship_solver(recipe: Recipe, out: Path) -> None:
    model, trust = train_reranker(recipe.work, recipe.mixed())
    export(model, out / "solver.safetensors", trust=list(trust))


def compare(recipe: Recipe, _: Path) -> None:
    recipe.compare_heads()
    recipe.compare_mixes()


def folds(recipe: Recipe, _: Path) -> None:
    tests = [recipe.set(f"illinois{fold}.test") for fold in FOLDS]
    for name, letx in {"float": None, "8 bits": recipe.work / "letx"}.items():
        scores = [score(recipe.finished(fold), test, False, letx) for fold, test in zip(FOLDS, tests, strict=True)]
        mean = sum(s * len(test) for s, test in zip(scores, tests, strict=True)) / sum(map(len, tests))
        print(f"Illinois in {name}: {mean:.1f}, by fold", *(f"{s:.1f}" for s in scores), flush=True)


def floats(recipe: Recipe, _: Path) -> None:
    model = recipe.finished()
    tests = {"DROP, two operands": (recipe.set("drop.test"), False), "SQuAD dev, every fifth": (recipe.set("squad.test")[::5], True)}
    for name, (test, by_words) in tests.items():
        exact, rounded = (score(model, test, by_words, letx) for letx in (None, recipe.work / "letx"))
        print(f"{name}: {exact:.1f} in float, {rounded:.1f} in 8 bits", flush=True)


STEPS = {"passage": ship_passage, "solver": ship_solver, "compare": compare, "folds": folds, "floats": floats}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("steps", nargs="+", choices=STEPS)
    arguments = parser.parse_args()
    for step in arguments.steps:
        STEPS[step](Recipe(arguments.work), arguments.out)
