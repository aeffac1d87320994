"""Opens models in ONNX Runtime, set up to share a few cores with the rest of a call."""

import os
from pathlib import Path

import onnxruntime  # type: ignore[import-untyped]
import psutil
from onnxruntime import InferenceSession, RunOptions

__all__ = ["InferenceSession", "RunOptions", "open_model"]

MAX_THREADS = 8
ONLY_FATAL = 4


def open_model(model: Path | bytes, *, is_small: bool = False) -> InferenceSession:
    """A small model runs on the calling thread, since waking others would cost more than they save."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1 if is_small else min(_usable_cores(), MAX_THREADS)
    options.log_severity_level = ONLY_FATAL
    # Otherwise its threads keep the cores busy between runs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if psutil.LINUX else psutil.cpu_count(logical=False) or 1
