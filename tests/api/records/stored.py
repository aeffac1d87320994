"""Looks for words in all that is stored, knowing nothing of where the product puts them."""

import subprocess
from pathlib import Path

from sqlalchemy import MetaData, func, select

from vivoxx.store.tables import JournalEntry


def places_of(store, *words):
    """The tables that hold any of them and, on SQLite, the files whose bytes do."""
    with store.engine.connect() as connection:
        (everything := MetaData()).reflect(connection)
        contents = {name: repr(connection.execute(table.select()).all()) for name, table in everything.tables.items()}
    if store.engine.dialect.name == "sqlite":
        database = Path(store.engine.url.database)
        contents |= {path.name: _read_elsewhere(path) for path in database.parent.glob(f"{database.name}*")}
    return {place for place, content in contents.items() if any(word.lower() in content.lower() for word in words)}


def session_events_in(store):
    """How many a journal that verifies holds, beside what staff did."""
    store.verify_journal()
    with store.reading() as tx:
        return tx.scalar(select(func.count(JournalEntry.session_id)))


def _read_elsewhere(path):
    """In another process, because closing a file drops every lock that this one holds on it."""
    return subprocess.run(["cat", path], capture_output=True, check=True).stdout.decode("latin-1")
