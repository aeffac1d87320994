"""How an appointment stands, here or in the practice's own system. The two are compared by this alone."""

import datetime as dt
from typing import NamedTuple, Self, cast

from vivoxx.store.tables import AppointmentStatus

PROGRESS: dict[AppointmentStatus, int] = {"held": 0, "booked": 0, "arrived": 1, "fulfilled": 1}


class Standing(NamedTuple):
    start: dt.datetime
    clinician_id: str
    status: AppointmentStatus

    @classmethod
    def parse(cls, text: str | None) -> Self | None:
        if text is None:
            return None
        start, clinician_id, status = text.split(" ")
        return cls(dt.datetime.fromisoformat(start), clinician_id, cast(AppointmentStatus, status))

    def __str__(self) -> str:
        return f"{self.start.isoformat()} {self.clinician_id} {self.status}"

    def shows(self, here: "Standing") -> bool:
        """Whether the practice's system, standing so, lacks nothing that has happened here."""
        if "cancelled" in (self.status, here.status):
            return self.status == here.status
        return self[:2] == here[:2] and PROGRESS[self.status] >= PROGRESS[here.status]
