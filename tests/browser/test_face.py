"""Which face is shown, and how it looks. The mouth's timing is tested in web/src/avatar and benchmarks/lipsync."""

from playwright.sync_api import expect

from sse_contract.cascade import AvatarSettings
from tests.browser.stand_in import PAGE

OWN_URL = "/v1/uploads/avatar"

# A canvas can be read only in the frame that drew it.
CORNER_AND_SHOULDER = """async (canvas) => {
  await new Promise(requestAnimationFrame);
  const { width, height } = canvas, copy = new OffscreenCanvas(width, height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return [[0, 0], [width / 2 + height / 4, height - 2]].map(([x, y]) => [...copy.getImageData(x, y, 1, 1).data]);
}"""
POSTURES = """async (head) => {
  const seen = new Set();
  for (let frame = 0; frame < 40; frame++) {
    await new Promise(requestAnimationFrame);
    seen.add(head.getAttribute("transform").replaceAll("-0.0", "0.0"));
  }
  return seen.size;
}"""


def open_with_own_avatar(site, glb):
    site.face = "3d"
    site.frontage = site.frontage.model_copy(update={"avatar_url": OWN_URL})
    site.page.route(f"**{OWN_URL}", lambda route: route.fulfill(body=glb))
    site.open()


def test_software_webgl_gets_the_2d_face_and_downloads_no_3d(site, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    site.face = "auto"
    site.open()
    page.locator("[data-part=head]").evaluate(POSTURES)  # The choice is made after the first frame.
    expect(page.locator("[data-face='2d']")).to_be_visible()
    assert [url for url in asked if "/stage-" in url or url.endswith(".glb")] == []


def test_the_3d_face_wears_the_clinics_colour_and_gives_way_to_2d_when_webgl_is_lost(site, page):
    site.face = "3d"
    site.frontage = site.frontage.model_copy(update={"avatars": {"en": AvatarSettings(clothes="#00a000")}})
    site.open()
    canvas = page.locator("[data-face='3d'] canvas")
    corner, (red, green, blue, alpha) = canvas.evaluate(CORNER_AND_SHOULDER)
    assert corner == [0, 0, 0, 0]
    assert alpha == 255
    assert green > 2 * max(red, blue)

    canvas.evaluate("canvas => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    expect(page.locator("[data-face='2d'] svg")).to_be_visible()
    expect(page.locator("#face-jacket stop").first).to_have_css("stop-color", "rgb(0, 160, 0)")


def test_a_clinics_own_avatar_is_shown(site, page):
    open_with_own_avatar(site, next(PAGE.glob("assets/*.glb")).read_bytes())
    expect(page.locator("[data-face='3d'] canvas")).to_be_visible()


def test_an_avatar_that_does_not_load_leaves_the_2d_face(site, page):
    with page.expect_console_message(lambda message: "Showing the 2D face" in message.text):
        open_with_own_avatar(site, b"not a model")
    expect(page.locator("[data-face='2d'] svg")).to_be_visible()


def test_her_head_is_still_for_someone_who_asks_for_reduced_motion(site, page):
    page.emulate_media(reduced_motion="reduce")
    site.open()
    assert page.locator("[data-part=head]").evaluate(POSTURES) == 1
    page.emulate_media(reduced_motion="no-preference")
    assert page.locator("[data-part=head]").evaluate(POSTURES) > 1
