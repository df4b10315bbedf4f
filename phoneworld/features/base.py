"""What features are built on: their screens, and their share of a table."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from phoneworld.language import Words
from phoneworld.phone import App, Context, Record, Screen, View, World
from phoneworld.state import check_fields

R = TypeVar("R", bound=Record)
Source = View | World
"""Where state is read from: a screen's view, an effect's context or a template's world."""
Subject = int | str
"""What a row is about, such as a product's id or a phone number."""


def world_of(source: Source) -> World:
    return source.world if isinstance(source, View) else source


def toast(ctx: Context, words: Words) -> None:
    """Shows a toast, unless the app has no words for this."""
    if words:
        ctx.toast(words)


class Feature:
    """Behaviour that is declared on an app. It finds screens by name, so the app may define them later."""

    def __init__(self, app: App[Any]) -> None:
        self.app = app

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.app.id})"

    def screen(self, name: str) -> Screen[...]:
        """The app's screen of this name."""
        if name not in self.app.screens:
            raise LookupError(f"{type(self).__name__} needs a screen named {name!r}, which {self.app.id} does not have")
        return self.app.screens[name]


class TableFeature(Feature, Generic[R]):
    """A feature that keeps rows of `table`. The field `key` says what a row is about.

    `where` holds the fields that all of its rows have, when it shares the table with other apps or features.
    """

    def __init__(self, app: App[Any], table: type[R], key: str, where: Mapping[str, Any] | None = None) -> None:
        super().__init__(app)
        self.table, self.key, self.where = table, key, dict(where or {})
        check_fields(table, (key, *self.where))

    def fields(self, subject: Subject) -> dict[str, Any]:
        """The fields of a row about `subject`, as for `Inserted(feature.table, **feature.fields(id))`."""
        return {**self.where, self.key: subject}

    def rows(self, source: Source, subject: Subject | None = None, **where: object) -> list[R]:
        """Its rows, oldest first: all of them, or those about `subject` and with the fields in `where`."""
        about = {} if subject is None else {self.key: subject}
        return source.state.all(self.table, **about, **where, **self.where)

    def row(self, source: Source, subject: Subject) -> R | None:
        """The oldest row about `subject`, or None."""
        if self.key == "id" and isinstance(subject, int):
            return source.state.get(self.table, subject)
        return next(iter(self.rows(source, subject)), None)

    def subjects(self, source: Source) -> list[Any]:
        """What its rows are about, newest first."""
        return [getattr(row, self.key) for row in reversed(self.rows(source))]
