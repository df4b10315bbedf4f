"""Reads the word lists in data/, once for all seeds.

A file holds tables. Each starts with a `[heading]` line, and has one row a line. `|` parts the cells of a row,
`;` parts the items of a cell, and `=` parts the Chinese of an item from its English. `#` starts a comment line.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.language import Say

Table = list[list[str]]

TINTS = ("#ffe9c7", "#ffe0d1", "#fff3c4", "#fde2e4", "#e4f3d9", "#dff1ee", "#f6e6d5", "#e3edfb", "#efe4f7")


class Venue(NamedTuple):
    name: Say
    district: Say


@cache
def tables(file: str) -> dict[str, Table]:
    found: dict[str, Table] = {}
    rows: Table = []
    for line in (Path(__file__).parent / "data" / f"{file}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            rows = found[line[1:-1]] = []
        elif line and not line.startswith("#"):
            rows.append(line.split("|"))
    return found


@cache
def phrase(item: str) -> Say:
    return Say(*item.split("="))


@cache
def phrases(cell: str) -> tuple[Say, ...]:
    return tuple(map(phrase, cell.split(";")))


@cache
def word_list(file: str, heading: str) -> tuple[Say, ...]:
    return tuple(word for (cell,) in tables(file)[heading] for word in phrases(cell))


def cents(yuan: str) -> int:
    return round(float(yuan) * 100)


@cache
def compound(first: Say, second: Say) -> Say:
    return Say(first.zh + second.zh, f"{first.en} {second.en}")


def branch_name(brand: Say, district: Say) -> Say:
    return tuple.__new__(Say, (f"{brand[0]}({district[0]}店)", f"{brand[1]} ({district[1]})"))


def districts() -> tuple[Say, ...]:
    return word_list("places", "districts")


@cache
def addresses(district: Say) -> tuple[Say, ...]:
    return tuple(
        Say(f"{district.zh}{street.zh}{number}号", f"{number} {district.en} {street.en}")
        for place, street in enumerate(word_list("places", "streets"))
        for number in range(3 + 5 * place, 400, 37)
    )


def venues(dice: Dice, trade: Say, count: int) -> list[Venue]:
    """Different names for places of one trade."""
    owners, places = word_list("places", "owners"), districts()
    pairs = (divmod(pair, len(places)) for pair in dice.sample(range(len(owners) * len(places)), count))
    return [Venue(branch_name(compound(owners[owner], trade), places[at]), places[at]) for owner, at in pairs]
