import asyncio
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.api.client import MARIA, code_of
from tests.api.serving import environment_in
from vivoxx.errors import VivoxxError
from vivoxx.store import BrokenJournal, Store, journal, verify_journal
from vivoxx.store.tables import Table


def test_the_migrations_make_the_tables_of_the_models(any_database, tmp_path):
    with closing(Store(environment_in(tmp_path, database_url=any_database))) as store:
        store.migrate()
        with store.engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


@pytest.mark.parametrize("any_database", ["postgresql"], indirect=True)
async def test_replicas_may_migrate_together(any_database):
    code = "from vivoxx.config.environment import *; from vivoxx.store import *; Store(Environment()).migrate()"
    variables = {"VIVOXX_DATABASE_URL": any_database, "VIVOXX_SECRET_KEY": "key"}
    replicas = [await asyncio.create_subprocess_exec(sys.executable, "-c", code, env=variables) for _ in range(2)]
    assert [await replica.wait() for replica in replicas] == [0, 0]


async def test_a_database_from_a_newer_release_is_refused(api):
    with api.services.store.writing() as tx:
        tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(VivoxxError, match="newer release"):
        api.services.store.migrate()


async def test_sqlite_syncs_every_commit_and_is_private(api, tmp_path):
    with api.services.store.writing() as tx:
        assert tx.scalar(text("PRAGMA synchronous")) == 2
    assert {path.stat().st_mode & 0o777 for path in tmp_path.glob("vivoxx.db*")} == {0o600}


async def test_the_journal_shows_any_tampering_but_allows_erasure(api, any_database):
    await (await api.call(MARIA)).complete()
    store = api.services.store

    def verified_after(*statements):
        with store.reading() as tx:
            for statement in statements:
                tx.execute(text(statement))
            return journal.verify(tx, store.key_for("journal"))

    assert verified_after("UPDATE journal SET payload = NULL, salt = NULL WHERE seq = 2") == 4
    swap = ("UPDATE journal SET seq = seq + 10 WHERE seq IN (2, 3)", "UPDATE journal SET seq = 15 - seq WHERE seq > 10")
    for statements, fault in (
        (["UPDATE journal SET payload = replace(payload, 'Maria', 'Marta')"], "Event 2 .* was changed"),
        (["UPDATE journal SET session_id = 'another' WHERE seq = 3"], "Event 3 .* was changed"),
        (swap, "Event 2 .* was changed"),
        (["DELETE FROM journal WHERE seq = 2"], "Event 2 .* is missing"),
        (["DELETE FROM journal WHERE seq = 4"], "Event 4 .* is not the last"),
    ):
        with pytest.raises(BrokenJournal, match=fault):
            verified_after(*statements)


async def test_the_journal_verifies_only_under_its_own_key(api, tmp_path):
    await api.call()
    assert verify_journal(environment_in(tmp_path)) == 1
    with pytest.raises(BrokenJournal):
        verify_journal(environment_in(tmp_path, secret_key="another"))


async def test_a_write_whose_events_cannot_be_stored_does_not_happen(api):
    call = await api.call(MARIA)
    proposal = await call.run("check_in")
    with api.services.store.writing() as tx:
        tx.execute(text("ALTER TABLE journal RENAME TO lost"))
    assert code_of(await call.post("confirm", proposal=proposal["id"])) == (503, "database_unavailable")
    assert [one["status"] for one in await api.diary("2027-01-04", "maria-schmidt")] == ["booked"]
