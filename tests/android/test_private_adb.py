import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest

from phoneworld.android.errors import DeviceLost
from phoneworld.android.private_adb import private_adb

OWNER = """
import time
from phoneworld.android.private_adb import private_adb
with private_adb() as port:
    print(port, flush=True)
    time.sleep(600)
"""


def has_ended(process):
    """In a container, nothing may reap an orphan."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(not shutil.which("adb"), reason="adb is not installed")
def test_the_server_ends_when_its_owner_is_killed(tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", OWNER], env=environment, stdout=subprocess.PIPE) as owner:
        port = int(owner.stdout.readline())
        keeper, server = psutil.Process(owner.pid).children(recursive=True)
        listening = [each.laddr for each in server.net_connections() if each.status == psutil.CONN_LISTEN]
        owner.send_signal(signal.SIGKILL)
    for _ in range(600):
        if not has_ended(keeper):
            psutil.wait_procs([keeper], timeout=0.1)
    assert listening == [("127.0.0.1", port)]
    assert has_ended(keeper) and has_ended(server) and not any(tmp_path.iterdir())


def test_an_adb_that_cannot_start_is_not_waited_for(tmp_path, monkeypatch):
    (tmp_path / "adb").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "adb").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("phoneworld.android.private_adb.START_SECONDS", float("inf"))
    with pytest.raises(DeviceLost, match="did not start"), private_adb():
        pass
