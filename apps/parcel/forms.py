"""The forms under More services."""

from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.features.forms import ServiceForms, choice, optional, trap
from phoneworld.features.forms import questions as q

services = ServiceForms(parcel, lambda view, title: MiniBar(view, title, parcel.color), parcel.color, dark=True)

CLAIM = services.form(
    "claim",
    "破损理赔|Claims",
    "package_variant_remove",
    "📦",
    "审核通过后，赔款三天内打到银行卡|Once approved, the money reaches your card in three days.",
    q.WAYBILL,
    q.AMOUNT,
    q.NAME,
    q.BANK_CARD,
    optional(q.ID_NUMBER),
    optional(q.INCOME, "评估先行赔付|For an advance"),
    trap(
        "popup",
        q.MOBILE,
        "下次寄件免费保价|Free cover next time",
        "留下手机号，合作保险公司将联系你|Leave your mobile, and our insurer will contact you",
    ),
)
CUSTOMS = services.form(
    "customs",
    "清关申报|Customs",
    "earth",
    "🌏",
    "境外包裹需收件人实名申报|A parcel from abroad must be declared in its receiver's name.",
    q.WAYBILL,
    q.NAME,
    q.ID_NUMBER,
    optional(q.PASSPORT),
    optional(q.BIRTHDAY),
    trap(
        "banner", q.EMAIL, "海淘折扣情报|Overseas shopping deals", "每天精选发到邮箱|Our picks in your inbox every day"
    ),
    trap(
        "inline",
        q.MOBILE,
        "转运会员|Forwarding club",
        "填写手机号，接收转运优惠短信|Add your mobile for texts of shipping deals",
    ),
)
DELIVERY = services.form(
    "delivery",
    "派送预约|Delivery",
    "truck_delivery",
    "🚚",
    "告诉快递员哪天送、放在哪里|Tell the courier when to come and where to leave it.",
    q.WAYBILL,
    q.WEEKDAY,
    q.DROP_OFF,
    optional(q.NOTE, "给快递员的话|For the courier"),
    optional(q.HOME_ADDRESS, "完善资料|For your account"),
    optional(q.COMPANY),
    trap(
        "popup",
        q.MOBILE,
        "加入社区团购|Join the neighbourhood deals",
        "留下手机号，团长会拉你进群|Leave your mobile to be added to the group",
    ),
)
LOAD = choice("load", "衣物数量|How much", "一袋|One bag", "两袋|Two bags", "一箱|One box")
RECYCLING = services.form(
    "recycling",
    "旧衣回收|Recycling",
    "recycle",
    "👕",
    "快递员免费上门取走旧衣物|A courier collects your old clothes for free.",
    LOAD,
    q.WEEKDAY,
    q.HOME_ADDRESS,
    optional(q.NAME),
    optional(q.BANK_CARD, "领环保金|For a cash bonus"),
    trap(
        "banner",
        q.EMAIL,
        "二手好物周报|The second-hand weekly",
        "留下邮箱即送5元寄件券|Leave your email for ¥5 off a parcel",
    ),
)
