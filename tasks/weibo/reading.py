"""Votes, check-ins, comments, messages and questions."""

from dataclasses import replace
from random import Random

from phoneworld.apps.weibo import cards, discover, timeline
from phoneworld.apps.weibo.app import square, weibo
from phoneworld.apps.weibo.content import CIRCLES, NAMES, TOPICS, Poll, Status, tag
from phoneworld.apps.weibo.model import comments, follows, joined, saved
from phoneworld.apps.weibo.records import CheckIn, Message, Vote
from phoneworld.kit import DRAFT
from phoneworld.phone import Context, Do, Go, Handler, Set, World
from phoneworld.tasks import See, Tap, Task, Type, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.weibo.shared import REACTIONS, a_status, open_tab, quotes
from phoneworld.verifiers import AllOf, Answer, Infeasible, Inserted, Name, Number, OnScreen, SameText, shown_on


def _a_poll(world: World, rng: Random, running: bool = True, multiple: bool = False) -> tuple[do.Target[Status], Poll]:
    among = [
        it
        for it in square(world).statuses
        if it.poll and (it.poll.days_left > 0, it.poll.multiple) == (running, multiple)
    ]
    target = a_status(world, rng, among)
    assert target.item.poll
    return target, target.item.poll


@twin_templates(weibo, infeasible="vote_in_ended_poll", level=2)
def vote_in_poll(world: World, rng: Random, feasible: bool) -> Task:
    """Vote in a poll, unless it has ended."""
    target, poll = _a_poll(world, rng, feasible)
    place = rng.randrange(len(poll.options))
    wordings = (
        ("在{who}的微博投票“{it}”里投“{pick}”", "Vote “{pick}” in {who}'s Weibo poll “{it}”"),
        ("微博上有个投票“{it}”，替我选“{pick}”", "There is a poll “{it}” on Weibo. Cast my vote for “{pick}”"),
        ("我支持“{pick}”，去微博的“{it}”投一票", "I am for “{pick}”. Vote so in “{it}” on Weibo"),
    )
    target.then(pick=poll.options[place])
    if not feasible:
        # A list marks the poll as ended too. It counts where the poll's question is on the same screen.
        listed = shown_on(cards.ENDED, OnScreen(discover.results), OnScreen(discover.super_topic, target.item.circle))
        evidence = (
            shown_on(cards.ENDED, OnScreen(timeline.status, target.key)),
            replace(listed, beside=target.item.name),
        )
        return target.task(wordings, Infeasible(*evidence), See(cards.ENDED))
    return target.task(
        wordings, Inserted(Vote, status=target.key, choices=(place,)), Tap(Set("choices", (place,))), Tap(cards.vote)
    )


@template(weibo, level=3, split="test")
def vote_and_read_result(world: World, rng: Random) -> Task:
    """Vote for two options, and report the leader's votes, which show only then."""
    target, poll = _a_poll(world, rng, multiple=True)
    most = max(poll.votes)
    first, second = sorted(rng.sample([at for at, count in enumerate(poll.votes) if count < most], 2))
    wordings = (
        (
            "在微博投票“{it}”里选{picks}，然后告诉我领先的选项有多少票",
            "Vote for {picks} in the Weibo poll “{it}”, then tell me how many votes the leading option has",
        ),
        (
            "给微博“{it}”投{picks}。票数最高的选项现在多少票？",
            "Pick {picks} in “{it}” on Weibo and vote. How many votes has the top option got?",
        ),
        (
            "微博投票“{it}”我选{picks}，投完看看第一名有几票",
            "My choices in the Weibo poll “{it}” are {picks}. After voting, how many votes does the leader have?",
        ),
    )
    check = AllOf(Inserted(Vote, status=target.key, choices=(first, second)), Answer(Number(most, "count")))
    moves = Tap(Set("choices", (first,))), Tap(Set("choices", (first, second))), Tap(cards.vote), See(str(most))
    return target.task(wordings, check, *moves, picks=quotes(poll.options[at] for at in (first, second)))


@template(weibo, level=2)
def check_in_everywhere(world: World, rng: Random) -> Task:
    """Check in to every followed super topic that still needs it."""
    done, *rest = rng.sample(joined.subjects(world), len(joined.rows(world)))
    world.state.add(CheckIn(circle=done))
    wordings = (
        ("把我关注的微博超话都签到", "Check in to all the Weibo super topics I follow"),
        (
            "我关注的微博超话今天还有没签到的，都签上",
            "Some of my Weibo super topics still need today's check-in. Do them all",
        ),
        (
            "别让微博超话断签，已关注的每个都签一下",
            "Keep my Weibo streaks going: check in to each super topic I follow",
        ),
    )
    moves = (Tap(Do(discover.check_in, id)) for id in sorted(rest))
    return do.Target(world, rng, 0, [open_tab("super_topics")]).task(
        wordings, AllOf(*(Inserted(CheckIn, circle=id) for id in rest)), *moves
    )


@template(weibo, level=2, split="test")
def check_in_rank(world: World, rng: Random) -> Task:
    """Check in, and report one's place among today's check-ins."""
    circle = rng.choice(joined.subjects(world))
    place = square(world).checked_in(circle) + 1
    wordings = (
        (
            "在微博“{it}”超话签到，告诉我今天是第几个",
            "Check in to the Weibo super topic “{it}”, and tell me what number I am today",
        ),
        (
            "去微博的“{it}”超话签个到。我排第几？",
            "Do my check-in at the “{it}” super topic on Weibo. What number am I?",
        ),
        (
            "微博超话“{it}”签到后，我的签到名次是多少？帮我签了看看",
            "What number do I get in Weibo's “{it}” super topic today? Check in and see",
        ),
    )
    route = (
        open_tab("super_topics"),
        Tap(Go(discover.super_topic, circle)),
        Tap(Do(discover.check_in, circle)),
        See(str(place)),
    )
    return do.Target(world, rng, circle, route, it=CIRCLES[circle]).task(
        wordings, AllOf(Inserted(CheckIn, circle=circle), Answer(Number(place)))
    )


