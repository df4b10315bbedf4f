import json
import shutil
from pathlib import Path

import pytest

import phoneworld
from phoneworld.storage.files import read_image
from phoneworld.trace_importer.perception.ocr import CACHE_VARIABLE, TextReader
from phoneworld.trace_importer.personal_data.key import KEY_VARIABLE
from phoneworld.trace_importer.sources import read_sources
from support.cli import run_cli
from support.importing import edit_app
from support.personal import EMAIL, PASSWORD, PHONE, SECRETS, leaks, log_in, open_payee, screen, text_in

VERSION_1 = Path(__file__).with_name("version-1-sources")
"""The app that version 0.1.0 made of `log_in` and `open_payee`, as bank/login and bank/payee."""


@pytest.fixture
def old_app(tmp_path):
    return shutil.copytree(VERSION_1, tmp_path / "app")


def update(app, *arguments):
    result = run_cli("import-trace", *arguments, "--out", app, "--update", "--json")
    assert result.code == 0, result.err
    return result.json


def episodes(app):
    return {f"{r.source}/{r.episode}": r.instruction for r in read_sources(app).recordings}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def add_task(app, instruction):
    def change(data):
        task = next(task for task in data["tasks"] if task["id"].startswith("recorded."))
        data["tasks"].append(task | {"id": "bank.mine", "cases": [task["cases"][0] | {"instruction": instruction}]})

    edit_app(app, change)


def my_instruction(app):
    return phoneworld.make(app, plain_instructions=True).reset(options={"task": "bank.mine"})[0]["instruction"]


def test_an_update_cleans_a_version_1_app_with_its_edits_and_pictures(old_app, tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "readings"))
    add_task(old_app, f"Log in with {PASSWORD}, as {EMAIL} or (650) 253-4321")
    screen("Mine", [f"Ring {PHONE}"], "black")[0].save(old_app / "mine.png")
    edit_app(old_app, lambda data: data["pages"][-1]["screens"][0].update(image="mine.png"))
    mine = (old_app / "mine.png").read_bytes()
    assert len(leaks(text_in(old_app))) >= 4

    facts = update(old_app)
    shown = [line.text for path in old_app.glob("images/*") for line in TextReader().read(read_image(path))]
    assert leaks(text_in(old_app) + " ".join(shown), (*SECRETS, "253-4321")) == []
    assert any(text.startswith("Ring 1") for text in shown) and (old_app / "mine.png").read_bytes() == mine
    assert any("mine.png" in note for note in facts["notes"]) and facts["episodes"] == 2
    first = my_instruction(old_app)
    assert first.split()[3].rstrip(",") == episodes(old_app)["bank/login"].split()[1]
    assert update(old_app)["personal_data"] == [] and my_instruction(old_app) == first


def test_a_version_2_app_is_worked_out_again_from_its_stored_sources(tmp_path):
    app = shutil.copytree(VERSION_1.with_name("version-2-app"), tmp_path / "app")
    before = episodes(app)
    add_task(app, "By hand")
    assert update(app, "--no-ocr")["episodes"] == 1 and episodes(app) == before
    assert my_instruction(app) == "By hand"


@pytest.mark.parametrize("flags", [(), ("--keep-personal-data",)], ids=["replaced", "kept"])
def test_an_episode_is_known_by_its_content(old_app, flags, tmp_path):
    log_in(tmp_path / "moved" / "renamed")
    open_payee(tmp_path / "tuesday" / "bank" / "payee", "13912345679")
    for _ in range(2):
        facts = update(old_app, tmp_path / "moved", tmp_path / "tuesday" / "bank", "--no-ocr", *flags)
        assert list(episodes(old_app)) == ["bank/login", "bank/payee", "bank-2/payee"]
    assert len(set(episodes(old_app).values())) == 3 and any("2 of the 2" in note for note in facts["notes"])


def test_stand_ins_agree_across_updates_and_a_mended_instruction_is_taken(tmp_path, monkeypatch):
    payee, app = open_payee(tmp_path / "bank" / "payee"), tmp_path / "app"
    run_cli("import-trace", payee.parent, "--out", app, "--no-ocr")
    number = episodes(app)["bank/payee"].split()[-1]
    trace = json.loads((payee / "trace.json").read_bytes())
    (payee / "trace.json").write_text(json.dumps(trace | {"instruction": f"Pay {PHONE}"}))
    log_in(tmp_path / "bank" / "login")
    update(app, payee.parent, "--no-ocr")
    assert episodes(app)["bank/payee"] == f"Pay {number}" and episodes(app)["bank/login"].endswith(number)

    monkeypatch.setenv(KEY_VARIABLE, "the key of another machine")
    facts = update(app, payee.parent, "--no-ocr")
    assert facts["episodes"] == 2 and any("another stand-in key" in note for note in facts["notes"])


def test_importing_again_keeps_added_files_and_refuses_to_lose_edits(old_app, tmp_path):
    again = "import-trace", open_payee(tmp_path / "bank", "Dad"), "--out", old_app, "--no-ocr"
    (old_app / "NOTES.md").write_text("mine")
    edited = shutil.copytree(old_app, tmp_path / "edited")
    assert run_cli(*again).code == 0 and (old_app / "NOTES.md").exists() and leaks(text_in(old_app)) == []

    add_task(edited, "By hand")
    for _ in range(2):  # an update carries the edit over, and it is still the user's
        before, result = contents(edited), run_cli(*again[:3], edited, "--no-ocr")
        assert result.code == 2 and "--update" in result.err and contents(edited) == before
        update(edited, "--no-ocr")
        assert my_instruction(edited) == "By hand"


def test_a_second_update_is_refused_while_one_runs(old_app, tmp_path):
    from phoneworld.trace_importer.importer import Options, import_recordings

    results = []

    def intrude(stage, done, total):
        results.extend([] if results else [run_cli("import-trace", "--update", "--out", old_app)])

    new = open_payee(tmp_path / "new", "Dad")
    import_recordings([new], old_app, Options(ocr=False, update=True, on_progress=intrude))
    assert results[0].code == 2 and "another process" in results[0].err and len(episodes(old_app)) == 3
