"""The owner's Xiaohongshu account."""

from phoneworld.phone import Record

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
