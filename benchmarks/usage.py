"""What a worker and its children use while calls are under way."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil

SETTLED_AFTER_S = 12
SAMPLED_FOR_S = 15


@dataclass(frozen=True)
class Usage:
    cores: float
    native_cores: float
    """In threads of LiveKit's SDK: Opus, the jitter buffer, the network. No Python code can spare these."""
    memory_mb: float


async def sample_usage(worker: psutil.Process) -> Usage:
    await asyncio.sleep(SETTLED_AFTER_S)
    family = [worker, *worker.children(recursive=True)]
    began_s, all_s, native_s = time.monotonic(), _total(family, _cpu_s), _total(family, _native_cpu_s)
    await asyncio.sleep(SAMPLED_FOR_S)
    lasted_s = time.monotonic() - began_s
    return Usage(
        (_total(family, _cpu_s) - all_s) / lasted_s,
        (_total(family, _native_cpu_s) - native_s) / lasted_s,
        _total(family, _memory_mb),
    )


def _total(family: Sequence[psutil.Process], measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    for process in family:
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def _cpu_s(process: psutil.Process) -> float:
    return process.cpu_times().user + process.cpu_times().system


def _native_cpu_s(process: psutil.Process) -> float:
    """Python's threads keep the name of their process, and the SDK names its own."""
    native = (thread for thread in process.threads() if psutil.Process(thread.id).name() != process.name())
    return sum(thread.user_time + thread.system_time for thread in native)


def _memory_mb(process: psutil.Process) -> float:
    """Proportional, so that pages shared between forked jobs count once."""
    return float(process.memory_full_info().pss / 1e6)
