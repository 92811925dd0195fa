"""The solver's adapter: it scores the derivations that `letx reader problems` lists, as core/reader/judge.go does."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from encoder import WIDTH, Encoder
from examples import batches
from fit import encode, minimise

ROWS, ROLE_WIDTH = 1 << 14, 32  # rerank.Rows, and roleWidth in the judge
SCORE_UNIT = 4000  # core's scoreUnit


class Candidates:
    """Derivations, or the choices of what one asks."""

    def __init__(self, listed: list[dict[str, Any]]) -> None:
        self.features = np.array([f for c in listed for f in c["features"]], dtype=np.int32)
        self.lengths = np.array([len(c["features"]) for c in listed], dtype=np.int32)
        self.own = np.array([c["score"] / SCORE_UNIT for c in listed])
        self.right = np.array([c["right"] for c in listed], dtype=bool)

    def teaches(self) -> bool:
        return bool(self.right.any() and not self.right.all())


@dataclass
class Problem:
    ids: list[int]
    kinds: list[int]
    numbers: list[int]
    derivations: Candidates
    choices: list[Candidates]  # of each derivation


def load_problems(path: Path) -> list[Problem]:
    with path.open() as lines:
        return [
            Problem(
                p["ids"],
                p["kinds"],
                p["numbers"],
                Candidates(p["derivations"]),
                [Candidates(d.get("choices", [])) for d in p["derivations"]],
            )
            for p in map(json.loads, lines)
        ]


class Reranker(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, 4 * ROLE_WIDTH)
        self.roles = nn.Parameter(torch.zeros(ROWS, ROLE_WIDTH))

    def vectors(self, tokens: Tensor, problem: Problem) -> Tensor:
        parts = self.project(tokens[[0, *problem.numbers]]).view(-1, 4, ROLE_WIDTH)
        return torch.cat([parts[:1, 0], parts[1:, 1], (parts[1:, None, 2] * parts[1:, 3]).view(-1, ROLE_WIDTH)])

    def scores(self, vectors: Tensor, lists: list[Candidates]) -> list[Tensor]:
        features = torch.from_numpy(np.concatenate([c.features for c in lists]))
        lengths = torch.from_numpy(np.concatenate([c.lengths for c in lists]))
        each = (self.roles.index_select(0, features % ROWS) * vectors.index_select(0, features // ROWS)).sum(1)
        sums = torch.zeros(len(lengths)).index_add(0, torch.repeat_interleave(lengths), each)
        return list(torch.split(sums, [len(c.lengths) for c in lists]))

    def loss(self, tokens: Tensor, problem: Problem) -> Tensor:
        """It learns to rank alone: beside the solver, which knows its training problems by heart, it would learn nothing."""
        lists = [problem.derivations, *[c for c in problem.choices if c.teaches()][-1:]]
        scores = self.scores(self.vectors(tokens, problem), lists)
        return torch.stack([s.logsumexp(0) - s[c.right].logsumexp(0) for s, c in zip(scores, lists, strict=True)]).sum()


@torch.no_grad()
def judge(model: Encoder, problems: list[Problem]) -> list[tuple[Problem, list[Tensor]]]:
    """Gives the scores of each problem's derivations, and then of each derivation's choices."""
    head = model.head
    assert isinstance(head, Reranker)
    return [
        (p, head.scores(head.vectors(tokens, p), [p.derivations, *p.choices]))
        for batch in batches([p for p in problems if p.choices])
        for tokens, p in zip(encode(model, batch), batch, strict=True)
    ]


def accuracy(judged: list[tuple[Problem, list[Tensor]]], trust: tuple[float, float]) -> float:
    right = 0
    for p, scores in judged:
        best = int((p.derivations.own + trust[0] * scores[0].numpy()).argmax())
        right += p.choices[best].right[(p.choices[best].own + trust[1] * scores[1 + best].numpy()).argmax()]
    return 100 * right / len(judged)


def fit_trust(judged: list[tuple[Problem, list[Tensor]]]) -> tuple[float, float]:
    """Weighs the reranker against the solver by likelihood, which is steadier than accuracy on a few hundred problems."""

    def weigh(lists: list[tuple[Candidates, Tensor]]) -> float:
        weights = torch.ones(2, dtype=torch.double, requires_grad=True)

        def loss() -> Tensor:
            joint = [(weights[0] * torch.from_numpy(c.own) + weights[1] * s, c.right) for c, s in lists if c.teaches()]
            return torch.stack([j.logsumexp(0) - j[right].logsumexp(0) for j, right in joint]).mean()

        minimise(weights, loss)
        return max((weights[1] / weights[0]).item(), 0)

    choices = [pair for p, scores in judged for pair in zip(p.choices, scores[1:], strict=True)]
    return weigh([(p.derivations, scores[0]) for p, scores in judged]), weigh(choices)
