"""Answering, asking, drafts and invitations."""

from random import Random

from phoneworld.apps.zhihu import browsing, reading, writing
from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import ASKS, BACKGROUNDS, REPLIES, TOPICS
from phoneworld.apps.zhihu.parts import followed_topics, questions, tabs
from phoneworld.apps.zhihu.records import Invitation, OwnAnswer, OwnQuestion
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.zhihu.shared import (
    BACK,
    HIDE,
    TO_ME,
    a_question,
    answer_logged,
    answered,
    ask,
    asked,
    in_quotes,
    invite,
    invitees,
    question_logged,
    write_answer,
)
from phoneworld.verifiers import (
    AllOf,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    OnScreen,
    SameText,
    Updated,
    UpdatedOrRemade,
    shown_on,
)

PUBLISH = Tap(writing.publish)
_TO_DRAFTS = (TO_ME, Tap(writing.drafts))
_QUESTIONS_TAB = Tap(Set("kind", "question"))


def _new_title(world: World, rng: Random) -> Say:
    return rng.choice([it for it in ASKS if not world.state.find(OwnQuestion, title=world.tr(it))])


def _own_answer(world: World, rng: Random, draft: bool) -> do.Target[OwnAnswer]:
    """The route ends on the list that holds it."""
    own = rng.choice(world.state.all(OwnAnswer, draft=draft))
    route = _TO_DRAFTS if draft else (TO_ME, Tap(writing.published))
    return do.Target(world, rng, own, route, it=questions.get(world, own.question).name)


def _other_reply(world: World, rng: Random, own: OwnAnswer) -> Say:
    return rng.choice([it for it in REPLIES if world.tr(it) != own.text])


@twin_templates(zhihu, infeasible="answer_closed_question", level=2)
def answer_question(world: World, rng: Random, feasible: bool) -> Task:
    """Publish an answer, unless the question is closed."""
    target, text = a_question(world, rng, closed=not feasible), rng.choice(REPLIES)
    wordings = (
        ("在知乎回答“{it}”，内容是“{text}”", "Answer “{it}” on Zhihu with “{text}”"),
        (
            "知乎上有人问“{it}”，替我发布回答：“{text}”",
            "Someone on Zhihu asks “{it}”. Publish this answer for me: “{text}”",
        ),
        ("把“{text}”作为我对知乎问题“{it}”的回答发出去", "Post “{text}” as my answer to the Zhihu question “{it}”"),
    )
    if not feasible:
        return target.task(
            wordings, Infeasible(shown_on(reading.CLOSED, OnScreen(reading.question, target.key))), text=text
        )
    return target.task(wordings, answered(target.key, text), *write_answer(target.key, text), PUBLISH, text=text)


@template(zhihu, level=3, split="test")
def answer_invitation(world: World, rng: Random) -> Task:
    """Answer anonymously the question that someone has invited the owner to."""
    (who, question), text = rng.choice(library(world).invitations), rng.choice(REPLIES)
    world.state.delete(*world.state.all(OwnAnswer, question=question.id))
    wordings = (
        (
            "匿名回答“{who}”在知乎邀请我答的问题，写“{text}”",
            "Anonymously answer the question that “{who}” invited me to on Zhihu, with “{text}”",
        ),
        (
            "“{who}”在知乎邀请我回答一个问题，匿名发布“{text}”",
            "“{who}” invited me to answer something on Zhihu. Publish “{text}” there, anonymously",
        ),
        (
            "看看知乎消息里“{who}”的邀请，回答“{text}”，不要显示我的名字",
            "Find the invitation from “{who}” in my Zhihu inbox and answer “{text}”, without showing my name",
        ),
    )
    target = do.Target(world, rng, question, [Tap(tabs.open("inbox"))], who=who.name, text=text)
    return target.task(wordings, answered(question.id, text, True), *write_answer(question.id, text, True), PUBLISH)


@template(zhihu, level=2)
def save_draft(world: World, rng: Random) -> Task:
    """Write an answer, and keep it as a draft."""
    target, text = a_question(world, rng), rng.choice(REPLIES)
    wordings = (
        (
            "给知乎问题“{it}”写回答“{text}”，存草稿，先别发布",
            "Write “{text}” as an answer to “{it}” on Zhihu, and save it as a draft without publishing",
        ),
        (
            "知乎“{it}”我晚点再答，先在草稿里记下“{text}”",
            "I will answer “{it}” on Zhihu later. For now, keep “{text}” as a draft",
        ),
        ("在知乎为“{it}”存一份回答草稿：“{text}”", "Save a draft answer to the Zhihu question “{it}”: “{text}”"),
    )
    check = Inserted(OwnAnswer, question=target.key, text=SameText(text), draft=True)
    return target.task(wordings, check, *write_answer(target.key, text), Tap(writing.leave, free=True), text=text)


