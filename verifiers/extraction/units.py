"""Units and currencies, as people write them."""

import re
from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    """What it measures. Each currency is a dimension of its own, since no rate converts them."""
    size: Decimal = Decimal(1)


COUNT = Unit("count")
TIME, BUS = "time", "bus"

_TABLE = {
    TIME: {
        "0.001": "ms millisecond* 毫秒",
        "1": "s sec* second* 秒 秒钟",
        "60": "min* minute* 分钟 分 m",
        "3600": "h hr* hour* 小时 个小时 个钟头 钟头",
        "86400": "day* 天",
        "604800": "week* 周 个星期",
    },
    "months": {"1": "month* 个月", "12": "year* 年 岁"},
    "length": {
        "0.001": "mm 毫米",
        "0.01": "cm 厘米",
        "1": "m metre* meter* 米",
        "500": "里",
        "1000": "km* kilometre* kilometer* 公里 千米",
        "1609.344": "mi mile* 英里",
        "0.3048": "ft feet foot 英尺",
    },
    "area": {
        "1": "m2 sqm sq_m square_metre* square_meter* 平米 平方米 平方",
        "0.09290304": "sq_ft square_feet 平方英尺",
    },
    "mass": {
        "0.001": "mg 毫克",
        "1": "g gram* 克",
        "500": "斤 jin",
        "1000": "kg* kilo* kilogram* 公斤 千克",
        "453.59237": "lb* pound* 磅",
        "28.349523125": "oz ounce* 盎司",
        "1000000": "ton* tonne* 吨",
    },
    "volume": {"1": "ml 毫升", "1000": "l litre* liter* 升"},
    # In everyday speech about food and exercise, a calorie is a kilocalorie.
    "energy": {"4.184": "kcal* kilocalorie* calorie* cal* 千卡 大卡 卡路里 卡", "1": "kj kilojoule* 千焦"},
    "data": {"1": "kb", "1024": "mb", "1048576": "gb", "1073741824": "tb"},
    "celsius": {"1": "°c ° degree* degree*_celsius degree*_c celsius c 度 摄氏度"},
    "fahrenheit": {"1": "°f degree*_fahrenheit degree*_f fahrenheit f 华氏度"},
    "percent": {"1": "% percent per_cent"},
    BUS: {"1": "路"},
    "CNY": {
        "1": "¥ cny rmb yuan renminbi kuai chinese_yuan 元 块 块钱 圆 人民币",
        "0.1": "角 毛 jiao",
        "0.01": "分 fen",
    },
    "USD": {"1": "$ us$ usd dollar* us_dollar* buck* 美元 美金 刀", "0.01": "cent* 美分"},
    "EUR": {"1": "€ eur euro* 欧元"},
    "GBP": {"1": "£ gbp 英镑 pound*"},
    "JPY": {"1": "jp¥ jpy yen japanese_yen 日元 円"},
    "HKD": {"1": "hk$ hkd 港币 港元"},
    "INR": {"1": "₹ inr rupee* 卢比"},
    "KRW": {"1": "₩ krw 韩元"},
}
"""Spellings by dimension and size. `*` is an optional plural s, and `_` a space."""


def _by_spelling() -> dict[str, list[Unit]]:
    units: dict[str, list[Unit]] = {}
    for dimension, sizes in _TABLE.items():
        for size, spellings in sizes.items():
            for spelling in spellings.split():
                for form in dict.fromkeys(spelling.replace("*", plural).replace("_", " ") for plural in ("", "s")):
                    units.setdefault(form, []).append(Unit(dimension, Decimal(size)))
    units["m"].reverse()  # Metres, unless a time is asked for.
    units["分"].insert(0, COUNT)  # Points, as of a rating.
    return units


UNITS = _by_spelling()
"""Each spelling's meanings, the most usual first."""
CURRENCIES = frozenset(dimension for dimension in _TABLE if dimension.isupper())
SPELLING = "|".join(
    # "m²" is read as "m2", which must not be found in "5m20s".
    re.escape(spelling) + "(?![a-z])" * spelling[-1].isascii() + r"(?!\d)" * spelling[-1].isdigit()
    for spelling in sorted(UNITS, key=len, reverse=True)
)
CURRENCY_SIGN = r"(?:us|hk)\$|jp¥|[¥$€£₹₩]|(?<![a-z])(?:cny|rmb|usd|eur|gbp|jpy|hkd|inr|krw)(?: ?[¥$€£])?|人民币"
MEASURE_WORDS = "个份单件笔次人张条位家杯只辆趟班站圈桌首篇本盒瓶袋包箱枚颗星名间晚层楼项组台部集款种段场步"


def unit_named(spelling: str, dimension: str = "") -> Unit:
    """The unit, in `dimension` if the spelling has such a meaning. One that is not listed equals only itself."""
    meanings = UNITS.get(spelling.lower(), [Unit(spelling.lower())])
    return next((unit for unit in meanings if unit.dimension == dimension), meanings[0])
