"""Sets a chapter into pages, and draws one with its highlights."""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from phoneworld.apps.weread.app import to
from phoneworld.apps.weread.content import FREE_CHAPTERS, Book
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import Highlight, Options, Thought, is_locked
from phoneworld.kit import GESTURE_BAR, STATUS_BAR, Run, typeset, unscaled
from phoneworld.phone import View, World
from phoneworld.ui import At, Lines, Row, Stack, Text, Widget

MARGIN, TOP, FOOT, HEADING_LINES = 24, STATUS_BAR + 34, 30, 3
SHADES = {"white": "#fafafa", "cream": "#f6edd8", "green": "#d3ebd2", "grey": "#dfe2e8"}
INKS = {"yellow": "#f0b429", "red": "#f0605d", "purple": "#a070e8", "blue": "#3f9bf5", "green": "#3dbb6c"}
WASHES = {"yellow": "#fbe7a1", "red": "#fbc9c7", "purple": "#e0cdf8", "blue": "#c3e0fc", "green": "#b2e8c2"}
PRINT = "#26282c"


class Leaf(NamedTuple):
    """A page, from its `first` sentence to its `last`. A locked chapter is one page with no runs."""

    first: int
    last: int
    runs: Sequence[Run]

    def holds(self, at: int) -> bool:
        return self.first <= at <= self.last


def line_height(size: int) -> int:
    return round(size * 1.75)


def leaves(world: World, book: Book, number: int) -> list[Leaf]:
    start = number * LENGTH
    if is_locked(world.state, book, number):
        return [Leaf(start, start + LENGTH - 1, ())]
    chapter, size, (width, height) = book.chapter(number), world.state.row(Options).size, world.screen
    texts = [world.tr(each) + " " * (world.locale == "en") for each in chapter.sentences]
    paragraphs = tuple(tuple(texts[a:b]) for a, b in pairwise(accumulate(chapter.paragraphs, initial=0)))
    lines = int((height - TOP - FOOT - GESTURE_BAR) // line_height(size))
    pages = typeset(paragraphs, size, width - 2 * MARGIN, lines, HEADING_LINES)
    return [Leaf(start + runs[0].sentence, start + runs[-1].sentence, runs) for runs in pages]


def leaf_at(world: World, book: Book, at: int) -> Leaf:
    return next(leaf for leaf in leaves(world, book, at // LENGTH) if leaf.holds(at))


def Underline(style: str, color: str, w: float) -> Widget:
    if style == "wave":
        return Lines((tuple((x, (2.5, 1, 2.5, 4)[x // 2 % 4]) for x in range(0, int(w) + 1, 2)),), w, 5, color, 1.3)
    if style == "dashes":
        return Lines(tuple(((x, 2), (x + 3, 2)) for x in range(0, int(w), 7)), w, 5, color, 1)
    return Row(w=w, h=2, margin=(0, 0, 0, 2), bg=color)


def Print(view: View, book: Book, leaf: Leaf) -> list[Widget]:
    """The page's lines, as layers of a stack that fills the screen."""
    state, number = view.state, leaf.first // LENGTH
    own, chapter = state.row(Options), book.chapter(number)
    size, tall = unscaled(view, own.size), line_height(own.size)
    marks = {row.at: row for row in state.all(Highlight, book=book.id)}
    noted = {row.at for row in state.all(Thought, book=book.id)}
    popular = book.popular() if own.popular and number < FREE_CHAPTERS else {}

    def piece(run: Run) -> Widget:
        at = number * LENGTH + run.sentence
        mark, select, rule = marks.get(at), to("selection", book.id, at), None
        if mark and mark.style != "marker":
            rule = Underline(mark.style, INKS[mark.color], run.w)
        elif at in noted or at in popular:
            rule = Underline("dashes", "#e08a2e" if at in noted else "#9aa0a8", run.w)
        wash = WASHES[mark.color] if mark and mark.style == "marker" else None
        # The words may overhang, so that rounding never cuts them short.
        words = At(Row(Text(run.text.rstrip(), size, PRINT), w=run.w + 4), 0, 0.5)
        return Stack(
            Row(w=run.w, h=tall - 6, margin=(0, 3), bg=wash),
            words,
            At(rule, 0, 1) if rule else None,
            on_tap=select if mark or at in noted else to("menu", book.id),
            on_long_press=select,
            label=chapter.sentences[run.sentence],
        )

    lines = ((line, list(runs)) for line, runs in groupby(leaf.runs, lambda run: run.line))
    return [At(Row(*map(piece, runs)), 0, 0, MARGIN + runs[0].x, TOP + line * tall) for line, runs in lines]
