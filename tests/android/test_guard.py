import io

import pytest

from phoneworld.actions import Action
from phoneworld.adb_server.faults import Faults
from phoneworld.elements import Element
from phoneworld.errors import InputError
from support.adb import FIELD, LAUNCHER, MENU, NOTES, PAY, SHOP, tap, typing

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
    phone.android.perform(Action("wait"))
    assert "Delete account" in env.step(tap(MENU))[4]["error"]


def test_it_blocks_a_tap_that_it_cannot_see(make, phone):
    phone.android.set_faults(Faults(failed_dumps=1))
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


def test_a_control_is_allowed_for_the_run_by_its_label(make, slate):
    assert make(allow_controls="立即支付").step(tap(PAY))[4]["error"] == ""
    assert make(allow_controls=["支付"]).step(tap(PAY))[4]["blocked"]
    with pytest.raises(InputError, match="by its label"):
        make(allow_controls=[" "])


@pytest.mark.parametrize(("answer", "taps"), [("a\n", 2), ("y\n", 1)])
def test_always_holds_for_later_episodes(make, slate, monkeypatch, answer, taps):
    terminal = io.StringIO(answer)
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    env, sent = make(), 0
    for _ in range(2):
        sent += not env.step(tap(PAY))[4]["error"]
        env.reset()
    assert sent == taps


def test_consent_to_a_tap_is_not_consent_to_the_enter_after_it(make, phone, slate, monkeypatch):
    def elements():
        box = Element(0, "input", "Message", (0, 100, 1000, 200), ("focused", "empty"))
        return [box if slate.focused else Element(0, "button", "Say something", (0, 100, 1000, 200))]

    monkeypatch.setattr(slate, "elements", elements)
    asked = []
    env = make(guard=lambda question: asked.append(question) or len(asked) == 1)
    assert "Enter may send" in env.step(typing("hi", FIELD, submit=True))[4]["error"]
    assert (len(asked), slate.text) == (2, "")
    assert [screen.action for screen in env.unwrapped.device.history] == [Action("tap", *FIELD)]
    asked.clear()
    assert env.step(typing("hi", FIELD, submit=True))[4]["error"] == "" and len(asked) == 1


def test_an_apps_icon_may_have_any_name(make, slate, monkeypatch):
    monkeypatch.setattr(slate, "elements", lambda: [Element(0, "button", "Zorbly", (400, 400, 600, 500))])
    env = make(app=None)
    assert slate.package == LAUNCHER and env.step(tap(MENU))[4]["error"] == ""
    env.step({"type": "open_app", "app": SHOP})
    assert "Zorbly" in env.step(tap(MENU))[4]["error"]
