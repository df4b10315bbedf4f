"""Following, collections and settings."""

from random import Random

from phoneworld.apps.zhihu import account, collecting, reading
from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.parts import followed_questions, preferences, questions, to
from phoneworld.apps.zhihu.records import Collection, Filed, Invitation, OwnAnswer, Vote
from phoneworld.language import pairs, say
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.zhihu.shared import (
    BACK,
    TO_ME,
    a_question,
    an_answer,
    in_quotes,
    invite,
    invitees,
    open_answer,
    open_question,
    voted,
)
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, SameText, Updated

_NAMES = pairs("周末计划|Weekend plans;干货|Solid advice;新年目标|New year goals;慢慢学|Slow learning")
_TO_COLLECTIONS = (TO_ME, Tap(collecting.collections))


@template(zhihu, level=1)
def follow_question(world: World, rng: Random) -> Task:
    """Follow a question."""
    return do.mark(
        followed_questions,
        a_question(world, rng),
        ("在知乎关注问题“{it}”", "Follow the question “{it}” on Zhihu"),
        ("知乎上的“{it}”我想追后续，关注这个问题", "I want to keep up with “{it}” on Zhihu. Follow that question"),
        ("把“{it}”加到我在知乎关注的问题里", "Add “{it}” to the questions I follow on Zhihu"),
    )


@template(zhihu, level=1, split="test")
def unfollow_question(world: World, rng: Random) -> Task:
    """Stop following a question."""
    return do.unmark(
        followed_questions,
        a_question(world, rng),
        ("在知乎取消关注问题“{it}”", "Unfollow the question “{it}” on Zhihu"),
        ("知乎的“{it}”我不想再看了，取关这个问题", "I have read enough of “{it}” on Zhihu. Stop following it"),
        ("把“{it}”从我在知乎关注的问题里去掉", "Take “{it}” off the questions I follow on Zhihu"),
    )


@template(zhihu, level=2)
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    return do.toggle(world, rng, preferences, (TO_ME, Tap(to("settings"))))


@template(zhihu, level=3)
def collect_where_told(world: World, rng: Random) -> Task:
    """Save an answer to a collection that only the user can name."""
    target, own = an_answer(world, rng), rng.choice(world.state.all(Collection))
    world.state.delete(*world.state.all(Filed, answer=target.key))
    wordings = (
        (
            "把知乎上“{who}”对“{it}”的回答收藏到我想好的那个收藏夹",
            "Save the Zhihu answer by “{who}” to “{it}” in the collection I have in mind",
        ),
        (
            "知乎“{it}”下“{who}”的回答要收藏，放哪个收藏夹先问我",
            "Save what “{who}” wrote under “{it}” on Zhihu. Check with me which collection",
        ),
        (
            "我想把“{who}”在知乎“{it}”下的回答放进某一个收藏夹，别放错了",
            "I want the answer by “{who}” to “{it}” in one particular Zhihu collection. Do not pick the wrong one",
        ),
    )
    check = Inserted(Filed, collection=own.id, answer=target.key)
    task = target.task(wordings, check, Tap(collecting.collect), Tap(Handler(collecting.file, (own.id,))))
    return after_asking(task, say("放进哪个收藏夹？", "Which collection?"), say("放进“{it}”", "In “{it}”", it=own.name))


@template(zhihu, level=4)
def collect_top_answers(world: World, rng: Random) -> Task:
    """Agree with the top answers to four questions, and save them in one collection."""
    own, asked = rng.choice(world.state.all(Collection)), rng.sample(questions.all(world), 4)
    moves: list[Move] = []
    checks: list[Check] = []
    for question in asked:
        top = library(world).answers(question.id)[0]
        world.state.delete(*world.state.all(Filed, answer=top.id))
        checks += [voted(world, top), Inserted(Filed, collection=own.id, answer=top.id)]
        moves += [*open_question(question), open_answer(top), Tap(Do(reading.vote, top.id, True))]
        moves += [Tap(collecting.collect), Tap(Handler(collecting.file, (own.id,))), BACK]
    wordings = (
        (
            "在知乎找到{all}，赞同每个问题的最高赞回答，并收藏到“{name}”",
            "On Zhihu, find {all}. Agree with the top-voted answer to each, and save it to “{name}”",
        ),
        (
            "我的知乎收藏夹“{name}”还缺{all}各自赞同最多的回答，加进去，也都点上赞同",
            "My Zhihu collection “{name}” lacks the top-voted answers to {all}. Add them, and agree with each",
        ),
        (
            "知乎问题{all}：每个的最高赞回答都点赞同，再放进收藏夹“{name}”",
            "For each of the Zhihu questions {all}, vote Agree on the top-voted answer and put it in the collection "
            "“{name}”",
        ),
    )
    return do.Target(world, rng, own).task(
        wordings, AllOf(*checks), *moves, all=in_quotes(it.name for it in asked), name=own.name
    )


