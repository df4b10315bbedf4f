"""The call history: earlier calls, and those that any app has placed in the episode."""

from datetime import datetime
from typing import NamedTuple

from phoneworld.apps.dialer.records import Cleared, PastCall, Talk
from phoneworld.phone import Event
from phoneworld.state import State


class Recent(NamedTuple):
    """`id` is a `PastCall`'s or, if the call was `placed` in the episode, an `Event`'s."""

    at: datetime
    placed: bool
    id: int
    phone: str
    kind: str
    seconds: int


def recent_calls(state: State, phone: str | None = None) -> list[Recent]:
    """Newest first, with one number or with all."""
    calls = [Recent(call.at, False, call.id, call.phone, call.kind, call.seconds) for call in state.all(PastCall)]
    cleared = {row.event for row in state.all(Cleared)}
    for event in state.all(Event, kind="call"):
        if event.id not in cleared:
            talk = state.get(Talk, event.id)
            calls.append(Recent(event.at, True, event.id, event.subject, "out", (talk and talk.seconds) or 0))
    return sorted((call for call in calls if phone in (None, call.phone)), reverse=True)


def forget(state: State, *calls: Recent) -> None:
    for call in calls:
        if call.placed:
            state.add(Cleared(event=call.id, phone=call.phone))
        else:
            state.delete(state.row(PastCall, call.id))


def ongoing(state: State) -> Talk | None:
    return state.find(Talk, seconds=None)
