"""The console: server-rendered pages for operators, admins and receptionists, a module and a template folder an area.

Its pages call the functions that the JSON routes call, and hold no rules of their own.
"""

from fastapi import APIRouter

from vivoxx.api.console import access, day, desk, diary, escalation, imports, knowledge, logins, voices

router = APIRouter(include_in_schema=False)
for area in (diary, desk, day, escalation, logins, access, voices, knowledge, imports):
    router.include_router(area.router)
