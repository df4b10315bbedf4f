"""Tasks for an imported app. Each is played and audited before it is kept."""

from collections.abc import Sequence
from typing import NamedTuple

from phoneworld.trace_importer.fidelity import Fidelity, player_of
from phoneworld.trace_importer.generation.adding import adding_tasks
from phoneworld.trace_importer.generation.asking import asking_tasks
from phoneworld.trace_importer.generation.cases import TaskMaker, drop_failing
from phoneworld.trace_importer.generation.going import going_tasks
from phoneworld.trace_importer.generation.items import collecting_tasks
from phoneworld.trace_importer.generation.recorded import recorded_tasks
from phoneworld.trace_importer.generation.rows import row_tasks
from phoneworld.trace_importer.generation.setting import setting_tasks
from phoneworld.trace_importer.generation.splits import assign_splits
from phoneworld.trace_importer.inference.draft import Draft
from phoneworld.trace_importer.perception.pipeline import OnProgress
from phoneworld.trace_importer.recording import Skipped
from phoneworld.trace_importer.references import check_references
from phoneworld.trace_importer.spec import APP_FILE, Task


class Generated(NamedTuple):
    fidelity: Fidelity
    """How the recordings replay."""
    left_out: list[Skipped]
    """Recordings that give no task, and tasks that the audit dropped, each with the reason."""


def generate_tasks(
    draft: Draft, reads_pixels: bool, on_progress: OnProgress, earlier: Sequence[Task] = ()
) -> Generated:
    """Fills `draft.spec.tasks`. Without `reads_pixels`, no answer is taken from a hierarchy, as none can be checked."""
    maker, fidelity = TaskMaker(draft, player_of(draft), reads_pixels), Fidelity()
    generators = (going_tasks, setting_tasks, adding_tasks, collecting_tasks, row_tasks, asking_tasks)
    on_progress("Trying tasks", 0, len(generators))
    left_out = recorded_tasks(maker, fidelity)
    for done, generator in enumerate(generators, start=1):
        generator(maker)
        on_progress("Trying tasks", done, len(generators))
    left_out += drop_failing(maker, on_progress)
    draft.spec.tasks = assign_splits(list(maker.tasks.values()), maker.goal_keys, earlier)
    check_references(draft.spec, APP_FILE)  # an app that would not load is never written
    return Generated(fidelity, left_out)
