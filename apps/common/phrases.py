"""The short way in which content writes both locales: "中文|English"."""

from phoneworld.language import Say


def both(pair: str) -> Say:
    return Say(*pair.split("|"))


def phrases(*pairs: str) -> tuple[Say, ...]:
    return tuple(map(both, pairs))
