from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.language import Say
from phoneworld.verifiers import Date, Money, Name, Names, Number, Time

BEEF, LARGE, TEA = Say("牛肉面", "Beef Noodles"), Say("牛肉面(大份)", "Beef Noodles (Large)"), Say("奶茶", "Tea")
MENU = [BEEF, LARGE, TEA]
CASES = [
    (
        Money(3800),
        ["38", "38.00", "¥38", "￥３８元", "一共38.0元。", "It is 38 yuan.", "三十八元"],
        ["380", "3.8", "-38", "38.01", "38 or 39", "¥38, 40", "not 38", "不是38", "38万", ""],
    ),
    (Number(100), ["100", "100单", "一百"], ["900", "1000", "1,100", "100-200", "0.100", "more than 100"]),
    (Number(1234), ["1,234", "1234."], ["1, 234", "1.234"]),
    (Number(2), ["two", "两个", "一共有两家"], ["one or two", "二十"]),
    (
        Date(date(2026, 3, 5)),
        ["3月5日", "2026-03-05", "2026/3/5", "2026.3.5", "March 5th", "5 Mar 2026", "2026-03-05 12:30"],
        ["5月3日", "3月15日", "2025-03-05", "Mar 5 or Mar 6", "13月5日"],
    ),
    (
        Time(19 * 60 + 30),
        ["19:30", "7:30 PM", "晚上7点半", "19点30分", "１９：３０"],
        ["7:30", "19:03", "19:30 or 20:00", "119:30"],
    ),
    (Time(0), ["00:00", "12 am", "凌晨12点"], ["12:00"]),
    (
        Name(BEEF, MENU),
        ["牛肉面", "beef noodles", "It is the Beef Noodles, at ¥18."],
        ["牛肉面（大份）", "牛肉面或奶茶", "not the beef noodles", "牛肉", "牛肉面" + "、别的" * 99],
    ),
    (Name(LARGE, MENU), ["牛肉面（大份）", "Beef noodles, large", "牛肉面 大份"], ["牛肉面", "牛肉面, 牛肉面(大份)"]),
    (Name(TEA, MENU), ["tea"], ["steak"]),
    (Names([BEEF, TEA], MENU), ["奶茶和牛肉面", "Beef Noodles; Tea"], ["奶茶", "牛肉面、牛肉面(大份)、奶茶"]),
]


@pytest.mark.parametrize(("expected", "right", "wrong"), CASES)
def test_an_answer_is_right_in_any_spelling_and_only_then(expected, right, wrong):
    assert [answer for answer in right if not expected.accepts(answer)] == []
    assert [answer for answer in wrong if expected.accepts(answer)] == []


def test_repeating_the_question_is_no_second_answer():
    assert Money(3800).accepts("2份奶茶一共38元", "2份奶茶多少钱？")
    assert not Money(3800).accepts("2或38", "2份奶茶多少钱？")
    assert not Name(TEA, MENU).accepts("牛肉面和奶茶", "牛肉面和奶茶哪个便宜？")


@given(st.integers(0, 10**7), st.integers(0, 10**7))
def test_no_other_sum_passes(cents, other):
    assert Money(cents).accepts(Money(other).words) == (cents == other)


@given(st.text("0123456789.,:-/月日点半年 ¥万kapm十二march", max_size=30))
def test_no_answer_can_break_a_verifier(answer):
    assert all(expected.accepts(answer) in (True, False) for expected, _, _ in CASES)
