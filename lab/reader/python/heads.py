"""The operation head, with each of the publication's two span heads.

A head turns a window's vectors into the log-probability of every reading. Training raises the sum over the readings
that give the answer, so where there are several the model chooses among them as it learns.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import WIDTH
from examples import ADD, DIVIDE, MULTIPLY, NONE, SPAN, SUBTRACT, Example

LONGEST_SPAN = 30
NEVER = -1e4


@dataclass
class Readings:
    """Log-probabilities."""

    operation: Tensor  # [operation]
    span: Tensor  # [first token, last token], counted from the passage's start
    pair: Tensor  # [left operand, right operand]

    def of(self, label: list[int], start: int) -> Tensor:
        operation, i, j = label
        if operation == NONE:
            return self.operation[NONE]
        if operation == SPAN:
            return self.operation[SPAN] + self.span[i - start, j - start]
        if operation in (ADD, MULTIPLY):
            return self.operation[operation] + torch.logaddexp(self.pair[i, j], self.pair[j, i])
        return self.operation[operation] + self.pair[i, j]

    def best(self, start: int) -> tuple[float, list[int]]:
        """The likeliest answer. Only a division needs its order: a difference is shown with the larger first."""
        span = self.span + torch.full_like(self.span, NEVER).tril(-1) + torch.full_like(self.span, NEVER).triu(LONGEST_SPAN)
        tables = {SPAN: span}
        if len(self.pair) > 1:
            either = torch.logaddexp(self.pair, self.pair.T)
            tables |= {ADD: either, SUBTRACT: either, MULTIPLY: either, DIVIDE: self.pair}
        operation = max(tables, key=lambda o: float(self.operation[o] + tables[o].max()))
        table = tables[operation]
        i, j = divmod(int(table.argmax()), len(table))
        shift = start if operation == SPAN else 0
        return float(self.operation[operation] + table[i, j]), [operation, i + shift, j + shift]


class Head(nn.Module):
    def __init__(self, logits: int) -> None:
        super().__init__()
        self.operation, self.span = nn.Linear(WIDTH, DIVIDE + 1), nn.Linear(WIDTH, logits)

    def readings(self, vectors: Tensor, example: Example) -> Readings:
        first, last = torch.tensor(example.operands, dtype=torch.long).view(-1, 2).T
        span, pair = self.point(self.span(vectors), example.start, first, last)
        return Readings(self.operation(vectors[0]).log_softmax(0), span, pair)

    def point(self, logits: Tensor, start: int, first: Tensor, last: Tensor) -> tuple[Tensor, Tensor]:
        raise NotImplementedError

    def loss(self, vectors: Tensor, example: Example) -> Tensor:
        readings = self.readings(vectors, example)
        return -torch.stack([readings.of(label, example.start) for label in example.labels]).logsumexp(0)


class FourLogits(Head):
    """Where the span or the left operand starts and ends, and where the right operand does."""

    def __init__(self) -> None:
        super().__init__(4)

    def point(self, logits: Tensor, start: int, first: Tensor, last: Tensor) -> tuple[Tensor, Tensor]:
        ends = logits[start:-1].log_softmax(0)
        pair = (logits[first, 0] + logits[last, 1])[:, None] + (logits[first, 2] + logits[last, 3]) + NEVER * torch.eye(len(first))
        return ends[:, 0, None] + ends[:, 1], pair - pair.flatten().logsumexp(0)


class InsideOutside(Head):
    """Each token is inside or outside the answer. A third logit, on [CLS], says which operand is the left one."""

    def __init__(self) -> None:
        super().__init__(3)

    def point(self, logits: Tensor, start: int, first: Tensor, last: Tensor) -> tuple[Tensor, Tensor]:
        inside = logits[:, 1] - logits[:, 0]
        all_outside = -functional.softplus(inside[1:]).sum()
        before = functional.pad(inside.cumsum(0), (1, 0))
        operand = before[last + 1] - before[first]
        ones = torch.ones(len(first), len(first))
        order = functional.logsigmoid(logits[0, 2] * (ones.triu(1) - ones.tril(-1))) + NEVER * torch.eye(len(first))
        return all_outside + before[start + 1 : -1] - before[start:-2, None], all_outside + operand[:, None] + operand + order
