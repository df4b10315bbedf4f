"""A web browser, with a small fictional web on `.example` addresses. Nothing reaches a network."""

from phoneworld.apps.browser import library, options, window
from phoneworld.apps.browser.app import browser

__all__ = ["browser", "library", "options", "window"]
