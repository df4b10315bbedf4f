"""Moves for the kit's pickers that are made of wheels."""

from phoneworld.kit.time_picker import MINUTE, confirm_time
from phoneworld.kit.wheels import HOUR, choose_branch, confirm_path
from phoneworld.phone import Handler, Set
from phoneworld.tasks import Move, Slide, Tap


def turn_to_time(minute_of_day: int) -> list[Move]:
    """Returns the moves that set an open `TimeWheels` to a time, in minutes after midnight, and tap OK."""
    hour, minute = divmod(minute_of_day, 60)
    return [Slide(Set(HOUR, hour)), Slide(Set(MINUTE, minute)), Tap(confirm_time)]


def turn_to_path(path: tuple[int, ...]) -> list[Move]:
    """Returns the moves that set an open `CascadePicker` to a path, such as (2, 0, 5), and tap OK."""
    return [*(Slide(Handler(choose_branch, step)) for step in enumerate(path)), Tap(confirm_path)]
