"""`phoneworld score-judge`: a judge's false passes and false fails, against our verifiers."""

from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table

from phoneworld.agents import ModelOptions, ModelSpec
from phoneworld.agents.models import is_model
from phoneworld.agents.user_code import is_code, load_code
from phoneworld.android.checkers import Checker
from phoneworld.cli.agent_options import model_flags, with_flags
from phoneworld.cli.env_options import env_flags
from phoneworld.cli.output import JsonFlag, console, print_json, progress_bar
from phoneworld.recording.writer import phone_env
from phoneworld.registration import make
from phoneworld.verifiers.judge import RUBRIC, RubricJudge, read_rubric
from phoneworld.verifiers.judge_scoring import score_judge


@with_flags(options=model_flags, env_options=env_flags)
def command(
    options: ModelOptions,
    env_options: dict[str, Any],
    judge: Annotated[str, typer.Option(help="An endpoint's URL, hf:NAME, a folder, or file.py:function.")],
    app: Annotated[str, typer.Argument(help="An app's id, folder or .py file, or phone for all.")] = "meituan",
    rubric: Annotated[Path | None, typer.Option(help="Criteria, one a line.")] = None,
    screenshots: Annotated[int, typer.Option(min=1, help="How many the judge sees.")] = RubricJudge.screenshots,
    ui_tree: Annotated[bool, typer.Option("--ui-tree", help="Also show it the screens as text.")] = False,
    episodes: Annotated[int, typer.Option(min=1)] = 80,
    seed: Annotated[int, typer.Option(min=0, max=2**62, help="The first episode's seed.")] = 0,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Episodes at once.")] = 4,
    max_error_rate: Annotated[float, typer.Option(min=0, max=1, help="Exit 1 if either rate is higher.")] = 1.0,
    as_json: JsonFlag = False,
) -> None:
    """Score a judge against the verifiers, on right and wrong mock episodes."""
    settings: dict[str, Any] = {"judge": judge, "app": app, "seed": seed, "env": env_options}
    checker: Checker
    if is_code(judge) and not is_model(judge):
        checker = load_code(judge)
    else:
        model = ModelSpec(judge, options).resolved()
        checker = RubricJudge(model, read_rubric(rubric) if rubric else RUBRIC, screenshots, ui_tree=ui_tree)
        settings |= model.settings() | {"rubric": list(checker.rubric), "screenshots": screenshots, "ui_tree": ui_tree}
    with progress_bar("Judging") as on_progress:
        score = score_judge(checker, lambda: phone_env(make(app, **env_options)), episodes, seed, workers, on_progress)
    if as_json:
        print_json({**score, "settings": settings})
    else:
        _print(score)
    if (
        score["errors"] == episodes
        or max(score["false_pass_rate"] or 0, score["false_fail_rate"] or 0) > max_error_rate
    ):
        raise typer.Exit(1)


def _print(score: dict[str, Any]) -> None:
    table = Table("Episodes", "False passes", "False fails", "No verdict", box=None)
    for name, row in (*score["by_play"].items(), ("all", score)):
        passes, fails = f"{row['false_passes']} of {row['failures']}", f"{row['false_fails']} of {row['successes']}"
        table.add_row(name.replace("_", " "), passes, fails, f"{row['errors']} of {row['episodes']}")
    console.print(table)
    for kind in ("false_pass", "false_fail"):
        if (rate := score[f"{kind}_rate"]) is not None:
            low, high = score[f"{kind}_interval"]
            console.print(
                f"{kind.replace('_', '-').capitalize()} rate: {rate:.0%} (95% interval {low:.0%} to {high:.0%})"
            )
    for case in [case for case in score["disagreements"] if case["judge"] is None][:1]:
        console.print(f"The first episode with no verdict: {case['judge_reasons'][0]}")
