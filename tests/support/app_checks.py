"""What every written app must pass. Each function raises AssertionError with what it found."""

from functools import cache
from random import Random

import numpy as np

from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.snapshots import Snapshot
from phoneworld.painters.sprites import glyphs
from phoneworld.tour import tour
from phoneworld.ui.display import Placed, Run


def drawn_letters(block):
    for mark, *_ in block.ops:
        yield from drawn_letters(mark.block) if isinstance(mark, Placed) else mark.text if isinstance(mark, Run) else ""


@cache
def is_missing(char):
    """Whether the fonts draw the box that stands for a character they lack."""
    return [own.cover for _, own in glyphs(char, 20, False)] == [own.cover for _, own in glyphs("\ue777", 20, False)]


def check_tour(name, locale="zh"):
    """Every screen can be reached and drawn, survives being stored, and has no control that does nothing."""
    env = SimulatedEnv([name], locale=locale, screen=(180, 400))
    result = tour(env)
    app = env.device.apps[name.lower()]
    from_outside = {"receive_share", "receive_files", "receive_photos"}
    from_outside |= {s.name for s in app.screens.values() if s.interrupts}
    # Only the privacy track plants the way to an app's service forms, and its own tests reach them.
    from_outside |= {s.name for s in app.screens.values() if s.build.__module__.endswith("forms.screens")}
    unreached = {screen.name for screen in app.screens.values() if screen not in result.stops} - from_outside
    for snapshot in result.stops.values():
        env.restore(snapshot)
        before = env.observe()
        assert not set(filter(is_missing, drawn_letters(env.device.display().root)))
        env.restore(Snapshot.from_dict(snapshot.to_dict()))
        after = env.observe()
        assert before["ui_tree"] == after["ui_tree"]
        assert np.array_equal(before["screenshot"], after["screenshot"])
    assert [(screen, element.text) for screen, element in result.dead if screen.app is app] == []
    return unreached


def play_randomly(name, steps, seed=0, paint_every=10, **options):
    """Follows a solution part of the way, to get deep into the app, and then acts at random."""
    env = SimulatedEnv(None if name == "phone" else [name], screen=(180, 400), max_steps=60, **options)
    rng, apps, done = Random(seed), list(env.action_space.apps), 0
    while done < steps:
        env.begin(rng.randrange(10**6))
        for action, _ in zip(env.solution(), range(rng.randrange(12)), strict=False):
            if action.type != "finish":
                env.act(action)
        while not env.episode.over:
            env.act(random_action(rng, env.elements(), apps))
            done += 1
            if done % paint_every == 0:
                assert env.observe() in env.observation_space
