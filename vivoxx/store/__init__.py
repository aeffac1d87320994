"""Everything that is kept: tables, their migrations, the journal and leased jobs.

`Store` hands out transactions. One that writes is durable, with its events, when its block ends.
"""

from vivoxx.store.database import Clock, Named, Store, Transaction, system_clock, verify_journal
from vivoxx.store.journal import BrokenJournal
from vivoxx.store.waker import clinic_topic

__all__ = ["BrokenJournal", "Clock", "Named", "Store", "Transaction", "clinic_topic", "system_clock", "verify_journal"]
