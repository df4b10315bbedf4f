"""The comparison as a picture: success during RL, and on held-out seeds."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from statistics import fmean

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from phoneworld.buddy.table import SIMULATED_NOTE, Comparison, side_titles

Logs = Mapping[str, Sequence[Mapping[str, float]]]
COLOURS = {"sft": "#8a8f98", "real": "#e08a1e", "mixed": "#1f6fd0", "offline": "#2a9d78"}
WINDOW = 5


def draw_comparison(comparison: Comparison, logs: Logs) -> bytes:
    figure = Figure(figsize=(10, 4), dpi=110, layout="constrained")
    curves, bars = figure.subplots(1, 2, sharey=True)
    _curves(curves, logs, comparison["simulated_real_side"])
    _bars(bars, comparison)
    curves.set(ylim=(0, 108), ylabel="Success, %")
    for axes in (curves, bars):
        axes.spines[["top", "right"]].set_visible(False)
        if axes.get_legend_handles_labels()[0]:
            axes.legend(
                loc="upper center", bbox_to_anchor=(0.5, -0.15), ncols=2 if axes is curves else 4, frameon=False
            )
    if comparison["simulated_real_side"]:
        figure.supxlabel(SIMULATED_NOTE, fontsize=8, color="#555555")
    data = BytesIO()
    figure.savefig(data, format="png")
    return data.getvalue()


def _curves(axes: Axes, logs: Logs, simulated: bool) -> None:
    series = (
        ("mock/success", "-", "on mock"),
        ("real/success", "--", "on real (simulated)" if simulated else "on real"),
        ("matched", ":", "steps matched"),
    )
    for stage, log in logs.items():
        for key, style, title in series:
            if lines := [line for line in log if key in line]:
                means = [fmean(line[key] for line in lines[:end][-WINDOW:]) for end in range(1, len(lines) + 1)]
                steps, percents = [line["step"] for line in lines], [100 * mean for mean in means]
                axes.plot(
                    steps, percents, style, marker=".", markersize=3, color=COLOURS[stage], label=f"{stage}, {title}"
                )
    axes.set(title=f"Rollouts without a head start, mean of {WINDOW} updates", xlabel="Update")


def _bars(axes: Axes, comparison: Comparison) -> None:
    sides, checkpoints = side_titles(comparison), comparison["checkpoints"]
    width = 0.8 / len(checkpoints)
    for place, (stage, scores) in enumerate(checkpoints.items()):
        for column, side in enumerate(sides):
            if (rate := scores[side]["success_rate"]) is not None:
                low, high = scores[side]["interval"]
                reach = [[100 * max(rate - low, 0)], [100 * max(high - rate, 0)]]
                x, label = column - 0.4 + (place + 0.5) * width, "" if column else stage
                bar = axes.bar(x, 100 * rate, 0.9 * width, yerr=reach, color=COLOURS[stage], label=label)
                axes.bar_label(bar, fmt="%.0f", padding=2)
    axes.set_xticks(range(len(sides)), [f"on {title}" for title in sides.values()])
    axes.set(title="Held-out seeds, with 95% intervals")
