from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.trace_importer.inference.dates import read_date, rewrite_date
from phoneworld.trace_importer.merging import merged
from phoneworld.trace_importer.placeholders import fill, literal, unfill


@given(st.text("{}ab 中"))
def test_literal_text_is_never_a_placeholder(text):
    assert fill(literal(text), {"a": "x"}) == text


@given(st.text("ab{}"), st.text("ab-{}"))
def test_unfill_undoes_fill(first, second):
    values = {"x": first, "y": second}
    assert unfill("<{x}-{y}>", fill("<{x}-{y}>", values)) == values


@pytest.mark.parametrize(
    ("recorded", "other"),
    [
        ("October 19 (Thu)", "November 3 (Fri)"),
        ("Thursday, 19 Oct 2023", "Friday, 3 Nov 2023"),
        ("2023-10-19", "2023-11-03"),
        ("10月19日 周四", "11月3日 周五"),
    ],
)
def test_a_date_is_rewritten_in_its_own_wording(recorded, other):
    assert read_date(recorded, "in 2023") == date(2023, 10, 19)
    assert rewrite_date(recorded, date(2023, 11, 3)) == other


def test_edits_win_a_merge_and_the_rest_follows_the_import():
    base = {"pages": [{"id": "a", "name": "A", "visits": 1}, {"id": "b"}]}
    edited = {"pages": [{"id": "a", "name": "Mine", "visits": 1}, {"id": "own"}]}
    new = {"pages": [{"id": "a", "name": "A2", "visits": 5}, {"id": "b", "visits": 2}, {"id": "c"}]}
    assert merged(base, edited, new) == {
        "pages": [{"id": "a", "name": "Mine", "visits": 5}, {"id": "c"}, {"id": "own"}]
    }
