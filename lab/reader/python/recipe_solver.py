"""The runs that make the solver's adapter. Lengths are in tokens."""

from pathlib import Path

import torch

from encoder import Encoder
from examples import mix
from fit import fit
from reranker import Problem, Reranker, accuracy, fit_trust, judge, load_problems


def train_reranker(work: Path, model: Encoder) -> tuple[Encoder, tuple[float, float]]:
    """Gives a new head to a model that has learned to read passages.

    The textbook's problems come last: until then they are held out from both models, and say how far to trust this one.
    """

    def problems(name: str) -> list[list[Problem]]:
        return [[p] for p in load_problems(work / "examples" / f"{name}.jsonl") if p.derivations.teaches()]

    torch.manual_seed(1)
    model.head = head = Reranker()
    families, written, corpora = problems("families"), problems("written"), problems("corpora")
    fit(model, mix([(families, 4_200_000), (written, 2_400_000), (corpora, 1_200_000)], 0), head.loss, 1.2e-3, work / "reranker.pt")

    judged = judge(model, load_problems(work / "examples" / "held-out.jsonl"))
    trust = fit_trust(judged)
    for name, weights in {"the solver alone": (0.0, 0.0), "the reranker alone": (1e6, 1e6), "both": trust}.items():
        print(f"textbook train, held out, by {name}: {accuracy(judged, weights):.1f}", flush=True)

    last = [(problems("textbook"), 50_000), (families, 40_000), (written, 40_000), (corpora, 20_000)]
    fit(model, mix(last, 1), head.loss, 3e-4, work / "reranker-finished.pt")
    return model, trust
