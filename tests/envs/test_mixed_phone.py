"""Built-in apps, imported ones and Python files share one phone."""

import json
import pickle
import shutil
from dataclasses import replace
from pathlib import Path

import gymnasium as gym
import pytest

import phoneworld
from phoneworld import InputError
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.phone import App
from phoneworld.recording.replay import replay
from phoneworld.trace_importer.importer import Options, import_recordings
from phoneworld.ui import Text
from phoneworld.wrappers import RecordEpisodes
from support.app_files import GROCERIES, IMPORTED, copy_imported, edit, solve, write_app
from support.groceries import groceries
from support.importing import edit_app, record_groceries

ADDS_A_ROW = "recorded.errands.000000"
FINISH = {"type": "finish"}


def phone(*apps, **options):
    return gym.make("PhoneWorld/Phone-v0", apps=list(apps), **{"screenshot": False, "locale": "en"} | options).unwrapped


def open_app(env, name):
    observation, _, _, _, info = env.step({"type": "open_app", "app": name})
    assert not info["error"]
    return observation["ui_tree"]


def solution_of(env, task, seed=0):
    env.reset(seed=seed, options={"task": task})
    actions = []
    for action in env.solution():
        actions.append(action)
        env.step(action)
    return actions


@pytest.fixture(scope="module")
def sideways(tmp_path_factory):
    """Another import of Groceries, from a screen that is turned the other way, under other names and in Chinese."""
    folder = tmp_path_factory.mktemp("sideways")
    recordings = record_groceries(folder / "errands", ("mark_urgent", "how_many"), screen=(800, 640))
    import_recordings([recordings], folder / "app", Options(ocr=False))
    file, names = (
        folder / "app" / "app.json",
        {"id": "pantry", "name": "储藏室", "package": "a.pantry", "language": "zh"},
    )
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | names), "utf-8")
    return folder / "app"


@pytest.fixture
def mix(tmp_path, sideways):
    files = [write_app(tmp_path / "a", "alpha"), str(write_app(tmp_path / "b", "beta", words=("oak", "elm")))]
    return [IMPORTED, "clock", *files, str(copy_imported(tmp_path / "twin")), sideways, GROCERIES]


@pytest.mark.parametrize("variation", [False, True])
def test_every_task_of_every_app_is_solved(mix, variation):
    env = phone(*mix, variation=variation)
    assert len({template.app for template in env.referee.templates.values()}) == len(mix)
    assert len(env.task_ids) == sum(len(phone(app).task_ids) for app in mix)
    assert [task for task in env.task_ids if solve(env, task, 1) != 1] == []


def test_all_adds_them_to_the_whole_phone(tmp_path):
    meituan = copy_imported(tmp_path / "app", id="meituan", name="美团", package="com.sankuai.meituan")
    env = phone("all", meituan, write_app(tmp_path / "a"), locale="zh")
    observation, _ = env.reset(seed=0, options={"task": f"meituan_2.{ADDS_A_ROW}"})
    env.step({"type": "key", "key": "home"})
    assert "打开美团 2：" in observation["instruction"]
    icons = {element.text for element in env.elements()}
    env.step({"type": "swipe", "x": 500, "y": 900, "x2": 500, "y2": 100})
    assert {"美团", "美团 2", "Picker"} <= icons | {element.text for element in env.elements()}
    tasks = (
        f"meituan_2.{ADDS_A_ROW}",
        "meituan.order_dish",
        "picker.choose",
        min(t for t in env.task_ids if "cross." in t),
    )
    assert [solve(env, task) for task in tasks] == [1] * 4


def test_two_files_keep_their_own_siblings(tmp_path):
    env = phone(write_app(tmp_path / "a", "alpha"), write_app(tmp_path / "b", "beta", words=("oak", "elm")))
    env.reset(seed=0)
    alpha, beta = open_app(env, "Alpha"), open_app(env, "Beta")
    assert "plum" in alpha and "made in a" in alpha and "oak" not in alpha
    assert "oak" in beta and "made in b" in beta and "plum" not in beta


