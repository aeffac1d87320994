"""An event loop whose clock jumps to the next timer, so that waits cost nothing and orderings repeat."""

import asyncio
import selectors


class _Skipping(selectors.DefaultSelector):
    now_s = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Everything is waiting, and no timer is set."
        self.now_s += timeout
        return []


class _VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = _Skipping()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.now_s


def run_on_virtual_time(coroutine):
    with asyncio.Runner(loop_factory=_VirtualLoop) as runner:
        return runner.run(coroutine)
