"""Writes an adapter file, as model/readerfile reads it."""

import json
import subprocess
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from encoder import Encoder
from examples import Example
from fit import encode, minimise
from heads import Head

UNCALIBRATED = [1.0, 0.0, 1.0, 0.0]


def export(model: Encoder, path: Path, **settings: list[float]) -> None:
    tensors = model.state_dict() | {f"head.{name}": torch.tensor(values) for name, values in settings.items()}
    save_file({name: tensor.half().contiguous() for name, tensor in tensors.items()}, path)


@torch.no_grad()
def record(model: Encoder, examples: list[Example], path: Path) -> None:
    """Writes a few windows with the chances that the heads give them in float, for core/reader's parity test."""
    assert isinstance(model.head, Head)
    with path.open("w") as lines:
        for vectors, e in zip(encode(model, examples), examples, strict=True):
            r = model.head.readings(vectors, e)
            logs = {"operation": r.operation, "first": r.span.logsumexp(1), "last": r.span.logsumexp(0), "pair": r.pair.flatten()}
            chances = {name: [round(chance, 3) for chance in values.exp().tolist()] for name, values in logs.items()}
            window = {"ids": e.ids, "kinds": e.kinds, "start": e.start, "operands": e.operands}
            print(json.dumps(window | chances, separators=(",", ":")), file=lines)


def calibrate(letx: Path, adapter: Path) -> list[float]:
    """Fits a slope and an offset on the log-odds of an uncalibrated adapter: for words, then for calculations.

    It reads the questions set aside for tuning, in int8. Those that have no answer are wrong whatever it says.
    """
    command = [str(letx), "reader", "score", "--json", "--adapter", str(adapter), "*.tune"]
    outcomes = [json.loads(line) for line in subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.splitlines()]
    lines: list[float] = []
    for words in True, False:
        some = [o for o in outcomes if (o["result"]["operation"] == "span") == words]
        odds = torch.tensor([o["result"]["confidence"] for o in some]).logit(0.005)
        lines += regress(odds, torch.tensor([float(o["merit"] >= 0.5) for o in some]))
    return lines


def regress(x: Tensor, right: Tensor) -> list[float]:
    line = torch.tensor([1.0, 0.0], requires_grad=True)
    minimise(line, lambda: functional.binary_cross_entropy_with_logits(line[0] * x + line[1], right))
    return [float(value) for value in line.detach()]
