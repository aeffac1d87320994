"""The console: server-rendered pages for operators, admins and receptionists, a module and a template folder an area.

Its pages call the functions that the JSON routes call, and hold no rules of their own.
"""

from fastapi import APIRouter

from vivoxx.api.console import (
    access,
    calls,
    configuration,
    day,
    desk,
    details,
    diary,
    directory,
    escalation,
    imports,
    journal,
    knowledge,
    logins,
    overview,
    privacy,
    settings,
    tools,
    trials,
    voices,
)

router = APIRouter(include_in_schema=False)
for area in (
    calls,
    privacy,
    journal,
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
    trials,
    imports,
):
    router.include_router(area.router)
