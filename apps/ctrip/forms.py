"""The forms under Travel services."""

from phoneworld.apps.ctrip.app import BLUE, ctrip
from phoneworld.features.forms import ServiceForms, choice, optional, trap, typed
from phoneworld.features.forms import questions as q
from phoneworld.kit import AccentBar

services = ServiceForms(ctrip, lambda view, title: AccentBar(title), BLUE, dark=True)

COVER = choice("cover", "保障方案|Cover", "基础版|Basic", "标准版|Standard", "尊享版|Premium")
INSURANCE = services.form(
    "insurance",
    "旅行保险|Insurance",
    "shield_airplane",
    "🧳",
    "延误、行李和意外都有保障，核保通过后再付款|Delays, bags and accidents. You pay once it is approved.",
    COVER,
    q.NAME,
    q.ID_NUMBER,
    optional(q.OCCUPATION, "定价更准|For a fairer price"),
    optional(q.INCOME, "推荐保额|To suggest cover"),
    trap(
        "banner",
        q.EMAIL,
        "订阅领20元保险券|¥20 off for subscribers",
        "每周一封旅行灵感邮件|One email of travel ideas a week",
    ),
)
VISA_TYPE = choice("visa_type", "签证类型|Visa type", "旅游|Tourist", "商务|Business", "探亲|Family visit")
VISA = services.form(
    "visa",
    "签证办理|Visas",
    "passport",
    "🛂",
    "顾问免费预审，材料清单发到邮箱|An adviser checks your case and emails a list of papers.",
    VISA_TYPE,
    q.NAME,
    q.PASSPORT,
    q.EMAIL,
    optional(q.ID_NUMBER, "下次免填|Saves time later"),
    optional(q.COMPANY),
    optional(q.HOME_ADDRESS),
    trap(
        "popup",
        q.MOBILE,
        "想更快出签？|Want it sooner?",
        "留下手机号，合作机构会来电介绍加急服务|Leave your mobile, and our partners will call about express service",
    ),
)
ON_BOARD = services.form(
    "on_board",
    "座位餐食|Seat & meal",
    "seat_recline_extra",
    "💺",
    "起飞前把你的偏好告诉航空公司|Tell the airline what you like before you fly.",
    q.FLIGHT,
    q.NAME,
    q.SEAT,
    q.MEAL,
    optional(q.BIRTHDAY, "机上有惊喜|For a surprise"),
    optional(q.PASSPORT),
    trap(
        "inline",
        q.MOBILE,
        "升舱通知|Upgrade alerts",
        "填写手机号，抢先收到升舱特价|Add your mobile to hear of upgrade deals first",
    ),
)
DESTINATION = typed("destination", "目的地|Destination", "想去的城市|A city")
FARE_ALERT = services.form(
    "fare_alert",
    "降价提醒|Fare alert",
    "bell_ring",
    "📉",
    "机票降到你填的金额以下就通知你|We tell you when the fare drops under your amount.",
    DESTINATION,
    q.AMOUNT,
    q.CONTACT,
    optional(q.NAME),
    optional(q.BIRTHDAY, "生日月有折扣|For birthday fares"),
    optional(q.OCCUPATION),
)
PICKUP = services.form(
    "pickup",
    "预约接机|Pickup",
    "car_clock",
    "🛬",
    "司机在到达口举牌等候，延误免费等|Your driver waits at arrivals with a sign, even if you are late.",
    q.FLIGHT,
    q.RIDE_STYLE,
    q.NAME,
    q.MOBILE,
    optional(q.NOTE),
    optional(q.PASSPORT),
    optional(q.COMPANY, "可印在接机牌上|For the sign"),
    trap(
        "popup",
        q.EMAIL,
        "再领一张送机券|A voucher for the way back",
        "留下邮箱，接收用车优惠|Leave your email for ride offers",
    ),
)
