"""What holds for every request and response: a limit on the body, and headers that keep browsers strict."""

from http import HTTPStatus

from fastapi import Request
from pydantic_core import from_json
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vivoxx.tenancy.problems import Invalid

MAX_BODY_BYTES = 64 * 1024
LIMIT_KEY = "vivoxx.max_body_bytes"

KEEP_FOR_GOOD = "public, max-age=31536000, immutable"
DEFAULT_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


async def read_large_body(request: Request, max_bytes: int) -> bytes:
    """For a route that has seen the credential, and takes more than the usual limit."""
    request.scope[LIMIT_KEY] = max_bytes
    return await request.body()


async def check_json(request: Request) -> None:
    """FastAPI's parser lets through what cannot be stored or sent on: NaN, half characters and deep nesting."""
    if "json" in request.headers.get("content-type", "") and (body := await request.body()):
        try:
            from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise Invalid("invalid_request", f"The body is not plain JSON: {error}.") from None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received_bytes = 0

        async def receive_within_limit() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes > (limit := scope.get(LIMIT_KEY, MAX_BODY_BYTES)):
                raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {limit // 1024} KB")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive_within_limit, send_with_headers)
