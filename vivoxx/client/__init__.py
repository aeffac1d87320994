"""The API as a conversation's `Backend`, and the gateway as its `Model`.

`vivoxx.client.gateway` is imported by name, as it brings LiveKit with it.
"""

from vivoxx.client.api import ApiClient
from vivoxx.client.connection import ApiRefused
from vivoxx.client.session import ApiSession

__all__ = ["ApiClient", "ApiRefused", "ApiSession"]
