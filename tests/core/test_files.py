import json
from pathlib import Path

import jsonschema
import pytest
from PIL import Image

from phoneworld import Action, InputError
from phoneworld.schemas import schemas
from phoneworld.storage.files import _locked_beside, read_image, read_json, resolve_inside
from phoneworld.traces import Trace

ROOT = Path(__file__).parents[2]
VERSION_1 = (
    '{"version": 1, "app": "美团", "instruction": "点击“外卖”按钮", "success": true, "extra": {"by": [1]},\n'
    ' "steps": [{"screenshot": "0.jpg", "action": {"type": "tap", "x": 114, "y": 168}},\n'
    ' {"screenshot": "1.jpg", "action": {"type": "finish"}}]}'
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"])
def test_a_version_1_trace_opens_in_any_ordinary_encoding(tmp_path, encoding):
    (tmp_path / "Trace.JSON").write_bytes(VERSION_1.replace("\n", "\r\n").replace("114", '"114"').encode(encoding))
    trace = Trace.load(tmp_path)
    assert (trace.app, trace.success, trace.steps[0].action) == ("美团", True, Action("tap", 114, 168))


def test_a_trace_is_saved_as_it_was_read_and_fits_the_schema(tmp_path):
    Trace.model_validate_json(VERSION_1).save(tmp_path)
    saved = read_json(tmp_path / "trace.json")
    assert saved == json.loads(VERSION_1)
    schema = schemas()["trace.schema.json"]
    jsonschema.validate(saved, schema)
    saved["steps"][0]["action"]["x"] = 1001
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(saved, schema)


def test_the_published_schemas_are_current():
    assert {name: read_json(ROOT / "docs" / "schemas" / name) for name in schemas()} == schemas()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (VERSION_1[:150], "cut off"),
        ("[" * 100_000, "nested too deeply"),
        ('{"steps": []}', "steps: List should have at least 1"),
        (VERSION_1.replace('"tap"', '"pinch"'), r"steps\[0\].action: unknown action type 'pinch'"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "reads version 1, not 2"),
    ],
    ids=range(5),
)
def test_a_bad_trace_names_the_file_and_the_cause(tmp_path, text, reason):
    (tmp_path / "trace.json").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=reason) as caught:
        Trace.load(tmp_path)
    assert caught.value.file == str(tmp_path / "trace.json")


@pytest.mark.parametrize("name", ["../secret", "a/../../secret", "..\\secret", "/etc/passwd", "C:\\x.png", "link/x"])
def test_a_path_cannot_leave_its_folder(tmp_path, name):
    (tmp_path / "episode").mkdir()
    (tmp_path / "episode" / "link").symlink_to(tmp_path)
    with pytest.raises(InputError, match="leaves the folder"):
        resolve_inside(tmp_path / "episode", name, "trace.json")


def test_a_huge_or_cut_off_image_is_refused(tmp_path):
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    with pytest.raises(InputError, match="too large"):
        read_image(tmp_path / "huge.png")
    Image.effect_noise((200, 200), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:2000])
    with pytest.raises(InputError, match="corrupt"):
        read_image(tmp_path / "cut.png")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("success", "Success"), ("success", "succeeded"), ("instruction", "instuction"), ("action", "actions")],
)
def test_a_misspelt_key_in_a_trace_is_refused(tmp_path, right, wrong):
    (tmp_path / "trace.json").write_text(VERSION_1.replace(f'"{right}"', f'"{wrong}"'), encoding="utf-8")
    with pytest.raises(InputError, match=f"unknown key '{wrong}'; did you mean '{right}'"):
        Trace.load(tmp_path)


def test_a_recorders_own_keys_are_named_and_kept(tmp_path, caplog):
    text = VERSION_1.replace('"app"', '"handset": "P7", "app"').replace('"0.jpg"', '"0.jpg", "screen_size": [9, 20]')
    (tmp_path / "trace.json").write_text(text, encoding="utf-8")
    trace = Trace.load(tmp_path)
    assert (trace.extra, trace.steps[0].extra) == ({"by": [1], "handset": "P7"}, {"screen_size": [9, 20]})
    assert "'handset' is no key of trace.json" in caplog.text


def test_the_lock_that_windows_uses_admits_one_writer(tmp_path):
    with _locked_beside(tmp_path / "log", tmp_path), pytest.raises(InputError, match="another process"):
        _locked_beside(tmp_path / "log", tmp_path)
    with _locked_beside(tmp_path / "log", tmp_path):
        pass
