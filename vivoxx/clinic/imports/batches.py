"""What passes between the API and the process that reads a file for it."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from sse_contract.imports import Kind, Mapping, Options, Report
from vivoxx.store.tables import AppointmentStatus

BATCH_ROWS = 500
"""A call's write waits for at most one batch."""
READ_PERCENT = 40
"""How far the progress bar is when the writing begins."""


class Order(BaseModel):
    import_id: str
    clinic_id: str
    kind: Kind
    options: Options
    now: dt.datetime
    is_dry_run: bool


class Errand(BaseModel):
    order: Order
    settings: dict[str, Any]
    """Fields of `Environment`."""
    file: int
    listing: int | None
    """This and `file` are descriptors of files that have no name, so that nothing is left behind by a crash."""


class PatientRow(NamedTuple):
    """A tuple, as there may be millions."""

    id: str
    number: str | None
    given: str
    family: str
    birth_date: dt.date | None
    is_active: bool


class AppointmentFields(TypedDict):
    number: str | None
    clinician_id: str
    visit_type_id: str
    start: dt.datetime
    end: dt.datetime
    status: AppointmentStatus
    filed_as: str


class NewAppointment(AppointmentFields):
    id: str
    patient_id: str


class AppointmentChange(AppointmentFields):
    id: str
    as_of: int
    """The version that was compared with the file. If a call has changed it since, the call wins."""
    version: int
    entered_as: str | None


class Block(NamedTuple):
    clinician_id: str
    start: dt.datetime
    end: dt.datetime


class Batch(BaseModel):
    """One without rows only tells the progress."""

    type: Literal["batch"] = "batch"
    percent: int
    patients: list[PatientRow] = []
    appointments: list[NewAppointment] = []
    blocks: list[Block] = []
    patient_changes: list[PatientRow] = []
    appointment_changes: list[AppointmentChange] = []


class Verdict(BaseModel):
    type: Literal["verdict"] = "verdict"
    report: Report
    layout: str = ""
    mapping: Mapping = Mapping()


MESSAGE: TypeAdapter[Batch | Verdict] = TypeAdapter(Annotated[Batch | Verdict, Field(discriminator="type")])


@dataclass
class Writes:
    """Everything that an import would write."""

    import_id: str
    patients: list[PatientRow] = field(default_factory=list)
    appointments: list[NewAppointment] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    """All that the clinic has afterwards."""
    patient_changes: list[PatientRow] = field(default_factory=list)
    appointment_changes: list[AppointmentChange] = field(default_factory=list)
    _serial: Iterator[int] = field(default_factory=count)

    def next_id(self) -> str:
        """Rising ids go to one end of their index. Random ones would have each batch rewrite more of it."""
        return f"{self.import_id[:24]}{next(self._serial):08x}"

    def batches(self) -> Iterator[Batch]:
        names = ("patients", "appointments", "blocks", "patient_changes", "appointment_changes")
        parts = [(name, first) for name in names for first in range(0, len(getattr(self, name)), BATCH_ROWS)]
        for position, (name, first) in enumerate(parts):
            percent = READ_PERCENT + (100 - READ_PERCENT) * position // len(parts)
            yield Batch(percent=percent, **{name: getattr(self, name)[first : first + BATCH_ROWS]})
