"""Clears SQLite's files of what was erased. PostgreSQL's own vacuum reuses that space.

SQLite overwrites a deleted row, but leaves older copies in its log, and now and then in a page that the row has left.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from datetime import date
from pathlib import Path

from sqlalchemy import Engine, text
from sqlalchemy.orm import Session

READERS_WAIT_S = 0.1
"""Writers wait as long. What a slow reader holds back goes at the next attempt."""
QUICK_BYTES = 16 * 2**20
"""A file of this size is rewritten in a fraction of a second."""


class Scrubber:
    """The file's `user_version` holds the day on which it was last rewritten."""

    def __init__(self, engine: Engine, writers_turn: AbstractContextManager[object]) -> None:
        self._path = engine.url.database if engine.dialect.name == "sqlite" else None
        self._turn = writers_turn

    def empty_log(self) -> None:
        if self._path:
            with self._alone(self._path) as connection:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def is_quick(self) -> bool:
        """Whether a rewrite would be over before a caller notices."""
        return not self._path or Path(self._path).stat().st_size <= QUICK_BYTES

    def rewrite_if_due(self, today: date) -> None:
        """Once a day. Writers wait until it is done."""
        if self._path:
            with self._alone(self._path) as connection:
                if connection.execute("PRAGMA user_version").fetchone() != (today.toordinal(),):
                    connection.executescript(f"VACUUM; PRAGMA user_version = {today.toordinal()}")

    def make_due(self, tx: Session) -> None:
        if self._path:
            tx.execute(text("PRAGMA user_version = 0"))

    @contextmanager
    def _alone(self, path: str) -> Iterator[sqlite3.Connection]:
        with self._turn, closing(sqlite3.connect(path, timeout=READERS_WAIT_S)) as connection:
            yield connection
