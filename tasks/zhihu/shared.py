"""Targets, moves and checks that Zhihu's templates and cross-app ones share."""

from collections.abc import Iterable, Sequence
from random import Random

from phoneworld.apps.zhihu import reading, writing
from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import Answer, Person, Question
from phoneworld.apps.zhihu.parts import questions, tabs
from phoneworld.apps.zhihu.records import OwnAnswer, OwnQuestion, Vote
from phoneworld.apps.zhihu.searching import search
from phoneworld.features import NEW
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Do, Event, Go, Handler, Set, Swap, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Check, Inserted, SameText

BACK = Tap(Back(), free=True)
TO_ME = Tap(tabs.open("me"))
HIDE = Tap(Set("anonymous", True))


def in_quotes(names: Iterable[Words]) -> Say:
    return join(*(say("“{it}”", "“{it}”", it=name) for name in names), by=Say("、", ", "))


def open_question(question: Question) -> list[Move]:
    """From any screen with a search pill or button."""
    return [*do.search_for(search, question.name, free=True), Tap(questions.open(question))]


def open_answer(answer: Answer) -> Tap:
    return Tap(Handler(reading.answer, (answer.id,)))


def a_question(world: World, rng: Random, closed: bool = False) -> do.Target[Question]:
    """One that the owner has neither answered nor drafted for. Its decoy asks the same of a like subject."""
    everything, taken = library(world).questions, {own.question for own in world.state.all(OwnAnswer)}
    own = rng.choice([it for it in everything if it.closed == closed and it.id not in taken])
    decoy = rng.choice([it for it in everything if it.topic == own.topic and it.id % 2 == own.id % 2 and it != own])
    return do.Target(world, rng, own, open_question(own), decoys=[decoy], it=own.name)


def an_answer(world: World, rng: Random) -> do.Target[Answer]:
    """`{who}` wrote it, and `{it}` is its question. The route ends on its page."""
    asked = a_question(world, rng)
    own = rng.choice(library(world).answers(asked.key)[1:6])
    return do.Target(world, rng, own, [*asked.route, open_answer(own)], it=asked.item.name, who=own.author.name)


def voted(world: World, answer: Answer, agrees: bool = True) -> Check:
    """Withdraws any earlier vote on the answer, and returns the check for the new one."""
    world.state.delete(*world.state.all(Vote, id=answer.id))
    return Inserted(Vote, id=answer.id, agrees=agrees)


def invitees(world: World, rng: Random, asked: Sequence[Question], count: int = 1) -> list[Person]:
    """People who have answered none of these questions. There may be fewer than `count`."""
    authors = {answer.author for question in asked for answer in library(world).answers(question.id)}
    free = [person for person in library(world).people if person not in authors]
    return rng.sample(free, min(count, len(free)))


def invite(*people: Person) -> list[Move]:
    """From a question's page to its list of people, with these invited."""
    moves: list[Move] = [Tap(writing.invite)]
    for person in people:
        moves += [Type("who", person.name, free=True), Tap(Handler(writing.send_invitation, (person.id,)))]
    return moves


def write_answer(question: int, text: Words, anonymous: bool = False) -> list[Move]:
    """Fills in the editor, and leaves it open."""
    return [Tap(Go(writing.write_answer, question)), Type("text", text), *[HIDE] * anonymous]


def answer_logged(question: int) -> Check:
    return Inserted(Event, app=zhihu.id, kind="answer", subject=str(question))


def question_logged() -> Check:
    return Inserted(Event, app=zhihu.id, kind="question", subject="0")


def answered(question: int, text: Words, anonymous: bool = False) -> Check:
    return AllOf(
        Inserted(OwnAnswer, question=question, text=SameText(text), anonymous=anonymous), answer_logged(question)
    )


def ask(title: Words, topics: Iterable[int], detail: Words = "", anonymous: bool = False) -> list[Move]:
    """From a main tab to the published question."""
    return [
        Tap(writing.create),
        Tap(Swap(writing.ask, NEW)),
        Type("title", title),
        *([Type("detail", detail)] if detail else []),
        *(Tap(Do(writing.pick_topic, topic)) for topic in topics),
        *[HIDE] * anonymous,
        Tap(writing.publish),
    ]


def asked(
    title: Words, topics: Iterable[int], detail: Words = "", anonymous: bool = False, invited: Iterable[Person] = ()
) -> Check:
    row = Inserted(
        OwnQuestion,
        title=SameText(title),
        detail=SameText(detail) if detail else "",
        topics=tuple(sorted(topics)),
        anonymous=anonymous,
        invited=tuple(sorted(person.id for person in invited)),
    )
    return AllOf(row, question_logged())
