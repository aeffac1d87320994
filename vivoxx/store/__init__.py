"""Everything that is kept: tables, their migrations, the journal and leased jobs.

`Store` hands out transactions. One that writes is durable, with its events, when its block ends.
"""

from vivoxx.store.database import Clock, Named, Store, Transaction, system_clock
from vivoxx.store.journal import Recorded
from vivoxx.store.verification import BrokenJournal, Checkpoint
from vivoxx.store.waker import clinic_topic

__all__ = [
    "BrokenJournal",
    "Checkpoint",
    "Clock",
    "Named",
    "Recorded",
    "Store",
    "Transaction",
    "clinic_topic",
    "system_clock",
]
