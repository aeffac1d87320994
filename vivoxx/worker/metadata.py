"""Which session a dispatched room belongs to."""

from livekit.protocol.agent import Job
from pydantic import BaseModel, ValidationError

from sse_contract.sessions import AGENT_NAME, RoomMetadata
from vivoxx.errors import VivoxxError


class NotOurRoom(VivoxxError):
    pass


class _WithMode(BaseModel):
    mode: object


def read_metadata(job: Job) -> RoomMetadata:
    """From the room or from the dispatch. A site may use the other of the two for something else."""
    try:
        found = [
            RoomMetadata.model_validate_json(text) for text in (job.room.metadata, job.metadata) if _has_mode(text)
        ]
    except ValidationError as error:
        fields = ", ".join(sorted({str(fault["loc"][0]) for fault in error.errors()}))
        raise NotOurRoom(f'The metadata is wrong in: {fields}. Its mode must be "{AGENT_NAME}".') from None
    if not found:
        raise NotOurRoom(f'Neither the room nor the dispatch has JSON metadata with "mode": "{AGENT_NAME}".')
    return found[0]


def _has_mode(text: str) -> bool:
    try:
        _WithMode.model_validate_json(text)
    except ValidationError:
        return False
    return True
