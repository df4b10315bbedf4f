"""The owner's address book, which every app shares, and the screens that edit it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from phoneworld.describing import Shown, describe
from phoneworld.kit.basics import Button, Card, Empty, IconButton, Note, Tag
from phoneworld.kit.choices import Chips, SwitchRow, Tick
from phoneworld.kit.colors import GREY, INK, ORANGE, RED
from phoneworld.kit.fields import FormRow, Input, MobileInput, submitted
from phoneworld.kit.pages import ActionBar, Dialog, Group, MenuRow, Page, TextAction, TitleBar
from phoneworld.kit.wheels import Branch, CascadePicker
from phoneworld.language import Say, Words, join, phrases, say
from phoneworld.phone import App, Context, Do, Go, Pick, Record, Screen, Set, View, World, fills
from phoneworld.phone.world import make_person
from phoneworld.ui import Column, List, Row, Text, Widget

NEW = -1
ADDRESS = "address"
"""The key that choosing an address sets on the screen below."""
REGION = Say("所在地区", "Region")
_LEVELS = phrases("省份|Province", "城市|City", "区县|District")
LABELS = {
    "home": Say("家", "Home"),
    "work": Say("公司", "Work"),
    "school": Say("学校", "School"),
    "": Say("无", "None"),
}
PLACES = phrases(
    "梧桐里小区|Wutong Court",
    "云杉公寓|Spruce Flats",
    "星海大厦|Starsea Tower",
    "青禾科技园|Greenfield Park",
    "临江花园|Riverside Gardens",
    "南山学院|Southhill College",
    "银杏苑|Ginkgo Place",
    "望湖中心|Lakeview Centre",
    "翠竹新村|Bamboo Estate",
    "枫林雅居|Maple Lodge",
    "启明创意园|Daybreak Studios",
    "海棠湾|Begonia Bay",
)


class Address(Record, table="owner.addresses"):
    """One of the owner's addresses. `label` is a key of `LABELS`, and `line` is the place and door together."""

    place: str
    door: str
    name: str
    phone: str
    label: str = ""
    default: bool = False

    @property
    def line(self) -> str:
        return f"{self.place} {self.door}"


def random_door(rng: Random) -> Say:
    """Draws a block and room, such as "Block 8, 502"."""
    return say(
        "{block}栋{room}",
        "Block {block}, {room}",
        block=rng.randint(1, 18),
        room=rng.randint(2, 24) * 100 + rng.randint(1, 6),
    )


@fills(Address)
def seed_addresses(world: World) -> None:
    """Home, work and school under the owner's name, and a friend's. Several apps may call it."""
    if world.state.all(Address):
        return
    rng = world.random("addresses")
    labels, default = rng.sample(list(LABELS), len(LABELS)), rng.choice(("home", "work"))
    for label, place in zip(labels, rng.sample(PLACES, len(labels)), strict=True):
        name, phone = world.owner if label else make_person(rng)
        place_name, door = world.tr(place), world.tr(random_door(rng))
        world.state.add(
            Address(
                place=place_name, door=door, name=world.tr(name), phone=phone, label=label, default=label == default
            )
        )


def default_address(view: View | World) -> Address | None:
    """The default address, or the first if none is, or None if there are none."""
    return view.state.find(Address, default=True) or view.state.find(Address)


def AddressLines(address: Address) -> Widget:
    """An address with its tags, recipient and number, to put in a `Row`."""
    tags = (
        Tag(Say("默认", "Default"), RED, "wash") if address.default else None,
        Tag(LABELS[address.label], ORANGE, "wash") if address.label else None,
    )
    return Column(
        Row(*tags, Text(address.line, 15, bold=True, lines=2), gap=5),
        Note(f"{address.name}  {address.phone}"),
        flex=1,
        gap=3,
    )


def region_name(regions: Sequence[Branch], path: Sequence[int]) -> Say:
    """The province, city and district at a `CascadePicker`'s path, as they start an address's `place`."""
    names: list[Words] = []
    for place in path:
        name, regions = regions[place]
        names.append(name)
    return join(*names, by=" ")


def _paths(regions: Sequence[Branch]) -> Iterator[tuple[int, ...]]:
    for place, branch in enumerate(regions):
        yield from ((place, *rest) for rest in (_paths(branch.below) if branch.below else [()]))


def _split(view: View, place: str, regions: Sequence[Branch]) -> tuple[tuple[int, ...], str]:
    """The path of the region that a stored place starts with, if any, and the rest of it."""
    for path in _paths(regions) if place else ():
        if place.startswith(start := f"{view.tr(region_name(regions, path))} "):
            return path, place.removeprefix(start)
    return (), place


def _draft(view: View, id: int, regions: Sequence[Branch] = ()) -> tuple[Address, list[Input]]:
    old = view.state.get(Address, id) or Address(place="", door="", name="", phone="")
    place = _split(view, old.place, regions)[1]
    return old, [
        Input("place", Say("地址", "Place"), Say("小区、写字楼或学校", "Estate, building or school"), place),
        Input("door", Say("门牌号", "Door"), Say("例：8栋502", "Such as Block 8, 502"), old.door),
        Input("name", Say("收货人", "Name"), Say("收货人姓名", "Who receives it"), old.name),
        MobileInput("phone", Say("手机号", "Mobile"), Say("收货人手机号", "Their mobile number"), old.phone),
    ]


