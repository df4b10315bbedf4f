from datetime import datetime

import pytest

from phoneworld.apps.alipay import cards, paying
from phoneworld.apps.alipay.app import alipay
from phoneworld.apps.alipay.records import (
    BankCard,
    Meter,
    daily_interest,
    month_name,
    month_of,
    top_up_price,
    usual_category,
)
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.formats import two_decimals
from phoneworld.kit.cart import METHOD
from phoneworld.kit.extras import Extra
from phoneworld.kit.fields import scaled
from phoneworld.phone import Payment, Set
from phoneworld.tasks import Tap, Type
from phoneworld.world.wallet import balance
from support.system_apps import opened, play


@pytest.mark.parametrize(("credit", "price"), [(3000, 3000), (5000, 4990), (50_000, 49_900)])
def test_top_ups_are_cheaper_from_fifty_yuan(credit, price):
    assert top_up_price(credit) == price


def test_ten_thousand_yuan_earn_forty_cents_a_day():
    assert two_decimals(daily_interest(1_000_000)) == "0.40"


@pytest.mark.parametrize(
    ("app", "payee", "cents", "category"),
    [
        ("alipay", "Egret Coffee", 100, "food"),
        ("alipay", "云州燃气集团", 100, "utilities"),
        ("alipay", "Lin Zimo", 100, "transfer"),
        ("didi", "A driver", 100, "travel"),
        ("meituan", "A shop", -100, "income"),
        ("groceries", "A shop", 100, "shopping"),
    ],
)
def test_a_bill_of_any_app_has_a_category(app, payee, cents, category):
    payment = Payment(app=app, payee=payee, title="", cents=cents, method="card", at=datetime(2026, 1, 5))
    assert usual_category(payment) == category


def test_the_month_before_january_is_in_the_year_before():
    assert month_name(month_of(datetime(2026, 1, 5)) - 1).en == "December 2025"


@pytest.mark.parametrize(
    ("text", "cents"),
    [("38.5", 3850), (" 7. ", 700), ("1.100", 110), ("1.005", 0), ("-3", 0), ("1e3", 0), ("NaN", 0), ("²", 0), ("", 0)],
)
def test_typed_amounts(text, cents):
    assert scaled(text, 2) == cents


def test_one_unpaid_account_is_singular():
    env = SimulatedEnv(["alipay"], locale="en", screenshot=False)
    env.begin(0, {"task": "alipay.link_card"})
    state = env.device.world.state
    state.delete(*state.all(Meter)[1:])
    assert any("1 account to pay" in node.control.text for node in env.device.display().nodes)


@pytest.mark.parametrize(("ticked", "paid"), [(True, False), (False, True)])
def test_the_balance_must_cover_ticked_extras_too(ticked, paid):
    phone = opened(alipay)
    state = phone.world.state
    state.add(Extra(app="alipay", name="Cover", terms="", cents=1, ticked=ticked))
    before = len(state.all(Payment))
    phone.context.go(paying.cashier, "savings", "", balance(phone.world), "")
    phone.context.set(**{METHOD: "balance"})
    play(phone, Tap(paying.settle))
    assert len(state.all(Payment)) == before + paid


def test_a_card_needs_a_bank_and_is_linked_only_once():
    phone = opened(alipay)
    before = phone.world.state.all(BankCard)
    play(phone, Tap(cards.cards), Tap(cards.add_card), Type("number", before[0].number), Tap(cards.editor.save))
    assert phone.desk.toast == "Choose the bank"
    play(phone, Tap(Set("bank", "pine")), Tap(cards.editor.save))
    assert phone.desk.toast == "That card is already linked"
    assert phone.world.state.all(BankCard) == before
