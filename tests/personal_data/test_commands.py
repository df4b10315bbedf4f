import json
import re
import sys

import gymnasium as gym
import numpy as np
import pytest

from phoneworld.datasets import read_rows
from phoneworld.storage.files import read_image
from phoneworld.trace_importer.perception.ocr import CACHE_VARIABLE, TextReader
from phoneworld.trace_importer.personal_data.stand_ins import StandIns
from phoneworld.trace_importer.sources import read_sources
from phoneworld.wrappers import RecordEpisodes
from support.cli import run_cli
from support.importing import User
from support.personal import EMAIL, PASSWORD, PHONE, leaks, log_in, open_payee, screen, text_in, write_episode


@pytest.fixture(autouse=True)
def shared_readings(monkeypatch, tmp_path_factory):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path_factory.getbasetemp() / "readings"))


def stand_in(value):
    (stand_ins := StandIns()).learn(value)
    return stand_ins.replaced(value)


def shown_in(folder):
    images = [path for path in folder.rglob("*") if path.suffix in (".png", ".jpg")]
    return "\n".join(line.text for path in images for line in TextReader().read(read_image(path)))


def run(*arguments):
    result = run_cli(*arguments)
    assert result.code == 0, result.err
    return result


@pytest.mark.parametrize("hierarchy", [True, False], ids=["hierarchy", "pixels alone"])
def test_an_import_leaks_nothing_reads_each_screen_once_and_can_be_won(hierarchy, tmp_path, monkeypatch):
    episode, read, readings = log_in(tmp_path / f"of {EMAIL}" / PHONE, hierarchy), TextReader.read, []
    with monkeypatch.context() as patch:
        patch.setattr(TextReader, "read", lambda self, image: readings.append(image.size) or read(self, image))
        result = run("import-trace", episode.parent, "--out", app := tmp_path / "app", "--json")
    assert len(readings) == 3
    assert {found["kind"] for found in result.json["personal_data"]} == {"password", "phone number", "email"}
    shown = shown_in(app)
    assert leaks(text_in(app) + shown + json.dumps(result.json["page_of"])) == []
    assert stand_in(PHONE) in shown.replace(" ", "") and stand_in(EMAIL) in shown and "1,299.50" in shown

    assert stand_in(PHONE) in read_sources(app).recordings[0].instruction
    if hierarchy:
        win(app, episode)


def win(app, episode):
    user = User(app, "recorded.*")
    password = user.obs["instruction"].split()[1]
    assert len(password) == len(PASSWORD) and stand_in(PHONE) in user.obs["instruction"]
    typing, *others = (step["action"] for step in json.loads((episode / "trace.json").read_bytes())["steps"])
    assert user.do(typing | {"text": password}, *others).reward == 1


def test_keeping_personal_data_does_not_keep_passwords(tmp_path):
    log_in(tmp_path / "in")
    for command in ("import-trace", "collect"):
        assert "kept in" in run(command, tmp_path / "in", "--out", tmp_path / command, "--keep-personal-data").out
        text = text_in(tmp_path / command)
        assert PHONE in text and "Tr0ub4dor" not in text
    refused = run_cli("collect", tmp_path / "import-trace", "--out", tmp_path / "data")
    assert refused.code == 2 and "--update" in refused.err


def test_without_ocr_named_text_is_painted_the_rest_is_said_and_an_update_finishes(tmp_path, monkeypatch):
    open_payee(tmp_path / "in" / "named")
    write_episode(tmp_path / "in" / "bare", "", [(screen("Help", [EMAIL], "teal"), None)], hierarchy=False)
    with monkeypatch.context() as patch:
        patch.delattr(TextReader, "read")
        assert "were not read" in run("import-trace", tmp_path / "in", "--out", app := tmp_path / "app", "--no-ocr").out
    assert leaks(text_in(app) + shown_in(app)) == ["li.wei"]
    assert "were not read" not in run("import-trace", "--update", "--out", app).out
    assert leaks(text_in(app) + (shown := shown_in(app))) == [] and shown.count(stand_in(PHONE)) == 2


def test_a_data_set_leaks_nothing_even_from_replies_and_other_episodes(tmp_path):
    episode = log_in(tmp_path / "in" / f"z {PHONE}")
    trace = json.loads((episode / "trace.json").read_bytes())
    trace["steps"][0] |= {"reply": f"I type {PASSWORD} for {PHONE}.", "message": "My other one is 415-555-0142"}
    (episode / "trace.json").write_text(json.dumps(trace))
    write_episode(tmp_path / "in" / "a", f"Note down {PASSWORD}", [(screen("Help", [], "teal"), {"type": "finish"})])
    write_episode(tmp_path / "in" / f"failed {EMAIL}", "Try", [(screen("Help", [], "teal"), None)], success=False)
    run("collect", tmp_path / "in", "--out", data := tmp_path / "data")
    assert leaks(text := text_in(data) + shown_in(data)) == [] and "415-555-0142" not in text
    note, login = (row.prompt[-1].model_dump_json() for row in list(read_rows(data))[:2])
    password = re.search("Note down ([A-Za-z0-9]{12})", note)[1]
    assert f"Use {password} and check that my number is {stand_in(PHONE)}" in login


