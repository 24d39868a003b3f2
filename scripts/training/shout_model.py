"""The shout network in PyTorch. `assistant.hearing.network` is its twin, and explains it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.hearing.direction import CURVES
from assistant.hearing.network import (
    AGREEMENT_SCALE,
    CONTEXT_FRAMES,
    DILATIONS,
    FACTS,
    PRINT_SIZE,
    PRINTS,
    SHARPNESS,
)
from assistant.hearing.spectrum import BANDS

LOCAL, MEMORY, SHARED, OWN = 160, 112, 72, 24


def _around(frames: Tensor, dilation: int) -> Tensor:
    padded = functional.pad(frames, (0, 0, dilation, dilation))
    return torch.cat([padded[..., : -2 * dilation, :], frames, padded[..., 2 * dilation :, :]], -1)


def _normal(frames: Tensor) -> Tensor:
    return functional.layer_norm(frames, frames.shape[-1:])


def _lead(values: Tensor) -> Tensor:
    """For each player (axis 1), by how much their value is over the greatest of the rest."""
    best, second = values.topk(2, dim=1).values.split(1, dim=1)
    return values - torch.where(values == best, second, best)


class Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.shared = nn.Linear(3 * SHARED + OWN, SHARED)
        self.own = nn.Linear(3 * OWN, OWN)
        self.tell = nn.Linear(SHARED + OWN, OWN)

    def forward(self, shared: Tensor, own: Tensor) -> tuple[Tensor, Tensor]:
        pooled = own.max(dim=1).values
        wide = torch.cat([_around(_normal(shared), self.dilation), pooled], -1)
        shared = shared + self.shared(wide).relu()
        told = self.tell(torch.cat([_normal(shared), pooled], -1))
        return shared, own + (self.own(_around(own, self.dilation)) + told[:, None]).relu()


class ShoutModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Conv2d(1, 16, (3, 6), stride=(1, 2))
        self.second = nn.Conv2d(16, 24, (3, 4), stride=(1, 2))
        self.local = nn.Linear(24 * 18 + BANDS, LOCAL)
        self.timbre = nn.Linear(LOCAL + BANDS, 160)
        self.prints = nn.Linear(160, PRINTS * PRINT_SIZE)
        self.memory = nn.LSTM(LOCAL, MEMORY, batch_first=True)
        self.speaking = nn.Linear(MEMORY, 2)
        self.shared = nn.Linear(LOCAL + MEMORY + 1, SHARED)
        self.own = nn.Linear(2 * (PRINTS + CURVES) + FACTS, OWN)
        self.blocks = nn.ModuleList(map(Block, DILATIONS))
        self.shared_out = nn.Linear(SHARED, 6)
        self.own_out = nn.Linear(OWN, 2)
        with torch.no_grad():
            self.shared_out.bias[3:5] = -4

    def describe(self, spectra: Tensor) -> tuple[Tensor, Tensor]:
        """Local features and voice prints, for all frames but the first few."""
        picture = spectra[:, None].contiguous(memory_format=torch.channels_last)
        patterns = self.second(self.first(picture).relu()).relu().permute(0, 2, 3, 1).flatten(2)
        local = self.local(torch.cat([patterns, spectra[:, CONTEXT_FRAMES:]], -1))
        local = _normal(local).relu()
        middle = spectra[:, CONTEXT_FRAMES - 1 : -1]
        timbre = self.timbre(torch.cat([local, middle - middle.mean(-1, keepdim=True)], -1))
        prints = self.prints(_normal(timbre).relu()).unflatten(-1, (PRINTS, PRINT_SIZE))
        return local, functional.normalize(prints, dim=-1)

    @staticmethod
    def likeness(prints: Tensor, known: Tensor, shares: Tensor) -> Tensor:
        """How like each voice each frame is: (scenes, players, frames, prints).

        `known` are the prints of a table's voices. `shares` (scenes, players, known) says how much
        of each voice each is, since what has been learnt differs from scene to scene.
        """
        means = functional.normalize(shares @ known[:, 0], dim=-1)
        likenesses = [means @ prints[:, :, 0].mT * SHARPNESS]
        for kind in range(1, PRINTS):
            pairs = (prints[:, :, kind] @ (known[:, kind] * SHARPNESS).T).exp()
            likenesses.append((shares @ pairs.mT).log())
        return torch.stack(likenesses, -1) / 4

    def review(
        self, local: Tensor, memory: Tensor, likeness: Tensor, agreement: Tensor, facts: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits for each frame, and for each player at each frame."""
        shared = self.shared(torch.cat([local, memory, torch.ones_like(local[..., :1])], -1))
        agreement = agreement * AGREEMENT_SCALE
        facts = facts[:, :, None].expand(-1, -1, local.shape[1], -1)
        own = self.own(
            torch.cat([likeness, agreement, _lead(likeness), _lead(agreement), facts], -1)
        )
        for block in self.blocks:
            shared, own = block(shared, own)
        return self.shared_out(_normal(shared)), self.own_out(own)
