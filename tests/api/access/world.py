"""An installation in which the demo owns one of everything, and a credential of each kind that might ask for it."""

import io
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

import httpx
from anyio.from_thread import start_blocking_portal
from fastapi import FastAPI
from PIL import Image

from sse_contract.search import Matches
from tests.api.access.visitors import NORA, PASSWORD, secret_of
from tests.api.client import MARIA, RIVERSIDE, bearer
from tests.api.serving import ADMIN_KEY, OPERATOR_KEY, SERVICE_KEY, serving
from tests.console.browsing import Site, running_site
from tests.console.people import log_in
from vivoxx.store.tables import Person, VoiceRecord
from vivoxx.tenancy.access import links, passwords


class NoSearch:
    """Finds nothing, and needs no model."""

    def examples(self, *_):
        return {}

    library = examples

    def group(self, questions, _language):
        return [[question] for question in questions]

    def match(self, *_, **__):
        return Matches()


@dataclass
class World:
    site: Site
    database: sqlite3.Connection
    snapshot: sqlite3.Connection
    values: dict = field(default_factory=dict)
    """What `$name` and `{name}` stand for in routes.yaml."""
    credentials: dict = field(default_factory=dict)
    """The headers of each."""

    def restore(self):
        self.snapshot.backup(self.database)

    def ask(self, method, path, body=None, key=ADMIN_KEY, **options):
        return self.site.ok(method, path, body, key, **options)


@contextmanager
def built_world(folder, livekit):
    outside = FastAPI()
    outside.get("/v1/voices")(lambda: {"voices": []})
    outside.post("/hook")(lambda: "taken")
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(serving(outside)) as outside_url,
        running_site(folder, searcher=NoSearch(), speech_url=outside_url, requests_per_s=10**6, **livekit) as site,
        closing(sqlite3.connect(folder / "vivoxx.db")) as database,
        closing(sqlite3.connect(":memory:")) as snapshot,
    ):
        world = World(site, database, snapshot, {"outside": outside_url, "hook": f"{outside_url}/hook"})
        for add in (_add_tenants, _add_set_up, _add_access, _add_staff, _add_diary, _add_calls):
            add(world)
        database.backup(snapshot)
        yield world


def _add_tenants(world):
    plan = world.ask("GET", RIVERSIDE) | {"version": None}
    rival = world.ask("POST", "/v1/organisations", {"id": "rival", "name": "Rival"}, OPERATOR_KEY)["key"]
    world.ask("PUT", "/v1/clinics/hillside", plan | {"name": "Hillside"}, rival)
    world.ask("PUT", "/v1/clinics/lakeside", plan | {"name": "Lakeside"})
    world.ask("PUT", "/v1/organisations/demo/webhook-origins", [world.values["outside"]], OPERATOR_KEY)
    world.values |= {"org_id": "demo", "clinic_id": "riverside", "plan": plan, "version": 1, "profile": "receptionist"}
    world.credentials |= {"rival": bearer(rival), "service": bearer(SERVICE_KEY)}
    world.credentials["nobody"] = {"origin": world.site.url}


def _add_set_up(world):
    for layer in ("/v1/installation", "/v1/profiles/receptionist", "/v1/organisations/demo", RIVERSIDE):
        world.ask("PUT", f"{layer}/settings", {"persona": "Be brief."}, OPERATOR_KEY)
    tool = {"description": "Calls a taxi.", "url": world.values["hook"], "effect": "read", "examples": {"en": ["Taxi"]}}
    world.ask("PUT", "/v1/organisations/demo/tools/taxi", tool)
    world.ask("PUT", f"{RIVERSIDE}/escalation", {"url": world.values["hook"]})
    Image.new("RGB", (1, 1)).save(logo := io.BytesIO(), "PNG")
    upload_id = world.ask("PUT", f"{RIVERSIDE}/uploads/logo", content=logo.getvalue())["url"].rpartition("/")[2]
    config = world.site.http.get("/v1/organisations/demo/config", headers=bearer(ADMIN_KEY)).text
    world.values |= {"tool": tool, "tool_id": "taxi", "logo": logo.getvalue(), "upload_id": upload_id, "config": config}
    world.values |= {"language": "en", "slug": "parking", "voice_id": "added"}
    with world.site.services.store.writing() as tx:
        tx.add(VoiceRecord(id="added", language="en", digest="0", config=b"{}"))


