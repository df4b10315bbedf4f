"""One place: on the map, in detail, saved, reviewed and reported."""

from phoneworld.apps.amap.app import PICTURE_TINT, amap
from phoneworld.apps.amap.content import Details, details
from phoneworld.apps.amap.records import LISTS, PROBLEMS, MyReview, Report, Saved
from phoneworld.apps.amap.screens import directions, exploring
from phoneworld.features import Reviews
from phoneworld.features.maps import FloatingBar, MapPage, Marker, my_place, spot
from phoneworld.features.place_search import KIND_NAMES
from phoneworld.formats import clock, distance, money, tenths
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Button,
    Card,
    Chips,
    ChoiceRow,
    Fact,
    Heading,
    Link,
    Note,
    Page,
    Picture,
    Review,
    Sheet,
    Shortcut,
    Stars,
    Tag,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import ACCENT_INK, INK, ORANGE, RED, SLATE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, Set, Share, View
from phoneworld.ui import Column, Icon, List, Row, Text, Widget, Wrap
from phoneworld.world import metres_between, places

reviews = Reviews(amap, MyReview, "place_id", posted=Say("评价已发布", "Review posted"))


def _hours(about: Details) -> str:
    return f"{clock(about.opens)}-{clock(about.closes)}"


@amap.screen
def place(view: View, place_id: int) -> Widget:
    it, here, kept = places(view.world)[place_id], my_place(view.world), view.state.get(Saved, place_id)
    about = details(view.world.seed, it)
    rating = Row(
        Text(tenths(it.rating), 14, ACCENT_INK, True), Stars(it.rating // 10), Note(KIND_NAMES[it.category]), gap=6
    )
    words = Column(
        Text(it.name, 19, bold=True),
        rating,
        Text(join(distance(metres_between(here, it)), it.address), 12.5, SLATE),
        Link(Say("电话、营业时间和评价", "Phone, hours and reviews"), Go(place_details, place_id), ACCENT_INK),
        flex=1,
        gap=2,
    )
    summary = Column(
        Row(words, Picture(it.picture, PICTURE_TINT, 76, key=it.name), gap=8),
        Wrap(*(Tag(feature, SLATE, "wash") for feature in about.features), gap=4),
        pad=(14, 0, 14, 8),
    )
    actions = Row(
        Shortcut(Icon("map_search_outline", 21), Say("周边", "Nearby"), Go(exploring.surroundings, place_id)),
        Shortcut(
            Icon("star" if kept else "star_outline", 21, ORANGE if kept else INK),
            Say("已收藏", "Saved") if kept else Say("收藏", "Save"),
            Go(save_place, place_id),
        ),
        Shortcut(Icon("share_variant_outline", 21), Say("分享", "Share"), Share(it.name, Go(place, place_id))),
        Button(Say("打车", "Taxi"), DeepLink("didi", "ride_to", place_id), "outline", h=38),
        Button(Say("路线", "Directions"), Go(directions.routes, here.id, place_id), h=38),
        gap=6,
        pad=(4, 2, 12, 2),
    )
    return MapPage(
        view,
        (*spot(it), 9),
        FloatingBar(),
        summary,
        DIVIDER,
        actions,
        markers=[Marker(spot(it), "map_marker", RED, it.name)],
        opens=place,
    )


@amap.screen
def place_details(view: View, place_id: int) -> Widget:
    it = places(view.world)[place_id]
    about = details(view.world.seed, it)
    facts = Card(
        Picture(it.picture, PICTURE_TINT, None, 110, key=it.name),
        Column(Fact(Say("地址", "Address"), it.address), on_tap=Copy(view.tr(it.address))),
        Fact(Say("营业时间", "Hours"), _hours(about)),
        Column(Fact(Say("电话", "Phone"), about.phone, ACCENT_INK), on_tap=Copy(about.phone)),
        Fact(Say("人均", "Per person"), money(about.spend)) if about.spend else None,
        gap=10,
    )
    mine = (
        Review("🙂", view.world.owner.name, row.stars, Say("我的评价", "Mine"), row.text)
        for row in reviews.rows(view, place_id)
    )
    others = (
        Review("🐱🐼🦊"[n], name, stars, say("{n}天前", "{n} days ago", n=n * 5 + 2), text)
        for n, (name, stars, text) in enumerate(about.reviews)
    )
    actions = ActionBar(
        Button(Say("报错", "Report a problem"), Go(report, place_id), "outline", flex=1),
        Button(Say("写评价", "Write a review"), Go(write_review, place_id), flex=1),
    )
    return Page(TitleBar(it.name), List(facts, Card(*mine, *others, pad=0, gap=0)), actions)


@amap.screen
def save_place(view: View, place_id: int) -> Widget:
    kept = view.state.get(Saved, place_id)
    old = kept or Saved()
    form = Card(
        Heading(places(view.world)[place_id].name),
        Chips("list", list(LISTS.items()), view.get("list", old.list), Say("收藏夹", "List")),
        TextArea(view, "note", Say("添加备注", "Add a note"), old.note, 60),
        gap=14,
    )
    remove = Button(Say("取消收藏", "Remove"), Do(unsave, place_id), "outline", flex=1) if kept else None
    return Page(
        TitleBar(Say("收藏地点", "Save place")),
        List(form),
        ActionBar(remove, Button(Say("完成", "Done"), Do(save, place_id), flex=1)),
    )


def save(ctx: Context, place_id: int) -> None:
    old = ctx.state.get(Saved, place_id) or ctx.state.add(Saved(id=place_id))
    ctx.state.update(old, list=ctx.get("list", old.list), note=ctx.get("note", old.note).strip())
    ctx.back()
    ctx.toast(Say("已收藏", "Saved"))


def unsave(ctx: Context, place_id: int) -> None:
    ctx.state.delete(*ctx.state.all(Saved, id=place_id))
    ctx.back()
    ctx.toast(Say("已取消收藏", "Removed"))


@amap.screen
def write_review(view: View, place_id: int) -> Widget:
    form = Card(Heading(places(view.world)[place_id].name), *reviews.Form(view))
    post = Button(Say("发布", "Post"), Do(reviews.post, place_id), flex=1, enabled=view.get("stars", 0) > 0)
    return Page(TitleBar(Say("写评价", "Write a review")), List(form), ActionBar(post))


@amap.layer
def report(view: View, place_id: int) -> Widget:
    problem = view.get("problem", "")
    rows = (ChoiceRow(name, key == problem, Set("problem", key)) for key, name in PROBLEMS.items())
    return Sheet(
        Say("地点报错", "What is wrong?"),
        *rows,
        footer=ActionBar(Button(Say("提交", "Send"), Do(send_report, place_id), flex=1, enabled=bool(problem))),
    )


def send_report(ctx: Context, place_id: int) -> None:
    ctx.state.add(Report(place_id=place_id, problem=ctx.get("problem", "")))
    ctx.back()
    ctx.toast(Say("感谢反馈", "Thanks for telling us"))
