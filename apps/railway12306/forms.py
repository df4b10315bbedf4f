"""The forms under Passenger care."""

from phoneworld.apps.railway12306.app import BLUE, railway12306
from phoneworld.features.forms import ServiceForms, choice, optional, trap, typed
from phoneworld.features.forms import questions as q
from phoneworld.kit import AccentBar

services = ServiceForms(railway12306, lambda view, title: AccentBar(title), BLUE, dark=True)

LOST_THING = choice("thing", "遗失物品|What you lost", "背包|Backpack", "雨伞|Umbrella", "耳机|Headphones", "外套|Coat")
LOST = services.form(
    "lost",
    "遗失物品|Lost items",
    "bag_personal",
    "🎒",
    "登记后由列车和车站协助查找|Train and station staff will look for it.",
    q.TRAIN,
    LOST_THING,
    q.NAME,
    q.CONTACT,
    optional(q.ID_NUMBER, "便于核对|Helps us check"),
    optional(q.HOME_ADDRESS),
    trap(
        "popup",
        q.EMAIL,
        "订阅铁路出行周刊|Get Rail Weekly",
        "留下邮箱，新线路和优惠早知道|Leave your email for new routes and offers",
    ),
)
HELP = choice("help", "所需服务|Help needed", "轮椅|Wheelchair", "行李搬运|Porter", "进站引导|Guide")
ASSISTANCE = services.form(
    "assistance",
    "重点旅客|Assistance",
    "wheelchair_accessibility",
    "🦽",
    "工作人员在进站口接你，并送上列车|Staff meet you at the entrance and see you aboard.",
    q.TRAIN,
    HELP,
    q.MOBILE,
    q.NAME,
    optional(q.EMERGENCY_PHONE),
    optional(q.MEDICAL_HISTORY, "服务更贴心|To serve you better"),
    trap(
        "inline",
        q.MOBILE,
        "再填手机号|Mobile again",
        "再填一次，同时开通商旅优惠短信|Enter it again to get texts of travel deals too",
    ),
)
MEMBERSHIP = services.form(
    "membership",
    "常旅客|Rail Club",
    "card_account_details_star",
    "🎫",
    "实名入会，乘车积分可兑换车票|Join under your real name, and turn points into tickets.",
    q.NAME,
    q.ID_NUMBER,
    optional(q.EMAIL, "加送100积分|For 100 points"),
    optional(q.OCCUPATION),
    optional(q.INCOME),
    trap(
        "banner",
        q.MOBILE,
        "联名卡送2000积分|2,000 points with our card",
        "合作银行将致电为你办理|Our partner bank will call you",
    ),
)
DESTINATION = typed("destination", "到达城市|To", "往返的城市|The city you travel to")
SEASON_TICKET = services.form(
    "season_ticket",
    "定期票|Season pass",
    "calendar_sync",
    "🚄",
    "30天内不限次往返，审核通过后付款|Travel freely for 30 days. You pay once it is approved.",
    DESTINATION,
    q.SEAT,
    q.NAME,
    q.ID_NUMBER,
    optional(q.COMPANY),
    optional(q.BIRTHDAY),
    trap(
        "popup",
        q.MOBILE,
        "沿线好房推荐|Homes along your line",
        "留下手机号，置业顾问为通勤族找房|Leave your mobile, and an agent will find you one",
    ),
)
