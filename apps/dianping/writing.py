"""The owner's reviews and check-ins."""

from functools import partial

from phoneworld.apps.dianping.app import CORAL, dianping
from phoneworld.apps.dianping.content import ASPECTS, dishes_of
from phoneworld.apps.dianping.parts import (
    WRITE,
    Entry,
    Rating,
    Rows,
    ShopLink,
    StarTile,
    files,
    per_head,
    shops,
    sub_scores,
    tabs,
    to,
)
from phoneworld.apps.dianping.records import Booking, CheckIn, Review
from phoneworld.apps.dianping.words import CUISINES
from phoneworld.formats import amount, long_date, short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Dialog,
    FormRow,
    Heading,
    IconButton,
    Input,
    Note,
    Page,
    SearchPill,
    Sheet,
    SwitchRow,
    TextAction,
    TextArea,
    TitleBar,
    scaled,
    submitted,
    toggled,
)
from phoneworld.kit.colors import GREY, PAPER, SLATE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import DELETE, EDIT
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import At, Column, Icon, List, Row, Spacer, Stack, Text, Widget, Wrap
from phoneworld.world import DISTRICTS, file_by_id

SCORES = {"stars": Say("总体", "Overall"), **ASPECTS}
MY_REVIEWS, CHECK_INS, ANONYMOUS = (
    Say("我的评价", "My reviews"),
    Say("我的打卡", "My check-ins"),
    Say("匿名", "Anonymous"),
)
MOST_PHOTOS, MOST_SPEND = 6, 999_900
_VERDICTS = ("", *pairs("很差|Awful;较差|Poor;一般|Fair;不错|Good;超棒|Superb"))


def _photos(view: View, ids: tuple[int, ...], editing: bool = False) -> list[Widget]:
    def cell(id: int) -> Widget | None:
        if (file := file_by_id(view.world, id)) is None:
            return None
        picture = Row(FilePicture(file, 74, radius=8), on_tap=files.open(id), label=file.name)
        without, label = (
            Set("photos", tuple(it for it in ids if it != id)),
            say("移除{it}", "Remove {it}", it=file.name),
        )
        remove = Row(Icon("close", 14, WHITE), pad=4, bg=SLATE, radius=11, on_tap=without, label=label)
        return Stack(picture, At(remove, 1, 0), w=74) if editing else picture

    return [it for it in map(cell, ids) if it]


def OwnReview(view: View, own: Review) -> Widget:
    shop = shops.get(view, own.shop)
    liked = join(*(CUISINES[shop.cuisine].dishes[id][1] for id in own.dishes), by=Say("、", ", "))
    by = join(Say("我的评价", "My review"), short_date(own.at), ANONYMOUS if own.anonymous else "")
    actions = TextAction(EDIT, Go(write_review, own.shop), CORAL), TextAction(DELETE, Go(confirm_delete, own.id), GREY)
    return Entry(
        ShopLink(view, shop, by),
        Row(Rating(own.stars * 10), Note(per_head(own.spend)) if own.spend else None, Spacer(), *actions, gap=8),
        Note(sub_scores([getattr(own, key) for key in ASPECTS])),
        Text(own.text, 14, lines=12),
        Note(say("推荐：{it}", "Recommends: {it}", it=liked), 4) if own.dishes else None,
        Wrap(*_photos(view, own.photos), gap=6) if own.photos else None,
    )


def _start(view: View, shop: int) -> Review:
    blank = Review(shop=shop, stars=0, taste=0, setting=0, service=0, text="", at=view.now)
    return view.state.find(Review, shop=shop) or blank


def _spend(own: Review) -> Input:
    def rule(text: str) -> Words | None:
        return None if 0 < scaled(text, 2) <= MOST_SPEND else Say("请输入9999以内的金额", "Enter a sum of up to 9999")

    name, initial = Say("人均", "Per person"), amount(own.spend) if own.spend else ""
    return Input(
        "spend",
        name,
        Say("消费金额，选填", "What it cost (optional)"),
        initial,
        False,
        rule,
        "number",
        8,
        Say("元", "yuan"),
    )


def publish(ctx: Context, shop: int) -> None:
    own = _start(ctx, shop)
    fields = {key: ctx.get(key, getattr(own, key)) for key in (*SCORES, "dishes", "photos", "anonymous")}
    if missing := [name for key, name in SCORES.items() if not fields[key]]:
        ctx.toast(say("请给“{it}”打分", "Give a score for {it}", it=missing[0]))
    elif not (text := ctx.get("text", own.text).strip()):
        ctx.toast(Say("请写几句评价", "Write a few words"))
    elif (form := submitted(ctx, [_spend(own)])) is None:
        ctx.toast(Say("人均金额有误", "Check the spend per person"))
    else:
        if not ctx.state.find(Review, shop=shop):
            own = ctx.state.add(own)
            ctx.log("review", shop)
        ctx.state.update(own, text=text, spend=scaled(form["spend"], 2), **fields)
        ctx.back()
        ctx.toast(Say("评价已发布", "Review published"))


