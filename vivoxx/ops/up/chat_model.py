"""The process that serves the chat model: llama.cpp's server, for the gateway alone."""

import os
import signal
import sys

import xllamacpp  # type: ignore[import-untyped]

from vivoxx.ops.up.ports import LOOPBACK

NICENESS = 10
"""Audio takes the processor first. At 19, a browser drawing the face on the same cores would stop the model dead."""
CONTEXT_TOKENS = 4096
BATCH_TOKENS = 64
"""A cancelled request is noticed only between batches."""
PREFIX_CACHE_MIB = 1024
MOST_THREADS = 8
ALL_LAYERS = 999
NO_CUDA = (
    "VIVOXX_DEVICE is cuda, but llama.cpp finds no CUDA device. "
    "Install xllamacpp's CUDA build and check `nvidia-smi`, or unset VIVOXX_DEVICE."
)


def main() -> None:
    os.nice(NICENESS)
    server = xllamacpp.Server(chosen_parameters())  # Returns once the model is loaded, and serves on its own threads.
    # From here on, llama.cpp would quote requests and answers in its warnings.
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    while server:
        signal.pause()


def chosen_parameters() -> xllamacpp.CommonParams:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = os.environ["CHAT_MODEL_PATH"]
    # The weights are repacked for the processor, so mapping the file would hold them twice.
    parameters.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    parameters.hostnames = [LOOPBACK]
    parameters.port = int(os.environ["CHAT_MODEL_PORT"])
    parameters.api_keys = [os.environ["CHAT_MODEL_KEY"]]
    parameters.ui = parameters.endpoint_slots = False
    parameters.offline = True
    parameters.n_parallel = 1
    parameters.n_ctx = CONTEXT_TOKENS
    parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
    parameters.cache_ram_mib = PREFIX_CACHE_MIB
    cores = min(int(os.environ["CHAT_MODEL_CORES"]), MOST_THREADS)
    parameters.cpuparams_batch.n_threads = cores
    # Generating threads wait for each other at every layer, so one that shares a core with audio slows them all.
    parameters.cpuparams.n_threads = max(1, cores - 1)
    parameters.n_gpu_layers = _gpu_layers(os.environ["CHAT_MODEL_DEVICE"])
    return parameters


def _gpu_layers(device: str) -> int:
    """Left to itself, llama.cpp takes any GPU that it finds, and turns to the CPU without a word if it finds none."""
    if device == "cpu":
        return 0
    if not any(found["name"].startswith("CUDA") for found in xllamacpp.get_device_info()):
        sys.exit(NO_CUDA)
    return ALL_LAYERS


if __name__ == "__main__":
    main()
