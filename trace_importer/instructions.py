"""What an instruction asks for, as far as its English or Chinese words tell."""

import re
from difflib import SequenceMatcher

from phoneworld.verifiers.matching import normalised

_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|《[^》]*》|「[^」]*」|(?<!\w)'[^']*'(?!\w)")
_ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）")
_CLAUSE_END = re.compile(r"[，,。;；]|\.\s|\b(?:and|then)\b|然后|并且?|再")
_QUESTION = re.compile(
    r"[?？]|\b(how (many|much|long|far)|what('s| is| are| was| time)|which (is|one|of)|tell me)\b"
    r"|多少|多钱|多久|是什么|是谁|哪[个些里家一天条]|几[个点号条天]|告诉我"
)
_GREETING = re.compile(r"^\W*((hi|hey|hello|oh)( there)?|你好呀?|嗨|哈喽|嘿|那个|哦?对了|诶)[,.!。]\s*")
_THANKS = re.compile(
    r"(?<=[\s,.!?。])(thanks( a lot)?|thank you|thx|please|cheers|much appreciated"
    r"|谢谢啦?|谢了|[多感]谢|麻烦你了|辛苦[了啦]|拜托啦)\W*$"
)
_POLITE = re.compile(r"^\W*(((can|could|would|will) you|how (do|can) i)\b|(能|可以|能不能)帮我)")
_PRICE = re.compile(r"how much|price|cost|多少钱|多钱|价格|票价")
_OPEN = re.compile(
    r"\b(open|go to|navigate to|view|show|display|visit|see|look at|launch|switch to|check|stay on)\b"
    r"|打开|进入|查看|看一?[下看]|前往|切换到|浏览|停在"
)
_CHANGE = re.compile(
    r"\b(add|create|save|send|post|delete|remove|buy|order|book|reserve|set|change|turn (on|off)|enable|disable"
    r"|(?<!d )like|follow|subscribe|rename|edit|install|pay|put|schedule|compose|write|share)\b"
    r"|添加|加入|新建|创建|保存|发送|发布|发表|删除|购买|下单|预订|预约|设为|设置[为成]|修改|开启|关闭|点赞|关注|订阅|支付"
)
_SCROLL = re.compile(r"\b(scroll|swipe)\b|滑|翻到")
_ORDINAL = re.compile(r"\b(first|second|third|last|top|1st|2nd|3rd)\b|第[一二三\d]|首个|最后一")
_HAN = re.compile("[\u4e00-\u9fff]")


def _own_words(instruction: str) -> str:
    """Without its greeting and thanks, and what it quotes or says in brackets."""
    return _THANKS.sub("", _GREETING.sub("", normalised(_ASIDE.sub(" ", _QUOTED.sub(" ", instruction)))))


def is_question(instruction: str) -> bool:
    words = _own_words(instruction)
    return _QUESTION.search(words.rstrip("?？ ") if _POLITE.match(words) else words) is not None


def asks_for_price(instruction: str) -> bool:
    return _PRICE.search(_own_words(instruction)) is not None


def asks_to_open(instruction: str) -> bool:
    """Whether the last thing that it asks for is to have a page open."""
    clauses = [clause for clause in _CLAUSE_END.split(_own_words(instruction)) if re.search(r"\w", clause)]
    verbs = (
        clause for clause in reversed(clauses) if _OPEN.search(clause) or _CHANGE.search(clause) or _is_verb(clause)
    )
    last = next(verbs, "")
    return _OPEN.search(last) is not None and not _CHANGE.search(last) and not is_question(instruction)


def _is_verb(clause: str) -> bool:
    """Other things that one does, as opposed to a clause that only goes on with a list."""
    return (
        re.search(
            r"\b(search|find|play|select|choose|tap|click|type|enter|start|filter|sort)\b|[点搜选播筛输键]", clause
        )
        is not None
    )


def asks_for_change(instruction: str) -> bool:
    return _CHANGE.search(_own_words(instruction)) is not None


def asks_to_scroll(instruction: str) -> bool:
    return _SCROLL.search(_own_words(instruction)) is not None


def picks_by_place(instruction: str) -> bool:
    """Whether it picks an item by position, as in "the first shop", and so needs no name."""
    return _ORDINAL.search(_own_words(instruction)) is not None


def bare(text: str) -> str:
    """Only its letters and digits, in lower case."""
    return "".join(filter(str.isalnum, normalised(text)))


def weight(text: str) -> int:
    """A length in which a Chinese character counts double."""
    return len(text) + len(_HAN.findall(text))


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def touches_on(instruction: str, label: str) -> bool:
    """Whether they share a word, as "turn on dark mode" and "Dark theme" do."""
    whole, part = bare(instruction[:2000]), bare(label[:200])
    return mentions(instruction, label) or any(part[at : at + 4] in whole for at in range(len(part) - 3))


def mentions(instruction: str, label: str) -> bool:
    """Whether it has most of a label's words, or two Chinese characters of them in a row."""
    whole, part = bare(instruction[:2000]), bare(label[:200])
    start, _, size = SequenceMatcher(None, part, whole, autojunk=False).find_longest_match()
    return size > 0 and (size >= 0.6 * len(part) or len(_HAN.findall(part[start : start + size])) >= 2)
