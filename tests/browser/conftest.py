import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

import _browser
from support.firefox import Firefox
from support.pages import SIZES

expect.set_options(timeout=30_000)
PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser():
    executable = _browser.find(sys.executable)
    if not executable:
        pytest.skip("no Chromium, Chrome or Edge was found; set TINKERTABLE_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable)


@pytest.fixture(scope="module")
def firefox(site, tmp_path_factory):
    executable = _browser.find_firefox()
    if not executable:
        pytest.skip("no Firefox was found")
    with closing(Firefox(executable, site.url, tmp_path_factory.mktemp("firefox"))) as firefox:
        yield firefox


@pytest.fixture
def new_page(browser, site):
    """A page fails its test by throwing, by breaking the content policy, or by asking another host."""
    contexts, faults = [], []

    def make(at=site, phone=False, size=None, **options):
        if size:
            phone, options["viewport"] = "phone" in size, dict(zip(("width", "height"), SIZES[size], strict=True))
        options = {"reduced_motion": "reduce"} | (PHONE if phone else {}) | options
        contexts.append(browser.new_context(base_url=at.url, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: "://" in request.url.removeprefix(at.url) and faults.append(request.url))
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
