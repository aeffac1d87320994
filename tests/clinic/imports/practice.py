"""Files as a practice saves them, and imports of them without a process of their own, which takes a second to start."""

import io

import xlsxwriter

from sse_contract.imports import Options
from vivoxx.clinic.imports import staging
from vivoxx.clinic.imports.batches import Order
from vivoxx.clinic.imports.reading import Reading
from vivoxx.store.tables import new_id
from vivoxx.tenancy.actors import SYSTEM

PATIENTS = "Patient ID,Last name,First name,Date of birth"
APPOINTMENTS = "Patient ID,Last name,First name,Date of birth,Date,Time,Doctor,Status"


def csv_of(*lines, encoding="utf-8"):
    return "\r\n".join((*lines, "")).encode(encoding)


def workbook_of(**sheets):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "default_date_format": "dd/mm/yyyy hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, cells in enumerate(rows):
                sheet.write_row(line, 0, cells)
    return content.getvalue()


class Attempt:
    """An import, step by step."""

    def __init__(self, store, kind, content, **options):
        self.store, self.id = store, new_id()
        self.order = Order(
            import_id=self.id,
            clinic_id="riverside",
            kind=kind,
            options=Options(**options),
            now=store.clock(),
            is_dry_run=False,
        )
        with store.reading() as tx:
            self.reading = Reading(self.order, tx)
            self.verdict = self.reading.read(content)
        self.report = self.verdict.report

    @property
    def rows(self):
        assert self.report.outcome == "ready", (self.report.faults, self.report.questions)
        return list(self.reading.rows())

    @property
    def open_questions(self):
        return [(one.option, one.word) if one.word else one.option for one in self.report.questions if not one.answer]

    @property
    def faults(self):
        return {fault.line: fault.cause for fault in self.report.faults}

    def stage(self):
        assert self.report.outcome == "ready", (self.report.faults, self.report.questions)
        with self.store.writing() as tx:
            staging.begin(tx, SYSTEM, self.order)
            for batch in self.reading.writes.batches():
                staging.stage(tx, self.id, batch)
        return self

    def switch(self):
        with self.store.writing() as tx:
            staging.publish(tx, SYSTEM, self.id, self.verdict)

    def publish(self):
        """Gives the counts that are not zero."""
        self.switch()
        with self.store.writing() as tx:
            while not staging.wind_up(tx, self.id):
                pass
        return {name: count for name, count in self.report.counts if count and name != "read"}


def attempt(api, kind, *lines, **options):
    api.clock.advance(seconds=1)
    return Attempt(api.services.store, kind, csv_of(*lines), **options)


def imported(api, kind, *lines, **options):
    return attempt(api, kind, *lines, **options).stage().publish()
