"""The owner's one wallet. Every app pays through `Context.pay`, so a payment in one shows in the bills of another."""

from typing import Any

from phoneworld.phone import Payment, World

FIRST_BALANCE = 2_000_000


def balance(world: World) -> int:
    """Returns the cents in the owner's wallet now: ¥20,000 to ¥25,000 by seed, less all payments by "balance"."""
    spent = sum(payment.cents for payment in world.state.all(Payment, method="balance"))
    return FIRST_BALANCE + world.random("balance").randrange(500_000) - spent


def reference(world: World, kind: str, id: Any, digits: int = 8) -> str:
    """Returns a number of `digits` digits for a row, such as an order number: `reference(world, "order", order.id)`.

    The same seed, `kind` and `id` always give the same number, so it need not be stored.
    """
    return str(world.random(f"reference:{kind}:{id}").randrange(10 ** (digits - 1), 10**digits))
