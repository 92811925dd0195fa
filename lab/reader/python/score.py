"""Scores a model by the likeliest reading. `letx reader score` scores the product, which also pools readings that agree."""

import json
import re
import string
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from encoder import WIDTH, Encoder
from examples import ADD, DIVIDE, SPAN, Example, Item, batches
from export import UNCALIBRATED, export
from fit import encode
from heads import Head


def f1(answer: str, accepted: list[str]) -> float:
    def words(text: str) -> Counter[str]:
        return Counter(re.sub(r"\b(a|an|the)\b", " ", text.lower().translate(str.maketrans("", "", string.punctuation))).split())

    given = words(answer)
    return max(2 * (given & words(a)).total() / max(given.total() + words(a).total(), 1) for a in accepted)


def merit(example: Example, reading: list[int], by_words: bool) -> float:
    operation, i, j = reading
    if by_words:
        return f1("".join(example.words[i - example.start : j + 1 - example.start]), example.answers) if operation == SPAN else 0
    return float(reading in example.labels or (ADD <= operation < DIVIDE and [operation, j, i] in example.labels))


def in_float(model: Encoder, examples: list[Example]) -> Iterator[tuple[Tensor, Example]]:
    for batch in batches(examples):
        yield from zip(encode(model, batch), batch, strict=True)


def in_8_bits(model: Encoder, examples: list[Example], letx: Path) -> Iterator[tuple[Tensor, Example]]:
    with tempfile.TemporaryDirectory() as folder:
        adapter, windows = Path(folder, "adapter"), Path(folder, "windows")
        export(model, adapter, calibration=UNCALIBRATED)
        windows.write_text("\n".join(json.dumps({"ids": e.ids, "kinds": e.kinds}) for e in examples))
        command = [str(letx), "reader", "vectors", "--adapter", str(adapter)]
        with windows.open() as lines, subprocess.Popen(command, stdin=lines, stdout=subprocess.PIPE) as go:
            assert go.stdout
            for e in examples:
                yield torch.frombuffer(bytearray(go.stdout.read(4 * WIDTH * len(e.ids))), dtype=torch.float32).view(len(e.ids), WIDTH), e


@torch.no_grad()
def score(model: Encoder, items: list[Item], by_words: bool, letx: Path | None = None) -> float:
    """The mean F1, or else the share of right answers, in percent, over the questions that have an answer.

    Given the command line, it takes the vectors from its 8-bit encoder.
    """
    assert isinstance(model.head, Head)
    best: dict[int, tuple[float, float]] = {}
    numbered = [replace(example, item=n) for n, item in enumerate(items) for example in item if example.answers]
    for vectors, example in in_8_bits(model, numbered, letx) if letx else in_float(model, numbered):
        chance, reading = model.head.readings(vectors, example).best(example.start)
        if example.item not in best or chance > best[example.item][0]:
            best[example.item] = chance, merit(example, reading, by_words)
    return 100 * sum(m for _, m in best.values()) / len(best)
