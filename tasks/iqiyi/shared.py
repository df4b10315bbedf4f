"""Targets, moves and checks that iQIYI's templates and cross-app ones share."""

from collections.abc import Callable, Sequence
from random import Random

from phoneworld.apps.iqiyi import account, downloads, membership, playback
from phoneworld.apps.iqiyi.app import iqiyi, show_of, today
from phoneworld.apps.iqiyi.browsing import search
from phoneworld.apps.iqiyi.content import GOLD_TIER, Plan, Show
from phoneworld.apps.iqiyi.parts import range_of, shows, tabs
from phoneworld.apps.iqiyi.records import NONE, Download, Membership, Purchase, Watched
from phoneworld.kit import timecode
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, paid
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Check, Holds, Inserted, Outcome, Updated

TO_DISCUSSION = Tap(Set("tab", "talk"))


def open_tab(name: str) -> Tap:
    return Tap(tabs.open(name))


def set_member(world: World, is_member: bool) -> Membership:
    """Makes the owner a Gold member who renews monthly, or a lapsed one, and moves their orders to fit."""
    row = world.state.row(Membership, GOLD_TIER)
    until = today(world) + abs(row.until - today(world)) * (1 if is_member else -1)
    for order in world.state.all(Purchase):
        world.state.update(order, day=order.day + until - row.until)
    return world.state.update(row, until=until, renewal=0 if is_member else NONE)


def is_untouched(world: World, show: Show) -> bool:
    return not world.state.get(Watched, show.id) and not world.state.find(Download, show=show.id)


def a_show(world: World, rng: Random, where: Callable[[Show], object] = lambda show: show.aired) -> do.Target[Show]:
    """A series that is neither in the history nor downloaded. The route ends on its page."""
    return do.named_item(world, rng, search, lambda show: where(show) and is_untouched(world, show))


def from_history(world: World, rng: Random) -> do.Target[Watched]:
    """The route ends on the history, which also holds the title's other season."""
    row = rng.choice(account.recent(world)[1:])
    other = show_of(world, row.show + (1 if row.show % 3 == 0 else -1))
    if not world.state.get(Watched, other.id):
        episode = row.episode % 15 + 2
        account.remember(world, other.id, episode, 200, -rng.randrange(12))
    return do.Target(world, rng, row, [Tap(account.history)], it=shows.get(world, row.show).name)


def play_episode(show: Show, episode: int) -> list[Move]:
    """From the page of a series that is at its first episode."""
    to_range = [Tap(Set("range", range_of(episode)))] if range_of(episode) else []
    return [Tap(Go(playback.episodes, show.id)), *to_range, Tap(Do(playback.play, show.id, episode))]


def playing(show: Show, episode: int, second: int | None = None) -> Check:
    """The series has been played, and stands at this episode, within a minute of `second` if that is given."""

    def test(outcome: Outcome) -> bool:
        row = outcome.world.state.find(Watched, show=show.id, episode=episode)
        return row is not None and row.turn > 0 and (second is None or abs(row.second - second) <= 60)

    def found(outcome: Outcome) -> str:
        row = outcome.world.state.get(Watched, show.id)
        return account.stopped_at(row).en if row and row.turn > 0 else "that it was not played"

    at = "" if second is None else f" at {timecode(second * 1000)}"
    return Holds(f"episode {episode} of “{show.name.en}” is played{at}", test, found)


def download(show: Show, episodes: Sequence[int], quality: int) -> list[Move]:
    """From a series' page."""
    moves: list[Move] = [Tap(Go(downloads.choose_downloads, show.id))]
    moves += [Tap(Do(downloads.pick_quality, quality))] * (quality != 1)
    shown = 0
    for episode in episodes:
        if range_of(episode) != shown:
            shown = range_of(episode)
            moves.append(Tap(Set("range", shown)))
        moves.append(Tap(Do(downloads.pick, show.id, episode)))
    return [*moves, Tap(downloads.start)]


def downloaded(show: Show, episodes: Sequence[int], quality: int) -> Check:
    return AllOf(*(Inserted(Download, show=show.id, episode=episode, quality=quality) for episode in episodes))


def buy_plan(plan: Plan) -> list[Move]:
    """From a main tab."""
    choices = (("tier", plan.tier, GOLD_TIER), ("term", plan.id % 6, 0))
    picks = (Tap(Set(key, value)) for key, value, first in choices if value != first)
    return [open_tab("vip"), Tap(membership.plans), *picks, Tap(membership.payment.page), Tap(membership.payment.pay)]


def bought(world: World, plan: Plan, **fields: int) -> Check:
    return AllOf(
        Inserted(Purchase, plan=plan.id),
        Updated(world.state.row(Membership, plan.tier), **membership.after_buying(world, plan) | fields),
        paid(world, iqiyi.name, cents=plan.price),
    )
