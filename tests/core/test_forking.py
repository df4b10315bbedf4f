"""A child that is forked while another thread is in the middle of something can do the same."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import phoneworld

FORK = """
import os, signal, threading
import phoneworld
from phoneworld import catalog
from phoneworld.storage import cache, forking
from phoneworld.painters import sprites

inside, leave = threading.Event(), threading.Event()
os.register_at_fork(before=leave.set)

def hold(lock):
    with lock:
        inside.set()
        leave.wait()
        sum(range(10**6))

class Content:
    @forking.cached_property
    def rows(self):
        if threading.current_thread() is not threading.main_thread():
            inside.set()
            threading.Event().wait()
        return [1]

env = phoneworld.make("clock", screen=(90, 200))
threading.Thread(target=lambda: Content().rows, daemon=True).start()
inside.wait()
for lock in (sprites._FREETYPE, sprites.GLYPHS._lock, cache._CACHES[0]._lock, catalog.LOADING):
    inside.clear(), leave.clear()
    threading.Thread(target=hold, args=(lock,)).start()
    inside.wait()
    if not (child := os.fork()):
        signal.alarm(60)
        cache.clear_caches(), catalog.load_app("clock"), env.reset(seed=0)
        os._exit(Content().rows != [1])
    assert os.waitpid(child, 0)[1] == 0
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")
def test_a_child_finds_every_lock_free():
    done = subprocess.run([sys.executable, "-c", FORK], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_no_app_caches_under_the_standard_librarys_shared_lock():
    root = Path(phoneworld.__file__).parents[1]
    files = [file for folder in ("apps", "tasks", "phoneworld/phone") for file in (root / folder).rglob("*.py")]
    lines = [(file.name, line) for file in files for line in file.read_text("utf-8").splitlines()]
    assert files and not [name for name, line in lines if "functools" in line and "cached_property" in line]
