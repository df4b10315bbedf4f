"""A pager, which shows one page at a time."""

from collections.abc import Iterable

from phoneworld.language import Words
from phoneworld.phone import Handler
from phoneworld.phone.grips import Grip, Scale, Taps
from phoneworld.ui import Stack, Widget

__all__ = ["Pager", "Taps"]


def Pager(name: Words, page: Widget, turns: Iterable[Handler], at: int, sideways: bool = False) -> Widget:
    """Fills its column with `page`, which is number `at`. A swipe runs the handler in `turns` of a neighbouring page.

    A swipe up, or to the left if it is `sideways`, goes to the next page. Only the open page is built. `name` labels
    the pager in the UI tree. In a solution, `Slide(handler, pages=n)` swipes to the page with that handler.
    """
    scale = Scale(tuple(turns), at, False, pages="across" if sideways else "down")
    if not 0 <= at < len(scale.choices):
        raise ValueError(f"a pager of {len(scale.choices)} pages has no page {at}")
    return Stack(page, flex=1, on_swipe=Grip(scale), role="list", label=name)
