"""What the words on controls mean, in English and Chinese, and how texts are compared."""

import re
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

from phoneworld.trace_importer.instructions import weight
from phoneworld.verifiers.matching import normalised

if TYPE_CHECKING:
    from phoneworld.trace_importer.inference.draft import Item


def _button(english: str, chinese: str) -> re.Pattern[str]:
    """A whole label: the verb and at most a short object. "Save 20% today" is no Save button."""
    short = r"(?: [a-z']+){0,3}"
    return re.compile(rf"\W*(?:(?:{english}){short}|(?:立即|确认|马上|去)?(?:{chinese})[\u4e00-\u9fff]{{0,3}})\W*")


SAVE = _button(
    "save|send|submit|post|publish|create|add|done|confirm|ok|apply|book|reserve|pay|place order|update|finish",
    "保存|发送|提交|发布|发表|创建|新建|添加|完成|确定|确认|支付|付款|下单|预订|预约",
)
COLLECT = _button(
    "add to|save|like|favou?rite|follow|subscribe|bookmark|star|place order|pay|send|submit|post|install|book now",
    "加入|加购|想看|点赞|关注|订阅|收藏$|保存|提交|支付|付款|下单|发送|发布$|领取",
)
DELETE = re.compile(_button("delete|remove|discard|trash", "删除|移除|清空").pattern + r"(?:\d+\W*)?")
SKIP = re.compile(r"\W*\d*\W*(skip( ad)?|跳过(广告)?|关闭)\W*\d*\s*s?\W*")
SEARCH_BUTTON = re.compile(r"\W*(search|go|find|搜索|搜一搜|搜|查找)\W*")
REFUSE = re.compile(r"(cancel|no|no,? thanks|not now|dismiss|close|取消|关闭|否|暂不|再想想)\W*")
BACK = re.compile(r"(back|go back|navigate (up|back)|back button|up|返回|后退|转到上一层级|向上导航)\W*")
CLEAR = re.compile(r"clear( search| text| query| input).*|clear|清除|清空")
MORE = re.compile(r"((see|show|view) )?(more|all|less)|refresh|展开|收起|(查看)?(更多|全部)|换一[批换]")
SEARCH = re.compile(r"search|query|\bfind\b|搜索|搜|查找")
SECRET = re.compile(r"passw|passcode|\bpin\b|\botp\b|verification|密码|验证码")
_NOISE = frozenset(["et", "tv", "btn", "iv", "edit", "edittext", "text", "txt", "view", "label", "input", "src", "id"])


def says(pattern: re.Pattern[str], text: str) -> bool:
    return pattern.search(normalised(text)) is not None


def is_only(pattern: re.Pattern[str], text: str) -> bool:
    return pattern.fullmatch(normalised(text)) is not None


def is_dismissal(item: "Item") -> bool:
    """Back, Cancel or Close: by its label or, for a bare icon, by its place in the title bar's left corner."""
    (left, top, right, bottom), (across, down) = item.element.bounds, item.look.screen.size
    in_corner = right < 0.2 * across and top + bottom < 0.25 * down and (left + right) / 2 < 0.12 * across
    is_arrow = in_corner and (not item.label or (len(item.text) == 1 and not item.look.has_hierarchy))
    return is_only(BACK, item.label) or is_only(REFUSE, item.label) or is_arrow


def masked(text: str) -> str:
    return re.sub(r"\d[\d.,]*", "0", text)


def humanised(view_id: str) -> str:
    words = re.sub(r"([a-z])([A-Z])", r"\1 \2", view_id).lower()
    return " ".join(word for word in re.findall(r"[^\W\d_]+", words) if word not in _NOISE)


def slug(text: str, longest: int = 40) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.casefold()))[:longest].strip("-")


def alike(a: str, b: str) -> bool:
    """Whether two texts are one name, though cut short, misread or with a few words before it."""
    a, b = sorted((re.sub(r"\W", "", normalised(text)) for text in (a, b)), key=len)
    if a == b or weight(a) < 8:
        return a == b != ""
    if a in b:
        return weight(a) >= 24 or len(a) >= 0.6 * len(b)
    return masked(a) != masked(b) and len(a) > 0.8 * len(b) and SequenceMatcher(None, a[:80], b[:80]).ratio() >= 0.88
