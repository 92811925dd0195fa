"""Exports the merged encoder to ONNX and quantises it with onnxruntime's own tools, for browser/versus.

It writes plain.onnx, quantised as exported, and fused.onnx, which onnxruntime's BERT optimiser has fused first.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional
from transformers import BertModel

from merged import HEADS, LAYERS, WIDTH, merged


class Exportable(nn.Module):
    """BERT without a mask, spelt so that the optimiser fuses every part of it."""

    def __init__(self, bert: BertModel) -> None:
        super().__init__()
        self.parts = bert

    def forward(self, ids: Tensor, kinds: Tensor) -> Tensor:
        part = self.parts.get_submodule
        positions = self.parts.get_buffer("embeddings.position_ids")[:, : ids.size(1)]
        x: Tensor = part("embeddings.word_embeddings")(ids) + part("embeddings.token_type_embeddings")(kinds)
        x = part("embeddings.LayerNorm")(x + part("embeddings.position_embeddings")(positions))
        for n in range(LAYERS):
            part = self.parts.get_submodule(f"encoder.layer.{n}").get_submodule
            q, k, v = (
                part(f"attention.self.{name}")(x).view(x.size(0), x.size(1), HEADS, WIDTH // HEADS).permute(0, 2, 1, 3)
                for name in ("query", "key", "value")
            )
            shares = functional.softmax(q @ k.transpose(-1, -2) / (WIDTH // HEADS) ** 0.5, dim=-1)
            mixed = (shares @ v).permute(0, 2, 1, 3).reshape(x.size(0), x.size(1), WIDTH)
            x = part("attention.output")(mixed, x)
            x = part("output")(part("intermediate")(x), x)
        states: Tensor = x
        return states


def quantise(source: Path, out: Path) -> None:
    quantize_dynamic(
        source,
        out,
        per_channel=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    print(out.name, dict(Counter(node.op_type for node in onnx.load(out).graph.node)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("base", type=Path, help="a folder with model.safetensors")
    parser.add_argument("adapter", type=Path, help="the adapter to merge")
    parser.add_argument("out", type=Path, help="the folder to write to")
    args = parser.parse_args()
    torch.set_num_threads(1)

    bert = merged(args.base, load_file(args.adapter))
    model = Exportable(bert).train(False)
    ids = torch.arange(2000, 2016)[None]
    kinds = ids % 2
    with torch.no_grad():
        torch.testing.assert_close(model(ids, kinds), bert(ids, token_type_ids=kinds).last_hidden_state, atol=1e-4, rtol=0)

    with tempfile.TemporaryDirectory() as scratch:
        plain, fused = Path(scratch, "plain.onnx"), Path(scratch, "fused.onnx")
        torch.onnx.export(
            model,
            (ids, kinds),
            plain,
            input_names=["ids", "kinds"],
            output_names=["states"],
            dynamic_axes={name: {0: "batch", 1: "tokens"} for name in ("ids", "kinds", "states")},
            opset_version=17,
            dynamo=False,
        )
        optimize_model(str(plain), "bert", num_heads=HEADS, hidden_size=WIDTH, opt_level=0).save_model_to_file(str(fused))
        for source in (plain, fused):
            quantise(source, args.out / source.name)


if __name__ == "__main__":
    main()
