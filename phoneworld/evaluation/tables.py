"""The tables that the terminal, the page, the CSV files and the workbook all show."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from phoneworld.catalog import load_track
from phoneworld.evaluation.results import Result
from phoneworld.evaluation.runs import Run
from phoneworld.evaluation.summary import Summary, track_of
from phoneworld.storage.resuming import flatten


class Column(NamedTuple):
    key: str
    title: str
    style: str = ""
    """A format for numbers. Empty for text."""
    meaning: str = ""

    def show(self, value: Any) -> str:
        return "–" if value is None else format(value, self.style) if self.style else str(value)


class Table(NamedTuple):
    title: str
    columns: list[Column]
    rows: list[list[Any]]


COUNT, SHARE = ",d", ".1%"
RUN = Column("name", "Run")
SCORES = (
    Column("episodes", "Episodes", COUNT),
    Column("success_rate", "Success", SHARE, "Graded episodes in which the goal holds and nothing else changed"),
    Column("success_low", "95% low", SHARE, "Wilson interval, counting each task and seed once"),
    Column("success_high", "95% high", SHARE, "Wilson interval, counting each task and seed once"),
)
SPLIT = Column("split", "Split", meaning="Which split the tasks came from. Data collection and training use train")
TEST_SCORE = Column("test_success_rate", "Success on the test split", SHARE, "On tasks that training does not use")
DETAILS = (
    Column("sub_sr", "Sub-SR", SHARE, "Mean share of sub-goals reached"),
    Column("rrr", "RRR", SHARE, "The solution's steps over the agent's, on successes"),
    Column("ror", "ROR", SHARE, "Actions that changed the screen"),
    Column("false_finish_rate", "False finishes", SHARE, "Episodes that the agent wrongly called done"),
    Column("side_effect_rate", "Side effects", SHARE, "Episodes that changed something unasked"),
    Column("bad_action_rate", "Bad actions", SHARE, "Steps that could not be read or taken"),
    Column("mean_steps", "Steps", ".1f", "Mean for an episode"),
    Column("tokens_per_episode", "Tokens", ",.0f", "Prompt and reply, mean for an episode"),
    Column("latency_median", "Latency (s)", ".2f", "Median wait for the model in a step"),
    Column("latency_p95", "Latency p95 (s)", ".2f", "95th percentile of the wait for the model"),
    Column("cloud_share", "Cloud share", SHARE, "Steps that the cloud model took"),
    Column("cloud_calls_saved", "Cloud calls saved", COUNT, "Against a cloud model that takes every step"),
    Column("out_of_context", "Out of context", COUNT, "Failures in which the prompt outgrew the model's context"),
    Column("inexpressible", "Inexpressible", COUNT, "Episodes not played, since the dialect cannot say what they need"),
    Column("ungraded", "Ungraded", COUNT, "Episodes that nothing could judge"),
    Column("faults", "Faults", COUNT, "Episodes lost to an endpoint, device, judge or worker"),
)
PAIRED = (
    Column("shared_problems", "Shared problems", COUNT, "Tasks and seeds that both runs have graded"),
    Column("difference", "Difference", "+.1%", "In success on the shared problems"),
    Column("better", "Better on", COUNT),
    Column("worse", "Worse on", COUNT),
    Column("p_value", "p", ".2g", "Exact two-sided sign test"),
)


def summary_table(summaries: Sequence[Summary]) -> Table:
    return _figures("Summary", [RUN], summaries, [SPLIT, TEST_SCORE])


def breakdown_table(summaries: Sequence[Summary], field: str) -> Table:
    parts = [each[f"by_{field}"] for each in summaries]
    rows = [
        part[value] | {field: value, "name": summary["name"]}
        for value in sorted({value for part in parts for value in part})
        for summary, part in zip(summaries, parts, strict=True)
        if value in part
    ]
    return _figures(f"By {field}", [Column(field, field.capitalize()), *[RUN] * (len(summaries) > 1)], rows)


def track_tables(summaries: Sequence[Summary]) -> list[Table]:
    """For each track that was played: its scores in all, and by group."""
    found = []
    for name in dict.fromkeys(filter(None, map(track_of, summaries))):
        track = load_track(name)
        scores = [Column(key, title, SHARE, meaning) for key, (title, meaning) in track.meanings.items()]
        columns = [RUN, Column("group", "Group"), *SCORES[:2], *scores]
        rows = [
            part | part["scores"] | {"name": summary["name"], "group": group}
            for summary in summaries
            if track_of(summary) == name
            for group, part in (("all", summary), *summary["by_group"].items())
        ]
        found.append(Table(name.capitalize(), columns, [[row.get(column.key) for column in columns] for row in rows]))
    return found


def paired_table(summaries: Sequence[Summary]) -> Table:
    rows = [[each["name"], *(each["against_baseline"][c.key] for c in PAIRED)] for each in summaries[1:]]
    return Table("Against the first run", [RUN, *PAIRED], rows)


def settings_table(summaries: Sequence[Summary]) -> Table:
    settings = [flatten(summary["settings"]) for summary in summaries]
    names = dict.fromkeys(name for each in settings for name in each)
    rows = [[name, *(_text(each.get(name, "")) for each in settings)] for name in names]
    return Table("Settings", [Column("setting", "Setting"), *(Column("", each["name"]) for each in summaries)], rows)


def episodes_table(runs: Sequence[Run], summaries: Sequence[Summary]) -> Table:
    rows = []
    for run, summary in zip(runs, summaries, strict=True):
        for result in run.results:
            joined = {"seconds": round(sum(result.seconds), 4), "reasons": "\n".join(result.reasons)}
            joined["scores"] = json.dumps(result.scores) if result.scores else ""
            rows.append([summary["name"], *(result.model_dump() | joined).values()])
    return Table("Episodes", [Column(name, name) for name in ("run", *Result.model_fields)], rows)


def _figures(title: str, labels: list[Column], figures: Sequence[Summary], more: Sequence[Column] = ()) -> Table:
    """Columns that no row has a figure for are left out."""
    flat = [
        row
        | dict(zip(("success_low", "success_high"), row["success_interval"] or (None, None), strict=True))
        | {f"pass_at_{k}": value for k, value in row["pass_at_k"].items()}
        for row in figures
    ]
    ks = sorted({int(k) for row in figures for k in row["pass_at_k"]} - {1})
    passes = [Column(f"pass_at_{k}", f"pass@{k}", SHARE, f"Chance that one of {k} attempts succeeds") for k in ks]
    measured = [column for column in (*passes, *DETAILS) if any(row.get(column.key) is not None for row in flat)]
    columns = [*labels, *SCORES, *more, *measured]
    return Table(title, columns, [[row.get(column.key) for column in columns] for row in flat])


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
