"""The routes that people take through the real app, played on ours by the texts on screen, with no scrolling.

Each test follows one recording's steps in their order, with our own shops and values.
"""

import pytest

from phoneworld import make
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.meituan.records import CartLine, ElderMode, Favourite, Purchase, SeenFilm
from phoneworld.language import Say
from support.hands import key, texts


class Hand:
    """Taps the topmost, and then smallest, control that shows the words."""

    def __init__(self, locale):
        self.env = make("meituan", locale=locale, screenshot=False, max_steps=60).unwrapped
        self.env.reset(seed=0, options={"task": "meituan.flip_setting"})
        self.world = self.env.device.world
        self.content, self.state = meituan.content(self.world), self.world.state

    def showing(self, words):
        text = self.world.tr(Say(*words.split("|")) if isinstance(words, str) and "|" in words else words)
        found = [element for element in self.env.elements() if text in element.text]
        return [element for element in found if element.text == text] or found

    def tap(self, *steps, at=0):
        for words in steps:
            found = self.showing(words)
            assert found, f"{words} is not among {texts(self.env)}"
            x, y = found[at].center
            self.env.step({"type": "tap", "x": x, "y": y})

    def type(self, words):
        self.env.step({"type": "type", "text": self.world.tr(words)})

    @property
    def place(self):
        top = self.env.device.desk.top
        return (top.screen.name, *top.args)


@pytest.fixture(params=["zh", "en"])
def hand(request):
    return Hand(request.param)


def test_takeaway_opens_from_the_home_page(hand):
    hand.tap("外卖|Takeaway")
    assert hand.place == ("takeaway",)


def test_settings_open_from_the_owners_page(hand):
    hand.tap("我的|Me", "设置|Settings")
    assert hand.place == ("settings",)
    rows = (
        "个人信息|Personal details",
        "账号安全|Account security",
        "支付设置|Payment",
        "长辈版|Elder mode",
        "关于|About",
    )
    heights = [hand.showing(row)[0].center[1] for row in rows]
    assert heights == sorted(heights)


def test_the_food_category_leads_with_a_featured_shop(hand):
    best = max((shop for shop in hand.content.shops if shop.cuisine.channel == "food"), key=lambda shop: shop.rating)
    hand.tap("外卖|Takeaway", "美食|Food")
    assert hand.showing(best.name)[0].center[1] < hand.showing("综合排序|Best match")[0].center[1]
    hand.tap(best.name)
    assert hand.place == ("shop", best.id)


def test_the_first_film_showing_is_marked_as_wanted(hand):
    film = hand.content.films[0]
    hand.tap("电影演出|Films")
    shelf = hand.showing("正在热映|Now showing")[0].center[1]
    hand.tap(film.title, at=[own.center[1] > shelf for own in hand.showing(film.title)].index(True))
    hand.tap("想看|Want to see")
    assert favourites["film"].subjects(hand.world) == [film.id]
    assert hand.showing("已想看|On your list") and hand.showing(f"{film.wants + 1:,}")


def test_a_search_for_tickets_leads_through_the_channel_to_a_sights_reviews(hand):
    sight = hand.content.sights[0]
    x, y = hand.showing(hand.content.shops[0].brand)[0].center
    hand.env.step({"type": "type", "x": x, "y": y, "text": hand.world.tr(Say("门票", "tickets"))})
    hand.tap("景点门票频道|Sights and tickets channel", "景点|Sights")
    assert hand.place == ("sight_list", "")
    hand.tap(sight.name, str(sight.rating / 10))
    assert hand.place == ("sight_reviews", sight.id)
    assert hand.showing(f"全部 ({sight.review_count})|All ({sight.review_count})")


def test_elder_mode_is_explained_before_it_is_turned_on(hand):
    hand.tap("我的|Me", "设置|Settings", "长辈版|Elder mode")
    assert hand.place == ("elder_mode",) and not hand.state.all(ElderMode)
    hand.tap("开启长辈版|Turn on elder mode")
    assert hand.place == ("home",) and hand.state.all(ElderMode)
    assert hand.showing(hand.content.shops[0].name) and not hand.showing("电影演出|Films")


