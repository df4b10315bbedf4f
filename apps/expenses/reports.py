"""Where the money went, by month and by category."""

from math import cos, pi, sin

from phoneworld.apps.expenses import ledger
from phoneworld.apps.expenses.app import TEAL, expenses
from phoneworld.apps.expenses.browsing import TITLES, Rows
from phoneworld.apps.expenses.content import KINDS
from phoneworld.apps.expenses.parts import (
    Badge,
    Band,
    MonthBar,
    Nothing,
    figure,
    look,
    this_month,
)
from phoneworld.apps.expenses.records import NONE, Category
from phoneworld.formats import MONTHS
from phoneworld.kit import BarChart, Card, Fact, Progress, Tabs
from phoneworld.kit.colors import SLATE
from phoneworld.kit.material import SURFACE, AppBar, MaterialPage
from phoneworld.language import Say, Words
from phoneworld.phone import Go, View
from phoneworld.ui import At, Column, Lines, List, Row, Stack, Text, Widget


def _Ring(slices: list[tuple[int, str]], name: Words) -> Widget:
    whole, done, arcs = sum(cents for cents, _ in slices), 0, []
    for cents, color in slices:
        turns = [2 * pi * (done + cents * step / 40) / whole for step in range(41)]
        path = tuple((round(85 + 74 * sin(turn), 1), round(85 - 74 * cos(turn), 1)) for turn in turns)
        arcs.append(At(Lines((path,), 170, 170, color, 14), 0.5, 0.5))
        done += cents
    middle = Column(Text(name, 12, SLATE), Text(figure(whole), 17, bold=True), align="center")
    return Row(Stack(*arcs, At(middle, 0.5, 0.5), w=170, h=170), justify="center", pad=8)


def _Share(view: View, month: int, id: int, kind: str, cents: int, whole: int) -> Widget:
    own = view.state.get(Category, id)
    name = Text(own.name if own else ledger.category_name(view.state, id), 14.5, flex=1)
    top = Row(name, Text(f"{cents / (whole or 1):.0%}", 12, SLATE), Text(figure(cents), 14.5, bold=True), gap=10)
    words = Column(top, Progress(cents, whole, look(view, id)[1], 4), flex=1, gap=5)
    return Row(Badge(view, id), words, gap=12, pad=(16, 8), on_tap=Go(category_report, month, id, kind))


def _Trend(view: View, month: int, category: int | None, kind: str) -> Widget:
    sums = [(own % 12, ledger.total(view.state, own, category, kind)) for own in range(month - 3, month + 1)]
    points = [(Say(f"{n + 1}月", MONTHS[n]), cents, figure(cents)) for n, cents in sums]
    return Card(BarChart(points, TEAL, 70))


@expenses.screen
def reports(view: View) -> Widget:
    month, kind = view.get("month", this_month(view)), view.get("kind", "expense")
    ids = [NONE, *(own.id for own in view.state.all(Category, parent=NONE))]
    sums = sorted(((n, id) for id in ids if (n := ledger.total(view.state, month, id, kind))), reverse=True)
    whole = sum(cents for cents, _ in sums)
    return MaterialPage(
        AppBar(TITLES["reports"][1]),
        Tabs("kind", list(KINDS.items())[:2], kind, bg=SURFACE),
        MonthBar(month),
        List(
            Nothing(sums) or _Ring([(cents, look(view, id)[1]) for cents, id in sums], Say("合计", "Total")),
            *(_Share(view, month, id, kind, cents, whole) for cents, id in sums),
            _Trend(view, month, None, kind),
        ),
    )


@expenses.screen
def category_report(view: View, first: int, id: int, kind: str) -> Widget:
    state, month = view.state, view.get("month", first)
    whole, ids = ledger.total(state, month, id, kind), ledger.family(state, id)
    below = [(own, ledger.total(state, month, own, kind)) for own in sorted(ids - {id})]
    found = [
        own
        for own in ledger.entries(state, month)
        if own.kind == kind and ids & {part for part, _ in ledger.shares(own)}
    ]
    return MaterialPage(
        AppBar(ledger.category_name(state, id)),
        MonthBar(month),
        List(
            Card(Fact(Say("合计", "Total"), figure(whole))),
            *(_Share(view, month, own, kind, cents, whole) for own, cents in below),
            _Trend(view, month, id, kind),
            Band(Say("账目", "Entries")),
            Nothing(found) or Rows(view, found),
        ),
    )
