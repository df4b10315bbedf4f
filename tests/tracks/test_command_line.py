import builtins
import json
import os
import re
import shutil
import subprocess
from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.apps.settings.app import Setting, setting
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.envs.spaces import MAX_SENTENCE
from phoneworld.tasks.tracks.tools.command_line import COMMANDS, SHELL
from phoneworld.tasks.tracks.tools.command_line.storage import MAX_ENTRIES
from phoneworld.tasks.tracks.tools.shared import plant_file
from phoneworld.world import File, Folder

FILES = {
    "a.csv": "name,sum\ntea,12\nrice,7\n茶,100\ntea,12\n",
    "docs/my notes.txt": "Tea time\nsecond line\n",
    "docs/old/b.txt": "tea\n",
    "docs/c.md": "nothing\n",
}


@pytest.fixture(scope="module")
def phone():
    return SimulatedEnv(["settings"], track="tools", task="tools.log_reading", screenshot=False, max_steps=10_000)


@pytest.fixture
def sh(phone):
    phone.begin(0)
    state = phone.device.world.state
    state.delete(*state.all(File), *state.all(Folder))
    for path, text in FILES.items():
        plant_file(phone.device.world, path, text)

    def run(command):
        phone.act(Action("call", name="shell", arguments={"command": command}))
        assert phone.episode.error == ""
        return phone.episode.message

    run.state = state
    return run


LIKE_A_REAL_SHELL = [
    "ls; ls docs/; ls -r docs",
    "ls docs docs/old a.csv",
    "ls -R docs",
    "cat 'docs/my notes.txt' docs/my\\ notes.txt \"docs/c.md\"",
    "cat docs/*.txt docs/*/?.txt",
    "cd docs && cat old/b.txt ../a.csv | wc -l",
    "tail -n +2 a.csv | sort -t, -k2 -n -r | head -2",
    "tail -n 1 a.csv; head -n1 a.csv",
    "cut -d, -f1 a.csv | sort | uniq -c",
    "cut -d ',' -f 2- a.csv | sort -u; cut -c1-2 docs/c.md",
    "sort a.csv | uniq -d",
    "grep -n tea a.csv; grep -c tea a.csv; grep -v tea a.csv",
    "grep -ril tea . | sort",
    "grep -r tea docs; grep tea a.csv docs/c.md; grep -h -e tea a.csv docs/old/b.txt",
    "grep -E 'rice|茶' a.csv | grep -o '[0-9]*'",
    "grep -q zebra a.csv || echo none; echo $?",
    "find . -type f -name '*.txt' | sort; find docs -maxdepth 1 -type d | sort",
    "find docs -type f ! -iname '*.TXT'; find . -type f -size +30c",
    "find . -name '*.txt' -delete",
    "find docs -name b.txt | xargs rm",
    "echo one > x; echo 'two  words' >> x; echo -n 3 >> x; wc -c x",
    "cat nope 2> /dev/null || echo failed",
    "mkdir -p p/q && mv docs/*.md a.csv p/q/ && rmdir docs/old 2>/dev/null; touch e",
    "mv docs papers; cp -r papers/old papers/new; cp a.csv papers",
    "mv docs/old/b.txt docs/c.md; cp -n a.csv docs/c.md",
    "mv docs docs/old 2>/dev/null || rm -r docs/old; rm -f nope",
    "rm docs 2>/dev/null; mv a.csv nowhere/ 2>/dev/null; mv a.csv a.csv 2>/dev/null; true",
]


