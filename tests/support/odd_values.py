"""Damage to JSON data, one value at a time."""

ODD_VALUES = [None, True, 0, -1, 1e308, 10**30, float("nan"), "", "x", "../x", "\ud83d", "\0", "y" * 3000]
ODD_VALUES += [[], {}, [[]], [1], [None, "x"], [[1, 2], [3]], {"a": 1}, "[[", "[1e999, 2]"]


def with_odd_value(data, rng):
    if not (isinstance(data, dict | list) and data) or rng.random() < 0.05:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.08:
        del data[key]
    else:
        data[key] = with_odd_value(data[key], rng)
    return data
