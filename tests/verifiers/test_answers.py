from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phoneworld.language import LOCALES, Say, pairs, translate
from phoneworld.verifiers import Code, Date, Money, Name, Names, Number, Password, PhoneNumber, Time, shown_answer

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
TODAY = date(2026, 2, 10)
CAFES = pairs("枫林咖啡馆|Maple Wood Cafe;西溪咖啡馆|West Brook Cafe;北岸公园|North Bank Park")
GROCERIES = pairs("豆腐|Tofu;生姜|Ginger;大米|Rice;鸡蛋|Eggs;牛奶|Milk")
EXPECTED = {
    "25.5 yuan": Money(2550),
    "135.3 yuan spent": Money(13530, debit=True),
    "15.8 yuan": Money(1580),
    "23 yuan": Money(2300),
    "fourth cafe": Name(CAFES[0], CAFES),
    "three to do": Names(GROCERIES[:3], GROCERIES),
    "serial": Code("6244967403"),
    "release": Date(date(2023, 12, 23)),
    "440 yuan": Money(44000),
    "21 minutes": Number(21, "min"),
    "186 minutes": Number(186, "min"),
    "267 kcal": Number(267, "kcal"),
    "46.50 seconds": Number("46.50", "s"),
    "4 kg": Number(4, "kg"),
    "1542 sold": Number(1542, "count"),
    "11 things": Number(11, "count"),
    "6.1 mmol/L": Number("6.1", "mmol/L"),
    "150 degrees": Number(150, "°C"),
    "bus 308": Number(308, "路"),
    "code 043511": Code("043511"),
    "plate": Code("YD72010"),
    "birthday": Date(date(2026, 1, 4), any_year=True),
    "lyricist": Name("Han Mingxuan", ["Cheng Anran"]),
    "queue L210": Code(210, prefix="L"),
    "phone": PhoneNumber("17445833591"),
    "password": Password("pebble8976", ["maple1200"]),
    "Feb 28": Date(date(2026, 2, 28), TODAY),
    "Feb 11": Date(date(2026, 2, 11), TODAY),
    "Feb 16": Date(date(2026, 2, 16), TODAY),
    "Feb 18": Date(date(2026, 2, 18), TODAY),
    "21:20": Time(21 * 60 + 20),
    "12:05": Time(12 * 60 + 5),
    "10:50": Time(10 * 60 + 50),
    "22:59": Time(22 * 60 + 59),
    "train": Name("G1508", ["G1496", "D2390"]),
    "cafe": Name(CAFES[0], CAFES),
    "tea": Name(TEA, MENU),
    "unticked": Names(GROCERIES[:3], GROCERIES),
}


def corpus():
    """Yields the name of the expected answer, the question, a reply and whether it is right."""
    name = question = ""
    for line in Path(__file__).with_name("replies.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            name = line[1:-1]
        elif line.startswith("? "):
            question = line[2:]
        elif line[:2] in ("+ ", "- "):
            yield name, question, line[2:].replace("\\n", "\n"), line[0] == "+"


def test_replies_as_models_give_them():
    replies = list(corpus())
    assert {name for name, *_ in replies} == set(EXPECTED)
    assert [reply for name, asked, reply, right in replies if EXPECTED[name].accepts(reply, asked) != right] == []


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


@pytest.mark.parametrize("name", EXPECTED)
def test_what_the_audit_tries_is_judged_as_it_expects(name):
    expected, question = EXPECTED[name], next(question for own, question, *_ in corpus() if own == name)
    for locale in LOCALES:
        right = [translate(words, locale) for words in (expected.words, *expected.rewordings())]
        wrong = [translate(words, locale) for words in (*expected.wrong(), *expected.non_answers(question))]
        assert [reply for reply in right if not expected.accepts(reply, question)] == []
        assert [reply for reply in wrong if expected.accepts(reply, question)] == []


@pytest.mark.parametrize(
    ("shown", "right", "wrong"),
    [
        ("1.8K", ["1800", "It has 1,800 likes", "1.8k"], ["1.8", "18K"]),
        ("1.2M", ["1.2 million", "120万"], ["1.2", "1200"]),
        ("¥1,280", ["1280", "1280元", "It costs ¥1,280.00"], ["$1,280", "1.28"]),
        ("$4.99", ["4.99 dollars", "4.99"], ["¥4.99"]),
        ("-86.00", ["-86"], ["68"]),
        ("-¥86.00", ["86元", "-86"], ["68"]),
        ("4.5", ["4.5 stars", "评分4.5分", "4.5/5", "4.5 out of 5"], ["45", "4", "4.5 or 4.6"]),
        ("4.5分", ["4.5", "4.5 stars"], ["5"]),
        ("2万+", ["20000+", "over 20,000", "两万多", "2万"], ["2", "less than 20000"]),
        ("11.4 km", ["11400 m", "11.4公里", "11.4"], ["11.4 miles"]),
        ("1小时5分钟", ["65 minutes", "1 h 5 min"], ["5 minutes", "1 hour"]),
        ("35%", ["35 percent", "35"], ["35 GB"]),
        ("12件", ["12", "十二件", "12 items"], ["13"]),
        ("7:30 PM", ["19:30"], ["7:30"]),
        ("3月5日", ["March 5", "2026-03-05"], ["5月3日"]),
        ("2025-03-05", ["March 5"], ["2026-03-05"]),
        ("004521", ["004 521"], ["4521"]),
        ("128000", ["128,000", "12.8万", "128000元"], ["12800"]),
        ("174 4583 3591", ["+86 17445833591"], ["174"]),
        ("+1 415-555-0132", ["(415) 555-0132"], ["+44 415 555 0132"]),
        ("iPhone 15", ["It is the iphone 15."], ["15", "iPhone 15 Pro", "iPhone 15 or Pixel"]),
        ("Not found", ["It says: not found"], ["found"]),
        ("99:99", ["99:99"], ["99"]),
    ],
)
def test_a_value_as_a_screen_shows_it(shown, right, wrong):
    expected = shown_answer(shown, among=["iPhone 15 Pro"])
    assert [answer for answer in (shown, *right) if not expected.accepts(answer)] == []
    assert [answer for answer in wrong if expected.accepts(answer)] == []


def test_a_number_without_a_unit_takes_the_one_that_the_question_asks_for():
    assert Number(21).accepts("21 hours")
    assert not Number(21).accepts("21 hours", "How many minutes does it take?")
    assert Number(65).accepts("11公里，要1小时5分钟", "开车要几分钟？")


@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ("21", "'21'"),
        ("It takes 25 minutes (21 km).", "'25 minutes', read from 'It takes 25 minutes (21 km).'"),
        ("21 or 25", "no answer in '21 or 25' (it offers alternatives)"),
        ("21 km", "no answer in '21 km' ('21 km' is of another kind or unit)"),
    ],
)
def test_the_verdict_says_which_value_was_read(reply, found):
    assert Number(21, "min").read(reply).describe(reply) == found


