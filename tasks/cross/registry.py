"""Cross-app templates belong to no one app, and only `PhoneWorld/Phone-v0` offers them."""

from collections.abc import Callable
from random import Random
from typing import Any

from phoneworld.phone import App, World
from phoneworld.tasks.task import Split, Task, Template, summary_of

TEMPLATES: dict[str, Template] = {}


def cross_template(
    first: App[Any], *, level: int, split: Split = "train"
) -> Callable[[Callable[[World, Random], Task]], Template]:
    """Registers `cross.<function name>`. Its plan starts with `Open(first)`, and its task names what is `carried`."""

    def register(make: Callable[[World, Random], Task]) -> Template:
        new = Template(f"cross.{make.__name__}", first, make, level, split, summary=summary_of(make))
        if TEMPLATES.setdefault(new.id, new) is not new:
            raise ValueError(f"there is already a template {new.id}")
        return new

    return register
