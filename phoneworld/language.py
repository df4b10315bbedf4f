"""Text in both locales. Content and screens hold `Say` values, and the locale is applied last."""

from typing import Literal, NamedTuple

Locale = Literal["zh", "en"]
LOCALES: tuple[Locale, ...] = ("zh", "en")


class Say(NamedTuple):
    zh: str
    en: str

    def __format__(self, spec: str) -> str:
        raise TypeError(f"{self!r} has two locales, so it cannot go in an f-string; use say() or join()")


Words = str | Say


def both(pair: str) -> Say:
    """Reads "中文|English", the short way in which content writes both locales. "XL" or "500g" needs no bar."""
    return Say(pair, pair) if pair.isascii() and "|" not in pair else Say(*pair.split("|"))


def phrases(*texts: str) -> tuple[Say, ...]:
    return tuple(map(both, texts))


def pairs(text: str, by: str = ";") -> tuple[Say, ...]:
    """Reads "中文|English;中文|English"."""
    return phrases(*text.split(by))


def translate(words: Words, locale: Locale) -> str:
    if isinstance(words, str):
        return words
    return words.zh if locale == "zh" else words.en


def say(zh: str, en: str, **values: object) -> Say:
    """Fills `{name}` in both wordings. A value that is itself a `Say` gives each wording its own half."""
    return Say(
        zh.format_map({name: value.zh if isinstance(value, Say) else value for name, value in values.items()}),
        en.format_map({name: value.en if isinstance(value, Say) else value for name, value in values.items()}),
    )


def join(*parts: Words, by: Words = " · ") -> Say:
    """Joins the parts that are not empty."""
    zh, en = (translate(by, locale).join(filter(None, (translate(p, locale) for p in parts))) for locale in LOCALES)
    return Say(zh, en)


def matches(query: str, *names: Words) -> bool:
    """Whether every word of the query is in one of the names, in either locale and any letter case."""
    text = "\n".join(name if isinstance(name, str) else "\n".join(name) for name in names).casefold()
    return all(word in text for word in query.casefold().split())
