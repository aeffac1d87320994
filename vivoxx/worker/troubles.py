"""Which parts of a call are failing. The page and the log are told of each change, once."""

import logging
from collections.abc import Callable
from typing import Literal

from sse_contract.room import Trouble
from vivoxx.errors import VivoxxError
from voice_providers import ProviderError

logger = logging.getLogger(__name__)

Part = Literal["recognition", "synthesis", "api"]

RECOVERED = Trouble(code="recovered", message="Every part of the call works again.")
CURE = "Check that it is running, or run `vivoxx doctor`."
FAULTS: dict[Part, Trouble] = {
    "recognition": Trouble(code="speech_unavailable", message=f"The speech service does not transcribe. {CURE}"),
    "synthesis": Trouble(code="speech_unavailable", message=f"The speech service does not speak. {CURE}"),
    "api": Trouble(code="api_unavailable", message=f"The worker cannot reach the API. {CURE}"),
}


class Troubles:
    def __init__(self, tell: Callable[[Trouble], None]) -> None:
        self._tell = tell
        self._faults: dict[Part, Trouble] = {}

    def __contains__(self, part: Part) -> bool:
        return part in self._faults

    @property
    def latest(self) -> Trouble | None:
        return next(reversed(self._faults.values()), None)

    def report(self, part: Part, error: Exception | None = None) -> None:
        if part in self._faults:
            return
        trouble = FAULTS[part]
        if isinstance(error, ProviderError | VivoxxError):  # A library's own text may hold a URL or a transcript.
            trouble = Trouble(code=trouble.code, message=str(error))
        self._faults[part] = trouble
        logger.warning("%s", trouble.message)
        self._tell(trouble)

    def clear(self, part: Part) -> None:
        if self._faults.pop(part, None):
            logger.info("The call's %s works again.", part)
            self._tell(self.latest or RECOVERED)
