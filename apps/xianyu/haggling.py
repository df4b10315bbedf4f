"""How a seller answers offers. Each answer says what would move the seller further."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from phoneworld.apps.xianyu.content import Item
from phoneworld.formats import money
from phoneworld.language import Say, say

_WORDS = {
    "firm": ("不议价，最低就是{sum}。", "No haggling, sorry. {sum} is my lowest."),
    "accepted": ("行，{sum}成交，已改价。", "Deal at {sum}. I have changed the price."),
    "refused": ("太低了，不到标价一半的不考虑。", "Too low. I ignore anything under half the listed price."),
    "countered": (
        "{sum}吧。你再加点，我还能再让一次。",
        "I can do {sum}. Raise your offer and I will come down once more.",
    ),
    "held": ("你没加价呀，还是{sum}。加一点我再让。", "You have not gone up, so it stays at {sum}. Raise it a little."),
    "final": ("最低{sum}，不能再少了。", "{sum} is my lowest. I will not go under it."),
}


class Round(NamedTuple):
    """The seller's answer to an offer, and the price after it."""

    verdict: str
    price: int

    @property
    def words(self) -> Say:
        return say(*_WORDS[self.verdict], sum=money(self.price))


def rounds(item: Item, offers: Iterable[int]) -> Iterator[Round]:
    """A seller takes any offer from the floor up. Below it, they come halfway, and to the floor once it is raised."""
    price, last = item.price, 0
    for cents in offers:
        if item.floor == item.price:
            verdict = "firm"
        elif cents >= item.floor:
            verdict, price = "accepted", min(price, cents)
        elif cents * 2 < item.price:
            verdict = "refused"
        elif price == item.floor or 0 < last < cents:
            verdict, price = "final", item.floor
        else:
            verdict = "held" if last else "countered"
            price, last = min(price, (item.price + item.floor) // 200 * 100), cents
        yield Round(verdict, price)
