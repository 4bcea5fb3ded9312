"""Visitors in a real Chromium, each with storage of their own."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

# Chromium trusts localhost as if it were HTTPS. Under this name it is as strict as a phone in a club room.
ROOM_HOST = "club.test"
PATIENCE_MS = 30_000
# A name that would run a script if a page took it for HTML.
MARKUP = '<img src=x onerror="alert(1)">'
# The first is the same engine without the browser's own interface, and opens a visitor for a quarter of the work.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ARGUMENTS = [
    f"--host-resolver-rules=MAP {ROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
]
# Only fetch can send a token. Watching every request from here would cost each page load a tenth more.
WATCH_ADDRESSES = """{
  const send = fetch;
  window.fetch = (address, options) => {
    const token = new Headers(options?.headers).get("authorization")?.replace("Bearer ", "");
    if (token && String(address).includes(token)) console.error(`a token is in an address: ${address}`);
    return send(address, options);
  };
}"""


@contextmanager
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("CAIRN_REQUIRE_BROWSER") else pytest.skip
        stop("The browser tests need Chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        yield browser
        browser.close()


class Visitors:
    """`faults` gathers script errors, violations of the page's policy, server faults and outside requests."""

    def __init__(self, browser, server):
        self._browser = browser
        self._server = server
        self._contexts = []
        self.faults = []

    def laptop(self, path=None, *, server=None, **options):
        url = (server or self._server).url
        return self._open(url, path, {"viewport": {"width": 1280, "height": 900}} | options)

    def phone(self, path=None, *, server=None, **options):
        url = f"http://{ROOM_HOST}:{(server or self._server).port}"
        return self._open(url, path, {"viewport": {"width": 360, "height": 740}, "has_touch": True} | options)

    def desk(self, path="/desk", **options):
        """A laptop that is signed in as the organizer."""
        key = (options.get("server") or self._server).organizer_key
        return self.laptop(f"{path}{'&' if '#' in path else '#'}key={key}", **options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, url, path, options):
        context = self._browser.new_context(base_url=url, **{"reduced_motion": "reduce"} | options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._check_message)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))
        # No other host resolves, so a request that leaves the server fails.
        context.on("requestfailed", self._check_request)
        context.add_init_script(WATCH_ADDRESSES)
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    def _check_message(self, message):
        source = message.location.get("url", "")
        # Chromium logs every refusal and dropped connection, though the pages handle them.
        handled = message.text.startswith("Failed to load resource") and (
            "net::ERR_" in message.text or ("/static/" not in source and "status of 500" not in message.text)
        )
        if message.type == "error" and not handled:
            self.faults.append(f"{message.text} ({source})")

    def _check_request(self, request):
        parts = urlsplit(request.url)
        if parts.scheme not in ("blob", "data") and parts.hostname not in (ROOM_HOST, "127.0.0.1"):
            self.faults.append(f"a request left the server: {request.url}")


def overflows(page):
    """Whether the page as a whole scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
