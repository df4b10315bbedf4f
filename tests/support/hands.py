"""Using an env by the texts on its screen, as an agent would."""


def texts(env):
    return [element.text for element in env.unwrapped.elements()]


def find(env, text):
    """The last, and so topmost, element with this text."""
    found = [element for element in env.unwrapped.elements() if element.text == text]
    assert found, f"{text!r} is not among {texts(env)}"
    return found[-1]


def tap(env, *names, kind="tap"):
    for name in names:
        x, y = find(env, name).center
        result = env.step({"type": kind, "x": x, "y": y})
    return result


def key(env, name):
    return env.step({"type": "key", "key": name})


def solve(env, stop_before=0):
    """Plays the solution, and returns the rewards. With `stop_before`, it leaves out that many actions at the end."""
    start = env.unwrapped.snapshot()
    actions = []
    for action in env.unwrapped.solution():
        actions.append(action)
        env.unwrapped.act(action)
    env.unwrapped.restore(start)
    return [env.step(action)[1] for action in actions[: len(actions) - stop_before]]
