"""A store's menu at the hour of the pick-up."""

from phoneworld.apps.kfc import building, stores
from phoneworld.apps.kfc.app import CHERRY, GOLD, chain, kfc
from phoneworld.apps.kfc.content import BREAKFAST, HOURS, MODES, SETS, Dish
from phoneworld.apps.kfc.meals import allergen_words, allergens_of, energy_of, standard, subtotal
from phoneworld.apps.kfc.parts import Counter, Photo, kcal
from phoneworld.apps.kfc.records import DAY, Allergy, Bag, obstacle, pickup_words
from phoneworld.apps.kfc.words import CATEGORIES, FACES
from phoneworld.kit import (
    BackButton,
    Empty,
    Field,
    IconButton,
    LazyGrid,
    Link,
    Note,
    Page,
    Price,
    Sideways,
    Tag,
    TopBar,
    selected,
)
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Go, Set, View
from phoneworld.ui import Column, Emoji, Icon, List, Row, Spacer, Text, Widget


def first_category(pickup: int) -> int:
    return BREAKFAST if pickup and pickup % DAY < HOURS[BREAKFAST][1] else SETS


def refusal(dish: Words, store: Words, why: Words) -> Say:
    return join(dish, store, why)


def _card(view: View, dish: Dish) -> Widget:
    content, own, parts = chain(view), view.state.row(Bag), standard(dish)
    why = obstacle(view.world, own.store, own.pickup, dish.id)
    risky = [key for key in allergens_of(content, parts) if view.state.find(Allergy, allergen=key)]
    if why:
        end = Row(Text(why, 12, GREY, bold=True), h=26, label=refusal(dish.name, content.stores[own.store].name, why))
    else:
        verb = Text(Say("选配", "Build") if dish.slots else Say("选购", "Choose"), 12, WHITE, bold=True)
        end = Row(Price(dish.cents), Spacer(), Row(verb, h=24, pad=(9, 0), radius=4, bg=CHERRY), h=26)
    note = say("任选{n}件", "Pick any {n}", n=dish.any_of) if dish.any_of else kcal(energy_of(content, parts))
    words = Column(
        Column(Text(dish.name, 13.5, GREY if why else INK, bold=True, lines=2), h=38),
        Row(
            Note(note),
            Spacer(),
            Tag(say("含{it}", "{it}", it=allergen_words(risky[:1])), GOLD, "wash") if risky else None,
            h=18,
        ),
        end,
        pad=8,
    )
    return Column(
        Photo(dish, None, 104, 0),
        words,
        flex=1,
        bg=WHITE,
        radius=6,
        on_tap=None if why else Go(building.dish, dish.id, ()),
    )


def _foot(view: View) -> Widget:
    lines = view.state.row(Bag).lines
    count = sum(line[2] for line in lines)
    note = say("已选{n}件", "{n} in your bag", n=count)
    return Counter(subtotal(chain(view), lines), note, Say("查看餐袋", "View bag"), Go(kfc.screens["bag"]), bool(count))


@kfc.screen_with(dark=True)
def menu(view: View) -> Widget:
    content, own = chain(view), view.state.row(Bag)
    category = view.get("category", first_category(own.pickup))

    def tab(n: int) -> Widget:
        on = n == category
        return Column(
            Emoji(FACES[n], 28),
            Text(CATEGORIES[n], 11.5, WHITE if on else INK, bold=on),
            w=66,
            pad=(0, 6),
            gap=2,
            align="center",
            radius=8,
            bg=CHERRY if on else None,
            on_tap=Set("category", n),
            role="tab",
            flags=selected(on),
        )

    order = sorted(range(len(CATEGORIES)), key=lambda n: n != first_category(own.pickup))
    name = Row(
        Text(content.stores[own.store].name, 17, WHITE, bold=True),
        Icon("chevron_down", 20, WHITE),
        flex=1,
        on_tap=Go(stores.stores),
    )
    how = Row(
        Text(join(MODES[own.mode], pickup_words(own.pickup)), 13, WHITE, flex=1),
        Link(Say("修改", "Change"), Go(stores.store, own.store), WHITE),
        pad=(16, 0, 12, 8),
        bg=CHERRY,
    )
    return Page(
        TopBar(BackButton(WHITE), name, IconButton("magnify", Say("搜索", "Search"), Go(search), WHITE), bg=CHERRY),
        how,
        Sideways("categories", [tab(n) for n in order], 0, 6),
        List(Spacer(8), LazyGrid(content.under(category), lambda dish: _card(view, dish)), key=f"dishes {category}"),
        _foot(view),
    )


@kfc.screen_with(focus="query")
def search(view: View) -> Widget:
    query = view.get("query", "")
    found = [dish for dish in chain(view).dishes if matches(query, dish.name, CATEGORIES[dish.category])]
    box = Row(Field(view, "query", Say("搜索餐品", "Search the menu")), bg=PAPER, radius=8, pad=(10, 0), flex=1)
    cards = LazyGrid(found, lambda dish: _card(view, dish)) if found else Empty(Say("没有找到餐品", "No such dish"))
    return Page(TopBar(BackButton(), box), List(Spacer(8), cards, key=f"found {query}"), _foot(view))
