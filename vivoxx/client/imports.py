"""Sends a practice's file to be imported."""

from dataclasses import dataclass
from typing import IO
from urllib.parse import quote

from pydantic import TypeAdapter

from sse_contract.imports import JSON_LINES, Kind, Options, PastImport, Refusal, Report
from vivoxx.client.connection import ApiRefused, Connection

HISTORY = TypeAdapter(list[PastImport])


@dataclass(frozen=True)
class Imports:
    api: Connection
    clinic_id: str

    @property
    def _path(self) -> str:
        return f"/v1/clinics/{quote(self.clinic_id, safe='')}/imports"

    async def send(
        self, kind: Kind, file: IO[bytes], options: Options, *, is_dry_run: bool, rows: IO[bytes] | None
    ) -> Report:
        """Writes a JSON line to `rows` for each row that was read, unless the file is refused."""
        path, accept = f"{self._path}/{kind}?dryRun={is_dry_run}", JSON_LINES if rows else "application/json"
        report = b""
        try:
            async for chunk in self.api.upload(path, file, {"options": options.model_dump_json()}, accept):
                if not report.endswith(b"\n"):
                    line, end, chunk = chunk.partition(b"\n")
                    report += line + end
                if rows:
                    rows.write(chunk)
        except ApiRefused as refused:
            if refused.problem.code == "file_refused" and (found := Refusal.model_validate_json(refused.body).report):
                return found
            raise
        return Report.model_validate_json(report)

    async def percent(self) -> int | None:
        """Of the import that is running."""
        history = HISTORY.validate_json(await self.api.get(self._path))
        return next((past.percent for past in history if past.state == "running"), None)
