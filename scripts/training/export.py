"""Write every network's graph to `models/graphs.zip`, for ONNX Runtime.

    python -m scripts.training.export

A graph holds no weights, so this is needed only when a definition changes. Beside each is a list
of the weights that it must be given. `graph_parts.py` has each graph's inputs and outputs.
"""

import io
import warnings
import zipfile

import onnx
import torch
from torch import Tensor

from assistant.folders import bundled
from assistant.hearing.runtime import GRAPHS
from scripts.training.graph_parts import TRIAL_LENGTHS, Part, every_part

_OPSET = 20


def traced(part: Part) -> bytes:
    """With the weights among its inputs."""

    class Traced(torch.nn.Module):
        def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
            given = dict(zip(part.inputs, tensors, strict=False))
            weights = dict(zip(part.weights, tensors[len(given) :], strict=True))
            outputs.update(part.run(weights, given))
            return tuple(outputs.values())

    outputs: dict[str, Tensor] = {}
    trials, free_axes, file = [], {}, io.BytesIO()
    for name, shape in part.inputs.items():
        lengths = [TRIAL_LENGTHS.get(str(axis), axis) for axis in shape]
        trials.append(torch.ones(lengths, dtype=torch.int64 if name == "depths" else None))
        free_axes[name] = {at: axis for at, axis in enumerate(shape) if isinstance(axis, str)}
    tensors = (*trials, *part.weights.values())
    Traced()(*tensors)  # To learn the outputs' names.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            Traced(),
            tensors,
            file,
            input_names=[*part.inputs, *part.weights],
            output_names=[*outputs],
            dynamic_axes=free_axes,
            opset_version=_OPSET,
            dynamo=False,
        )
    return file.getvalue()


def exported(part: Part) -> tuple[bytes, list[str]]:
    """The graph, and the weights that it uses: as constants kept elsewhere, they can be packed."""
    model = onnx.load_from_string(traced(part))
    graph = model.graph
    weights = [each for each in graph.input if each.name in part.weights]
    for weight in weights:
        graph.input.remove(weight)
        constant = graph.initializer.add(name=weight.name, dims=part.weights[weight.name].shape)
        constant.data_type = weight.type.tensor_type.elem_type
        constant.data_location = onnx.TensorProto.EXTERNAL
        constant.external_data.add(key="location", value="given")
    for output in graph.output:
        output.type.tensor_type.ClearField("shape")
    for node in graph.node:
        node.ClearField("name")
    return model.SerializeToString(), [weight.name for weight in weights]


def main() -> None:
    made = {part.name: exported(part) for part in every_part()}
    with zipfile.ZipFile(bundled("models") / GRAPHS, "w") as archive:
        for name, (graph, weights) in made.items():
            for suffix, content in ((".onnx", graph), (".txt", "\n".join(weights).encode())):
                archive.writestr(zipfile.ZipInfo(name + suffix), content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