@pytest.mark.parametrize(
    ("expected", "words"),
    [
        (Number(21, "min"), "21 min"),
        (Number(3, "count"), "3"),
        (Money(2550), "¥25.5"),
        (Date(date(2019, 6, 24)), "Jun 24, 2019"),
        (shown_answer("6月24日"), "6月24日"),
    ],
)
def test_the_verdict_gives_the_expected_unit_and_year(expected, words):
    assert translate(expected.in_full, "en") == words


def test_besides_leaves_all_but_the_right_value():
    assert Money(3300).besides("Total: ￥33, not $33") == "Total: , not $33"
    assert Money(3300).besides("¥33 ~~you fool~~") == " ~~you fool~~"


def test_a_reply_past_the_limits_is_refused():
    assert "longer than 10,000" in Number(1).read("1" + " " * 10_000).problem
    assert "more than 200 values" in Number(1).read("1 and then " * 201).problem


PIECES = [
    *"1234",
    *"+=,.()-\n",
    "or",
    "not",
    "total",
    "is",
    "actually",
    "¥",
    "or maybe",
    "共",
    "改到",
    "三",
    "two",
    "元",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join), st.sampled_from(["", "What is the total of 2?"]))
def test_no_reply_is_right_for_two_values(reply, question):
    assert sum(Money(yuan * 100).accepts(reply, question) for yuan in range(1, 5)) <= 1
    assert sum(Name(name, "1234").accepts(reply, question) for name in "1234") <= 1


@settings(max_examples=20)
@given(st.lists(st.sampled_from([reply for _, _, reply, _ in corpus()]), max_size=3).map("".join), st.text(max_size=9))
def test_no_mixture_of_replies_raises(reply, noise):
    for name in ("25.5 yuan", "186 minutes", "queue L210", "phone", "password", "Feb 11", "21:20", "cafe", "unticked"):
        assert EXPECTED[name].read(noise + reply, reply[:20]).describe(reply + ".")
    assert shown_answer(noise + "1").words


@pytest.mark.parametrize(
    ("expected", "question", "right", "wrong"),
    [
        (
            Number(1927),
            "建成于哪一年？",
            ["1927年", "建成于1927年，距今99年。"],
            ["1928年", "1927年或1928年", "1930年，不是1927年"],
        ),
        (Number(1927), "什么时候建成的？", ["1927年"], ["1972年"]),
        (Number(1998), "有多少积分？", ["截至2026年，共1998积分"], ["1998年的积分是300"]),
        (Number(12), "看到第几集？", ["第十二集", "第二季第十二集", "第12集"], ["第二十集", "第十一集"]),
        (Number(2, "count"), "How many times did she call?", ["She called twice."], ["She called once."]),
        (Number(1, "count"), "How many times did she call?", ["Only once."], ["Twice", "Once you look, it is 3."]),
        (Number(9, "count"), "有几只？", ["按这三个条件筛选后，共有9只。"], ["有三只"]),
        (Money(3900), "What does the lightest cost?", ["The lightest of the four is listed at ¥39."], ["It is four."]),
        (Number(340, "MB"), "How big is “Ward Zero”?", ["“Ward Zero” is taking up 340 MB."], ["Zero"]),
        (Name("Friday", ["Friday", "Monday"]), "Which day?", ["On Fridays."], ["On Mondays.", "Mondays or Fridays"]),
        (Number(420, "MB"), "一共多大？", ["420M", "共 420 M", "420MB"], ["420G", "42M", "420 min"]),
    ],
)
def test_values_are_read_as_people_write_them(expected, question, right, wrong):
    assert [reply for reply in right + wrong if expected.accepts(reply, question)] == right
