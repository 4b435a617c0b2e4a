"""Whether the web table fits some screens. SCREENSHOTS may name a folder for pictures of it."""

import os

SCREENS = {"sideways": (667, 331), "desktop": (1280, 800), "phone": (375, 553)}

CUT_OFF = """[...document.querySelectorAll("main img, main p, #table, .plate, .said, #buttons > *")]
  .filter((e) => { const r = e.getBoundingClientRect();
    return r.left < 0 || r.top < 0 || r.right > innerWidth + 1 || r.bottom > innerHeight + 1; })
  .map((e) => e.outerHTML)"""
TOO_SMALL = """[...document.querySelectorAll("main *")]
  .filter((e) => { const r = e.getBoundingClientRect();
    const isCut = e.matches(".plate span, #upcard *") && e.scrollWidth > e.clientWidth + 1;
    return r.width && (isCut || parseFloat(getComputedStyle(e).fontSize) < 12
      || (e.matches("button") && Math.min(r.width, r.height) < 43.9)); })
  .map((e) => e.outerHTML)"""

# The seats keep to the table, and a card there is large enough to read.
CRAMPED = """[...document.querySelectorAll(".plate, .spot img, .said")]
  .filter((e) => { const r = e.getBoundingClientRect(), t = table.getBoundingClientRect();
    return r.top < t.top - 1 || r.bottom > t.bottom + 1 || (e.matches("img") && r.height < 36); })
  .map((e) => e.outerHTML)"""


def photograph(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def fits_every_screen(page, name):
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        photograph(page, f"{name}-{screen}")
        assert [*map(page.evaluate, (CUT_OFF, TOO_SMALL, CRAMPED))] == [[], [], []], screen