def test_a_step_that_failed_leaks_nothing_that_it_meant_to_type(tmp_path):
    file = log_in(tmp_path / "in") / "trace.json"
    trace = json.loads(file.read_bytes())
    unread = {"screenshot": "0.png", "error": "cannot read do(Type, 'Sekr3t!x')", "reply": "do(Type, 'Sekr3t!x')"}
    refused = {
        "screenshot": "0.png",
        "error": "no focus for 415-555-0142",
        "action": {"type": "type", "text": "Sekr3t"},
    }
    file.write_text(json.dumps(trace | {"steps": [unread, refused, *trace["steps"]]}))
    for command in ("import-trace", "collect"):
        run(command, tmp_path / "in", "--out", tmp_path / command)
        assert leaks(text_in(tmp_path / command), ("Sekr3t", "415-555-0142")) == []


def test_a_trace_that_is_refused_leaks_nothing_that_it_meant_to_type(tmp_path, monkeypatch):
    monkeypatch.setattr(TextReader, "read", lambda self, image: [])
    open_payee(tmp_path / "in" / "good", "Dad")
    causes = {
        '{"type": "type", "text": 739184551}': "text must be a string",
        '{"type": "type", "text": ["Sekr3t"]}': "text must be a string",
        '{"type": "type", "text": "Sekr3t", "text": "Sekr3t (2)"}': "is repeated in one object; keep one",
        '{"type": "key", "key": "Sekr3t"}': "key must be one of",
        '{"type": "type Sekr3t"}': "unknown action type",
        '{"type": "tpye", "text": "Sekr3t"}': "tpye",
    }
    for number, action in enumerate(causes):
        file = write_episode(tmp_path / "in" / str(number), "Try", [(screen("Help", [], "teal"), "?")]) / "trace.json"
        file.write_text(file.read_text().replace('"?"', action))
    for command in ("import-trace", "collect"):
        run(command, tmp_path / "in", "--out", tmp_path / command)
        text = text_in(tmp_path / command)
        assert leaks(text, ("Sekr3t", "739184551")) == [] and all(cause in text for cause in causes.values())


def test_screenshots_that_cannot_be_read_are_not_taken_for_clean(tmp_path, monkeypatch):
    write_episode(tmp_path / "in", "Look", [(screen("Help", [EMAIL], "teal"), {"type": "finish"})], hierarchy=False)
    (tmp_path / "file").touch()
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "file" / "cache"))
    result = run_cli("collect", tmp_path / "in", "--out", tmp_path / "data")
    assert result.code == 2 and "cannot be written" in result.err and not (tmp_path / "data").exists()


def test_rollouts_of_a_mock_app_are_left_alone_unless_their_origin_is_unknown(tmp_path, monkeypatch):
    with RecordEpisodes(gym.make("PhoneWorld/Contacts-v0", locale="en", screen=(180, 400)), tmp_path / "in") as env:
        env.reset(seed=1)
        env.step({"type": "finish"})
    trace = json.loads((file := tmp_path / "in" / "000000" / "trace.json").read_bytes())
    trace |= {"instruction": f"Call {PHONE}", "success": True}
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    monkeypatch.setattr(TextReader, "read", lambda self, image: [])
    changes = {
        "mock": ({}, ()),
        "asked": ({}, ("--redact",)),
        "unknown": ({"fingerprint": None}, ()),
        "device": ({"env": "PhoneWorld/Device-v0", "fingerprint": {"phoneworld": "0.1.0"}}, ()),
        "imported": ({"options": {"path": str(tmp_path / "gone")}}, ()),
    }
    for name, (change, flags) in changes.items():
        file.write_text(json.dumps(trace | change))
        run("import-trace", tmp_path / "in", "--out", tmp_path / name, *flags)
        assert (PHONE in read_sources(tmp_path / name).recordings[0].instruction) == (name == "mock"), name
    file.write_text(json.dumps(trace))
    monkeypatch.delattr(TextReader, "read")
    run("collect", tmp_path / "in", "--out", tmp_path / "data", "--split", "all")
    assert PHONE in text_in(tmp_path / "data")


def test_a_resumed_collect_notices_a_changed_image(tmp_path, monkeypatch):
    from phoneworld.datasets import collection

    open_payee(tmp_path / "in", "Dad")
    arguments = "collect", tmp_path / "in", "--out", tmp_path / "data"
    monkeypatch.setattr(TextReader, "read", lambda self, image: [])
    with monkeypatch.context() as patch:
        patch.setattr(collection, "write_rows", lambda *_: (_ for _ in ()).throw(OSError(28, "No space left")))
        assert run_cli(*arguments).code == 2 and list(tmp_path.glob("data.partial/train/images/*/*"))
    for image in (tmp_path / "in").glob("*.png"):
        read_image(image).point(lambda _: 0).save(image)
    run(*arguments)
    assert [np.asarray(read_image(path)).max() for path in tmp_path.glob("data/train/images/*/*")] == [0]


@pytest.mark.slow
def test_real_recordings_give_no_false_hits(real_traces, tmp_path):
    from phoneworld.trace_importer.personal_data.cleaning import Cleaner
    from phoneworld.trace_importer.readers import read_recordings

    cleaner = Cleaner(tmp_path)
    cleaner.clean(read_recordings(sorted(real_traces.glob("*/")), tmp_path).recordings)
    found = {(item.file.partition("/")[0], item.kind) for item in cleaner.found}
    assert found == {("droidbot-dominos", "phone number"), ("droidbot-yelp", "phone number")}
    assert len(cleaner.stand_ins.invented) == 2
