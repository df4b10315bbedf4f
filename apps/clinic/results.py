"""Test results."""

from datetime import date

from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.clinic.content import HOSPITAL, PANELS
from phoneworld.apps.clinic.records import Patient, Report
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.formats import short_date, tenths
from phoneworld.kit import CHEVRON, Card, Glyph, Group, Heading, Note, Page, Tag
from phoneworld.kit.colors import GREEN, INK, RED
from phoneworld.language import Say, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

REPORTS = Say("检验报告", "Results")


def _about(view: View, row: Report) -> Say:
    return join(view.state.row(Patient, row.patient).name, short_date(date.fromordinal(row.day)))


@clinic.screen
def reports(view: View) -> Widget:
    def card(row: Report) -> Widget:
        words = Column(Text(PANELS[row.panel][0], 15, bold=True), Note(_about(view, row)), flex=1, gap=2)
        return Card(Row(Glyph("test_tube", (RED, GREEN)[row.panel]), words, CHEVRON, gap=12), on_tap=Go(report, row.id))

    return Page(
        MiniBar(view, REPORTS),
        List(Row(Note(Say("按时间从新到旧", "Newest first")), pad=(16, 6)), *map(card, view.state.all(Report))),
    )


@clinic.screen
def report(view: View, id: int) -> Widget:
    def line(test: tuple[Say, str, int, int], value: int) -> Widget:
        name, unit, low, high = test
        normal = Note(
            say("参考 {low}~{high} {unit}", "Normal {low}~{high} {unit}", low=tenths(low), high=tenths(high), unit=unit)
        )
        flag = None if low <= value <= high else Tag(Say("偏高", "High") if value > high else Say("偏低", "Low"))
        return Row(
            Column(Text(name, 15), normal, flex=1),
            flag,
            Text(tenths(value), 18, RED if flag else INK, True),
            gap=8,
            pad=(0, 10),
        )

    row = view.state.row(Report, id)
    name, tests = PANELS[row.panel]
    return Page(
        MiniBar(view, Say("报告详情", "Result")),
        List(
            Card(Heading(name, size=19), Note(join(_about(view, row), HOSPITAL), 2)),
            Group(*map(line, tests, row.values)),
        ),
    )
