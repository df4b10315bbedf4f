"""A cart: a table with a line for each product in each of its variants."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic

from phoneworld.features.base import Feature, R, Source
from phoneworld.kit import Checkbox, Stepper
from phoneworld.language import Words, say
from phoneworld.phone import App, Context, Do, Record, World
from phoneworld.state import check_fields
from phoneworld.ui import Widget

Items = tuple[Any, ...]
"""Lines as plain values, for an order or a screen's argument: each is a line's keys, followed by its count."""


def changed_items(items: Items, keys: tuple[Hashable, ...], by: int) -> Items:
    """For a cart that is one value, not a table: `items`, sorted, with `by` more of the line that has these keys."""
    counts = Counter({line[:-1]: line[-1] for line in items})
    counts[keys] += by
    return tuple(sorted((*own, count) for own, count in (+counts).items()))


class Cart(Feature, Generic[R]):
    """A cart. Its lines are rows of `table`, which has a `count`, and to tick lines an ignored `ticked`.

    `keys` names the fields that tell lines apart, such as `("product", "size")`, and methods take their values in that
    order. A line holds at most `most`, and `too_many` is the toast past that. `fill(world, *keys)` gives a new line's
    other fields, and `where` those that all lines have.
    """

    def __init__(
        self,
        app: App[Any],
        table: type[R],
        keys: Sequence[str],
        *,
        most: int = 99,
        too_many: Words = "",
        fill: Callable[..., Mapping[str, Any]] | None = None,
        where: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(app)
        self.table, self.keys, self.most, self.where, self._fill = table, keys, most, dict(where or {}), fill
        self.too_many = too_many or say("每种最多购买{n}件", "At most {n} of each", n=most)
        check_fields(table, (*keys, "count", *self.where))

    def fields(self, *keys: Hashable) -> dict[str, Any]:
        """The fields of the line with these keys, apart from its count."""
        return {**self.where, **dict(zip(self.keys, keys, strict=True))}

    def lines(self, source: Source, **where: object) -> list[R]:
        """The lines that have the fields in `where`, oldest first."""
        return source.state.all(self.table, **where, **self.where)

    def line(self, source: Source, *keys: Hashable) -> R | None:
        """The line with these keys, or None."""
        return source.state.find(self.table, **self.fields(*keys))

    def keys_of(self, line: R) -> tuple[Any, ...]:
        """A line's keys."""
        return tuple([getattr(line, name) for name in self.keys])

    def items(self, lines: Iterable[R]) -> Items:
        """The lines as plain values, in the order given."""
        return tuple([(*self.keys_of(line), _count(line)) for line in lines])

    def count(self, source: Source, **where: object) -> int:
        """How many things are in the lines that have the fields in `where`."""
        return sum(map(_count, self.lines(source, **where)))

    def put(self, world: World, *keys: Hashable, count: int = 1) -> R | None:
        """Adds `count` to a line, or makes the line, and returns it. Returns None if that would be too many."""
        line = self.line(world, *keys)
        if (total := count + (_count(line) if line else 0)) > self.most:
            return None
        if line:
            return world.state.update(line, count=total)
        others = self._fill(world, *keys) if self._fill else {}
        return world.state.add(self.table(**{**self.fields(*keys), **others, "count": count}))

    def take_out(self, source: Source, items: Items) -> None:
        """Deletes the lines of these items, as once they are ordered."""
        source.state.delete(*filter(None, (self.line(source, *item[:-1]) for item in items)))

    def empty(self, source: Source, **where: object) -> None:
        """Deletes the lines that have the fields in `where`."""
        source.state.delete(*self.lines(source, **where))

    def add_one(self, ctx: Context, *keys: Hashable) -> None:
        """The effect of a plus button."""
        if not self.put(ctx.world, *keys):
            ctx.toast(self.too_many)

    def remove_one(self, ctx: Context, *keys: Hashable) -> None:
        """The effect of a minus button. The last one takes the line with it."""
        if (line := self.line(ctx, *keys)) and _count(line) > 1:
            ctx.state.update(line, count=_count(line) - 1)
        elif line:
            ctx.state.delete(line)

    def tick(self, ctx: Context, ids: tuple[int, ...], on: bool) -> None:
        """The effect that ticks the lines with these ids, or unticks them."""
        for line in self.lines(ctx):
            if line.id in ids:
                ctx.state.update(line, ticked=on)

    def remove(self, ctx: Context, ids: tuple[int, ...]) -> None:
        """The effect of a dialog that confirms removing the lines with these ids."""
        ctx.state.delete(*(line for line in self.lines(ctx) if line.id in ids))
        ctx.back()

    def Stepper(self, count: int, name: Words, *keys: Hashable) -> Widget:
        """The minus and plus buttons of the line with these keys, which now holds `count`. `name` labels them."""
        return Stepper(count, Do(self.remove_one, *keys), Do(self.add_one, *keys), name)

    def Checkbox(self, lines: Sequence[R], label: Words) -> Widget:
        """Ticks one line or several, and is ticked when all of them are."""
        on = all(vars(line)["ticked"] for line in lines)
        return Checkbox(on, Do(self.tick, tuple(line.id for line in lines), not on), label)


def _count(line: Record) -> int:
    count: int = vars(line)["count"]
    return count
