"""The built page with a stand-in for the API and the room, which can show any screen and inject any fault."""

import json
from importlib.resources import files
from urllib.parse import urlsplit

from playwright.sync_api import expect

from sse_contract.cascade import AvatarSettings
from sse_contract.page import DemoPatient, Frontage, WaitingPlace
from sse_contract.room import Activity
from sse_contract.sessions import ClinicFacts, SessionTicket
from sse_contract.wire import Problem

ORIGIN = "http://localhost"
PAGE = files("vivoxx.api") / "page"

ROOM = """
export function joinRoom(ticket, listener) {
  const room = (window.room = { listener, sent: [], isAlive: true });
  const pulse = setInterval(() => room.isAlive && listener.onPulse(), 500);
  return {
    send: (message) => room.sent.push(message),
    speakThrough: async (track) => { room.microphone = track; },
    leave() { clearInterval(pulse); window.room = null; },
  };
}
"""

FRONTAGE = Frontage(
    clinic=ClinicFacts(
        id="riverside",
        name="Riverside Family Practice",
        time_zone="Europe/Berlin",
        languages=("en", "de", "fr"),
        emergency_number="112",
    ),
    colour="#1b7a6e",
    avatars=dict.fromkeys(("en", "de", "fr"), AvatarSettings()),
    idle_timeout_s=60,
    key="key",
    demo_patients=(
        DemoPatient(name="Maria Schmidt", birth_date="1985-03-14"),
        DemoPatient(name="Thomas Miller", birth_date="1962-07-23"),
    ),
)
TICKET = SessionTicket(session_id="session", url="ws://localhost", token="token")


class StandIn:
    """Set `frontage`, `ticket` or `place` to a Problem for an error, or to None for no answer."""

    def __init__(self, page, language="en", face="2d"):
        self.page = page
        self.language = language
        self.face = face
        self.fragment = "#secret"
        self.frontage = FRONTAGE
        self.ticket = TICKET
        self.place = WaitingPlace(status="expected")
        page.route("**/*", self._serve)

    def open(self, path="/kiosk/riverside"):
        self.page.goto(f"{ORIGIN}{path}?clinic=riverside&face={self.face}&lang={self.language}{self.fragment}")
        expect(self.page.locator("h1")).to_be_visible()

    def start(self, path="/kiosk/riverside"):
        self.open(path)
        self.page.locator(".start").click()

    def call(self, *messages, path="/kiosk/riverside"):
        self.start(path)
        self.send(Activity(state="listening"), *messages)

    def send(self, *messages):
        self.page.wait_for_function("window.room")
        wire = [message.model_dump(mode="json") for message in messages]
        self.page.evaluate("(messages) => messages.forEach(room.listener.onMessage)", wire)

    def sent(self, message_type):
        """What the page has sent to the worker, apart from its signs of life."""
        sent = self.page.evaluate("room.sent")
        return [message for message in sent if message["type"] == message_type and message.get("control") != "stay"]

    def skip(self, seconds):
        """Needs `page.clock.install()` before the page is opened."""
        # The face stops, since its 60 frames for each second would take longer than the rest of the test.
        self.page.evaluate("() => { requestAnimationFrame = () => 0; }")
        self.page.clock.run_for(1000 * seconds)

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path == "/v1/emergency-numbers/riverside":
            route.fulfill(json=FRONTAGE.clinic.emergency_number)
        elif path.startswith("/v1/"):
            self._answer(route, {"/v1/sessions": self.ticket, "/v1/waiting/place": self.place}.get(path, self.frontage))
        elif path.startswith("/assets/room-"):
            route.fulfill(body=ROOM, content_type="text/javascript")
        else:
            route.fulfill(path=str(PAGE / (path[1:] if path.startswith("/assets/") else "index.html")))

    @staticmethod
    def _answer(route, reply):
        if reply is None:
            route.abort()
        else:
            status = 503 if isinstance(reply, Problem) else 200
            route.fulfill(status=status, json=json.loads(reply.model_dump_json()), headers={"Retry-After": "1"})