def test_all_saved_places_are_deleted_after_a_question(hand):
    favourites["sight"].add(hand.world, 1, 2)
    before = hand.state.all(Favourite)
    hand.tap("我的|Me", "收藏|Favourites", "管理|Edit", "全选|Select all", "删除(8)|Remove (8)")
    assert hand.place == ("confirm_unsave", 8) and hand.state.all(Favourite) == before
    hand.tap("删除|Remove", at=-1)
    assert [row.kind for row in hand.state.all(Favourite)] == ["deal"]


def test_a_dish_is_found_inside_a_shop_and_added_with_its_options(hand):
    shop = hand.content.shops[3]
    dish = next(own for own in hand.content.menu(shop.id) if own.options and not own.sold_out)
    hint = "搜索商家、菜品、酒店或电影|Shops, dishes, hotels, films"
    hand.tap("外卖|Takeaway", "搜索商家或菜品|Search shops or dishes", hint)
    hand.type(shop.name)
    hand.tap(shop.name, at=-1)
    assert hand.place == ("results", hand.world.tr(shop.name))
    while len(hand.showing(shop.name)) < 2:  # the first is the query, and adverts come before the shop
        hand.env.step({"type": "swipe", "x": 500, "y": 750, "x2": 500, "y2": 400})
    hand.tap(shop.name, at=1)
    hand.tap("店内搜索|Search this shop")
    assert hand.place == ("search_shop", shop.id) and not hand.showing(dish.name)
    hand.type(dish.name)
    hand.tap("选规格|Options", "加入购物车|Add to cart")
    hand.tap("关闭|Close", at=-1)
    (line,) = hand.state.all(CartLine, shop_id=shop.id)
    assert (line.dish_id, line.count) == (dish.id, 1)
    assert hand.place == ("search_shop", shop.id) and hand.showing("购物车|Cart")


# What those screens offer besides.


def test_a_favourite_that_a_filter_hides_is_not_deleted(hand):
    favourites["sight"].add(hand.world, 1, 2)
    hand.tap("我的|Me", "收藏|Favourites", "管理|Edit", "全选|Select all", "全部服务|All services")
    hand.tap("景点|Sights", "删除(2)|Remove (2)", "删除|Remove", at=-1)
    assert sorted(row.kind for row in hand.state.all(Favourite)) == ["deal", *["shop"] * 6]


def test_a_film_is_rated_again_and_unmarked(hand):
    hand.tap("电影演出|Films", hand.content.films[0].title, "看过|Seen", "4星|4 stars", "保存|Save")
    hand.tap("已看过|Rated", "2星|2 stars", "保存|Save")
    assert [(row.film_id, row.stars) for row in hand.state.all(SeenFilm)] == [(0, 2)]
    hand.tap("已看过|Rated", "取消看过|Not seen")
    assert not hand.state.all(SeenFilm)


def test_the_top_up_hint_says_what_the_next_discount_lacks(hand):
    shop = hand.content.shops[3]
    dish, (offer,) = hand.content.menu(shop.id)[1], shop.discounts
    hand.env.device.context.go(meituan.screens["shop"], shop.id)
    hand.tap(Say(f"添加{dish.name.zh}", f"Add {dish.name.en}"))
    more, save = f"¥{(offer.spend - dish.price) / 100:g}", f"¥{offer.save / 100:g}"
    assert hand.showing(f"再买{more}，可再减{save}|Add {more} to save {save} more")
    hand.tap("凑单|Top up")
    cheapest = min(hand.content.menu(shop.id), key=lambda own: own.price)
    hand.tap(Say(f"添加{cheapest.name.zh}", f"Add {cheapest.name.en}"), at=-1)
    key(hand.env, "back")
    assert len(hand.state.all(CartLine, shop_id=shop.id)) == 2 and not hand.showing("凑单|Top up")


def test_no_ticket_is_sold_for_a_day_that_is_over(hand):
    sight = hand.content.sights[0]
    hand.env.device.context.go(meituan.screens["book_tickets"], sight.tickets[0].id, 0)
    hand.world.elapsed_ms += (sight.hours[1] - hand.world.now.hour * 60) * 60_000
    hand.tap("提交订单|Place order")
    assert hand.place[0] == "book_tickets" and not hand.state.all(Purchase)
    hand.tap("明天|Tomorrow", "提交订单|Place order")
    assert hand.place[0] == "pay_purchase"
