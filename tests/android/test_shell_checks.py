import json

import pytest

from phoneworld.android.device import AndroidDevice
from phoneworld.android.risks import only_reads
from phoneworld.errors import InputError

READING = "settings get global wifi_on|dumpsys alarm|dumpsys package a.b|getprop|pm list packages|ls /sdcard|wm size"
OTHER = (
    "settings put global wifi_on 0|dumpsys battery unplug|pm clear a.b|rm /sdcard/a|wm size 1x1|sh -c ls|date 01010000"
    "|content delete --uri content://sms|find /sdcard -delete|input tap 1 1"
)


def test_which_commands_only_read():
    assert [line for line in f"{READING}|{OTHER}".split("|") if only_reads(line.split())] == READING.split("|")


def test_a_task_files_other_commands_need_consent(make, tmp_path, monkeypatch):
    sent, asked, command = [], [], ["rm", "/sdcard/notes.txt"]
    monkeypatch.setattr(AndroidDevice, "shell", lambda self, *argv: sent.append(list(argv)) or "")
    file = tmp_path / "tasks.json"
    file.write_text(json.dumps([{"instruction": "Look", "checks": [{"shell": command, "prints": "1"}]}]))
    for guard in (True, lambda question: False):
        with pytest.raises(InputError, match=r"rm /sdcard/notes\.txt.*--allow-control"):
            make(tasks=file, guard=guard)
    assert sent == []
    make(tasks=file, guard=lambda question: asked.append(question) or True).reset()
    make(tasks=file, allow_controls=["rm"])
    make(tasks=file, guard=False)
    assert len(asked) == 1 and sent == [command] * 4
