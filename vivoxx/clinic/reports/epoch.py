"""Arithmetic on instants, which each database spells differently."""

from typing import Any

from sqlalchemy import BigInteger
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class Epoch(FunctionElement[int]):
    """Whole seconds since 1970. SQLAlchemy's own `extract` goes through text on SQLite and decimals on PostgreSQL."""

    type = BigInteger()
    inherit_cache = True


@compiles(Epoch, "sqlite")
def _on_sqlite(epoch: Epoch, compiler: SQLCompiler, **options: Any) -> str:
    # A Julian day is exact to the millisecond, and the half keeps its rounding error from costing a whole second.
    return f"CAST((julianday({compiler.process(epoch.clauses, **options)}) - 2440587.5) * 86400 + 0.0005 AS INTEGER)"


@compiles(Epoch, "postgresql")
def _on_postgresql(epoch: Epoch, compiler: SQLCompiler, **options: Any) -> str:
    return f"CAST(floor(date_part('epoch', {compiler.process(epoch.clauses, **options)})) AS BIGINT)"
