"""How long the workshop's editor takes from an edit until the game beside it shows the new rules."""

import statistics
import sys
import time
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from _traffic import started
from tinkertable.workshop.files import TEMPLATES

import _browser  # isort: skip

EDITS = 5


def seconds_for_edits(page, name):
    """Each is a new title, which has the whole text read, translated and played anew."""
    page.goto(page.request.post("/ui/workshop", data={"template": name}).json()["url"])
    trial = page.frame_locator("#trial")
    trial.locator("main:not([aria-busy]) #picture svg").first.wait_for(state="attached")
    for number in range(EDITS):
        page.locator("#title").click()
        page.locator("dialog[open] input").fill(title := f"Edit {number}")
        began = time.perf_counter()
        page.keyboard.press("Enter")
        while title not in trial.locator("#rules-title").text_content():
            time.sleep(0.02)
        yield time.perf_counter() - began


if __name__ == "__main__":
    with ExitStack() as stack:
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=_browser.find(sys.executable))
        page = browser.new_context(base_url=started(stack).url, viewport={"width": 1366, "height": 768}).new_page()
        times = {name: [*seconds_for_edits(page, name)] for name in TEMPLATES}
    medians = {name: statistics.median(each) for name, each in times.items()}
    quickest, slowest = min(medians, key=medians.get), max(medians, key=medians.get)
    print(
        f"An edit takes from {medians[quickest]:.2f} seconds (`{quickest}`) to {medians[slowest]:.2f} (`{slowest}`), "
        f"as medians of {EDITS}. The slowest of all took {max(map(max, times.values())):.2f}."
    )
