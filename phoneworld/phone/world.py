"""All that apps and tasks can know in one episode: its seed, locale, content, state and clock."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any, NamedTuple, TypeVar

from phoneworld.language import Locale, Say, Words, translate
from phoneworld.state import State

Item = TypeVar("Item")

_SURNAMES = "林 Lin,陈 Chen,周 Zhou,许 Xu,沈 Shen,叶 Ye,宋 Song,唐 Tang,韩 Han,陆 Lu,顾 Gu,程 Cheng,夏 Xia,孟 Meng"
_GIVEN = "晓雨 Xiaoyu,子墨 Zimo,安然 Anran,一帆 Yifan,思远 Siyuan,若溪 Ruoxi,嘉禾 Jiahe,明轩 Mingxuan,可欣 Kexin"
SURNAMES, GIVEN_NAMES = ([Say(*name.split()) for name in names.split(",")] for names in (_SURNAMES, _GIVEN))


class Person(NamedTuple):
    """Someone's name and mobile number. `world.owner` is one."""

    name: Say
    phone: str


def make_person(rng: Random) -> Person:
    """Draws a fictional name and an 11-digit mobile number. Two draws may give the same name."""
    surname, given = rng.choice(SURNAMES), rng.choice(GIVEN_NAMES)
    name = Say(surname.zh + given.zh, f"{surname.en} {given.en}")
    return Person(name, f"1{rng.choice('3578')}{rng.randrange(10**9):09}")


class World:
    """One episode's seed, language, tables and clock, as setups and task templates get them.

    `state` holds the tables, `owner` is the person whose phone it is, and `start` is the time at the reset.
    """

    def __init__(
        self, seed: int, locale: Locale, variation: bool = False, screen: tuple[float, float] = (360, 800)
    ) -> None:
        """The phone makes one at every reset. `screen` is the width and height in dp."""
        self.seed, self.locale, self.variation = seed, locale, variation
        self.screen = screen
        """Its width and height in dp."""
        self.state = State()
        self.contents: dict[str, Any] = {}
        self.app_names: Mapping[str, Words] = {}
        """The shown name of each installed app, by its id."""
        rng = self.random("world")
        self.owner = make_person(rng)
        self.start = datetime(2026, 1, 5, 10) + timedelta(days=rng.randrange(340), minutes=rng.randrange(8 * 60))
        self.elapsed_ms = 0

    @property
    def now(self) -> datetime:
        """The virtual clock, to the minute."""
        return self.start + timedelta(minutes=self.elapsed_ms // 60_000)

    def random(self, purpose: str) -> Random:
        """Returns a new generator that depends only on the seed and on `purpose`, any text such as "shop.orders"."""
        return Random(f"{self.seed}:{purpose}")

    def tr(self, words: Words) -> str:
        """Returns the words in the episode's language. A plain string comes back as it is."""
        return translate(words, self.locale)

    def shuffled(self, items: Sequence[Item], purpose: str) -> Sequence[Item]:
        """Returns `items` as they are or, under `variation`, in an order that depends on the seed and on `purpose`."""
        return self.random(f"order:{purpose}").sample(items, len(items)) if self.variation else items
