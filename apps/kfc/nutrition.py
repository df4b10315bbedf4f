"""Energy and allergens of every single dish, and the owner's allergy alerts."""

from phoneworld.apps.kfc.app import CHERRY, chain, kfc
from phoneworld.apps.kfc.content import BURGERS, CHANGES, Dish
from phoneworld.apps.kfc.meals import allergen_words, allergens_of, standard
from phoneworld.apps.kfc.parts import Photo, kcal
from phoneworld.apps.kfc.records import Allergy
from phoneworld.apps.kfc.words import ALLERGENS, CATEGORIES
from phoneworld.features import Marks
from phoneworld.kit import (
    Card,
    Fact,
    Group,
    Heading,
    IconButton,
    Note,
    Page,
    Price,
    Progress,
    SwitchRow,
    Tabs,
    TitleBar,
)
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

DAILY_KCAL = 2000
ALERTS, GUIDE = Say("过敏提醒", "Allergy alerts"), Say("营养与致敏原", "Nutrition")
alerts = Marks(kfc, table=Allergy, key="allergen")


def _allergens(view: View, own: Dish) -> Words:
    return allergen_words(allergens_of(chain(view), standard(own)))


def Facts(view: View, own: Dish) -> Widget:
    return Card(
        Heading(Say("标准份营养", "A standard portion")),
        Fact(Say("热量", "Energy"), kcal(own.kcal)),
        Progress(own.kcal, DAILY_KCAL, CHERRY),
        Fact(Say("占每日参考值", "Share of a day's intake"), f"{own.kcal * 100 // DAILY_KCAL}%"),
        Fact(Say("致敏原", "Allergens"), _allergens(view, own)),
        *(
            Fact(CHANGES[key].name, say("{n}千卡", "{n} kcal", n=f"{CHANGES[key].kcal:+}"))
            for key in own.changes
            if CHANGES[key].kcal
        ),
    )


@kfc.screen
def guide(view: View) -> Widget:
    def row(own: Dish) -> Widget:
        words = Column(
            Text(own.name, 14, bold=True, lines=2),
            Note(say("致敏原：{it}", "Allergens: {it}", it=_allergens(view, own)), 2),
            flex=1,
            gap=2,
        )
        return Card(
            Row(Photo(own, 44), words, Text(kcal(own.kcal), 13, CHERRY, bold=True), gap=10),
            pad=10,
            on_tap=Go(facts, own.id),
        )

    category = view.get("category", BURGERS)
    return Page(
        TitleBar(GUIDE, IconButton("bell_outline", ALERTS, Go(allergies))),
        Tabs("category", list(enumerate(CATEGORIES))[BURGERS:], category, spread=False),
        List(*map(row, chain(view).under(category)), key=f"guide {category}"),
    )


@kfc.screen
def facts(view: View, id: int) -> Widget:
    own = chain(view).dishes[id]
    return Page(
        TitleBar(GUIDE),
        List(
            Photo(own, None, 240, 0),
            Card(Text(own.name, 19, bold=True, lines=2), Row(Price(own.cents))),
            Facts(view, own),
        ),
    )


@kfc.screen
def allergies(view: View) -> Widget:
    def row(key: str) -> Widget:
        count = sum(key in own.allergens for own in chain(view).dishes)
        return SwitchRow(
            ALLERGENS[key],
            alerts.has(view, key),
            Do(alerts.toggle, key),
            say("{n}款餐品含有", "Dishes with it: {n}", n=count),
        )

    about = Note(
        Say("开启后，菜单会标出含有该致敏原的餐品", "The menu marks dishes that have what you turn on here."), 2
    )
    return Page(TitleBar(ALERTS), List(Column(about, pad=(16, 10)), Group(*map(row, ALLERGENS))))
