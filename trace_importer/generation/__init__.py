"""Tasks for an imported app. Each is played before it is kept, so every one has a solution that works."""

from phoneworld.trace_importer.fidelity import Fidelity, player_of
from phoneworld.trace_importer.generation.adding import adding_tasks
from phoneworld.trace_importer.generation.asking import asking_tasks
from phoneworld.trace_importer.generation.cases import Workshop
from phoneworld.trace_importer.generation.going import going_tasks
from phoneworld.trace_importer.generation.recorded import recorded_tasks
from phoneworld.trace_importer.generation.rows import row_tasks
from phoneworld.trace_importer.generation.setting import setting_tasks
from phoneworld.trace_importer.inference.draft import Draft
from phoneworld.trace_importer.recording import Skipped


def generate_tasks(draft: Draft) -> tuple[Fidelity, list[Skipped]]:
    """Fills `draft.spec.tasks`. Returns how the recordings replay, and the successful ones that give no task."""
    shop, fidelity = Workshop(draft, player_of(draft)), Fidelity()
    skipped = recorded_tasks(shop, fidelity)
    for generator in (going_tasks, setting_tasks, adding_tasks, row_tasks, asking_tasks):
        generator(shop)
    draft.spec.tasks = list(shop.tasks.values())
    return fidelity, skipped
