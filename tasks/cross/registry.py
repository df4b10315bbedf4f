"""Every cross-app template, by its id."""

from collections.abc import Callable
from random import Random
from typing import Any

from phoneworld.phone import App, World
from phoneworld.tasks import Split, Task, Template, summary_of

Make = Callable[[World, Random], Task]
TEMPLATES: dict[str, Template] = {}


def cross_template(app: App[Any], *, level: int, split: Split = "train") -> Callable[[Make], Template]:
    """As `template`, for `cross.<the function's name>`. `app` is the one that its solution opens first."""

    def register(make: Make) -> Template:
        id = f"cross.{make.__name__}"
        if id in TEMPLATES:
            raise ValueError(f"there is already a template {id}")
        TEMPLATES[id] = Template(id, app, make, level, split, summary=summary_of(make))
        return TEMPLATES[id]

    return register
