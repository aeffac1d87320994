"""Opens models in ONNX Runtime, set up to share a few cores with the rest of a call."""

import os
from pathlib import Path
from typing import Literal

import onnxruntime  # type: ignore[import-untyped]
import psutil
from onnxruntime import InferenceSession, RunOptions

from vivoxx.errors import VivoxxError
from vivoxx.speech.half_precision import in_half_precision

__all__ = ["CudaMissing", "Device", "InferenceSession", "RunOptions", "open_model", "open_small_model"]

Device = Literal["cpu", "cuda"]

MAX_THREADS = 8
ONLY_FATAL = 4
CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


class CudaMissing(VivoxxError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"VIVOXX_DEVICE is cuda, but {cause}, or unset VIVOXX_DEVICE.")


def open_model(model: Path | bytes, device: Device) -> InferenceSession:
    cores = len(os.sched_getaffinity(0)) if psutil.LINUX else psutil.cpu_count(logical=False) or 1
    options = _options(threads=min(cores, MAX_THREADS))
    return _open_on_cuda(model, options) if device == "cuda" else InferenceSession(model, options, providers=[CPU])


def open_small_model(model: Path) -> InferenceSession:
    """It runs on the calling thread, since waking other threads or a GPU would cost more than it saves."""
    return InferenceSession(model, _options(threads=1), providers=[CPU])


def _options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = ONLY_FATAL
    # Its threads spin while they wait for work. Unbounded, that doubles a run's cost when the cores are shared.
    options.add_session_config_entry("session.intra_op.spin_duration_us", "50")
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return options


def _open_on_cuda(model: Path | bytes, options: onnxruntime.SessionOptions) -> InferenceSession:
    if CUDA not in onnxruntime.get_available_providers():
        raise CudaMissing("this ONNX Runtime is built without it. Install onnxruntime-gpu in place of onnxruntime")
    onnxruntime.preload_dlls()
    if isinstance(model, Path):
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(model.parent))
        model = in_half_precision(model)
    # By default, cuDNN would time all its algorithms again for every new length of audio.
    session = InferenceSession(model, options, providers=[(CUDA, {"cudnn_conv_algo_search": "HEURISTIC"})])
    # ONNX Runtime turns to the CPU by itself when CUDA fails, on loading and on running.
    if CUDA not in session.get_providers():
        raise CudaMissing("CUDA did not start. Check `nvidia-smi`, and that CUDA and cuDNN are installed")
    session.disable_fallback()
    return session
