"""Tidying the list of chats, and reading far back in one."""

from datetime import timedelta
from random import Random

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.people import name_of, prefs
from phoneworld.apps.wechat.records import ME, HiddenChat, Message, Unread
from phoneworld.apps.wechat.screens import chat_actions, chats
from phoneworld.language import phrases, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Fling, See, Tap, Task, template, wording
from phoneworld.tasks.wechat.shared import open_chat, prefs_set
from phoneworld.verifiers import AllOf, Answer, Code, Inserted
from phoneworld.world import Contact

SMALL_TALK = phrases(
    "在吗|Are you there?",
    "刚看到|Just saw this",
    "好的|OK",
    "哈哈哈|Haha",
    "周末有空吗|Free this weekend?",
    "回头聊|Talk later",
    "路上有点堵|Traffic is slow",
    "吃了吗|Have you eaten?",
    "收到|Got it",
    "今天好冷|It is so cold today",
)


def _listed_friends(world: World) -> list[int]:
    return [chat for chat in chats.conversations.latest(world) if world.state.get(Contact, chat)]


@template(wechat, level=2)
def hide_and_pin(world: World, rng: Random) -> Task:
    """Hide one chat and pin another, from the list of chats."""
    unpinned = [chat for chat in _listed_friends(world) if not prefs(world, chat).pinned]
    hidden, pinned = rng.sample(unpinned, 2)
    return Task(
        instruction=wording(
            rng,
            ("在微信里把和{one}的聊天设为不显示，再置顶{other}", "In WeChat, hide my chat with {one} and pin {other}"),
            (
                "微信列表里不想看到{one}，隐藏掉；和{other}的聊天放到最上面",
                "Hide {one} from my WeChat chat list, and keep the chat with {other} on top",
            ),
            (
                "整理一下微信：{other}置顶，{one}的聊天不显示",
                "Tidy my WeChat chats: {other} goes sticky on top, and {one} gets hidden",
            ),
            one=name_of(world, hidden),
            other=name_of(world, pinned),
        ),
        verifier=AllOf(Inserted(HiddenChat, chat=hidden), prefs_set(world, pinned, pinned=True)),
        solution=[
            Tap(Do(chat_actions.hide_chat, hidden)),
            Tap(Go(chat_actions.chat_menu, pinned), long=True),
            Tap(chat_actions.toggle_pin),
        ],
    )


@template(wechat, level=2)
def first_message(world: World, rng: Random) -> Task:
    """Read a number from the very start of a long chat."""
    busy = {it.chat for it in world.state.all(Message) if it.kind != "text" or chats.favourites.has(world, it.id)}
    friend = rng.choice([person for person in world.state.all(Contact) if person.id not in busy])
    world.state.delete(*world.state.all(Message, chat=friend.id), *world.state.all(Unread, id=friend.id))
    first, later = map(str, rng.sample(range(1000, 10_000), 2))
    opening = say("我是新搬来的，门牌号{n}", "I have just moved in, at number {n}", n=first)
    texts = [opening, *rng.choices(SMALL_TALK, k=rng.randint(45, 60))]
    texts[rng.randrange(20, 40)] = moved = say("我又搬家了，门牌号{n}", "I have moved again, to number {n}", n=later)
    for place, text in enumerate(texts):
        sender = friend.id if text in (opening, moved) or rng.random() < 0.5 else ME
        at = world.now - timedelta(days=20, minutes=2 * (len(texts) - place))
        world.state.add(Message(chat=friend.id, sender=sender, text=world.tr(text), at=at))
    return Task(
        instruction=wording(
            rng,
            ("{who}在微信上发的第一条消息里，门牌号是多少？", "What house number is in {who}'s first WeChat message?"),
            (
                "翻到和{who}的微信聊天最开头，告诉我那里说的门牌号",
                "Go to the very start of my WeChat chat with {who}, and tell me the house number there",
            ),
            ("微信里{who}最早告诉我的门牌号是几号？", "Which house number did {who} first give me on WeChat?"),
            who=friend.name,
        ),
        verifier=Answer(Code(first)),
        solution=[*open_chat(world, friend.id), Fling("top"), See(opening)],
    )
