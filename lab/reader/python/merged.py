"""The base model with an adapter merged into it, as the transformers library runs it: the reference for the Go encoder."""

from pathlib import Path

import torch
from safetensors.torch import load_file
from transformers import BertConfig, BertModel

MAPS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "output": "attention.output.dense",
    "up": "intermediate.dense",
    "down": "output.dense",
}
NORMS = {"norm1": "attention.output.LayerNorm", "norm2": "output.LayerNorm"}
LAYERS, WIDTH, HEADS, INNER = 6, 384, 12, 1536


def merged(base: Path, adapter: dict[str, torch.Tensor]) -> BertModel:
    """Loads model.safetensors from the folder base and merges the adapter, as model/readerfile describes it."""
    state = {name.removeprefix("bert."): tensor for name, tensor in load_file(base / "model.safetensors").items()}
    places = {"norm": "embeddings.LayerNorm"}
    for n in range(LAYERS):
        places |= {f"layer.{n}.{ours}": f"encoder.layer.{n}.{theirs}" for ours, theirs in (MAPS | NORMS).items()}
    for ours, theirs in places.items():
        if f"{ours}.a" in adapter:
            state[f"{theirs}.weight"] += adapter[f"{ours}.b"].float() @ adapter[f"{ours}.a"].float()
        for part in ("weight", "bias"):
            state[f"{theirs}.{part}"] = adapter.get(f"{ours}.{part}", state[f"{theirs}.{part}"]).float()
    kinds = "embeddings.token_type_embeddings.weight"
    state[kinds] = adapter.get("kinds", state[kinds]).float()

    config = BertConfig.from_dict(
        {
            "hidden_size": WIDTH,
            "num_hidden_layers": LAYERS,
            "num_attention_heads": HEADS,
            "intermediate_size": INNER,
            "type_vocab_size": len(state[kinds]),
            "attn_implementation": "eager",
        }
    )
    model = BertModel(config, add_pooling_layer=False)
    model.load_state_dict({name: state[name] for name in model.state_dict()})
    model.train(False)
    return model
