"""Seeded damage to valid input. PHONEWORLD_FUZZ=100 makes every test try a hundred times as much."""

import copy
import json
import os
import traceback
from random import Random

SCALE = int(os.environ.get("PHONEWORLD_FUZZ", "1"))
NESTED = json.loads("[" * 300 + "]" * 300)
VALUES = [
    None,
    True,
    0,
    -1,
    1.5,
    10**6,
    2**63,
    10**400,
    1e308,
    float("nan"),
    float("inf"),
    [],
    {},
    [[]],
    [1, 2],
    NESTED,
]
VALUES += [
    "",
    " ",
    "7",
    "-1",
    "nan",
    "茶",
    "\0",
    "\ud800",
    "../x",
    "*",
    "{x}",
    "%s",
    "x" * 5000,
    {"a": 1},
    ["a"],
    [None],
]
PIECES = [*"\"'\\{}[](),:=<>/\n\r\0 #.-*", "“", "\\u", "\\ud800", "9" * 5000, "1e999", "null", "\ufeff", "²", "٣", "😀"]


def mutated(data, rng):
    """A JSON value with one part replaced, removed, doubled or moved."""
    holder = [copy.deepcopy(data)]
    places = list(_places(holder))
    parent, key = rng.choice(places)
    how = rng.randrange(10)
    if how == 0 and parent is not holder:
        del parent[key]
    elif how == 1:
        other, name = rng.choice(places)
        parent[key] = copy.deepcopy(other[name])
    elif how == 2 and isinstance(parent, list):
        parent.append(parent[key])
    elif how == 2:
        parent[rng.choice(["", "extra", "\ud800", key.upper()])] = parent[key]
    else:
        parent[key] = rng.choice(VALUES)
    return holder[0]


def _places(parent):
    for key, value in parent.items() if isinstance(parent, dict) else enumerate(parent):
        yield parent, key
        if isinstance(value, dict | list):
            yield from _places(value)


def mangled(text, rng, pieces=PIECES):
    """A text with a few stretches cut, repeated or replaced."""
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = min(start + rng.choice([0, 1, 1, 3, 12]), len(text))
        text = text[:start] + rng.choice(["", text[start:end] * 30, *rng.sample(pieces, 3)]) + text[end:]
    return text


def damaged_json(data, rng):
    """As a file's bytes."""
    text = mangled(json.dumps(data), rng) if rng.random() < 0.15 else json.dumps(mutated(data, rng))
    return text.encode(errors="surrogatepass")


def survives(rounds, attempt, allowed=()):
    """`attempt(rng)` may raise only what is allowed, and must get through at times, or it has tested little."""
    crashes, passed = {}, 0
    for seed in range(rounds * SCALE):
        try:
            attempt(Random(seed))
            passed += 1
        except allowed:
            pass
        except Exception as error:  # noqa: BLE001
            frames = traceback.extract_tb(error.__traceback__)
            ours = [f"{f.filename}:{f.lineno}" for f in frames if "site-packages" not in f.filename]
            crashes.setdefault((*ours[-2:], type(error)), f"seed {seed}: {error!a:.300} at {', '.join(ours[-2:])}")
    assert not crashes, "\n" + "\n".join(crashes.values())
    assert passed
