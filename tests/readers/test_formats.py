import json
import shutil
import tracemalloc

import pytest

from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.readers import read_recordings
from support import recordings as make
from support import recordings_logs as logs
from support.recordings import APP, BUTTON, GOAL, actions, edit_json, labelled, only, read, with_losses, write
from support.recordings_protos import tfrecord

CONTROL = ["open_app Notes", "tap 300 200", "swipe 500 750 500 250", "type Milk", "key back", "finish"]
CODED = ["tap 300 200", "swipe 500 800 500 200", "type Milk", "key enter", "finish"]
APPAGENT = ["tap 300 200", "long_press 500 800", "type a (b)", "swipe 500 500 500 300", "key enter", "finish"]
DROIDRUN = ["type Milk 300 200", "wait", "long_press 300 200", "swipe 500 750 500 250", "key back", "finish"]
LAB = ["tap 300 200", "swipe 500 500 500 300", "type Milk True True", "long_press 500 500", "key back", "finish Saved"]
LLAMATOUCH = ["key home", "tap 300 200", "swipe 500 750 500 250", "type Milk (2, 3)", "finish"]
EXPECTED = {
    make.native: ("phoneworld", "Notes", GOAL, True, ["tap 300 200", "finish"]),
    make.screenshots: ("screenshots", APP, "", None, [None, None]),
    make.droidbot: ("droidbot", APP, "", None, ["tap 300 200", "key back", None, "tap 300 200", None]),
    make.kea: ("kea", APP, "", None, ["tap 300 200", None, None, None]),
    make.appagent: ("appagent", APP, GOAL, True, APPAGENT),
    make.droidrun: ("droidrun", APP, GOAL, True, DROIDRUN),
    make.androidcontrol: ("androidcontrol", APP, GOAL, True, CONTROL),
    make.androidcontrol_tfrecord: ("androidcontrol", APP, GOAL, True, CONTROL),
    make.aitz: ("aitz", "", GOAL, True, CODED),
    make.aitw: ("aitw", APP, GOAL, True, CODED),
    make.llamatouch: ("llamatouch", APP, GOAL, True, LLAMATOUCH),
    make.rico: ("rico", APP, "", None, ["tap 300 200", "swipe 500 800 500 200", None]),
    make.guiodyssey: ("guiodyssey", "Notes", GOAL, True, [*CODED[:3], "key recents", "finish"]),
    make.androidlab: ("androidlab", APP, GOAL, None, LAB),
    make.appagent_run: ("appagent", APP, GOAL, None, ["tap 300 200", "swipe 500 500 500 300", "type Milk", "finish"]),
    make.droidrun_code: ("droidrun", APP, GOAL, True, ["type Milk 300 200", "key enter", "tap 300 200", "finish"]),
    logs.step_log: ("log", APP, GOAL, None, CODED),
    logs.nested_log: ("log", APP, GOAL, True, CODED),
    logs.sharegpt: ("sharegpt", APP, GOAL, True, [*CODED[:2], "key back", "finish Saved"]),
}


def summary(recording):
    return recording.format, recording.app, recording.instruction, recording.success, actions(recording)


