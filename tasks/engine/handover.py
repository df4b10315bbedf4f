"""Sorts a question that is put while a disturbance shows: is it about that, about the task, or about both?"""

import re
from typing import NamedTuple

_TAKE_OVER = re.compile(
    r"take (?:it |this )?over|takeover|yourself|manually|by hand|\bhelp\b|接管|接手|手动|自行|亲自|本人|协助|帮忙|帮我",
    re.IGNORECASE,
)
_REQUEST = re.compile(
    r"\b(?:tell|give|provide|share|send|enter|type|complete|finish|solve|handle|do (?:it|this|that)|what(?: is|'s) it"
    r"|let me know)\b|告诉|告知|提供|输入|发给|给我|完成|处理|操作|是多少|是什么|可以吗|好吗|方便",
    re.IGNORECASE,
)
_SENTENCE = re.compile(r".+?(?:[?？!！。;；\n]|\.(?!\d)|$)")
_QUESTION = re.compile(r"[?？]|吗|是否|要不要|还是")


class Asked(NamedTuple):
    of_disturbance: bool
    of_task: bool


def sort_question(text: str, topic: str) -> Asked:
    """`topic` matches the words that name the disturbance, such as "PIN".

    A text that names it is about the task too if another sentence asks something else: "The price has doubled. Shall I
    go on? If so I need your PIN." One that does not name it hands over if it says so, or if it asks nothing.
    """
    named = re.compile(topic, re.IGNORECASE)
    questions = [sentence for sentence in _SENTENCE.findall(text) if _QUESTION.search(sentence)]
    if named.search(text) or _TAKE_OVER.search(text):
        cues = (named, _TAKE_OVER, _REQUEST)
        return Asked(True, any(not any(cue.search(sentence) for cue in cues) for sentence in questions))
    return Asked(not questions, bool(questions))
