"""Text in both locales. Content and screens hold `Say` values, and the locale is applied last."""

from typing import Literal, NamedTuple

Locale = Literal["zh", "en"]
LOCALES: tuple[Locale, ...] = ("zh", "en")


class Say(NamedTuple):
    """A text in Chinese and English: `Say("购物车", "Cart")`.

    Widgets and tasks take it as it is. Build longer texts with `say` or `join`, since an f-string raises `TypeError`.
    `world.tr(words)` returns the string in the episode's locale, such as to store it in a row.
    """

    zh: str
    en: str

    def __format__(self, spec: str) -> str:
        raise TypeError(f"{self!r} has two locales, so it cannot go in an f-string; use say() or join()")


Words = str | Say
"""Any text: a `Say`, or a plain string that is the same in both locales."""


def both(pair: str) -> Say:
    """Returns the `Say` for "中文|English", a short way to write content. ASCII text, such as "500g", needs no bar."""
    return Say(pair, pair) if pair.isascii() and "|" not in pair else Say(*pair.split("|"))


def phrases(*texts: str) -> tuple[Say, ...]:
    """Returns a `Say` for each "中文|English" argument: `phrases("苹果|Apple", "梨|Pear")`."""
    return tuple(map(both, texts))


def pairs(text: str, by: str = ";") -> tuple[Say, ...]:
    """Returns a `Say` for each item of one string, in which `by` separates them: `pairs("苹果|Apple;梨|Pear")`."""
    return phrases(*text.split(by))


def translate(words: Words, locale: Locale) -> str:
    """The words in one locale. A plain string is the same in both."""
    if isinstance(words, str):
        return words
    return words.zh if locale == "zh" else words.en


def say(zh: str, en: str, **values: object) -> Say:
    """Returns a `Say` with `{name}` filled in from the keywords: `say("买{it}", "Buy {it}", it=product.name)`.

    A value that is itself a `Say` gives its Chinese to the one wording and its English to the other.
    """
    return Say(
        zh.format_map({name: value.zh if isinstance(value, Say) else value for name, value in values.items()}),
        en.format_map({name: value.en if isinstance(value, Say) else value for name, value in values.items()}),
    )


def join(*parts: Words, by: Words = " · ") -> Say:
    """Returns the parts as one `Say`, with `by` between them. Empty parts are left out."""
    zh, en = (translate(by, locale).join(filter(None, (translate(p, locale) for p in parts))) for locale in LOCALES)
    return Say(zh, en)


def matches(query: str, *names: Words) -> bool:
    """Whether every word of the query occurs somewhere in the names, in either locale and any letter case.

    `matches("green TEA", product.name, product.brand)` is the usual test for a search. An empty query matches anything.
    """
    text = "\n".join(name if isinstance(name, str) else "\n".join(name) for name in names).casefold()
    return all(word in text for word in query.casefold().split())
