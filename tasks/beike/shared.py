"""Draws, moves and checks for Beike's templates and for cross-app ones."""

from collections.abc import Callable, Iterable
from random import Random

from phoneworld.apps.beike import calculators, estates, finding, listings, mapping, owning, viewings
from phoneworld.apps.beike.app import city
from phoneworld.apps.beike.content import SALE, Estate, Home, size
from phoneworld.apps.beike.filters import PANELS, Rules, found, parted
from phoneworld.apps.beike.finance import Loan
from phoneworld.apps.beike.parts import followed, main_tabs, typed_price
from phoneworld.apps.beike.records import OwnHome, Plan, Viewing
from phoneworld.formats import two_decimals
from phoneworld.kit import QUERY
from phoneworld.language import Say, say
from phoneworld.phone import Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Press, Tap, Type
from phoneworld.verifiers import Check, Inserted
from phoneworld.world import DISTRICTS

BACK = Press("back")
ME, FOLLOWING = Tap(main_tabs.open("me")), Tap(main_tabs.open("following"))


def untouched(world: World, home: Home) -> bool:
    return not followed.has(world, home.id) and not world.state.find(Viewing, home=home.id)


def a_home(world: World, rng: Random, kind: int = SALE, where: Callable[[Home], bool] = lambda _: True) -> Home:
    return rng.choice([home for home in found(city(world), kind) if untouched(world, home) and where(home)])


def called(home: Home) -> Say:
    """An estate and an area name one home."""
    deal = Say("在售", "for sale") if home.kind == SALE else Say("出租", "to rent")
    return say(
        "{it}{deal}的{area}那套房",
        "the {area} home {deal} in {it}",
        it=home.estate.name,
        deal=deal,
        area=size(home.area),
    )


def shortlists(world: World, kind: int, beds: Iterable[int] = (2, 3)) -> list[tuple[int, int, Rules, list[Home]]]:
    """For each district and number of bedrooms: those two, their rules, and the homes that meet them."""
    choices = [
        (district, n, (f"beds:{n - 1}", f"district:{district}")) for n in beds for district in range(len(DISTRICTS))
    ]
    return [(*choice, found(city(world), kind, choice[2])) for choice in choices]


def free_slot(world: World, rng: Random, days: Iterable[int]) -> tuple[int, int]:
    return rng.choice(
        [(day, slot) for day in days for slot in viewings.SLOTS if not world.state.find(Viewing, day=day, minute=slot)]
    )


def slot_for(world: World, rng: Random, home: Home) -> tuple[int, int]:
    return free_slot(world, rng, (day for day in viewings.coming_days(world) if viewings.is_open(home, day)))


def show(home: Home) -> Tap:
    return Tap(Go(listings.listing, home.id))


def open_estate(estate: Estate) -> list[Move]:
    return [Tap(finding.search), Type(QUERY, estate.name, submit=True, free=True), Tap(Go(estates.estate, estate.id))]


def open_home(home: Home) -> list[Move]:
    kind = [Tap(Handler(finding.switch_kind, (home.kind,)))] if home.kind != SALE else []
    return [Tap(finding.search), Type(QUERY, home.estate.name, submit=True, free=True), *kind, show(home)]


def set_filters(rules: Rules, free: bool = True) -> list[Move]:
    """On the list or the map. They are `free` where they only help to find something."""
    moves: list[Move] = []
    for place, (_, groups) in enumerate(PANELS):
        if own := [rule for rule in rules if parted(rule)[0] in groups]:
            moves.append(Tap(Set("panel", place) if moves else Handler(finding.filter_panel, (place,))))
            moves += [Tap(Handler(finding.tick, (rule,)), free=free) for rule in own]
    return [*moves, Tap(finding.apply_filters, free=free)]


def browse(kind: int, rules: Rules, order: int = 0, free: bool = True) -> list[Move]:
    sorting = [Tap(finding.choose_sort), Tap(Pick("sort", order), free=True)] if order else []
    return [Tap(Go(finding.browse, kind)), *set_filters(rules, free), *sorting]


def open_map(kind: int = SALE) -> list[Move]:
    return [Tap(mapping.map_search), *([Tap(Handler(finding.switch_kind, (kind,)))] if kind != SALE else [])]


def choose(**values: int) -> list[Move]:
    return [Tap(Set(key, value)) for key, value in values.items()]


def book(day: int, minute: int, *more: Move) -> list[Move]:
    """On a home's page, to which it returns."""
    return [Tap(viewings.book), *choose(day=day, minute=minute), *more, Tap(viewings.confirm)]


def work_out(loan: Loan, priced: bool = True) -> list[Move]:
    """From the button of the calculator to its result. A home's own calculator is `priced` already."""
    usual = Loan(loan.price)
    changed = {
        key: getattr(loan, key) for key in ("down", "years", "method") if getattr(loan, key) != getattr(usual, key)
    }
    return [
        Tap(calculators.calculator),
        *(choose(loan=loan.kind) if loan.kind else ()),
        *choose(**changed),
        *(() if priced else [Type("price", typed_price(loan.price))]),
        *([Type("fund", typed_price(loan.fund))] if loan.fund else ()),
        *([Type("rate", two_decimals(loan.rate))] if loan.rate != usual.rate else ()),
        Tap(calculators.calculate),
    ]


def planned(loan: Loan) -> Check:
    return Inserted(Plan, **loan._asdict())


def value_home(world: World, own: OwnHome) -> list[Move]:
    return [
        Tap(owning.valuing),
        Tap(owning.pick_estate),
        Type(QUERY, city(world).estates[own.estate].name, free=True),
        Tap(Pick("estate", own.estate)),
        *choose(beds=own.beds, facing=own.facing, floor=own.floor, finish=own.finish),
        Type("area", f"{own.area / 10:g}"),
        Tap(owning.value),
    ]
