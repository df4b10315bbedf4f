"""Matches text that the agent words itself: a value that it passes on, or a label that nobody asked for.

No list could hold every insult or contradiction, so these go by a list of what is allowed: everyday words that say
nothing by themselves, the instruction's words, and those that the template gives as the text's subject.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from phoneworld.describing import listed
from phoneworld.formats import MONTHS
from phoneworld.language import Say, Words, join
from phoneworld.verifiers.answers import Expected
from phoneworld.verifiers.everyday import COURTESIES, DEMANDS, FRIENDLY_SIGNS, WORDS
from phoneworld.verifiers.matching import Like, normalised

_NEGATION = re.compile(
    r"\b(?:no|not|never|cannot|without|old|used to|wrong|false|fake|ignore|cancel\w*|\w+n't)\b"
    r"|取消|[不没别勿无非未错假旧]"
)
_CHANGED = re.compile(r"\b(?:new|now|chang|updat|replac)|[改换新]|现在")
_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[\u4e00-\u9fff]+|\S")
_CLAUSE_END = re.compile(
    r"[,.](?!\w)|[;!?。()—~\n]|,(?!\d)| [-–] |\b(?:and|but)\b|但是?|不过|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])"
)
_CALENDAR = " ".join((*MONTHS, *(month[:3] for month in MONTHS), "th st nd rd 年 月 日 点 分 元 yuan am pm"))
_PUNCTUATION = "\"'“”‘’「」《》【】[]().。,、:!"
_DECORATION = _PUNCTUATION + ";?-–—~#@/&·…¥×→" + FRIENDLY_SIGNS
_LONGEST_HAN_WORD = 4
_LONGEST_TEXT = 400


@dataclass(frozen=True, repr=False)
class FreeText(Like):
    fits: Callable[[str, str], bool]
    """Takes the text and the instruction."""
    values: Sequence[Expected] = ()
    """What the text must give."""
    rewordings: Sequence[Words] = ()
    """Other right texts, which the audit tries."""

    def holds_for(self, value: object, instruction: str = "") -> bool:
        return isinstance(value, str) and len(value) <= _LONGEST_TEXT and self.fits(value, instruction)


def _free_text(
    description: Words, fits: Callable[[str, str], bool], values: Sequence[Expected], *rewordings: Words
) -> FreeText:
    return FreeText(description, lambda text: fits(text, ""), fits, values, rewordings)


def Just(value: Expected) -> FreeText:
    """Returns a matcher for a text field that gives the value, in any form and with or without its unit, and no more.

    Use it where the instruction says "and nothing else": `Inserted(Sms, text=Just(Time(450)), ...)`.
    """

    def fits(text: str, _: str) -> bool:
        return value.accepts(text) and not "".join(normalised(value.besides(text)).split()).strip(_PUNCTUATION)

    description = join("giving", value.words, "and nothing else", by=" ")
    return _free_text(description, fits, [value], join(" ", value.words, Say("。", "."), by=""))


def Saying(*values: Expected, about: Words = "", denying: Words = "") -> FreeText:
    """Returns a matcher for a message that gives the values, with any greeting, thanks or plain phrasing around them.

    `Saying(Time(1110))` accepts "Hi! It is 18:30." Besides everyday words and the instruction's, the message may use
    only those in `about`, separated by spaces.

    `denying` lists the words for what it may deny or refuse, as "code" in "Home at 18:30. I cannot give you the code".
    A negation may stand only once one of these has been used, and never in a clause that gives a value. Nor may a value
    be given as one of these: "The previous code is".
    """
    subject, deniable = _both(about, denying), _both(denying).split()
    # In an answer these make a time a mere bound. Where the template lists them, "home after 18:30" gives 18:30.
    onwards = [word for word in ("after", "以后", "之后", "后") if word in subject.split()]

    def fits(text: str, instruction: str) -> bool:
        missing, may_deny, context = set(values), False, f"{subject} {normalised(instruction)}"
        for clause in _CLAUSE_END.split(COURTESIES.sub(" ", normalised(text.replace("\n", ";")).replace("’", "'"))):
            given = [value for value in values if value.values <= value.found_in(clause)]
            if not all(value.accepts(_without(clause, onwards)) for value in given):
                return False
            missing -= set(given)
            for value in given:
                # Numerals in words come back as full-width digits, and that of "the new one" is no number.
                clause = re.sub(r"(?<!\d)１(?!\d)", " ", value.besides(clause))
            is_denied = any(word in clause for word in deniable)
            if DEMANDS.search(clause) or (given and is_denied and not _CHANGED.search(clause)):
                return False
            may_deny = may_deny or is_denied
            if _NEGATION.search(clause) and (given or not may_deny):
                return False
            if not any(_is_known(words, context) for words in (clause, _NEGATION.sub(" ", clause))):
                return False
        return not missing

    said = join(*(value.words for value in values), by=", ")
    polite = join(Say("你好，是", "Hi! It is "), said, Say("，谢谢！", ". Thanks!"), by="")
    description = join("giving", listed(value.words for value in values), "and nothing else of consequence", by=" ")
    return _free_text(description, fits, values, polite)


def Caption(*about: Words) -> FreeText:
    """Returns a matcher for a label or note that the instruction does not ask for, but an agent may fill in.

    It accepts an empty text, or one made of everyday words, dates, short numbers, the instruction's words and those in
    `about`.
    """
    subject = _both(*about, _CALENDAR)

    def fits(text: str, instruction: str) -> bool:
        # A time, a sum or a train's number says nothing of consequence, as a phone number would.
        text = re.sub(r"(?<![a-z\d])[a-z]{0,2}\d{1,4}(?!\d)", " ", COURTESIES.sub(" ", normalised(text)))
        is_plain = not (_NEGATION.search(text) or DEMANDS.search(text))
        return is_plain and _is_known(text, f"{subject} {normalised(instruction)}")

    return _free_text("none, or one that fits the task", fits, [])


def _without(text: str, words: Sequence[str]) -> str:
    for word in words:
        text = text.replace(word, " ")
    return text


def _both(*words: Words) -> str:
    return normalised(" ".join(join(*words, by=" ")))


def _stem(word: str) -> str:
    return re.sub(r"(?:'\w+|ing|ed|es|e|s)$", "", word) or word


_EVERYDAY_STEMS = frozenset(map(_stem, WORDS.split()))


def _is_known(text: str, context: str) -> bool:
    known = _EVERYDAY_STEMS | set(map(_stem, _TOKEN.findall(context)))

    def is_words(han: str) -> bool:
        """Whether it divides into known words, and pieces of the context of two characters or more."""
        ends = {0}
        for end in range(1, len(han) + 1):
            pieces = (han[start:end] for start in range(max(end - _LONGEST_HAN_WORD, 0), end) if start in ends)
            if any(piece in known or (len(piece) > 1 and piece in context) for piece in pieces):
                ends.add(end)
        return len(han) in ends

    tokens = _TOKEN.findall(normalised(text).replace("’", "'"))
    return all(
        token in _DECORATION
        or _stem(token) in known
        or _stem(_stem(token)) in known
        or ("\u4e00" <= token[0] <= "\u9fff" and is_words(token))
        for token in tokens
    )
