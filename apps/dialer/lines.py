"""Service lines: what their spoken menus say, and where each key leads. The companies are fictional."""

from typing import NamedTuple

from phoneworld.formats import two_decimals
from phoneworld.language import Say, both, join, say
from phoneworld.phone import World


class Step(NamedTuple):
    """A point in a menu. It offers `options`, or asks for so many `digits` and goes on to its only option.

    Reaching a step that `files` makes a request, which cannot be taken back.
    """

    key: str
    label: Say
    says: Say
    options: tuple["Step", ...] = ()
    digits: int = 0
    files: bool = False


class Line(NamedTuple):
    number: str
    name: Say
    icon: str
    color: str
    menu: Step


def _menu(key: str, label: str, *options: Step) -> Step:
    return Step(key, both(label), both(label), options)


def _fact(key: str, label: str, says: str) -> Step:
    return Step(key, both(label), both(says))


def _ask(key: str, label: str, what: str, digits: int, then: Step) -> Step:
    says = say(
        "请输入{what}（{n}位），按#号键结束。", "Enter {what} ({n} digits), then press #.", what=both(what), n=digits
    )
    return Step(key, both(label), says, (then,), digits)


def _request(key: str, label: str) -> Step:
    """Asks for confirmation first, so that exploring a menu does no harm."""
    done = say("已为您受理：{it}。业务编号{ref}。", "Done: {it}. Your reference is {ref}.", it=both(label), ref="{ref}")
    check = say("您选择了：{it}。", "You chose: {it}.", it=both(label))
    return Step(f"{key}?", both(label), check, (Step(key, Say("确认办理", "To confirm"), done, files=True),))


def _line(number: str, name: str, icon: str, color: str, *options: Step) -> Line:
    welcome = say("欢迎致电{it}。", "Welcome to {it}.", it=both(name))
    return Line(number, both(name), icon, color, Step("", both(name), welcome, options))


ACCOUNT, WAYBILL = "户号|your account number", "运单号|the waybill number"
CARD = "卡号末四位|the end of your card number"
SLOTS = {
    "morning": "明天上午送达|Deliver tomorrow morning",
    "evening": "明天晚上送达|Deliver tomorrow evening",
    "weekend": "周末送达|Deliver at the weekend",
}
MOBILE = _line(
    *("97010", "云雀通信|Skylark Mobile", "sim", "#1a73e8"),
    _menu(
        *("account", "账户查询|Your account"),
        _fact(
            "points",
            "积分查询|Reward points",
            "您现有{points}积分，其中{expiring}分将于年底到期。|"
            "You have {points} points, of which {expiring} expire this year.",
        ),
        _fact(
            "contract", "合约期限|Your contract", "您的合约还剩{months}个月。|Your contract has {months} months left."
        ),
    ),
    _menu(
        *("roaming", "漫游业务|Roaming"),
        _request("roam_asia", "开通亚洲漫游|Turn on roaming in Asia"),
        _request("roam_europe", "开通欧洲漫游|Turn on roaming in Europe"),
        _request("roam_americas", "开通美洲漫游|Turn on roaming in the Americas"),
    ),
    _menu(
        *("post", "账单与通知|Bills and notices"),
        _request("paperless", "停寄纸质账单|Stop paper bills"),
        _request("no_offers", "退订营销来电|Stop marketing calls"),
    ),
)
POWER = _line(
    *("97598", "明川电力|Brightriver Power", "flash", "#e37400"),
    _ask(
        "bill",
        "电费查询|Your bill",
        ACCOUNT,
        6,
        _fact(
            "due",
            "电费|Bill",
            "户号{entered}本月应缴{due}元，上月已缴{paid}元。|"
            "Account {entered} owes ¥{due} this month. Last month's ¥{paid} is paid.",
        ),
    ),
    _ask(
        "meter",
        "自报电表读数|Give a meter reading",
        ACCOUNT,
        6,
        _ask(
            "figure",
            "读数|Reading",
            "电表读数|the reading",
            5,
            _request("reading", "提交电表读数|Submit the meter reading"),
        ),
    ),
    _ask(
        "fault",
        "故障报修|Report a fault",
        ACCOUNT,
        6,
        _menu(
            "faults",
            "故障类型|Kind of fault",
            _request("outage", "报修停电|Report a power cut"),
            _request("broken", "报修电表损坏|Report a broken meter"),
        ),
    ),
)
COURIER = _line(
    *("97311", "飞鹭快运|Egret Express", "truck", "#8e44ad"),
    _ask(
        "track",
        "查询快件|Track a parcel",
        WAYBILL,
        8,
        _fact(
            "where", "快件|Parcel", "运单{entered}已到达{depot}号分拨站。|Parcel {entered} has reached depot {depot}."
        ),
    ),
    _ask(
        "again",
        "预约再次派送|Book a redelivery",
        WAYBILL,
        8,
        _menu("slots", "派送时间|Delivery time", *(_request(key, label) for key, label in SLOTS.items())),
    ),
    _ask("refuse", "退回快件|Send a parcel back", WAYBILL, 8, _request("return", "退回寄件人|Return to sender")),
)
BANK = _line(
    *("97566", "青岚银行|Bluemist Bank", "bank", "#c5221f"),
    _menu(
        *("cards", "银行卡业务|Cards"),
        _ask(
            "freezing", "临时冻结|Freeze a card for now", CARD, 4, _request("freeze", "临时冻结银行卡|Freeze the card")
        ),
        _ask(
            "losing",
            "挂失补卡|Replace a lost card",
            CARD,
            4,
            _request("lost", "挂失并补发新卡|Cancel and replace the card"),
        ),
    ),
    _fact(
        "hours",
        "网点营业时间|Branch hours",
        "网点工作日{weekday}:30关门，周六{saturday}:00关门。|"
        "Branches close at {weekday}:30 on weekdays, and at {saturday}:00 on Saturdays.",
    ),
)
LINES = {line.number: line for line in (MOBILE, POWER, COURIER, BANK)}


