"""Playing moves on a system app, outside any task."""

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks import Open
from phoneworld.tasks.engine.solver import Solver


def opened(app, seed=3):
    """A phone in English that shows the app's first screen."""
    phone = SimulatedEnv([app.name.en], locale="en", screen=(180, 400)).device
    phone.reset(seed)
    play(phone, Open(app))
    return phone


def play(phone, *moves):
    for move in moves:
        for action in Solver(phone).play(move):
            phone.perform(action)


def texts(phone):
    return [element.text for element in phone.elements()]


def act_out(env, *moves):
    """As `play`, through an env, which counts and judges the steps."""
    for move in moves:
        for action in Solver(env.device).play(move):
            env.act(action)
