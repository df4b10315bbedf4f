"""On a real cluster of two nodes. The last test takes one of them away."""

import json
import os
import time
from concurrent.futures import CancelledError

import pytest
from PIL import Image

from phoneworld.agents import AgentSpec
from phoneworld.errors import InputError
from phoneworld.rollouts import EnvRecipe, Job, Keep, open_runner
from support.app_files import copy_imported, write_app
from support.cli import run_cli
from support.cluster import node_id, ray_cluster
from support.packs import pack_of_everything, share_of
from support.policies import Meddling, Weighted, die, essence, first_time, small_groceries, wait_until

ALL = Keep(observations=True, trace=True, reference=True)
JOBS = [Job(None, seed, attempt) for seed in range(6) for attempt in range(2)]


@pytest.fixture(scope="module")
def cluster():
    with ray_cluster() as cluster:
        yield cluster


@pytest.fixture(scope="class")
def runner(cluster):
    with open_runner(small_groceries, ray=cluster.address, threads=2) as runner:
        yield runner


def in_process(policy, jobs=JOBS, env=small_groceries):
    with open_runner(env) as runner:
        return essence(runner.run(policy, jobs, ALL))


class TestOneRunner:
    def test_both_nodes_play(self, runner, tmp_path):
        def meet(episode):
            (tmp_path / node_id()).touch()
            wait_until(lambda: len(list(tmp_path.iterdir())) == 2)
            return node_id()

        assert runner.capacity == 4
        assert len({r.turns[0].decision.signature for r in runner.run(Meddling(meet), JOBS)}) == 2

    @pytest.mark.parametrize("agent", ["random", "solution"])
    def test_the_episodes_are_those_of_this_process(self, runner, agent):
        assert essence(runner.run(AgentSpec(agent), JOBS, ALL)) == in_process(AgentSpec(agent))

    def test_each_batch_has_the_weights_of_its_submission(self, runner):
        policy, batches = Weighted(), {}
        for weight in (1.0, 2.0, 3.0):
            policy.weights[0] = weight
            batches[weight] = runner.submit(policy, JOBS)
        for weight, futures in batches.items():
            assert {future.result().turns[0].decision.signature for future in futures} == {weight}

    def test_errors_come_back_as_themselves(self, runner):
        with pytest.raises(InputError, match=r"^no task matches 'nothing'"):
            list(runner.run(Weighted(), [Job("nothing", 0)]))
        with pytest.raises(ZeroDivisionError):
            list(runner.run(Meddling(lambda episode: 1 / 0), JOBS[:1]))

    def test_a_killed_worker_loses_and_repeats_no_episode(self, runner, tmp_path):
        def die_once(episode):
            if (episode.seed, episode.steps) == (2, 1) and first_time(tmp_path / "died"):
                die()

        survived = essence(runner.run(Meddling(die_once), JOBS, ALL))
        assert (tmp_path / "died").exists() and survived == in_process(Meddling(lambda episode: None))

    @pytest.mark.slow
    def test_an_episode_that_kills_every_worker_is_a_fault(self, runner):
        (rollout,) = runner.run(Meddling(lambda episode: die()), JOBS[:1])
        assert rollout.fault == ("worker", "4 workers died while they played this episode")
        assert all(rollout.verdict.success for rollout in runner.run(AgentSpec("solution"), JOBS))

    def test_closing_leaves_no_future_waiting(self, runner, tmp_path):
        futures = runner.submit(Meddling(lambda episode: (tmp_path / "begun").touch() or time.sleep(600)), JOBS)
        wait_until((tmp_path / "begun").exists)
        runner.close()
        for future in futures:
            with pytest.raises(CancelledError):
                future.result(0)
        with pytest.raises(RuntimeError, match="closed"):
            runner.submit(Weighted(), JOBS)


def test_a_node_with_another_version_is_refused(cluster):
    def make(driver=os.getpid()):  # noqa: B008
        env = small_groceries()
        env.fingerprint["phoneworld"] = "1" if os.getpid() == driver else "2"
        return env

    with open_runner(make, ray=cluster.address, workers=1) as runner, pytest.raises(InputError, match="was 1 and is 2"):
        list(runner.run(Weighted(), JOBS))


def test_real_phones_are_refused(cluster):
    with pytest.raises(InputError, match="simulated phones only"):
        open_runner(EnvRecipe.of("device", instruction="Open the clock"), ray=cluster.address)


