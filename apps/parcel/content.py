"""The courier's services, and what parcels hold."""

from phoneworld.language import Say, phrases

COURIER = Say("飞雁速运", "Wild Goose Express")
GOODS = {
    "papers": Say("文件", "Documents"),
    "clothes": Say("衣物", "Clothes"),
    "books": Say("书籍", "Books"),
    "food": Say("食品", "Food"),
    "gadgets": Say("数码产品", "Electronics"),
    "household": Say("日用品", "Household"),
}
PICTURES = dict(zip(GOODS, "📄👕📚🍪🎧🧴", strict=True))
SERVICES = {"express": Say("特快", "Express"), "standard": Say("标快", "Standard"), "economy": Say("经济", "Economy")}
DROPS = {
    "door": Say("送货上门", "To my door"),
    "locker": Say("放快递柜", "Parcel locker"),
    "station": Say("放驿站", "Pick-up shop"),
    "desk": Say("放前台", "Front desk"),
}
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
MORE_SHOPS = (
    (Say("溪畔米铺", "Brookside Rice"), "food"),
    (Say("旧时光书屋", "Bygone Books"), "books"),
    (Say("北岸户外", "North Shore Outdoor"), "clothes"),
    (Say("小熊电器行", "Little Bear Electrics"), "gadgets"),
    (Say("白瓷生活馆", "White Clay Living"), "household"),
    (Say("青石印务", "Bluestone Print"), "papers"),
)
STAGES = phrases(
    "待取件|Awaiting pickup",
    "已揽收|Collected",
    "运输中|In transit",
    "派送中|Out for delivery",
    "待领取|Ready to collect",
    "已签收|Delivered",
)
