"""Alembic's scripts. `Store.migrate` runs them, on a connection of its own."""
