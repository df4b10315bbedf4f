import base64
import json
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from phoneworld.actions import Action
from phoneworld.adb_server.commands import COMMANDS
from phoneworld.adb_server.faults import Faults
from phoneworld.adb_server.png import encode_png
from phoneworld.android.capture import Capture
from phoneworld.android.errors import CommandFailed
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.passwords import Passwords, told_in, without_told
from phoneworld.android.screen_grabber import read_tree
from phoneworld.elements import Element
from phoneworld.storage.files import read_image
from phoneworld.traces import Trace
from phoneworld.web.client import RemoteEnv
from phoneworld.web.server import Server
from phoneworld.wrappers import RecordEpisodes
from support.adb import FIELD, MENU, tap, typing
from support.cli import run_cli
from support.runs import lines_of

SECRET = 'zq7<"&é>kite'
INK = (255, 0, 255)


@pytest.fixture
def login(slate, monkeypatch):
    """A field that shows the password, below a note that showed it from the start. Both are drawn in INK."""

    def elements():
        flags = ("focused",) * slate.focused + ("empty",) * (not slate.text)
        return [
            Element(0, "input", slate.text or "Password", (0, 100, 1000, 200), flags),
            Element(1, "text", f"Wi-Fi: {SECRET}", (0, 250, 1000, 300)),
            Element(2, "button", "Menu", (0, 400, 1000, 500)),
        ]

    def screenshot(out=None):
        pixels = np.full((400, 180, 3), 200, np.uint8)
        pixels[105:115, 10:60] = INK
        pixels[55:65, 10 : 10 + 5 * len(slate.text)] = INK
        return pixels

    monkeypatch.setattr(slate, "elements", elements)
    monkeypatch.setattr(slate, "screenshot", screenshot)


def assert_clean(folder):
    files = sorted(folder.iterdir())
    assert len(files) >= 5
    for file in files:
        if file.suffix in (".png", ".jpg"):
            pixels = np.asarray(read_image(file)).astype(int)
            assert (pixels[..., 0] - pixels[..., 1]).max() < 60, file.name
        else:
            assert b"zq7" not in file.read_bytes() and b"kite" not in file.read_bytes(), file.name


@pytest.mark.parametrize("pieces", [[SECRET], [SECRET[:3], SECRET[3:]]])
def test_record_stores_the_stand_in_and_the_recording_imports(login, slate, tmp_path, monkeypatch, pieces):
    def person(server):
        page = RemoteEnv(server.page_url)
        page.reset()
        for action in (tap(MENU), tap(FIELD), *map(typing, pieces), tap(MENU), {"type": "finish", "text": SECRET}):
            page.step(action)
        assert slate.text == SECRET
        page.close()

    monkeypatch.setattr(Server, "wait", person)
    result = run_cli("record", "--app", "shop", "--instruction", f"Log in with {SECRET}", "--out", tmp_path / "rec")
    assert result.code == 0 and "kite" not in result.out + result.err
    assert_clean(tmp_path / "rec" / "0001")
    trace = Trace.load(tmp_path / "rec" / "0001")
    assert (trace.instruction, trace.steps[2].action.text) == ("Log in with password", "password")
    assert run_cli("import-trace", tmp_path / "rec", "--out", tmp_path / "app", "--no-ocr").code == 0


@pytest.mark.parametrize("blocked", [False, True])
def test_an_agents_trace_and_the_guards_question_hold_none(login, make, tmp_path, blocked):
    asked = []
    env = make(instruction=f"Use {SECRET}", guard=lambda question: asked.append(question) or not blocked)
    env = RecordEpisodes(env, tmp_path)
    env.reset()
    for action in ({"type": "ask_user", "text": f"Is it {SECRET}?"}, typing(SECRET, FIELD, submit=True)):
        env.step(action)
    env.step({"type": "finish"})
    assert_clean(env.saved[0])
    assert Trace.load(env.saved[0]).steps[1].action.text == "password"
    assert len(asked) == 1 and "kite" not in asked[0]


def evaluated(phone, adb_port, folder, task, actions):
    """Runs `eval device` with an agent that takes these actions. Returns the result, and all that was written."""
    (folder / "agent.py").write_text(f"steps = iter({actions!a})\ndef act(observation):\n    return next(steps)\n")
    flags = "--serial", phone.serial, "--adb-port", adb_port, "--screen", "180x400", "--start-app", "shop"
    ran = run_cli("eval", "device", *flags, *task, "--agent", f"{folder / 'agent.py'}:act", "--out", folder / "run")
    assert ran.code == 0, ran.err
    files = [file for file in (folder / "run").rglob("*") if file.is_file()]
    return lines_of(folder / "run")[0], b"".join(map(Path.read_bytes, files)) + (ran.out + ran.err).encode()


@pytest.mark.parametrize(
    ("instruction", "actions"),
    [("Log in as ann / {}", [typing("zq7kite", FIELD)]), ("Log in with the password {}", []), ("登录，密码是{}", [])],
)
def test_an_evaluation_quotes_none_whether_or_not_it_was_typed(login, phone, adb_port, tmp_path, instruction, actions):
    finish = {"type": "finish", "text": "I used zq7kite"}
    task = "--instruction", instruction.format("zq7kite")
    result, written = evaluated(phone, adb_port, tmp_path, task, [*actions, finish])
    assert (result["instruction"], result["answer"]) == (instruction.format("password"), "I used password")
    assert b"zq7kite" not in written


def test_nor_can_a_pin_be_found_from_its_digests(phone, adb_port, tmp_path):
    settings = []
    for pin in ("4821", "9375"):
        (folder := tmp_path / pin).mkdir()
        evaluated(phone, adb_port, folder, ("--instruction", f"Pay with PIN {pin}"), [{"type": "finish"}])
        settings.append(json.loads((folder / "run" / "run.json").read_bytes())["settings"] | {"agent": None})
    assert settings[0] == settings[1]


