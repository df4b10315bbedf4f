"""The owner's reviews: stars and a text about an order, a place or anything else with an id."""

from collections.abc import Callable, Mapping
from typing import Any

from phoneworld.features.base import R, TableFeature, toast
from phoneworld.kit import StarPicker, TextArea
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Go, Handler, View
from phoneworld.ui import Widget

STARS, TEXT = "stars", "text"
"""The fields of a review, and the keys of its form."""
POSTED = Say("评价成功", "Review posted")
HINT = Say("说说你的体验", "How was it?")


class Reviews(TableFeature[R]):
    """Reviews are rows of `table`, which has `stars`, `text` and the field `key` for what is reviewed.

    `screen` names the app's screen for writing one. It takes the subject's id, shows `Form(view)`, and its button is
    `Do(reviews.post, id)`. `fill(ctx, id)` gives any other fields, and `where` those that all rows have. `posted` is
    the toast. Unless the table is a ledger, posting is also logged as the event "review", which deleting cannot undo.
    """

    def __init__(
        self,
        app: App[Any],
        table: type[R],
        key: str,
        *,
        screen: str = "write_review",
        posted: Words = POSTED,
        fill: Callable[[Context, int], Mapping[str, Any]] | None = None,
        where: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(app, table, key, where)
        self._screen, self._posted, self._fill = screen, posted, fill

    def open(self, subject: int) -> Handler:
        """The handler that opens the screen for writing."""
        return Go(self.screen(self._screen), subject)

    def Form(self, view: View, hint: Words = HINT) -> tuple[Widget, Widget]:
        """The five stars and the text area."""
        return StarPicker(STARS, view.get(STARS, 0)), TextArea(view, TEXT, hint)

    def post(self, ctx: Context, subject: int) -> None:
        """The effect that stores the review and closes the screen, or asks for the stars."""
        if not (stars := ctx.get(STARS, 0)):
            ctx.toast(Say("请先打分", "Choose the stars"))
            return
        fields = {**self.fields(subject), STARS: stars, TEXT: ctx.get(TEXT, "").strip()}
        ctx.state.add(self.table(**fields, **self._fill(ctx, subject) if self._fill else {}))
        if not self.table.ledger:
            ctx.log("review", subject)
        ctx.back()
        toast(ctx, self._posted)

    def delete(self, ctx: Context, id: int) -> None:
        """The effect that deletes the review with this id, and closes a dialog that asked."""
        ctx.state.delete(*ctx.state.all(self.table, id=id))
        ctx.close()
