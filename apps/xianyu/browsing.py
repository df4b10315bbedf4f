"""The feeds, the search, and the pages of an item and of its seller."""

from phoneworld.apps.xianyu.app import CREAM, YELLOW, market, xianyu
from phoneworld.apps.xianyu.content import (
    CATEGORIES,
    CATEGORY_FACES,
    CITIES,
    CONDITIONS,
    EACH,
    KINDS,
    SELLERS,
    Feedback,
    Item,
    Person,
)
from phoneworld.apps.xianyu.parts import (
    NEW,
    SOLD,
    Credit,
    Face,
    Photo,
    followed,
    history,
    is_sold,
    items,
    postage_words,
    price_now,
    saved,
    tabs,
    to,
)
from phoneworld.features import Filter, ItemSearch, Selector, Sort, Toggles
from phoneworld.formats import days_ago
from phoneworld.kit import (
    CHEVRON,
    ActionBar,
    BackButton,
    Button,
    Card,
    Empty,
    Fact,
    Grid,
    Heading,
    IconButton,
    Note,
    Page,
    Price,
    PromoBanner,
    Shortcut,
    Sideways,
    Tabs,
    Tag,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREY, INK, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, matches, say
from phoneworld.phone import Go, Share, View, World
from phoneworld.ui import Column, Emoji, Gradient, Lazy, List, Row, Spacer, Sticky, Text, Widget

sorting = Selector[Item](
    xianyu,
    "sort",
    {
        "best": Sort(Say("综合", "Best match")),
        "cheap": Sort(Say("价格最低", "Cheapest"), lambda it: it.price),
        "wanted": Sort(Say("最多人想要", "Most wanted"), lambda it: -it.wants),
    },
)
filters = Toggles[Item](
    {
        "credit": Filter(Say("信用极好", "Top credit"), lambda it: it.seller.credit == 2),
        "free": Filter(Say("包邮", "Free postage"), lambda it: not it.postage),
        "local": Filter(Say("同城面交", "Meets locally"), lambda it: it.local),
    }
)


def _find(world: World, query: str) -> list[Item]:
    return [it for it in market(world).feed if matches(query, it.name, it.seller.name)]


search = ItemSearch(
    items,
    hint=Say("搜索宝贝或卖家", "Items or sellers"),
    find=_find,
    ideas=lambda view: [kind.name for kind in KINDS[:10]],
    sorting=sorting,
    filters=filters,
)


def _Refined(view: View, top: Widget, found: list[Item], foot: Widget | None = None) -> Widget:
    shown = sorting.apply(view, filters.apply(view, found))
    rows = items.Rows(view, shown, Empty(search.empty, "🔍"))
    chips = Sideways("filters", filters.Chips(view), pad=(12, 6))
    listing = List(Spacer(6), rows, key=f"{sorting.chosen(view)} {filters.chosen(view)}")
    return Page(top, sorting.Tabs(view), chips, listing, foot)


@xianyu.screen
def home(view: View) -> Widget:
    shelf, feed = view.get("shelf", "all"), market(view).feed
    shelves = {
        "all": (Say("推荐", "For you"), feed),
        "followed": (Say("关注", "Following"), [it for it in feed if followed.has(view, it.seller.id)]),
        "cheap": (Say("两百元内", "Under ¥200"), [it for it in feed if it.price < 20000]),
    }
    faces = [Shortcut(Emoji(CATEGORY_FACES[at], 32), name, Go(category, at)) for at, name in enumerate(CATEGORIES)]
    listing = List(
        Card(Grid(faces, 5), pad=6),
        PromoBanner(
            "📦",
            Say("闲置换钱", "Turn clutter into cash"),
            Say("拍张照就能卖", "A photo is all it takes"),
            to("publish", NEW),
            "#ff8a1f",
        ),
        Sticky(Tabs("shelf", [(key, name) for key, (name, _) in shelves.items()], shelf, spread=False, bg=PAPER)),
        items.Rows(view, shelves[shelf][1]),
    )
    logo = Row(Text(xianyu.name, 20, bold=True), pad=(8, 0))
    return Page(TopBar(logo, search.Pill(WHITE), bg=Gradient(YELLOW, CREAM)), listing, tabs.Bar(view))


@xianyu.screen
def local(view: View) -> Widget:
    top = TitleBar(Say("同城 · 当面交易", "Local · meet in person"), bg=YELLOW, back=False)
    return _Refined(view, top, [it for it in market(view).feed if it.local], tabs.Bar(view))


@xianyu.screen
def category(view: View, id: int) -> Widget:
    return _Refined(view, TitleBar(CATEGORIES[id]), [it for it in market(view).feed if it.kind.category == id])


@xianyu.screen
def results(view: View, query: str) -> Widget:
    return _Refined(view, search.QueryBar(query), _find(view.world, query))


def standing(person: Person) -> Say:
    return join(CITIES[person.city], say("卖出{n}件", "{n} sold", n=person.deals))


def used_for(own: Item) -> Say:
    return say("用了{n}个月", "I have used it for {n} months", n=own.months)


def _Question(asker: Person, question: Words, owner: Person, answer: Words) -> Widget:
    reply = Row(Tag(Say("卖家", "Seller"), ORANGE, "wash"), Text(answer, 13, SLATE, lines=2, flex=1), gap=6)
    words = Column(
        Note(asker.name), Text(question, 14), Row(Face(owner, 18), Column(reply, flex=1), gap=6), flex=1, gap=4
    )
    return Row(Face(asker, 28), words, gap=8, align="start")


@xianyu.screen_with(on_open=history.visit)
def item(view: View, id: int) -> Widget:
    own, askers = items.get(view, id), market(view).people[SELLERS + id % 20 :]
    who, price = own.seller, price_now(view, own)
    about = Column(Row(Text(who.name, 14, bold=True), Credit(who), gap=6), Note(standing(who)), flex=1)
    top = TopBar(
        BackButton(),
        Row(Face(who, 34), about, CHEVRON, gap=8, flex=1, on_tap=Go(seller, who.id)),
        IconButton("share_outline", Say("分享", "Share"), Share(view.tr(own.name), Go(item, id))),
    )
    meeting = Say("快递或同城面交", "By post or in person") if own.local else Say("仅快递", "By post only")
    bargain = (
        Say("不议价", "The price is firm")
        if own.floor == own.price
        else Say("可以小刀，出个价吧", "A little. Make an offer")
    )
    others = [it for it in market(view).of_kind(id // EACH) if it.id != id and not it.sold]
    listing = List(
        Card(
            Row(
                Price(price, 26, was=own.price if price < own.price else 0),
                Note(postage_words(own.postage)),
                Spacer(),
                Note(say("{n}人想要", "{n} want it", n=own.wants)),
                gap=8,
            ),
            Text(own.name, 17, bold=True, lines=2),
            Text(own.description, 14.5, lines=10),
            Photo(own, None, 220),
            Fact(Say("成色", "Condition"), CONDITIONS[own.condition]),
            Fact(Say("交易方式", "Handover"), meeting),
        ),
        Card(
            Heading(Say("留言", "Questions")),
            _Question(askers[0], Say("用了多久？", "How long have you used it?"), who, used_for(own)),
            _Question(askers[1], Say("能便宜点吗？", "Can you come down?"), who, bargain),
        ),
        Column(Heading(Say("相似宝贝", "Similar items")), pad=12),
        items.Rows(view, others),
    )
    if is_sold(view, own):
        actions: list[Widget] = [Text(SOLD, 16, GREY, True)]
    else:
        buy = Button(Say("立即购买", "Buy now"), to("checkout", id), "quiet")
        actions = [buy, Button(Say("聊一聊", "Chat / offer"), to("chat", id))]
    return Page(top, listing, ActionBar(saved.Icon(view, id), Spacer(), *actions))


def _Feedback(own: Feedback) -> Widget:
    tag = Tag(Say("好评", "Positive"), ORANGE, "wash") if own.good else Tag(Say("差评", "Negative"), SLATE, "wash")
    head = Row(Face(own.author, 26), Text(own.author.name, 13, SLATE, flex=1), Note(days_ago(own.days)), gap=8)
    return Card(head, Row(tag, Text(own.text, 14, lines=2, flex=1), gap=6))


@xianyu.screen
def seller(view: View, id: int) -> Widget:
    who, tab = market(view).people[id], view.get("tab", "items")
    reviews, stock = market(view).feedback(who), [it for it in market(view).items if it.seller.id == id]
    about = Column(Text(who.name, 19, INK, True), Row(Credit(who)), Note(standing(who), color=SLATE), flex=1, gap=4)
    head = Row(Face(who, 64), about, followed.FollowButton(view, id), gap=12, pad=(16, 4, 16, 16), bg=CREAM)
    names = [
        ("items", say("宝贝 {n}", "Items {n}", n=len(stock))),
        ("reviews", say("评价 {n}", "Reviews {n}", n=len(reviews))),
    ]
    rows = items.Rows(view, stock) if tab == "items" else Lazy(reviews, _Feedback)
    return Page(TitleBar("", bg=CREAM), head, Tabs("tab", names, tab), List(Spacer(6), rows, key=tab))
