"""Whose a timbre is. `assistant.hearing.timbre` runs it."""

from collections.abc import Mapping

import torch
from torch import Tensor

_TAIL = 0.5
"""Keeps one odd word from being certain to be nobody's."""


def timbre_evidence(
    model: Mapping[str, Tensor], timbres: Tensor, samples: Tensor, lessons: Tensor, counts: Tensor
) -> Tensor:
    """In log odds. `samples` are each player's mean, and `lessons` the sum of `counts` words."""
    # The more this word is raised over the table's samples, the less they say of it.
    effort = (timbres - samples.mean(-2)) @ model["effort"] + model["usual_effort"]
    raised = effort.sigmoid()[..., None, None]
    worth = torch.lerp(model["sample_worths"][0], model["sample_worths"][1], raised).exp()
    expected = worth * (samples @ model["directions"] + raised * model["raising"])
    words = worth + counts[..., None]
    expected = (expected + lessons @ model["directions"]) / words
    distances = ((timbres @ model["directions"])[..., None, :] - expected).square().mean(-1)
    spreads = 1 + 1 / words[..., 0]
    return -((distances / spreads + _TAIL).log() + spreads.log() / (1 + _TAIL)) * model["sharpness"]
