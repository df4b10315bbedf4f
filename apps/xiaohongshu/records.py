"""The owner's Xiaohongshu account: its tables, and the features that keep them."""

from collections.abc import Iterable, Sequence

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import PHOTOS, TOPICS
from phoneworld.describing import Shown, describe, listed, name_subjects, quoted
from phoneworld.features import FOLLOW, LIKE, Chat, Comments, Folders, History, Marks, Remark
from phoneworld.language import Words
from phoneworld.phone import Record, World
from phoneworld.world import place_by_id

NOTHING = -1
"""In place of the id of a board, a place or a post."""
TITLE_LIMIT, PICTURE_LIMIT, TOPIC_LIMIT = 40, 6, 3


class Profile(Record, table="xiaohongshu.profile"):
    name: str
    bio: str


class Board(Record, table="xiaohongshu.boards"):
    name: str


class Collected(Record, table="xiaohongshu.collected"):
    note: int
    board: int = NOTHING


class Post(Record, table="xiaohongshu.posts"):
    """A note of the owner's."""

    title: str = ""
    body: str = ""
    pictures: tuple[int, ...] = ()
    topics: tuple[int, ...] = ()
    place: int = NOTHING
    private: bool = False
    draft: bool = False


class Letter(Record, table="xiaohongshu.letters"):
    author: int
    mine: bool
    text: str


class Viewed(Record, table="xiaohongshu.viewed", harmless=True):
    note: int


def _note(world: World, id: int) -> Words:
    return quoted(xiaohongshu.content(world).notes[id].title)


def _author(world: World, id: int) -> Words:
    return xiaohongshu.content(world).authors[id].name


def _remarks(world: World, id: int) -> Sequence[Remark]:
    content = xiaohongshu.content(world)
    return content.remarks(world, content.notes[id])


def photo_names(ids: Iterable[int]) -> Words:
    return listed(PHOTOS[id][1] for id in ids)


describe(Profile, "Xiaohongshu profile", by="")
describe(Collected, "collected note", note=Shown("", _note), board=Shown("in", Board, special={NOTHING: "no board"}))
describe(
    Post,
    "Xiaohongshu note",
    body="text",
    pictures=Shown("photos", lambda _, ids: photo_names(ids)),
    topics=Shown("topics", lambda _, ids: listed(TOPICS[id] for id in ids)),
    place=Shown("place", place_by_id),
)
describe(
    Letter,
    "private message",
    by="author text",
    author=Shown("with", _author),
    mine=Shown("", {True: "sent", False: "received"}),
)
name_subjects(xiaohongshu.id, {LIKE: _note, FOLLOW: _author})

likes, followed = Marks(xiaohongshu, LIKE), Marks(xiaohongshu, FOLLOW)
collected = Marks(xiaohongshu, table=Collected, key="note")
boards = Folders(xiaohongshu, Board, Collected, folder="board", key="note")
viewed = History(xiaohongshu, table=Viewed, key="note")
comments = Comments(xiaohongshu, _remarks, _note)
chats = Chat(xiaohongshu, Letter, "author")