@dianping.screen
def write_review(view: View, shop: int) -> Widget:
    own, place = _start(view, shop), shops.get(view, shop)

    def score_row(key: str) -> Widget:
        given, size = view.get(key, getattr(own, key)), 30 if key == "stars" else 24
        stars = (
            Row(
                StarTile(n <= given, size),
                w=38,
                h=36,
                justify="center",
                on_tap=Set(key, n),
                role="radio",
                label=join(SCORES[key], str(n), by=" "),
                flags=("checked",) if n == given else (),
            )
            for n in range(1, 6)
        )
        return Row(
            Row(Text(SCORES[key], 14, bold=key == "stars"), w=66),
            *stars,
            Spacer(8),
            Note(_VERDICTS[given], color=CORAL),
        )

    liked, photos, hidden = (
        view.get("dishes", own.dishes),
        view.get("photos", own.photos),
        view.get("anonymous", own.anonymous),
    )
    chips = (Chip(it.name, Do(recommend, shop, it.id), it.id in liked) for it in dishes_of(view.world.seed, place))
    add = Column(
        Icon("camera_plus_outline", 24, SLATE),
        Note(Say("添加照片", "Add photos")),
        w=74,
        h=74,
        align="center",
        justify="center",
        bg=PAPER,
        radius=8,
        on_tap=files.pick_photos("photos", MOST_PHOTOS, own.photos),
    )
    listing = List(
        Card(Text(place.name, 15, bold=True, lines=2), *map(score_row, SCORES), gap=2),
        Card(
            TextArea(view, "text", Say("味道怎么样？说说你的体验", "How was your meal?"), own.text),
            Wrap(*_photos(view, photos, True), add if len(photos) < MOST_PHOTOS else None, gap=6),
            FormRow(view, _spend(own)),
        ),
        Card(Heading(Say("我要推荐菜", "Dishes I recommend"), size=14), Wrap(*chips, gap=6)),
        Card(SwitchRow(ANONYMOUS, hidden, Set("anonymous", not hidden))),
    )
    return Page(TitleBar(WRITE, Button(Say("发布", "Publish"), Do(publish, shop), h=30)), listing)


def recommend(ctx: Context, shop: int, dish: int) -> None:
    ctx.set(dishes=toggled(ctx.get("dishes", _start(ctx, shop).dishes), dish))


def delete_review(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Review, id=id))
    ctx.back()


@dianping.layer
def confirm_delete(view: View, id: int) -> Widget:
    warning = Say("删除后无法恢复", "This cannot be undone")
    return Dialog(Say("删除这条评价？", "Delete this review?"), warning, DELETE, Do(delete_review, id))


@dianping.screen
def my_reviews(view: View) -> Widget:
    return Page(TitleBar(MY_REVIEWS), List(Rows(view.state.all(Review)[::-1], partial(OwnReview, view))), bg=WHITE)


@dianping.screen
def to_review(view: View) -> Widget:
    dined = [(it.day, it.shop) for it in view.state.all(Booking, cancelled=False) if it.day < view.now.toordinal()]
    visits = sorted([*dined, *((it.at.toordinal(), it.shop) for it in view.state.all(CheckIn))], reverse=True)
    ids = [id for id in dict.fromkeys(id for _, id in visits) if not view.state.find(Review, shop=id)]

    def row(id: int) -> Widget:
        link = Column(ShopLink(view, shops.get(view, id)), flex=1)
        return Entry(Row(link, Button(WRITE, Go(write_review, id), "outline", h=30), gap=6))

    pill = Row(SearchPill(Say("搜索想评价的商户", "Find a place to review"), to("search", ""), button=False))
    head = Entry(pill, Heading(Say("去过的店，等你评价", "Places you have been to"), size=14))
    top = TitleBar(WRITE, TextAction(MY_REVIEWS, Go(my_reviews)), back=False)
    return Page(top, List(head, Rows(ids, row)), tabs.Bar(view), bg=WHITE)


def save_check_in(ctx: Context, shop: int) -> None:
    if any(it.at.date() == ctx.now.date() for it in ctx.state.all(CheckIn, shop=shop)):
        ctx.toast(Say("今天已在这里打过卡", "You have checked in here today"))
        return
    ctx.state.add(CheckIn(shop=shop, at=ctx.now, text=ctx.get("text", "").strip()))
    ctx.back()
    ctx.toast(Say("打卡成功", "Checked in"))


@dianping.layer
def check_in(view: View, shop: int) -> Widget:
    count = say("你在这里打过{n}次卡", "Your check-ins here: {n}", n=len(view.state.all(CheckIn, shop=shop)))
    field = TextArea(view, "text", Say("说点什么（选填）", "Say something (optional)"), limit=60)
    body = Column(Text(shops.get(view, shop).name, 15, bold=True), Note(count), field, gap=8, pad=(16, 4))
    title = Say("打卡", "Check in")
    return Sheet(title, body, footer=ActionBar(Button(title, Do(save_check_in, shop), flex=1)))


def delete_check_in(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(CheckIn, id=id))
    ctx.back()


@dianping.layer
def confirm_forget(view: View, id: int) -> Widget:
    warning = Say("删除后无法恢复", "This cannot be undone")
    return Dialog(Say("删除这次打卡？", "Delete this check-in?"), warning, DELETE, Do(delete_check_in, id))


@dianping.screen
def check_ins(view: View) -> Widget:
    def row(own: CheckIn) -> Widget:
        shop = shops.get(view, own.shop)
        link = Column(ShopLink(view, shop, join(long_date(own.at), DISTRICTS[shop.district])), flex=1)
        remove = IconButton("trash_can_outline", DELETE, Go(confirm_forget, own.id), GREY, 18)
        return Entry(Row(link, remove), Text(own.text, 13.5, lines=3) if own.text else None)

    return Page(TitleBar(CHECK_INS), List(Rows(view.state.all(CheckIn)[::-1], row)), bg=WHITE)
