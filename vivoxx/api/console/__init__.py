"""The console: server-rendered pages for operators, admins and receptionists, a module and a template folder an area.

Its pages call the functions that the JSON routes call, and hold no rules of their own.
"""

from fastapi import APIRouter

from vivoxx.api.console import (
    access,
    configuration,
    day,
    desk,
    details,
    diary,
    directory,
    escalation,
    imports,
    knowledge,
    logins,
    overview,
    settings,
    tools,
    voices,
)

router = APIRouter(include_in_schema=False)
for area in (
    directory,
    overview,
    details,
    settings,
    tools,
    configuration,
    diary,
    desk,
    day,
    escalation,
    logins,
    access,
    voices,
    knowledge,
    imports,
):
    router.include_router(area.router)
