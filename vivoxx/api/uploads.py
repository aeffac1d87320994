"""Forms that are larger than any other body may be. They are read only once the credential has been seen."""

from dataclasses import dataclass
from typing import NamedTuple

from fastapi import Request
from starlette.datastructures import ImmutableMultiDict, UploadFile

from vivoxx.api.guard import LIMIT_KEY
from vivoxx.tenancy.problems import Invalid

MAX_FILES = 20


class File(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class Uploads:
    texts: dict[str, str]
    _files: ImmutableMultiDict[str, File]

    def files(self, field: str) -> list[File]:
        if not (files := self._files.getlist(field)):
            raise Invalid("invalid_request", f"There is no file in `{field}`. Send one, as multipart/form-data.")
        return files

    def file(self, field: str) -> File:
        if len(files := self.files(field)) > 1:
            raise Invalid("invalid_request", f"There are several files in `{field}`. Send one at a time.")
        return files[0]


async def read_uploads(request: Request, max_bytes: int) -> Uploads:
    request.scope[LIMIT_KEY] = max_bytes
    async with request.form(max_files=MAX_FILES) as form:
        texts = {field: value for field, value in form.items() if isinstance(value, str)}
        files = [
            (field, File(value.filename, await value.read()))
            for field, value in form.multi_items()
            if isinstance(value, UploadFile) and value.filename
        ]
    return Uploads(texts, ImmutableMultiDict(files))


def multipart_body(*file_fields: str) -> dict[str, object]:
    """Describes, for OpenAPI, a body that its route reads itself."""
    files = {field: {"type": "string", "contentMediaType": "application/octet-stream"} for field in file_fields}
    schema = {"type": "object", "properties": files, "required": list(file_fields)}
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}}