def save_address(ctx: Context, id: int, regions: Sequence[Branch] = ()) -> None:
    """The effect of the form, for the address with this id or for `NEW`. `regions` are as for `address_book`."""
    old, inputs = _draft(ctx, id, regions)
    if (typed := submitted(ctx, inputs)) is None:
        return
    values: dict[str, Any] = {**typed, "label": ctx.get("label", old.label), "default": ctx.get("default", old.default)}
    if path := ctx.get("region", _split(ctx, old.place, regions)[0]):
        # Someone may have typed the region as well.
        values["place"] = f"{ctx.tr(region_name(regions, path))} {_split(ctx, typed['place'], regions)[1]}"
    for other in ctx.state.all(Address, default=True) if values["default"] else ():
        ctx.state.update(other, default=False)
    if ctx.state.get(Address, id):
        ctx.state.update(old, **values)
    else:
        ctx.state.add(Address(**values))
    ctx.back()
    ctx.toast(Say("地址已保存", "Address saved"))


def delete_address(ctx: Context, id: int) -> None:
    """The effect of the dialog that deletes the address with this id."""
    ctx.state.delete(*ctx.state.all(Address, id=id))
    ctx.back()
    ctx.back()
    ctx.toast(Say("地址已删除", "Address deleted"))


@dataclass(frozen=True)
class AddressBook:
    """The screens that `address_book` has added: the list, the chooser, the form and its delete dialog."""

    manage: Screen[[]]
    choose: Screen[[int]]
    """Takes the chosen address's id, and sets `ADDRESS` on the screen below."""
    edit: Screen[[int]]
    confirm_delete: Screen[[int]]
    choose_region: Screen[[tuple[int, ...]]] | None = None


def address_book(app: App[Any], regions: tuple[Branch, ...] = ()) -> AddressBook:
    """Adds the address screens to an app, and the addresses to its starting state.

    Given `regions`, such as `world.REGIONS`, the form has a picker of province, city and district, which then start the
    address's `place`.
    """
    app.setup(seed_addresses)

    def choose_region(view: View, current: tuple[int, ...]) -> Widget:
        return CascadePicker(view, REGION, "region", _LEVELS, regions, current)

    picker = app.layer(choose_region) if regions else None

    def listing(view: View, title: Say, chosen: int | None) -> Widget:
        def card(address: Address) -> Widget:
            change = Go(edit_address, address.id)
            pencil = IconButton("square_edit_outline", say("编辑{it}", "Edit {it}", it=address.place), change, GREY, 19)
            row = Row(None if chosen is None else Tick(address.id == chosen), AddressLines(address), pencil, gap=10)
            return Card(row, on_tap=change if chosen is None else Pick(ADDRESS, address.id), label=address.line)

        cards = [*map(card, view.state.all(Address))] or [Empty(Say("还没有收货地址", "No addresses yet"), "🏠")]
        add = Button(Say("新增收货地址", "Add an address"), Go(edit_address, NEW), flex=1)
        return Page(TitleBar(title), List(*cards), ActionBar(add))

    @app.screen
    def addresses(view: View) -> Widget:
        return listing(view, Say("我的收货地址", "My addresses"), None)

    @app.screen
    def choose_address(view: View, chosen: int) -> Widget:
        return listing(view, Say("选择收货地址", "Deliver to"), chosen)

    @app.layer
    def confirm_delete_address(view: View, id: int) -> Widget:
        return Dialog(
            Say("删除该地址？", "Delete this address?"),
            _draft(view, id)[0].line,
            Say("删除", "Delete"),
            Do(delete_address, id),
        )

    @app.screen
    def edit_address(view: View, id: int) -> Widget:
        old, inputs = _draft(view, id, regions)
        path = view.get("region", _split(view, old.place, regions)[0])
        chosen = region_name(regions, path) if path else Say("请选择", "Choose")
        region = MenuRow(REGION, Go(picker, path), chosen, color=INK if path else GREY) if picker else None
        save = Do(save_address, id, regions) if regions else Do(save_address, id)
        is_default = view.get("default", old.default)
        labels = Row(
            Row(Text(Say("标签", "Label"), 14, bold=True), w=78),
            Chips("label", list(LABELS.items()), view.get("label", old.label)),
            pad=(0, 10),
        )
        delete = None if id == NEW else TextAction(Say("删除", "Delete"), Go(confirm_delete_address, id))
        return Page(
            TitleBar(Say("新增地址", "New address") if id == NEW else Say("编辑地址", "Edit address"), delete),
            List(
                Group(region, *(FormRow(view, input) for input in inputs), labels),
                Group(
                    SwitchRow(Say("设为默认地址", "Make this the default"), is_default, Set("default", not is_default))
                ),
            ),
            ActionBar(Button(Say("保存地址", "Save address"), save, flex=1)),
        )

    return AddressBook(addresses, choose_address, edit_address, confirm_delete_address, picker)


describe(Address, "address", by="place door", phone="mobile", label=Shown("label", LABELS, special={"": "none"}))
