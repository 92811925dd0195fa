"""Reads the windows that `letx reader examples` writes, and mixes them into batches."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol, TypeVar

NONE, SPAN, ADD, SUBTRACT, MULTIPLY, DIVIDE = range(6)
BATCH_TOKENS = 1400


class Tokens(Protocol):
    ids: list[int]
    kinds: list[int]


T = TypeVar("T", bound=Tokens)


@dataclass
class Example:
    item: int
    ids: list[int]
    kinds: list[int]
    start: int  # the passage's first token
    operands: list[list[int]]  # first and last token
    labels: list[list[int]]  # an operation, then two operands or the ends of a span; any of them is right
    words: list[str] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)


Item = list[Example]


def load(folder: Path, name: str) -> list[Item]:
    items: dict[int, Item] = defaultdict(list)
    with (folder / f"{name}.jsonl").open() as lines:
        for line in lines:
            example = Example(**json.loads(line))
            items[example.item].append(example)
    return list(items.values())


def has_pair(item: Item) -> bool:
    return any(label[0] > SPAN for example in item for label in example.labels)


def first_pair(item: Item) -> Item:
    """The publication's label: the first pair that the search finds, be it right or mere chance."""
    return [replace(example, labels=example.labels[:1]) for example in item]


def draw(items: list[list[T]], tokens: int, seed: int) -> list[T]:
    """Goes round the items, taking another window of each every time, until there are so many tokens."""
    lots = random.Random(seed)
    drawn: list[T] = []
    turn = seed
    while True:
        for item in lots.sample(items, len(items)):
            drawn.append(item[turn % len(item)])
            tokens -= len(drawn[-1].ids)
            if tokens <= 0:
                return drawn
        turn += 1


def batches(examples: list[T]) -> list[list[T]]:
    """Puts windows of like length together, so that little is padding."""
    made: list[list[T]] = [[]]
    for example in sorted(examples, key=lambda e: len(e.ids)):
        if made[-1] and (len(made[-1]) + 1) * len(example.ids) > BATCH_TOKENS:
            made.append([])
        made[-1].append(example)
    return made


def mix(parts: list[tuple[list[list[T]], int]], seed: int) -> list[list[T]]:
    """Spreads each part's tokens evenly over the run."""
    placed = []
    for items, tokens in parts:
        drawn = draw(items, tokens, seed)
        placed += [(i / len(drawn), example) for i, example in enumerate(drawn)]
    examples = [example for _, example in sorted(placed, key=lambda p: p[0])]
    lots = random.Random(seed)
    run: list[list[T]] = []
    for first in range(0, len(examples), 1000):
        made = batches(examples[first : first + 1000])
        run += lots.sample(made, len(made))
    return run
