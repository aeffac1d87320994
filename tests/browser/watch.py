"""What a page does behind its screen."""

from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.browser import chromium

OWN_HOSTS = ("localhost", "127.0.0.1")

INSTRUMENTS = """
addEventListener("securitypolicyviolation", (event) => reportFault(`CSP: ${event.violatedDirective}`));

window.microphones = [];
const open = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (open) navigator.mediaDevices.getUserMedia = async (constraints) => {
  const stream = await open(constraints);
  microphones.push(...stream.getTracks());
  return stream;
};

window.players = new Set();
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  players.add(this);
  return play.call(this);
};

window.peers = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...options) {
    super(...options);
    peers.push(this);
  }
};

window.visemes = new Set();
new MutationObserver((changes) => changes.forEach(({ target }) => visemes.add(target.dataset.viseme)))
  .observe(document, { subtree: true, attributeFilter: ["data-viseme"] });
"""

STORED = """async () => [
  ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await indexedDB.databases(), ...await caches.keys(),
]"""


@contextmanager
def watched_page(browser):
    with browser.new_context(
        permissions=["microphone"], has_touch=True, reduced_motion="reduce", viewport=chromium.viewport("small")
    ) as context:
        page = context.new_page()
        page.watch = Watch(page)
        yield page


class Watch:
    def __init__(self, page):
        self.page = page
        self.faults = []
        self.origins = set()
        self.console = []
        page.expose_function("reportFault", lambda fault: self.faults.append(fault))
        page.add_init_script(INSTRUMENTS)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda message: self.console.append(message.text))
        page.on("request", self._note_address)
        page.on("websocket", self._note_address)

    def open_microphones(self):
        return self.page.evaluate("microphones.filter((track) => track.readyState === 'live').length")

    def replug_microphone(self):
        """The page opens it anew, and Chromium plays the WAV from its start."""
        self.page.evaluate("microphones.at(-1).dispatchEvent(new Event('ended'))")

    def volumes(self):
        """Those that the playing media elements have, once each."""
        playing = "[...players].filter((one) => one.srcObject && !one.muted)"
        return sorted(set(self.page.evaluate(f"{playing}.map((one) => one.volume)")))

    def ice_servers(self):
        return self.page.evaluate("peers.map((peer) => peer.getConfiguration().iceServers)")

    def visemes(self):
        return set(self.page.evaluate("[...visemes]"))

    def stored(self):
        return [*self.page.evaluate(STORED), *self.page.context.cookies()]

    def _note_address(self, request):
        address = urlsplit(request.url.removeprefix("blob:"))
        self.origins.add(address.netloc)
        if address.hostname not in OWN_HOSTS:
            self.faults.append(f"Asked {address.netloc}")
