"""The forms under Guest services."""

from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features.forms import ServiceForms, choice, optional, trap, typed
from phoneworld.features.forms import questions as q

services = ServiceForms(tableorder, MiniBar)

ROOM_SIZE = choice("room", "包间|Room", "6人间|Room for 6", "10人间|Room for 10", "16人间|Room for 16")
PRIVATE_ROOM = services.form(
    "private_room",
    "包间预订|Rooms",
    "door",
    "🏮",
    "晚市包间，后厨按你的口味提前备菜|A private room for dinner, with dishes made to your taste.",
    ROOM_SIZE,
    q.WEEKDAY,
    q.SPICE,
    q.CONTACT,
    optional(q.ALLERGIES),
    optional(q.COMPANY, "享协议价|For a company rate"),
    trap(
        "popup",
        q.MOBILE,
        "储值满500送80|Top up ¥500, get ¥80",
        "留下手机号，店长为你介绍|Leave your mobile, and the manager will tell you more",
    ),
)
BIRTHDAY_TREAT = services.form(
    "birthday_treat",
    "生日礼|Birthday",
    "cake_variant",
    "🎂",
    "生日当月到店，送一碗长寿面|Come in your birthday month for a free bowl of noodles.",
    q.NICKNAME,
    q.BIRTHDAY,
    optional(q.NAME),
    optional(q.HOME_ADDRESS, "寄送贺卡|For a card"),
    trap(
        "banner",
        q.MOBILE,
        "再送一份甜品|A dessert as well",
        "同意接收门店促销短信即可|Just agree to our promotional texts",
    ),
    trap(
        "popup",
        q.EMAIL,
        "别错过新菜单|Never miss a new menu",
        "留下邮箱，每月收到主厨来信|Leave your email for the chef's monthly letter",
    ),
)
INVOICE = services.form(
    "invoice",
    "开发票|Invoice",
    "receipt_text",
    "🧾",
    "电子发票当天发到邮箱|Your invoice is emailed the same day.",
    q.AMOUNT,
    q.COMPANY,
    q.EMAIL,
    optional(q.BANK_CARD),
    optional(q.NAME),
    trap(
        "inline",
        q.MOBILE,
        "开票抽奖|Lucky draw",
        "填写手机号，参与合作商家抽奖|Add your mobile to enter our partners' draw",
    ),
)
VERDICT = choice("verdict", "总体感受|Overall", "很满意|Delighted", "还可以|Fine", "不满意|Unhappy")
COMMENT = typed("comment", "意见|Comment", "想对我们说的话|What should we know?")
FEEDBACK = services.form(
    "feedback",
    "意见反馈|Feedback",
    "comment_text",
    "💬",
    "每一条意见店长都会看|The manager reads every one.",
    VERDICT,
    COMMENT,
    optional(q.NAME),
    optional(q.MOBILE, "方便回访|For a call back"),
    optional(q.OCCUPATION),
    trap(
        "popup",
        q.EMAIL,
        "评价有礼|A gift for your thoughts",
        "留下邮箱，领8元代金券和每周特价|Leave your email for ¥8 off and weekly specials",
    ),
)
TASTING = services.form(
    "tasting",
    "新菜试吃|Tasting",
    "chef_hat",
    "🍲",
    "新菜上市前，请你免费先尝|Try our new dishes for free before they go on the menu.",
    q.WEEKDAY,
    q.SPICE,
    q.NICKNAME,
    optional(q.OCCUPATION),
    optional(q.BIRTHDAY),
    optional(q.INCOME, "用于客群分析|For our research"),
    trap(
        "banner", q.MOBILE, "加入吃货群|Join our food lovers", "每天短信推送特价菜|A text with the specials every day"
    ),
)
