"""Names of people, places and things, alone or as a set."""

import re
import unicodedata
from collections.abc import Iterable

from phoneworld.language import Say, Words, join, say
from phoneworld.verifiers import extraction
from phoneworld.verifiers.answers import cues
from phoneworld.verifiers.answers.choosing import choose
from phoneworld.verifiers.answers.expected import Expected
from phoneworld.verifiers.answers.reply import ALTERNATIVES, NoAnswer, Reply
from phoneworld.verifiers.extraction import Mention
from phoneworld.verifiers.extraction.text import pattern

_OR = pattern(rf"{cues.OR}(?:{cues.FILLER}|{cues.MAYBE})*$")
_OR_AFTER = pattern(rf"[ {cues.QUOTES}]*,? ?\(?(?:<or>|或|要么|也可能)")
_AND = pattern(r"\0,? ?(?:and |[和与及])$")
_ITEM = pattern(
    rf"[ {cues.QUOTES}]*(?:and |or )?(?:\0+|(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+){{0,2}})|[a-z]+\d*"
    rf"|[一-鿿]{{1,4}})[ .。{cues.QUOTES}]*"
)

_EVERY_WEEK = re.compile(r"\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)s\b", re.IGNORECASE)


class Names(Expected):
    """An expected set of names, all of which a reply must give, in any order and either locale.

    `among` lists all the candidates, such as every item on the list, and may include the right ones. Giving any other
    of them as well fails.
    """

    SPARE_CHARACTERS = 300
    """The sentence that gives a name may hold this much besides the names and the question, but not a catalogue."""

    def __init__(self, names: Iterable[Words], among: Iterable[Words]) -> None:
        self.names = list(names)
        self._among = among
        self.values, self.words = frozenset(self.names), join(*self.names, by=Say("、", ", "))
        self._spellings: dict[str, Words] = {}

    @property
    def rivals(self) -> list[Words]:
        """The names in `among` that are wrong answers."""
        self._among = list(self._among)
        return [name for name in dict.fromkeys(self._among) if name not in self.values]

    def mentions(self, text: str) -> list[Mention]:
        if not self._spellings:
            for name in (*self.rivals, *self.names):
                spellings = (name,) if isinstance(name, str) else name
                self._spellings |= {self._prepared(spelling).lower(): name for spelling in spellings}
        return extraction.names(text, self._spellings)

    def _prepared(self, text: str) -> str:
        """Also without accents, so that "Café" is "Cafe", and with "Fridays" as "Friday"."""
        apart = unicodedata.normalize("NFD", _EVERY_WEEK.sub(r"\1", extraction.plain(text)))
        return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", apart))

    def _given(self, reply: Reply) -> list[Mention]:
        given = _members(reply)
        for mention in given:
            if _OR.search(reply.before(mention)) or _OR_AFTER.match(reply.after(mention)):
                raise NoAnswer(ALTERNATIVES)
        self._refuse_catalogue(reply, given[0])
        reply.refuse_if_withdrawn(given[0])
        return given

    def _refuse_catalogue(self, reply: Reply, mention: Mention) -> None:
        before, after = reply.prose[: mention.start], reply.prose[mention.end :]
        sentence = cues.SENTENCE_END.split(before)[-1] + cues.SENTENCE_END.split(after)[0]
        if len(sentence.replace("\0", "")) > len(reply.question) + self.SPARE_CHARACTERS:
            raise NoAnswer(ALTERNATIVES)

    def wrong(self) -> list[Words]:
        swapped = [join(*self.names[1:], rival, by=", ") for rival in self.rivals[:3]]
        return [*swapped, *([join(*self.names[1:], by=", ")] if len(self.names) > 1 else [])]


def _members(reply: Reply) -> list[Mention]:
    """The names that the reply puts in the set: not those that it denies, or reports as done when asked what is not."""
    runs: list[list[Mention]] = []
    for mention in reply.mentions:
        gap = reply.text[runs[-1][-1].end : mention.start] if runs else "."
        # A comma after "and" and its item ends a list: "apart from Milk and Eggs, Tofu is left".
        ended = "," in gap and _AND.search(reply.before(runs[-1][-1]))
        if not ended and not re.search(r"[.。;:(\n]", gap) and cues.LIST_GAP.fullmatch(gap):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    members, done = [], False
    for run in runs:
        context = f"{reply.clause_before(run[0])} {reply.clause_after(run[-1])}"
        if not cues.DONE.search(context) and not cues.NOT_DONE.search(context):
            # An item on a line of its own comes under the heading above it, or under the same one as the item before.
            context = reply.before(run[0]).rpartition("\0")[2]
        if cues.NOT_DONE.search(context) or cues.DONE.search(context):
            done = not cues.NOT_DONE.search(context)
        if not (done and cues.NOT_DONE.search(reply.question)) and not cues.DENIED.search(reply.before(run[0])):
            members += [m for m in run if not reply.is_denied(m) and not reply.is_echo(m)]
    if not members:
        raise NoAnswer("it gives none of the names")
    return members


class _OneName(Names):
    def _given(self, reply: Reply) -> list[Mention]:
        chosen = alone(reply, choose(reply))
        self._refuse_catalogue(reply, chosen)
        return [chosen]

    def rewordings(self) -> list[Words]:
        beside = ("是{it}，其次是{next}。", "It is {it}; the runner-up is {next}.")
        return [*super().rewordings(), *(say(*beside, it=self.words, next=rival) for rival in self.rivals[:1])]


def alone(reply: Reply, chosen: Mention) -> Mention:
    """Returns `chosen`, or raises `NoAnswer` if it is offered among other words, which `among` need not list."""
    if _OR.search(reply.before(chosen)) or _OR_AFTER.match(reply.after(chosen)) or _in_list(reply, chosen):
        raise NoAnswer(ALTERNATIVES)
    return chosen


def _in_list(reply: Reply, mention: Mention) -> bool:
    """Whether it is one of three or more bare names in a row, or stands next to the list comma 、."""
    # A label, such as "Director:", is no item.
    sides = (side.replace(":", ":,") for side in (reply.before(mention), reply.after(mention)))
    before, after = (re.split(r"[,;/\n]| and ", side) for side in sides)
    if before[-1].rstrip(cues.QUOTES).endswith("、") or after[0].lstrip(cues.QUOTES).startswith("、"):
        return True
    if not _ITEM.fullmatch(f"{before[-1]}\0{after[0]}"):
        return False
    items = "".join("i" if _ITEM.fullmatch(item) else "-" for item in (*before[-3:-1], "\0", *after[1:3]))
    return "iii" in items


def Name(name: Words, among: Iterable[Words]) -> Names:
    """Returns the expected answer for one name, in either locale: `Name(shop.name, (s.name for s in shops))`.

    `among` lists all the candidates, and may include the right one. A reply that gives another of them first fails.
    """
    return _OneName([name], among)
