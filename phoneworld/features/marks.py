"""Favourites, likes, follows and the browsing history: one row for each thing that the owner has marked or seen."""

from collections.abc import Mapping
from typing import Any

from phoneworld.describing import HIDDEN, Shown, describe
from phoneworld.describing import subject as find_subject
from phoneworld.features.base import Source, Subject, TableFeature, toast
from phoneworld.features.catalogue import NOTHING_HERE, Catalogue
from phoneworld.features.tabs import MainTabs
from phoneworld.formats import large_count
from phoneworld.kit import Button, CountButton, IconButton, Page, TextAction, TitleBar
from phoneworld.kit.colors import INK, ORANGE, PAPER
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Do, Record, Screen, View
from phoneworld.ui import List, Widget

FAVOURITE, LIKE, FOLLOW = "favourite", "like", "follow"
"""The usual kinds of mark."""
SAVE, FOLLOW_LABEL, LIKE_LABEL = Say("收藏", "Save"), Say("关注", "Follow"), Say("点赞", "Like")


class Mark(Record, table="community.marks"):
    """The owner's mark of some kind on a piece of an app's content."""

    app: str
    kind: str
    subject: int


class Visit(Record, table="community.visits", harmless=True):
    """A page that the owner has opened."""

    app: str
    subject: int


class _Listed(TableFeature[Record]):
    items: Catalogue[Any] | None

    def has(self, source: Source, subject: Subject) -> bool:
        """Whether there is a row for `subject`."""
        return self.row(source, subject) is not None

    def add(self, source: Source, *subjects: Subject) -> None:
        """Adds a row for each subject that has none, as in a setup or a template."""
        for subject in subjects:
            if not self.has(source, subject):
                source.state.add(self.table(**self.fields(subject)))

    def remove(self, source: Source, *subjects: Subject) -> None:
        """Deletes the rows of these subjects. It is also an effect: `Do(marks.remove, id)`."""
        source.state.delete(*(row for subject in subjects for row in self.rows(source, subject)))

    def add_screen(
        self, name: str, title: Words, *, empty: Widget = NOTHING_HERE, bg: str = PAPER, tabs: MainTabs | None = None
    ) -> Screen[[]]:
        """Adds and returns a screen that lists the items, newest first. Give `tabs` if it is a main tab."""
        if (items := self.items) is None:
            raise TypeError(f"to list its items, {type(self).__name__} needs a catalogue: give of=")

        def build(view: View) -> Widget:
            found, bar = [items.get(view, id) for id in self.subjects(view)], tabs.BarIfTab(view) if tabs else None
            top = TitleBar(title, self._action() if found else None, back=bar is None)
            return Page(top, List(items.Rows(view, found, empty)), bar, bg=bg)

        return self.app.screen_with(name=name, default=True)(build)

    def _action(self) -> Widget | None:
        return None


class Marks(_Listed):
    """One kind of mark that the owner turns on and off, such as a favourite, a like or a follow.

    `of` is the catalogue whose items are marked, which names them in verdicts and lists them in `add_screen`.
    `on` and `off` are the toasts. Marks are rows of `Mark`. To keep them in a `table` of the app's own, give the field
    `key` that holds the subject, and in `where` any fields that all these rows have.
    """

    def __init__(
        self,
        app: App[Any],
        kind: str = FAVOURITE,
        *,
        of: Catalogue[Any] | None = None,
        on: Words = "",
        off: Words = "",
        table: type[Record] | None = None,
        key: str = "id",
        where: Mapping[str, Any] | None = None,
    ) -> None:
        if table is None:
            table, key, where = Mark, "subject", {"app": app.id, "kind": kind}
            if of:
                of.name_in_verdicts(kind)
        super().__init__(app, table, key, where)
        self.kind, self.items, self._on, self._off = kind, of, on, off

    def toggle(self, ctx: Context, subject: Subject) -> None:
        """The effect that adds the mark, or removes it: `Do(liked.toggle, item.id)`."""
        was_on = self.has(ctx, subject)
        (self.remove if was_on else self.add)(ctx, subject)
        toast(ctx, self._off if was_on else self._on)

    def Icon(
        self,
        view: View,
        subject: Subject,
        icon: str = "star",
        label: Words = SAVE,
        on: str = ORANGE,
        off: str = INK,
        size: float = 22,
    ) -> Widget:
        """An icon that toggles the mark. It is filled, in the colour `on`, when marked, and otherwise an outline."""
        marked = self.has(view, subject)
        face, color = (icon, on) if marked else (f"{icon}_outline", off)
        return IconButton(face, label, Do(self.toggle, subject), color, size, marked)

    def Count(
        self,
        view: View,
        subject: Subject,
        others: int,
        icon: str = "heart",
        size: float = 22,
        upright: bool = False,
        label: Words = LIKE_LABEL,
    ) -> Widget:
        """A like button. Its count is `others`, plus one if the owner has marked it; `upright` puts that underneath."""
        on = self.has(view, subject)
        return CountButton(icon, label, large_count(others + on), Do(self.toggle, subject), on, size, upright)

    def FollowButton(self, view: View, subject: Subject, h: float = 28) -> Widget:
        """A button that reads "Follow" or "Following"."""
        on = self.has(view, subject)
        words = Say("已关注", "Following") if on else FOLLOW_LABEL
        return Button(words, Do(self.toggle, subject), "quiet" if on else "solid", h=h)


class History(_Listed):
    """What the owner has looked at. Declare the item's page with `screen_with(on_open=history.visit)`.

    It keeps the newest `most` rows of its table, or all. `of`, `table`, `key` and `where` are as for `Marks`; a table
    of your own must be `harmless`.
    """

    def __init__(
        self,
        app: App[Any],
        *,
        of: Catalogue[Any] | None = None,
        most: int | None = None,
        table: type[Record] | None = None,
        key: str = "subject",
        where: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(app, table or Visit, key, where if table else {"app": app.id})
        self.items, self._most = of, most
        # Histories that share a table of the app's own, such as one for each kind of item, are one list.
        self._whole = {} if table else self.where
        if of and not table:
            of.name_in_verdicts("visit")

    def visit(self, ctx: Context, subject: Subject, *_: object) -> None:
        """The effect that puts `subject` at the top."""
        self.remove(ctx, subject)
        self.add(ctx, subject)
        if self._most:
            ctx.state.delete(*ctx.state.all(self.table, **self._whole)[: -self._most])

    def clear(self, ctx: Context) -> None:
        """The effect that forgets everything."""
        ctx.state.delete(*ctx.state.all(self.table, **self._whole))

    def _action(self) -> Widget:
        return TextAction(Say("清空", "Clear"), Do(self.clear))


describe(Mark, "mark", by="kind subject", app=HIDDEN, subject=Shown("on", find_subject, ("app", "kind")))
describe(
    Visit,
    "entry of the history",
    by="subject",
    app=HIDDEN,
    subject=Shown("", lambda world, id, app_id: find_subject(world, id, app_id, "visit"), ("app",)),
)
