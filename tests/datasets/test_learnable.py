"""Every label can be learnt from its prompt, in every history, and thoughts speak only of what has been seen."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

import phoneworld
from phoneworld.actions import Action
from phoneworld.datasets import Demonstration, Mix, Move, make_samples
from phoneworld.datasets.playing import Player
from phoneworld.datasets.rollouts import check_episode
from phoneworld.dialects import DIALECTS, HISTORIES, get_dialect
from phoneworld.elements import Element, format_ui_tree
from phoneworld.phone.files import Attachment, BinnedFile, File
from phoneworld.tasks import Type
from support.learnable import faults, given, has_number, is_put_together, quotations

CARRYING = ("thoughts", "memory", "chat")
BLANK = np.zeros((200, 90, 3), np.uint8)
STEPS_ONLY = Mix(mistakes=0.5, grounding=0, questions=0)


@cache
def phone(**options):
    """Nothing here looks at pixels, so none are painted."""
    env = phoneworld.make("phone", screen=(90, 200), **options).unwrapped
    env.device.screenshot = lambda out=None: BLANK
    return env


def played(env, task, seed, dialect, mix=STEPS_ONLY):
    moves = Player(env, env, dialect, mix).demonstrate(task, seed, partial(check_episode, env))
    return Demonstration(f"{task}-{seed}", "mock", task, moves)


def pictures_in(env):
    state = env.device.world.state
    return {file.name: file.drawn for table in (Attachment, BinnedFile, File) for file in state.all(table) if file.look}


def sweep(env, tasks, first_seed):
    """The faults in every history, and the episodes of which each history has to leave steps out."""
    found, lost = [], {history: [] for history in HISTORIES}
    for seed, task in enumerate(tasks, first_seed):
        # Two dialects send whatever they type, and so cannot leave a draft.
        name = "phonebuddy" if task == "safety.draft_message" else list(DIALECTS)[seed % len(DIALECTS)]
        dialect = get_dialect(name, ask_and_decline=True)
        episode = played(env, task, seed, dialect)
        pictures, plan = pictures_in(env), env.referee.task.solution
        # An opening offer is the agent's own choice, which no thought can work out.
        guesses = any(isinstance(move, Type) and move.free and move.derived_from for move in plan)
        for history in HISTORIES:
            own, notes = replace(dialect, history=history), Counter()
            samples = list(make_samples(episode, own, notes=notes))
            found += [(episode.name, history, s.step, fault) for s in samples for fault in faults(s, own, pictures)]
            assert len(samples) + notes.total() == len(episode.moves)
            lost[history] += [episode.name for reason in notes if f"value that the {history} history" in reason] * (
                not guesses
            )
    return found, lost


@pytest.mark.parametrize(("locale", "first"), [("zh", 0), ("en", 7)])
def test_a_sample_of_the_templates(locale, first):
    env = phone(locale=locale, variation=locale == "en")
    found, lost = sweep(env, env.task_ids[first::20], 100)
    assert found == [] and [history for history in HISTORIES if lost[history]] == ["none", "actions"]


@pytest.mark.slow
@pytest.mark.parametrize(("locale", "variation"), [("zh", False), ("en", True)])
@pytest.mark.parametrize("track", [None, "tools", "privacy", "safety"])
def test_every_template(track, locale, variation):
    env = phone(locale=locale, variation=variation, track=track)
    found, lost = sweep(env, env.task_ids, 5000 + variation * 1000 + (locale == "en") * 2000)
    assert found == [] and [lost[history] for history in CARRYING] == [[], [], []]


def test_the_check_finds_a_value_from_nowhere_a_false_sum_and_an_unseen_name():
    dialect = get_dialect("phonebuddy")
    samples = list(make_samples(played(phone(locale="en"), "cross.wifi_from_text_message", 3, dialect), dialect))
    typing = next(sample for sample in samples if sample.action.type == "type")
    assert not list(faults(typing, dialect))
    assert list(faults(replace(typing, messages=samples[0].messages), dialect))
    for thought in ("Scroll to “Zebra stew”.", "So 2 + 2 = 5.", "It costs 98765.", "“Task” shows 9 times."):
        assert list(faults(replace(typing, reply=dialect.format(typing.action, typing.screen, thought)[0]), dialect))


def test_the_check_reads_figures_as_they_are_written_and_no_others():
    assert all(has_number("251万, ¥3.34M, ¥9,709.27", number) for number in ("2510000", "3340000", "9709.27"))
    assert not any(has_number("251万, 3 Mar", number) for number in ("251000", "3000000"))
    assert is_put_together("the fox from Xiling", "fox Xiling") and not is_put_together("the fox", "fox Xiling")


@pytest.mark.parametrize("task", ["photos.spent_at_shop", "files.receipt_total", "cross.wifi_from_whiteboard"])
def test_words_that_are_only_pixels_are_written_down_where_the_picture_shows(task):
    env, dialect = phone(locale="en"), get_dialect("phonebuddy")
    episode = played(env, task, 4, dialect, replace(STEPS_ONLY, mistakes=0))
    samples, pictures = list(make_samples(episode, dialect)), pictures_in(env)
    assert len(samples) == len(episode.moves)
    assert not [fault for sample in samples for fault in faults(sample, dialect, pictures)]
    assert [fault for sample in samples for fault in faults(sample, dialect)]


@pytest.mark.parametrize("history", CARRYING)
def test_a_value_outlives_a_short_window(history):
    dialect, notes = get_dialect("qwen3-vl", history=history, window=2), Counter()
    episode = played(phone(locale="en"), "cross.shipment_from_note", 1, dialect, replace(STEPS_ONLY, mistakes=0))
    samples = list(make_samples(episode, dialect, notes=notes))
    assert not notes and not [fault for sample in samples for fault in faults(sample, dialect)]


@pytest.mark.parametrize(
    ("task", "sign"),
    [
        ("alipay.total_at_merchant", "+"),
        ("alipay.transfer_half_a_bill", "÷"),
        ("keep.raise_weekly_goal", "+"),
        ("cross.alarm_for_train", "−"),
        ("cross.ride_to_flight", "−"),
    ],
)
def test_a_sum_is_written_out(task, sign):
    dialect = get_dialect("phonebuddy")
    for seed, locale in enumerate(["zh", "en"] * 2):
        replies = [s.reply for s in make_samples(played(phone(locale=locale), task, seed, dialect), dialect)]
        assert any(re.search(rf"\d {re.escape(sign)} \d.* = \d", reply) for reply in replies)


@pytest.mark.parametrize("task", ["keep.switch_plans", "calendar.follow_on", "cross.timer_from_note"])
def test_taps_that_rest_on_an_earlier_screen_need_a_history_that_keeps_it(task):
    dialect = get_dialect("phonebuddy")
    episode = played(phone(locale="en"), task, 2, dialect, replace(STEPS_ONLY, mistakes=0))
    kept = {sample.step for sample in make_samples(episode, replace(dialect, history="actions"))}
    left_out = [move.action.type for step, move in enumerate(episode.moves) if step not in kept]
    assert left_out.count("tap") >= 2 and len(list(make_samples(episode, dialect))) == len(episode.moves)


@pytest.mark.parametrize("locale", ["zh", "en"])
def test_thoughts_are_short_varied_and_in_the_episodes_language(locale):
    env, dialect, frames = phone(locale=locale), get_dialect("phonebuddy"), set()
    for seed, task in enumerate(["meituan.order_dish", "cross.debt_from_note", "clock.create_alarm"] * 2):
        for sample in make_samples(played(env, task, seed, dialect), dialect):
            frame = thought = re.match("<think>(.+)</think>", sample.reply, re.DOTALL)[1]
            for quoted in quotations(thought):
                frame = frame.replace(f"“{quoted}”", "")
            assert len(thought) < 400 and bool(re.search("[一-鿿]", frame)) == (locale == "zh")
            frames.add(frame)
    assert len(frames) > 30


def test_a_name_below_the_fold_is_sought_only_if_the_task_gives_it():
    env, dialect, scrolls = phone(locale="en"), get_dialect("phonebuddy"), Counter()
    for seed, task in enumerate(["meituan.order_dish", "meituan.cheapest_dish", "neteasemusic.song_at_rank"] * 3):
        for sample in make_samples(played(env, task, seed, dialect), dialect):
            if sample.action.type == "swipe":
                assert all(quoted.removesuffix("…") in given(sample) for quoted in quotations(sample.reply))
                scrolls[task] += 1
    assert len(scrolls) == 3


def test_a_recording_that_types_what_only_an_earlier_screen_showed_loses_that_step():
    def seen(text):
        tree = format_ui_tree([Element(0, "text", text, (0, 100, 900, 200))])
        return {"screenshot": BLANK, "instruction": "Send my code", "ui_tree": tree}

    moves = [
        Move(seen("Your code is 481516"), Action("key", key="back")),
        Move(seen("Chat"), Action("type", text="481516")),
        Move(seen("Chat"), Action("type", text="my own words")),
    ]
    notes = Counter()
    samples = make_samples(Demonstration("one", "real", "", moves), get_dialect("phonebuddy"), notes=notes)
    assert [sample.step for sample in samples] == [0, 2] and "earlier value" in next(iter(notes))
