"""Settings."""

from phoneworld.apps.meituan.app import address_screens, meituan
from phoneworld.apps.meituan.features import chats
from phoneworld.apps.meituan.records import SUPPORT, Switches
from phoneworld.apps.meituan.screens import elder, profile, security
from phoneworld.features import Settings
from phoneworld.kit import Group, MenuRow, Page, TitleBar, app_icon
from phoneworld.kit.colors import GREY, PAPER
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, Toast, View
from phoneworld.ui import Column, List, Text, Widget

# Each page's title and its switches, by their field in `Switches`.
PAGES = {
    "notifications": (
        Say("消息通知", "Notifications"),
        {
            "order_updates": (
                Say("订单进度通知", "Order updates"),
                Say("接单、配送和送达时提醒", "When an order is accepted or arrives"),
            ),
            "chat_alerts": (
                Say("聊天消息提醒", "Chat alerts"),
                Say("商家和骑手发来消息时提醒", "When a shop or rider writes"),
            ),
            "promotions": (Say("优惠活动推送", "Promotions"), Say("红包到期和限时活动", "Coupons and sales")),
            "night_quiet": (Say("夜间免打扰", "Quiet at night"), Say("22:00至次日8:00不提醒", "From 22:00 to 08:00")),
        },
    ),
    "privacy": (
        Say("隐私设置", "Privacy"),
        {
            "personalised": (
                Say("个性化推荐", "Personalised feed"),
                Say("根据浏览和订单推荐内容", "Based on what you view and order"),
            ),
            "hide_reviews": (
                Say("隐藏我的评价", "Hide my reviews"),
                Say("他人无法在主页看到", "Others cannot see them on your page"),
            ),
        },
    ),
    "payment": (
        Say("支付设置", "Payment"),
        {"quick_pay": (Say("极速支付", "Quick pay"), Say("小额订单无需确认", "No confirmation for small orders"))},
    ),
    "general": (
        Say("通用设置", "General"),
        {"wifi_video": (Say("仅Wi-Fi下播放视频", "Videos on Wi-Fi only"), Say("节省移动数据", "Saves mobile data"))},
    ),
}


preferences = Settings(
    meituan, Switches, {field: name for _, page in PAGES.values() for field, (name, _) in page.items()}
)


def clear_cache(ctx: Context) -> None:
    ctx.set(cache_cleared=True)
    ctx.toast(Say("缓存已清理", "Cache cleared"))


@meituan.screen
def settings(view: View) -> Widget:
    rows = {key: MenuRow(title, Go(switches, key)) for key, (title, _) in PAGES.items()}
    pages = [rows[key] for key in ("payment", "notifications", "general")]
    elder_state = Say("已开启", "On") if elder.is_on(view) else Say("未开启", "Off")
    cache_size = "0 MB" if view.get("cache_cleared", False) else f"{view.world.seed % 80 + 20} MB"
    return Page(
        TitleBar(Say("设置", "Settings"), bg=PAPER),
        List(
            Group(
                MenuRow(Say("个人信息", "Personal details"), Go(profile.details)),
                MenuRow(Say("收货地址", "Addresses"), Go(address_screens.manage)),
            ),
            Group(MenuRow(security.TITLE, Go(security.account_security)), rows["privacy"]),
            Group(
                *view.world.shuffled(pages, "settings"),
                MenuRow(Say("清理缓存", "Clear the cache"), Do(clear_cache), cache_size),
            ),
            Group(MenuRow(elder.NAME, Go(elder.elder_mode), elder_state)),
            Group(
                MenuRow(Say("意见反馈", "Feedback"), chats.open(SUPPORT)),
                MenuRow(Say("关于", "About"), Go(about)),
            ),
        ),
    )


@meituan.screen
def switches(view: View, page: str) -> Widget:
    title, fields = PAGES[page]
    rows = [preferences.Switch(view, field, note) for field, (_, note) in fields.items()]
    return Page(TitleBar(title, bg=PAPER), List(Group(*view.world.shuffled(rows, page))))


@meituan.screen
def about(view: View) -> Widget:
    notice = Say(
        "这是用于训练和评测的模拟应用，内容均为虚构，与真实公司无关。",
        "A mock app for training and evaluation. Its content is fictional, and no real company is involved.",
    )
    identity = Column(
        app_icon(meituan, 72),
        Text(meituan.name, 18, bold=True),
        Text(notice, 12.5, GREY, lines=4, align="center"),
        gap=10,
        pad=(36, 40),
        align="center",
    )
    update = MenuRow(Say("检查更新", "Check for updates"), Toast(Say("已是最新版本", "You are up to date")), "12.8.0")
    return Page(TitleBar(Say("关于", "About"), bg=PAPER), List(identity, Group(update)))