def test_work_in_one_import_neither_shows_nor_counts_in_its_twin(tmp_path):
    import_recordings([record_groceries(tmp_path / "errands")], tmp_path / "app", Options(ocr=False))
    env = phone(tmp_path / "app", shutil.copytree(tmp_path / "app", tmp_path / "twin"), max_steps=99)
    *actions, _ = solution_of(env, ADDS_A_ROW)
    first = env.reset(seed=0, options={"task": ADDS_A_ROW})[0]["ui_tree"]
    assert open_app(env, "Groceries 2") == first
    for action in actions:
        env.step(action)
    for name, shows_it in (("Groceries 2", True), ("Groceries", False)):
        open_app(env, name)
        end_of_list = env.step({"type": "swipe", "x": 500, "y": 850, "x2": 500, "y2": 150})[0]["ui_tree"]
        assert ("Soy milk" in end_of_list) == shows_it
    assert (env.verdict.progress, env.verdict.unwanted_changes) == (0, 1) and env.step(FINISH)[1] == 0


def test_what_another_app_shows_is_no_evidence(tmp_path):
    files = [write_app(tmp_path / id, id) for id in ("alpha", "beta")]
    edit(files[0].with_name("tasks.py"), "import Inserted", "import Saw")
    edit(files[0].with_name("tasks.py"), "Inserted(Pick, word=word)", "Saw('made in beta')")
    for needs, reward in (("", 0), (', needs=("beta",)', 1)):
        edit(files[0], '"Alpha")', f'"Alpha"{needs})')
        env = phone(*files)
        env.reset(seed=0, options={"task": "alpha.choose"})
        assert "made in beta" in open_app(env, "Beta") and env.step(FINISH)[1] == reward


def test_a_numbered_app_sets_the_same_tasks_as_it_does_alone():
    alone, beside = phone(IMPORTED), phone(GROCERIES, IMPORTED)
    for task in alone.task_ids:
        renamed = f"groceries_2.{task.removeprefix('groceries.')}"
        assert alone.reset(seed=3, options={"task": task})[0] == beside.reset(seed=3, options={"task": renamed})[0]


def test_a_task_id_that_two_imports_have_gets_its_apps_id(sideways):
    ids = phone(IMPORTED, sideways).task_ids
    assert ADDS_A_ROW not in ids and {f"groceries.{ADDS_A_ROW}", f"pantry.{ADDS_A_ROW}"} <= set(ids)


def test_the_screen_and_language_are_the_imports_where_they_agree(sideways):
    def defaults(*apps):
        options = SimulatedEnv(apps).options
        return options["screen"], options["locale"]

    assert defaults("clock", IMPORTED) == defaults(IMPORTED) != defaults("clock")
    assert defaults(IMPORTED, sideways) == defaults(sideways, IMPORTED) == ([720, 1600], "zh")


def test_info_has_the_same_keys_in_every_app(mix):
    env = phone(*mix)
    keys = {tuple(env.reset(seed=0, options={"task": task})[1]) for task in env.task_ids}
    assert len(keys) == 1 and "unexplained" in keys.pop()


def test_an_app_without_system_bars_is_an_ordinary_app():
    bare = App("bare", "Bare", system_bars=False)

    @bare.screen
    def home(view):
        return Text("Only this")

    bare.templates = {"bare.any": replace(groceries.how_many, id="bare.any", app=bare)}
    env = SimulatedEnv([bare, groceries.groceries], task="bare.any", screen=(800, 400))
    _, info = env.reset(seed=0)
    assert "unexplained" not in info and [element.text for element in env.elements()] == ["Only this"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (
            {"id": "alpha", "name": "Other", "table": "other.picks"},
            r"the id 'alpha' \(.*a.app\.py, line 11 and .*b.app\.py",
        ),
        ({"id": "beta", "name": "ALPHA"}, "two apps have the name 'alpha'"),
        ({"id": "clock"}, "two apps have the id 'clock'"),
        (
            {"id": "beta", "table": "alpha.picks"},
            r"'alpha\.picks' is declared twice \(.*a.app\.py, line 14 and .*b.app\.py",
        ),
        ({"id": "beta", "table": "clock.alarms"}, r"'clock\.alarms' is declared twice"),
    ],
)
def test_files_that_collide_are_refused_together_and_work_apart(tmp_path, second, message):
    files = write_app(tmp_path / "a", "alpha"), write_app(tmp_path / "b", **second)
    with pytest.raises(InputError, match=message):
        phone("clock", *files)
    assert [solve(phone(file), "*") for file in files] == [1, 1]


