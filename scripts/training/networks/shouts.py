"""The shout network. `assistant.hearing.network` runs it, and says what each part is for."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from assistant.hearing.direction import CURVES
from assistant.hearing.network import (
    CONTEXT_FRAMES,
    FACTS,
    PRINT_SIZE,
    PRINTS,
)
from assistant.hearing.spectrum import BANDS

LOCAL, MEMORY, SHARED, OWN = 256, 224, 128, 40
DILATIONS = (1, 3, 9, 18, 1, 4, 12, 2, 6, 1)
"""The review sees about a second either way from each frame."""
SHARPNESS = 10.0
AGREEMENT_SCALE = 3.0
DROPOUT = 0.1


def around(frames: Tensor, dilation: int) -> Tensor:
    padded = functional.pad(frames, (0, 0, dilation, dilation))
    return torch.cat([padded[..., : -2 * dilation, :], frames, padded[..., 2 * dilation :, :]], -1)


def normal(frames: Tensor) -> Tensor:
    return functional.layer_norm(frames, (int(frames.shape[-1]),))


def _lead(values: Tensor) -> Tensor:
    """For each player (axis 1), by how much their value is over the greatest of the rest."""
    best, second = values.topk(2, dim=1).values.split(1, dim=1)
    return values - torch.where(values == best, second, best)


class AcrossBands(nn.Module):
    """It mixes no frames, so a stream pays for it only once a frame."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.inner = nn.Conv2d(channels, channels, (1, 5), padding=(0, 2))
        self.outer = nn.Conv2d(channels, channels, (1, 3), padding=(0, 1))

    def forward(self, patterns: Tensor) -> Tensor:
        return (patterns + self.outer(self.inner(patterns).relu())).relu()


class Block(nn.Module):
    """One round of the review, in which the scene and each player learn from one another."""

    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.shared = nn.Linear(3 * SHARED + OWN, 3 * SHARED // 2)
        self.shared_out = nn.Linear(3 * SHARED // 2, SHARED)
        self.tell = nn.Linear(SHARED + OWN, OWN)
        self.own = nn.Linear(3 * OWN, OWN)
        self.own_out = nn.Linear(OWN, OWN)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, shared: Tensor, own: Tensor) -> tuple[Tensor, Tensor]:
        each = normal(own)
        pooled = each.amax(1)
        wide = torch.cat([around(normal(shared), self.dilation), pooled], -1)
        shared = shared + self.shared_out(self.dropout(self.shared(wide).relu()))
        told = self.tell(torch.cat([normal(shared), pooled], -1))
        each = self.own(around(each, self.dilation)) + told[:, None]
        return shared, own + self.own_out(each.relu())


class ShoutModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patterns = nn.Sequential(
            nn.Conv2d(1, 32, (3, 5), padding=(0, 2)),
            nn.ReLU(),
            nn.Conv2d(32, 48, (3, 4), stride=(1, 2), padding=(0, 1)),
            nn.ReLU(),
            AcrossBands(48),
            nn.Conv2d(48, 64, (1, 4), stride=(1, 2), padding=(0, 1)),
            nn.ReLU(),
            AcrossBands(64),
            nn.Conv2d(64, 32, 1),
        )
        self.dropout = nn.Dropout(DROPOUT)
        self.local = nn.Linear(32 * BANDS // 4 + BANDS, LOCAL)
        self.timbre = nn.Linear(32 * BANDS // 4 + LOCAL + BANDS, LOCAL)
        self.prints = nn.Linear(LOCAL, PRINTS * PRINT_SIZE)
        self.memory = nn.LSTM(LOCAL, MEMORY, batch_first=True)
        self.speaking = nn.Linear(MEMORY, 2)
        self.shared = nn.Linear(LOCAL + MEMORY, SHARED)
        self.own = nn.Linear(2 * (PRINTS + CURVES) + FACTS, OWN)
        self.blocks = nn.ModuleList(map(Block, DILATIONS))
        self.shared_out = nn.Linear(SHARED, 7)
        self.own_out = nn.Linear(OWN, 2)
        with torch.no_grad():
            self.shared_out.bias[3:5] = -4

    def describe(self, spectra: Tensor) -> tuple[Tensor, Tensor]:
        """Local features and voice prints, for all frames but the first few."""
        patterns = self.patterns(spectra[:, None]).permute(0, 2, 3, 1).flatten(2)
        patterns = self.dropout(normal(patterns))
        local = self.local(torch.cat([patterns, spectra[:, CONTEXT_FRAMES:]], -1))
        local = normal(local).relu()
        middle = spectra[:, CONTEXT_FRAMES - 1 : -1]
        shape = middle - middle.mean(-1, keepdim=True)
        timbre = self.timbre(torch.cat([patterns, local, shape], -1))
        prints = self.prints(normal(timbre).relu()).unflatten(-1, (PRINTS, PRINT_SIZE))
        return local, functional.normalize(prints, dim=-1)

    @staticmethod
    def likeness(prints: Tensor, known: Tensor, shares: Tensor) -> Tensor:
        """How like each voice each frame is: (..., players, frames, prints).

        `known` are the prints of a table's voices, and `shares` (..., players, known) says how
        much of each voice each is. The first print is compared with a voice's mean, and the others
        with its nearest frames.
        """
        means = functional.normalize(shares @ known[..., 0, :], dim=-1)
        likenesses = [means @ prints[..., 0, :].transpose(-1, -2) * SHARPNESS]
        for kind in range(1, PRINTS):
            pairs = (known[..., kind, :] * SHARPNESS) @ prints[..., kind, :].transpose(-1, -2)
            likenesses.append((shares @ pairs.exp()).log())
        return torch.stack(likenesses, -1) / 4

    def review(
        self, local: Tensor, memory: Tensor, likeness: Tensor, agreement: Tensor, facts: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits for each frame, and for each player at each frame."""
        shared = self.shared(torch.cat([local, memory], -1))
        agreement = agreement * AGREEMENT_SCALE
        facts = facts[:, :, None].expand(-1, -1, local.shape[1], -1)
        own = self.own(
            torch.cat([likeness, agreement, _lead(likeness), _lead(agreement), facts], -1)
        )
        for block in self.blocks:
            shared, own = block(shared, own)
        return self.shared_out(normal(shared)), self.own_out(own)
