"""Answers that must be exact: codes, phone numbers and passwords."""

import re
from collections.abc import Iterable

from phoneworld.language import Words, say
from phoneworld.verifiers import extraction
from phoneworld.verifiers.answers.choosing import choose
from phoneworld.verifiers.answers.expected import Expected
from phoneworld.verifiers.answers.names import alone
from phoneworld.verifiers.answers.numbers import Number
from phoneworld.verifiers.answers.reply import Reply
from phoneworld.verifiers.extraction import Fit, Mention
from phoneworld.verifiers.extraction.codes import compact
from phoneworld.verifiers.extraction.text import blanked

_INTERNATIONAL = re.compile(
    r"\(?(?:\+|(?<!\d)00)\d{1,3}\)?(?:[ .-]?\(?\d\)?){6,13}(?!\d)|(?<!\d)86[ -]?1(?:[ -]?\d){10}(?!\d)"
)
_TOKEN = re.compile(r"[A-Za-z0-9]+(?:[-_@#$%&*+=!.][A-Za-z0-9]+)*[_@#$%&+]*")


class Code(Expected):
    """An expected code of digits and perhaps letters, such as a pick-up code or an order number.

    Leading zeros count; grouping and letter case do not. `prefix` is for letters that a reply may leave out but not
    change: the queue number L210 is `Code(210, prefix="L")`.
    """

    def __init__(self, code: int | str, prefix: str = "") -> None:
        self.code, self.prefix = compact(str(code)), prefix.upper()
        if not any(char.isdigit() for char in self.code):
            raise ValueError(f"a code needs a digit, and {code!r} has none; use Name or Password")
        self.values, self.words = frozenset({self.code}), f"{prefix}{code}"

    def mentions(self, text: str) -> list[Mention]:
        text = extraction.without_moments(text) if compact(text) != self.code else text
        found = extraction.codes(text, len(self.code), lettered=self.code[0].isalpha())
        return [self._with_prefix(text, mention) for mention in found] if self.prefix else found

    def _with_prefix(self, text: str, mention: Mention) -> Mention:
        apart = re.search(r"(?<![A-Za-z])[A-Z]{1,3}[ -]$", text[max(mention.start - 5, 0) : mention.start])
        start = mention.start - (len(apart[0]) if apart else 0)
        whole = compact(text[start : mention.end])
        if not re.fullmatch(rf"[A-Z]{{{len(self.prefix)}}}.{{{len(self.code)}}}", whole):
            return mention
        return Mention(whole.removeprefix(self.prefix), start, mention.end)

    def wrong(self) -> list[Words]:
        changed = re.sub(r"\d(?=\D*$)", lambda digit: str((int(digit[0]) + 1) % 10), self.code)
        other_prefix = [f"{'X' if self.prefix[0] != 'X' else 'Y'}{self.prefix[1:]}{self.code}"] if self.prefix else []
        return [self.prefix + changed, f"{self.prefix}{self.code}0", f"{self.prefix}0{self.code}", *other_prefix]

    def rewordings(self) -> list[Words]:
        half = len(self.code) // 2
        grouped = [f"{self.code[:half]} {self.code[half:]}"] if self.code.isdigit() and half > 1 else []
        beside = say("是{it}，2月3日18:00前有效，共¥12。", "It is {it}, good for 2 days (¥12).", it=self.words)
        return [*super().rewordings(), *grouped, beside]


class PhoneNumber(Number):
    """An expected phone number, which a reply may give in any grouping, with or without its country code.

    `number` is taken to be Chinese unless it starts with a country code, as "+1 650 555 0142" does.
    """

    def __init__(self, number: int | str) -> None:
        self.country, national = _parsed(str(number)) if str(number).startswith("+") else (86, str(number))
        self._national = Code(national)
        self.code = self._national.code
        if not self.code.isdigit():
            raise ValueError(f"a phone number has only digits, and {number!r} has letters; use Code")
        super().__init__(self.code)
        self.values, self.words = self._national.values, str(number)

    def mentions(self, text: str) -> list[Mention]:
        found = []
        for match in _INTERNATIONAL.finditer(text):
            country, national = _parsed("+" + compact(match[0]).removeprefix("00"))
            # The 0 of an area code is dropped after a country code.
            national = "0" * self.code.startswith("0") + national.removeprefix("0")
            found.append(Mention(national if country == self.country else f"+{country}{national}", *match.span()))
        found += self._national.mentions(blanked(text, ((mention.start, mention.end) for mention in found)))
        # The bracket of an area code, as in "(650) 555-0142", is part of the number.
        opened = [m for m in found if ")" in text[m.start : m.end] and text[: m.start].endswith("(")]
        found = [m._replace(start=m.start - 1) if m in opened else m for m in found]
        return sorted(found, key=lambda mention: mention.start)

    def wrong(self) -> list[Words]:
        return [*self._national.wrong(), f"+{1 if self.country != 1 else 44} {self.code}"]

    def rewordings(self) -> list[Words]:
        grouped = "-".join(filter(None, (self.code[:-8], self.code[-8:-4], self.code[-4:])))
        return [*self._national.rewordings(), grouped, *[f"+{self.country} {grouped}"] * (len(self.code) > 5)]


def _parsed(number: str) -> tuple[int, str]:
    """The country code and the rest of a number that starts with +."""
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return 0, compact(number)
    return parsed.country_code or 0, str(parsed.national_number)


class Password(Expected):
    """An expected text in which every character and its case count. `among` lists the phone's other passwords."""

    def __init__(self, password: str, among: Iterable[str] = ()) -> None:
        self.password, self.among = password, list(among)
        self.values, self.words = frozenset({extraction.plain(password)}), password

    def _prepared(self, text: str) -> str:
        return extraction.plain(text)

    def mentions(self, text: str) -> list[Mention]:
        known = sorted({extraction.plain(one) for one in (self.password, *self.among) if one}, key=len, reverse=True)
        whole = rf"(?<![A-Za-z0-9_@#$%&+-])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z0-9_@#$%&+]|[-.!][A-Za-z0-9])"
        spans = [match.span() for match in re.finditer(whole, text, re.IGNORECASE)]
        found = [Mention(text[start:end], start, end) for start, end in spans]
        for match in _TOKEN.finditer(blanked(text, spans)):
            if len(match[0]) >= 6 and re.search(r"\d", match[0]):
                # "WPA2-PSK" and the name of a network are hyphenated more often than a password is.
                found.append(Mention(match[0], *match.span(), Fit.WEAK if "-" in match[0] else Fit.SURE))
        return sorted(found, key=lambda mention: mention.start)

    def _given(self, reply: Reply) -> list[Mention]:
        # A password may be a plain word, and so may its rivals.
        return [alone(reply, choose(reply))]

    def wrong(self) -> list[Words]:
        others = (f"{self.password}1", self.password.swapcase(), self.password.capitalize(), *self.among[:3])
        return [other for other in dict.fromkeys(others) if other != self.password]
