"""How a kind of app adds to the audit. Imported apps do, since their tasks go wrong in ways of their own."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from phoneworld.phone.app import App
from phoneworld.trace_importer.live.machine import ImportedApp

if TYPE_CHECKING:
    from phoneworld.verifiers.audit.trial import Attempt, Trial


class Extension(NamedTuple):
    attacks: Sequence[Callable[["Trial"], Iterable["Attempt"]]] = ()
    """Further attacks and detours."""
    achieved: Callable[["Trial"], Sequence[Hashable]] = lambda trial: ()
    """Facts that stand for the open screen in what an episode has achieved, where it changes no row."""


def extension_of(app: App[Any]) -> Extension:
    if not isinstance(app, ImportedApp):
        return Extension()
    from phoneworld.trace_importer.audit import EXTENSION  # which is itself written with this module

    return EXTENSION
