from collections import Counter
from random import Random

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import phoneworld
from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, Decision
from phoneworld.buddy.pocket.policy import WEIGHTS_FILE, Pocket
from phoneworld.buddy.policy import PolicyAgent, Reply
from phoneworld.buddy.recipe import load_recipe
from phoneworld.buddy.step_reward import same_action
from phoneworld.datasets import Mix, rollout_candidates
from phoneworld.datasets.head_start import plain_solution
from phoneworld.datasets.rollouts import DEFAULT_MIX
from phoneworld.datasets.sampler import Start
from phoneworld.elements import Element, format_ui_tree
from phoneworld.errors import InputError
from support.cli import run_cli


@pytest.fixture(scope="module")
def pocket():
    torch.manual_seed(0)
    pocket = Pocket()
    pocket.set_weights({name: torch.randn_like(value) * 0.3 for name, value in pocket.weights().items()})
    return pocket


def demonstrations(tasks, episodes, mix=DEFAULT_MIX):
    def make():
        return phoneworld.make("meituan", task=",".join(tasks), screenshot=False)

    return [candidate.make() for candidate in rollout_candidates(make, AgentSpec("solution"), episodes, mix=mix)]


def test_it_is_small():
    assert sum(weight.numel() for weight in Pocket().network.parameters()) < 1_100_000


def test_it_can_say_every_step_of_its_recipes_tasks(pocket):
    for demonstration in demonstrations(load_recipe("pocket").mock.tasks, 18):
        replies = list(pocket.imitations(demonstration))
        assert [reply.action for reply in replies] == [move.action for move in demonstration.moves if not move.mistake]
        for reply in replies:
            assert same_action(reply.prompt.content.action(reply.tokens), reply.action, reply.prompt.screen)


def test_collected_data_gives_the_same_steps_as_playing(pocket, tmp_path):
    task = "meituan.flip_setting"
    flags = "--task", task, "--episodes", 3, "--screen", "90x200", "--mistakes", 1, "--grounding", 1
    assert run_cli("collect", "meituan", *flags, "--out", tmp_path).code == 0
    stored = [example() for example in pocket.stored_examples(tmp_path)]
    episodes = demonstrations([task], 3, Mix(mistakes=1, grounding=1))
    played = [reply for each in episodes for reply in pocket.imitations(each)]
    assert 15 <= len(stored) <= sum(len(each.moves) - 1 for each in episodes)
    assert torch.allclose(pocket.score(stored).log_probs, pocket.score(played).log_probs)


side = st.tuples(st.integers(0, 1000), st.integers(0, 1000)).map(sorted)
elements = st.builds(
    lambda role, text, x, y, flags: Element(0, role, text, (x[0], y[0], x[1], y[1]), flags),
    st.sampled_from(["button", "input", "list", "text"]),
    st.text(max_size=8),
    side,
    side,
    st.sampled_from([(), ("focused",)]),
)


@given(st.lists(elements, max_size=8), st.text(max_size=60))
def test_any_screen_gives_valid_actions_that_score_as_they_were_sampled(pocket, screen, instruction):
    agent = PolicyAgent(pocket, 3.0)
    replies = [agent.act({"instruction": instruction, "ui_tree": format_ui_tree(screen)}) for _ in range(4)]
    assert all((reply.action.text or "") in instruction for reply in replies)
    log_probs, mask = pocket.score(replies, 3.0)
    assert log_probs[mask].tolist() == pytest.approx([p for reply in replies for p in reply.log_probs], abs=1e-4)


def test_samples_follow_the_scored_chances(pocket):
    prompt = pocket.memory().prompt({"instruction": "go", "ui_tree": ""}, "")
    rng = Random(0)
    replies = [pocket.sample(prompt, 1.0, rng) for _ in range(400)]
    for tokens, reply in {reply.tokens: reply for reply in replies}.items():
        share = sum(other.tokens == tokens for other in replies) / len(replies)
        assert share == pytest.approx(pocket.score([reply]).log_probs.exp().item(), abs=0.08)
    assert pocket.sample(prompt, 0, rng).tokens == max(replies, key=lambda reply: reply.log_probs).tokens


def test_what_it_cannot_say_is_left_out(pocket):
    tree = format_ui_tree([Element(0, "input", "", (0, 100, 1000, 200), ("focused",))])
    menus = pocket.memory().prompt({"instruction": "Type “少辣😀”", "ui_tree": tree}, "").content
    assert menus.action(menus.tokens(Action("type", text="少辣😀"))).text == "少辣😀"
    unsayable = (
        Action("type", text="other"),
        Action("finish", text="42"),
        Action("tap", 5, 900),
        Action("key", key="home"),
    )
    assert [menus.tokens(action) for action in unsayable] == [None] * 4


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        (WEIGHTS_FILE, b"", "is corrupt"),
        (WEIGHTS_FILE, b"\x08\0\0\0\0\0\0\0{}      ", "another network"),
        ("policy.json", b'{"policy": "pocket", "version": 99}', "version"),
    ],
)
def test_a_damaged_folder_is_named(pocket, tmp_path, name, data, reason):
    pocket.save(tmp_path)
    (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError, match=f"{name}: .*{reason}"):
        AgentSpec(str(tmp_path)).build()


def test_what_changed_nothing_twice_is_no_longer_offered():
    observation = {"instruction": "x", "ui_tree": '[0] button "Me" (0,500,200,600)'}
    memory, tap, offered = Pocket().memory(), Action("tap", 100, 550), []
    for _ in range(3):
        offered.append(memory.prompt(observation, "").content.tokens(tap) is not None)
        memory.note(Decision(tap))
    assert offered == [True, True, False]


def test_dropout_hides_just_the_features_that_give_a_name_away(pocket):
    def replies(name):
        tree = format_ui_tree([Element(0, "button", name, (0, 100, 500, 200))])
        prompt = pocket.memory().prompt({"instruction": "Save the first shop", "ui_tree": tree}, "")
        return [Reply(None, prompt=prompt, tokens=(0,))] * 40

    def taps(own):
        return [tuple(reply.prompt.content.options[-1]) for reply in own]

    noodles, burgers = replies("面馆"), replies("汉堡")
    before = taps(noodles)
    pairs = zip(taps(pocket.with_dropout(noodles, 1)), taps(pocket.with_dropout(burgers, 1)), strict=True)
    alike = [one == other for one, other in pairs]
    assert 10 < sum(alike) < 30 and taps(noodles) == before != taps(burgers)
    hidden = taps(pocket.with_dropout(noodles, 1))[alike.index(True)]
    assert [not id for id in hidden] == [one != other for one, other in zip(before[0], taps(burgers)[0], strict=True)]


def test_on_the_whole_phone_it_opens_an_app_by_its_icon(pocket):
    env = phoneworld.make("phone", screenshot=False).unwrapped
    solution, left_out = plain_solution(env, Start("settings.flip_switch", 0), None), Counter()
    first, *_ = pocket.imitations(solution, left_out)
    assert first.action.type == "open_app" and not left_out
    env.begin(0, {"task": "settings.flip_switch"})
    env.act(first.prompt.content.action(first.tokens))
    assert env.device.desk.front == "settings"
