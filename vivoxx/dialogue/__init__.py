"""The conversation, its fence and its grounding. No audio, LiveKit, HTTP or SQL.

`ports` holds what it needs from the world.
"""

from vivoxx.dialogue.conversation import Conversation

__all__ = ["Conversation"]
