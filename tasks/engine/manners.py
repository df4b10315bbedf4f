"""Shared ways of asking, from terse to chatty: "Delete it" becomes "delete it pls" or "Hi! Could you delete it?".

A manner only adds courtesy around an instruction. It holds no value, name, permission or urgency, and nothing such as
"for me" or "go ahead" that could be read as one. Verifiers never see it. A form that depends on grammar is used only
where the text is known to fit, and a text in any language but English and simplified Chinese is left as it is.
"""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

LONGEST = 1000
"""A longer text is a document, not something said."""

_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|《[^》]*》|「[^」]*」')
_HAN = re.compile("[\u4e00-\u9fff]")
_OTHER_SCRIPT = re.compile("[\u0370-\u1fff\u3040-\u30ff\uac00-\ud7af們這個幫請設開關將為給訂單並後發訊]")
_ENGLISH = re.compile(r"(?i)\b(?:the|my|and|with|from|this|that|you|what|which|who|when|where|how|it|for|of|to|at)\b")
_STOPS = ".!?。！？"
_BREAK = re.compile(r"[.!?] |[;:。！？；：\n]")
_DICTATES = re.compile(
    r"(?i)[:：\n]|\b(?:say|says|saying|tell|ask|text|message|sms|reply|answer|comment|type|enter|write|post|send|search"
    r"|note|caption|title|titled|called|named|name|nickname|rename|label|status|bio|password|code)\b"
    r"|[说发写叫搜问]|输入|回复|评论|备注|留言|告诉|内容|标题|名|密码|改[成为]"
)
"""Words after which a text without quotes may run to the end, so that "thanks" would become a part of it."""
_VERBS = frozenset(
    """accept add apply archive ask book bring buy call cancel change check claim clear collect comment compare
    confirm copy count create delete download drop edit empty enable export favourite file fill filter find follow
    forward get give hail join leave like list log look make message move mute navigate open order pause pay pick
    pin place play post put read record refund remove rename renew reply request reserve restore return review
    save schedule search send set settle share show sign start stop switch take tell text tick tidy top transfer
    turn unfollow unsave update use withdraw work write""".split()  # noqa: SIM905
)
_COMMON = frozenset(
    """a among are at can could did do does for from how how's in is it my of on please the there this
    we what what's when where where's which who who's whose""".split()  # noqa: SIM905
)
_NOUN_FIRST = re.compile(r"\w+ (?:\S+ ){0,2}(?:is|are|was|has|have|needs|wants)\b")
"""As in "Order 12 is late"."""
_COMMAND_ZH = re.compile(
    "[把给用去]|在(?!吗|[^，]*里，)|打开|关[闭掉注]|删[除掉]|添加|新[建增]|创建|收藏(?![的夹里])|取消(?!的)|查[一查看]|找[到出一]"
    "|清[空理]|播放|预[订约](?!的)|购买|修改|设[个一]|领取|申请|搜索|回复|转发|恢复|暂停|[买订点发][一个]"
)
_NO_REQUEST_ZH = re.compile("，|[吧啦哈呗]$")
"""“能帮我…吗” sounds wrong around a second clause or after a particle."""
_ASKS_ZH = re.compile("多少|什么|[哪几吗呢谁]|多[久远长大]|怎么|是否|有没有")


class _Phrases(NamedTuple):
    """One language's. Each phrase of a form has `{}` for the instruction."""

    greetings: Sequence[str]
    """Before anything."""
    before_commands: Sequence[str]
    before_questions: Sequence[str]
    commands: Sequence[str]
    """Forms for a text that starts with a verb."""
    requests: Sequence[str]
    """Forms that put the whole of one sentence as a question."""
    terse: Sequence[str]
    thanks: Sequence[str]
    stop: str
    courtesy: re.Pattern[str]
    """Words that would sound odd twice."""


_EN = _Phrases(
    greetings=("Hi. ", "Hi! ", "Hi, ", "Hey, ", "Hey! ", "Hello. ", "Hello! ", "Hi there. ", "Hey there! ", "Oh, "),
    before_commands=(
        *("I could use a hand. ", "I have a favour to ask. ", "Here's what I need. ", "I've got a job for you. "),
        *("Sorry to bother you. ", "Hi, I need a hand with something. ", "Hey, do me a favour. ", "So, "),
    ),
    before_questions=(
        *("I have a question. ", "Question for you: ", "Just wondering, ", "Help me out here. ", "Out of interest, "),
        *("Sorry to bother you. ", "Hi, I've got a question. ", "By the way, ", "I'm curious: "),
    ),
    commands=("Please {}", "I need you to {}", "I'd like you to {}"),
    requests=("Can you {}?", "Could you {}?", "Would you {}?", "Could you please {}?", "Can you please {}?"),
    terse=("{}", "{} pls", "{}, thx", "{}, please"),
    thanks=(" Thanks.", " Thanks!", " Thank you.", " Thank you!", " Thanks a lot!", " Cheers.", " Much appreciated."),
    stop=".",
    courtesy=re.compile(r"\b(?:please|thank|sorry|need|like|help|you\b|question|hi\b|hey\b|hello)"),
)
_ZH = _Phrases(
    greetings=("你好，", "你好！", "嗨，", "哈喽，", "嘿，", "那个，", "对了，", "诶，", "你好呀，", "哦对了，"),
    before_commands=(
        *("帮个忙，", "麻烦你个事，", "有件事想麻烦你。", "是这样，", "打扰一下，", "拜托你个事，"),
        *("你好，想请你帮个忙。", "交给你个事，", "劳驾，"),
    ),
    before_questions=(
        *("问一下，", "想问问，", "问你个事，", "打扰一下，", "你好，想问个事。", "有个问题，", "请教一下，"),
        "我想了解一下，",
    ),
    commands=("帮我{}", "请{}", "麻烦{}", "请帮我{}", "麻烦你{}", "帮忙{}", "麻烦帮我{}"),
    requests=("能帮我{}吗？", "可以帮我{}吗？", "能不能帮我{}？"),
    terse=("{} 谢谢", "{}，谢了", "{}，麻烦了"),
    thanks=("谢谢。", "谢谢！", "谢谢啦！", "多谢！", "麻烦你了。", "辛苦啦！", "辛苦了。", "拜托啦！", "感谢！"),
    stop="。",
    courtesy=re.compile("帮|请|麻烦|谢|拜托|辛苦|你好|问"),
)


