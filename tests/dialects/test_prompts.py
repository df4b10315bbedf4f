import numpy as np
import pytest

from phoneworld.actions import Action
from phoneworld.dialects import DIALECTS, Conversation, Screen, get_dialect, load_dialect, save_dialect
from phoneworld.errors import InputError
from support.observations import observation


def text_of(messages):
    return "\n".join(part["text"] for turn in messages for part in turn["content"] if "text" in part)


def images_of(messages):
    return [part["image"] for turn in messages for part in turn["content"] if "image" in part]


def after_steps(dialect, steps=4):
    """Step 1 fails, step 2 gets an answer, and each screenshot has its own shade."""
    conversation = Conversation(dialect)
    for step in range(steps + 1):
        seen = observation("The large one" * (step == 2), shade=step * 40)
        conversation.observe(seen, "no such app" * (step == 1))
        if step < steps:
            [call] = dialect.calls(Action("open_app", app=f"app{step}"), Screen.of(seen))
            conversation.add_reply(dialect.reply(call, f"thought{step}", f"memory{step}"))
    return conversation.messages()


@pytest.mark.parametrize("name", DIALECTS)
def test_a_prompt_holds_the_task_the_past_and_a_valid_example_but_no_tree(name):
    dialect = get_dialect(name)
    messages = after_steps(dialect)
    text = text_of(messages)
    assert all(words in text for words in ("Order tea", "no such app", "The large one"))
    assert "Secret label" not in text and "{width}" not in text
    assert images_of(messages)[-1].size == dialect.image_size((90, 200))
    roles = [turn["role"] for turn in messages if turn["role"] != "system"]
    assert roles == ["user", "assistant"] * (len(roles) // 2) + ["user"]
    many = "\n".join(f'[{index}] button "" (0,0,9,9)' for index in range(9))
    assert dialect.parse(dialect.syntax.example, Screen((720, 1600), many)).type == "tap"


@pytest.mark.parametrize(
    ("history", "kept"),
    [
        ("none", set()),
        ("actions", {"app0"}),
        ("thoughts", {"app0", "thought0", "memory0"}),
        ("memory", {"memory0"}),
        ("chat", {"app0", "thought0", "memory0"}),
    ],
)
def test_what_each_history_keeps(history, kept):
    messages = after_steps(get_dialect("qwen3-vl", history=history))
    assert {word for word in ("app0", "thought0", "memory0") if word in text_of(messages)} == kept
    assert len(images_of(messages)) == 1
    assert ("STATE_ASSESSMENT" in text_of(messages[:1])) == (history == "memory")


def test_a_chat_shows_only_the_last_screenshots():
    images = images_of(after_steps(get_dialect("mai-ui")))
    assert [image.getpixel((0, 0))[0] for image in images] == [80, 120, 160]


def test_phonebuddy_is_one_user_message_of_tools_screenshot_and_task():
    [only] = after_steps(get_dialect("phonebuddy"))
    tools, image, task = only["content"]
    assert only["role"] == "user" and "<tools>" in tools["text"] and "image" in image
    assert task["text"].startswith("Task: Order tea\nYour steps so far:\nStep 1: thought0")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("phonebuddy", '[0] button "Secret label" (0,0,200,100)'),
        ("openphone", '[1] button "Secret label" (0,0,200,100)'),
        ("androidworld", '[0] button "Secret label" (0,0,18,20)'),
    ],
)
def test_the_tree_when_asked_for_is_in_the_dialects_own_terms(name, line):
    assert line in text_of(after_steps(get_dialect(name, ui_tree=True)))


def test_marks_are_drawn_on_a_copy():
    seen = observation()
    for name, marked in (("openphone", True), ("androidworld", True), ("autoglm", False)):
        conversation = Conversation(get_dialect(name))
        conversation.observe(seen)
        assert (np.asarray(conversation.image) != 255).any() == marked
    assert (seen["screenshot"] == 255).all()


def test_a_users_prompt_replaces_ours():
    dialect = get_dialect("qwen2.5-vl", prompt='{"a": {b}} {width}x{height} {instruction}')
    assert text_of(after_steps(dialect)[:1]) == '{"a": {b}} 84x196 Order tea'


def test_a_saved_dialect_comes_back(tmp_path):
    dialect = get_dialect("ui-tars-1.5", history="memory", prompt="你好", max_pixels=200_000)
    save_dialect(dialect, tmp_path)
    assert load_dialect(tmp_path) == dialect
    (tmp_path / "dialect.json").write_text('{"name": "qwen"}')
    with pytest.raises(InputError, match=r"dialect\.json: unknown dialect"):
        load_dialect(tmp_path)


@pytest.mark.parametrize("history", ["actions", "thoughts", "memory", "chat"])
def test_a_window_keeps_the_task_the_latest_steps_and_older_answers(history):
    messages = after_steps(get_dialect("qwen3-vl", history=history, window=2))
    text, word = text_of(messages), "memory" if history == "memory" else "app"
    assert [step for step in range(4) if f"{word}{step}" in text] == [2, 3]
    assert text.count("Order tea") == text.count("The large one") == 1 and "Steps up to 2 are not shown" in text
    assert history == "chat" or "Step 3:" in text
    assert [turn["role"] for turn in messages[1::2]] == ["user"] * (len(messages) // 2)
    assert f"{word}0" in text_of(after_steps(get_dialect("qwen3-vl", history=history, window=0)))


def test_a_prompt_stops_growing():
    dialect, lengths = get_dialect("phonebuddy"), []
    conversation = Conversation(dialect)
    for _ in range(300):
        conversation.observe(observation("An answer"))
        lengths.append(len(text_of(conversation.messages())))
        conversation.add_action(Action("tap", 5, 5))
    assert lengths[150] == lengths[-1]


def test_a_dialect_that_was_saved_without_a_window_shows_every_step(tmp_path):
    stored = '{"name": "autoglm", "history": "chat", "screenshots": 1, "ui_tree": false, "prompt": null}'
    (tmp_path / "dialect.json").write_text(stored)
    assert load_dialect(tmp_path) == get_dialect("autoglm", window=0, version=1)


@pytest.mark.parametrize("name", DIALECTS)
def test_an_option_lets_any_dialect_ask_and_decline(name):
    dialect, screen = get_dialect(name, ask_and_decline=True), Screen((90, 200))
    for action in (Action("ask_user", text="哪个？"), *(Action("finish", status=s) for s in ("infeasible", "refused"))):
        assert dialect.parse(*dialect.format(action, screen), screen) == action
    assert "decline_task" in text_of(after_steps(dialect))
    assert "decline_task" not in text_of(after_steps(get_dialect(name)))
