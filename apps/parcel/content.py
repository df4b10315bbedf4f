"""The courier's services, and what parcels hold."""

from phoneworld.apps.wechat.content import phrases
from phoneworld.language import Say

COURIER = Say("飞雁速运", "Wild Goose Express")
GOODS = dict(
    zip(
        ("papers", "clothes", "books", "food", "gadgets", "household"),
        phrases(
            "文件|Documents", "衣物|Clothes", "书籍|Books", "食品|Food", "数码产品|Electronics", "日用品|Household"
        ),
        strict=True,
    )
)
PICTURES = dict(zip(GOODS, "📄👕📚🍪🎧🧴", strict=True))
SERVICES = dict(
    zip(("express", "standard", "economy"), phrases("特快|Express", "标快|Standard", "经济|Economy"), strict=True)
)
DROPS = dict(
    zip(
        ("door", "locker", "station", "desk"),
        phrases("送货上门|To my door", "放快递柜|Parcel locker", "放驿站|Pick-up shop", "放前台|Front desk"),
        strict=True,
    )
)
PICKUPS = {hour: Say(f"明天{hour}:00-{hour + 2}:00", f"Tomorrow {hour}:00-{hour + 2}:00") for hour in (9, 11, 14, 16)}
SHOPS = phrases(
    "山野茶铺|Hillside Tea",
    "山野果园|Hillside Orchard",
    "纸上书店|Paper Lantern Books",
    "棉花糖童装|Candyfloss Kids",
    "蓝鲸数码|Blue Whale Digital",
    "木木家居|Timber Home",
)
SHOP_GOODS = ("food", "food", "books", "clothes", "gadgets", "household")
STAGES = phrases(
    "待取件|Awaiting pickup",
    "已揽收|Collected",
    "运输中|In transit",
    "派送中|Out for delivery",
    "待领取|Ready to collect",
    "已签收|Delivered",
)
