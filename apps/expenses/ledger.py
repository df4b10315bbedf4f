"""The sums and rules of the books. A month is a count of months since the year 0."""

import csv
from calendar import monthrange
from collections.abc import Iterable
from datetime import date
from io import StringIO
from itertools import combinations

from phoneworld.apps.expenses.records import NONE, Account, Category, Claim, Distinct, Entry, Parts
from phoneworld.formats import two_decimals
from phoneworld.language import Say, Words
from phoneworld.phone import State

RECEIPT_FROM = 20_000
"""A claim needs a receipt for each expense of this much or more."""
_MONTHS = "January February March April May June July August September October November December"


def month_of(day: int) -> int:
    own = date.fromordinal(day)
    return own.year * 12 + own.month - 1


def day_in(month: int, number: int = 1) -> int:
    """That day of the month, or its last if it is too short."""
    year, place = divmod(month, 12)
    return date(year, place + 1, min(number, monthrange(year, place + 1)[1])).toordinal()


def month_name(month: int) -> Say:
    year, place = divmod(month, 12)
    return Say(f"{year}年{place + 1}月", f"{_MONTHS.split()[place]} {year}")


def next_due(day: int, every: str) -> int:
    if every == "week":
        return day + 7
    return day_in(month_of(day) + (12 if every == "year" else 1), date.fromordinal(day).day)


def entries(state: State, month: int = NONE, account: int = NONE) -> list[Entry]:
    """Newest first."""
    found = (
        own for own in state.all(Entry) if account in (NONE, own.account, own.to) and month in (NONE, month_of(own.day))
    )
    return sorted(found, key=lambda own: (own.day, own.id), reverse=True)


def flow(entry: Entry, account: int = NONE) -> int:
    """What the entry adds to an account, or to all of them together."""
    if entry.kind == "transfer":
        return entry.cents * ((entry.to == account) - (entry.account == account))
    return entry.cents if entry.kind == "income" else -entry.cents


def balance(state: State, account: int = NONE) -> int:
    opening = sum(own.opening for own in state.all(Account) if account in (NONE, own.id))
    return opening + sum(flow(own, account) for own in entries(state, account=account))


def shares(entry: Entry) -> Parts:
    return entry.parts or ((entry.category, entry.cents),)


def family(state: State, category: int) -> set[int]:
    """The category and its subcategories. Uncategorised entries have none."""
    return {category} if category == NONE else {category, *(own.id for own in state.all(Category, parent=category))}


def total(state: State, month: int, category: int | None = None, kind: str = "expense") -> int:
    """A split entry counts with each of its parts, and a transfer never does."""
    ids = None if category is None else family(state, category)
    found = (own for own in entries(state, month) if own.kind == kind)
    return sum(cents for own in found for id, cents in shares(own) if ids is None or id in ids)


def category_name(state: State, id: int) -> Words:
    if (own := state.get(Category, id)) is None:
        return Say("未分类", "Uncategorised")
    return own.name if own.parent == NONE else f"{state.row(Category, own.parent).name} › {own.name}"


def account_name(state: State, id: int) -> Words:
    return Say("全部账户", "All accounts") if id == NONE else state.row(Account, id).name


def is_locked(state: State, entry: Entry) -> bool:
    return entry.claim != NONE and state.row(Claim, entry.claim).status != "draft"


def look_alikes(state: State) -> list[tuple[Entry, Entry]]:
    """Pairs with one payee and sum, at most three days apart, that the owner has not told apart."""
    groups: dict[tuple[str, str, int], list[Entry]] = {}
    for own in entries(state):
        groups.setdefault((own.kind, own.payee.casefold(), own.cents), []).append(own)
    told = {frozenset((own.first, own.second)) for own in state.all(Distinct)}
    twos = (two for group in groups.values() for two in combinations(group, 2))
    return [(a, b) for a, b in twos if a.day - b.day <= 3 and frozenset((a.id, b.id)) not in told]


def as_csv(state: State, found: Iterable[Entry], account: int = NONE) -> str:
    """A line for each entry or part of a split, and for each side of a transfer. Ids do not affect the order."""
    lines = []
    for own in found:
        sides = [id for id in (own.account, own.to) if id != NONE and account in (NONE, id)]
        for side in sides:
            for id, cents in shares(own):
                signed = "-" * (flow(own, side) < 0) + two_decimals(cents)
                category = "" if id == NONE else category_name(state, id)
                day = date.fromordinal(own.day).isoformat()
                lines.append((day, account_name(state, side), own.kind, own.payee, category, signed, own.note))
    text = StringIO()
    header = ("date", "account", "type", "payee", "category", "amount", "note")
    csv.writer(text, lineterminator="\n").writerows([header, *sorted(lines)])
    return text.getvalue()
