"""Planting, moves and checks for Expenses. Builders start on its first screen unless they say otherwise.

For cross-app tasks: `add_entry` and `add_transfer` give a check with its moves, `month_total` and `account_balance` a
sum with the moves that show it, and `export_csv` a file with its check and moves. A month is `months_ago(world, n)`.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.expenses import browsing, content, editing, keypad, ledger, pickers, reports, upkeep
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.content import CASH
from phoneworld.apps.expenses.parts import day_name, figure
from phoneworld.apps.expenses.records import NONE, Category, Entry
from phoneworld.features import share_files
from phoneworld.formats import amount, money
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words
from phoneworld.phone import Do, Go, Handler, Pick, Set, Swap, World
from phoneworld.tasks import Move, See, Tap, Type
from phoneworld.tasks.families import attached, pick_photos, plant_receipt, share_to
from phoneworld.verifiers import Caption, Check, Inserted, Money, SameText
from phoneworld.world import File, make_file

SAVE = Tap(editing.save)
FROM_SHARE_SHEET = (share_to("expenses"), Tap(editing.start_with))
"""On the share sheet of a photo: opens a new expense that has it attached."""


class Spend(NamedTuple):
    """An entry to make. `category` is an id of `content.ID`, such as `ID["Taxi"]`; an income's makes it an income."""

    payee: Words
    cents: int
    category: int
    account: int = CASH
    days_ago: int = 0

    def words(self, world: World) -> dict[str, Words]:
        """For a wording: `{payee}`, `{sum}`, `{category}`, `{account}` and `{day}`."""
        return {
            "payee": self.payee,
            "sum": money(self.cents),
            "category": category_words(self.category),
            "account": content.ACCOUNTS[self.account],
            "day": day_name(world.now.toordinal() - self.days_ago),
        }


class Job(NamedTuple):
    check: Check
    moves: list[Move]


class Reading(NamedTuple):
    cents: int
    moves: list[Move]

    @property
    def answer(self) -> Money:
        return Money(self.cents, debit=True)


class Export(NamedTuple):
    file: File
    check: Check
    moves: list[Move]

    @property
    def share(self) -> Move:
        """After `moves`: opens the share sheet. Check what arrives with `attached(world, export.file)`."""
        return Tap(Do(share_files, (self.file.id,)))


def months_ago(world: World, count: int) -> int:
    return ledger.month_of(world.now.toordinal()) - count


def category_words(id: int) -> Say:
    return content.CATEGORIES[id][1]


def draw_spends(rng: Random, count: int = 1) -> list[Spend]:
    """Recent expenses, with different payees that the books do not have yet."""
    return [
        Spend(payee, rng.randrange(low, high, 10), category, rng.randrange(3), rng.randint(1, 9))
        for payee, category, low, high in rng.sample(content.OTHERS, count)
    ]


def plant_entry(world: World, spend: Spend, **fields: Any) -> Entry:
    day, payee = world.now.toordinal() - spend.days_ago, world.tr(spend.payee)
    own = Entry(cents=spend.cents, day=day, account=spend.account, category=spend.category, payee=payee)
    return world.state.add(replace(own, **fields))


def plant_among_visits(world: World, rng: Random, spend: Spend, **fields: Any) -> Entry:
    """An entry between two others with its payee, so that only the day tells which is meant."""
    for shift in (-rng.randint(1, max(1, spend.days_ago)), rng.randint(4, 12)):
        plant_entry(world, spend._replace(days_ago=spend.days_ago + shift, cents=spend.cents + shift * 110))
    return plant_entry(world, spend, **fields)


def photograph(world: World, rng: Random, spend: Spend) -> File:
    """Puts the expense's receipt among the phone's photos."""
    service, packaging = rng.randint(2, 5) * 100, rng.randint(1, 4) * 50
    sums = (spend.cents - service - packaging, service, packaging)
    return plant_receipt(world, spend.payee, list(zip(content.GOODS, sums, strict=True)), spend.days_ago)


def open_page(name: str) -> list[Move]:
    """One of the drawer's: "reports", "budgets", "recurring", "claims", "accounts", "export" and so on."""
    return [Tap(browsing.drawer), Tap(Swap(expenses.screens[name]))]


def find(words: Words) -> list[Move]:
    return [Tap(browsing.search, free=True), Type(QUERY, words, free=True)]


def open_entry(entry: Entry) -> list[Move]:
    return [*find(entry.payee), Tap(Go(browsing.entry, entry.id))]


def edit_entry(entry: Entry, *moves: Move) -> list[Move]:
    """On the entry's page: opens its form, plays `moves` and saves."""
    return [Tap(editing.editor.open(entry.id)), *moves, SAVE]


def key_in(value: int | str, key: str = "cents") -> list[Move]:
    """On a form: enters cents, or a calculation such as "3×12.5", on the calculator."""
    keys = amount(value) if isinstance(value, int) else value
    return [Tap(Handler(keypad.calculator, (key,))), *(Tap(Do(keypad.press, own)) for own in keys), Tap(keypad.accept)]


def pick_account(id: int, key: str = "account") -> list[Move]:
    """On a new form, which starts with Cash."""
    return [] if (id, key) == (CASH, "account") else [Tap(Handler(pickers.choose_account, (key,))), Tap(Pick(key, id))]


