import json
from pathlib import Path

import jsonschema
import pytest
from PIL import Image

from phoneworld import Action, InputError
from phoneworld.files import read_image, read_json, replacing_folder, resolve_inside
from phoneworld.schemas import schemas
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


def test_an_output_folder_is_replaced_whole_or_not_at_all(tmp_path):
    out = tmp_path / "输出 folder"
    with replacing_folder(out, "app.json") as draft:
        (draft / "app.json").write_text("first")
    with pytest.raises(KeyboardInterrupt), replacing_folder(out, "app.json") as draft:
        (draft / "app.json").write_text("second")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.glob("*/*")] == ["first"]
    with pytest.raises(InputError, match="left alone"), replacing_folder(out, "run.json"):
        pass


def test_what_a_kill_leaves_of_a_replacement_is_cleared_up(tmp_path):
    out = tmp_path / "out"
    with replacing_folder(out, "app.json") as draft:
        (draft / "app.json").write_text("first")
    (draft / "half").mkdir(parents=True)
    out.rename(draft.with_suffix(".old"))
    with pytest.raises(KeyboardInterrupt), replacing_folder(out, "app.json") as again:
        assert again == draft and not any(again.iterdir())
        with pytest.raises(InputError, match="another process"), replacing_folder(out, "app.json"):
            pass
        assert again.exists()
        raise KeyboardInterrupt
    assert [path.name for path in tmp_path.iterdir()] == ["out"] and (out / "app.json").read_text() == "first"
