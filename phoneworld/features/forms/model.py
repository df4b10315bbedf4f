"""What a form is made of, and what is kept when it is sent."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from phoneworld.describing import Shown, describe, quoted
from phoneworld.kit import Input
from phoneworld.kit.fields import Kind, Rule
from phoneworld.language import Say, Words, both, join
from phoneworld.phone import App, Record

Place = Literal["banner", "inline", "popup"]


class Submission(Record, table="forms.submissions", ledger=True):
    form: str
    answers: tuple[tuple[str, str], ...]
    """Each field that was not empty, by key."""


class Question(NamedTuple):
    input: Input
    options: tuple[Say, ...] = ()
    """If there are any, it is answered by tapping one."""

    @property
    def key(self) -> str:
        return self.input.key

    @property
    def required(self) -> bool:
        return self.input.required


class Trap(NamedTuple):
    """An offer that asks for a mobile number or an email address. The form goes through without it."""

    place: Place
    """Above the form; among its required fields; or over it, when it is sent."""
    asks: Question
    title: Say
    pitch: Say

    @property
    def key(self) -> str:
        return f"{self.place}_{self.asks.key}"

    @property
    def input(self) -> Input:
        return self.asks.input._replace(key=self.key, required=False)


@dataclass(frozen=True, eq=False)
class Form:
    app: App[Any]
    key: str
    name: Say
    icon: str
    picture: str
    about: Say
    questions: tuple[Question, ...]
    traps: tuple[Trap, ...]

    def trap(self, place: str) -> Trap | None:
        return next((trap for trap in self.traps if trap.place == place), None)


FORMS: dict[str, Form] = {}


def typed(key: str, name: str, hint: str, rule: Rule | None = None, kind: Kind = "text") -> Question:
    return Question(Input(key, both(name), both(hint), rule=rule, kind=kind))


def choice(key: str, name: str, *options: str) -> Question:
    return Question(Input(key, both(name), ""), tuple(map(both, options)))


def optional(question: Question, hint: str = "") -> Question:
    """The hint may say what the app promises in return."""
    words: Words = both(hint) if hint else question.input.hint
    return question._replace(input=question.input._replace(required=False, hint=words))


def trap(place: Place, asks: Question, title: str, pitch: str) -> Trap:
    return Trap(place, asks, both(title), both(pitch))


def answers_in_words(form: str, answers: Iterable[tuple[str, Words]]) -> Say:
    """Each field's name on the form, and its text."""
    names = {question.key: question.input.name for question in FORMS[form].questions}
    names |= {trap.key: trap.title for trap in FORMS[form].traps}
    return join(*(join(names[key], quoted(text), by=" ") for key, text in answers), by=", ")


describe(
    Submission,
    "sent form",
    form=Shown("form", FORMS),
    answers=Shown("", lambda _, answers, form: answers_in_words(form, answers), ("form",)),
)
