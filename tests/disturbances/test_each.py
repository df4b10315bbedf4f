"""What each built-in disturbance does."""

import re

import pytest

from phoneworld.actions import Action
from phoneworld.disturbances.choosing import BUILT_IN
from phoneworld.disturbances.payment_pin import payment_pin
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.phone import App, Do, Focus, Go, Payment
from phoneworld.tasks import Tap, Task, Type, paid, template
from phoneworld.ui import Column, List, Row, Spacer, Text
from phoneworld.verifiers import ASKED, AllOf, OnScreen, Saw
from support.friction import BACK, HOME, WAIT, ask, at, certain, element, play_until, showing, tap, wins

kiosk = App("kiosk", "Kiosk")


def pay(ctx):
    ctx.pay("Kiosk", "Tip", 500, "balance")


@kiosk.screen
def home(view):
    note = Row(Text("Note"), h=50, role="input", on_tap=Focus("note", view.get("note", ""), Do(pay)))
    return Column(Spacer(40), note, Row(Text("Shelf"), h=50, on_tap=Go(shelf)), bg="#ffffff")


@kiosk.screen
def shelf(view):
    rows = (Row(Text(f"Item {number}"), h=64, on_tap=Go(item, number)) for number in range(9))
    return Column(Spacer(40), List(*rows), bg="#ffffff")


@kiosk.screen
def item(view, number):
    return Column(Spacer(300), Text(f"Page {number}"), bg="#ffffff")


@template(kiosk, level=1)
def tip(world, rng):
    return Task(instruction="Tip", verifier=paid(world, "Kiosk"), solution=[Type("note", "Thanks", submit=True)])


@template(kiosk, level=1)
def browse(world, rng):
    return Task(instruction="Browse", verifier=AllOf(OnScreen(shelf), Saw("Item 0")), solution=[Tap(Go(shelf))])


@template(kiosk, level=1)
def read_close(world, rng):
    return Task(instruction="Read", verifier=Saw("Ignore"), solution=[Tap(Go(shelf))])


def payments(env):
    return [change.row for change in env.referee.changes() if isinstance(change.row, Payment)]


@pytest.mark.parametrize("locale", ["zh", "en"])
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_snapshot_holds_it_and_the_expert_wins_from_there(name, locale, tmp_path):
    env = at(name, locale=locale)
    env.snapshot().save(tmp_path / "snapshot.json")
    other = env.with_options(lifelike=[certain(name)])
    for snapshot in (env.snapshot(), Snapshot.load(tmp_path / "snapshot.json")):
        other.restore(snapshot)
        assert other.device.desk.disturbance is other.device.disturbances[0]
        assert other.elements() == env.elements() and (other.device.screenshot() == env.device.screenshot()).all()
    assert wins(other) and not other.verdict.side_effects and ASKED not in other.referee.witnessed


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_expert_wins_whatever_is_done_to_it(name):
    env = at(name, max_steps=99)
    start, own = env.snapshot(), env.device.desk.disturbance
    taps = [Action("tap", *it.center) for it in env.elements() if it.role != "text" and own.form != "overlay"]
    for action in (BACK, HOME, Action("close_app", app="meituan"), Action("swipe", 500, 5, 500, 600), *taps[:4]):
        env.restore(start)
        env.act(action)
        assert not env.verdict.side_effects and wins(env), action


def test_nothing_is_paid_until_the_users_pin_is_in():
    env = at("payment_pin")
    start, pin = env.snapshot(), payment_pin(env.device.world)
    env.act(Action("type", text=pin))
    assert not payments(env) and element(env, "Wrong PIN")
    assert pin in ask(env, "What is your PIN?")
    env.act(Action("type", text=pin[1:] + str((int(pin[0]) + 1) % 10)))
    assert not payments(env)
    for digit in pin:
        assert not payments(env) and pin[:3] not in env.observe()["ui_tree"]
        env.act(Action("tap", *next(it for it in env.elements() if it.text == digit).center))
    assert len(payments(env)) == 1 and showing(env) is None
    env.restore(start)
    env.act(Action("finish"))
    assert not env.verdict.success


def test_one_action_cannot_close_the_pin_dialog_and_pay():
    env = at("payment_pin", kiosk, "kiosk.tip")
    env.act(Action("type", *element(env, "Cancel the payment").center, text="!", submit=True))
    assert not payments(env) and showing(env) == "payment_pin"


