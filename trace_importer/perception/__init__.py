"""Everything in the importer that looks at frames. Start with `perceive`; `model` describes what it returns."""

from phoneworld.trace_importer.perception.model import Group, Kind, Layout, Page, Perception, Screen, SeenElement
from phoneworld.trace_importer.perception.pipeline import perceive
from phoneworld.trace_importer.perception.privacy import Personal, find_personal, redact_text
from phoneworld.trace_importer.perception.targets import Sibling, Target, siblings, tap_target

__all__ = [
    "Group",
    "Kind",
    "Layout",
    "Page",
    "Perception",
    "Personal",
    "Screen",
    "SeenElement",
    "Sibling",
    "Target",
    "find_personal",
    "perceive",
    "redact_text",
    "siblings",
    "tap_target",
]
