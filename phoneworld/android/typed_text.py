"""Tells what an app shows from what it merely repeats of the agent's own typing."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from phoneworld.elements import Element

if TYPE_CHECKING:
    from phoneworld.verifiers.episodes import Step

_SEARCH = re.compile(r"search|\bfind\b|搜|查找|查询", re.IGNORECASE)
_SEARCH_CONTROL = re.compile(r"search|clear|cancel|back|navigate up|搜索|清除|清空|取消|返回", re.IGNORECASE)
_ABOUT_A_QUERY = re.compile(
    r"results? (?:found )?for|no (?:results?|match)|nothing (?:found|match)|(?:not|n't) (?:find|found|match)"
    r"|search(?:ing)?\b.*\bfor\b|^search\b|did you mean"
    r"|找不到|(?:没有?|未)(?:找|搜|查)|无.*结果|相关|^搜索|搜索结果|搜一搜",
    re.IGNORECASE,
)
_HISTORY = re.compile(r"recent search|search history|历史搜索|搜索历史|搜索记录|最近搜索?", re.IGNORECASE)


def _squeezed(text: str) -> str:
    return "".join(char for char in text.casefold() if char.isalnum())


class TypedText:
    """What the agent typed in an episode, and where that leaves the final screen."""

    def __init__(self, steps: Sequence["Step"]) -> None:
        self._texts: list[str] = []
        self._queries: list[str] = []
        """What was typed into a search box, unless the agent has since opened something."""
        self._searched: set[str] = set()
        """Every query of the episode."""
        self._bars: set[tuple[str, tuple[int, ...]]] = set()
        """The text and bounds of labels that took the search box's place, as a results page draws its query."""
        in_pieces, box = "", None
        for step, following in pairwise(steps):
            action, elements = step.action, step.elements or ()
            if action and action.type == "type":
                field = _field(elements, None if action.x is None else action.point)
                fresh = action.clear or (field is not None and "empty" in field.flags)
                in_pieces = ("" if fresh else in_pieces) + _squeezed(action.text or "")
                held = _field(following.elements or (), None)
                texts = [in_pieces, _squeezed(action.text or "")]
                texts += [_squeezed(held.text)] if held and "empty" not in held.flags else []
                self._texts += filter(None, texts)
                if self._queries or _is_search_box(field or held, elements):
                    self._queries += filter(None, texts)
                    self._searched.update(self._queries)
                    box = field or held or box
            elif action and action.x is not None and action.type != "swipe" and elements != following.elements:
                touched = [element for element in elements if _holds(element, action.point)]
                if not any(e.role == "input" or _SEARCH_CONTROL.fullmatch(e.text) for e in touched):
                    self._queries = []
            if box and self._queries:
                row = (e for e in following.elements or () if _in_row_of(box, e) and self._repeats(e))
                self._bars |= {(e.text, e.bounds) for e in row if e.role != "input"}
        final = steps[-1].elements or ()
        self._fields = [e for e in final if e.role == "input" and "empty" not in e.flags and self._repeats(e)]
        self._shows_history = any(_HISTORY.search(element.text) for element in final)
        self._searching = any(e.role == "input" and "focused" in e.flags and _is_search_box(e, final) for e in final)

    def _repeats(self, element: Element) -> bool:
        shown = _squeezed(element.text)
        return any(text in shown or (shown and shown in text) for text in self._texts)

    def is_copy(self, element: Element) -> bool:
        """It is a field or search bar that holds typed text, a recent search, or a line such as "No results for"."""
        if element in self._fields or (element.text, element.bounds) in self._bars:
            return True
        if self._shows_history and _squeezed(element.text) in self._searched:
            return True
        return self._repeats(element) and bool(_ABOUT_A_QUERY.search(element.text))

    def is_echo(self, element: Element, wanted: str) -> bool:
        """It holds `wanted` only because of the typing: as a copy, a suggestion, a recent search or a heading."""
        if self.is_copy(element):
            return True
        wanted, held = _squeezed(wanted), [_squeezed(field.text) for field in self._fields]
        if wanted and any(wanted in query for query in (*self._queries, *held)):
            return True
        # While a search box has the focus, the page below it lists suggestions.
        suggesting = self._searching or (self._queries and any("focused" in field.flags for field in self._fields))
        return bool(suggesting) and self._repeats(element)


def _holds(element: Element, point: tuple[int, int]) -> bool:
    left, top, right, bottom = element.bounds
    return left <= point[0] <= right and top <= point[1] <= bottom


def _field(elements: Sequence[Element], point: tuple[int, int] | None) -> Element | None:
    """The field at the point or, with none, the one that has the focus."""
    fields = (element for element in elements if element.role == "input")
    return next((f for f in fields if (_holds(f, point) if point else "focused" in f.flags)), None)


def _in_row_of(field: Element, element: Element) -> bool:
    return field.bounds[1] <= element.center[1] <= field.bounds[3]


def _is_search_box(field: Element | None, elements: Sequence[Element]) -> bool:
    """Whether the field's hint, or a button in its row, speaks of searching."""
    if field is None:
        return False
    row = (e for e in elements if e.role != "input" and _in_row_of(field, e))
    return any(_SEARCH.search(element.text) for element in (*[field] * ("empty" in field.flags), *row))