@template(zhihu, level=2)
def new_private_collection(world: World, rng: Random) -> Task:
    """Make a private collection."""
    name = rng.choice(_NAMES)
    wordings = (
        ("在知乎新建一个私密收藏夹“{it}”", "Make a private Zhihu collection called “{it}”"),
        ("我要一个叫“{it}”的知乎收藏夹，仅自己可见", "I need a collection named “{it}” on Zhihu that only I can see"),
        ("给知乎添加收藏夹“{it}”，设为私密", "Add the collection “{it}” on Zhihu, and set it to private"),
    )
    moves = (
        Tap(collecting.name_collection),
        Type("name", name),
        Tap(Set("private", True)),
        Tap(collecting.save_collection),
    )
    check = Inserted(Collection, name=SameText(name), private=True)
    return do.Target(world, rng, name, _TO_COLLECTIONS, it=name).task(wordings, check, *moves)


@template(zhihu, level=3, split="test")
def move_saved_answer(world: World, rng: Random) -> Task:
    """Move an answer from one collection to another."""
    source, goal = rng.sample(world.state.all(Collection), 2)
    entry = rng.choice(world.state.all(Filed, collection=source.id))
    world.state.delete(*world.state.all(Filed, collection=goal.id, answer=entry.answer))
    own = library(world).answer(entry.answer)
    wordings = (
        (
            "把知乎收藏夹“{a}”里“{it}”的那条回答移到“{b}”",
            "Move the answer to “{it}” from my Zhihu collection “{a}” to “{b}”",
        ),
        (
            "知乎“{a}”收藏夹里“{it}”的回答放错了，应该在“{b}”，挪过去",
            "The answer to “{it}” saved in “{a}” on Zhihu belongs in “{b}” instead. Move it",
        ),
        (
            "整理知乎收藏：“{a}”中“{it}”的回答改放到“{b}”，原处不留",
            "Tidy my Zhihu collections: take the answer to “{it}” out of “{a}” and put it in “{b}”",
        ),
    )
    route = (*_TO_COLLECTIONS, Tap(Go(collecting.collection, source.id)), open_answer(own), Tap(collecting.collect))
    return do.Target(world, rng, entry, route, it=own.question.name, a=source.name, b=goal.name).task(
        wordings,
        AllOf(Deleted(entry), Inserted(Filed, collection=goal.id, answer=own.id)),
        Tap(Handler(collecting.file, (goal.id,))),
        Tap(Handler(collecting.file, (source.id,))),
    )


@template(zhihu, level=3)
def change_my_vote(world: World, rng: Random) -> Task:
    """Turn an earlier Agree into a Disagree."""
    cast = rng.choice(world.state.all(Vote))
    own = library(world).answer(cast.id)
    wordings = (
        (
            "我在知乎赞同过“{it}”下的一个回答，改成反对",
            "I agreed with an answer to “{it}” on Zhihu. Change that to Disagree",
        ),
        (
            "知乎“{it}”里我点了赞同的那个回答，现在我想反对它",
            "I now want to disagree with the answer to “{it}” that I agreed with on Zhihu",
        ),
        (
            "找到我在知乎“{it}”下赞同的回答，把赞同换成反对",
            "Find the Zhihu answer to “{it}” that I voted Agree on, and switch my vote to Disagree",
        ),
    )
    target = do.Target(world, rng, own, [TO_ME, Tap(account.agreed), open_answer(own)], it=own.question.name)
    return target.task(wordings, Updated(cast, agrees=False), Tap(Do(reading.vote, own.id, False)))


@template(zhihu, level=4, split="test")
def work_through_hot_list(world: World, rng: Random) -> Task:
    """Follow the three hottest questions, agree with their newest answers, and invite someone to each."""
    asked = [question for question, _ in library(world).hot[:3]]
    guests = [invitees(world, rng, [question])[0] for question in asked]
    moves: list[Move] = [Tap(Set("feed", "hot"))]
    checks: list[Check] = []
    for question, guest in zip(asked, guests, strict=True):
        newest = library(world).answers(question.id, "time")[0]
        # The owner's own answer is pinned above the newest, and would pass for it.
        world.state.delete(*world.state.all(OwnAnswer, question=question.id))
        checks += [do.marked(world, followed_questions, question.id), voted(world, newest)]
        checks.append(Inserted(Invitation, question=question.id, person=guest.id))
        moves += [Tap(questions.open(question)), Tap(Do(followed_questions.toggle, question.id)), *invite(guest), BACK]
        moves += [Tap(Set("order", "time")), open_answer(newest), Tap(Do(reading.vote, newest.id, True)), BACK, BACK]
    wordings = (
        (
            "关注知乎热榜前三的问题，赞同各自最新的回答，并按名次分别邀请{all}回答",
            "Follow the top three questions on Zhihu's hot list, agree with the newest answer to each, and invite "
            "one person to each, in rank order: {all}",
        ),
        (
            "知乎热榜第一到第三名：每个都关注问题、赞同最新回答，再依次各邀请一人，分别是{all}",
            "For numbers one to three on the Zhihu hot list: follow the question, agree with its latest answer, and "
            "invite {all} respectively",
        ),
        (
            "我想参与知乎最热的三个问题。按热榜顺序分别邀请{all}，三个问题都关注，最新的回答都点赞同",
            "I want in on the three hottest Zhihu questions. Invite {all} to the first, second and third "
            "respectively, follow the questions, and agree with the newest answer under each",
        ),
    )
    return do.Target(world, rng, asked).task(wordings, AllOf(*checks), *moves, all=in_quotes(it.name for it in guests))
