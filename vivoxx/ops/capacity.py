"""The disk, memory and cores that Vivoxx may use here. In a container they are less than the machine has."""

import math
import os
import shutil
from pathlib import Path

import psutil
from rich.filesize import decimal

from vivoxx.errors import VivoxxError

CONTROL_GROUP = Path("/sys/fs/cgroup")


def require_disk(folder: Path, needed_bytes: int) -> None:
    free_bytes = shutil.disk_usage(folder).free
    if free_bytes < needed_bytes:
        raise VivoxxError(
            f"Installing the models takes {decimal(needed_bytes)} of disk, and {folder} has {decimal(free_bytes)} "
            "free. Make room, or set VIVOXX_MODELS_DIR to a folder on another disk."
        )


def require_memory(needed_bytes: int) -> None:
    usable_bytes = min([psutil.virtual_memory().total, *_container_limit("memory.max")])
    if usable_bytes < needed_bytes:
        raise VivoxxError(
            f"Vivoxx needs {decimal(needed_bytes)} of memory, and has {decimal(usable_bytes)} here. Give it more, or "
            "set VIVOXX_GATEWAY_URL or VIVOXX_SPEECH_URL to a service on another machine."
        )


def usable_cores() -> int:
    counts = [psutil.cpu_count(logical=False) or 1]
    if hasattr(os, "sched_getaffinity"):
        counts.append(len(os.sched_getaffinity(0)))
    if share := _container_limit("cpu.max"):
        quota_us, period_us = share
        counts.append(math.ceil(quota_us / period_us))
    return min(counts)


def _container_limit(name: str) -> list[int]:
    """Empty where there is none."""
    path = CONTROL_GROUP / name
    words = path.read_text("ascii").split() if path.exists() else []
    return [] if "max" in words else [int(word) for word in words]
