"""Rewrites numerals in Chinese and English words as digits, where they are numbers and not part of a word."""

import re

from phoneworld.formats import MONTHS
from phoneworld.verifiers.extraction.text import pattern
from phoneworld.verifiers.extraction.units import MEASURE_WORDS, SPELLING

ARTICLES = {"一": "１", "两": "２", "one": "１", "two": "２"}
"""Often no count, as in "the one". They become full-width digits, which mark them, since `plain` text has none."""

_DIGITS = "零〇一二两三四五六七八九幺壹贰叁肆伍陆柒捌玖"
_HAN = re.compile(
    rf"(?<![\d第周期拜唯这那])(?<![{_DIGITS}十百千万亿])([{_DIGITS}十拾](?:[{_DIGITS}十拾百佰万亿]"
    rf"|[千仟](?![卡克米焦瓦])){{0,40}})"
    rf"(点[{_DIGITS}]{{1,6}}(?![{_DIGITS}十分刻]))?"
)
_COUNTS = pattern(rf" ?(?:{SPELLING}|[{MEASURE_WORDS}点时月日号年刻多余整或到至])")
_LEADS = re.compile(r"(?:[^一-鿿]|^|[是为有共计约到至或点时块元毛角月秒售量额码号了])$")
_PER_ITEM = re.compile(rf"(?<=[块毛][{_DIGITS}])一(?=[{MEASURE_WORDS}斤])")
"""The 一 of "十块五一份", which means "for each" and is no part of the price."""
_WORD = (
    "(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)"
)
_ENGLISH = pattern(
    rf"(?<!\d )<(?:a (?=hundred|thousand|million))?({_WORD}(?:(?:[ -]| point | oh |(?<=[dn]),? and ){_WORD}){{0,40}})>"
)
_PRONOUN = pattern(r"(?:<(?:the|this|that|which|no|each|any|other|next|first|last)|[a-z]est|[a-z]er) $")
_POINTS_BACK = pattern(r"<(?:of the|these|those) $")
"""As with 这 and 那, "of the four" counts what was spoken of, and answers nothing."""
_IN_A_NAME = re.compile(r"[“\"](?:[A-Z][a-z]+ )+$")
_TIMES = {"once": "１ time", "twice": "2 times"}
_HOW_OFTEN = pattern(r"<twice>|<once(?=[.,!;]|$)")
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)
_ORDINAL = r"(?:(?:twenty|thirty)[ -])?(?:first|second|third|[efnst][a-z]{2,8}th)"
_DAY = pattern(rf"<(?:{_MONTH}) (?:the )?{_ORDINAL}>|<{_ORDINAL} of (?:{_MONTH})>")


def with_digits(text: str, decimals: bool = True) -> str:
    """ "三十八元" becomes "38元" and "twenty-one" "21"; "一共" and "三里屯" stay.

    With `decimals`, "五点五" is 5.5. Without, 点 is kept, as in a time of day.
    """
    text = _HAN.sub(lambda found: _from_chinese(found, decimals), _PER_ITEM.sub("/", text))
    text = _HOW_OFTEN.sub(lambda found: _TIMES[found[0].lower()], text)
    return _ENGLISH.sub(_from_english, _DAY.sub(lambda found: _english_digits(found[0]), text))


def _from_chinese(found: re.Match[str], decimals: bool) -> str:
    text, whole, fraction = found.string, found[1], (found[2] or "")[1:]
    following = text[found.end() : found.end() + 1]
    alone = not "一" <= following <= "鿿" and _LEADS.search(text[max(found.start() - 1, 0) : found.start()])
    if following.isdigit() or not (alone or fraction or len(whole) > 2 or _COUNTS.match(text, found.end())):
        return found[0]
    if found[0] in ARTICLES:
        return ARTICLES[whole]
    try:
        return _chinese_digits(whole) + (f"{'.' if decimals else '点'}{_chinese_digits(fraction)}" if fraction else "")
    except (ValueError, KeyError):
        return found[0]


def _chinese_digits(numeral: str) -> str:
    # It takes a quarter of a second to import.
    from cn2an import cn2an  # type: ignore[import-untyped]

    if not all(char in _DIGITS for char in numeral):
        return str(int(cn2an(numeral, "normal")))
    # Read out digit by digit, as a code is, and so with its leading zeros.
    return "".join(str(int(cn2an(char, "normal"))) for char in numeral)


def _from_english(found: re.Match[str]) -> str:
    word, text = found[0].lower(), found.string
    if word == "one" and _PRONOUN.search(text[max(found.start() - 8, 0) : found.start()]):
        return found[0]
    before = text[max(found.start() - 24, 0) : found.start()]
    if _POINTS_BACK.search(before) or (found[0].istitle() and _IN_A_NAME.search(before)):
        return found[0]
    return ARTICLES.get(word) or _english_digits(found[1].lower().replace(" oh ", " zero "))


def _english_digits(words: str) -> str:
    from text_to_num import alpha2digit  # type: ignore[import-untyped]

    return str(alpha2digit(words, "en", 0))
