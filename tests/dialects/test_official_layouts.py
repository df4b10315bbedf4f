"""With the user's prompt, messages have the shape that each family's own code builds."""

import datetime

import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.agents import ModelAgent
from phoneworld.agents.observations import with_phone_state
from phoneworld.cli.agent_options import dialect_flags
from phoneworld.datasets.demonstrations import Demonstration, Move
from phoneworld.datasets.layouts import LLAMA_FACTORY_FILE, load_sample, read_rows, store_images, write_rows
from phoneworld.datasets.samples import make_samples
from phoneworld.dialects import DIALECTS, Conversation, Screen, get_dialect, load_dialect, save_dialect
from phoneworld.dialects.chat import Completion
from phoneworld.errors import BadAction, InputError
from phoneworld.storage.files import parse_json
from support.observations import observation

OFFICIAL = [name for name, family in DIALECTS.items() if family.official]
DAY = datetime.date(2026, 3, 2)
STEPS = [Action("open_app", app="美团"), Action("tap", 100, 50)]


def shape(messages):
    """Each turn's role and text, in which [2] stands for the screenshot of step 2."""

    def written(part):
        return part["text"] if "text" in part else f"[{part['image'].getpixel((40, 150))[0] // 20 + 1}]"

    return [(turn["role"], "".join(map(written, turn["content"]))) for turn in messages]


def prompt_after(name, actions=STEPS, prompt="PROMPT", news=False, **options):
    dialect = get_dialect(name, prompt=prompt, **options)
    conversation = Conversation(dialect)
    for step, action in enumerate([*actions, None]):
        seen = observation("The large one" * (news and step == 2), shade=20 * step) | {"date": DAY}
        conversation.observe(seen, "no such app" * (news and step == 1))
        if action:
            [call] = dialect.calls(action, Screen.of(seen))
            conversation.add_reply(dialect.reply(call, f"I look. Go {step + 1}.", f"m{step}" * (name == "openphone")))
    return shape(conversation.messages())


def qwen_call(arguments):
    return f'<tool_call>\n{{"name": "mobile_use", "arguments": {{{arguments}}}}}\n</tool_call>'


def mai_reply(step, arguments):
    call = f'{{"name":"mobile_use","arguments":{{{arguments}}}}}'
    return f"<thinking>\nI look. Go {step}.\n</thinking>\n<tool_call>\n{call}\n</tool_call>"


THIRD_STEP = {
    "phonebuddy": [
        ("system", ""),
        (
            "user",
            "PROMPT[3]# Instruction\nOrder tea\n\n# History of Previous Actions\n"
            '- Step 1:\nThought: I look. Go 1.\nAction: open_app({"app": "美团"})\n'
            '- Step 2:\nThought: I look. Go 2.\nAction: click({"points": [[100, 50]]})',
        ),
    ],
    "openphone": [
        ("system", "PROMPT STATE_ASSESSMENT"),
        ("user", "Order tea\nHistory Information:['m0', 'm1']\nCurrent Information: [3]"),
    ],
    "qwen3-vl": [
        ("system", "PROMPT"),
        ("user", "The user query: Order tea.\nTask progress: Step 1: Go 1.; Step 2: Go 2.; .\n[3]"),
    ],
    "gui-owl": [
        ("system", "PROMPT"),
        ("user", "Instruction: Today's date is: 2026-03-02 Monday.Order tea\n\nPrevious actions:\nNone[1]"),
        ("assistant", "Action: I look. Go 1.\n" + qwen_call('"action": "open", "text": "美团"')),
        ("user", "[2]"),
        ("assistant", "Action: I look. Go 2.\n" + qwen_call('"action": "click", "coordinate": [100, 50]')),
        ("user", "[3]"),
    ],
    "mai-ui": [
        ("system", "PROMPT"),
        ("user", "Order tea"),
        ("user", "[1]"),
        ("assistant", mai_reply(1, r'"action":"open","text":"\u7f8e\u56e2"')),
        ("user", "[2]"),
        ("assistant", mai_reply(2, '"action":"click","coordinate":[100,50]')),
        ("user", "[3]"),
    ],
    "ui-tars-1.0": [
        ("user", "PROMPT\nOrder tea"),
        ("user", "[1]"),
        ("assistant", "Thought: I look. Go 1.\nAction: open_app(app_name='美团')"),
        ("user", "[2]"),
        ("assistant", "Thought: I look. Go 2.\nAction: click(start_box='<|box_start|>(100,50)<|box_end|>')"),
        ("user", "[3]"),
    ],
    "autoglm": [
        ("system", "PROMPT"),
        ("user", 'Order tea\n\n{"current_app": "System Home"}'),
        ("assistant", '<think>I look. Go 1.</think><answer>do(action="Launch", app="美团")</answer>'),
        ("user", '** Screen Info **\n\n{"current_app": "美团"}'),
        ("assistant", '<think>I look. Go 2.</think><answer>do(action="Tap", element=[100,50])</answer>'),
        ("user", '[3]** Screen Info **\n\n{"current_app": "美团"}'),
    ],
}


@pytest.mark.parametrize("name", THIRD_STEP)
def test_the_third_step(name):
    assert prompt_after(name, prompt="PROMPT" + " STATE_ASSESSMENT" * (name == "openphone")) == THIRD_STEP[name]


