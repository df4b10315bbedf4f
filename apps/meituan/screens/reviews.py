"""Writing reviews, and the owner's own."""

from phoneworld.apps.meituan.app import content, meituan
from phoneworld.apps.meituan.features import owner_profile
from phoneworld.apps.meituan.parts import ShopPicture
from phoneworld.apps.meituan.records import MyReview, Order
from phoneworld.apps.meituan.screens import orders, sight_reviews
from phoneworld.features import Reviews
from phoneworld.formats import short_date
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Dialog,
    Empty,
    IconButton,
    Page,
    Review,
    SwitchRow,
    TitleBar,
)
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Go, Set, View
from phoneworld.ui import At, Lazy, List, Row, Stack, Text, Widget

own_reviews = Reviews(
    meituan,
    MyReview,
    "order_id",
    fill=lambda ctx, order_id: {
        "shop_id": ctx.state.row(Order, order_id).shop_id,
        "anonymous": ctx.get("anonymous", False),
        "at": ctx.now,
    },
)


def count(view: View) -> int:
    return len(own_reviews.rows(view)) + len(sight_reviews.own_reviews.rows(view))


def OwnReview(view: View, review: MyReview, about: Words = "") -> Widget:
    me = owner_profile.row(view)
    author = Say("匿名用户", "Anonymous") if review.anonymous else me.nickname
    return Review(me.avatar, author, review.stars, short_date(review.at), review.text, about)


@meituan.screen
def write_review(view: View, order_id: int) -> Widget:
    shop = content(view).shops[view.state.row(Order, order_id).shop_id]
    stars, anonymous = view.get("stars", 0), view.get("anonymous", False)
    form = Card(
        Row(ShopPicture(shop, 34), Text(shop.name, 15, bold=True), gap=8),
        *own_reviews.Form(view, Say("说说口味、分量和包装吧", "How was the food?")),
        SwitchRow(Say("匿名评价", "Post anonymously"), anonymous, Set("anonymous", not anonymous)),
    )
    submit = Button(Say("提交评价", "Post the review"), Do(own_reviews.post, order_id), flex=1, enabled=stars > 0)
    return Page(TitleBar(Say("评价", "Review")), List(form), ActionBar(submit))


@meituan.screen
def my_reviews(view: View) -> Widget:
    def row(review: MyReview) -> Widget:
        name = content(view).shops[review.shop_id].name
        delete = IconButton(
            "trash_can_outline",
            say("删除对{shop}的评价", "Delete the review of {shop}", shop=name),
            Go(confirm_delete_review, review.id),
            GREY,
            18,
        )
        return Stack(OwnReview(view, review, name), At(delete, 1, 1, -6, -6))

    mine = own_reviews.rows(view)[::-1]
    of_sights = [
        sight_reviews.OwnReview(view, review, content(view).sights[review.sight_id].name)
        for review in sight_reviews.own_reviews.rows(view)
    ]
    nothing = Empty(
        Say("还没有写过评价", "No reviews yet"),
        "📝",
        Button(Say("去评价", "Rate an order"), Do(orders.open_orders, "review"), h=34),
    )
    return Page(
        TitleBar(Say("我的评价", "My reviews")), List(*of_sights, Lazy(mine, row) if count(view) else nothing), bg=WHITE
    )


@meituan.layer
def confirm_delete_review(view: View, review_id: int) -> Widget:
    return Dialog(
        Say("删除这条评价？", "Delete this review?"),
        Say("删除后无法恢复", "This cannot be undone."),
        Say("删除", "Delete"),
        Do(own_reviews.delete, review_id),
    )