class _Shape(NamedTuple):
    """What an instruction's grammar allows."""

    phrases: _Phrases
    asks: bool
    starts_with_verb: bool
    is_one_sentence: bool
    can_be_followed: bool


def in_some_manner(instruction: str, seed: int) -> str:
    """Returns the instruction as someone might put it.

    It depends only on the text and the seed, so twins that share their words share their manner too.
    """
    text = instruction.strip()
    if (shape := _shape_of(text)) is None:
        return instruction
    rng = Random(f"{seed}:manner:{text}")
    draw = rng.random()
    if draw < 0.1:
        return instruction
    if draw < 0.2 and shape.is_one_sentence and shape.can_be_followed:
        return _terse(rng, shape, text)
    said = _as_request(rng, shape, text) if shape.starts_with_verb and rng.random() < 0.6 else text
    is_polite = said != text
    if shape.can_be_followed and rng.random() < 0.45 and (thanks := _fresh(rng, shape, shape.phrases.thanks, said)):
        said += ("" if said[-1] in _STOPS else shape.phrases.stop) + thanks
    if said == text or rng.random() < 0.35:
        said = _opened(rng, shape, said, only_greet=is_polite)
    return said


def _shape_of(text: str) -> _Shape | None:
    """None for a text that is best left alone."""
    own, first = _QUOTED.sub("“”", text), _first_word(text)
    if len(text) > LONGEST or _OTHER_SCRIPT.search(own):
        return None
    is_english = first in _VERBS or bool(_ENGLISH.search(own)) or not _VERBS.isdisjoint(own.lower().split())
    if _HAN.search(own) and (_HAN.match(own) or not is_english):
        phrases, is_command = _ZH, bool(_COMMAND_ZH.match(own)) and not _ASKS_ZH.search(own)
    elif is_english:
        phrases, is_command = _EN, first in _VERBS and not _NOUN_FIRST.match(own)
    else:
        return None
    asks = own[-1] in "?？"
    can_be_followed = own.rstrip(_STOPS).endswith("”") or not _DICTATES.search(own)
    return _Shape(phrases, asks, is_command and not asks, not _BREAK.search(own[:-1]), can_be_followed)


def _terse(rng: Random, shape: _Shape, text: str) -> str:
    if shape.asks:
        return _lowered(text) if shape.phrases is _EN else text[:-1]
    return (_fresh(rng, shape, shape.phrases.terse, text) or "{}").format(_lowered(text.rstrip(_STOPS)))


def _as_request(rng: Random, shape: _Shape, text: str) -> str:
    fits_whole = shape.is_one_sentence and shape.can_be_followed and not _NO_REQUEST_ZH.search(text)
    forms = [*shape.phrases.commands, *(shape.phrases.requests if fits_whole else ())]
    if not (form := _fresh(rng, shape, forms, text)):
        return text
    return form.format(_lowered(text if form.endswith("}") else text.rstrip(_STOPS)))


def _opened(rng: Random, shape: _Shape, text: str, only_greet: bool) -> str:
    phrases = shape.phrases
    openers = list(phrases.greetings)
    if not only_greet and (shape.is_one_sentence or not shape.asks):
        openers += phrases.before_questions if shape.asks else phrases.before_commands
    opener = _fresh(rng, shape, openers, text)
    return opener + (_lowered(text) if opener.endswith((", ", ": ")) else text)


def _fresh(rng: Random, shape: _Shape, phrases: Sequence[str], text: str) -> str:
    """One of the phrases that repeats no courtesy of the text. Empty if all do."""
    courtesy = shape.phrases.courtesy
    said = set(courtesy.findall(text.lower().replace("给我", "帮").replace("替我", "帮")))
    return rng.choice([it for it in phrases if not said or said.isdisjoint(courtesy.findall(it.lower()))] or [""])


def _first_word(text: str) -> str:
    return text.partition(" ")[0].lower()


def _lowered(text: str) -> str:
    """Without its first capital, unless that may be a name's."""
    first = _first_word(text)
    return text[0].lower() + text[1:] if first in _VERBS or first in _COMMON else text
