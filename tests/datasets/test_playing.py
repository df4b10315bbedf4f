"""Mistakes, variety, the expert's labels for an agent's states, and the further kinds of row."""

import json
import re
from collections import Counter
from functools import partial

import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, Decision
from phoneworld.datasets import Demonstration, Mix, make_samples, read_rows, rollout_candidates
from phoneworld.datasets.playing import Player
from phoneworld.datasets.sight import Sight
from phoneworld.dialects import get_dialect
from phoneworld.dialects.screen import contains
from support.cli import run_cli
from support.learnable import faults

BUDDY = get_dialect("phonebuddy")


def episodes(app, count, mix, dialect=None, **options):
    make = partial(phoneworld.make, app, screen=(90, 200), screenshot=dialect is not None, **options)
    return [each.make() for each in rollout_candidates(make, AgentSpec("solution", dialect), count, mix=mix)]


@pytest.fixture(scope="module")
def whole_phone():
    return episodes("phone", 30, Mix(mistakes=0))


def test_episodes_begin_in_three_ways(whole_phone):
    def start(move):
        return "" if move.observation["app"] else move.action.type

    starts = Counter(start(episode.moves[0]) for episode in whole_phone)
    assert min(starts["open_app"], starts["tap"], starts[""]) >= 4


def test_taps_and_swipes_vary_unless_told_not_to(whole_phone):
    def centred(played):
        taps = [move for episode in played for move in episode.moves if move.action.type == "tap"]
        centres = [re.findall(r"\((\d+),(\d+),(\d+),(\d+)\)", move.observation["ui_tree"]) for move in taps]
        middles = [{((int(a) + int(c)) // 2, (int(b) + int(d)) // 2) for a, b, c, d in boxes} for boxes in centres]
        return sum(move.action.point in own for move, own in zip(taps, middles, strict=True)) / len(taps)

    assert centred(whole_phone) < 0.05 < 0.9 < centred(episodes("clock", 4, Mix(mistakes=0, variety=False)))
    scrolling = episodes("meituan", 3, Mix(mistakes=0), task="meituan.cheapest_dish")
    swipes = [move.action for episode in scrolling for move in episode.moves if move.action.type == "swipe"]
    assert len({swipe.y - swipe.y2 for swipe in swipes}) > len(swipes) * 0.7 > 4


@pytest.mark.parametrize("share", [0, 0.25, 1])
def test_the_share_of_episodes_with_a_mistake(share):
    played = episodes("contacts", 12, Mix(mistakes=share))
    assert sum(move.mistake for episode in played for move in episode.moves) == pytest.approx(12 * share, abs=1)


def test_a_mistake_is_in_the_next_prompt_and_is_no_label():
    for episode in episodes("notes", 4, Mix(1, 0, 0), BUDDY, task="notes.create_note,notes.pin_note"):
        [at] = [step for step, move in enumerate(episode.moves) if move.mistake]
        samples = {sample.step: sample for sample in make_samples(episode, BUDDY)}
        assert sorted(samples) == [step for step in range(len(episode.moves)) if step != at]
        call = episode.moves[at].reply.splitlines()[1]
        assert samples[at + 1].messages[0]["content"][-1]["text"].endswith(call)
        assert samples[at + 1].unlabelled == ((episode.moves[at].observation["ui_tree"], episode.moves[at].action),)


class Wanderer:
    """Opens the wrong app, writes nonsense, and from then on follows the expert without writing anything down."""

    def __init__(self, env):
        self.env = env

    def reset(self, seed=0):
        self.opening = [Decision(Action("open_app", app="Clock")), Decision(None, "no action", "nonsense")]

    def act(self, observation, error=""):
        return self.opening.pop(0) if self.opening else Decision(next(self.env.solution()))


def test_the_expert_labels_the_states_that_an_agent_reaches():
    env, notes = phoneworld.make("phone", screen=(90, 200), locale="en").unwrapped, Counter()
    moves = Player(env, env, BUDDY, Mix(0, 0, 0)).label(Wanderer(env), "cross.wifi_from_text_message", 4)
    samples = list(make_samples(Demonstration("one", "mock", "", moves), BUDDY, notes=notes))
    assert [sample.action for sample in samples[:3]] == [Action("open_app", app="Messages")] * 3
    assert samples[0].taken == Action("open_app", app="Clock")
    history = samples[2].messages[0]["content"][-1]["text"]
    assert "Clock" in history and "no action" in history and "open_app" not in history.partition("Step 2")[2]
    # It never wrote the password down, so no row may type it.
    assert all(sample.action.type != "type" for sample in samples) and any("earlier value" in note for note in notes)
    assert not [fault for sample in samples for fault in faults(sample, BUDDY)]


def test_dagger_keeps_the_episodes_that_the_agent_loses(tmp_path):
    (tmp_path / "agent.py").write_text("act = lambda _: {'type': 'wait'}\n")
    flags = "--agent", f"{tmp_path / 'agent.py'}:act", "--task", "clock.create_alarm", "--screen", "90x200"
    assert run_cli("collect", "clock", *flags, "--episodes", 1, "--dagger", "--out", tmp_path / "data").code == 0
    steps = [row for row in read_rows(tmp_path / "data") if row.kind == "step"]
    assert len(steps) > 5 and {(json.loads(r.action)["type"], r.taken) for r in steps} == {("tap", '{"type": "wait"}')}


@pytest.mark.parametrize("name", ["phonebuddy", "qwen2.5-vl", "ui-tars-1.5", "openphone", "androidworld"])
def test_grounding_and_questions_agree_with_the_ui_tree(name):
    dialect, checked = get_dialect(name), Counter()
    played = episodes("settings", 5, Mix(0, 1, 1), dialect, locale="en")
    for sample in (s for episode in played for s in make_samples(episode, dialect) if s.kind != "step"):
        texts = (part.get("text", "") for turn in sample.messages for part in turn["content"])
        task, screen = re.search(r"Task: (.*)", "\n".join(texts))[1], sample.screen
        named = [e for e in screen.elements if f"“{e.text}”" in task]
        if sample.kind == "grounding":
            assert len(named) == 1 and contains(named[0], sample.action.point)
        elif place := re.search(r"\((\d+), (\d+)\)|marked (\d+)", task):
            point = None if place[3] else dialect.grid(screen).from_numbers([int(place[1]), int(place[2])])
            target = screen.target_at(point) if point else screen.element(int(place[3]), dialect.first_mark)
            assert target.text == sample.action.text
        elif task.startswith(("Does", "Is")):
            is_so = bool(named) and (task.startswith("Does") or "checked" in named[0].flags)
            assert sample.action.text == ("Yes" if is_so else "No")
        else:
            assert sample.action.text in [element.text for element in screen.elements]
        checked[sample.kind] += 1
    assert min(checked["grounding"], checked["question"]) > 10


def test_text_that_is_cut_off_or_only_names_an_icon_is_not_read():
    env = phoneworld.make("phone", screenshot=False, locale="en", variation=True).unwrapped
    forms = Counter()
    for seed in range(3):
        env.reset(seed=seed, options={"task": "meituan.order_dish"})
        for action in env.solution():
            for item in Sight(env.device).items:
                forms[item.form] += 1
                assert (item.text == item.element.text) == (item.form == "text")
                assert item.element.text.startswith(item.text.removesuffix("…"))
                assert item.form == "icon" or item.element.text not in ("Back", "Share")
            env.act(action)
    assert set(forms) == {"text", "cut", "hidden", "icon"} and forms["text"] > forms.total() * 0.7
