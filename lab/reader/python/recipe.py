"""The runs that make the passage adapter, and the short ones that compare ways of making it. Lengths are in tokens."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import torch

from encoder import Encoder
from examples import Example, Item, first_pair, has_pair, load, mix
from fit import fit
from heads import FourLogits, Head, InsideOutside
from score import score

FOLDS = range(5)
Parts = list[tuple[list[Item], int]]


class Recipe:
    """Every run keeps a checkpoint under its name, so asking for it again costs nothing."""

    def __init__(self, work: Path) -> None:
        self.work = work
        self.set: Callable[[str], list[Item]] = cache(lambda name: load(work / "examples", name))

    def run(self, name: str, start: Encoder | Head, stages: list[Parts], rate: float, seed: int) -> Encoder:
        model = start if isinstance(start, Encoder) else Encoder(self.work / "examples", start)
        assert isinstance(model.head, Head)
        batches: list[list[Example]] = [batch for parts in stages for batch in mix(parts, seed)]
        fit(model, batches, model.head.loss, rate, self.work / f"{name}.pt")
        return model

    def arithmetic(self, tokens: int) -> Parts:
        """Problems of one operation, reports, and a few longer problems that have no such answer."""
        shares = {"arithmetic.train": 0.3, "reports.train": 0.66, "steps.train": 0.04}
        return [(self.set(name), int(share * tokens)) for name, share in shares.items()]

    def drop(self, pairs: bool) -> list[Item]:
        return [item for item in self.set("drop.train") if has_pair(item) == pairs]

    def illinois(self, use: str, without: int | None = None) -> list[Item]:
        return [item for fold in FOLDS if fold != without for item in self.set(f"illinois{fold}.{use}")]

    def squad(self) -> Encoder:
        torch.manual_seed(1)
        return self.run("squad", FourLogits(), [[(self.set("squad.train"), 1_200_000)]], 1e-3, 0)

    def everything(self, tokens: int) -> Parts:
        shares = [(self.set("squad.train"), 0.44), (self.drop(True), 0.29), (self.drop(False), 0.05)]
        return [(items, int(share * tokens)) for items, share in shares] + self.arithmetic(int(0.22 * tokens))

    def stories(self, tokens: int) -> Parts:
        """Problems of one operation, most of them in sets that differ by a word or two and call for another operation."""
        return [(self.set("stories.train"), int(0.8 * tokens)), (self.set("arithmetic.train"), int(0.2 * tokens))]

    def mixed(self) -> Encoder:
        return self.run("mixed", self.squad(), [[*self.everything(4_600_000), *self.stories(1_000_000)]], 1e-3, 1)

    def finished(self, without: int | None = None) -> Encoder:
        """Illinois comes last, so that a model for each of its folds is cheap."""
        name = "finished" if without is None else f"fold{without}"
        parts = [(self.illinois("train", without), 40_000), *self.stories(25_000), *self.everything(45_000)]
        return self.run(name, self.mixed(), [parts], 2e-4, 2)

    def report(self, name: str, model: Encoder, with_drop: bool = True) -> None:
        """Scores on the questions set aside for tuning, and on Illinois, which these runs never see."""
        figures = {
            "SQuAD F1": score(model, self.set("squad.tune"), True),
            "Illinois": score(model, self.illinois("test"), False),
            "reports": score(model, self.set("reports.tune"), False),
        }
        if with_drop:
            figures["DROP"] = score(model, self.set("drop.tune"), False)
        print(f"{name}:", ", ".join(f"{what} {figure:.1f}" for what, figure in figures.items()), flush=True)

    def compare_heads(self) -> None:
        for head in FourLogits, InsideOutside:
            torch.manual_seed(1)
            parts = [(self.set("squad.train"), 80_000), *self.arithmetic(80_000)]
            self.report(head.__name__, self.run(head.__name__, head(), [parts], 1.5e-3, 0), with_drop=False)

    def compare_mixes(self) -> None:
        def plain(tokens: int) -> Parts:
            return [(self.set("squad.train"), tokens // 4), *self.arithmetic(tokens * 3 // 4)]

        first, half = [first_pair(item) for item in self.drop(True)], 70_000
        mixes = {
            "without-drop": [plain(2 * half)],
            "with-drop": [[*plain(half), (first, half)]],
            "drop-first": [[(first, half)], plain(half)],
            "drop-chosen": [[*plain(half), (self.drop(True), half)]],
        }
        for name, stages in mixes.items():
            self.report(name, self.run(name, self.squad(), stages, 1e-3, 1))
