"""A stand-in for `vivoxx up` with two light parts: `python supervised.py DATA_DIR`."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from vivoxx.ops.up.ports import PortChooser
from vivoxx.ops.up.stack import running
from vivoxx.ops.up.supervisor import Part

# Like the worker, it has a child of its own, which ignores SIGTERM.
SERVER = '(trap "" TERM; exec sleep 600) & exec "$0" -m http.server --bind 127.0.0.1 --directory "$1" "$2"'


def server(name, folder):
    with PortChooser() as ports:
        port = ports.any()
    command = ["sh", "-c", SERVER, sys.executable, str(folder), str(port)]
    return Part(name, command, {"PATH": os.environ["PATH"]}, f"http://127.0.0.1:{port}/")


async def main(data_dir):
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with running([server("first", data_dir), server("last", data_dir)], data_dir, print):
        print("ready", flush=True)
        await stop.wait()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
