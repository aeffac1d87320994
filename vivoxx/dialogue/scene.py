"""The setting in which a turn is read and answered."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from sse_contract.reports import REPORT_TOOL
from sse_contract.sessions import Setup
from sse_contract.tools import Outcome, Tool
from sse_contract.wire import Values
from vivoxx.language import Language

IDENTIFY = "identify_patient"
FORGET = "forget_patient"

Execute = Callable[[str, Values], Awaitable[Outcome]]
"""Calls a tool by its id, on behalf of one turn."""


@dataclass(frozen=True)
class Scene:
    setup: Setup
    language: Language
    now: datetime
    """In the clinic's time zone."""

    @property
    def tasks(self) -> list[Tool]:
        return [tool for tool in self.setup.tools if tool.intent]

    @property
    def is_inquiry(self) -> bool:
        """Staff ask, and the agent's task is the desk's report."""
        return self.task_for(REPORT_TOOL.id) is not None

    def tool(self, tool_id: str) -> Tool:
        return next(tool for tool in self.setup.tools if tool.id == tool_id)

    def task_for(self, name: str) -> Tool | None:
        """By intent or by id."""
        return next((tool for tool in self.tasks if name in (tool.intent, tool.id)), None)

    def is_aside(self, tool_id: str, *, knows_patient: bool = False) -> bool:
        """Whether the tool answers at once, so that it can be asked in the middle of another task."""
        tool = self.tool(tool_id)
        return tool.effect == "read" and (knows_patient or not tool.needs_patient) and not tool.parameters.required

    def template(self, key: str, tool_id: str | None = None) -> str | None:
        phrases = self.setup.phrases[self.language.code]
        return phrases.get(f"{tool_id}.{key}", phrases.get(key))

    def title(self, tool: Tool) -> str:
        return self.template("title", tool.id) or tool.description

    def label(self, tool: Tool, name: str) -> str:
        return self.template(f"label.{name}", tool.id) or tool.parameters.properties[name].title or name
