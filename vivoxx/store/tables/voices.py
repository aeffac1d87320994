"""The Piper voices that operators have added."""

from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import Table


class VoiceRecord(Table):
    __tablename__ = "voices"

    id: Mapped[str] = mapped_column(primary_key=True)
    language: Mapped[str]
    digest: Mapped[str]
    config: Mapped[bytes]
    added_at: Mapped[datetime | None]
    """Empty until all its parts are stored."""


class VoicePart(Table):
    """A model is stored a part at a time, so that no caller's write waits for the whole of it."""

    __tablename__ = "voice_parts"

    voice_id: Mapped[str] = mapped_column(ForeignKey("voices.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    content: Mapped[bytes]
