"""`python -m tests.browser.time_greeting KIOSK_URL` times the tap on Start to the greeting's first sound."""

import shutil
import statistics
import sys

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.watch import Watch

CALLS = 10
BETWEEN_PATIENTS_MS = 3000

TAP_TO_SOUND_MS = """async () => {
  const AUDIBLE = 0.01;
  const audio = new AudioContext();
  const analyser = new AnalyserNode(audio, { fftSize: 512 });
  const samples = new Float32Array(analyser.fftSize);
  const until = async (condition) => {
    while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
  };
  const voice = () => [...players].map((player) => player.srcObject).find((stream) => stream?.active);

  const tappedAtMs = performance.now();
  document.querySelector(".start").click();
  await until(voice);
  audio.createMediaStreamSource(voice()).connect(analyser);
  await until(() => (analyser.getFloatTimeDomainData(samples), Math.max(...samples) > AUDIBLE));
  audio.close();
  return performance.now() - tappedAtMs;
}"""


def time_greetings(kiosk_url):
    with sync_playwright() as playwright, chromium.launch(playwright, shutil.which("chromium")) as browser:
        page = browser.new_context(permissions=["microphone"]).new_page()
        Watch(page)
        page.goto(kiosk_url)
        for _ in range(CALLS):
            page.wait_for_timeout(BETWEEN_PATIENTS_MS)
            yield round(page.evaluate(TAP_TO_SOUND_MS))
            page.get_by_role("button", name="Finish", exact=True).click()


if __name__ == "__main__":
    times_ms = list(time_greetings(sys.argv[1]))
    print(f"Median {statistics.median(times_ms):.0f} ms, slowest {max(times_ms)} ms: {times_ms}")
