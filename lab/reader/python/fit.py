"""One run of training, which goes on from its last checkpoint."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from encoder import Encoder
from examples import T, Tokens

CHECKPOINT_STEPS = 50
TABLE_GAIN = 8
EXAMPLES_PER_STEP = 14  # about; dividing by a constant gives a long window the weight of a short one


def encode(model: Encoder, batch: Sequence[Tokens]) -> list[Tensor]:
    """Gives each window's vectors, without its padding."""
    longest = max(len(e.ids) for e in batch)
    ids = torch.tensor([e.ids + [0] * (longest - len(e.ids)) for e in batch])
    kinds = torch.tensor([e.kinds + [0] * (longest - len(e.ids)) for e in batch])
    return [vectors[: len(e.ids)] for vectors, e in zip(model(ids, kinds).unbind(), batch, strict=True)]


def groups(model: Encoder) -> list[dict[str, Any]]:
    """A row of the reranker's table starts at zero and is seldom met, so it needs far longer steps than the rest."""
    gains = {name: TABLE_GAIN if name == "head.roles" else 1 for name, _ in model.named_parameters()}
    return [
        {"params": [p for name, p in model.named_parameters() if gains[name] == gain], "gain": gain} for gain in sorted(set(gains.values()))
    ]


def fit(model: Encoder, run: list[list[T]], loss: Callable[[Tensor, T], Tensor], rate: float, checkpoint: Path) -> None:
    """The rate rises for the first steps, holds, and falls to nothing over the last three fifths."""
    optimizer = torch.optim.AdamW(groups(model), betas=(0.9, 0.98), weight_decay=0.0, fused=True)
    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        model.load_state_dict(state["model"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["step"]
    total, count, began = 0.0, 0, time.time()
    for step, batch in enumerate(run[done:], done + 1):
        for group in optimizer.param_groups:
            group["lr"] = group["gain"] * rate * min(step / min(40, len(run) / 8), 1, (len(run) + 1 - step) / (0.6 * len(run)))
        summed = torch.stack([loss(vectors, e) for vectors, e in zip(encode(model, batch), batch, strict=True)]).sum()
        optimizer.zero_grad()
        torch.autograd.backward(summed / EXAMPLES_PER_STEP)
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        total, count = total + summed.item(), count + len(batch)
        if step % CHECKPOINT_STEPS == 0 or step == len(run):
            partial = checkpoint.with_suffix(".partial")
            torch.save({"model": model.state_dict(), "optimizer": optimizer.state_dict(), "step": step}, partial)
            partial.replace(checkpoint)
            print(f"{checkpoint.stem}: step {step} of {len(run)}, loss {total / count:.2f}, {time.time() - began:.0f} s", file=sys.stderr)
            total, count = 0.0, 0


def minimise(weights: Tensor, loss: Callable[[], Tensor]) -> None:
    """For a few weights and a smooth loss."""
    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        value = loss()
        torch.autograd.backward(value)
        return value

    optimizer.step(step)
