"""What visitors say of a sight, and writing the owner's own review."""

from datetime import timedelta

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.content.sights import Sight, VisitorReview, topics
from phoneworld.apps.meituan.features import owner_profile
from phoneworld.apps.meituan.records import MySightReview
from phoneworld.apps.meituan.screens import sight_page
from phoneworld.features import Filter, Reviews, Selector, Sort
from phoneworld.formats import short_date, tenths
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Button,
    Card,
    Chip,
    Empty,
    Heading,
    Note,
    Page,
    Picture,
    Review,
    SearchBar,
    Stars,
    Tabs,
    TitleBar,
)
from phoneworld.kit.colors import ORANGE, WHITE
from phoneworld.language import Say, Words, join, matches
from phoneworld.phone import Context, Do, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget, Wrap

ANY_TOPIC = -1
MOST_POOR_STARS = 3
WRITE = Say("写评价", "Review")

own_reviews = Reviews(meituan, MySightReview, "sight_id", screen="review_sight", fill=lambda ctx, _: {"at": ctx.now})
kinds = Selector[VisitorReview](
    meituan,
    "kind",
    {
        "all": Filter(Say("全部", "All")),
        "photos": Filter(Say("有图", "Photos"), lambda review: review.photos),
        "poor": Filter(Say("低分", "Low scores"), lambda review: review.stars <= MOST_POOR_STARS),
        "bought": Filter(Say("消费后", "Bought here"), lambda review: review.ticket),
    },
)
sorting = Selector[VisitorReview](
    meituan,
    "sort",
    {
        "best": Sort(Say("默认排序", "Most helpful")),
        "newest": Sort(Say("最新评价", "Newest"), lambda review: review.days_ago),
    },
)


def count_of(view: View, sight: Sight) -> int:
    return sight.review_count + len(own_reviews.rows(view, sight.id))


def WriteButton(sight_id: int) -> Widget:
    return Button(WRITE, own_reviews.open(sight_id), "outline", flex=1)


def OwnReview(view: View, review: MySightReview, about: Words = "") -> Widget:
    me = owner_profile.row(view)
    return Review(me.avatar, me.nickname, review.stars, short_date(review.at), review.text, about)


def ReviewRow(view: View, sight: Sight, review: VisitorReview) -> Widget:
    when = short_date(view.now.date() - timedelta(days=review.days_ago))
    photos = [Picture(sight.picture, sight.tint, 106, key=f"{sight.id}/{review.id}/{n}") for n in range(review.photos)]
    words = Review(review.avatar, review.author, review.stars, when, review.text, review.ticket or "", pictures=photos)
    return Column(words, bg=WHITE)


def _own_as_visitor(view: View, review: MySightReview) -> VisitorReview:
    me, days_ago = owner_profile.row(view), (view.now.date() - review.at.date()).days
    author, text = Say(me.nickname, me.nickname), Say(review.text, review.text)
    return VisitorReview(-1, author, me.avatar, review.stars, days_ago, ANY_TOPIC, text, 0, None)


@meituan.screen
def sight_reviews(view: View, sight_id: int) -> Widget:
    item, topic, query = content(view).sights[sight_id], view.get("topic", ANY_TOPIC), view.get(QUERY, "").strip()
    mine = (_own_as_visitor(view, review) for review in own_reviews.rows(view, sight_id))
    everything = [*mine, *content(view).visitor_reviews(sight_id)]
    of_kind = kinds.apply(view, everything)

    def chip(at: int, name: Say) -> Widget | None:
        count = sum(review.topic == at for review in of_kind)
        pick = Set("topic", ANY_TOPIC if at == topic else at)
        return Chip(join(name, str(count), by=" "), pick, at == topic) if count or at == topic else None

    tabs = [(key, join(own.name, f"({len(own.apply(everything))})", by=" ")) for key, own in kinds.options.items()]
    score = Row(
        Text(tenths(item.rating), 32, ORANGE, True),
        Column(Text(Say("整体评分", "Overall"), 12, bold=True), Stars(round(item.rating / 10))),
        Column(Note(item.name, 2), flex=1, align="end"),
        gap=10,
        pad=(14, 4),
    )
    found = [own for own in of_kind if topic in (ANY_TOPIC, own.topic) and matches(query, own.text)]
    rows = Lazy(sorting.apply(view, found), lambda review: ReviewRow(view, item, review))
    body = List(
        score,
        Tabs(kinds.key, tabs, kinds.chosen(view), spread=False),
        Wrap(*(chip(*pair) for pair in enumerate(topics())), gap=8, pad=12),
        sorting.Tabs(view, spread=False),
        rows if found else Empty(Say("暂无此类评价", "No such reviews")),
        key=f"reviews:{query}",
    )
    book = Button(Say("立即预订", "Book now"), Do(sight_page.show_tickets), "hot", flex=1)
    bar = SearchBar(
        view, Say("搜索评价关键词", "Search the reviews"), Do(Context.focus, None if view.entry.focus else QUERY)
    )
    return Page(bar, body, ActionBar(WriteButton(sight_id), book), bg=WHITE)


@meituan.screen
def review_sight(view: View, sight_id: int) -> Widget:
    form = Card(Heading(content(view).sights[sight_id].name), *own_reviews.Form(view))
    post = Button(Say("发布", "Post"), Do(own_reviews.post, sight_id), flex=1, enabled=view.get("stars", 0) > 0)
    return Page(TitleBar(WRITE), List(form), ActionBar(post))