@pytest.mark.skipif(not shutil.which("bash") or os.uname().sysname != "Linux", reason="compares with GNU's tools")
@pytest.mark.parametrize("command", LIKE_A_REAL_SHELL)
def test_output_and_files_are_those_of_a_real_shell(sh, tmp_path, command):
    for path, text in FILES.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    plain = {"PATH": os.defpath, "LC_ALL": "C"}
    real = subprocess.run(["bash", "-c", command], cwd=tmp_path, env=plain, capture_output=True, check=True)
    assert sh(command) == (real.stdout.decode().rstrip("\n") or "[no output]")
    files = {f"/sdcard/{p.relative_to(tmp_path)}": p.read_text("utf-8") for p in tmp_path.rglob("*") if p.is_file()}
    assert {file.path: file.text for file in sh.state.all(File)} == files


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("awk '{print}' a.csv", "awk: inaccessible or not found\n[exit status 127]"),
        ("echo $(id)", "syntax error"),
        ("echo 'open", "no closing quote"),
        ("rm -i a.csv", "unknown option -i"),
        ("grep -A2 tea a.csv", "unknown option -A2"),
        ("find . -exec rm {} +", "bad test -exec"),
        ("echo x > nowhere/x", "No such file or directory"),
        ("echo x > /system/x", "Read-only file system"),
        ("mkdir a.csv", "File exists"),
        ("touch " + "x" * 300, "File name too long"),
        ("settings put brightness 55", "takes one of: 0 10 20"),
        ("settings put wifi_network Cafe", "only in the Settings app"),
        ("settings get volume", "the keys are wifi bluetooth"),
        ("settings delete wifi", "usage:"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(sh, command, says):
    before = [sh.state.all(table) for table in (File, Folder, Setting)]
    assert says in sh(command)
    assert [sh.state.all(table) for table in (File, Folder, Setting)] == before


def test_settings_are_the_apps_own_rows(sh, phone):
    sh("settings put system brightness 30; settings put global wifi off; settings put device_name 'My phone'")
    values = [setting(sh.state, key).value for key in ("brightness", "wifi", "device_name")]
    assert values == [30, False, "My phone"] and values[1] is False
    assert sh("settings list | grep ^wifi=; settings get brightness") == "wifi=0\n30"
    assert sh("date +%F") == str(phone.device.world.now.date())


def test_it_never_reaches_the_host(sh, tmp_path, monkeypatch):
    (canary := tmp_path / "canary").write_text("host")
    for owner, name in ((builtins, "open"), (subprocess, "Popen"), (os, "system"), (os, "stat"), (os, "listdir")):
        monkeypatch.setattr(owner, name, None)
    said = sh(f"cat {canary} ../..{canary}; ls {tmp_path}; echo x > {canary}; rm {canary}; rm -rf /; ls /")
    monkeypatch.undo()
    assert said.startswith("sdcard\n") and "host\n" not in said and canary.read_text() == "host"
    assert sh.state.all(File) == []


def test_growth_is_bounded(sh):
    assert "File too large" in sh("; ".join(["cat a.csv a.csv a.csv >> a.csv"] * 8))
    assert "[cut: " in sh("cat a.csv") and len(sh("cat a.csv")) <= MAX_SENTENCE
    assert "the output is over" in sh("cat " + "a.csv " * 40 + "| sort")
    assert "No space left" in sh("; ".join(f"cp -r docs x{n}; mv x{n} docs" for n in range(8)))
    assert len(sh.state.all(File)) + len(sh.state.all(Folder)) <= MAX_ENTRIES
    assert "Argument list too long" in sh("ls " + "docs/*/* " * 60)


def test_files_survive_a_saved_snapshot(sh, phone):
    sh("mkdir new; echo 你好 > new/x")
    saved = json.dumps(phone.snapshot().to_dict())
    sh("rm -r new")
    phone.restore(Snapshot.from_dict(json.loads(saved)))
    assert sh("cat new/x") == "你好"


def test_the_description_names_every_command():
    assert set(COMMANDS) <= set(re.findall(r"\w+", SHELL.description))


def test_random_lines_never_crash_and_keep_every_file_in_a_folder(sh):
    rng = Random(0)
    signs = "| > >> ; && . .. / * */* ~ '' - [ a.csv docs docs/ docs/old x x/y 0 +2 put list é"
    options = "-r -rf -p -l -n -e -m -d, -f1 -k0 -t -name -size -maxdepth -delete -type"
    words = [*COMMANDS, *signs.split(), *options.split()]
    for step in range(1500):
        if step % 25 == 0:
            sh("rm -r *; mkdir -p docs/old; echo a,1 > a.csv; echo b > docs/old/b")
        sh(" ".join([rng.choice(list(COMMANDS)), *rng.choices(words, k=rng.randrange(5))]))
        folders = {"/sdcard", *(folder.path for folder in sh.state.all(Folder))}
        assert all(row.path.rpartition("/")[0] in folders for row in (*sh.state.all(File), *sh.state.all(Folder)))
        assert not folders & {file.path for file in sh.state.all(File)}
        sh.state.tables = {table: rows for table, rows in sh.state.tables.items() if not table.ledger}
