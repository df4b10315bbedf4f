"""Whatever is done to `app.json` or to an import, the result is a working app or an InputError."""

import json
import shutil
import subprocess
import sys
import time
from random import Random

import pytest

import phoneworld
from phoneworld.envs.installing import NoTasks
from phoneworld.envs.random_play import random_action
from phoneworld.errors import InputError
from support.cli import run_cli
from support.odd_values import with_odd_value


def leaves(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from leaves(data[key], (*path, key))
    else:
        yield path, data


def with_plausible_slip(data, rng):
    """A value of the right type from elsewhere in the file, or a missing field: most get past the schema."""
    found = [(path, value) for path, value in leaves(data) if "elements" not in path or rng.random() < 0.1]
    (*path, key), old = rng.choice(found)
    place = data
    for part in path:
        place = place[part]
    if rng.random() < 0.25:
        del place[key]
    else:
        place[key] = rng.choice([value for _, value in found if type(value) is type(old)] + [type(old)()] * 50)
    return data


def play(folder, rng):
    env = phoneworld.make(folder, screen=(180, 400), max_steps=12)
    for task in rng.sample(list(env.unwrapped.task_ids), 2):
        env.reset(seed=0, options={"task": task})
        while not any(env.step(random_action(rng, env.unwrapped.elements()))[2:4]):
            pass


@pytest.mark.parametrize("rounds", [25, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize("damage", [with_odd_value, with_plausible_slip])
def test_a_damaged_app_is_refused_or_plays(grocery_app, tmp_path, damage, rounds):
    folder, refused = shutil.copytree(grocery_app, tmp_path / "app"), 0
    text = (folder / "app.json").read_bytes()
    for seed in range(rounds):
        rng = Random(seed)
        (folder / "app.json").write_text(json.dumps(damage(json.loads(text), rng)))
        try:
            play(folder, rng)
        except InputError as error:
            assert "app.json" in str(error) or isinstance(error, NoTasks), seed
            refused += 1
    assert 0 < refused < rounds


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_an_app_saved_on_windows_with_numbers_in_quotes_is_the_same(grocery_app, tmp_path, encoding):
    folder = shutil.copytree(grocery_app, tmp_path / "app")
    data = json.loads((folder / "app.json").read_bytes(), parse_int=str) | {"name": "购物"}
    (folder / "app.json").write_bytes(
        json.dumps(data, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    )
    mine, original = (phoneworld.make(path, screenshot=False).reset(seed=1)[0] for path in (folder, grocery_app))
    assert (mine["instruction"], mine["ui_tree"]) == (original["instruction"], original["ui_tree"])


def importing(recordings, out, *flags, prelude=""):
    code = f"{prelude}\nfrom phoneworld.cli import main\nmain()"
    command = [sys.executable, "-c", code, "import-trace", recordings, "--out", out, *flags]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("flags", [[], ["--update"]])
def test_a_full_disk_is_named_and_loses_nothing(grocery_recordings, grocery_app, tmp_path, flags):
    folder = shutil.copytree(grocery_app, tmp_path / "app")
    prelude = (
        "import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))"
    )
    process = importing(grocery_recordings, folder, *flags, prelude=prelude)
    message = process.communicate()[1]
    assert process.returncode == 2 and "cannot be written" in " ".join(message.split()), message
    assert list(tmp_path.iterdir()) == [folder]
    assert (folder / "app.json").read_bytes() == (grocery_app / "app.json").read_bytes()


@pytest.mark.slow
def test_a_killed_update_leaves_the_app_whole_and_runs_again(grocery_recordings, grocery_app, tmp_path):
    folder = shutil.copytree(grocery_app, tmp_path / "app")
    for written in ("images/*", "sources.json.gz", "app.json"):
        process = importing(grocery_recordings, folder, "--update")
        while process.poll() is None and not any(tmp_path.glob(f".*/{written}")):
            time.sleep(0.005)
        process.kill()
        process.communicate()
        assert (folder / "app.json").read_bytes() == (grocery_app / "app.json").read_bytes()
    assert run_cli("import-trace", grocery_recordings, "--out", folder, "--update").code == 0
    assert list(tmp_path.iterdir()) == [folder]
