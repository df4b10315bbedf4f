"""WeChat's rules for money, and how it hosts mini-apps and shared cards."""

import pytest

from phoneworld.apps.parcel.records import Shipment
from phoneworld.apps.wechat.mini import close_mini
from phoneworld.apps.wechat.records import ChatGroup, Favourite, Message
from phoneworld.apps.wechat.screens import chats, details, money, tabs
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit import toggle_choice
from phoneworld.phone import Back, DeepLink, Go, Payment
from phoneworld.tasks import Open, Tap, Type
from phoneworld.tasks.parcel.shared import open_shipment
from phoneworld.tasks.wechat.shared import open_chat, open_mini, send_transfer, share_to
from phoneworld.world.wallet import balance
from support.system_apps import act_out


@pytest.fixture
def env():
    env = SimulatedEnv(["wechat"], locale="en", screen=(180, 400), max_steps=100)
    env.begin(0, {"task": "wechat.send_message"})
    return env


@pytest.mark.parametrize(
    ("kind", "cents", "count", "allowed"),
    [
        ("packet", 20_000, 1, True),
        ("packet", 20_001, 1, False),
        ("packet", 60_000, 3, True),
        ("packet", 2, 3, False),
        ("packet", 500, 6, False),
        ("packet", 500, 0, False),
        ("transfer", 5_000_000, 1, True),
        ("transfer", 5_000_001, 1, False),
    ],
)
def test_limits_in_a_chat_of_five(kind, cents, count, allowed):
    assert (money.problem_with(kind, cents, count, 5) is None) == allowed


def test_a_transfer_comes_out_of_the_balance(env):
    world = env.device.world
    before = balance(world)
    act_out(env, *open_chat(world, 0), *send_transfer(1250))
    assert balance(world) == before - 1250


def test_a_transfer_over_the_balance_is_refused(env):
    world = env.device.world
    act_out(env, *open_chat(world, 0), *send_transfer(4_000_000))
    assert world.state.all(Payment) == world.state.all(Message, kind="transfer") == []
    assert env.device.desk.toast == "Your balance is too low. Pay another way."


def test_a_shared_card_leads_back_to_its_screen(env):
    phone = env.device
    act_out(env, *open_shipment(phone.world.state.row(Shipment, 2)), Tap("Share"), *share_to(phone.world, 3))
    act_out(env, Open(phone.apps["wechat"]), *open_chat(phone.world, 3), Tap(DeepLink("parcel", "shipment", 2)))
    assert (repr(phone.desk.top.screen), phone.desk.top.args) == ("parcel.shipment", (2,))


def test_denying_access_stays_put_and_the_capsule_closes_every_page(env):
    phone = env.device
    act_out(env, *open_mini(phone.apps["clinic"]), Tap("Results"), Tap("Deny"))
    assert repr(phone.desk.top.screen) == "clinic.home"
    act_out(env, Tap("Results"), Tap("Allow"), Tap(close_mini), Tap(Back()))
    assert phone.desk.top.screen is tabs.home


@pytest.mark.parametrize("change", ["name", "members"])
def test_a_group_that_the_owner_has_left_cannot_be_changed_by_way_of_favourites(env, change):
    state = env.device.world.state
    group = state.update(state.all(ChatGroup)[0], left=True)
    state.add(Favourite(id=state.all(Message, chat=group.id)[0].id))
    env.device.context.go(tabs.favourites)
    act_out(env, Tap(Go(chats.chat, group.id)), Tap(details.chat_info))
    if change == "name":
        act_out(
            env, Tap(Go(details.edit_text, "name", group.id)), Type(details.TEXT, "Mine now"), Tap(details.save_text)
        )
    else:
        act_out(env, Tap(Go(details.pick_members, group.id, "add")), Tap(toggle_choice), Tap(details.save_members))
    assert state.row(ChatGroup, group.id) == group and env.device.desk.toast == "You have left this group"
