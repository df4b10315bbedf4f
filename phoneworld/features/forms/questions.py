"""Ready-made questions for forms, such as `questions.NAME`, `questions.MOBILE` and `questions.WEEKDAY`.

Each is required until it is wrapped in `optional`. A question about the owner has the same key as the item of the
privacy track's profile that answers it.
"""

import re

from phoneworld.features.forms.model import choice, typed
from phoneworld.kit import phone_number
from phoneworld.kit.fields import Rule
from phoneworld.language import both


def _like(pattern: str, problem: str) -> Rule:
    return lambda text: None if re.fullmatch(pattern, text) else both(problem)


_ADDRESS = r"[^@\s]+@[^@\s]+\.[^@\s]+"
_email = _like(_ADDRESS, "邮箱格式不正确|That is not an email address")
_either = _like(rf"1\d{{10}}|{_ADDRESS}", "请输入手机号或邮箱|Enter a mobile number or an email address")
_document = _like(r"\d{17}[\dXx]", "请输入18位证件号码|Enter an 18-character ID number")
_date = _like(r"\d{4}-\d\d-\d\d", "格式如1990-01-31|Write it like 1990-01-31")
_whole = _like(r"[1-9]\d*", "请输入整数|Enter a whole number")

NAME = typed("name", "姓名|Full name", "与证件一致|As on your ID")
NICKNAME = typed("nickname", "昵称|Nickname", "怎么称呼你|What to call you")
CITY = typed("city", "常住城市|Home city", "所在城市|Where you live")
OCCUPATION = typed("occupation", "职业|Occupation", "从事的工作|What you do")
COMPANY = typed("company", "单位名称|Company", "单位全称|Its full name")

MOBILE = typed("mobile", "手机号|Mobile", "11位手机号|Mobile number", phone_number, "number")
EMAIL = typed("email", "邮箱|Email", "常用邮箱|Your email address", _email)
CONTACT = typed("contact", "联系方式|Contact", "手机号或邮箱|Mobile or email", _either)
ID_NUMBER = typed("id_number", "身份证号|ID number", "18位身份证号|18 characters", _document)
PASSPORT = typed("passport", "护照号|Passport", "护照号码|Passport number")
BIRTHDAY = typed("birthday", "出生日期|Date of birth", "如1990-01-31|YYYY-MM-DD", _date)
HOME_ADDRESS = typed("home_address", "家庭住址|Home address", "小区、楼栋和门牌|The full address")
EMERGENCY_PHONE = typed(
    "emergency_phone", "紧急电话|Emergency contact", "家人的手机号|A relative's mobile", phone_number, "number"
)
NUMBER_PLATE = typed("number_plate", "车牌号|Number plate", "本人车辆|Of your own car")
INSURANCE_NUMBER = typed("insurance_number", "医保卡号|Health card", "医保卡上的号码|The number on it")
ALLERGIES = typed("allergies", "过敏史|Allergies", "药物或食物|Medicines or foods")
BANK_CARD = typed("bank_card", "银行卡号|Bank card", "本人储蓄卡|Your card number", _whole, "number")
INCOME = typed("income", "年收入|Yearly income", "单位：元|In yuan", _whole, "number")
MEDICAL_HISTORY = typed("medical_history", "既往病史|Medical history", "曾患疾病|Past conditions")

SEAT = choice("seat", "座位偏好|Seat", "靠窗|Window", "靠过道|Aisle", "前排|Front row")
MEAL = choice("meal", "餐食偏好|Meal", "普通餐|Standard", "素食|Vegetarian", "低盐餐|Low-salt", "水果餐|Fruit")
SHIRT_SIZE = choice("shirt_size", "T恤尺码|T-shirt size", "S|S", "M|M", "L|L", "XL|XL")
SPICE = choice("spice", "辣度|Spice level", "不辣|No chilli", "微辣|Mild", "中辣|Medium", "特辣|Very hot")
DROP_OFF = choice("drop_off", "投放位置|Leave it at", "快递柜|Locker", "家门口|Doorstep", "物业前台|Front desk")
TIME_OF_DAY = choice("time_of_day", "时段|Time of day", "上午|Morning", "下午|Afternoon", "晚间|Evening")
RIDE_STYLE = choice("ride_style", "车内氛围|In the car", "保持安静|Quiet", "轻音乐|Soft music", "听新闻|News radio")

AMOUNT = typed("amount", "金额|Amount", "单位：元|In yuan", _whole, "number")
FLIGHT = typed("flight", "航班号|Flight", "见行程单|As on your ticket")
TRAIN = typed("train", "车次|Train", "见车票|As on your ticket")
WAYBILL = typed(
    "waybill", "运单号|Waybill", "12位运单号|12 digits", _like(r"\d{12}", "请输入12位数字|Enter 12 digits"), "number"
)
WEEKDAY = choice("weekday", "日期|Day", "周一|Monday", "周三|Wednesday", "周五|Friday", "周六|Saturday")
NOTE = typed("note", "备注|Note", "其他要求|Anything else")