@pytest.mark.parametrize("apps", [["clokc"], [3], 3, [""], ["a\0b"], ["x" * 5000], [["clock"]], [Path("gone")], []])
def test_what_is_no_app_is_refused(apps):
    with pytest.raises(InputError, match=r"there is no app|must be"):
        SimulatedEnv(apps)


def test_an_app_that_is_listed_twice_is_installed_once():
    assert list(phone("Clock", IMPORTED, "clock", str(IMPORTED)).device.apps) == ["clock", "groceries", "system"]


def test_a_seed_gives_the_same_task_in_any_order_of_apps(mix):
    forward, backward = phone(*mix), phone(*reversed(mix))
    assert forward.task_ids == backward.task_ids and forward.fingerprint == backward.fingerprint
    assert all(forward.reset(seed=seed) == backward.reset(seed=seed) for seed in range(20))


def test_a_seed_gives_the_same_task_in_any_order_of_templates(monkeypatch):
    def tasks():
        env = SimulatedEnv([groceries.groceries], screenshot=False)
        return [env.reset(seed=seed) for seed in range(12)]

    before = tasks()
    monkeypatch.setattr(groceries.groceries, "templates", dict(reversed(groceries.groceries.templates.items())))
    assert tasks() == before and len({info["task"] for _, info in before}) > 2


def test_snapshots_and_pickles_hold_every_apps_state(mix):
    env = phone(*mix)
    *actions, _ = solution_of(env, task := f"groceries_3.{ADDS_A_ROW}")
    env.reset(seed=0, options={"task": task})
    for action in actions:
        env.step(action)
    stored = phone(*mix)
    stored.restore(Snapshot.from_dict(json.loads(json.dumps(env.snapshot().to_dict()))))
    for copy in (stored, pickle.loads(pickle.dumps(env))):
        assert copy.observe() == env.observe() and copy.step(FINISH)[1] == 1


def test_a_snapshot_of_an_imported_app_from_an_earlier_release_restores():
    env = SimulatedEnv(path=IMPORTED.with_name("version-1-app"))
    env.restore(Snapshot.load(Path(__file__).with_name("fixtures") / "imported-snapshot-v1.json"))
    assert env.step(FINISH)[1] == 1


def test_a_vector_env_takes_the_list(mix):
    envs = gym.make_vec("PhoneWorld/Phone-v0", 2, apps=mix, screenshot=False)
    tasks = ["beta.choose", f"groceries_2.{ADDS_A_ROW}"]
    assert envs.reset(seed=0, options={"task": tasks})[1]["task"].tolist() == tasks


def test_traces_replay_and_follow_a_folder_that_moved(tmp_path):
    twin = copy_imported(tmp_path / "twin")
    with RecordEpisodes(phoneworld.make([IMPORTED, "clock", twin], screen=(90, 200)), tmp_path / "out") as env:
        assert [solve(env, task) for task in (ADDS_A_ROW, f"groceries_2.{ADDS_A_ROW}", "clock.*")] == [1] * 3
    assert all(replay(episode).verdict.success for episode in env.saved)
    moved = Path(shutil.move(twin, tmp_path / "moved"))
    with pytest.raises(InputError, match="no such folder"):
        replay(env.saved[1])
    assert replay(env.saved[1], moved).verdict.success


def test_a_trace_of_a_phone_with_one_app_replays(tmp_path):
    with RecordEpisodes(phoneworld.make(["clock"], screen=(90, 200)), tmp_path) as env:
        solve(env, "clock.*")
    assert replay(env.saved[0]).verdict.success


def test_an_imported_app_has_aliases_and_the_usual_names_that_no_other_app_owns(tmp_path):
    folder = shutil.copytree(IMPORTED, tmp_path / "app")
    edit_app(folder, lambda data: data.update(name="携程", aliases=["买菜"]))
    env = phone("ctrip", folder)
    env.reset(seed=0, options={"task": ADDS_A_ROW})
    for name, id in (("携程旅行", "ctrip"), ("买菜", "groceries"), ("携程网", "ctrip"), ("携程", "groceries")):
        open_app(env, name)
        assert env.device.desk.front == id
