"""The features that many of Meituan's screens use. The others are declared beside their own screens."""

from collections.abc import Hashable

from phoneworld.apps.meituan.app import meituan
from phoneworld.apps.meituan.records import KINDS, CartLine, ChatRead, Favourite, Message, Profile, Visit
from phoneworld.features import Cart, Chat, History, MainTabs, Marks, Settings, Tab
from phoneworld.kit import BottomTab
from phoneworld.language import Say
from phoneworld.phone import Context, View

REMEMBERED_VISITS = 20


class ShopCarts(Cart[CartLine]):
    """Each shop has a cart of its own: the lines with its `shop_id`."""

    def remove_one(self, ctx: Context, *keys: Hashable) -> None:
        """Also closes the cart's sheet once that is empty."""
        super().remove_one(ctx, *keys)
        if ctx.entry.screen is self.screen("cart_sheet") and not self.lines(ctx, shop_id=ctx.entry.args[0]):
            ctx.back()


def unread_chats(view: View) -> set[int]:
    """The ids of the shops whose messages the owner has not opened."""
    senders = {message.shop_id for message in view.state.all(Message, mine=False)}
    return senders - {read.shop_id for read in view.state.all(ChatRead)}


shop_carts = ShopCarts(
    meituan,
    CartLine,
    ("dish_id", "options"),
    too_many=Say("已达购买上限", "That is the most you can buy"),
    fill=lambda world, dish_id, _: {"shop_id": meituan.content(world).dish(dish_id).shop_id},
)
chats = Chat(meituan, Message, "shop_id")
owner_profile = Settings(meituan, Profile)
favourites = {
    kind: Marks(
        meituan,
        table=Favourite,
        key="item_id",
        where={"kind": kind},
        on=Say("已标记想看", "Marked as want to see") if kind == "film" else Say("收藏成功", "Saved to favourites"),
        off=Say("已取消", "Removed"),
    )
    for kind in KINDS
}
histories = {
    kind: History(meituan, table=Visit, key="item_id", where={"kind": kind}, most=REMEMBERED_VISITS)
    for kind in KINDS
    if kind != "dish"
}
main_tabs = MainTabs(
    meituan,
    Tab("home_outline", Say("首页", "Home"), "home"),
    Tab("clipboard_text_outline", Say("订单", "Orders"), "all_orders"),
    Tab("message_processing_outline", Say("消息", "Messages"), "inbox", lambda view: len(unread_chats(view))),
    Tab("cart_outline", Say("购物车", "Cart"), "carts", lambda view: len(shop_carts.lines(view))),
    Tab("emoticon_happy_outline", Say("我的", "Me"), "me"),
    look=BottomTab,
)
