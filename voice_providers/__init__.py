"""On-premises clients for recognition (`stt`), the gateway (`llm`) and synthesis (`tts`), for any LiveKit agent.

Each reaches only the origins on an allow-list. This module and `transport` import nothing of LiveKit.
"""

from voice_providers.errors import HostNotAllowed, ProviderError, UnknownProvider, UnsafeSetting
from voice_providers.transport import AllowList, Endpoint, allow_listed_client

__all__ = [
    "AllowList",
    "Endpoint",
    "HostNotAllowed",
    "ProviderError",
    "UnknownProvider",
    "UnsafeSetting",
    "allow_listed_client",
]
