"""The app object, its own tables, its features and its starting state. The messages themselves are shared rows."""

from datetime import timedelta

from phoneworld.apps.messages.content import CHATS, NOTICES
from phoneworld.describing import describe
from phoneworld.features import Chat, Marks
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, say
from phoneworld.phone import App, Context, Record, World, fills
from phoneworld.ui import Style
from phoneworld.world import Contact, ServiceText, Sms, add_notices, seed_contacts

messages: App[None] = App(
    "messages",
    Say("短信", "Messages"),
    package="com.android.messaging",
    icon="message_text",
    color="#0b57d0",
    needs=("contacts",),
    colors={SURFACE: "#f2f2f7", TONAL: "#e3e3e8"},
    style=Style(
        text_scale=1.02,
        density=0.92,
        corners=1.2,
        cards="lined",
        icons="disc",
        buttons="glossy",
        chips="solid",
        search="box",
        title_bar="centered",
        headings="quiet",
    ),
)


class Pinned(Record, table="messages.pinned"):
    phone: str


class Blocked(Record, table="messages.blocked"):
    phone: str


class MenuMarks(Marks):
    """Marks on phone numbers. They are toggled in a conversation's menu, which then closes."""

    def toggle(self, ctx: Context, subject: int | str) -> None:
        super().toggle(ctx, subject)
        ctx.close()


pinned = MenuMarks(messages, table=Pinned, key="phone", on=Say("已置顶", "Pinned"), off=Say("已取消置顶", "Unpinned"))
blocked = MenuMarks(messages, table=Blocked, key="phone")
chat = Chat(messages, Sms, "phone", screen="thread", log="sms")


messages.setup(seed_contacts)


@messages.setup
@fills(ServiceText, Sms)
def seed_messages(world: World) -> None:
    rng = world.random("messages")
    people = rng.sample(world.state.all(Contact), 6)
    for person, lines in zip(people, rng.sample(CHATS, len(people)), strict=True):
        began, unread = world.now - timedelta(minutes=rng.randint(200, 9000)), rng.random() < 0.3
        for place, line in enumerate(lines):
            at, read = began + timedelta(minutes=3 * place), not (unread and place == 2)
            world.state.add(Sms(phone=person.phone, mine=place == 1, text=world.tr(line), at=at, read=read))
    for sender, text in NOTICES:
        words = say(*text, n=rng.randint(12, 96), code=rng.randint(1000, 9999))
        at = world.now - timedelta(minutes=rng.randint(600, 12_000))
        world.state.add(ServiceText(sender=world.tr(sender), text=world.tr(words), at=at, read=True))


messages.backlog(add_notices)

describe(Pinned, "pinned conversation", phone="with")
describe(Blocked, "blocked number", phone="")
