"""The frozen base, and the low-rank adapter that training changes."""

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

WIDTH, HEADS, LAYERS, RANK = 384, 12, 6, 32
KINDS = 40  # passage.Kinds: the first half are the question's

# Where the processor multiplies in bfloat16, training does, at twice the speed. Scoring is always in float32.
TRAINING_TYPE = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def product(a: Tensor, b: Tensor) -> Tensor:
    """In float32, NumPy's BLAS is up to twice as fast as PyTorch's on AMD processors."""
    return torch.from_numpy(a.detach().numpy() @ b.detach().numpy()) if a.dtype == torch.float32 else a @ b


class LowRankProduct(torch.autograd.Function):
    """x (W + ba)ᵀ + bias, without the gradient of W, which would be a third of the work."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, a: Tensor, b: Tensor, bias: Tensor) -> Tensor:
        a, b = a.to(x.dtype), b.to(x.dtype)
        merged = product(b, a).add_(weight)
        ctx.save_for_backward(x, merged, a, b)
        return product(x, merged.T).add_(bias.to(x.dtype))

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (x, merged, a, b), g = ctx.saved_tensors, gradients[0].contiguous()
        return product(g, merged), None, product(product(g, b).T, x), product(g.T, product(x, a.T)), g.sum(0)


class Linear(nn.Module):
    def __init__(self, base: dict[str, Tensor], name: str) -> None:
        super().__init__()
        weight = base[name + ".weight"]
        self.frozen = {kind: weight.to(kind) for kind in (torch.float32, TRAINING_TYPE)}
        rows, columns = weight.shape
        self.a = nn.Parameter(torch.randn(RANK, columns) / (3 * columns) ** 0.5)
        self.b = nn.Parameter(torch.zeros(rows, RANK))
        self.bias = nn.Parameter(base[name + ".bias"].clone())

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = LowRankProduct.apply(x, self.frozen[x.dtype], self.a, self.b, self.bias)
        return y


def layer_norm(base: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH, eps=1e-12)
    norm.load_state_dict({part: base[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


class Layer(nn.Module):
    def __init__(self, base: dict[str, Tensor], name: str) -> None:
        super().__init__()
        self.query, self.key, self.value = (Linear(base, f"{name}.attention.self.{p}") for p in ("query", "key", "value"))
        self.output = Linear(base, f"{name}.attention.output.dense")
        self.norm1 = layer_norm(base, f"{name}.attention.output")
        self.up, self.down = Linear(base, f"{name}.intermediate.dense"), Linear(base, f"{name}.output.dense")
        self.norm2 = layer_norm(base, f"{name}.output")

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        kind = TRAINING_TYPE if torch.is_grad_enabled() else torch.float32
        narrow = x.to(kind)
        q, k, v = (p(narrow).view(*real.shape, HEADS, -1).transpose(1, 2) for p in (self.query, self.key, self.value))
        # Written out, since PyTorch's fused attention is several times slower in bfloat16.
        padding = torch.where(real, 0, -torch.inf).to(kind)[:, None, None, :]
        seen = ((q * q.shape[-1] ** -0.5) @ k.mT + padding).softmax(-1) @ v
        x = self.norm1(x + self.output(seen.transpose(1, 2).reshape(-1, WIDTH)))
        y: Tensor = self.norm2(x + self.down(functional.gelu(self.up(x.to(kind)))))
        return y


class Encoder(nn.Module):
    """Its parameters, under these names, are an adapter file."""

    def __init__(self, folder: Path, head: nn.Module) -> None:
        super().__init__()
        base = {name.removeprefix("bert."): t for name, t in load_file(folder / "model.safetensors").items()}
        self.words, self.positions = base["embeddings.word_embeddings.weight"], base["embeddings.position_embeddings.weight"]
        self.kinds = nn.Parameter(base["embeddings.token_type_embeddings.weight"].repeat_interleave(KINDS // 2, 0))
        self.norm = layer_norm(base, "embeddings")
        self.layer = nn.ModuleList(Layer(base, f"encoder.layer.{i}") for i in range(LAYERS))
        self.head = head

    def forward(self, ids: Tensor, kinds: Tensor) -> Tensor:
        """Takes windows padded with id 0, and gives a vector for each token."""
        x: Tensor = self.norm(self.words[ids] + self.positions[: ids.shape[1]] + functional.embedding(kinds, self.kinds))
        x = x.view(-1, WIDTH)
        for layer in self.layer:
            x = layer(x, ids != 0)
        return x.view(*ids.shape, WIDTH)
