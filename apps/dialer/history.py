"""The call history: earlier calls, and those that any app has placed in the episode."""

from datetime import datetime
from typing import NamedTuple

from phoneworld.apps.dialer.records import Cleared, PastCall, Talk
from phoneworld.phone import Event, World


class Recent(NamedTuple):
    """`id` is a `PastCall`'s or, if the call was `placed` in the episode, an `Event`'s."""

    at: datetime
    placed: bool
    id: int
    phone: str
    kind: str
    seconds: int


def recent_calls(world: World, phone: str | None = None) -> list[Recent]:
    """Newest first, with one number or with all."""
    calls = [Recent(call.at, False, call.id, call.phone, call.kind, call.seconds) for call in world.state.all(PastCall)]
    cleared = {row.event for row in world.state.all(Cleared)}
    for event in world.state.all(Event, kind="call"):
        if event.id not in cleared:
            talk = world.state.get(Talk, event.id)
            calls.append(Recent(event.at, True, event.id, event.subject, "out", (talk and talk.seconds) or 0))
    return sorted((call for call in calls if phone in (None, call.phone)), reverse=True)


def forget(world: World, *calls: Recent) -> None:
    for call in calls:
        if call.placed:
            world.state.add(Cleared(event=call.id, phone=call.phone))
        else:
            world.state.delete(world.state.row(PastCall, call.id))


def ongoing(world: World) -> Talk | None:
    return world.state.find(Talk, seconds=None)
