"""What real apps put among and over their content: adverts, promotions, coupon prices and floating buttons."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from phoneworld.formats import money
from phoneworld.kit.basics import DIVIDER, Note, Tag
from phoneworld.kit.choices import Chip
from phoneworld.kit.colors import GREY, INK, LINE, PAPER, RED, WHITE, mix
from phoneworld.kit.feeds import Sideways
from phoneworld.language import Say, Words, say
from phoneworld.phone import Handler
from phoneworld.ui import At, Column, Emoji, Gradient, Icon, Lazy, Row, Spacer, Stack, Text, Tile, Widget, Wrap

AD = Say("广告", "Ad")
"""The mark on a `Sponsored` row."""
_MARK = Row(Tag(AD, GREY), Note(Say("赞助推广", "Sponsored")), flex=1, gap=5, pad=(12, 6, 0, 0))


def Sponsored(row: Widget, cells: int = 1, columns: int = 1) -> Widget:
    """A row of a list under the mark of an advert. In a grid of `columns`, each of the row's `cells` gets a mark."""
    return Column(Row(*[_MARK] * cells, *[Spacer()] * (columns - cells)), row, DIVIDER)


@lru_cache(maxsize=256)
def PromoBanner(emoji: str, title: Words, line: Words, on_tap: Handler, color: str = "#ff4d3a") -> Widget:
    """A promotion to put between the rows of a list, in the "#rrggbb" `color`. `on_tap` should only open a screen."""
    words = Column(Text(title, 16, WHITE, True), Text(line, 11.5, WHITE), flex=1, gap=2)
    go = Row(Text(Say("去看看", "Look"), 12, color, True), h=26, pad=(11, 0), bg=WHITE, radius=13)
    look = Gradient(color, mix(color, "#ffb347", 0.55), True)
    banner = Row(Emoji(emoji, 44), words, go, h=78, gap=10, pad=(12, 0), bg=look, radius=12, on_tap=on_tap, label=title)
    return Column(banner, pad=(8, 5))


def Shelf(key: str, title: Words, cards: Iterable[Widget], w: float = 272) -> Widget:
    """A titled strip of cards, each `w` dp wide, which runs off the screen's edge. `key` is as for `Sideways`."""
    cells = (Row(Column(Row(Column(card, flex=1)), flex=1), w=w, border=LINE, radius=10) for card in cards)
    heading = Row(Text(title, 14, bold=True), pad=(12, 9, 12, 0))
    return Column(heading, Sideways(key, cells, pad=(10, 7)), margin=(0, 4), bg=WHITE)


def AlsoSearched(queries: Iterable[tuple[Words, Handler]]) -> Widget:
    """A card among results that offers other searches. Each is its words and the handler that runs it."""
    chips = Wrap(*(Chip(words, on_tap, bg=PAPER, radius=15) for words, on_tap in queries), gap=6)
    heading = Text(Say("大家还在搜", "People also search for"), 13, bold=True)
    return Column(heading, chips, gap=7, pad=(12, 9), margin=(8, 4), bg=WHITE, border=LINE, radius=12)


def EndOfResults(words: Words) -> Widget:
    """Words between two rules, which part what was asked for from what follows."""
    rule = Row(h=0.5, flex=1, bg=GREY)
    return Row(rule, Note(words), rule, gap=10, pad=(24, 16))


@lru_cache(maxsize=1024)
def CouponPrice(cents: int, color: str = RED) -> Widget:
    """Reads "¥33 with coupon", to put beside a `Price`. Give what the checkout charges for one, with the coupon."""
    return Tag(say("券后{n}", "{n} with coupon", n=money(cents)), color, "solid")


def Floating(page: Widget, icon: str, label: Words, on_tap: Handler, above: float = 28) -> Widget:
    """The `page` with a round icon button over its content, on the right and `above` dp from the foot.

    End the page's list with `Spacer(80)`, so that the last row can scroll clear of it.
    """
    face = Icon(icon, 24, INK)
    button = Row(face, w=48, h=48, bg=WHITE, border="#cccccc", radius=24, justify="center", on_tap=on_tap, label=label)
    return Stack(page, At(Tile(button), 1, 1, -12, -above))


def among(rows: Lazy, extras: Sequence[Callable[[], Widget]], first: int = 3, every: int = 6) -> Lazy:
    """The lazy `rows` with `extras` between them: one after the `first` rows, and then one after `every` more.

    An extra is a function that builds a row. Those that would come after the last row are left out.
    """
    count = min(len(extras), len(range(first, len(rows.items), every)))

    def row(at: int) -> Widget:
        extra, past = divmod(at - first, every + 1)
        if past == 0 and 0 <= extra < count:
            return extras[extra]()
        return rows.row(rows.items[at - min(max(extra + 1, 0), count)])

    return Lazy(range(len(rows.items) + count), row)
