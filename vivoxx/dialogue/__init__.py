"""The conversation, its fence and its grounding. No audio, LiveKit, HTTP or SQL."""
