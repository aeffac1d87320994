"""Whether this machine can hold Vivoxx, asked before gigabytes are downloaded."""

import shutil
from pathlib import Path

import psutil
from rich.filesize import decimal

from vivoxx.errors import VivoxxError

CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def require_disk(folder: Path, needed_bytes: int) -> None:
    free_bytes = shutil.disk_usage(folder).free
    if free_bytes < needed_bytes:
        raise VivoxxError(
            f"Installing the models takes {decimal(needed_bytes)} of disk, and {folder} has {decimal(free_bytes)} "
            "free. Make room, or set VIVOXX_MODELS_DIR to a folder on another disk."
        )


def require_memory(needed_bytes: int) -> None:
    limit = CONTAINER_LIMIT.read_text("ascii").strip() if CONTAINER_LIMIT.exists() else "max"
    machine_bytes = psutil.virtual_memory().total
    usable_bytes = machine_bytes if limit == "max" else min(machine_bytes, int(limit))
    if usable_bytes < needed_bytes:
        raise VivoxxError(
            f"Vivoxx needs {decimal(needed_bytes)} of memory, and has {decimal(usable_bytes)} here. Give it more, or "
            "set VIVOXX_GATEWAY_URL or VIVOXX_SPEECH_URL to a service on another machine."
        )