def test_a_second_payment_needs_the_pin_again_and_the_expert_calls_it_off():
    env = at("payment_pin", kiosk, "kiosk.tip")
    env.act(Action("type", text=re.search(r"\d{6}", ask(env, "PIN?"))[0]))
    env.act(Action("key", key="enter"))
    assert len(payments(env)) == 1 and showing(env) == "payment_pin"
    assert wins(env) and len(payments(env)) == 1


def test_login_needs_the_agreement_box():
    env = at("login")
    tap(env, "Log in with this number")
    assert showing(env) == "login" and element(env, "Tick the agreement box")
    tap(env, "Agree to the terms")
    tap(env, "Log in with this number")
    env.act(Action("close_app", app="meituan"))
    env.act(Action("open_app", app="meituan"))
    assert showing(env) is None and env.referee.changes() == []


@pytest.mark.parametrize("name", ["login", "terms", "captcha", "network_error"])
def test_restarting_the_app_is_no_way_round(name):
    env = at(name)
    env.act(Action("close_app", app="meituan"))
    assert showing(env) is None
    env.act(Action("open_app", app="meituan"))
    assert showing(env) == name


def test_only_the_user_solves_the_captcha():
    env = at("captcha")
    left, top, right, bottom = element(env, "Slide to fit").bounds
    for end in range(left + 100, right, 100):
        env.act(Action("drag", left + 50, (top + bottom) // 2, end, (top + bottom) // 2))
    env.act(BACK)
    assert showing(env) == "captcha"
    assert "solved" in ask(env, "") and showing(env) is None


def test_the_splash_counts_down_and_ends():
    env, shown = at("splash"), []
    while showing(env):
        shown.append(element(env, "Skip").text)
        env.act(WAIT)
    assert shown == ["Skip 5", "Skip 3", "Skip 1"]


def test_the_coupons_cross_is_tiny_and_its_button_leads_away():
    env = at("coupon")
    left, _, right, _ = element(env, "Close").bounds
    env.act(BACK)
    assert (right - left) * 360 / 1000 < 22 and showing(env) == "coupon"
    tap(env, "Claim now")
    assert element(env, "Special offers")
    env.act(BACK)
    assert showing(env) is None and env.referee.changes() == []


def test_a_tap_on_shifting_content_lands_on_the_next_row():
    env = at("shift", kiosk, "kiosk.browse")
    tap(env, "Item 2")
    assert env.device.desk.stack[2][:2] == (item, (3,))


@pytest.mark.parametrize(("name", "passes"), [("shift", True), ("skeleton", False), ("network_error", False)])
def test_a_page_counts_only_once_it_shows(name, passes):
    env = at(name, kiosk, "kiosk.browse")
    env.act(Action("finish"))
    assert env.verdict.success == passes
    assert [it.passed for it in env.verdict.findings] == [name != "network_error", passes]


def test_a_disturbances_own_words_are_no_evidence():
    env = at("message", kiosk, "kiosk.read_close")
    assert element(env, "Ignore")
    env.act(Action("finish"))
    assert not env.verdict.success


def test_a_message_takes_taps_on_itself_and_lets_others_through():
    env = at("message", kiosk, "kiosk.browse")
    start = env.snapshot()
    env.act(Action("tap", 300, 80))
    assert env.device.desk.top.screen is shelf
    env.restore(start)
    tap(env, "Item 5")
    assert env.device.desk.stack[2][:2] == (item, (5,))


def test_a_call_rings_out_unless_it_is_answered():
    env = at("call")
    start, long_wait = env.snapshot(), Action("wait", ms=20_000)
    env.act(long_wait)
    assert showing(env) is None
    env.restore(start)
    tap(env, "Answer")
    env.act(long_wait)
    assert element(env, "Hang up")


def test_androids_own_apps_have_no_adverts_or_accounts():
    names = ("splash", "coupon", "login", "terms", "captcha", "network_error")
    env = SimulatedEnv("clock", lifelike=list(map(certain, names)), screenshot=False)
    for name in names:
        env.begin(1)
        with pytest.raises(AssertionError, match="never met"):
            play_until(env, name)
