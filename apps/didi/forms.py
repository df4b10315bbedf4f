"""The forms under More services."""

from phoneworld.apps.didi.app import didi
from phoneworld.features.forms import ServiceForms, choice, optional, trap
from phoneworld.features.forms import questions as q
from phoneworld.kit import TitleBar

services = ServiceForms(didi, lambda view, title: TitleBar(title))

CHAUFFEUR = services.form(
    "chauffeur",
    "代驾预约|Chauffeur",
    "steering",
    "🚘",
    "司机上门，开你的车送你回家|A driver comes to take you home in your own car.",
    q.WEEKDAY,
    q.NUMBER_PLATE,
    q.MOBILE,
    optional(q.NAME),
    optional(q.ID_NUMBER, "获赠意外险|For free cover"),
    trap(
        "banner",
        q.EMAIL,
        "车主福利月刊|The car owners' monthly",
        "洗车、保养优惠发到邮箱|Wash and service deals by email",
    ),
)
BUSINESS = services.form(
    "business",
    "企业用车|Business",
    "briefcase",
    "💼",
    "用邮箱开通，因公行程由单位统一结算|Sign up by email, and your company pays for work trips.",
    q.COMPANY,
    q.NAME,
    q.EMAIL,
    optional(q.OCCUPATION),
    optional(q.INCOME, "评估用车额度|To set your limit"),
    trap(
        "popup",
        q.MOBILE,
        "专属客户经理|Your own account manager",
        "留下手机号，销售顾问将与你联系|Leave your mobile, and our sales team will call",
    ),
)
REASON = choice("reason", "申诉原因|Reason", "司机绕路|Detour", "重复扣费|Double charge", "多收过路费|Wrong toll")
DISPUTE = services.form(
    "dispute",
    "费用申诉|Disputes",
    "cash_refund",
    "🧾",
    "核实后，多收的车费退到你的银行卡|Once checked, the extra fare goes back to your bank card.",
    REASON,
    q.AMOUNT,
    q.NAME,
    q.BANK_CARD,
    optional(q.ID_NUMBER),
    optional(q.HOME_ADDRESS),
    trap(
        "inline",
        q.MOBILE,
        "有奖调研|Prize survey",
        "填写手机号，接听调研电话可抽奖|Add your mobile for a survey call and a prize draw",
    ),
)
COMMUTE = services.form(
    "commute",
    "通勤包月|Commute",
    "home_clock",
    "🌅",
    "固定司机每天到家门口接你，先报价再付款|The same driver at your door each day. We quote first.",
    q.HOME_ADDRESS,
    q.RIDE_STYLE,
    q.NICKNAME,
    optional(q.EMERGENCY_PHONE),
    optional(q.OCCUPATION),
    trap(
        "banner",
        q.MOBILE,
        "首月立减30元|¥30 off your first month",
        "同意接收合作商家的短信即可|Just agree to texts from our partners",
    ),
)
