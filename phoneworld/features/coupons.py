"""Coupons, which are claimed once, spent on an order, and given back if it is cancelled."""

from collections.abc import Callable, Mapping
from typing import Any

from phoneworld.features.base import R, Source, TableFeature, toast
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, World

CLAIMED = Say("领取成功", "Claimed")


class Coupons(TableFeature[R]):
    """The owner's coupons are rows of `table`, which has a `used` flag and should be `free_to_add`.

    The field `key` holds the id of the offer, and `where` any fields that all rows have. `make(world, id)` returns the
    row of an offer, where that has more fields. `claimed` is the toast.
    """

    def __init__(
        self,
        app: App[Any],
        table: type[R],
        *,
        key: str = "id",
        make: Callable[[World, int], R] | None = None,
        claimed: Words = CLAIMED,
        where: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(app, table, key, where)
        self._make, self._claimed = make, claimed

    def unused(self, source: Source) -> list[R]:
        """The coupons that are held and not yet spent."""
        return self.rows(source, used=False)

    def label(self, source: Source, id: int) -> Say:
        """For an offer's button: "Claim", "Claimed" or "Used"."""
        if not self.row(source, id):
            return Say("领券", "Claim")
        return Say("已使用", "Used") if self.rows(source, id, used=True) else Say("已领取", "Claimed")

    def give(self, world: World, id: int) -> R:
        """Returns the owner's coupon of this offer, and adds it if there is none."""
        if held := self.row(world, id):
            return held
        return world.state.add(self._make(world, id) if self._make else self.table(**self.fields(id)))

    def claim(self, ctx: Context, id: int) -> None:
        """The effect of an offer's button. Claiming twice gives no second coupon."""
        self.give(ctx.world, id)
        toast(ctx, self._claimed)

    def spend(self, source: Source, id: int) -> None:
        """Marks the coupon as used, if it is held."""
        self._set_used(source, id, True)

    def give_back(self, source: Source, id: int) -> None:
        """Makes the coupon usable again, if it is held."""
        self._set_used(source, id, False)

    def _set_used(self, source: Source, id: int, used: bool) -> None:
        if held := self.row(source, id):
            source.state.update(held, used=used)
