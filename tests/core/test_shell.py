from types import SimpleNamespace

import pytest

from phoneworld.shell import Failure, FileStore, echo, grep, run_line, tail


def owner(call):
    if call.args:
        raise Failure("owner: takes no arguments", 2)
    return f"{call.host.owner}\n"


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("owner | grep Mei", (b"Mei\n", b"", 0)),
        ("echo a > /sdcard/log; owner >> /sdcard/log; tail -n 1 /sdcard/log", (b"Mei\n", b"", 0)),
        ("owner now || echo $?", (b"2\n", b"owner: takes no arguments\n", 0)),
        ("input tap 1 1", (b"", b"/system/bin/sh: input: inaccessible or not found\n", 127)),
    ],
)
def test_any_host_with_files_runs_its_own_commands_and_no_others(line, result):
    host = SimpleNamespace(files=FileStore(), owner="Mei")
    assert run_line(host, line, {"echo": echo, "grep": grep, "owner": owner, "tail": tail}) == result
