"""Reads routes.yaml, and sends its requests."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml

LADDER = ("receptionist", "clinic admin", "admin", "operator")
STREAM = "text/event-stream"
ELSEWHERE = {"x-forwarded-for": "192.0.2.7"}
"""To this machine, the demo's kiosk is open."""


@dataclass(frozen=True)
class Route:
    name: str
    heading: str
    parts: dict
    """What httpx takes: `json`, `data`, `params`, `files` or `content`."""
    ids: dict = field(default_factory=dict)
    after: tuple[str, ...] = ()
    answers: int | None = None
    skips_foreign_ids: bool = False

    @property
    def method(self):
        return self.name.split()[0]

    @property
    def path(self):
        return self.name.split()[1]

    @property
    def named(self):
        return tuple(self.heading.removesuffix(" alone").split(", "))

    @property
    def admitted(self):
        if self.heading.endswith(" alone"):
            return set(self.named)
        rungs = [LADDER.index(name) for name in self.named if name in LADDER]
        return {*self.named, *LADDER[min(rungs, default=len(LADDER)) :]}

    def request(self, world, **values):
        values = world.values | self.ids | values
        parts = _filled(self.parts, values)
        if files := parts.get("files"):
            parts["files"] = {name: tuple(file) for name, file in files.items()}
        return {"method": self.method, "url": self.path.format_map(values), **parts}

    def prepare(self, world):
        for name in self.after:
            earlier = ROUTES[name]
            reply = send(world, earlier.named[0], earlier.request(world))
            assert reply.status_code < 400, f"{name}: {reply.text}"


def send(world, credential, request):
    """Of a stream, reads only the headers. Keeps no cookie."""
    with world.site.http.stream(**request, headers=world.credentials[credential] | ELSEWHERE) as reply:
        if STREAM not in reply.headers.get("content-type", ""):
            reply.read()
    world.site.http.cookies.clear()
    return reply


def _filled(template, values):
    match template:
        case dict():
            return {key: _filled(value, values) for key, value in template.items()}
        case list():
            return [_filled(value, values) for value in template]
        case str() if template.startswith("$"):
            return values[template[1:]]
    return template


def _read():
    for heading, section in yaml.safe_load(
        Path(__file__).parents[1].joinpath("routes.yaml").read_text("utf-8")
    ).items():
        for name, entry in section.items():
            parts = dict(entry or {})
            notes = {
                note: parts.pop(note) for note in ("ids", "after", "answers", "skips_foreign_ids") if note in parts
            }
            yield Route(name, heading, parts, **notes)


ROUTES = {route.name: route for route in _read()}
