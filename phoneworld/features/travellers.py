"""The people whom the owner books for, whom the travel apps share, and the screens that edit them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from phoneworld.describing import Shown, describe
from phoneworld.features.editor import NEW, Editor
from phoneworld.kit import (
    AccentBar,
    ActionBar,
    Button,
    Card,
    Chips,
    Dialog,
    FormRow,
    Group,
    IconButton,
    Input,
    Note,
    Page,
    Price,
    Tag,
    TextAction,
    Tick,
    toggled,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, ORANGE, WHITE
from phoneworld.kit.fields import MobileInput
from phoneworld.kit.material import GonePage
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Do, Go, Pick, Record, Screen, View, World, fills
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.world.people import Contact, seed_contacts

__all__ = [
    "KINDS",
    "OWNER",
    "Traveller",
    "TravellerBook",
    "chosen_travellers",
    "confirm_travellers",
    "random_document",
    "seed_travellers",
    "toggle_traveller",
    "traveller_book",
]

OWNER = 0
"""The id of the owner's own `Traveller`, which cannot be deleted."""
TRAVELLERS = "travellers"
"""The key under which a booking screen keeps the ids of who is going."""
KINDS = {"adult": Say("成人", "Adult"), "child": Say("儿童", "Child"), "student": Say("学生", "Student")}
"""The name of each `kind` of traveller."""


class Traveller(Record, table="owner.travellers"):
    """A saved person. `document` is their 18-character ID number, and `kind` is a key of `KINDS`."""

    name: str
    document: str
    phone: str
    kind: str = "adult"


def random_document(rng: Random, kind: str = "adult") -> str:
    """Returns an ID number with a birth date that suits the `kind` of traveller. Its region does not exist."""
    year = {"adult": 1968, "student": 2003, "child": 2015}[kind] + rng.randrange(30 if kind == "adult" else 4)
    return f"990{rng.randint(101, 129)}{year}{rng.randint(1, 12):02}{rng.randint(1, 28):02}{rng.randrange(10_000):04}"


@fills(Traveller, Contact)
def seed_travellers(world: World) -> None:
    """A setup that saves the owner and five contacts: three adults, a student and a child.

    Several apps may run it, and only the first adds rows.
    """
    if Traveller in world.state.tables:
        return
    seed_contacts(world)
    rng, kinds = world.random("travellers"), ["adult", "adult", "adult", "student", "child"]
    world.state.add(Traveller(name=world.tr(world.owner.name), document=random_document(rng), phone=world.owner.phone))
    for contact, kind in zip(rng.sample(world.state.all(Contact), 5), rng.sample(kinds, 5), strict=True):
        world.state.add(
            Traveller(name=contact.name, document=random_document(rng, kind), phone=contact.phone, kind=kind)
        )


def chosen_travellers(view: View) -> list[Traveller]:
    """Returns who has been chosen on this booking screen, in that order, without anyone deleted since."""
    ids: tuple[int, ...] = view.get(TRAVELLERS, ())
    return [person for id in ids if (person := view.state.get(Traveller, id))]


def _Lines(person: Traveller) -> Widget:
    me = Tag(Say("本人", "Me"), ORANGE) if person.id == OWNER else None
    name = Row(Text(person.name, 15.5, bold=True), Tag(KINDS[person.kind], "#2f81f7"), me, gap=6)
    return Column(name, Note(f"{person.document[:4]}**********{person.document[-4:]}"), flex=1, gap=2)


def _document_problem(text: str) -> Words | None:
    return (
        None
        if re.fullmatch(r"[0-9]{17}[0-9Xx]", text)
        else Say("请输入18位证件号码", "Enter an 18-character ID number")
    )


def _inputs(old: Traveller) -> list[Input]:
    return [
        Input("name", Say("姓名", "Name"), Say("与证件一致", "As on their ID"), old.name),
        Input(
            "document",
            Say("证件号码", "ID number"),
            Say("18位身份证号", "18 characters"),
            old.document,
            rule=_document_problem,
            limit=18,
        ),
        MobileInput("phone", Say("手机号", "Mobile"), Say("用于接收行程通知", "For travel alerts"), old.phone),
    ]


def _duplicate(view: View, person: Traveller) -> Words | None:
    taken = any(other.id != person.id for other in view.state.all(Traveller, document=person.document))
    return Say("该证件号码已添加过", "That ID number is already saved") if taken else None


def toggle_traveller(ctx: Context, id: int) -> None:
    """The effect that ticks or unticks the traveller with this id, on the screen for choosing."""
    ctx.set(chosen=toggled(ctx.get("chosen", ctx.entry.args[0]), id))


