"""What people and agents call well-known apps, and their packages: for the mock, adb-serve and real phones.

`data/app_names.json` has a row for each app, or for each kind of app that every maker has its own of, such as Clock:

- `names` mean any package of the row;
- `packages` has the likeliest first, each with the names that mean it alone, such as "Google Clock";
- `nicknames` are (Chinese, English) pairs of its `names` that people use in speech, and that can mean nothing else;
- `stands_in_for` has names of other rows, which open this app on a phone that has nothing closer: "Maps" for Amap.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

from phoneworld.errors import BadAction
from phoneworld.language import Say
from phoneworld.storage.files import read_json

Key = TypeVar("Key")
_IGNORED = re.compile(r"""[\s_\-"'‘’“”「」《》]+""")
_DRESSED = re.compile(r"(?:the)?(.+?)(?:app|application|应用|应用程序|软件|客户端)?", re.DOTALL)


class Names(NamedTuple):
    """What one installed app is called."""

    package: str
    own: tuple[str, ...] = ()
    """Its shown name in each language, and its id."""
    aliases: tuple[str, ...] = ()


class _Meaning(NamedTuple):
    """The packages that a name may mean, from the closest."""

    exact: tuple[str, ...] = ()
    same_row: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()


def name_key(name: str) -> str:
    """Names are compared without case, width, spaces, hyphens and quotes."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name).casefold())


def name_keys(name: str) -> list[str]:
    """The name's key, and then its key without the words around it in "the Clock app" or "美团APP"."""
    bare = _DRESSED.fullmatch(key := name_key(name))
    return list(dict.fromkeys([key, bare[1]])) if bare else []


def known_packages(name: str) -> list[str]:
    """The packages that the table gives for a name: every maker's for "Clock", and one for "Google Clock"."""
    return list(_meaning(name).exact)


def similar_packages(name: str) -> list[str]:
    """`known_packages`, and then those that will do on a phone that has none of them. `name` may be a package."""
    return list(dict.fromkeys(package for tier in _meaning(name) for package in tier))


def known_names(name: str) -> list[str]:
    """Every name that the table has for the app with this name or package, those of the package alone first."""
    packages = known_packages(name)
    rows = (row for row in _rows() if packages and packages[0] in row.packages)
    return [own for row in rows for own in (*(row.packages[packages[0]] if len(packages) == 1 else ()), *row.names)]


@cache
def nicknames(name: str) -> tuple[Say, ...]:
    """What people call the well-known app with this name, such as "B站" for "哔哩哔哩"."""
    return tuple(Say(*pair) for row in _rows() if name in row.names for pair in row.nicknames)


def real_packages(app: Names) -> list[str]:
    """The packages of the real app that a mock stands for, by its package or else its names. There may be none."""
    return next(filter(None, map(known_packages, (app.package, *app.own, *app.aliases))), [])


def find_app(name: str, apps: Mapping[Key, Names]) -> Key:
    """The key of the app that `name` fits best: its own name or package, else an alias, else a name from the table.

    Raises `BadAction` if it fits none, or several equally.
    """
    distances = {key: found for key, app in apps.items() if (found := distance(name, app)) is not None}
    if not distances:
        raise BadAction(f"no app is called {name!r}")
    closest = [key for key, found in distances.items() if found == min(distances.values())]
    if len(closest) > 1:
        packages = ", ".join(sorted(apps[key].package for key in closest)[:5])
        raise BadAction(f"{name!r} could be any of {packages}; give the package")
    return closest[0]


def distance(name: str, app: Names) -> tuple[int, int] | None:
    """How loosely `name` fits the app, to compare with other apps'. None if it does not fit."""
    keys = name_keys(name)
    for tier, names in enumerate(((app.package, *app.own), app.aliases)):
        if fitting := [place for place, key in enumerate(keys) if key in map(name_key, names)]:
            return fitting[0], tier
    real = real_packages(app)
    for tier, packages in enumerate(_meaning(name), start=2):
        if not set(real).isdisjoint(packages):
            return tier, app.package not in packages
    return None


class _Row(NamedTuple):
    names: list[str]
    packages: dict[str, list[str]]
    stands_in_for: Iterable[str] = ()
    nicknames: Iterable[list[str]] = ()


@cache
def _rows() -> list[_Row]:
    return [_Row(**row) for row in read_json(Path(__file__).parent / "data" / "app_names.json")]


@cache
def _meanings() -> dict[str, _Meaning]:
    meanings: dict[str, _Meaning] = {}
    for row in _rows():
        every = tuple(row.packages)
        meanings |= {name_key(name): _Meaning(every) for name in row.names}
        for package, names in row.packages.items():
            meanings |= {name_key(name): _Meaning((package,), every) for name in (package, *names)}
    for row in _rows():
        for key in map(name_key, row.stands_in_for):
            meaning = meanings.get(key, _Meaning())
            meanings[key] = meaning._replace(stand_ins=(*meaning.stand_ins, *row.packages))
    return meanings


def _meaning(name: str) -> _Meaning:
    return next((_meanings()[key] for key in name_keys(name) if key in _meanings()), _Meaning())
