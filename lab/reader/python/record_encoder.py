"""Records a few of PyTorch's hidden states, for the Go encoder's parity test. Run it again when the base changes:

python lab/reader/python/record_encoder.py BASE_FOLDER model/readerfile/testdata/pytorch.safetensors
"""

import argparse
import math
import zlib
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import BertTokenizer

from merged import INNER, LAYERS, MAPS, NORMS, WIDTH, merged

RANK = 32
RECORDED_TOKENS = 6
QUESTION = "How many more books did the library lend in June than in May?"
REPORT = (
    "The town library lent 980 books in May and 1,250 in June, when the summer reading club began. "
    "Its budget rose by 4.5 percent to $212,000, most of it for longer opening hours. "
    "Volunteers repaired the roof of the children's room, which had leaked since the storm in February. "
)


def random(seed: str, name: str, middle: float, spread: float, *shape: int) -> torch.Tensor:
    """Values that follow from the seed and the name, as in model/readerfile/fixture_test.go."""
    h = (torch.arange(math.prod(shape)) + zlib.crc32((seed + name).encode())) & 0xFFFFFFFF
    h = ((h ^ h >> 16) * 0x85EBCA6B) & 0xFFFFFFFF
    h = ((h ^ h >> 13) * 0xC2B2AE35) & 0xFFFFFFFF
    return (middle + spread * ((h >> 16).double() / 32768 - 1)).float().reshape(shape)


def random_adapter(seed: str) -> dict[str, torch.Tensor]:
    """An adapter with every tensor that changes the encoder."""
    plans: dict[str, tuple[float, float, *tuple[int, ...]]] = {"kinds": (0, 0.03125, 3, WIDTH)}
    for name in ["norm", *(f"layer.{n}.{norm}" for n in range(LAYERS) for norm in NORMS)]:
        plans[f"{name}.weight"] = (0.75, 0.25, WIDTH)
        plans[f"{name}.bias"] = (0, 0.125, WIDTH)
    for n in range(LAYERS):
        for name in MAPS:
            rows, columns = INNER if name == "up" else WIDTH, INNER if name == "down" else WIDTH
            plans[f"layer.{n}.{name}.a"] = (0, 0.0625, RANK, columns)
            plans[f"layer.{n}.{name}.b"] = (0, 0.0625, rows, RANK)
            plans[f"layer.{n}.{name}.bias"] = (0, 0.125, rows)
    return {name: random(seed, name, *plan) for name, plan in plans.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="a folder with model.safetensors and vocab.txt")
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    torch.set_num_threads(1)

    tokenizer = BertTokenizer.from_pretrained(args.base)
    models = {role: merged(args.base, random_adapter(role)) for role in ("passage", "solver")}
    recorded: dict[str, torch.Tensor] = {}
    for text, passage in {"short": REPORT.split(". ")[0], "long": REPORT * 6}.items():
        ids = torch.tensor(tokenizer(QUESTION, passage)["input_ids"])
        kinds = torch.arange(len(ids)) * 3 // len(ids)
        tokens = torch.linspace(0, len(ids) - 1, RECORDED_TOKENS).long()
        # The Go side reads floats only.
        recorded |= {f"{text}.ids": ids.float(), f"{text}.kinds": kinds.half(), f"{text}.tokens": tokens.half()}
        for role, model in models.items():
            with torch.no_grad():
                states = model(input_ids=ids[None], token_type_ids=kinds[None]).last_hidden_state
            recorded[f"{text}.{role}"] = states[0, tokens].half()
    save_file(recorded, args.out)


if __name__ == "__main__":
    main()
