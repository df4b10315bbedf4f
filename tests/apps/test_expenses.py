"""Expenses' own rules: the calculator, due dates, splits in reports, claims, and files that go in and out."""

from datetime import date
from functools import cache, reduce
from random import Random

import pytest

from phoneworld.apps.expenses import claims, editing, expenses, keypad, ledger
from phoneworld.apps.expenses.app import access
from phoneworld.apps.expenses.content import CASH, DEBIT, ID
from phoneworld.apps.expenses.records import Claim, Entry
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import share_files
from phoneworld.phone import Go
from phoneworld.tasks import Open, Tap
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.expenses import shared
from phoneworld.tasks.families import share_to
from phoneworld.world import attach


@cache
def _env():
    return SimulatedEnv(["expenses", "mail"], task="expenses.transfer", locale="en", screenshot=False, max_steps=999)


@pytest.fixture
def world():
    _env().begin(0)
    play(Open(expenses))
    return _env().device.world


def play(*moves):
    for move in moves:
        for action in Solver(_env().device).play(move):
            _env().act(action)


@pytest.mark.parametrize(
    ("keys", "cents"),
    [
        ("2+3×4", 1400),
        ("100÷3", 3333),
        ("0.05÷2", 3),
        ("5÷0", None),
        ("×7+−2", 500),
        ("1..239", 123),
        ("12<5+", 1500),
        (".", 0),
    ],
)
def test_calculator(keys, cents):
    assert keypad.worked_out(reduce(keypad.after_key, keys, "")) == cents


def test_a_short_month_falls_due_on_its_last_day():
    assert ledger.next_due(date(2026, 1, 31).toordinal(), "month") == date(2026, 2, 28).toordinal()


def test_splits_count_by_part_and_transfers_not_at_all(world):
    state, day = world.state, date(2020, 3, 4).toordinal()
    state.add(Entry(cents=5000, day=day, payee="A, B", parts=((ID["Coffee"], 1200), (ID["Taxi"], 3800))))
    state.add(Entry(cents=900, day=day, kind="transfer", account=DEBIT, to=CASH))
    month = ledger.month_of(day)
    assert (ledger.total(state, month), ledger.total(state, month, ID["Food"])) == (5000, 1200)
    assert ledger.as_csv(state, ledger.entries(state, month, CASH), CASH).splitlines()[1:] == [
        '2020-03-04,Cash,expense,"A, B",Food › Coffee,-12.00,',
        '2020-03-04,Cash,expense,"A, B",Transport › Taxi,-38.00,',
        "2020-03-04,Cash,transfer,,,9.00,",
    ]


def test_a_claim_needs_receipts_for_large_sums(world):
    draft = world.state.find(Claim, status="draft")
    shared.plant_entry(world, shared.Spend("Inn", 20_000, ID["Hotels"]), claim=draft.id)
    play(*shared.open_page("claims"), Tap(Go(claims.claim, draft.id)), Tap(claims.confirm_submit), Tap(claims.submit))
    assert world.state.row(Claim, draft.id).status == "draft"


def test_a_shared_photo_starts_an_expense(world):
    spend = shared.Spend("Kiosk", 4250, ID["Books"])
    photo = shared.photograph(world, Random(0), spend)
    play(Tap(editing.start), Tap(expenses.screens["pick_photo"]), Tap(access.open(photo.id)), Tap(share_files))
    play(*shared.FROM_SHARE_SHEET, *shared.fill_entry(world, spend), shared.SAVE)
    assert world.state.find(Entry, payee="Kiosk", cents=4250).files == (attach(world, photo),)


def test_an_export_can_be_shared_with_mail(world):
    export = shared.export_csv(world, shared.months_ago(world, 1))
    play(*export.moves, export.share, share_to("mail"))
    assert _env().device.desk.stack[-1].args == ((attach(world, export.file),),)
