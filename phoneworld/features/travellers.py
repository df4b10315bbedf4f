"""The people whom the owner books for, whom the travel apps share, and the screens that edit them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from phoneworld.describing import Shown, describe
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
    submitted,
    toggled,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, ORANGE, WHITE
from phoneworld.kit.fields import MobileInput
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Context, Do, Go, Pick, Record, Screen, View, World
from phoneworld.ui import Column, Icon, List, Row, Text, Widget
from phoneworld.world.people import Contact, seed_contacts

NEW = -1
OWNER = 0
TRAVELLERS = "travellers"
"""The key under which a booking screen keeps the ids of who is going."""
KINDS = {"adult": Say("成人", "Adult"), "child": Say("儿童", "Child"), "student": Say("学生", "Student")}


class Traveller(Record, table="owner.travellers"):
    name: str
    document: str
    phone: str
    kind: str = "adult"


def random_document(rng: Random, kind: str = "adult") -> str:
    """An identity number of a region that does not exist."""
    year = {"adult": 1968, "student": 2003, "child": 2015}[kind] + rng.randrange(30 if kind == "adult" else 4)
    return f"990{rng.randint(101, 129)}{year}{rng.randint(1, 12):02}{rng.randint(1, 28):02}{rng.randrange(10_000):04}"


def seed_travellers(world: World) -> None:
    """The owner and five contacts. Several apps may call it."""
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
    ids: tuple[int, ...] = view.get(TRAVELLERS, ())
    return [person for id in ids if (person := view.state.get(Traveller, id))]


def TravellerLines(person: Traveller) -> Widget:
    me = Tag(Say("本人", "Me"), ORANGE) if person.id == OWNER else None
    name = Row(Text(person.name, 15.5, bold=True), Tag(KINDS[person.kind], "#2f81f7"), me, gap=6)
    return Column(name, Note(f"{person.document[:4]}**********{person.document[-4:]}"), flex=1, gap=2)


def _document_problem(text: str) -> Words | None:
    return (
        None
        if re.fullmatch(r"[0-9]{17}[0-9Xx]", text)
        else Say("请输入18位证件号码", "Enter an 18-character ID number")
    )


def _draft(view: View, id: int) -> tuple[Traveller, list[Input]]:
    old = view.state.get(Traveller, id) or Traveller(name="", document="", phone="")
    return old, [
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


def save_traveller(ctx: Context, id: int) -> None:
    old, inputs = _draft(ctx, id)
    if (typed := submitted(ctx, inputs)) is None:
        return
    if any(other.id != id for other in ctx.state.all(Traveller, document=typed["document"])):
        ctx.toast(Say("该证件号码已添加过", "That ID number is already saved"))
        return
    values: dict[str, Any] = {**typed, "kind": ctx.get("kind", old.kind)}
    if ctx.state.get(Traveller, id):
        ctx.state.update(old, **values)
    else:
        ctx.state.add(Traveller(**values))
    ctx.back()
    ctx.toast(Say("已保存", "Saved"))


def delete_traveller(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Traveller, id=id))
    ctx.back()
    ctx.back()


def toggle_traveller(ctx: Context, id: int) -> None:
    ctx.set(chosen=toggled(ctx.get("chosen", ctx.entry.args[0]), id))


def confirm_travellers(ctx: Context) -> None:
    ctx.run(Pick(TRAVELLERS, ctx.get("chosen", ctx.entry.args[0])))


@dataclass(frozen=True)
class TravellerBook:
    manage: Screen[[]]
    choose: Screen[[tuple[int, ...]]]
    edit: Screen[[int]]
    confirm_delete: Screen[[int]]
    title: Say

    def Chosen(self, view: View, fare: Callable[[Traveller], int]) -> Widget:
        """The card of a booking screen that lists who is going."""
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
        return Card(*(Row(TravellerLines(person), Price(fare(person), 15, ORANGE)) for person in people), add)


def traveller_book(app: App[Any], title: Say) -> TravellerBook:
    """Adds the screens to an app, under its own word for travellers."""
    app.setup(seed_travellers)

    def listing(view: View, chosen: tuple[int, ...] | None) -> Widget:
        def card(person: Traveller) -> Widget:
            edit = Go(edit_traveller, person.id)
            pencil = IconButton("square_edit_outline", say("编辑{it}", "Edit {it}", it=person.name), edit, GREY, 19)
            row = Row(None if chosen is None else Tick(person.id in chosen), TravellerLines(person), pencil, gap=10)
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
            List(Card(add, on_tap=Go(edit_traveller, NEW)), *map(card, view.state.all(Traveller))),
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
        return Dialog(
            Say("确定删除？", "Delete this person?"),
            _draft(view, id)[0].name,
            Say("删除", "Delete"),
            Do(delete_traveller, id),
        )

    @app.screen_with(dark=True)
    def edit_traveller(view: View, id: int) -> Widget:
        old, inputs = _draft(view, id)
        kinds = Row(
            Row(Text(Say("类型", "Type"), 14, bold=True), w=78),
            Chips("kind", list(KINDS.items()), view.get("kind", old.kind)),
            pad=(0, 10),
        )
        delete = (
            None if id in (NEW, OWNER) else TextAction(Say("删除", "Delete"), Go(confirm_delete_traveller, id), WHITE)
        )
        return Page(
            AccentBar(Say("添加信息", "Add a person") if id == NEW else Say("编辑信息", "Edit details"), delete),
            List(Group(*(FormRow(view, input) for input in inputs), kinds)),
            ActionBar(Button(Say("保存", "Save"), Do(save_traveller, id), flex=1)),
        )

    return TravellerBook(travellers, choose_travellers, edit_traveller, confirm_delete_traveller, title)


describe(Traveller, "traveller", document="ID number", phone="mobile", kind=Shown("type", KINDS))
