"""Keeps a few of a stage's groups with their screens, and shows them in the episode viewer."""

from collections.abc import Sequence
from pathlib import Path

from phoneworld.buddy.groups import Group
from phoneworld.errors import InputError
from phoneworld.evaluation.metrics import OUTCOMES
from phoneworld.evaluation.page import render_page
from phoneworld.evaluation.problems import Problem
from phoneworld.evaluation.results import result_of
from phoneworld.evaluation.runs import RESULTS_FILE, RUN_FILE, RUN_VERSION, Header, Run
from phoneworld.evaluation.task_facts import TaskFacts
from phoneworld.evaluation.viewer import viewed_episodes
from phoneworld.storage.files import write_atomic, write_json
from phoneworld.storage.outputs import replace_files, replacing_folder

FOLDER, PAGE = "rollouts", "rollouts.html"
SHOWN_UPDATES = 4


def is_shown(update: int, updates: int) -> bool:
    """The first update, the last, and evenly between them."""
    return update in {round(share * (updates - 1) / (SHOWN_UPDATES - 1)) for share in range(SHOWN_UPDATES)}


def keep_rollouts(out: Path, stage: str, side: str, step: int, groups: Sequence[Group]) -> None:
    """Saves the rollouts that hold a trace, in the form of an evaluation's run, and writes the page again."""
    kept = [(group.start, rollout) for group in groups for rollout in group.rollouts if rollout.files]
    if not kept:
        return
    with replacing_folder(out / FOLDER / f"{stage}-{step:05}-{side}", RUN_FILE) as draft:
        lines = []
        for number, (start, rollout) in enumerate(kept):
            for name, data in rollout.files.items():
                write_atomic(draft / str(number) / name, data)
            problem = Problem(start.task, start.seed, "head start" * bool(start.head_start))
            result = result_of(rollout, problem, TaskFacts(start.task.partition(".")[0]), str(number))
            lines.append(result.model_dump_json(exclude_defaults=True) + "\n")
        write_atomic(draft / RESULTS_FILE, "".join(lines))
        name = f"{stage}, update {step}, {side} side"
        header = Header(version=RUN_VERSION, name=name, problems=len(kept), repeats=1, settings={})
        write_json(draft / RUN_FILE, header.model_dump())
    replace_files(out, {PAGE: _page(out).encode(errors="replace")}, set_aside=True)


def _page(out: Path) -> str:
    viewed = []
    for file in sorted((out / FOLDER).glob(f"[!.]*/{RUN_FILE}")):
        try:
            run = Run.load(file)
        except InputError:
            continue  # a damaged sample is no reason to stop training
        episodes = viewed_episodes(run, out)
        for episode, result in zip(episodes, run.results, strict=False):
            parts = (result.task, f"seed {result.seed}", f"attempt {result.attempt + 1}", result.group)
            episode["name"] = " · ".join(filter(None, parts))
        viewed.append({"name": run.header.name, "total": len(episodes), "episodes": episodes})
    return render_page(
        "rollouts.html", title="PhoneWorld training rollouts", runs=viewed, viewed=viewed, outcomes=OUTCOMES
    )
