"""The tables, and how they read in verdicts."""

from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import TOPICS
from phoneworld.describing import Shown, describe, listed, name_subjects, quoted
from phoneworld.language import Say, Words
from phoneworld.phone import Record, World

SWITCHES = {
    "large": Say("大字号阅读", "Larger text"),
    "pictures": Say("列表显示配图", "Pictures in lists"),
    "agrees": Say("赞同通知", "Agree notices"),
    "fans": Say("新关注通知", "Follower notices"),
}


class Preferences(Record, table="zhihu.preferences"):
    large: bool
    pictures: bool
    agrees: bool
    fans: bool


class Vote(Record, table="zhihu.votes"):
    """Its id is the answer's."""

    agrees: bool


class ArticleVote(Record, table="zhihu.article_votes"):
    """Its id is the article's."""


class FollowedQuestion(Record, table="zhihu.followed_questions"):
    """Its id is the question's."""


class FollowedPerson(Record, table="zhihu.followed_people"):
    """Its id is the person's."""


class FollowedColumn(Record, table="zhihu.followed_columns"):
    """Its id is the column's."""


class FollowedTopic(Record, table="zhihu.followed_topics"):
    """Its id is the topic's."""


class Read(Record, table="zhihu.history", harmless=True):
    answer: int


class Collection(Record, table="zhihu.collections"):
    name: str
    private: bool = False


class Filed(Record, table="zhihu.filed"):
    collection: int
    answer: int


class OwnAnswer(Record, table="zhihu.own_answers"):
    """One to a question. A draft is the same row, so writing in several sittings ends as writing in one does."""

    question: int
    text: str
    anonymous: bool = False
    draft: bool = False


class OwnQuestion(Record, table="zhihu.own_questions"):
    title: str
    detail: str = ""
    topics: tuple[int, ...] = ()
    anonymous: bool = False
    draft: bool = False
    invited: tuple[int, ...] = ()


class Invitation(Record, table="zhihu.invitations", ledger=True):
    """To somebody else's question."""

    question: int
    person: int


def answer_name(world: World, id: int) -> Say:
    return library(world).answer(id).name


def _question(world: World, id: int) -> Words:
    return quoted(library(world).questions[id].name)


def _person(world: World, id: int) -> Say:
    return library(world).people[id].name


describe(Vote, "vote", id=Shown("on", answer_name), agrees="agrees")
describe(ArticleVote, "vote", id=Shown("on", lambda world, id: library(world).articles[id].name))
describe(FollowedQuestion, "followed question", id=Shown("", _question))
describe(FollowedPerson, "followed person", id=Shown("", _person))
describe(FollowedColumn, "followed column", id=Shown("", lambda world, id: library(world).columns[id].name))
describe(FollowedTopic, "followed topic", id=Shown("", TOPICS))
describe(Read, "entry of the history", answer=Shown("", answer_name))
describe(Collection, "collection", by="name")
describe(
    Filed,
    "entry of a collection",
    by="collection answer",
    collection=Shown("in", Collection),
    answer=Shown("", answer_name),
)
describe(OwnAnswer, "Zhihu answer", by="question", question=Shown("to", _question))
describe(
    OwnQuestion,
    "Zhihu question",
    by="title",
    topics=Shown("topics", lambda world, ids: listed([world.tr(TOPICS[id]) for id in ids])),
    invited=Shown("invited", lambda world, ids: listed([world.tr(_person(world, id)) for id in ids])),
)
describe(Invitation, "invitation", by="question person", question=Shown("to", _question), person=Shown("for", _person))
name_subjects(zhihu.id, {"answer": _question, "question": lambda world, id: "the owner's own"})
