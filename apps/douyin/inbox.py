"""The inbox, and chats with friends."""

from phoneworld.apps.douyin.app import PINK, douyin
from phoneworld.apps.douyin.content import CREATORS
from phoneworld.apps.douyin.parts import NOTHING, Still, Thumb, chats, creators, friends_of, tabs, videos
from phoneworld.apps.douyin.records import NONE, Message
from phoneworld.features import Comment
from phoneworld.kit import Avatar, Bubble, Conversation, Empty, Note, Page, TitleBar
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Go, Handler, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget
from phoneworld.world import Contact

NEW_FANS, MY_COMMENTS = Say("新关注我的", "New followers"), Say("我发出的评论", "My comments")


def fans_of(view: View) -> list[int]:
    return view.world.random("douyin.fans").sample(range(CREATORS), 5)


def _row(face: Widget, name: Words, note: Words, on_tap: Handler) -> Widget:
    return Row(face, Column(Text(name, 15.5), Note(note), flex=1, gap=4), gap=12, pad=(16, 9), on_tap=on_tap)


def _disc(icon: str, color: str) -> Widget:
    return Row(Icon(icon, 28, WHITE), w=52, h=52, radius=26, bg=color, justify="center")


@douyin.screen
def inbox(view: View) -> Widget:
    latest, fan = chats.latest(view), creators.get(view, fans_of(view)[0])

    def row(friend: Contact) -> Widget:
        last = latest.get(friend.name)
        note = (last.text or Say("[分享视频]", "[Video]")) if last else Say("打个招呼吧", "Say hello")
        return _row(Avatar(friend.avatar, 52, of=friend.name), friend.name, note, chats.open(friend.name))

    people = sorted(friends_of(view), key=lambda it: -latest[it.name].id if it.name in latest else 1)
    return Page(
        TitleBar(Say("消息", "Inbox"), back=False),
        List(
            _row(
                _disc("account_multiple", "#28a7f0"),
                NEW_FANS,
                say("{it} 关注了你", "{it} followed you", it=fan.name),
                Go(fans),
            ),
            _row(
                _disc("comment_processing", PINK),
                MY_COMMENTS,
                Say("查看你的互动", "See what you have said"),
                Go(my_comments),
            ),
            *map(row, people),
        ),
        tabs.Bar(view),
        bg=WHITE,
    )


@douyin.screen
def fans(view: View) -> Widget:
    return Page(
        TitleBar(NEW_FANS), List(creators.Rows(view, [creators.get(view, id) for id in fans_of(view)])), bg=WHITE
    )


@douyin.screen
def my_comments(view: View) -> Widget:
    def row(comment: Comment) -> Widget:
        video = videos.get(view, comment.subject)
        return _row(Still(video, 48, 60, 4), comment.text, video.name, videos.open(video))

    rows = [row(comment) for comment in reversed(view.state.all(Comment, app=douyin.id))]
    return Page(TitleBar(MY_COMMENTS), List(*rows or [Empty(NOTHING, "💬")]), bg=WHITE)


@douyin.screen
def chat(view: View, friend: str) -> Widget:
    contact = view.state.find(Contact, name=friend)
    them, me = Avatar(contact.avatar if contact else "🙂", of=friend), Avatar("🐱", of=view.world.seed)

    def bubble(message: Message) -> Widget:
        if message.video == NONE:
            return Bubble(message.text, message.mine, me if message.mine else them)
        video = videos.get(view, message.video)
        card = Row(Thumb(Still(video, None, 170), video.name, "play", video.creator.name, videos.open(video)), w=136)
        return Row(*((Spacer(), card, me) if message.mine else (them, card)), gap=8, pad=(12, 6), align="start")

    return Page(
        TitleBar(friend), Conversation([bubble(row) for row in chats.rows(view, friend)]), chats.Composer(view, friend)
    )
