"""A form that adds, edits and deletes the rows of one table, such as contacts or alarms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Generic

from phoneworld.features.base import Feature, R, toast
from phoneworld.kit import (
    ActionBar,
    Button,
    Chips,
    Dialog,
    FormRow,
    Group,
    Input,
    Page,
    SwitchRow,
    TextAction,
    TitleBar,
    submitted,
)
from phoneworld.kit.material import DELETE, SAVE, GonePage
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Do, Go, Handler, Record, Set, View, World
from phoneworld.ui import Column, List, Widget

NEW = -1
"""In place of a row's id: a row that is yet to be added."""
_ON_OFF = {True: Say("打开", "on"), False: Say("关闭", "off")}


class Editor(Feature, Generic[R]):
    """Edits rows of `table` on the app's screen called `screen`, which takes a row's id or `NEW`.
    With `adds_only` it takes nothing, and its button is `Do(editor.save, NEW)`.

    `blank(view)` returns the row that a new form starts from. `inputs(row)` returns an `Input` for each typed field,
    keyed by the field's name and starting with the row's text; `parse` turns the text of some into values, as in
    `{"count": int}`. `choices` names the fields that the screen sets with `Set` or `Pick`. `check(view, row)` returns
    the toast that refuses a finished row, or None. `saved` and `deleted` are toasts.

    `confirm` names the dialog that asks before deleting, if there is one. Deleting closes the screens named in
    `closes`, by default the form, and also deletes the rows `along(world, row)`. Write these screens yourself, or
    call `add_screens`.
    """

    def __init__(
        self,
        app: App[Any],
        table: type[R],
        *,
        blank: Callable[[View], R],
        inputs: Callable[[R], Sequence[Input]],
        choices: Sequence[str] = (),
        parse: Mapping[str, Callable[[str], Any]] | None = None,
        check: Callable[[View, R], Words | None] | None = None,
        screen: str = "edit",
        confirm: str = "",
        closes: Sequence[str] = (),
        saved: Words = "",
        deleted: Words = "",
        adds_only: bool = False,
        along: Callable[[World, R], Sequence[Record]] = lambda world, row: (),
    ) -> None:
        super().__init__(app)
        self.table, self.blank, self.inputs, self.choices, self.confirm = table, blank, inputs, choices, confirm
        self.along = along
        self.labels: dict[str, Mapping[Any, Words]] = {}
        """For each field that `add_screens` shows as chips or a switch, the name of each value."""
        self.parse, self._check, self._adds_only = parse or {}, check, adds_only
        self._screen, self._closes, self._saved, self._deleted = screen, closes or (screen,), saved, deleted

    def open(self, id: int = NEW) -> Handler:
        """The handler that opens the form on a row, or on a new one."""
        return Go(self.screen(self._screen), *(() if self._adds_only else (id,)))

    def deleting(self, id: int) -> Handler:
        """The handler of a delete button: it opens the dialog, or deletes at once if there is none."""
        return Go(self.screen(self.confirm), id) if self.confirm else Do(self.delete, id)

    def draft(self, view: View, id: int) -> R | None:
        """The row with the `choices` made on the form so far, or None if it has been deleted meanwhile."""
        old = self.blank(view) if id == NEW else view.state.get(self.table, id)
        return old and replace(old, **{key: view.get(key, getattr(old, key)) for key in self.choices})

    def store(self, ctx: Context, draft: R | None) -> R | None:
        """Saves a draft with what is typed on the form, and returns the row. Returns None once the form shows why not.

        For an effect of your own that does more than `save`.
        """
        if draft is None or (typed := submitted(ctx, self.inputs(draft))) is None:
            return None
        values: dict[str, Any] = {key: self.parse.get(key, str)(text) for key, text in typed.items()}
        row = replace(draft, **values)
        if self._check and (problem := self._check(ctx, row)):
            ctx.toast(problem)
            return None
        return ctx.state.add(row) if row.id == NEW else ctx.state.update(row, **vars(row))

    def save(self, ctx: Context, id: int) -> None:
        """The effect of the save button."""
        if self.store(ctx, self.draft(ctx, id)):
            ctx.back()
            toast(ctx, self._saved)

    def delete(self, ctx: Context, id: int) -> None:
        """The effect that deletes a row."""
        ctx.close(*map(self.screen, self._closes))
        if row := ctx.state.get(self.table, id):
            ctx.state.delete(row, *self.along(ctx.world, row))
        toast(ctx, self._deleted)

    def add_screens(
        self,
        title: Words,
        *,
        switches: Mapping[str, Words] | None = None,
        chips: Mapping[str, tuple[Words, Mapping[Any, Words]]] | None = None,
    ) -> None:
        """Adds a plain form under `title`, with a delete button, and the dialog that confirms deleting.

        `switches` labels true-or-false fields. `chips` gives other fields a label, and a name for each value.
        Both join the `choices`.
        """
        flags, options = switches or {}, chips or {}
        self.choices = [*dict.fromkeys((*self.choices, *flags, *options))]
        self.labels |= dict.fromkeys(flags, _ON_OFF) | {key: names for key, (_, names) in options.items()}
        self.confirm = self.confirm or f"delete_from_{self._screen}"

        def controls(view: View, row: R) -> Iterable[Widget]:
            yield from (FormRow(view, input) for input in self.inputs(row))
            for key, (label, names) in options.items():
                yield Column(Chips(key, list(names.items()), getattr(row, key), label), pad=(0, 10))
            for key, label in flags.items():
                yield SwitchRow(label, getattr(row, key), Set(key, not getattr(row, key)))

        def form(view: View, id: int = NEW) -> Widget:
            if (row := self.draft(view, id)) is None:
                return GonePage()
            bar = TitleBar(title, None if id == NEW else TextAction(DELETE, self.deleting(id)))
            return Page(bar, List(Group(*controls(view, row))), ActionBar(Button(SAVE, Do(self.save, id), flex=1)))

        def confirm(view: View, id: int) -> Widget:
            row = self.draft(view, id)
            name = next((input.initial for input in (self.inputs(row) if row else ())), "")
            return Dialog(Say("确定删除？", "Delete this?"), name, DELETE, Do(self.delete, id))

        self.app.screen_with(name=self._screen, default=True)(form)
        self.app.screen_with(name=self.confirm, layer=True, default=True)(confirm)