def test_nor_one_that_the_user_gave_when_asked(phone, adb_port, tmp_path):
    task = {"instruction": "Log in", "reply": "zq7kite", "checks": [{"shows": "Welcome zq7kite"}]}
    (tmp_path / "tasks.json").write_text(json.dumps({"tasks": [task]}))
    actions = [{"type": "ask_user", "text": "What is your password?"}, {"type": "finish"}]
    result, written = evaluated(phone, adb_port, tmp_path, ("--tasks", tmp_path / "tasks.json"), actions)
    assert "Welcome password" in result["reasons"][0] and b"zq7kite" not in written


def test_a_recording_that_stops_before_the_login_holds_none(phone, tmp_path, monkeypatch):
    def person(server):
        with closing(RemoteEnv(server.page_url)) as page:
            page.reset()
            page.step(tap(MENU))

    monkeypatch.setattr(Server, "wait", person)
    assert run_cli("record", "--app", "shop", "--instruction", "Pay with PIN 135790", "--out", tmp_path).code == 0
    assert Trace.load(tmp_path / "0001").instruction == "Pay with PIN password"


def test_which_words_of_a_task_are_passwords():
    assert not told_in('Pin "Shopping list", then reset my password and open Passwords')
    assert without_told("Pay 1234 with CVV 123.") == "Pay 1234 with CVV password."


def test_a_password_that_is_only_heard_does_not_change_what_checkers_get(make):
    env = make(instruction="Note that the password is zq7kite")
    env.step(typing("zq7kite", FIELD))
    assert env.unwrapped.device.history[0].action.text == "zq7kite"


def test_other_text_is_kept(make, tmp_path):
    env = RecordEpisodes(make(), tmp_path)
    env.reset()
    for action in (typing("no focus yet"), typing("reset password", FIELD), typing(" help"), {"type": "finish"}):
        env.step(action)
    assert [s.action.text for s in Trace.load(env.saved[0]).steps] == ["no focus yet", "reset password", " help", None]


@pytest.mark.parametrize(("kind", "stored"), [("0x81", "password"), ("", "password"), ("0x20001", SECRET)])
def test_with_no_tree_the_phones_input_type_decides(login, make, phone, monkeypatch, kind, stored):
    real = COMMANDS["dumpsys"]
    said = f"mInputShown=true\n{kind and f'inputType={kind}'}\n"
    monkeypatch.setitem(COMMANDS, "dumpsys", lambda call: said if "input_method" in call.args else real(call))
    phone.android.set_faults(Faults(failed_dumps=1))
    env = make(guard=False)
    for action in (tap(MENU), typing(SECRET, FIELD), {"type": "wait"}):
        env.step(action)
    history = env.unwrapped.device.history
    assert history[1].action.text == stored
    assert (history[2].screenshot[60, 20] == INK).all() == (stored == SECRET)


def test_an_error_does_not_quote_it(login, make, monkeypatch):
    env = make()
    monkeypatch.setitem(COMMANDS, "am", lambda call: "java.lang.SecurityException")
    with pytest.raises(CommandFailed) as error:
        env.step(typing(SECRET, FIELD))
    assert base64.b64encode(SECRET.encode()).decode()[:8] not in str(error.value)


def dumped(*views):
    xml, nodes = read_tree(f'<hierarchy><node bounds="[0,0][100,100]">{"".join(views)}</node></hierarchy>')
    png = encode_png(np.zeros((100, 100, 3), np.uint8))
    return Capture(png, Letterbox((100, 100), (100, 100)), "app", xml, nodes, [])


def box(attributes):
    return f'<node class="EditText" focused="true" bounds="[0,20][100,30]" {attributes} />'


@pytest.mark.parametrize(
    ("views", "secret"),
    [
        ([box('password="true"')], True),
        ([box('resource-id="app:id/etPwd"')], True),
        ([box('text="请输入密码"')], True),
        ([box('hint="Mot de passe"')], True),
        (['<node text="PIN" bounds="[0,14][50,19]" />', box("")], True),
        ([box('hint="Email"'), '<node text="Forgot password?" bounds="[0,30][50,35]" />'], False),
        ([box('hint="Search passwords"')], False),
    ],
)
def test_which_fields_take_a_password(views, secret):
    passwords, action = Passwords(), Action("type", text="ab")
    passwords.note(action, dumped(*views))
    assert passwords.stored(action).text == ("password" if secret else "ab")


def test_a_masked_field_gives_away_neither_its_last_letter_nor_its_length():
    assert Passwords().conceal(dumped(box('password="true" text="••••q"'))).nodes[1].text == "•" * 8
    empty = dumped(box('password="true" text="Password"'))
    assert Passwords().conceal(empty) is empty


def test_the_taps_of_a_pin_are_all_stored_as_one_key():
    keys = [f'<node text="{n}" clickable="true" bounds="[{n}0,70][{n + 1}0,80]" />' for n in range(10)]
    for prompt, places in (("Enter your PIN", 1), ("Amount", 4)):
        passwords, stored = Passwords(), set()
        for x in (150, 350, 550, 950):
            passwords.note(Action("tap", x, 750), dumped(f'<node text="{prompt}" bounds="[0,5][50,9]" />', *keys))
            stored.add(passwords.stored(Action("tap", x, 750)))
        assert len(stored) == places


def test_a_reply_that_escapes_it_is_scrubbed():
    passwords = Passwords()
    passwords.note(Action("type", text=SECRET), dumped(box('password="true"')))
    assert passwords.scrub(json.dumps({"text": SECRET})) == '{"text": "password"}'
