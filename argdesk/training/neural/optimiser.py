"""Updates a module's weights: its large matrices by Muon, and the rest by Adam."""

import torch
from torch import Tensor, nn

_WARM_UP, _DECAY, _MOMENTUM = 0.05, 0.1, 0.95
_LARGEST_GRADIENT = 2.0
_NARROWEST_MATRIX = 64


class Optimiser:
    """Muon fits the matrices better than Adam does, and in half the epochs.

    PyTorch's own works in bfloat16, which is nine times slower on a processor that lacks it.
    """

    def __init__(self, module: nn.Module, rate: float) -> None:
        self._module, self._rate = module, rate
        weights = [one for one in module.parameters() if one.requires_grad]
        self._momenta = {
            one: torch.zeros_like(one)
            for one in weights
            if one.dim() == 2 and min(one.shape) >= _NARROWEST_MATRIX
        }
        others = [one for one in weights if one not in self._momenta]
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=_DECAY, fused=True)

    @torch.no_grad()
    def step(self, done: float) -> None:
        """Applies the gradients and clears them. `done` is the share of the training that is done."""
        rate = self._rate * min((done + 1e-3) / _WARM_UP, 1, 1.3 * (1 - done))
        nn.utils.clip_grad_norm_(self._module.parameters(), _LARGEST_GRADIENT)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for matrix, momentum in self._momenta.items():
            if matrix.grad is not None:
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                # Scaled to the size of Adam's steps, so that one rate serves both.
                matrix.mul_(1 - rate * _DECAY).sub_(update, alpha=0.2 * rate * max(matrix.shape) ** 0.5)
        self._module.zero_grad()


def _orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with its singular values near 1, by five Newton-Schulz steps (Jordan et al. 2024)."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