def confirm_travellers(ctx: Context) -> None:
    """The effect of that screen's Done button, which hands the ticked people to the booking screen under it."""
    ctx.run(Pick(TRAVELLERS, ctx.get("chosen", ctx.entry.args[0])))


@dataclass(frozen=True)
class TravellerBook:
    """What `traveller_book` adds to an app.

    `manage` is the screen that lists everyone, and `choose` the one that ticks who is going; it takes the ids ticked so
    far. `editor` is the form that either of them opens to add, edit or delete a person.
    """

    manage: Screen[[]]
    choose: Screen[[tuple[int, ...]]]
    editor: Editor[Traveller]
    title: Say

    def Chosen(self, view: View, fare: Callable[[Traveller], int]) -> Widget:
        """Returns the card of a booking screen that lists who is going, each at `fare(person)` cents.

        Its last row opens the screen for choosing. Read the choice with `chosen_travellers`.
        """
        people = chosen_travellers(view)
        words = say("选择{who}", "Choose {who}", who=Say(self.title.zh, self.title.en.lower()))
        add = Row(
            Icon("plus_circle_outline", 19, ACCENT_INK),
            Text(words, 15, ACCENT_INK),
            h=34,
            gap=6,
            justify="center",
            on_tap=Go(self.choose, tuple(person.id for person in people)),
        )
        return Card(*(Row(_Lines(person), Price(fare(person), 15, ORANGE)) for person in people), add)


def traveller_book(app: App[Any], title: Say) -> TravellerBook:
    """Adds the saved travellers to `app`, and returns their `TravellerBook`. `title` is the app's word for them.

    The screens are `travellers`, `choose_travellers`, `edit_traveller` and `confirm_delete_traveller`.
    """
    app.setup(seed_travellers)
    editor = Editor(
        app,
        Traveller,
        blank=lambda view: Traveller(name="", document="", phone=""),
        inputs=_inputs,
        choices=("kind",),
        check=_duplicate,
        screen="edit_traveller",
        confirm="confirm_delete_traveller",
        saved=Say("已保存", "Saved"),
    )

    def listing(view: View, chosen: tuple[int, ...] | None) -> Widget:
        def card(person: Traveller) -> Widget:
            edit = editor.open(person.id)
            pencil = IconButton("square_edit_outline", say("编辑{it}", "Edit {it}", it=person.name), edit, GREY, 19)
            row = Row(None if chosen is None else Tick(person.id in chosen), _Lines(person), pencil, gap=10)
            if chosen is None:
                return Card(row, on_tap=edit, label=person.name)
            return Column(
                row,
                pad=12,
                margin=(8, 4),
                bg=WHITE,
                radius=12,
                on_tap=Do(toggle_traveller, person.id),
                role="checkbox",
                flags=("checked",) * (person.id in chosen),
            )

        add = Row(
            Icon("plus_circle_outline", 19, ACCENT_INK),
            Text(Say("添加", "Add"), 15, ACCENT_INK),
            gap=6,
            justify="center",
        )
        done = None if chosen is None else ActionBar(Button(Say("完成", "Done"), Do(confirm_travellers), flex=1))
        return Page(
            AccentBar(title),
            List(Card(add, on_tap=editor.open()), *map(card, view.state.all(Traveller))),
            done,
        )

    @app.screen_with(dark=True)
    def travellers(view: View) -> Widget:
        return listing(view, None)

    @app.screen_with(dark=True)
    def choose_travellers(view: View, chosen: tuple[int, ...]) -> Widget:
        return listing(view, view.get("chosen", chosen))

    @app.layer
    def confirm_delete_traveller(view: View, id: int) -> Widget:
        person = view.state.get(Traveller, id)
        return Dialog(
            Say("确定删除？", "Delete this person?"),
            person.name if person else "",
            Say("删除", "Delete"),
            Do(editor.delete, id),
        )

    @app.screen_with(dark=True)
    def edit_traveller(view: View, id: int) -> Widget:
        if (person := editor.draft(view, id)) is None:
            return GonePage()
        kinds = Row(
            Row(Text(Say("类型", "Type"), 14, bold=True), w=78),
            Chips("kind", list(KINDS.items()), person.kind),
            pad=(0, 10),
        )
        delete = None if id in (NEW, OWNER) else TextAction(Say("删除", "Delete"), editor.deleting(id), WHITE)
        return Page(
            AccentBar(Say("添加信息", "Add a person") if id == NEW else Say("编辑信息", "Edit details"), delete),
            List(Group(*(FormRow(view, input) for input in _inputs(person)), kinds)),
            ActionBar(Button(Say("保存", "Save"), Do(editor.save, id), flex=1)),
        )

    return TravellerBook(travellers, choose_travellers, editor, title)


describe(Traveller, "traveller", document="ID number", phone="mobile", kind=Shown("type", KINDS))
