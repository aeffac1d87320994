"""Bytes on the wire, as the real API serves them."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.models

TRANSFERS = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map(({ name, transferSize }) => [name, transferSize])"""


def test_the_first_screen_needs_under_300_kb_and_the_3d_avatar_under_2_mb_more(page, stack):
    with page.expect_request_finished(lambda request: "/assets/room-" in request.url):
        page.goto(f"{stack.kiosk_url}?face=2d")
    expect(page.locator("[data-face='2d']")).to_be_visible()
    expect(page.locator(".demo-note")).to_be_visible()
    page.evaluate("document.fonts.ready")
    first_screen = dict(page.evaluate(TRANSFERS))
    assert 50_000 < sum(first_screen.values()) < 300_000  # With livekit-client, which it does not wait for.

    page.goto(f"{stack.kiosk_url}?face=3d")
    expect(page.locator("[data-face='3d']")).to_be_visible()
    avatar = {name: size for name, size in page.evaluate(TRANSFERS) if name not in first_screen}
    assert any(name.endswith(".glb") for name in avatar)
    assert sum(avatar.values()) < 2_000_000
