"""What the shout network is taught: how many answers are under way, their edges, and whose."""

import torch
from torch import Tensor
from torch.nn import functional

from assistant.hearing.network import LESSON_WEIGHT
from assistant.hearing.spectrum import BANDS
from scripts.training.networks.shouts import ShoutModel
from scripts.training.shout_batches import SCENES_A_TABLE, Batch

_COUNT_WEIGHTS = (0.8, 1.2, 1.4)
"""A word that is taken for noise is lost, while a noise that is let in still meets the engine."""
_MOST_RECORDINGS = 512
_WARP_BANDS, _TABLE_COLOUR, _SCENE_COLOUR = 1.0, 0.18, 0.05


class Lesson:
    def __init__(self, model: ShoutModel, scenes: int, device: str) -> None:
        """`scenes` are those of a batch."""
        self._model, self._device = model, torch.device(device)
        self._count_weights = torch.tensor(_COUNT_WEIGHTS, device=device)
        self._state = (torch.zeros(1, scenes, model.memory.hidden_size, device=device),) * 2

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        with self._device:
            return self._losses(batch)

    def _losses(self, batch: Batch) -> dict[str, Tensor]:
        model, scenes = self._model, len(batch.spectra)
        spectra, samples = _altered(batch) if model.training else (batch.spectra, batch.samples)
        local, prints = model.describe(spectra.float())
        samples = model.describe(samples.float())[1]
        # Half of the scenes start from another's memory, as listening goes on for hours.
        kept = (torch.rand(1, scenes, 1) < 0.5).float()
        memory, state = model.memory(local, (self._state[0] * kept, self._state[1] * kept))
        self._state = (state[0].detach(), state[1].detach())

        likeness, learnt = _likeness(batch, prints, samples)
        has_voices = (torch.rand(scenes, 1) > 0.07).float()
        agreement, is_placed, crowding = _direction(batch, has_voices)
        is_racer = torch.maximum(batch.is_racer.float(), 1 - has_voices)
        facts = torch.stack([is_racer, learnt * has_voices, is_placed, crowding], -1)
        heeded = likeness * has_voices[..., None, None]
        shared, own = model.review(local, memory, heeded, agreement, facts)
        return self._compared(batch, model.speaking(memory), likeness, shared, own)

    def _compared(
        self, truth: Batch, speaking: Tensor, likeness: Tensor, shared: Tensor, own: Tensor
    ) -> dict[str, Tensor]:
        binary, choice = functional.binary_cross_entropy_with_logits, functional.cross_entropy
        count, players = truth.answering.sum(1).clamp(max=2), truth.answering[:, :-1]
        is_answer = count.clamp(max=1)
        share = players / players.sum(1, keepdim=True).clamp(min=1)
        voice = -(share * likeness.sum(-1).log_softmax(1)).sum() / share.sum().clamp(min=1)
        owner = choice(own[..., 1], truth.owner, reduction="none") * truth.weight
        din = binary(shared[..., 6], truth.din, reduction="none")
        is_speaking = is_answer.maximum(truth.talking)
        return {
            "follow": binary(speaking, torch.stack([is_speaking, is_answer], -1)),
            "count": 2 * choice(shared[..., :3].mT, count.long(), self._count_weights),
            "edges": 8 * binary(shared[..., 3:5], truth.edges),
            "talk": 0.4 * binary(shared[..., 5], truth.talking),
            "din": (din * is_answer).sum() / is_answer.sum().clamp(min=1),
            "voice": 0.7 * voice,
            "who": 0.8 * _who_loss(own[..., 0], truth),
            "owner": 0.7 * owner.sum() / truth.weight.sum().clamp(min=1),
        }


def _altered(batch: Batch) -> tuple[Tensor, Tensor]:
    """Each table gets new throats and a new microphone, since a batch is used several times."""

    def curves(count: int, spread: float) -> Tensor:
        return functional.interpolate(torch.randn(count, 1, 6) * spread, BANDS, mode="linear")

    tables = len(batch.samples)
    bands = (torch.arange(BANDS) + curves(tables, _WARP_BANDS)).round().clamp(0, BANDS - 1).long()
    colours, spectra = curves(tables, _TABLE_COLOUR), batch.spectra.view(tables, -1, BANDS)
    spectra, samples = (x.gather(2, bands.expand_as(x)) + colours for x in (spectra, batch.samples))
    return spectra.view_as(batch.spectra) + curves(len(batch.spectra), _SCENE_COLOUR), samples


def _likeness(batch: Batch, prints: Tensor, samples: Tensor) -> tuple[Tensor, Tensor]:
    """To each voice, and the share of it that is lessons: lone answers in the other scenes."""
    tables, seats = len(samples), torch.arange(batch.is_racer.shape[1])[:, None]
    prints = prints.unflatten(0, (tables, SCENES_A_TABLE))
    chances = torch.rand(tables, SCENES_A_TABLE, _MOST_RECORDINGS)
    is_known = chances < 1.6 * torch.rand(tables, SCENES_A_TABLE, 1) - 0.4
    words = batch.lesson_words[:, None].expand_as(batch.is_new)
    is_learnt = (is_known.gather(2, words) & batch.is_new)[:, :, None]
    lessons = (is_learnt & (batch.lesson_owners[:, None, None] == seats)) * LESSON_WEIGHT
    own_sample = (batch.sample_owners[:, None, None] == seats).expand(-1, SCENES_A_TABLE, -1, -1)
    shares = torch.cat([own_sample.float(), lessons], -1)
    totals = shares.sum(-1, keepdim=True)
    known = prints.flatten(1, 2)[torch.arange(tables)[:, None], batch.lessons]
    likeness = ShoutModel.likeness(prints, torch.cat([samples, known], 1)[:, None], shares / totals)
    return likeness.flatten(0, 1), (lessons.sum(-1) / totals[..., 0]).flatten(0, 1)


def _direction(batch: Batch, has_voices: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Half of the scenes have one microphone. In a few, players have moved or are not placed."""
    scenes, players = batch.is_racer.shape
    kind = torch.rand(scenes, 1)
    has_moved = kind[..., None] < 0.015
    agreement = batch.agreement.roll(1, dims=1).where(has_moved[..., None], batch.agreement).float()
    bearings = batch.bearings.roll(1, dims=1).where(has_moved, batch.bearings)
    is_lost = (kind > 0.44) & (torch.rand(scenes, players) < 0.5)
    is_placed = ((kind < 0.48) & ~is_lost & bearings.any(-1)) * has_voices
    bearings = bearings * is_placed[..., None]
    crowding = (bearings @ bearings.mT * (1 - torch.eye(players))).amax(-1)
    return agreement * is_placed[..., None, None], is_placed, crowding


def _who_loss(logits: Tensor, truth: Batch) -> Tensor:
    """Given that one answers, or two, how unlikely the true one or the true pair was thought."""
    players, stranger = truth.answering[:, :-1], truth.answering[:, -1]
    count, true = players.sum(1) * (1 - stranger), (logits * players).sum(1)
    first, second = torch.triu_indices(logits.shape[1], logits.shape[1], 1, device=logits.device)
    one = (logits.logsumexp(1) - true) * (count == 1)
    two = ((logits[:, first] + logits[:, second]).logsumexp(1) - true) * (count == 2)
    return (one + two).sum() / ((count == 1) | (count == 2)).sum().clamp(min=1)