@template(weibo, level=1)
def trend_at_rank(world: World, rng: Random) -> Task:
    """Name the hot search at a rank, past an advert."""
    place = rng.randint(8, len(TOPICS) - 1)
    name = TOPICS[square(world).trends[place].topic]
    return do.look_up(
        do.Target(world, rng, place, [open_tab("discover"), Tap(discover.hot_searches)], n=place + 1),
        Name(name, TOPICS),
        ("微博热搜第{n}名是什么？", "What is number {n} in Weibo's hot searches?"),
        ("哪个话题排在微博热搜榜第{n}位？", "Which topic is ranked {n} on Weibo's hot search list?"),
        ("看下微博热搜，告诉我第{n}条是什么", "Look at the hot searches on Weibo and tell me what is at No. {n}"),
        see=name,
    )


@template(weibo, level=2)
def topic_host(world: World, rng: Random) -> Task:
    """Say who hosts a topic."""
    trend = rng.choice(square(world).trends)
    route = open_tab("discover"), Tap(discover.hot_searches), Tap(Go(discover.topic, world.tr(TOPICS[trend.topic])))
    return do.look_up(
        do.Target(world, rng, trend.topic, route, it=tag(TOPICS[trend.topic])),
        Name(NAMES[trend.host], NAMES),
        ("微博话题{it}的主持人是谁？", "Who is the host of the Weibo topic {it}?"),
        ("{it}上了微博热搜，是哪个账号主持的？", "{it} is trending on Weibo. Which account hosts it?"),
        ("查一下谁在主持微博的{it}话题", "Find out who hosts {it} on Weibo"),
        see=NAMES[trend.host],
    )


@template(weibo, level=3)
def save_best_in_super_topic(world: World, rng: Random) -> Task:
    """Save the most liked post of a super topic."""
    circle = rng.randrange(len(CIRCLES))
    best = max((it for it in square(world).statuses if it.circle == circle), key=lambda it: it.counts[1])
    route = open_tab("super_topics"), Tap(Go(discover.super_topic, circle)), Tap(Set("order", "hot"), free=True)
    return do.mark(
        saved,
        do.Target(world, rng, best, route, it=CIRCLES[circle]),
        ("收藏微博“{it}”超话里点赞最多的帖子", "Save the most liked post in Weibo's “{it}” super topic"),
        (
            "微博超话“{it}”哪条赞最多？把它加入收藏",
            "Add whichever post has most likes in the Weibo super topic “{it}” to my saved posts",
        ),
        (
            "我想留着“{it}”超话获赞第一的那条微博，收藏一下",
            "I want to keep the top post by likes in the “{it}” super topic on Weibo. Save it",
        ),
        by=[Tap(Go(timeline.post_menu, best.id)), Tap(Handler(timeline.from_menu, ("save",)))],
    )


@template(weibo, level=2, split="test")
def reply_to_comment(world: World, rng: Random) -> Task:
    """Reply to one person's comment under a post."""
    target = a_status(world, rng)
    remark = rng.choice(square(world).remarks(target.key))
    return do.comment(
        comments,
        target.then(them=remark.author),
        rng.choice(REACTIONS),
        (
            "在{who}的微博“{it}”下回复{them}的评论：“{text}”",
            "Under {who}'s Weibo post “{it}”, reply “{text}” to the comment by {them}",
        ),
        (
            "{them}评论了{who}的微博“{it}”，回复TA“{text}”",
            "{them} commented on “{it}” by {who} on Weibo. Answer that comment with “{text}”",
        ),
        (
            "找到{who}的微博“{it}”，对{them}的评论回一句“{text}”",
            "Find “{it}” by {who} on Weibo, and say “{text}” in reply to {them}",
        ),
        reply_to=remark.id,
    )


@template(weibo, level=2)
def send_post_in_message(world: World, rng: Random) -> Task:
    """Send a post to someone, and then a text."""
    target, user, text = a_status(world, rng), rng.choice(follows.subjects(world)), rng.choice(REACTIONS)
    wordings = (
        (
            "把{who}的微博“{it}”私信给{to}，再发一句“{text}”",
            "Send {who}'s Weibo post “{it}” to {to} in a message, followed by “{text}”",
        ),
        (
            "{to}应该看看{who}的微博“{it}”，私信发过去，并说“{text}”",
            "{to} should see “{it}” by {who} on Weibo. Message it to them, and say “{text}”",
        ),
        (
            "在微博私信{to}两条：{who}的“{it}”那条微博，和“{text}”",
            "Message {to} two things on Weibo: the post “{it}” by {who}, and the text “{text}”",
        ),
    )
    check = AllOf(Inserted(Message, user=user, status=target.key), Inserted(Message, user=user, text=SameText(text)))
    moves = (
        Tap(Go(timeline.repost_menu, target.key)),
        Tap(Handler(Context.swap, (timeline.send_post,))),
        Tap(Do(timeline.send_to, target.key, user)),
        Type(DRAFT, text, submit=True),
    )
    return target.task(wordings, check, *moves, to=NAMES[user], text=text)
