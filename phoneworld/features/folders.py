"""Lists that the owner names and fills, such as folders, boards and playlists."""

from typing import Any, Generic

from phoneworld.features.base import Feature, R, Source, Subject
from phoneworld.kit import ActionBar, Button, Field, Sheet
from phoneworld.kit.colors import PAPER
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Handler, Record, View
from phoneworld.ui import Column, Row, Widget

NAME = "name"


def NameSheet(view: View, title: Words, on_save: Handler, initial: str = "", *more: Widget) -> Widget:
    """A whole layer that asks for a folder's name, with `more` rows under the field. Declare it with `focus="name"`."""
    field = Field(view, NAME, Say("输入名称", "Name"), initial, on_submit=on_save, limit=40, h=42)
    body = Column(Row(field, pad=(12, 0), bg=PAPER, radius=8), *more, pad=(16, 4))
    return Sheet(title, body, footer=ActionBar(Button(Say("完成", "Done"), on_save, flex=1)))


class Folders(Feature, Generic[R]):
    """Folders are rows of `table`, which has a `name`. A row of `entries` puts one thing in one of them: its field
    `folder` holds the folder's id, and its field `key` the thing's.
    """

    def __init__(self, app: App[Any], table: type[R], entries: type[Record], *, folder: str, key: str) -> None:
        super().__init__(app)
        self.table, self.entries, self._folder, self._key = table, entries, folder, key

    def fields(self, folder: object, subject: Subject) -> dict[str, Any]:
        """The fields of the entry for `subject` in a folder."""
        return {self._folder: folder, self._key: subject}

    def rows_in(self, source: Source, folder: int) -> list[Record]:
        """A folder's entries, oldest first."""
        return source.state.all(self.entries, **{self._folder: folder})

    def contents(self, source: Source, folder: int) -> list[Any]:
        """The ids of the things in a folder, oldest first."""
        return [getattr(row, self._key) for row in self.rows_in(source, folder)]

    def toggle(self, ctx: Context, folder: int, subject: Subject) -> None:
        """The effect that puts a thing in a folder, or takes it out."""
        fields = self.fields(folder, subject)
        if old := ctx.state.find(self.entries, **fields):
            ctx.state.delete(old)
        else:
            ctx.state.add(self.entries(**fields))

    def create(self, ctx: Context, **fields: Any) -> R | None:
        """Adds a folder with the name typed in the `NameSheet`, or returns None once a toast has said why not."""
        fields[NAME] = self._typed_name(ctx)
        return ctx.state.add(self.table(**fields)) if fields[NAME] else None

    def rename(self, ctx: Context, row: R) -> R | None:
        """Gives a folder the name typed in the `NameSheet`, or returns None once a toast has said why not."""
        name = self._typed_name(ctx, getattr(row, NAME))
        return ctx.state.update(row, name=name) if name else None

    def remove(self, source: Source, folder: int) -> None:
        """Deletes a folder and its entries."""
        source.state.delete(*source.state.all(self.table, id=folder), *self.rows_in(source, folder))

    def _typed_name(self, ctx: Context, initial: str = "") -> str:
        name = ctx.get(NAME, initial).strip()
        if name and (name == initial or not ctx.state.find(self.table, name=name)):
            return name
        ctx.toast(Say("该名称已存在", "That name is taken") if name else Say("请输入名称", "Type a name"))
        return ""
