"""Tasks that publish words: reviews, comments and chat messages."""

from collections.abc import Sequence
from typing import Any

from phoneworld.features import TOP_LEVEL, Chat, Comment, Comments, Reviews
from phoneworld.kit import DRAFT
from phoneworld.language import Words
from phoneworld.phone import Do, Event, Set
from phoneworld.tasks import Move, Tap, Task, Type
from phoneworld.tasks.families.target import Target, Wording
from phoneworld.verifiers import AllOf, Check, Inserted, SameText


def write_review(reviews: Reviews[Any], subject: int, stars: int, text: Words, also: Sequence[Move] = ()) -> list[Move]:
    """The moves that open the form, give the stars and any text, play `also`, and post."""
    form = [Tap(Set("stars", stars)), *([Type("text", text)] if text else []), *also]
    return [Tap(reviews.open(subject)), *form, Tap(Do(reviews.post, subject))]


def reviewed(reviews: Reviews[Any], subject: int, stars: int, text: Words, **fields: Any) -> Check:
    """The check that this review was posted, once, with any other `fields`."""
    wanted = {**reviews.fields(subject), "stars": stars, "text": SameText(text) if text else "", **fields}
    check = Inserted(reviews.table, **wanted)
    return check if reviews.table.ledger else AllOf(check, Inserted(Event, kind="review", subject=str(subject)))


def rate(
    reviews: Reviews[Any],
    target: Target[Any],
    stars: int,
    text: Words,
    *wordings: Wording,
    also: Sequence[Move] = (),
    **fields: Any,
) -> Task:
    """Review the target with `{stars}` and `{text}`. The route ends where the button that opens the form shows.

    Without a text, the review must have none. `fields` are others that it must have, which the moves `also` set.
    """
    about = (reviews, target.key, stars, text)
    return target.task(wordings, reviewed(*about, **fields), *write_review(*about, also), stars=stars, text=text)


def write_comment(comments: Comments, subject: int, text: Words, reply_to: int = TOP_LEVEL) -> list[Move]:
    """The moves that post a comment, on a screen that shows the subject's thread."""
    return [Tap(comments.open(subject, reply_to)), Type(DRAFT, text, submit=True)]


def commented(comments: Comments, subject: int, text: Words, reply_to: int = TOP_LEVEL) -> Check:
    """The check that this comment was posted, once."""
    return AllOf(
        Inserted(Comment, **comments.fields(subject), reply_to=reply_to, text=SameText(text)),
        Inserted(Event, app=comments.app.id, kind="comment", subject=str(subject)),
    )


def comment(
    comments: Comments, target: Target[Any], text: Words, *wordings: Wording, reply_to: int = TOP_LEVEL
) -> Task:
    """Post `{text}` under the target, or in reply to the remark with the id `reply_to`."""
    about = (comments, target.key, text, reply_to)
    return target.task(wordings, commented(*about), *write_comment(*about), text=text)


def message(
    chat: Chat[Any], target: Target[Any], text: Words, *wordings: Wording, by: Sequence[Move] | None = None
) -> Task:
    """Send `{text}` to the target. The route ends where the control that opens the chat shows.

    The solution opens the chat, types and presses Enter, or plays the moves `by`.
    """
    mine = {"mine": True} if "mine" in chat.table.graded_fields else {}
    check: Check = Inserted(chat.table, **chat.fields(target.key), **mine, text=SameText(text))
    if chat.log:
        check = AllOf(check, Inserted(Event, kind=chat.log, subject=str(target.key)))
    moves = [Tap(chat.open(target.key)), Type(DRAFT, text, submit=True)] if by is None else by
    return target.task(wordings, check, *moves, text=text)
