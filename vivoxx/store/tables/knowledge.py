"""What a clinic has written for its agent to answer from, and what callers asked in vain."""

from datetime import datetime

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Id, SessionId, Table


class KnowledgePage(Table):
    __tablename__ = "knowledge_pages"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    language: Mapped[str] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    markdown: Mapped[str]


class UnansweredQuestion(Table):
    """A caller's words, masked. They go when their session's transcript does."""

    __tablename__ = "unanswered_questions"
    __table_args__ = (Index(None, "clinic_id", "asked_at"),)

    id: Mapped[Id]
    clinic_id: Mapped[ClinicId]
    session_id: Mapped[SessionId] = mapped_column(index=True)
    language: Mapped[str]
    text: Mapped[str]
    asked_at: Mapped[datetime]
