import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld import InputError
from phoneworld.storage.outputs import MANIFEST_FILE, replace_files, replacing_folder
from support.cli import run_cli


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write(out, files):
    with replacing_folder(out, "app.json") as draft:
        put(draft, files)


def texts(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST_FILE)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_an_output_folder_is_replaced_whole_or_not_at_all(tmp_path):
    write(out := tmp_path / "输出 folder", {"app.json": "first", "images/a": "a"})
    with pytest.raises(KeyboardInterrupt), replacing_folder(out, "app.json") as draft:
        put(draft, {"app.json": "second"})
        raise KeyboardInterrupt
    assert texts(out) == {"app.json": "first", "images/a": "a"}
    with pytest.raises(InputError, match="another kind of output"), replacing_folder(out, "run.json"):
        pass
    out.chmod(0o700)
    write(out, {"app.json": "third"})
    assert sorted(path.name for path in tmp_path.rglob("*")) == [MANIFEST_FILE, "app.json", out.name]
    assert out.stat().st_mode & 0o777 == 0o700


def test_added_files_folders_and_links_stay(tmp_path):
    write(out := tmp_path / "out", {"app.json": "first", "images/a": "a"})
    put(out, mine := {".git/HEAD": "main", "NOTES.md": "notes", "images/logo": "logo"})
    (out / "empty").mkdir()
    (out / "link").symlink_to(out / "nowhere")
    write(out, {"app.json": "second"})
    assert texts(out) == {"app.json": "second", **mine} and (out / "empty").is_dir() and (out / "link").is_symlink()


@pytest.mark.parametrize("marker", ["app.json", "index.js"])
def test_a_folder_without_a_manifest_is_left_alone(marker, tmp_path):
    put(tmp_path, {marker: "mine"})
    with pytest.raises(InputError, match="no record of writing"):
        write(tmp_path, {"app.json": "ours"})
    assert texts(tmp_path) == {marker: "mine"}


def test_an_edit_made_while_the_command_runs_is_kept(tmp_path):
    write(out := tmp_path / "out", {"app.json": "first"})
    with pytest.raises(InputError, match=r"would be lost \(app.json\)"), replacing_folder(out, "app.json") as draft:
        put(draft, {"app.json": "second"})
        put(out, {"app.json": "edited"})
    assert texts(tmp_path) == {"out/app.json": "edited"}


NAMES = st.sets(st.sampled_from(["app.json", "a", "b/a", "b/c", "d/e/f"]))


@given(NAMES, NAMES, NAMES)
def test_whatever_the_user_wrote_survives(tmp_path_factory, first, edited, second):
    out = tmp_path_factory.mktemp("out")
    write(out, dict.fromkeys({"app.json", *first}, "first"))
    put(out, mine := dict.fromkeys(edited, "mine"))
    before, new = texts(out), dict.fromkeys({"app.json", *second}, "second")
    if edited & {"app.json", *first, *second}:
        with pytest.raises(InputError, match="left alone"):
            write(out, new)
        assert texts(out) == before
    else:
        write(out, new)
        assert texts(out) == new | mine


@pytest.mark.parametrize("renames", range(4))
def test_a_kill_at_any_rename_loses_nothing(renames, tmp_path, monkeypatch):
    write(out := tmp_path / "live" / "out", {"app.json": "first", "images/a": "a"})
    put(out, mine := {"NOTES.md": "notes", "images/logo": "logo"})
    done = []

    def rename(path, target):
        if len(done) == renames:
            shutil.copytree(out.parent, tmp_path / "killed")
        done.append(os.rename(path, target))  # noqa: PTH104

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", rename)
        write(out, {"app.json": "second"})
    write(out := tmp_path / "killed" / "out", {"app.json": "third"})
    assert texts(out) == {"app.json": "third", **mine} and list(out.parent.iterdir()) == [out]


def test_a_second_writer_is_refused_and_disturbs_nothing(tmp_path):
    with replacing_folder(tmp_path / "out", "app.json") as draft:
        put(draft, {"app.json": "first"})
        for _ in range(2):
            with pytest.raises(InputError, match="another process"):
                write(tmp_path / "out", {"app.json": "second"})
    assert texts(tmp_path) == {"out/app.json": "first"}


def test_single_files_are_replaced_only_if_unchanged(tmp_path):
    replace_files(tmp_path, {"a.csv": b"1", "b.csv": b"1", "c.csv": b"1"})
    replace_files(tmp_path, {"a.csv": b"2"})
    put(tmp_path, {"a.csv": "edited", "c.csv": "edited"})
    new = {"a.csv": b"3", "b.csv": None, "c.csv": None}
    with pytest.raises(InputError, match=r"a\.csv"):
        replace_files(tmp_path, new)
    assert replace_files(tmp_path, new, set_aside=True) == [tmp_path / "a.kept-1.csv"]
    assert texts(tmp_path) == {"a.csv": "3", "a.kept-1.csv": "edited", "c.csv": "edited"}


@pytest.mark.parametrize(
    ("command", "files"),
    [
        (["gallery", "clock", "--width", 90], ["clock-zh-1.png"]),
        (["demo"], ["demo.json"]),
        (["collect", "clock", "--episodes", 1], ["collection.json"]),
        (["eval", "clock", "--agent", "random"], ["run.json", "results.jsonl"]),
    ],
    ids=lambda value: value[0],
)
def test_commands_leave_another_programs_files_alone(command, files, tmp_path):
    put(tmp_path, mine := dict.fromkeys(files, '{"name": "mine"} and more'))
    result = run_cli(*command, "--out", tmp_path)
    assert result.code == 2 and str(tmp_path) in result.err and texts(tmp_path) == mine
