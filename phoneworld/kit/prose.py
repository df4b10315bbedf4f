"""Sets running text into pages, for a reader in which each sentence can be touched."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from phoneworld.phone import View
from phoneworld.phone.variation import look_of
from phoneworld.ui import current_style
from phoneworld.ui.text import break_lines, text_width


class Run(NamedTuple):
    """The part of a sentence that lies on one line of a page. `x` and `w` are in dp, from the left of the text."""

    sentence: int
    line: int
    x: float
    w: float
    text: str


def unscaled(view: View, size: float) -> float:
    """Returns the size to give a `Text` so that it is drawn at `size` whatever the phone's font scale."""
    return size / (look_of(view.world).font_scale * current_style().text_scale)


def _first_line(text: str, size: float, room: float) -> str:
    """With the spaces that follow it."""
    line = break_lines(text, size, False, room, 2)[0].text
    return text[: len(text) - len(text[len(line) :].lstrip())]


def _runs(number: int, text: str, line: int, x: float, size: float, width: float) -> list[Run]:
    runs = []
    while text:
        # A word in front gives the line somewhere else to break, so that the first word is never cut in two to fit.
        lead = "i " if x else ""
        part = _first_line(lead + text, size, max(width - x, 0) + text_width(lead, size, False))[len(lead) :]
        if part:
            runs.append(Run(number, line, x, text_width(part, size, False), part))
        text, line, x = text[len(part) :], line + 1, 0
    return runs


@lru_cache(maxsize=128)
def typeset(
    paragraphs: tuple[tuple[str, ...], ...], size: float, width: float, lines: int, first_line: int = 0
) -> Sequence[Sequence[Run]]:
    """Returns the pages that these paragraphs of sentences fill, each as its `Run`s. Sentences are numbered from 0.

    A page is `width` dp wide and has `lines` lines, and the first starts at `first_line`, under a heading. Paragraphs
    are indented, and no sentence is split between pages. End a sentence with a space if one should follow it.
    """
    pages: list[list[Run]] = [[]]
    number, line = 0, first_line
    for paragraph in paragraphs:
        x = 2 * size
        for place, sentence in enumerate(paragraph):
            runs = _runs(number, sentence, line, x, size, width)
            if runs and runs[-1].line >= lines and pages[-1]:
                runs = _runs(number, sentence, 0, 0 if place else x, size, width)
                pages.append([])
            if runs:
                pages[-1] += runs
                line, x = runs[-1].line, runs[-1].x + runs[-1].w
            number += 1
        line += 1
    return tuple(map(tuple, pages))
