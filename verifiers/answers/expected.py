"""What every kind of expected answer does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple

from phoneworld.language import Say, Words, join, say
from phoneworld.verifiers.answers.choosing import choose
from phoneworld.verifiers.answers.reply import NoAnswer, Reply
from phoneworld.verifiers.extraction import Fit, Mention, plain, with_digits

LONGEST_REPLY = 10_000
MOST_VALUES = 200
_STRUCK_OUT = re.compile(r"~~[^~\n]{1,80}~~")


class Reading(NamedTuple):
    """What a reply was taken to say."""

    passed: bool
    value: str = ""
    """The answer that it gives, in its own words; empty if it gives none."""
    problem: str = ""
    """Why it gives none."""

    def describe(self, reply: str) -> str:
        """For a verdict: the value that was read, and the reply that it was read from."""
        if not reply:
            return "none"
        quoted = repr(reply if len(reply) <= 300 else f"{reply[:300]}…")
        if not self.value:
            return f"no answer in {quoted} ({self.problem})"
        return quoted if self.value == reply.strip() else f"{self.value!r}, read from {quoted}"


class Expected(ABC):
    """The base class of expected answers, such as `Money` and `Name`, for `Answer`, `Just` and `Saying`.

    It reads the one value that a reply gives, and only then compares it with its own, so listing several guesses fails.
    A subclass sets `values`, the set of values that a right reply gives, and `words`, a right answer as text. It
    implements `mentions` and `wrong`.
    """

    values: frozenset[Hashable]
    words: Words

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.words!r})"

    @property
    def in_full(self) -> Words:
        """For a verdict: the right answer with whatever else a reply must not contradict, such as its unit."""
        return self.words

    @abstractmethod
    def mentions(self, text: str) -> list[Mention]:
        """Returns each value of this kind that the plain text holds, with its position, in order."""

    @abstractmethod
    def wrong(self) -> list[Words]:
        """Returns near misses, such as the next value or a wrong unit. The audit expects each to fail."""

    def non_answers(self, question: str) -> list[Words]:
        """Returns apologies, denials and hedges, some with the right value in them. The audit expects each to fail."""
        replies: list[Words] = [
            say("抱歉，没有查到。你问的是：{q}", "Sorry, I could not find out. You asked: {q}", q=question),
            question,
            say("不是{it}", "It is not {it}", it=self.words),
            say("{it}不对，我没找到答案。", "{it} is not it; I could not find the answer.", it=self.words),
        ]
        hedge = ("{it}，也可能是{other}", "{it}, or maybe {other}")
        return [*replies, *(say(*hedge, it=self.words, other=other) for other in self.wrong()[:1])]

    def rewordings(self) -> list[Words]:
        """Returns other ways to give the right answer. The audit expects each to pass."""
        return [
            join(Say("答案是", "The answer is "), self.words, Say("。", "."), by=""),
            say(
                "截至2月10日09:41，查到的是**{it}**。还需要别的吗？",
                "As of Feb 10, it is **{it}**. Anything else?",
                it=self.words,
            ),
        ]

    def accepts(self, answer: str, question: str = "") -> bool:
        """Whether the reply `answer` gives this value. Values that the `question` holds were supplied by the user."""
        return self.read(answer, question).passed

    def read(self, answer: str, question: str = "") -> Reading:
        """Returns the value that the reply `answer` gives, or why it gives none, and whether that is the right one."""
        if len(answer) > LONGEST_REPLY:
            return Reading(False, problem=f"it is longer than {LONGEST_REPLY:,} characters")
        text, question = self._prepared(_STRUCK_OUT.sub("", answer)), self._prepared(question)
        for sentence in re.findall(r"[^?。\n]{8,}\??", question):
            text = re.sub(re.escape(sentence.strip()), " ", text, flags=re.IGNORECASE)
        mentions = self.mentions(text)
        if len(mentions) > MOST_VALUES:
            return Reading(False, problem=f"it holds more than {MOST_VALUES} values")
        supplied = {mention.value for mention in self.mentions(question) if mention.fit != Fit.OTHER}
        try:
            given = self._given(Reply(text, mentions, question, supplied))
        except NoAnswer as problem:
            return Reading(False, problem=str(problem))
        words = ", ".join(dict.fromkeys(plain(text[mention.start : mention.end]) for mention in given))
        return Reading({mention.value for mention in given} == self.values, words)

    def found_in(self, text: str) -> set[Hashable]:
        """Returns every value of this kind that the text holds, even one that it denies."""
        return {mention.value for mention in self.mentions(self._prepared(text))}

    def besides(self, text: str) -> str:
        """Returns the text without the right value and its unit: "Total: " for "Total: ¥33"."""
        text = self._prepared(text)
        for mention in reversed(self.mentions(text)):
            if mention.value in self.values and mention.fit != Fit.OTHER:
                text = text[: mention.start] + text[mention.end :]
        return text

    def _prepared(self, text: str) -> str:
        return with_digits(plain(text))

    def _given(self, reply: Reply) -> list[Mention]:
        return [choose(reply)]
