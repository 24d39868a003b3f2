"""Find the directions along which timbres tell a table's players apart.

    python -m scripts.training.train_timbre SHARED WORK

WORK is as for `train_shouts`, and gets `timbre.npz` for `models/`. It takes a few minutes.
"""

from dataclasses import replace

import numpy as np
import torch
from scipy.fft import dct
from torch import Tensor, nn
from torch.nn import functional

from assistant.hearing.spectrum import BANDS, Floats, spectrum
from assistant.hearing.timbre import timbre_of
from scripts.training.networks.timbre import timbre_evidence
from scripts.training.players import Stock
from scripts.training.rooms import Samples
from scripts.training.scenes import Table
from scripts.training.stock import arguments_for, gather_stock

TABLES, PLAYERS, LESSONS, ASKED = 1500, 4, 6, 2
DIRECTIONS, STEPS, TABLES_A_STEP = 100, 800, 48
SHARES = {
    "actors": 0.4,
    "librispeech": 0.3,
    "children": 0.2,
    "clips": 0.04,
    "common_voice": 0.04,
    "shtooka_us": 0.02,
}
"""Only the actors show what really raising a voice does to it."""
_STIFFNESS = 0.03
"""Against straying from the first guess, since there are few actors."""


class TimbreModel(nn.Module):
    """The tensors that `timbre_evidence` needs, in a form that is easy to learn."""

    def __init__(self, basis: Tensor) -> None:
        super().__init__()
        self.basis = basis
        self.turn = nn.Parameter(torch.zeros(len(basis), DIRECTIONS))
        self.scales = nn.Parameter(torch.zeros(DIRECTIONS))
        self.raising = nn.Parameter(torch.zeros(DIRECTIONS))
        self.effort = nn.Parameter(torch.zeros(len(basis)))
        self.usual_effort = nn.Parameter(torch.tensor(0.0))
        self.sample_worths = nn.Parameter(torch.tensor([1.2, 0.0]))
        self.sharpness = nn.Parameter(torch.tensor(3.0))

    def tensors(self) -> dict[str, Tensor]:
        turned = torch.eye(*self.turn.shape) + self.turn
        return {
            "directions": self.basis @ (turned * self.scales.exp()),
            "raising": 3 * self.raising,
            "effort": 0.3 * self.basis @ self.effort,
            "usual_effort": self.usual_effort,
            "sample_worths": self.sample_worths,
            "sharpness": self.sharpness.exp(),
        }


def hear_tables(stock: Stock) -> tuple[Tensor, Tensor]:
    """For each table and player: the mean timbre of the sample, and those of some answers."""

    def timbre(word: Samples) -> Floats:
        return timbre_of(spectrum(word[0], 1)[:-1])

    random, samples, answers = np.random.default_rng(0), [], []
    for _ in range(TABLES):
        table, seats = Table(stock, PLAYERS, random), range(PLAYERS)
        samples.append([np.mean([*map(timbre, table.voice_sample(x))], axis=0) for x in seats])
        answers.append(
            [[timbre(table.lone_answer(x)) for _ in range(LESSONS + ASKED)] for x in seats]
        )
    return torch.from_numpy(np.array(samples)), torch.from_numpy(np.array(answers))


def first_guess(answers: Tensor) -> Tensor:
    """Directions in which one player's words vary by 1, those that part the players most first."""
    # In cepstra, the caution that is added blurs fine detail no more than coarse.
    cosines = torch.from_numpy(dct(np.eye(BANDS, dtype=np.float32), norm="ortho"))
    cepstra = torch.block_diag(cosines, cosines, torch.eye(answers.shape[-1] - 2 * BANDS))
    within = ((answers - answers.mean(2, keepdim=True)).flatten(0, 2) @ cepstra).T.cov()
    sizes, axes = torch.linalg.eigh(within + 0.02 * within.diag().diag())
    whitening = cepstra @ axes / sizes.sqrt()
    between = (answers.mean(2) - answers.mean((1, 2))[:, None]).flatten(0, 1) @ whitening
    return whitening @ torch.linalg.eigh(between.T.cov())[1].flip(1)


def train(samples: Tensor, answers: Tensor) -> TimbreModel:
    model = TimbreModel(first_guess(answers))
    rest = [each for each in model.parameters() if each is not model.turn]
    adam = torch.optim.Adam([{"params": [model.turn], "lr": 2e-3}, {"params": rest, "lr": 2e-2}])
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(adam, STEPS)
    owners = torch.arange(PLAYERS).repeat_interleave(ASKED).repeat(TABLES_A_STEP)
    for _ in range(STEPS):
        tables = torch.randint(len(samples), (TABLES_A_STEP,))
        words = answers[tables][:, :, torch.randperm(LESSONS + ASKED)]
        counts = (
            torch.rand(len(tables), PLAYERS) * torch.rand(len(tables), 1) * (LESSONS + 1)
        ).floor()
        lessons = (
            words[:, :, :LESSONS] * (torch.arange(LESSONS) < counts[..., None])[..., None]
        ).sum(2)
        asked = words[:, :, LESSONS:].flatten(1, 2)
        evidence = timbre_evidence(
            model.tensors(), asked, samples[tables][:, None], lessons[:, None], counts[:, None]
        )
        loss = functional.cross_entropy(evidence.flatten(0, 1), owners)
        adam.zero_grad()
        torch.autograd.backward(loss + _STIFFNESS * model.turn.square().sum())
        adam.step()
        schedule.step()
    return model


def main() -> None:
    arguments = arguments_for(__doc__).parse_args()
    torch.manual_seed(0)
    stock = replace(gather_stock(arguments.shared, arguments.work), shares=SHARES, raised_share=0.8)
    tensors = train(*hear_tables(stock)).tensors()
    arrays = {name: tensor.detach().numpy() for name, tensor in tensors.items()}
    np.savez(arguments.work / "timbre.npz", allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