def options_of(world: World, step: Step) -> list[Step]:
    """In the order of their keys, from 1. It differs between seeds, so a menu has to be listened to."""
    return world.random(f"dialer.menu:{step.label.en}").sample(step.options, len(step.options))


def path_to(step: Step, key: str) -> list[Step]:
    """The steps from this one down to the one with `key`, or none if it is not below."""
    if step.key == key:
        return [step]
    return next(([step, *rest] for option in step.options if (rest := path_to(option, key))), [])


def steps_below(step: Step) -> list[Step]:
    return [step, *(below for option in step.options for below in steps_below(option))]


def figures(world: World, entered: str = "") -> dict[str, int]:
    """What the lines know. A bill or a parcel depends on the number that was `entered`. Money is in cents."""
    rng = world.random(f"dialer.figures:{entered}")
    spans = {"points": (1200, 9000), "expiring": (100, 900), "months": (2, 23), "due": (6000, 19000)}
    spans |= {"paid": (20000, 32000), "depot": (11, 89), "weekday": (16, 19), "saturday": (13, 16)}
    return {name: rng.randrange(*span) for name, span in {**spans, "ref": (10**5, 10**6)}.items()}


def captions(world: World, step: Step, entered: tuple[str, ...]) -> list[Say]:
    """What is spoken at a step, a sentence at a time."""
    known, given = figures(world, " ".join(entered)), " / ".join(entered)
    values = {**known, "due": two_decimals(known["due"]), "paid": two_decimals(known["paid"]), "entered": given}
    spoken = [say(step.says.zh, step.says.en, **values)]
    if entered and step.key.endswith("?"):
        spoken.append(join(Say("您输入的是", "You entered"), given, by=" "))
    if not step.digits:
        offered = enumerate(options_of(world, step), 1)
        spoken += [say("{it}，请按{n}", "{it}, press {n}", it=option.label, n=n) for n, option in offered]
    if step.key:
        spoken.append(Say("返回主菜单，请按*", "Main menu, press *"))
    return spoken


REQUESTS = {
    option.key: step.label
    for line in LINES.values()
    for step in steps_below(line.menu)
    for option in step.options
    if option.files
}
