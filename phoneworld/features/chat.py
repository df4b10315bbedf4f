"""Chats between the owner and someone with an id or a number: a shop, a driver or a friend."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from phoneworld.describing import HIDDEN, Shown, describe
from phoneworld.describing import subject as find_subject
from phoneworld.features.base import R, Source, Subject, TableFeature
from phoneworld.features.catalogue import Catalogue
from phoneworld.kit import Avatar, Bubble, Composer, Conversation, Page, TitleBar, take_draft
from phoneworld.language import Say, Words
from phoneworld.phone import App, Context, Do, Go, Handler, Record, View
from phoneworld.ui import Widget

GREETING = Say("您好，请问有什么可以帮您？", "Hello. How can we help?")
REPLY = Say("收到，我们马上处理。", "Got it. We are on it.")


class ChatMessage(Record, table="community.messages", ledger=True):
    """A message that the owner has sent in `item_chat`."""

    app: str
    partner: int
    text: str


class Chat(TableFeature[R]):
    """Messages are rows of `table`, which has a `text` and the field `key` for whom the chat is with.

    A message that the owner sends gets `mine=True` and `at=now`, where the table has those fields, and the fields in
    `where`. Give `log` if messages can be deleted: sending is then also logged as an event of that kind.
    `screen` names the app's screen of one chat, which takes the partner and ends with `Composer(view, partner)`.
    """

    def __init__(
        self,
        app: App[Any],
        table: type[R],
        key: str,
        *,
        screen: str = "chat",
        log: str = "",
        where: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(app, table, key, where)
        self.log, self._screen = log, screen

    def open(self, partner: Subject) -> Handler:
        """The handler that opens a chat."""
        return Go(self.screen(self._screen), partner)

    def latest(self, source: Source) -> dict[Any, R]:
        """For an inbox: the last message with each partner."""
        return {getattr(row, self.key): row for row in self.rows(source)}

    def post(self, ctx: Context, partner: Subject, text: str) -> R:
        """Stores a message from the owner, and returns it."""
        usual = {"mine": True, "at": ctx.now}
        fields = {name: value for name, value in usual.items() if name in self.table.__dataclass_fields__}
        row = ctx.state.add(self.table(**{**self.fields(partner), "text": text, **fields}))
        if self.log:
            ctx.log(self.log, partner)
        return row

    def send(self, ctx: Context, partner: Subject) -> None:
        """The effect that sends what is typed in the composer, if anything is."""
        if text := take_draft(ctx):
            self.post(ctx, partner, text)

    def Composer(self, view: View, partner: Subject) -> Widget:
        """The field and the send button. In a solution: `Type(DRAFT, text, submit=True)`."""
        return Composer(view, Do(self.send, partner))

    def Bubbles(
        self, view: View, partner: Subject, them: Widget, me: Widget, reply: Callable[[R], Words] | None = None
    ) -> Iterable[Widget]:
        """The messages, beside the avatars `them` and `me`. Each of the owner's is answered with `reply(row)`."""
        for row in self.rows(view, partner):
            mine = getattr(row, "mine", True)
            yield Bubble(vars(row)["text"], mine, me if mine else them)
            if mine and reply:
                yield Bubble(view.tr(reply(row)), False, them)


def item_chat(
    partners: Catalogue[Any],
    *,
    face: Callable[[Any], str] = lambda partner: "🎧",
    greeting: Words = GREETING,
    reply: Words = REPLY,
) -> Chat[ChatMessage]:
    """Adds the screen `chat(id)` to the catalogue's app: a chat with, or about, one of its items.

    The other side has the emoji `face(item)`, starts with `greeting`, and answers each message with `reply`.
    """
    app = partners.app
    chats = Chat(app, ChatMessage, "partner", where={"app": app.id})
    partners.name_in_verdicts("chat")

    @app.screen_with(default=True)
    def chat(view: View, id: int) -> Widget:
        partner = partners.get(view, id)
        them = Avatar(face(partner), of=partners.name(partner))
        bubbles = [
            Bubble(view.tr(greeting), False, them),
            *chats.Bubbles(view, id, them, Avatar("🙂", of=view.world.owner.name), lambda _: reply),
        ]
        return Page(TitleBar(partners.name(partner)), Conversation(bubbles), chats.Composer(view, id))

    return chats


describe(
    ChatMessage,
    "chat message",
    by="text",
    app=HIDDEN,
    partner=Shown("in the chat of", lambda world, id, app_id: find_subject(world, id, app_id, "chat"), ("app",)),
)
