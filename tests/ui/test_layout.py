import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.ui import At, Column, Lazy, List, Row, Spacer, Stack, Sticky, Strip, Text, Wrap
from phoneworld.ui.display import Display
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from phoneworld.ui.text import break_lines, text_width
from phoneworld.ui.widgets import IGNORE, Handler

TAP = Handler(print)


def display(widget, scrolls=()):
    """On a square of 1000 dp, so that bounds are lengths."""
    return Display(Layout(Look(), dict(scrolls)).block(widget, 1000, 1000))


def boxes(widget, scrolls=()):
    return {element.text: element.bounds for element in display(widget, scrolls).elements()}


def button(name, **style):
    return Row(on_tap=TAP, label=name, **style)


def test_rows_and_columns_share_out_their_room():
    row = Row(button("a", w=100, h=50), button("b", flex=1, h=20), button("c", flex=3, h=20), gap=10, pad=40)
    assert boxes(Column(row, Spacer(), button("d", h=100, margin=(5, 0)))) == {
        "a": (40, 40, 140, 90),
        "b": (150, 55, 350, 75),
        "c": (360, 55, 960, 75),
        "d": (5, 900, 995, 1000),
    }


def test_a_wrap_starts_a_new_line():
    found = boxes(Column(Wrap(*(button(name, w=400, h=30) for name in "abc"), gap=10)))
    assert [found[name][:2] for name in "abc"] == [(0, 0), (410, 0), (0, 40)]


def test_a_long_name_gives_way_to_the_badge_after_it():
    found = boxes(Column(Row(Text("长" * 200, 20), button("badge", w=100, h=20))))
    assert found["badge"][2] == 993  # 44 characters, an ellipsis of 13 dp and the badge; a 45th would not fit


def test_what_is_covered_leaves_the_tree_and_takes_no_tap():
    page = Column(button("hidden", h=100), button("half", h=200), button("free", h=100))
    shown = display(Stack(page, At(Row(h=200, bg="#ffffff", on_tap=IGNORE), None, 0)))
    assert {e.text: e.bounds for e in shown.elements()} == {"half": (0, 200, 1000, 300), "free": (0, 300, 1000, 400)}
    assert shown.touched(500, 50).control.on_tap == IGNORE


def test_a_list_builds_only_the_rows_on_screen():
    built = []

    def row(number):
        built.append(number)
        return button(str(number), h=100)

    found = boxes(Column(List(Lazy(range(10**6), row))), {"list": (5000, 30)})
    assert built == list(range(5000, 5011))
    assert (found["5000"], found["5010"]) == ((0, 0, 1000, 70), (0, 970, 1000, 1000))


def test_a_sticky_row_stays_over_the_rows_that_pass_under_it():
    rows = List(
        button("top", h=100),
        Sticky(button("bar", h=50)),
        Lazy(range(99), lambda n: button(str(n), h=100)),
        bg="#ffffff",
    )
    found = boxes(Column(rows), {"list": (4, 0)})
    assert (found["bar"], found["2"], "top" in found) == ((0, 0, 1000, 50), (0, 50, 1000, 100), False)


def test_a_strip_inside_a_cached_row_follows_its_own_position():
    page = Column(List(Strip(Row(*(button(str(n), w=300, h=50) for n in range(9))), "strip"), bg="#ffffff"))
    assert [boxes(page, {"strip": (0, offset)})["2"][0] for offset in (0, 450, 0)] == [600, 150, 600]


@given(st.lists(st.integers(20, 600), min_size=8, max_size=30), st.lists(st.integers(-3000, 3000), max_size=6))
def test_scrolling_by_rows_agrees_with_scrolling_by_length(heights, moves):
    page = Column(List(*(button(str(n), h=height) for n, height in enumerate([*heights, 1000]))))
    position, offset = (0, 0), 0
    for move in moves:
        position = display(page, {"list": position}).scroller_at(500, 500, False).moved(move)
        offset = min(max(offset + move, 0), sum(heights))
        assert sum(heights[: position[0]]) + position[1] == offset


@pytest.mark.parametrize(
    ("text", "room", "most", "lines"),
    [
        ("一二三四五六七", 30, 2, ["一二三", "四五…"]),
        ("一二三，四", 30, 9, ["一二", "三，四"]),
        ("order some tea", 58, 9, ["order some", "tea"]),
        ("a\nb", 99, 9, ["a", "b"]),
    ],
)
def test_lines_break_between_words_and_never_before_a_comma(text, room, most, lines):
    assert [line.text for line in break_lines(text, 10, False, room, most)] == lines


@given(st.text("奶茶 tea,，W😀\n\u200d", max_size=60), st.integers(15, 200), st.integers(1, 5))
def test_text_never_overflows(text, room, most):
    lines = break_lines(text, 12, False, room, most)
    assert 1 <= len(lines) <= most
    assert all(text_width(line.text, 12, False) <= room + 1e-3 for line in lines)
