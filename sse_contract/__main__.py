"""Prints the JSON Schema of everything that the page sends or receives."""

import json

from sse_contract.page import Frontage, WaitingPlace
from sse_contract.room import FromPage, ToPage
from sse_contract.sessions import NewSession, SessionTicket
from sse_contract.wire import Problem, Wire


class Contract(Wire):
    to_page: ToPage
    from_page: FromPage
    frontage: Frontage
    new_session: NewSession
    session_ticket: SessionTicket
    waiting_place: WaitingPlace
    problem: Problem


print(json.dumps(Contract.model_json_schema(mode="serialization"), indent=2))
