"""The owner's page: saved places, home and work, reviews, cars and settings."""

import re

from phoneworld.apps.amap.app import BLUE, PICTURE_TINT, amap, tabs
from phoneworld.apps.amap.records import LISTS, PROBLEMS, SWITCHES, MyReview, Report, Saved, Switches, Usual, Vehicle
from phoneworld.apps.amap.screens import spots
from phoneworld.features import NEW, Editor, Settings, switch_settings
from phoneworld.features.place_search import USUAL, PlaceFinder
from phoneworld.kit import (
    QUERY,
    STATUS_BAR,
    ActionBar,
    Avatar,
    Button,
    Card,
    Empty,
    Fact,
    FormRow,
    Group,
    Heading,
    IconButton,
    IconMenu,
    Input,
    MenuRow,
    Note,
    Page,
    Picture,
    Stars,
    SwitchRow,
    Tabs,
    Tag,
    TitleBar,
)
from phoneworld.kit.colors import GREEN, GREY, ORANGE, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Emoji, Gradient, List, Row, Spacer, Text, Widget
from phoneworld.world import places

_PLATE = Input(
    "plate",
    Say("车牌号", "Plate"),
    Say("例：YA12345", "Such as YA12345"),
    rule=lambda text: (
        None
        if re.fullmatch(r"[A-Za-z]{2}[0-9]{5}", text)
        else Say("应为两个字母加五位数字", "Two letters, then five digits")
    ),
    limit=8,
)

settings = switch_settings(amap, Switches, SWITCHES, "Amap settings")
home_and_work = Settings(amap, Usual)
cars = Editor(
    amap,
    Vehicle,
    blank=lambda view: Vehicle(plate="", electric=False),
    inputs=lambda car: [_PLATE],
    choices=["electric"],
    parse={"plate": str.upper},
    screen="new_vehicle",
    adds_only=True,
)


@amap.screen
def saved(view: View) -> Widget:
    tab = view.get("tab", "")

    def card(row: Saved) -> Widget:
        it = places(view.world)[row.id]
        words = Column(
            Row(Text(it.name, 15, bold=True), Tag(LISTS[row.list], BLUE, "wash"), gap=6),
            Note(it.address),
            Note(row.note, 2, ORANGE) if row.note else None,
            flex=1,
            gap=2,
        )
        edit = IconButton(
            "square_edit_outline", say("编辑{it}", "Edit {it}", it=it.name), Go(spots.save_place, row.id), GREY, 19
        )
        return Card(
            Row(Picture(it.picture, PICTURE_TINT, 44, key=it.name), words, edit, gap=10),
            pad=10,
            on_tap=Go(spots.place, row.id),
            label=it.name,
        )

    cards = [card(row) for row in reversed(view.state.all(Saved)) if tab in ("", row.list)]
    lists = Tabs("tab", (("", Say("全部", "All")), *LISTS.items()), tab)
    return Page(
        TitleBar(Say("我的收藏", "Saved places"), back=False),
        lists,
        List(*cards or [Empty(Say("还没有收藏", "Nothing saved here"), "⭐")], key=f"saved:{tab}"),
        tabs.Bar(view),
    )


@amap.screen
def me(view: View) -> Widget:
    owner, saved = view.world.owner, say("收藏{n}", "{n} saved", n=len(view.state.all(Saved)))
    header = Column(
        Row(Avatar("🙂", 66, of=owner.name), pad=3, bg=WHITE, radius=36),
        Text(owner.name, 19, bold=True),
        Text(join(f"{owner.phone[:3]}****{owner.phone[-4:]}", saved), 12, SLATE),
        gap=3,
        pad=(0, STATUS_BAR + 12, 0, 12),
        align="center",
        bg=Gradient("#cfe0ff", "#f5f5f5"),
    )
    tools = IconMenu(
        [
            ("star", Say("收藏夹", "Saved"), tabs.open("saved")),
            ("comment_text", Say("我的评价", "Reviews"), Go(my_reviews)),
            ("car", Say("我的车辆", "My cars"), Go(vehicles)),
            ("cog", Say("设置", "Settings"), Go(amap.screens["settings"])),
        ]
    )
    usual = (
        MenuRow(name, Go(choose_usual, key), places(view.world)[getattr(view.state.row(Usual), key)].name)
        for key, name in USUAL.items()
    )
    reports = [Fact(places(view.world)[row.place_id].name, PROBLEMS[row.problem]) for row in view.state.all(Report)]
    feedback = Card(
        Heading(Say("我的反馈", "My reports"), size=15),
        *reports or [Note(Say("发现地点信息有误，可在详情页报错", "Report a problem from a place's details"))],
    )
    return Page(
        header,
        List(
            Card(tools, pad=6),
            Column(Heading(Say("家和公司", "Home and work"), size=15), pad=(20, 8, 20, 2)),
            Group(*usual),
            feedback,
        ),
        tabs.Bar(view),
    )


@amap.screen_with(focus=QUERY)
def choose_usual(view: View, key: str) -> Widget:
    return PlaceFinder(view, say("设置{it}的地址", "Set {it}", it=USUAL[key]), lambda id: Do(set_usual, key, id))


def set_usual(ctx: Context, key: str, place_id: int) -> None:
    home_and_work.choose(ctx, key, place_id)
    ctx.toast(Say("设置成功", "Address set"))


@amap.screen
def my_reviews(view: View) -> Widget:
    def card(row: MyReview) -> Widget:
        name = places(view.world)[row.place_id].name
        delete = IconButton(
            "trash_can_outline",
            say("删除{it}的评价", "Delete the review of {it}", it=name),
            Do(spots.reviews.delete, row.id),
            GREY,
            18,
        )
        return Card(Heading(name, delete, size=15), Row(Stars(row.stars)), Text(row.text, 13.5, lines=5), gap=4)

    return Page(
        TitleBar(Say("我的评价", "My reviews")),
        List(*[*map(card, view.state.all(MyReview))] or [Empty(Say("还没有写过评价", "No reviews yet"), "📝")]),
    )


@amap.screen
def vehicles(view: View) -> Widget:
    def card(row: Vehicle) -> Widget:
        plate = Row(Text(row.plate, 18, WHITE, True), pad=(12, 5), bg=GREEN if row.electric else BLUE, radius=5)
        delete = IconButton(
            "trash_can_outline", say("删除{it}", "Delete {it}", it=row.plate), cars.deleting(row.id), GREY, 19
        )
        return Card(
            Row(
                Emoji("🚗", 40),
                plate,
                Note(Say("新能源", "Electric") if row.electric else Say("燃油车", "Petrol")),
                Spacer(),
                delete,
                gap=10,
            )
        )

    return Page(
        TitleBar(Say("我的车辆", "My cars")),
        List(*map(card, view.state.all(Vehicle))),
        ActionBar(Button(Say("添加车辆", "Add a car"), cars.open(), flex=1)),
    )


@amap.screen
def new_vehicle(view: View) -> Widget:
    electric = view.get("electric", False)
    form = Group(
        FormRow(view, _PLATE), SwitchRow(Say("新能源车", "Electric car"), electric, Set("electric", not electric))
    )
    return Page(
        TitleBar(Say("添加车辆", "Add a car")),
        List(form),
        ActionBar(Button(Say("保存", "Save"), Do(cars.save, NEW), flex=1)),
    )
