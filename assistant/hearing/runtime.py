"""Runs our networks, by ONNX Runtime.

Each is defined once, in `scripts/training/networks/`. `scripts/training/export.py` writes its graph
into `models/graphs.zip` with no weights, which are handed over here as it is loaded.
"""

import atexit
import os
import threading
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

import numpy as np

from assistant.hearing.spectrum import Floats
from assistant.hearing.weights import bundled_model
from assistant.store.runtime import no_runtime

GRAPHS = "graphs.zip"
_ERRORS_ONLY = 3
_MOST_CALLS = 16

before_exit = threading.Semaphore(_MOST_CALLS)
"""Held during each call of ONNX Runtime, which aborts the program if Python exits in mid-call."""


@atexit.register
def _end_calls() -> None:
    for _ in range(_MOST_CALLS):
        before_exit.acquire()


_run_options: ContextVar[Any] = ContextVar("run_options", default=None)


class Brake:
    """Once it is pulled, from any thread, the graphs that run with it fitted stop and raise."""

    def __init__(self) -> None:
        self._options = load_runtime().RunOptions()

    def pull(self) -> None:
        self._options.terminate = True

    @contextmanager
    def fitted(self) -> Iterator[None]:
        earlier = _run_options.set(self._options)
        try:
            yield
        finally:
            _run_options.reset(earlier)


class Graph:
    """It may be run from several threads at once."""

    def __init__(self, name: str, weights: Mapping[str, np.ndarray], threads: int = 1) -> None:
        """Each of its weights is looked up once, and copied."""
        runtime = load_runtime()
        with zipfile.ZipFile(bundled_model(GRAPHS)) as graphs:
            graph, names = graphs.read(f"{name}.onnx"), graphs.read(f"{name}.txt").decode().split()
        options = runtime.SessionOptions()
        options.log_severity_level = _ERRORS_ONLY
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Either would hold on to the memory of its largest run.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        arrays = [np.asarray(weights[each], order="C") for each in names]
        values = [runtime.OrtValue.ortvalue_from_numpy(array) for array in arrays]
        if names:
            options.add_external_initializers(names, values)
        with before_exit:
            self._session = runtime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._session.disable_fallback()

    def __call__(self, outputs: Sequence[str], **inputs: np.ndarray) -> list[Floats]:
        with before_exit:
            return list(self._session.run(outputs, inputs, _run_options.get()))


@cache
def load_runtime() -> Any:
    """Raises PartyError if this laptop has none."""
    # Unless it finds this when it is imported, it sends telemetry and leaves an identifier.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        with before_exit:
            import onnxruntime
    except ImportError as error:
        raise no_runtime(error) from None
    onnxruntime.disable_telemetry_events()  # For Windows, which does not heed the variable.
    return onnxruntime
