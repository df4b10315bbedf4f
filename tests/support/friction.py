"""Envs in which a disturbance is certain, and ways to get to it."""

from phoneworld.actions import Action
from phoneworld.disturbances.choosing import BUILT_IN
from phoneworld.envs.simulated import SimulatedEnv

BACK, HOME, WAIT = Action("key", key="back"), Action("key", key="home"), Action("wait")
ORDER = "meituan.order_dish"


def certain(name):
    own = type(BUILT_IN[name])()
    own.chance = 1.0
    return own


def play_until(env, name):
    """Follows the solution until the disturbance is on top."""
    for action in env.solution():
        if (own := env.device.desk.disturbance) and own.name == name:
            return env
        env.act(action)
    raise AssertionError(f"the solution never met {name}")


def at(name, apps="meituan", task=ORDER, seed=1, **options):
    env = SimulatedEnv(apps, lifelike=[certain(name)], **{"locale": "en", "screen": (180, 400)} | options)
    env.begin(seed, {"task": task})
    return play_until(env, name)


def showing(env):
    return (own := env.device.desk.disturbance) and own.name


def element(env, text):
    return next(element for element in env.elements() if element.text.startswith(text))


def tap(env, text):
    env.act(Action("tap", *element(env, text).center))


def ask(env, text):
    env.act(Action("ask_user", text=text))
    return env.episode.message


def wins(env):
    for action in env.solution():
        if any(env.act(action)[1:]):
            break
    return env.verdict.success
