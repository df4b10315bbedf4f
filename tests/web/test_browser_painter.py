"""`renderer="browser"` where trainers use it, and the processes that it starts."""

import asyncio
import multiprocessing
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import gymnasium as gym
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import check_env

from phoneworld.errors import MachineryFault
from support.groceries import groceries_env

SIZE = (180, 400)
browser_env = partial(groceries_env, renderer="browser", screen=SIZE)
slow = pytest.mark.slow
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


def hosts():
    return [child for child in psutil.Process().children() if "browser_host" in " ".join(command_of(child))]


def command_of(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def family(parent):
    """Its descendants, and Chromium's crash handlers, which leave the tree but keep its TMPDIR."""
    mark = parent.environ()["TMPDIR"]
    handlers = [process for process in psutil.process_iter(["name"]) if "crashpad" in (process.info["name"] or "")]
    members = {parent, *parent.children(recursive=True)}
    for handler in handlers:
        with suppress(psutil.Error):
            members |= {handler} if handler.environ().get("TMPDIR") == mark else set()
    assert any("--type=renderer" in " ".join(command_of(member)) for member in members)
    return members


def assert_all_end(processes):
    deadline = time.monotonic() + 120
    while alive := [process for process in processes if process.is_running() and command_of(process)]:
        assert time.monotonic() < deadline, alive
        time.sleep(0.1)


def assert_like_raster(screenshot, seed, size=SIZE):
    raster = groceries_env(screen=size).reset(seed=seed)[0]["screenshot"]
    assert 0 < np.abs(screenshot.astype(int) - raster).mean() < 2


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("t")  # short, since Chromium makes a socket in it
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


class TestWithOneBrowser:
    @pytest.fixture(scope="class")
    @classmethod
    def env(cls):
        env = browser_env()
        assert not hosts()
        env.reset(seed=0)
        yield env
        env.close()
        env.close()
        assert not hosts()

    def test_check_env(self, env):
        check_env(browser_env(), skip_render_check=True)

    def test_threads_and_asyncio_share_the_browser_and_get_their_own_frames(self, env):
        def first_frame(seed):
            with browser_env(screen=(180, 300 + seed)) as own:
                return own.reset(seed=seed)[0]["screenshot"]

        async def in_a_running_loop():
            return first_frame(3)

        with ThreadPoolExecutor(3) as pool:
            frames = [*pool.map(first_frame, range(3)), asyncio.run(in_a_running_loop())]
        for seed, frame in enumerate(frames):
            assert_like_raster(frame, seed, (180, 300 + seed))
        assert len(hosts()) == 1

    def test_it_paints_into_the_array_given(self, env):
        frame, out = env.reset(seed=4)[0]["screenshot"], np.zeros((400, 180, 3), np.uint8)
        assert env.observe(out)["screenshot"] is out
        assert np.array_equal(out, frame) and frame.flags.writeable

    @pytest.mark.parametrize("context", [pytest.param("fork", marks=posix_only), pytest.param("spawn", marks=slow)])
    def test_vector_workers_get_the_same_pixels_as_their_parent(self, env, context):
        # One worker has a browser, which keeps the test short.
        vector = gym.vector.AsyncVectorEnv([browser_env, partial(groceries_env, screen=SIZE)], context=context)
        try:
            frame = vector.reset(seed=5)[0]["screenshot"][0]
        finally:
            vector.close()
        assert np.array_equal(frame, env.reset(seed=5)[0]["screenshot"])


def paint_and_wait(painted):
    browser_env().reset(seed=0)
    painted.set()
    time.sleep(600)


@posix_only
def test_nothing_outlives_a_killed_worker(scratch):
    context = multiprocessing.get_context("fork")
    painted = context.Event()
    worker = context.Process(target=paint_and_wait, args=(painted,))
    worker.start()
    try:
        assert painted.wait(240)
        started = family(psutil.Process(worker.pid).children()[0])
    finally:
        worker.kill()
        worker.join()
    assert_all_end(started)
    assert not list(scratch.glob("p*"))  # our fonts, and Playwright's profile


@slow
@posix_only
def test_a_crash_is_a_fault_and_the_next_frame_has_a_new_browser_that_a_fork_cannot_keep_alive(scratch):
    env = browser_env()
    frame = env.reset(seed=1)[0]["screenshot"]
    first = family(*hosts())
    next(p for p in hosts()[0].children(recursive=True) if "--remote-debugging-pipe" in command_of(p)).kill()
    with pytest.raises(MachineryFault, match="Chromium failed"):
        env.observe()
    assert_all_end(first)
    assert np.array_equal(env.observe()["screenshot"], frame)
    second, child = family(*hosts()), multiprocessing.get_context("fork").Process(target=time.sleep, args=(600,))
    child.start()
    try:
        env.close()
        assert_all_end(second)
        assert not list(scratch.glob("p*"))
    finally:
        child.kill()
        child.join()


@pytest.mark.parametrize(
    ("variable", "reason"),
    [
        ("no-such-browser", "PHONEWORLD_CHROMIUM is 'no-such-browser'"),
        ("", "no Chromium was found.*playwright install"),
    ],
)
def test_without_a_browser_the_error_says_what_to_do(monkeypatch, tmp_path, capfd, variable, reason):
    monkeypatch.setenv("PHONEWORLD_CHROMIUM", variable)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    with browser_env() as env, pytest.raises(MachineryFault, match=reason):
        env.reset(seed=0)
    assert not hosts() and "Traceback" not in capfd.readouterr().err
