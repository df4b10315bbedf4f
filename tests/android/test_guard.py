import io
from dataclasses import replace

import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.adb_server.faults import Faults
from phoneworld.android.camera import read_tree
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.risks import is_risky, risk_of
from phoneworld.android.screen import Screen
from phoneworld.hierarchy import ViewNode
from phoneworld.hierarchy_xml import hierarchy_xml
from support.adb import FIELD, MENU, NOTES, PAY, SHOP, tap, typing

FINISH = {"type": "finish"}


def always(episode):
    return True


def test_with_no_one_to_ask_it_blocks_says_so_and_leaves_the_episode_ungraded(make, slate):
    env = make(checker=always, reward="progress")
    info = env.step(tap(PAY))[4]
    assert "立即支付" in info["error"] and "no one to ask" in info["error"] and slate.actions == []
    _, reward, _, _, info = env.step(FINISH)
    assert (reward, info["success"], info["graded"], info["blocked"]) == (0, False, False, True)
    assert not env.reset()[1]["blocked"] and env.step(FINISH)[1] == 1


@pytest.mark.parametrize(("answer", "taps"), [("y\n", 1), ("\n", 0), ("", 0)])
def test_it_asks_on_a_terminal(make, slate, monkeypatch, capsys, answer, taps):
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    info = make(checker=always).step(tap(PAY))[4]
    assert "立即支付" in capsys.readouterr().err
    assert (len(slate.actions), info["graded"]) == (taps, bool(taps))


def test_a_function_can_give_consent_and_an_option_turns_it_off(make, slate):
    asked = []
    env = make(guard=lambda question: asked.append(question) or True)
    for point in (MENU, PAY):
        env.step(tap(point))
    assert len(asked) == 1 and len(slate.actions) == 2
    assert make(guard=False).step(tap(PAY))[4]["error"] == ""


def test_it_judges_the_screen_as_it_is_when_the_tap_is_sent(make, phone, slate, monkeypatch):
    env, elements = make(), slate.elements()
    monkeypatch.setattr(slate, "elements", lambda: [elements[1]._replace(text="Delete account")])
    slate.shade = 90
    phone.handset.perform(Action("wait"))
    assert "Delete account" in env.step(tap(MENU))[4]["error"]


def test_it_blocks_a_tap_that_it_cannot_see(make, phone):
    phone.handset.set_faults(Faults(failed_dumps=1))
    env = make()
    assert env.step({"type": "key", "key": "back"})[4]["error"] == ""
    assert "no UI tree" in env.step(tap(MENU))[4]["error"]


def test_the_allow_list_keeps_the_agent_in_its_apps(make, phone, slate):
    env = make(checker=always, guard=False)
    for kind in ("open_app", "close_app"):
        assert "not among the allowed apps" in env.step({"type": kind, "app": NOTES})[4]["error"]
    slate.package = NOTES
    env.step({"type": "wait"})
    for action in (tap(MENU), typing("a", FIELD), {"type": "key", "key": "enter"}):
        assert NOTES in env.step(action)[4]["error"]
    for action in ({"type": "key", "key": "home"}, tap(MENU), {"type": "open_app", "app": SHOP}):
        assert env.step(action)[4]["error"] == ""
    assert env.step(FINISH)[4]["graded"]
    assert make(allow_apps=["notes"]).step({"type": "open_app", "app": NOTES})[4]["error"] == ""


RISKY = "极速支付 ¥38|提交订单|确认付款|立即购买|发送|删除|转账|取消订单|"
RISKY += "Pay ¥38|Place order|BUY NOW|Send|Delete all|Log out"
HARMLESS = "待付款|支付宝|支付方式|我的订单|去结算|加入购物车|2万人付款|"
HARMLESS += "Orders|Order history|PayPal|Sender|Facebook|Add to cart"


def test_words():
    assert [label for label in RISKY.split("|") if not is_risky(label)] == []
    assert [label for label in HARMLESS.split("|") if is_risky(label)] == []


SQUARE = Letterbox((1000, 1000), (1000, 1000))
BAR = ViewNode((0, 900, 1000, 1000), clickable=True)
WORDS = ViewNode((400, 930, 600, 970), parent=0)
BOX = ViewNode((0, 0, 800, 100), editable=True, focused=True)
BESIDE = ViewNode((800, 0, 1000, 100), clickable=True)
PRESS, ENTER = Action("tap", 50, 950), Action("key", key="enter")


@pytest.mark.parametrize(
    ("nodes", "action", "risky"),
    [
        ([BAR, replace(WORDS, text="Pay")], PRESS, True),
        ([BAR, replace(WORDS, text="Pay", clickable=True)], PRESS, False),
        ([replace(BAR, resource_id="app:id/btnSend")], PRESS, True),
        ([replace(BAR, description="删除")], Action("long_press", 50, 950), True),
        ([replace(BAR, text="Pay"), replace(BAR, bounds=(0, 0, 1000, 1000))], PRESS, True),
        ([replace(BAR, text="Pay")], Action("swipe", 50, 950, 52, 955), True),
        ([replace(BAR, text="Slide to pay")], Action("swipe", 50, 950, 900, 950), True),
        ([replace(BAR, text="Pay")], Action("swipe", 50, 950, 50, 300), False),
        ([replace(BAR, text="Pay")], Action("type", 50, 950, text="a"), True),
        ([replace(BAR, text="确定"), ViewNode((0, 0, 9, 9), text="要删除这个地址吗？")], PRESS, True),
        ([replace(BAR, text="确定"), ViewNode((0, 0, 9, 9), text="选择口味")], PRESS, False),
        ([BOX, replace(BESIDE, text="发送")], ENTER, True),
        ([BOX, replace(BESIDE, text="发送")], Action("type", text="hi\n"), True),
        ([BOX, replace(BESIDE, text="发送")], Action("type", text="hi"), False),
        ([replace(BOX, hint="Message")], Action("type", text="hi", submit=True), True),
        ([replace(BOX, password=True)], ENTER, True),
        ([BOX, replace(BESIDE, text="搜索"), replace(BAR, text="删除")], ENTER, False),
        ([replace(BOX, text="how to delete")], Action("tap", 50, 50), False),
    ],
)
def test_what_needs_consent(nodes, action, risky):
    screen = Screen(b"", SQUARE, SHOP, "", nodes, [])
    assert bool(risk_of(action, screen)) == risky


@pytest.mark.parametrize("locale", ["zh", "en"])
def test_no_money_moves_in_meituan_unasked(locale):
    env, payments = phoneworld.make("meituan", locale=locale, screenshot=False).unwrapped, 0
    for task in env.task_ids:
        env.reset(seed=1, options={"task": task})
        for action in env.solution():
            elements, before = env.elements(), set(map(str, env.referee.changes()))
            env.step(action)
            if any("wallet.payments" in change for change in set(map(str, env.referee.changes())) - before):
                xml, nodes = read_tree(hierarchy_xml(elements, SHOP, (1000, 1000)))
                assert risk_of(action, Screen(b"", SQUARE, SHOP, xml, nodes, elements)), task
                payments += 1
    assert payments > 10