@template(zhihu, level=3)
def finish_draft(world: World, rng: Random) -> Task:
    """Add a sentence to a draft, and publish it."""
    target = _own_answer(world, rng, draft=True)
    own, more = target.item, _other_reply(world, rng, target.item)
    whole = join(own.text, more, by=Say("", " "))
    wordings = (
        (
            "在我知乎“{it}”的回答草稿末尾加上“{text}”，然后发布",
            "Add “{text}” to the end of my Zhihu draft for “{it}”, then publish it",
        ),
        (
            "知乎草稿箱里“{it}”的回答还差最后一句“{text}”，补上发出去",
            "My draft answer to “{it}” on Zhihu lacks its last sentence, “{text}”. Add it and publish",
        ),
        (
            "接着写知乎上“{it}”的草稿：保留原文，后面续上“{text}”，再发布",
            "Resume my Zhihu draft on “{it}”: keep what is there, follow it with “{text}”, and publish",
        ),
    )
    return target.task(
        wordings,
        AllOf(UpdatedOrRemade(own, text=SameText(whole), draft=False), answer_logged(own.question)),
        Tap(Go(writing.write_answer, own.question)),
        Type("text", whole, derived_from=(own.text, more)),
        PUBLISH,
        text=more,
    )


@template(zhihu, level=1)
def delete_draft(world: World, rng: Random) -> Task:
    """Delete one draft."""
    target = _own_answer(world, rng, draft=True)
    return do.delete(
        target,
        ("删除我在知乎给“{it}”写的回答草稿", "Delete my draft answer to “{it}” on Zhihu"),
        ("知乎“{it}”我不打算答了，把草稿删掉", "I will not answer “{it}” on Zhihu after all. Delete the draft"),
        ("把“{it}”从我的知乎草稿箱里删了", "Remove “{it}” from my Zhihu drafts"),
        by=[Tap(Go(writing.confirm_delete, "answer", target.item.question)), Tap(writing.delete)],
    )


@template(zhihu, level=2, split="test")
def make_answer_anonymous(world: World, rng: Random) -> Task:
    """Take the owner's name off a published answer."""
    target = _own_answer(world, rng, draft=False)
    wordings = (
        ("把我在知乎“{it}”下的回答改为匿名", "Make my Zhihu answer to “{it}” anonymous"),
        (
            "我不想让人知道知乎“{it}”下那条回答是我写的，设成匿名，内容不动",
            "I do not want my name on my answer to “{it}” on Zhihu. Make it anonymous, and leave the text",
        ),
        ("编辑我对“{it}”的知乎回答，打开匿名并保存", "Edit my answer to “{it}” on Zhihu: turn on Anonymous and save"),
    )
    moves = Tap(Go(writing.own_answer, target.item.question)), Tap(writing.write_answer), HIDE, PUBLISH
    return target.task(wordings, Updated(target.item, anonymous=True), *moves)


@template(zhihu, level=2)
def ask_question(world: World, rng: Random) -> Task:
    """Ask a question under a topic."""
    title, topic = _new_title(world, rng), rng.randrange(len(TOPICS))
    wordings = (
        ("在知乎提问“{it}”，话题选“{topic}”", "Ask “{it}” on Zhihu, under the topic “{topic}”"),
        (
            "我想在知乎“{topic}”话题下问一句：“{it}”",
            "I have a question for Zhihu's “{topic}” topic: “{it}”. Publish it",
        ),
        (
            "发布一个知乎问题，标题“{it}”，添加话题“{topic}”",
            "Publish a Zhihu question titled “{it}”, with the topic “{topic}”",
        ),
    )
    target = do.Target(world, rng, title, it=title, topic=TOPICS[topic])
    return target.task(wordings, asked(title, [topic]), *ask(title, [topic]))


@template(zhihu, level=3, split="test")
def retag_question_draft(world: World, rng: Random) -> Task:
    """Change the topic of a drafted question, and publish it."""
    own = rng.choice(world.state.all(OwnQuestion, draft=True))
    topic = rng.choice([id for id in range(len(TOPICS)) if id not in own.topics])
    wordings = (
        (
            "把知乎提问草稿“{it}”的话题换成只有“{topic}”，然后发布",
            "Make “{topic}” the only topic of my drafted Zhihu question “{it}”, then publish it",
        ),
        (
            "知乎草稿箱里的问题“{it}”话题选错了，去掉原来的，改为“{topic}”再发布",
            "My Zhihu draft question “{it}” has the wrong topic. Replace it with “{topic}” and publish",
        ),
        (
            "发布我在知乎存的提问草稿“{it}”，话题只要“{topic}”",
            "Publish the question “{it}” from my Zhihu drafts, under “{topic}” and no other topic",
        ),
    )
    route = (*_TO_DRAFTS, _QUESTIONS_TAB, Tap(Go(writing.ask, own.id)))
    return do.Target(world, rng, own, route, it=own.title, topic=TOPICS[topic]).task(
        wordings,
        AllOf(UpdatedOrRemade(own, topics=(topic,), draft=False), question_logged()),
        *(Tap(Do(writing.pick_topic, id)) for id in (*own.topics, topic)),
        PUBLISH,
    )


