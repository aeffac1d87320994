"""An import of a practice's file: how to read it, and what came of it."""

import datetime as dt
from typing import Literal

from sse_contract.wire import Problem, Wire

MAX_FILE_BYTES = 300 * 2**20
MAX_ROWS = 2_000_000
TOO_LARGE = f"The file is over {MAX_FILE_BYTES // 2**20} MB. Export only the columns that are needed, or split it."
JSON_LINES = "application/x-ndjson"

Kind = Literal["patients", "appointments"]
Field = Literal[
    "patient_number",
    "family",
    "given",
    "name",
    "birth_name",
    "birth_date",
    "active",
    "deceased",
    "appointment_number",
    "date",
    "time",
    "end",
    "minutes",
    "clinician",
    "visit_type",
    "status",
]
Term = Literal["clinician", "visit_type", "status"]
"""A field whose values are the practice's own words."""
DateOrder = Literal["day-first", "month-first", "year-first"]
NameOrder = Literal["given-first", "family-first"]


class Mapping(Wire, extra="forbid"):
    """Remembered for the clinic's next file with the same headings."""

    columns: dict[Field, str] = {}
    """A heading for each field that would be recognised wrongly, or "" to read none."""
    values: dict[Term, dict[str, str]] = {}
    """What a word in the file stands for. `*` is any that is not recognised, and `-` leaves its rows out."""
    name_order: NameOrder | None = None
    no_patient: Literal["blocked", "free"] | None = None
    """What the time is in a row of appointments that names no patient."""


class Options(Mapping):
    """The rest holds for one file."""

    sheet: str | None = None
    encoding: str | None = None
    date_order: DateOrder | None = None
    century: Literal["1900", "2000"] | None = None
    """Of a two-digit year of birth that could be a child's or a centenarian's."""
    lookalikes: Literal["same", "different"] | None = None
    """Whether a row that nearly matches a patient who is missing from the file is that patient."""
    missing: Literal["cancel", "cancel-all", "keep"] | None = None
    """For future appointments that an earlier file had. `cancel` keeps to this file's days and clinicians."""


class Question(Wire):
    """What the file leaves open."""

    option: str
    """A field of `Options`, or a `Term`."""
    word: str | None = None
    """With a `Term`, the word in the file."""
    text: str
    choices: dict[str, str]
    """Labels by value."""
    answer: str | None = None


class Fault(Wire):
    line: int | None
    cause: str


class Counts(Wire):
    read: int = 0
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    kept: int = 0
    """Appointments that were changed here, and stay so although the file differs."""
    cancelled: int = 0
    """Appointments that have vanished from the file."""
    new_patients: int = 0
    """Those whom a file of appointments brought."""
    blocked: int = 0
    """Times that are taken for no patient. A row that names no clinician counts for each."""


class Report(Wire):
    outcome: Literal["imported", "ready", "refused"]
    """`ready` ends a dry run that found nothing wrong. Only `imported` has changed anything."""
    source: str = ""
    """How the file was read, such as its sheet or its encoding."""
    headings: list[str] = []
    columns: dict[Field, str] = {}
    questions: list[Question] = []
    faults: list[Fault] = []
    """The first 1,000."""
    fault_count: int = 0
    notes: list[str] = []
    sample: list[dict[str, str]] = []
    """The first rows, as they were read."""
    counts: Counts = Counts()


class Refusal(Problem):
    report: Report | None = None
    """If the file was read."""


class PastImport(Wire):
    id: str
    kind: Kind
    state: Literal["running", "published", "failed"]
    percent: int
    started_at: dt.datetime
    staff_name: str
    counts: Counts
