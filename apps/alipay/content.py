"""Merchants, utility companies, banks and prices. All are fictional."""

from typing import NamedTuple

from phoneworld.language import Say


class Kind(NamedTuple):
    name: Say
    icon: str
    color: str


class Merchant(NamedTuple):
    name: Say
    goods: Say
    category: str
    usual_yuan: int


CATEGORIES = {
    "food": Kind(Say("餐饮美食", "Dining"), "silverware_fork_knife", "#ff8f1f"),
    "shopping": Kind(Say("日用百货", "Shopping"), "shopping", "#ff6430"),
    "travel": Kind(Say("交通出行", "Transport"), "bus", "#1677ff"),
    "utilities": Kind(Say("充值缴费", "Utilities"), "lightning_bolt", "#00b578"),
    "leisure": Kind(Say("文化休闲", "Leisure"), "ticket", "#8a5cf6"),
    "health": Kind(Say("医疗健康", "Health"), "medical_bag", "#07b9b9"),
    "transfer": Kind(Say("转账理财", "Transfers"), "swap_horizontal", "#f5a400"),
    "income": Kind(Say("收入退款", "Money in"), "cash_refund", "#f93a4a"),
}
APP_CATEGORIES = {
    **dict.fromkeys(("meituan", "tableorder"), "food"),
    **dict.fromkeys(("didi", "amap", "ctrip", "railway12306"), "travel"),
    **dict.fromkeys(("bilibili", "neteasemusic"), "leisure"),
    **dict.fromkeys(("clinic", "keep"), "health"),
    **dict.fromkeys(("alipay", "wechat"), "transfer"),
}
MERCHANTS = tuple(
    Merchant(Say(zh, en), Say(goods_zh, goods_en), category, int(yuan))
    for zh, en, goods_zh, goods_en, category, yuan in (
        line.split("|")
        for line in (
            "禾田面包房|Hetian Bakery|吐司和可颂|Toast and croissants|food|36",
            "禾田茶餐厅|Hetian Diner|堂食|Dining in|food|88",
            "三巷米粉|Third Lane Noodles|扫码点餐|Table order|food|28",
            "白鹭咖啡|Egret Coffee|现磨咖啡|Fresh coffee|food|32",
            "邻里鲜超市|Neighbour Fresh|生鲜果蔬|Fruit and vegetables|shopping|120",
            "邻里便利店|Neighbour Express|零食饮料|Snacks and drinks|shopping|24",
            "木棉家居|Kapok Home|收纳用品|Storage boxes|shopping|160",
            "云州地铁|Yunzhou Metro|乘车码|Ride code|travel|8",
            "云州公交|Yunzhou Buses|公交卡充值|Bus card top-up|travel|40",
            "顺途停车|Easyway Parking|停车费|Parking fee|travel|30",
            "拾页书店|Pageturn Books|图书|Books|leisure|90",
            "蓝鲸游泳馆|Blue Whale Pool|单次入场|Single entry|leisure|60",
            "百草大药房|Hundred Herbs Pharmacy|常用药品|Medicines|health|70",
            "皓齿口腔|Bright Dental|洁牙|Cleaning|health|240",
        )
    )
)
UTILITIES = {
    "power": Kind(Say("电费", "Electricity"), "lightning_bolt", "#ffb300"),
    "water": Kind(Say("水费", "Water"), "water", "#1e9bff"),
    "gas": Kind(Say("燃气费", "Gas"), "fire", "#ff6430"),
    "broadband": Kind(Say("宽带", "Broadband"), "wifi", "#00b578"),
}
SUPPLIERS = {
    "power": Say("云州供电公司", "Yunzhou Power"),
    "water": Say("云州自来水公司", "Yunzhou Water"),
    "gas": Say("云州燃气集团", "Yunzhou Gas"),
    "broadband": Say("云州宽带", "Yunzhou Broadband"),
}
DUE_RANGE = (2500, 26_000)
"""The least and the most that a utility bill comes to."""
HOUSEHOLDS = {
    "mine": Say("我家", "My home"),
    "parents": Say("父母家", "Parents' home"),
    "rental": Say("出租房", "Rental flat"),
}
CARRIER = Say("云州通信", "Yunzhou Mobile")
SAVINGS = Say("余额宝", "Yu'e Bao")
CREDIT = Say("花呗", "Huabei")
TOP_UPS = (1000, 2000, 3000, 5000, 10_000, 20_000, 30_000, 50_000)
BANKS = {
    "yunzhou": Kind(Say("云州银行", "Bank of Yunzhou"), "bank", "#d9434e"),
    "rural": Kind(Say("云州农商银行", "Yunzhou Rural Bank"), "sprout", "#12a17b"),
    "harbour": Kind(Say("海港银行", "Harbour Bank"), "anchor", "#2f6fd6"),
    "pine": Kind(Say("青松银行", "Pine Bank"), "pine_tree", "#c98a1b"),
}
CARD_KINDS = {"debit": Say("储蓄卡", "Debit card"), "credit": Say("信用卡", "Credit card")}
FREE_LIMITS = (0, 10_000, 20_000, 50_000, 100_000, 200_000)
NOTES = (
    Say("聚餐的钱", "Dinner money"),
    Say("生日快乐", "Happy birthday"),
    Say("本月房租", "Rent for this month"),
    Say("演唱会门票", "Concert tickets"),
    Say("谢谢帮忙", "Thanks for the help"),
)
BILL_NOTES = (
    Say("待报销", "To be reimbursed"),
    Say("帮同事垫付", "Paid for a colleague"),
    Say("家庭开支", "Household spending"),
    Say("发票已开", "Invoice received"),
)
