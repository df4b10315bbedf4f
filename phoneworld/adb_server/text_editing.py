"""The cursor and selection of the focused field. The simulated phone has neither: it only appends or replaces."""

from collections.abc import Callable, Sequence

from phoneworld.actions import MAX_TEXT, Action
from phoneworld.elements import Element


class TextEditing:
    def __init__(self, perform: Callable[[Action], bool], elements: Callable[[], Sequence[Element]]) -> None:
        """`perform` returns whether the phone took the action."""
        self._perform, self._elements = perform, elements
        self.restart()

    def restart(self) -> None:
        """After a touch or a key that is not for editing, the cursor is at the end."""
        self._cursor = self._anchor = 0
        """Each counts the characters after it. What lies between the two is selected."""
        self._typed = ""
        """What has been typed since. A password field does not show it."""

    @property
    def field(self) -> Element | None:
        return next((e for e in self._elements() if e.role == "input" and "focused" in e.flags), None)

    @property
    def text(self) -> str:
        field = self.field
        if field is None or "empty" in field.flags:
            return ""
        is_masked = len(set(field.text)) == 1 and len(field.text) == len(self._typed)
        return self._typed if is_masked else field.text

    @property
    def selected(self) -> str:
        return self._parts()[1]

    def insert(self, text: str) -> None:
        """Types at the cursor, in place of any selection."""
        if self._cursor == self._anchor == 0:
            self._type(text, clear=False)
        elif text:
            before, _, after = self._parts()
            self._rewrite(before + text, after)

    def replace_all(self, text: str) -> None:
        self._rewrite(text, "")

    def delete(self, count: int, forward: bool = False) -> None:
        """Presses Backspace or Delete `count` times. The first press takes the selection, if there is one."""
        before, selected, after = self._parts()
        count -= bool(selected)
        kept = (before, after[count:]) if forward else (before[: max(len(before) - count, 0)], after)
        if "".join(kept) != before + selected + after:
            self._rewrite(*kept)

    def move(self, by: int, selecting: bool = False) -> None:
        """To the right, or with a negative number to the left."""
        if self._cursor != self._anchor and not selecting and abs(by) == 1:
            self._cursor = (min if by > 0 else max)(self._cursor, self._anchor)
        else:
            self._cursor = min(max(self._cursor - by, 0), len(self.text))
        if not selecting:
            self._anchor = self._cursor

    def select_all(self) -> None:
        self._cursor, self._anchor = 0, len(self.text)

    def _parts(self) -> tuple[str, str, str]:
        text = self.text
        start, end = sorted(max(len(text) - behind, 0) for behind in (self._cursor, self._anchor))
        return text[:start], text[start:end], text[end:]

    def _rewrite(self, before: str, after: str) -> None:
        if self._type(before + after, clear=True):
            self._cursor = self._anchor = len(after)

    def _type(self, text: str, clear: bool) -> bool:
        for start in range(0, max(len(text), clear), MAX_TEXT):
            part, clears = text[start : start + MAX_TEXT], clear and not start
            if not self._perform(Action("type", text=part, clear=clears)):
                return False
            self._typed = part if clears else self._typed + part
        return True
