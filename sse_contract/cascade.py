"""The settings of one call. Installation, profile, organisation and clinic each override the one before, by field."""

from typing import Literal

from pydantic import Field

from sse_contract.wire import Wire

Layer = Literal["installation", "profile", "organisation", "clinic"]


class SttSettings(Wire):
    provider: str = "dudoxx-stt"
    model: str | None = None


class LlmSettings(Wire):
    provider: str = "litellm"
    model: str = "desk"
    temperature: float = Field(default=0.2, ge=0, le=2)
    mode: Literal["choose", "converse"] = "choose"


class TtsSettings(Wire):
    provider: str = "dudoxx-tts"
    voices: dict[str, str] = {}
    """By language. A language left out gets the service's default voice."""
    speed: float = Field(default=1.0, ge=0.5, le=2)


class TurnTiming(Wire):
    """How long a pause, counted from the last speech, must last before it ends the caller's turn."""

    answered_gap_s: float = Field(default=0.1, gt=0)
    """The words answer the open question, or form a whole sentence."""
    default_gap_s: float = Field(default=0.6, gt=0)
    dictation_gap_s: float = Field(default=1.5, gt=0)
    """In the middle of a date, a number, a spelling or a message."""
    consent_gap_s: float = Field(default=1.0, ge=1)
    """After a yes that would commit a write."""
    silence_s: float = Field(default=12, gt=0)
    """Without any input after a reply, before the agent asks again."""
    model_wait_s: float = Field(default=2.5, gt=0)
    """For the language model's first usable words, before the agent goes on without it."""


class AvatarSettings(Wire):
    id: str = "default"
    skin: str | None = Field(default=None, pattern="^#[0-9a-fA-F]{6}$")
    hair: str | None = Field(default=None, pattern="^#[0-9a-fA-F]{6}$")
    clothes: str | None = Field(default=None, pattern="^#[0-9a-fA-F]{6}$")


class CallSettings(Wire):
    stt: SttSettings = SttSettings()
    llm: LlmSettings = LlmSettings()
    tts: TtsSettings = TtsSettings()
    timing: TurnTiming = TurnTiming()
    avatar: AvatarSettings = AvatarSettings()
    persona: str = ""
    greeting: dict[str, str] = {}
    """By language, the words that open a call."""
    disclosure: dict[str, str] = {}
    """By language, the tenant's wording of "I am an automated assistant". A blank one gets the profile's."""
    tools: tuple[str, ...] = ()
