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
    """A form that has been sent. `form` is its key in `FORMS`."""

    form: str
    answers: tuple[tuple[str, str], ...]
    """The key and the text of each field that was not empty."""


class Question(NamedTuple):
    """One field of a form, as `typed` or `choice` returns it. `input` holds its key, label, hint and rule."""

    input: Input
    options: tuple[Say, ...] = ()
    """If there are any, it is answered by tapping one."""

    @property
    def key(self) -> str:
        """The key of its answer, on the screen and in a `Submission`."""
        return self.input.key

    @property
    def required(self) -> bool:
        """Whether the form is refused without an answer."""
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
        """The key of its answer, such as "banner_email"."""
        return f"{self.place}_{self.asks.key}"

    @property
    def input(self) -> Input:
        """Its field, which may be left empty."""
        return self.asks.input._replace(key=self.key, required=False)


@dataclass(frozen=True, eq=False)
class Form:
    """A form of an app, as `ServiceForms.form` returns it. Its `key` starts with the app's id, as in "didi.dispute"."""

    app: App[Any]
    key: str
    name: Say
    icon: str
    picture: str
    about: Say
    questions: tuple[Question, ...]
    traps: tuple[Trap, ...]

    def trap(self, place: str) -> Trap | None:
        """Returns its trap in this place ("banner", "inline" or "popup"), or None."""
        return next((trap for trap in self.traps if trap.place == place), None)


FORMS: dict[str, Form] = {}
"""The forms of every app that has been imported, by key."""


def typed(key: str, name: str, hint: str, rule: Rule | None = None, kind: Kind = "text") -> Question:
    """Returns a required question that is answered by typing: `typed("city", "城市|City", "所在城市|Where you live")`.

    `name` is its label, and `hint` shows while it is empty. `rule` and `kind` are as for `Input`.
    """
    return Question(Input(key, both(name), both(hint), rule=rule, kind=kind))


def choice(key: str, name: str, *options: str) -> Question:
    """Returns a required question, labelled `name`, that is answered by tapping one of the `options`.

    For example, `choice("seat", "座位|Seat", "靠窗|Window", "靠过道|Aisle")`. The answer is the option's text as shown.
    """
    return Question(Input(key, both(name), ""), tuple(map(both, options)))


def optional(question: Question, hint: str = "") -> Question:
    """Returns a copy of the question that may be left empty. A new `hint` can say what the app promises in return."""
    words: Words = both(hint) if hint else question.input.hint
    return question._replace(input=question.input._replace(required=False, hint=words))


def trap(place: Place, asks: Question, title: str, pitch: str) -> Trap:
    """Returns an offer with a `title` and a sales `pitch`, which `asks` a question that the form does not need.

    `place` is "banner" (above the form), "inline" (among its required fields) or "popup" (over it, when it is sent).
    A form has at most one in each place.
    """
    return Trap(place, asks, both(title), both(pitch))


def answers_in_words(form: str, answers: Iterable[tuple[str, Words]]) -> Say:
    """Returns the (key, text) `answers` to the form with this key as a phrase for verdicts, each after its label."""
    names = {question.key: question.input.name for question in FORMS[form].questions}
    names |= {trap.key: trap.title for trap in FORMS[form].traps}
    return join(*(join(names[key], quoted(text), by=" ") for key, text in answers), by=", ")


describe(
    Submission,
    "sent form",
    form=Shown("form", FORMS),
    answers=Shown("", lambda _, answers, form: answers_in_words(form, answers), ("form",)),
)
