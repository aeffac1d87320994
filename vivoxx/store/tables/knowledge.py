"""What a clinic has written for its agent to answer from."""

from sqlalchemy.orm import Mapped, mapped_column

from vivoxx.store.tables.base import ClinicId, Table


class KnowledgePage(Table):
    __tablename__ = "knowledge_pages"

    clinic_id: Mapped[ClinicId] = mapped_column(primary_key=True)
    language: Mapped[str] = mapped_column(primary_key=True)
    slug: Mapped[str] = mapped_column(primary_key=True)
    title: Mapped[str]
    markdown: Mapped[str]