def _main(world: World, id: int) -> int:
    parent = world.state.row(Category, id).parent
    return id if parent == NONE else parent


def pick_category(world: World, id: int, key: str = "category") -> list[Move]:
    return [Tap(Handler(pickers.choose_category, (key,))), Tap(Set("open", _main(world, id))), Tap(Pick(key, id))]


def turn_to(world: World, month: int) -> list[Move]:
    """On a screen that shows this month."""
    now = months_ago(world, 0)
    step = 1 if month > now else -1
    return [Tap(Set("month", own)) for own in range(now + step, month + step, step)]


def pick_day(world: World, day: int) -> list[Move]:
    """On a new form, which starts with today."""
    if day == world.now.toordinal():
        return []
    return [Tap(pickers.choose_day), *turn_to(world, ledger.month_of(day)), Tap(Pick("day", day))]


def attach_photo(photo: File) -> list[Move]:
    """On an entry's form."""
    return [Tap(expenses.screens["pick_photo"]), *pick_photos(photo)]


def split_into(world: World, parts: Sequence[tuple[int, int]]) -> list[Move]:
    """On an entry's form that has its total. Each part is a category and its cents."""
    moves: list[Move] = [Tap(editing.split), *(Tap(Set("count", n + 1)) for n in range(2, len(parts)))]
    for n, (id, cents) in enumerate(parts):
        last = n == len(parts) - 1
        moves += pick_category(world, id, f"category{n}")
        moves += [Tap(Set(f"cents{n}", cents))] if last else key_in(cents, f"cents{n}")
    return [*moves, Tap(editing.finish_split)]


def fill_entry(world: World, spend: Spend, keys: str = "") -> list[Move]:
    """On a new entry's form: all but saving. `keys` is a calculation to enter in place of the sum."""
    income = [Tap(Do(editing.set_kind, "income"))] if _kind(world, spend) == "income" else []
    return [
        *income,
        *key_in(keys or spend.cents),
        *pick_account(spend.account),
        *(pick_category(world, spend.category) if spend.category != NONE else ()),
        *pick_day(world, world.now.toordinal() - spend.days_ago),
        Type("payee", spend.payee),
    ]


def _kind(world: World, spend: Spend) -> str:
    own = world.state.get(Category, spend.category)
    return "income" if own and own.income else "expense"


def entry_added(world: World, spend: Spend, **fields: Any) -> Check:
    """One new entry, which may have a fitting note. `fields` replace what is expected, as `payee=ANY` does."""
    wanted = {
        "kind": _kind(world, spend),
        "cents": spend.cents,
        "account": spend.account,
        "category": spend.category,
        "day": world.now.toordinal() - spend.days_ago,
        "payee": SameText(spend.payee),
        "note": Caption(),
    }
    return Inserted(Entry, **wanted | fields)


def add_entry(world: World, spend: Spend, receipt: File | None = None, keys: str = "", **fields: Any) -> Job:
    """Adds an expense or an income, and ends on the first screen. `fields` are as for `entry_added`."""
    moves = [Tap(editing.start), *(attach_photo(receipt) if receipt else ()), *fill_entry(world, spend, keys), SAVE]
    files = {"files": attached(world, receipt)} if receipt else {}
    return Job(entry_added(world, spend, **files | fields), moves)


def add_transfer(cents: int, source: int, to: int) -> Job:
    """Records a transfer of today, and ends on the first screen."""
    form = [Tap(Do(editing.set_kind, "transfer")), *key_in(cents), *pick_account(source), *pick_account(to, "to")]
    check = Inserted(Entry, kind="transfer", cents=cents, account=source, to=to, note=Caption("transfer 转账"))
    return Job(check, [Tap(editing.start), *form, SAVE])


def month_total(world: World, month: int, category: int | None = None) -> Reading:
    """What was spent in a month, in all or in a category. Call it after planting."""
    cents = ledger.total(world.state, month, category)
    moves: list[Move] = [Tap(reports.reports), *turn_to(world, month)]
    if category is not None and (main := _main(world, category)) != category:
        moves.append(Tap(Handler(reports.category_report, (month, main))))
    return Reading(cents, [*moves, See(figure(cents))])


def account_balance(world: World, account: int) -> Reading:
    cents = ledger.balance(world.state, account)
    return Reading(cents, [*open_page("accounts"), See(figure(cents))])


def export_csv(world: World, month: int, account: int = NONE, name: str = "", without: Sequence[Entry] = ()) -> Export:
    """Exports a month under `name`, or the one offered. `without` are entries that the task deletes beforehand."""
    found = [own for own in ledger.entries(world.state, month, account) if own not in without]
    path = f"{upkeep.FOLDER}/{name or upkeep.usual_name(month)}.csv"
    file = make_file(world, path, ledger.as_csv(world.state, found, account).removesuffix("\n"))
    choices: list[Move] = [Tap(Set("account", account))] if account != NONE else []
    if name:
        choices.append(Type("name", name))
    moves = [*open_page("export"), *turn_to(world, month), *choices, Tap(upkeep.write_csv)]
    return Export(file, Inserted(File, path=file.path, text=file.text), moves)