def imported_app(folder):
    """Two pictures, a button from one to the other, and the goal of the recording that tapped it."""
    (folder / "图 片").mkdir(parents=True)
    pages = []
    for name, color in (("start", "red"), ("end", "blue")):
        Image.new("RGB", (270, 600), color).save(folder / "图 片" / f"{name}.png")
        screen = {"id": name, "image": f"图 片\\{name.upper()}.png", "size": [270, 600]}
        pages.append({"id": name, "name": name, "screens": [screen]})
    pages[0]["screens"][0]["elements"] = [{"id": "next", "text": "Next", "bounds": [20, 300, 250, 360]}]
    pages[0]["links"] = [{"on": "next", "to": "end"}]
    case = {"instruction": "Go on", "steps": [{"on": "next"}], "goal": {"page": "end"}}
    tasks = [{"id": "recorded.demo.1", "kind": "recorded", "cases": [case]}]
    app = {"version": 1, "id": "demo", "name": "Demo", "start": "start", "pages": pages, "tasks": tasks}
    (folder / "app.json").write_text(json.dumps(app))
    return EnvRecipe.of(folder)


def test_an_imported_app_reaches_workers_that_cannot_see_its_folder(cluster, tmp_path):
    recipe, solution = imported_app(tmp_path / "app"), AgentSpec("solution")
    expected = in_process(solution, JOBS[:2], recipe)

    def die_once(episode):
        if first_time(tmp_path / "died"):
            die()

    with open_runner(recipe, ray=cluster.address, workers=1) as runner:
        (tmp_path / "app").rename(tmp_path / "hidden")
        # The worker that takes over starts when the folder is certainly gone.
        (rollout,) = runner.run(Meddling(die_once), JOBS[:1], ALL)
        assert essence(runner.run(solution, JOBS[:2], ALL)) == expected
    (tmp_path / "hidden").rename(tmp_path / "app")
    rollout.save(tmp_path / "episode")
    assert rollout.task == "recorded.demo.1" and run_cli("verify", tmp_path / "episode").code == 0


def test_a_pack_reaches_workers_that_cannot_see_its_folder(cluster, tmp_path):
    pack = pack_of_everything(tmp_path)
    recipe, jobs = EnvRecipe.of("meituan", screen=(90, 200), pictures=pack), [Job("meituan.flip_setting", 0)]

    def die_once(episode):
        if first_time(tmp_path / "died"):
            die()

    with open_runner(recipe, ray=cluster.address, workers=1) as runner:
        pack.rename(tmp_path / "hidden")
        (rollout,) = runner.run(Meddling(die_once), jobs, ALL)
    rollout.save(tmp_path / "episode")
    assert share_of(Image.open(min((tmp_path / "episode").glob("*.[jp][pn]g")))) > 0.05
    assert run_cli("verify", tmp_path / "episode").code == 0


@pytest.mark.parametrize("mixed", [False, True])
def test_app_files_reach_workers_that_cannot_see_their_folders(cluster, tmp_path, mixed):
    apps = tmp_path / "apps"
    files = [write_app(apps / id, id) for id in ("alpha", "beta")[: 1 + mixed]]
    listed = [*files, "clock", copy_imported(apps / "one"), str(copy_imported(apps / "two"))]
    recipe, solution = EnvRecipe.of(listed if mixed else files[0], screen=(90, 200)), AgentSpec("solution")
    jobs = [Job(task, 0) for task in ("alpha.*", *("beta.*", "groceries.*", "groceries_2.*") * mixed)]
    expected = in_process(solution, jobs, recipe)

    def die_once(episode):
        if first_time(tmp_path / "died"):
            die()

    with open_runner(recipe, ray=cluster.address, workers=1) as runner:
        apps.rename(tmp_path / "hidden")
        (rollout,) = runner.run(Meddling(die_once), jobs[:1], ALL)
        assert essence(runner.run(solution, jobs, ALL)) == expected
    (tmp_path / "hidden").rename(apps)
    rollout.save(tmp_path / "episode")
    assert run_cli("verify", tmp_path / "episode", *(f"--app={file}" for file in files)).code == 0


def test_eval_gives_the_same_files_on_ray(cluster, tmp_path):
    def files(name, *flags):
        common = "--agent", "random", "--episodes", 6, "--screen", "90x200", "--out", tmp_path / name
        assert run_cli("eval", "meituan", *common, *flags).code == 0
        paths = [tmp_path / name / "episodes.csv", *sorted((tmp_path / name).glob("episodes/*/*"))]
        return [path.read_bytes() for path in paths]

    assert files("ray", "--ray", cluster.address, "--workers", 1) == files("here")


def test_a_lost_node_loses_and_repeats_no_episode(cluster, tmp_path):
    (doomed,) = cluster.worker_nodes
    doomed_id = doomed.node_id

    def hang_on_the_doomed_node(episode):
        if node_id() == doomed_id and episode.steps:
            (tmp_path / "hanging").touch()
            time.sleep(600)
        if node_id() != doomed_id:
            wait_until((tmp_path / "hanging").exists)

    with open_runner(small_groceries, ray=cluster.address) as runner:
        futures = runner.submit(Meddling(hang_on_the_doomed_node), JOBS, ALL)
        wait_until((tmp_path / "hanging").exists)
        cluster.remove_node(doomed, allow_graceful=False)
        assert essence(future.result(240) for future in futures) == in_process(Meddling(lambda episode: None))
