"""Scores a model in float. `letx reader score` does the same for the shipped one, in int8."""

import re
import string
from collections import Counter
from dataclasses import replace

import torch

from encoder import Encoder
from examples import ADD, DIVIDE, SPAN, Example, Item, batches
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


@torch.no_grad()
def score(model: Encoder, items: list[Item], by_words: bool) -> float:
    """The mean F1, or else the share of right answers, in percent, over the questions that have an answer."""
    assert isinstance(model.head, Head)
    best: dict[int, tuple[float, float]] = {}
    numbered = [replace(example, item=n) for n, item in enumerate(items) for example in item if example.answers]
    for batch in batches(numbered):
        for vectors, example in zip(encode(model, batch), batch, strict=True):
            chance, reading = model.head.readings(vectors, example).best(example.start)
            if example.item not in best or chance > best[example.item][0]:
                best[example.item] = chance, merit(example, reading, by_words)
    return 100 * sum(m for _, m in best.values()) / len(best)
