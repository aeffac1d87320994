"""Why a request is turned down. Each becomes a `Problem` with its HTTP status."""

import math
from collections.abc import Iterable, Sequence
from http import HTTPStatus

from pydantic_core import ErrorDetails
from rapidfuzz import fuzz

from vivoxx.errors import VivoxxError

MAX_FAULTS_NAMED = 5


class Rejected(VivoxxError):
    status: HTTPStatus

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unauthenticated(Rejected):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Rejected):
    status = HTTPStatus.FORBIDDEN


class NotFound(Rejected):
    """Also for what another organisation owns, so that its existence is not revealed."""

    status = HTTPStatus.NOT_FOUND

    def __init__(self, kind: str) -> None:
        super().__init__("not_found", f"This credential knows no such {kind}. Check the id and the key.")


class Conflict(Rejected):
    status = HTTPStatus.CONFLICT


class Gone(Rejected):
    status = HTTPStatus.GONE


class TooLarge(Rejected):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class Invalid(Rejected):
    status = HTTPStatus.UNPROCESSABLE_ENTITY


class InvalidField(Invalid):
    """For input whose reader can point to the field, by its dotted path."""

    def __init__(self, code: str, path: str, reason: str) -> None:
        super().__init__(code, f"{path}: {reason}")
        self.path = path


class TooManyRequests(Rejected):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, code: str, message: str, retry_after_s: float) -> None:
        super().__init__(code, message)
        self.retry_after_s = math.ceil(retry_after_s)


class Unavailable(Rejected):
    status = HTTPStatus.SERVICE_UNAVAILABLE


def describe_faults(faults: Sequence[ErrorDetails], *within: str) -> str:
    """Where the input is wrong and why, without the input itself, which may be a patient's words."""
    named = faults[:MAX_FAULTS_NAMED]
    places = (".".join(map(str, (*within, *fault["loc"]))) for fault in named)
    return "; ".join(": ".join(filter(None, pair)) for pair in zip(places, map(reason_of, named), strict=True))


def nearest(word: str, valid: Iterable[str]) -> str:
    """What was most likely meant."""
    return max(sorted(valid), key=lambda candidate: fuzz.ratio(word[:200].lower(), candidate.lower()))


def reason_of(fault: ErrorDetails) -> str:
    return fault["msg"].removeprefix("Value error, ")
