"""A real Chromium, and real servers on loopback."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from phoneworld.painters.chromium import launch
from phoneworld.web.app import web_app
from phoneworld.web.server import Server
from phoneworld.web.sessions import SessionPool

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    """Playwright runs an event loop in this thread until the block ends, so keep it to one module."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@contextmanager
def serving(make_env, limit=16, expiry=3600, token=None, **pool_options):
    sessions = SessionPool(make_env, limit, expiry, **pool_options)
    app = web_app(sessions, "test")
    with Server(app, token=token) as server:
        server.app, server.sessions = app, sessions
        yield server
    sessions.close_all()


def open_page(browser, url, fonts=True):
    """The web view, once it has shown its first screen or its fault. `page.problems` gathers script errors."""
    page = browser.new_page(viewport={"width": 1360, "height": 860})
    page.set_default_timeout(PATIENCE_MS)
    page.problems = []
    page.on("pageerror", lambda error: page.problems.append(error.message))
    if not fonts:  # the largest takes seconds to load
        page.context.route("**/text.otf", lambda route: route.abort())
    page.goto(url)
    settle(page)
    return page


def settle(page):
    """Waits until the page has sent all its actions and shown their results."""
    page.wait_for_selector('body[aria-busy="false"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settle(page)
