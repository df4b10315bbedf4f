"""The comparison in words and rows, for the terminal, for Markdown and for the plot."""

from typing import Any

Comparison = dict[str, Any]
SIMULATED_NOTE = (
    "The real side is simulated: the mock app behind adb, with variation on. "
    "It shows that the mixing works, and says nothing about transfer to real phones."
)


def side_titles(comparison: Comparison) -> dict[str, str]:
    """The title of each side (mock or real) that was evaluated."""
    titles = {"mock": "mock", "real": "real (simulated)" if comparison["simulated_real_side"] else "real"}
    return {side: title for side, title in titles.items() if side in comparison["checkpoints"]["sft"]}


def table_rows(comparison: Comparison) -> list[list[str]]:
    """The first is the header."""
    sides, checkpoints = side_titles(comparison), comparison["checkpoints"]
    rows = [["Checkpoint", "RL episodes, mock + real"]]
    for title in sides.values():
        rows[0] += [f"Success on {title}, % (95% interval)", "Over sft"]
    for stage, scores in checkpoints.items():
        rows.append([stage, "{mock} + {real}".format(**scores["rl_episodes"])])
        for side in sides:
            rate, start = scores[side]["success_rate"], checkpoints["sft"][side]["success_rate"]
            low, high = scores[side]["interval"]
            rows[-1].append("not scored" if rate is None else f"{100 * rate:.1f} ({100 * low:.0f} to {100 * high:.0f})")
            rows[-1].append("" if stage == "sft" or None in (rate, start) else f"{100 * (rate - start):+.1f}")
    return rows


def table_notes(comparison: Comparison) -> list[str]:
    checkpoints, notes = comparison["checkpoints"], []
    for side, title in side_titles(comparison).items():
        first = checkpoints["sft"][side]
        notes.append(
            f"On {title}: {first['episodes'] + first['dropped']} episodes a checkpoint, on held-out seeds of "
            f"{len(first['tasks'])} tasks in the {comparison['split']} split."
        )
    if dropped := sum(
        part["dropped"] for row in checkpoints.values() for part in row.values() if isinstance(part, dict)
    ):
        notes.append(f"{dropped} episodes met a fault or could not be graded, and were dropped.")
    for stage, scores in checkpoints.items():
        if scores["no_signal"] is not None:
            notes.append(f"{stage}: {scores['no_signal']:.0%} of its groups had equal rewards, and so taught nothing.")
    return notes + [SIMULATED_NOTE] * comparison["simulated_real_side"]


def markdown_table(comparison: Comparison) -> str:
    header, *rows = table_rows(comparison)
    lines = [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]
    return "\n".join([*lines, "", *table_notes(comparison), ""])