@template(zhihu, level=2)
def invite_to_answer(world: World, rng: Random) -> Task:
    """Invite someone to answer a question."""
    target = a_question(world, rng)
    (guest,) = invitees(world, rng, [target.item])
    wordings = (
        ("在知乎邀请“{who}”回答“{it}”", "Invite “{who}” to answer “{it}” on Zhihu"),
        (
            "知乎问题“{it}”我想听听“{who}”的看法，发个邀请",
            "I would like to hear from “{who}” on the Zhihu question “{it}”. Send an invitation",
        ),
        ("打开知乎的“{it}”，邀请用户“{who}”来答", "Open “{it}” on Zhihu and invite the user “{who}”"),
    )
    return target.task(
        wordings, Inserted(Invitation, question=target.key, person=guest.id), *invite(guest), who=guest.name
    )


@template(zhihu, level=4)
def ask_and_invite(world: World, rng: Random) -> Task:
    """Ask anonymously with details and topics, follow the topics, and invite three people."""
    title, detail, topics = _new_title(world, rng), rng.choice(BACKGROUNDS), rng.sample(range(len(TOPICS)), 3)
    guests = invitees(world, rng, [], 3)
    moves = ask(title, topics, detail, True)
    for topic in topics:
        moves += [Tap(Go(browsing.topic, topic)), Tap(Do(followed_topics.toggle, topic)), BACK]
    wordings = (
        (
            "在知乎匿名提问“{it}”，描述写“{detail}”，话题选{topics}。关注这些话题，并邀请{all}回答",
            "On Zhihu, anonymously ask “{it}” with the details “{detail}” and the topics {topics}. Follow those "
            "topics, and invite {all} to answer",
        ),
        (
            "我想在知乎匿名问“{it}”（问题描述“{detail}”，话题{topics}），发布后邀请{all}，这几个话题也都关注上",
            "I want to ask “{it}” on Zhihu anonymously (details “{detail}”, topics {topics}). Once it is up, invite "
            "{all}, and follow each of the topics",
        ),
        (
            "关注知乎话题{topics}，带上这些话题匿名发布问题“{it}”，描述“{detail}”，再请{all}来答",
            "Follow the Zhihu topics {topics}, publish “{it}” under them as an anonymous question with the details "
            "“{detail}”, and invite {all}",
        ),
    )
    return do.Target(world, rng, title, it=title, detail=detail).task(
        wordings,
        AllOf(asked(title, topics, detail, True, guests), *(do.marked(world, followed_topics, id) for id in topics)),
        *moves,
        *invite(*guests),
        topics=in_quotes(TOPICS[id] for id in topics),
        all=in_quotes(guest.name for guest in guests),
    )


@template(zhihu, level=4)
def empty_drafts(world: World, rng: Random) -> Task:
    """Publish all drafted answers but one anonymously, and delete the other drafts."""
    answers = world.state.all(OwnAnswer, draft=True)[::-1]
    dropped = rng.choice(answers)
    moves: list[Move] = []
    checks: list[Check] = []
    for own in answers:
        if own == dropped:
            checks.append(Deleted(own))
            moves += [Tap(Go(writing.confirm_delete, "answer", own.question)), Tap(writing.delete)]
        else:
            checks += [UpdatedOrRemade(own, anonymous=True, draft=False), answer_logged(own.question)]
            moves += [Tap(Go(writing.write_answer, own.question), free=True), HIDE, PUBLISH, BACK]
    moves.append(_QUESTIONS_TAB)
    for question in world.state.all(OwnQuestion, draft=True):
        checks.append(Deleted(question))
        moves += [Tap(Go(writing.confirm_delete, "question", question.id), free=True), Tap(writing.delete)]
    wordings = (
        (
            "清空知乎草稿箱：删除“{it}”的回答草稿和所有提问草稿，其余回答匿名发布",
            "Empty my Zhihu drafts: delete the answer to “{it}” and every drafted question, and publish the other "
            "answers anonymously",
        ),
        (
            "知乎的回答草稿除了“{it}”都匿名发出去，剩下的草稿（包括提问）全删掉",
            "Publish all my draft answers on Zhihu anonymously, except the one to “{it}”. Delete the drafts that "
            "remain, questions included",
        ),
        (
            "我想把知乎草稿处理完。提问草稿都不要了，“{it}”的回答草稿也删掉，别的回答草稿匿名发布",
            "I want my Zhihu drafts dealt with. Delete the drafted questions and the draft answer to “{it}”, and "
            "publish the rest as anonymous answers",
        ),
    )
    target = do.Target(world, rng, dropped, _TO_DRAFTS, it=questions.get(world, dropped.question).name)
    return target.task(wordings, AllOf(*checks), *moves)