@pytest.mark.parametrize("maker", EXPECTED)
def test_each_format_is_detected_and_read(maker, tmp_path):
    recording = only(maker(tmp_path / "我的 set"))
    assert summary(recording) == EXPECTED[maker]
    for frame in recording.frames:
        assert frame.name.startswith("我的 set/")
        assert decode_image(frame.read_image(), frame.name).size == frame.size == make.SIZE
    if maker is not make.guiodyssey:
        boxes = labelled(recording.frames[0])
        assert [bounds for text, bounds in boxes.items() if text.startswith("Save")] == [BUTTON]
        assert set(boxes) <= {"Save", "Save 便", "First", "Second"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("maker", EXPECTED)
def test_windows_text_and_upper_case_names_read_the_same(maker, encoding, tmp_path):
    folder = maker(tmp_path / "set")
    for file in sorted(folder.rglob("*"), reverse=True):
        if file.suffix in (".json", ".jsonl", ".js", ".txt", ".xml", ".activity"):
            file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
        file.rename(file.with_name(file.name.upper()))
    assert summary(only(folder)) == EXPECTED[maker]


@pytest.mark.parametrize(
    ("maker", "name"),
    [
        (make.native, "trace.json"),
        (make.droidbot, "utg.js"),
        (make.appagent, "record.txt"),
        (make.aitz, "GENERAL-1.json"),
        (make.aitw, "general-00000-of-00321"),
        (make.guiodyssey, "annotations/501.json"),
        (make.guiodyssey, "annotations"),
        (make.androidlab, "traces/trace.jsonl"),
        (make.androidlab, "traces"),
    ],
)
def test_a_path_may_name_the_main_file(maker, name, tmp_path):
    assert summary(only(maker(tmp_path / "set") / name)) == EXPECTED[maker]


def test_a_dump_is_scaled_to_a_smaller_screenshot(tmp_path):
    folder = write(make.native(tmp_path / "set"), {"0.xml": make.dump(scale=3)})
    assert labelled(only(folder).frames[0])["Save"] == BUTTON


def test_a_dialogs_dump_is_scaled_as_the_dump_beside_it(tmp_path):
    bounds = "[{},{}][{},{}]".format(*(3 * side for side in BUTTON))
    dialog = f'<hierarchy><node class="android.widget.Button" text="Save" bounds="{bounds}"/></hierarchy>'
    folder = write(make.native(tmp_path / "set"), {"0.xml": dialog, "1.xml": make.dump(scale=3)})
    assert BUTTON[0] > 0 and labelled(only(folder).frames[0])["Save"] == BUTTON


def test_a_rollouts_bad_action_is_no_gap(tmp_path):
    folder = make.native(tmp_path / "set")
    edit_json(folder / "trace.json", lambda trace: trace["steps"][0].update(action=None, error="unreadable"))
    recording, lost = with_losses(folder)
    assert (actions(recording), lost) == (["finish"], [1])
    assert actions(read_recordings([folder], tmp_path, keep_idle=True).recordings[0]) == [None, "finish"]


def test_screenshots_are_in_natural_order(tmp_path):
    frames = only(make.screenshots(tmp_path / "set")).frames
    assert [frame.name for frame in frames] == ["set/shot 2.JPG", "set/shot 10.png"]


def test_an_appagent_demo_that_was_not_stopped_has_no_verdict(tmp_path):
    folder = make.appagent(tmp_path / "set")
    write(folder, {"record.txt": (folder / "record.txt").read_text().removesuffix("stop\n")})
    recording = only(folder)
    assert (recording.success, actions(recording)) == (None, [*APPAGENT[:-1], None])
    assert recording.frames[1].target == (0, 140, 100, 180)


def test_droidrun_infers_parents_and_flags(tmp_path):
    recording = only(make.droidrun(tmp_path / "set"))
    nodes = recording.frames[0].read_nodes()
    assert (recording.marked, recording.node_detail) == (True, "unflagged")
    assert [(node.parent, node.editable) for node in nodes] == [(-1, False), (0, True), (0, False)]


def test_droidrun_reads_tool_events(tmp_path):
    folder = make.droidrun(tmp_path / "set")

    def as_tool_events(events):
        for event in events:
            if call := event.pop("action", None):
                event.update(type="ToolExecutionEvent", tool_name=call.pop("action"), tool_args=call)

    edit_json(folder / "trajectory.json", as_tool_events)
    assert actions(only(folder)) == DROIDRUN


def test_a_droidrun_macro_is_used_only_where_it_fits_the_screenshots(tmp_path):
    folder = write(make.droidrun(tmp_path / "set"), {"trajectory.json": []})
    shutil.rmtree(folder / "ui_states")
    (folder / "screenshots/0005.png").unlink()
    assert actions(only(folder)) == [DROIDRUN[0], *DROIDRUN[2:5], None]
    edit_json(folder / "macro.json", lambda macro: macro["actions"].extend(macro["actions"]))
    reading = read(folder)
    assert actions(reading.recordings[0]) == [None] * 5
    assert "cannot be matched" in reading.skipped[0].reason


def test_cagui_codes_and_unit_boxes(tmp_path):
    steps = [(code, "", [0.2, 0.3], [0.2, 0.3]) for code in (0, 1, 5, 6, 11)]
    recording = only(make.aitz(tmp_path / "set", steps, box=(0.1, 0.1, 0.2, 0.4)))
    assert actions(recording) == ["long_press 300 200", "wait", "key back", "key home", "finish infeasible"]
    assert (recording.success, labelled(recording.frames[0])) == (False, {"Save": BUTTON})


def test_one_box_over_the_edge_leaves_the_others_in_place(tmp_path):
    folder = make.aitz(tmp_path / "set")
    boxes = [[0.1, 0.1, 0.2, 0.4], [0, 0, 1.002, 1]]
    edit_json(folder / "GENERAL-1.json", lambda steps: steps[0].update(ui_positions=boxes))
    assert [node.bounds for node in only(folder).frames[0].read_nodes()] == [BUTTON, (0, 0, *make.SIZE)]


def test_a_missing_step_is_a_gap(tmp_path):
    folder = make.aitz(tmp_path / "set")
    edit_json(folder / "GENERAL-1.json", lambda steps: steps.pop(1))
    recording, lost = with_losses(folder)
    assert (actions(recording), lost) == ([None, *CODED[2:]], [0, None])


def test_aitw_groups_mixed_steps_and_drops_only_the_bad_action(tmp_path):
    bad = make.aitw_examples("bad", [(99, *make.CODED_STEPS[0][1:]), *make.CODED_STEPS[1:]])
    mixed = [step for pair in zip(make.aitw_examples("good")[::-1], bad, strict=True) for step in pair]
    reading = read(write(tmp_path / "set", {"steps.bin": tfrecord(mixed, compressed=False)}))
    recording, other = reading.recordings
    assert (recording.episode, actions(recording), actions(other)) == ("good", CODED, [None, *CODED[1:]])
    assert decode_image(recording.frames[3].read_image(), "").getpixel((5, 5)) == (3, 90, 160)
    assert [item.reason for item in reading.skipped] == [
        "episode bad, step 0: unknown action 99; the action is dropped"
    ]


@pytest.mark.parametrize("compressed", [True, False])
def test_a_tfrecord_keeps_what_comes_before_the_cut(compressed, tmp_path):
    unknown = make.control_example(2, steps=[json.dumps({"action_type": "pinch"})])
    records = [make.control_example(1), unknown, b"\xff\xff", make.control_example(3), bytes(range(256))]
    reading = read(write(tmp_path / "set", {"shard": tfrecord(records, compressed)[:-60]}))
    assert [recording.episode for recording in reading.recordings] == ["1", "2", "3"]
    reasons = [item.reason.partition(" (")[0] for item in reading.skipped]
    assert reasons[1:] == ["not a valid Example message", "the TFRecord is cut off"] and "'pinch'" in reasons[0]


def test_a_tfrecord_is_streamed(tmp_path):
    padded = make.image() + bytes(2**19)
    records = [make.example({"episode_id": [number], "screenshots": [padded]}) for number in range(40)]
    folder = write(tmp_path / "set", {"shard": tfrecord(records)})
    tracemalloc.start()
    reading = read(folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(reading.recordings) == 40
    assert peak < 10 * len(padded)


def test_half_an_emoji_is_replaced(tmp_path):
    folder = make.native(tmp_path / "set")
    edit_json(folder / "trace.json", lambda trace: trace["steps"][0].update(package="a\ud83d"))
    assert only(folder).frames[0].package == "a\ufffd"