def _add_access(world):
    link = world.ask("POST", "/v1/people", NORA)
    key = world.ask("POST", "/v1/keys", {"name": "Script", "role": "admin", "orgIds": ["demo"]})
    paired, waiting = (world.ask("POST", f"{RIVERSIDE}/kiosks", {"name": name}) for name in ("Entrance", "Stairs"))
    kiosk = world.ask("POST", "/v1/pairings", {"clinicId": "riverside", "code": paired["code"]})
    with world.site.services.store.writing() as tx:
        first_secret = secret_of(dict(links.first_link(tx, "")))
    world.values |= {"person_id": link["personId"], "secret": secret_of(link), "first_secret": first_secret}
    world.values |= {"key_id": key["id"], "kiosk_id": kiosk["id"], "code": waiting["code"], "password": PASSWORD}
    frontage = world.ask("GET", "/v1/frontage/riverside", key=kiosk["key"])
    world.credentials |= {"kiosk": bearer(kiosk["key"]), "frontage": bearer(frontage["key"])}


def _add_staff(world):
    """The operator has a key, so that the first operator's link still holds."""
    password_hash = passwords.HASHER.hash(PASSWORD)
    for name, role, clinics in (
        ("receptionist", "receptionist", ["riverside"]),
        ("clinic admin", "admin", ["riverside"]),
        ("neighbour", "admin", ["lakeside"]),
        ("admin", "admin", []),
    ):
        with httpx.Client(verify=False) as browser:
            person = log_in(world.site, browser, role, clinics=clinics)
            world.credentials[name] = {"cookie": f"vivoxx={browser.cookies['vivoxx']}", "origin": world.site.url}
        with world.site.services.store.writing() as tx:
            tx.get_one(Person, person.id).password_hash = password_hash
    trial = world.site.http.post(f"{RIVERSIDE}/trials", json={}, headers=world.credentials["clinic admin"]).json()
    world.values |= {"email": person.email, "trial_id": trial["url"].rpartition("/")[2]}
    world.credentials["operator"] = bearer(OPERATOR_KEY)
    world.credentials["another site"] = world.credentials["admin"] | {"sec-fetch-site": "cross-site"}


def _add_diary(world):
    visit = {"patientId": "maria-schmidt", "visitTypeId": "consultation", "clinicianId": "weber"}
    appointment = world.ask("POST", f"{RIVERSIDE}/appointments", visit | {"start": "2027-01-04T13:00"})
    link = world.ask("POST", "/v1/visit-links", {"appointmentId": appointment["id"]})
    slots = world.ask("GET", f"{RIVERSIDE}/slots", params=visit | {"day": "2027-01-12"})
    world.values |= {"appointment_id": appointment["id"], "link_id": link["id"], "patient_id": "maria-schmidt"}
    world.values |= {"slot": slots[0]["id"]}
    world.credentials["link"] = bearer(secret_of(link))


def _add_calls(world):
    world.ask("POST", "/v1/workers/heartbeat", {"workerId": "w", "sessionIds": [], "maxCalls": 10**4}, SERVICE_KEY)
    for prefix in ("other ", ""):
        ticket = world.ask("POST", "/v1/sessions", {"clinicId": "riverside", "venue": "text"})
        token = world.ask("POST", f"/v1/sessions/{ticket['sessionId']}/open", key=SERVICE_KEY)["token"]
        world.credentials |= {f"{prefix}caller": bearer(ticket["token"]), f"{prefix}agent": bearer(token)}
    for tool_id, args in (("identify_patient", MARIA), ("raise_emergency", {"words": "Help"})):
        world.ask("POST", "/voice/tools/execute", {"toolId": tool_id, "args": args}, token)
    question = {"type": "question_unanswered", "id": "q", "turnId": 2, "language": "en", "text": "Is there a dentist?"}
    world.ask("POST", f"/v1/sessions/{ticket['sessionId']}/events", [question], token)
    [item], [topic] = world.ask("GET", "/v1/desk/items"), world.ask("GET", f"{RIVERSIDE}/unanswered")
    world.values |= {"session_id": ticket["sessionId"], "item_id": item["id"], "topic_id": topic["id"]}
