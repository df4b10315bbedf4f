import itertools

import pytest

from phoneworld.adb_server.commands import COMMANDS
from phoneworld.android.explorer import BACK, Explorer
from phoneworld.android.recorder import Recorder
from phoneworld.android.served_referee import Control
from phoneworld.elements import Element
from phoneworld.storage.files import read_image
from phoneworld.traces import Trace
from phoneworld.web.client import RemoteEnv
from phoneworld.web.server import Server
from support.adb import FIELD, LAUNCHER, MENU, PAY, SHOP, adb, adb_serve, tap, typing
from support.cli import run_cli


def actions(folder):
    return [step.action and step.action.to_dict() for step in Trace.load(folder).steps]


def test_the_whole_loop(adb_port, tmp_path):
    recordings, app = tmp_path / "录制 1", tmp_path / "app"
    with adb_serve("meituan", "--seed", 1, "--screen", "360x800") as (_, started):
        try:
            recorded = run_cli("record", "--serial", started["serial"], "--explore", 40, "--out", recordings, "--json")
            episode = Control(started["control"], started["token"]).call("/episode")
        finally:
            adb("disconnect", started["serial"])
    assert (recorded.code, recorded.json["steps"]) == (0, 40), recorded.err
    assert episode["actions"] >= 40
    assert episode["verdict"]["side_effects"] == []
    imported = run_cli("import-trace", recordings, "--out", app, "--no-ocr", "--json")
    assert imported.code == 0, imported.err
    assert imported.json["skipped"] == [] and imported.json["pages"] >= 5 and imported.json["transitions"] >= 10
    verified = run_cli("verify", app, "--seeds", 1, "--json")
    assert (verified.code, verified.json["failures"]) == (0, []) and verified.json["tasks"] > 0


def test_a_person_records_through_the_web_view(phone, tmp_path, monkeypatch):
    def person(server):
        page = RemoteEnv(server.page_url)
        page.reset()
        for action in (typing("茶", FIELD), tap(PAY), tap(MENU), {"type": "finish", "text": "好了"}):
            page.step(action)
        page.reset()
        page.step(tap(MENU))
        page.close()

    monkeypatch.setattr(Server, "wait", person)
    result = run_cli("record", "--app", "shop", "--instruction", "搜索茶", "--out", tmp_path, "--json")
    assert (result.json["episodes"], result.json["steps"]) == (2, 3)
    assert actions(tmp_path / "0001") == [typing("茶", FIELD), tap(MENU), {"type": "finish", "text": "好了"}]
    assert actions(tmp_path / "0002") == [tap(MENU), None]
    trace = Trace.load(tmp_path / "0001")
    assert (trace.instruction, trace.success, trace.steps[0].package) == ("搜索茶", None, SHOP)
    assert ["茶" in (tmp_path / "0001" / step.hierarchy).read_text("utf-8") for step in trace.steps] == [0, 1, 1]


def test_the_explorer_tries_navigation_and_what_the_user_allows(phone, slate, tmp_path):
    assert run_cli("record", "--explore", 12, "--out", tmp_path).code == 0
    assert {action["y"] // 100 for action in slate.taken("tap")} == {1, 4} and slate.taken("type")
    for flags in (["--no-guard"], ["--allow-control", "立即支付"]):
        slate.actions.clear()
        assert run_cli("record", "--explore", 12, "--out", tmp_path, *flags).code == 0
        assert 8 in {action["y"] // 100 for action in slate.taken("tap")}
    assert sorted(folder.name for folder in tmp_path.iterdir()) == ["0001", "0002", "0003"]


def test_the_explorer_leaves_a_keypad_alone(slate, tmp_path, monkeypatch):
    keys = [Element(0, "button", key, (n * 100, 700, n * 100 + 100, 750)) for n, key in enumerate("qwertyuiop")]
    field = Element(0, "input", "Search", (0, 100, 1000, 200), ("focused", "empty"))
    monkeypatch.setattr(slate, "elements", lambda: [field, *keys])
    assert run_cli("record", "--explore", 8, "--out", tmp_path).code == 0
    assert {action["y"] // 100 for action in slate.taken("tap")} == {1}


def test_ctrl_c_keeps_the_steps(phone, tmp_path, monkeypatch):
    real = Explorer._episode

    def interrupted(explorer):
        yield from itertools.islice(real(explorer), 3)
        raise KeyboardInterrupt

    monkeypatch.setattr(Explorer, "_episode", interrupted)
    assert run_cli("record", "--explore", 50, "--out", tmp_path, "--json").json["steps"] == 3
    assert len(actions(tmp_path / "0001")) == 4


def test_a_failing_phone_keeps_the_steps(phone, slate, tmp_path, monkeypatch):
    real = COMMANDS["screencap"]
    monkeypatch.setitem(COMMANDS, "screencap", lambda call: b"" if BACK in slate.actions else real(call))
    result = run_cli("record", "--explore", 50, "--out", tmp_path)
    assert result.code == 1 and "no usable screenshot" in result.err
    assert actions(tmp_path / "0001")[-1] == BACK.to_dict()


def test_a_rotated_step_is_kept_in_the_phones_own_terms(make, slate, tmp_path):
    env = make().unwrapped
    env.referee = Recorder(env.referee, env.device, tmp_path, "shop", keep_goal=False)
    slate.size = (400, 180)
    env.reset()
    env.step(tap(env.elements()[1].center))
    step = Trace.load(tmp_path / "0001").steps[0]
    assert read_image(tmp_path / "0001" / step.screenshot).size == (400, 180)
    assert step.action.point == pytest.approx(MENU, abs=15)


def test_bad_input_exits_with_2(phone, slate, tmp_path):
    (tmp_path / "file").touch()
    slate.package = LAUNCHER
    for args, cause in (
        (["--explore", 5, "--out", tmp_path], "no app is in front"),
        (["--explore", 5, "--out", tmp_path, "--app", "nothing"], "no installed app"),
        (["--explore", 5, "--out", tmp_path, "--instruction", "Go"], "follows no goal"),
        (["--out", tmp_path / "file"], "must be a folder"),
    ):
        result = run_cli("record", *args)
        assert result.code == 2 and cause in result.err
