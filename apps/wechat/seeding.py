"""The chats, groups, posts and requests that an episode starts with."""

from datetime import timedelta
from random import Random

from phoneworld.apps.wechat import content
from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.records import (
    FIRST_GROUP,
    ME,
    ChatGroup,
    Comment,
    FriendRequest,
    Message,
    Post,
    Profile,
    Unread,
)
from phoneworld.language import say
from phoneworld.phone import World, fills
from phoneworld.world import FACES, Contact, make_person, seed_contacts

wechat.setup(seed_contacts)


@wechat.setup
@fills("wechat")
def seed(world: World) -> None:
    rng, friends = world.random("wechat"), [contact.id for contact in world.state.all(Contact)]
    nickname, signature = (world.tr(rng.choice(words)) for words in (content.NICKNAMES, content.SIGNATURES))
    world.state.add(Profile(id=0, nickname=nickname, signature=signature))
    _chats(world, rng, friends)
    _posts(world, rng, friends)
    names = {world.tr(world.owner.name), *(contact.name for contact in world.state.all(Contact))}
    for place in rng.sample(content.MET_AT, 4):
        while (name := world.tr((person := make_person(rng)).name)) in names:
            pass
        names.add(name)
        greeting = world.tr(say("你好，我们在{at}见过", "Hi, we met at {at}", at=place))
        world.state.add(FriendRequest(name=name, phone=person.phone, avatar=rng.choice(FACES), greeting=greeting))


def _chats(world: World, rng: Random, friends: list[int]) -> None:
    talks = [
        (friend, [(ME if n % 2 else friend, line) for n, line in enumerate(talk)])
        for friend, talk in zip(friends, rng.sample(content.TALKS, len(content.TALKS)), strict=False)
    ]
    for id, name in enumerate(content.GROUP_NAMES, FIRST_GROUP):
        members, notice = tuple(sorted(rng.sample(friends, rng.randint(4, 8)))), world.tr(rng.choice(content.NOTICES))
        world.state.add(
            ChatGroup(id=id, name=world.tr(name), members=members, admin=rng.choice((ME, members[0])), notice=notice)
        )
        talks.append((id, [(rng.choice(members), line) for line in rng.sample(content.GROUP_TALK, 4)]))
    rng.shuffle(talks)
    for place, (chat, lines) in enumerate(talks):
        start = world.now - timedelta(minutes=120 + 45 * place**2 + rng.randrange(40))
        for n, (sender, line) in enumerate(lines):
            at = start + timedelta(minutes=n)
            world.state.add(Message(id=place * 4 + n, chat=chat, sender=sender, text=world.tr(line), at=at))
        if place < 5 and lines[-1][0] != ME:
            world.state.add(Unread(id=chat, count=1))


def _posts(world: World, rng: Random, friends: list[int]) -> None:
    authors = rng.sample([ME, ME, ME, *rng.sample(friends, 3) * 2, *rng.sample(friends, 2)], 11)
    for id, (author, (text, pictures)) in enumerate(zip(authors, rng.sample(content.POSTS, 11), strict=True)):
        at = world.now - timedelta(hours=(11 - id) * 14, minutes=-rng.randrange(600))
        fans = rng.sample(friends, rng.randint(0, 3))
        world.state.add(Post(id=id, author=author, text=world.tr(text), pictures=pictures, fans=tuple(fans), at=at))
        if len(fans) > 1:
            world.state.add(Comment(id=id, post=id, author=fans[0], text=world.tr(rng.choice(content.COMMENTS))))
