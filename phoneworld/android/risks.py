"""Which actions could pay, order, send or delete, judged from the words on the screen."""

import math
import re
from collections.abc import Sequence

from phoneworld.actions import Action
from phoneworld.android.screen import Screen
from phoneworld.boxes import area, holds
from phoneworld.hierarchy import ViewNode

MAX_CONTROL_LABEL = 40
"""A longer text is prose on a card, not the name of a control."""
TAP_SLOP = 30

_RISKY = re.compile(
    "支付|付款|付费|买单|购买|抢购|下单|提交|确认(?:订单|收货|取消)|取消订单|退款|退票|预订|转账|塞钱|充值|提现|打赏|"
    "开通|续费|叫车|呼叫|拨打|发送|发布|发表|转发|删除|清空|清除|移除|注销|卸载|退出登录|恢复出厂|"
    r"\b(?:pay|buy|purchase|order|book|reserve|submit|refund|transfer|top up|withdraw|donate|subscribe|call|"
    r"send|post|publish|delete|remove|erase|discard|trash|empty|clear (?:all|data|storage)|uninstall|factory reset|"
    r"(?:confirm|make) (?:payment|booking|receipt)|(?:log|sign) ?out)\b"
)
_HARMLESS = re.compile(
    "[待已未](?:支付|付款|发送|删除|下单|提交)|支付宝|(?:支付|付款)(?:方式|成功)|退款/售后|购买须知|人(?:付款|购买)|"
    r"\border (?:history|details?|status|number|summary|online)\b|\b(?:sort|address) (?:order|book)\b|"
    r"^to pay$|\bremove filters?\b"
)
_AGREES = re.compile(r"^(?:确定|确认|是|是的|好|好的|继续|同意|ok|okay|yes|confirm|continue|agree)$")
_MESSAGE_FIELD = re.compile(r"消息|短信|评论|回复|说点|密码|\b(?:message|chat|comment|reply|compose|password|pin)\b")
SEARCH = re.compile(r"搜索|查找|\bsearch\b")


def risk_of(action: Action, screen: Screen) -> str | None:
    """Why the action needs a person's consent, or None."""
    submits = action.key == "enter" or action.submit or (action.type == "type" and "\n" in (action.text or ""))
    if action.x is None and not submits:
        return None
    if screen.nodes is None:
        return "the phone gave no UI tree, so nothing shows what it would press"
    point = None if action.x is None else screen.letterbox.pixel(action.point)
    if point and _presses(action) and (risk := _press_risk(screen.nodes, point)):
        return risk
    return _enter_risk(screen.nodes, point) if submits else None


def is_risky(label: str) -> bool:
    return bool(_RISKY.search(_HARMLESS.sub(" ", label.casefold())))


def _presses(action: Action) -> bool:
    """A short swipe is a tap, and a level one may slide to pay. Only scrolling up or down presses nothing."""
    if action.type != "swipe":
        return True
    (x, y), (x2, y2) = action.point, action.end
    return math.dist((x, y), (x2, y2)) < TAP_SLOP or abs(x2 - x) > abs(y2 - y)


def _labels(node: ViewNode) -> list[str]:
    """What a field holds is the agent's text, and no label."""
    return [] if node.editable else [label.strip() for label in (node.text, node.description) if label.strip()]


def _id_words(node: ViewNode) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", node.resource_id.rpartition("/")[2])


def _press_risk(nodes: Sequence[ViewNode], point: tuple[int, int]) -> str | None:
    under = [place for place, node in enumerate(nodes) if holds(node.bounds, point)]
    controls = [place for place in under if nodes[place].clickable or nodes[place].long_clickable]
    # The order of a dump is not always the order of drawing, so any innermost control may get the touch.
    outer = {ancestor for place in controls for ancestor in _ancestors(nodes, place)}
    labels = [label for place in under for label in _labels(nodes[place]) if len(label) <= MAX_CONTROL_LABEL]
    for place in set(controls) - outer:
        inside = _plain_labels_inside(nodes, place)
        labels += _labels(nodes[place]) + (inside if len("".join(inside)) <= MAX_CONTROL_LABEL else [])
        if not inside and not nodes[place].editable:
            labels.append(_id_words(nodes[place]))
    if risky := next(filter(is_risky, labels), None):
        return f"it presses {risky[:80]!r}"
    if agreed := next((label for label in labels if _AGREES.match(label.casefold())), None):
        question = next((label for node in nodes for label in _labels(node) if is_risky(label)), None)
        return question and f"it presses {agreed!r} on a screen that says {question[:80]!r}"
    return None


def _ancestors(nodes: Sequence[ViewNode], place: int) -> list[int]:
    found = []
    while (place := nodes[place].parent) >= 0:
        found.append(place)
    return found


def _plain_labels_inside(nodes: Sequence[ViewNode], control: int) -> list[str]:
    """The control's own words and those of its descendants, but not of other controls within it."""
    members = {control}
    for place in range(control + 1, len(nodes)):
        if nodes[place].parent in members and not nodes[place].clickable:
            members.add(place)
    return [label for place in sorted(members) if area(nodes[place].bounds) for label in _labels(nodes[place])]


def _enter_risk(nodes: Sequence[ViewNode], point: tuple[int, int] | None) -> str | None:
    fields = [node for node in nodes if node.editable and (holds(node.bounds, point) if point else node.focused)]
    for field in fields:
        about = f"{field.hint} {field.description} {_id_words(field)}".casefold()
        middle = (field.bounds[1] + field.bounds[3]) // 2
        beside = [label for node in nodes if node.bounds[1] <= middle < node.bounds[3] for label in _labels(node)]
        if SEARCH.search(f"{about} {' '.join(beside).casefold()}") and not any(map(is_risky, beside)):
            return None
        if field.password or _MESSAGE_FIELD.search(f"{about} {field.text.casefold()}"):
            return "Enter may send what is in this field"
    labels = (label for node in nodes for label in _labels(node) if len(label) <= MAX_CONTROL_LABEL)
    risky = next(filter(is_risky, labels), None)
    return risky and f"Enter may press {risky!r}"