@pytest.mark.parametrize(
    ("name", "roles", "first_shown"),
    [("gui-owl", "suauauauau", 3), ("mai-ui", "suaaaauauau", 5), ("ui-tars-1.5", "uaauauauauau", 3)],
)
def test_old_screenshots_go_with_their_turns(name, roles, first_shown):
    turns = prompt_after(name, STEPS * 3)
    text = "".join(text for _, text in turns)
    assert "".join(role[0] for role, _ in turns) == roles
    assert [step for step in range(1, 8) if f"[{step}]" in text] == list(range(first_shown, 8))
    assert name != "gui-owl" or "actions:\nStep 1: I look. Go 1.\nStep 2: I look. Go 2.[3]" in text


@pytest.mark.parametrize("name", OFFICIAL)
def test_errors_answers_a_window_and_the_tree_fit_every_layout(name):
    text = str(prompt_after(name, STEPS * 3, news=True))
    assert [text.count(words) for words in ("Order tea", "no such app", "The large one")] == [1, 1, 1]
    text = str(prompt_after(name, STEPS * 3, news=True, window=2, ui_tree=True))
    assert [text.count(words) for words in ("Go 4.", "m3", "The large one", "Secret label")] == [0, 0, 1, 1]
    assert "Go 5." in text or "m4" in text


def test_placeholders_and_the_users_own_task_text():
    [first, *_] = prompt_after("ui-tars-1.5", prompt="Think in {language}. {think} Do: {instruction}")
    assert first == ("user", "Think in English. {think} Do: Order tea")
    assert prompt_after("autoglm", prompt="今天：{date}")[0][1] == "今天：2026年03月02日 星期一"
    assert prompt_after("autoglm", prompt="On {date}")[0][1] == "On 2026-03-02, Monday"
    turns = prompt_after("qwen3-vl", prompt="PROMPT\n--- task ---\nPlease: {instruction} ({history})")
    assert turns == [("system", "PROMPT"), ("user", "Please: Order tea (Step 1: Go 1.; Step 2: Go 2.; )[3]")]


def test_an_agent_tells_the_mock_phones_own_app_and_date():
    class Model:
        name = "scripted"

        def complete(self, messages):
            self.turns = [turn["content"][-1]["text"] for turn in messages]
            return Completion("")

    env, model = phoneworld.make("phone", screen=(36, 80)), Model()
    seen, _ = env.reset(seed=1, options={"task": "meituan.add_to_cart"})
    assert with_phone_state(env.step(Action("key", key="home"))[0], env)["app"] == ""
    seen, *_ = env.step(Action("open_app", app="meituan"))
    ModelAgent(model, get_dialect("autoglm", prompt="On {date}"), env).act(seen)
    assert f"{env.unwrapped.device.world.now:%Y-%m-%d}" in model.turns[0] and '"current_app": "美团"' in model.turns[1]


def test_a_prompt_file_alone_chooses_the_layout(tmp_path):
    (file := tmp_path / "prompt.txt").write_text("Act.")
    chosen = dialect_flags("gui-owl", prompt_file=file)
    assert (chosen.official_layout, chosen.history, chosen.screenshots) == (True, "chat", 5)
    save_dialect(chosen, tmp_path)
    assert load_dialect(tmp_path) == chosen == get_dialect(**chosen.settings())
    for options in ({}, {"prompt_file": file, "history": "chat"}, {"prompt_file": file, "official_layout": False}):
        assert not dialect_flags("gui-owl", **options).official_layout
    assert not dialect_flags("androidworld", prompt_file=file).official_layout
    for name, options, reason in (
        ("androidworld", {"official_layout": True}, "no official layout"),
        ("gui-owl", {"official_layout": True, "history": "none"}, "has the history chat"),
        ("autoglm", {"version": 3}, "no version 3"),
    ):
        with pytest.raises(InputError, match=reason):
            get_dialect(name, **options)


def test_phonebuddys_prompt_brings_its_runners_rules():
    reply = '<tool_call>{"name": "click", "arguments": {"points": [[1010, -3]]}}</tool_call>'
    for said in (reply, reply + reply.replace("click", "long_press")):
        assert get_dialect("phonebuddy", prompt="Act.").parse(said, Screen((9, 20))) == Action("tap", 1000, 0)
        with pytest.raises(BadAction):
            get_dialect("phonebuddy").parse(said, Screen((9, 20)))


@pytest.mark.parametrize("name", OFFICIAL)
def test_rows_keep_the_layout_and_never_the_day_on_which_they_were_made(name, tmp_path):
    moves = [Move(observation(shade=20 * step + 10), action) for step, action in enumerate(STEPS * 4)]
    samples = list(make_samples(Demonstration("e", "real", "", moves), get_dialect(name, prompt="On {date}")))
    write_rows(list(store_images(samples, tmp_path)), tmp_path)
    *_, last = read_rows(tmp_path)
    assert shape(load_sample(last, tmp_path).messages) == shape(samples[-1].messages)
    assert "On unknown" in str(shape(samples[-1].messages))
    row = parse_json((tmp_path / LLAMA_FACTORY_FILE).read_text("utf-8").splitlines()[-1], "row")
    roles = [turn["role"] for turn in row["messages"] if turn["role"] != "system"]
    assert roles == ["user", "assistant"] * (len(roles) // 2)
    assert str(row["messages"]).count("<image>") == len(row["images"])
