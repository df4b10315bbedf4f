"""Articles, the hot board, Read later, the queue and developing stories."""

from dataclasses import replace
from random import Random

from phoneworld.apps.toutiao import account, feed, listening, reading, stories
from phoneworld.apps.toutiao.app import newsroom, toutiao
from phoneworld.apps.toutiao.content import SOURCES, TOWNS
from phoneworld.apps.toutiao.listening import queue
from phoneworld.apps.toutiao.parts import articles, comments, follows, later, length, preferences, saved, tracked
from phoneworld.apps.toutiao.records import ALERTS, FAULTS, Later, Queue, Report, Tracked
from phoneworld.apps.toutiao.words import FIGURES
from phoneworld.formats import clock
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.toutiao.shared import BACK, a_source, an_article, choose_town, extended, open_story, open_tab
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    Name,
    Number,
    OnScreen,
    SameText,
    Time,
    Updated,
    UpdatedOrRemade,
    shown_on,
)

_COMMENTS = pairs(
    "期待后续报道|Looking forward to more;读完很有收获|Well worth reading;细节写得真好|I loved the details"
)
_ERRORS = pairs("请核对第二段|Please check the second paragraph;最后一段需要核实|The last paragraph needs checking")


@template(toutiao, level=1)
def keep_for_later(world: World, rng: Random) -> Task:
    """Put an article in Read later."""
    return do.mark(
        later,
        an_article(world, rng),
        ("把头条文章“{it}”加入稍后读", "Add the Toutiao article “{it}” to Read later"),
        ("现在没空看头条上的“{it}”，放进稍后读", "No time now for “{it}” on Toutiao. Put it in Read later"),
        ("在今日头条找到“{it}”，设为稍后读", "Find “{it}” in Toutiao and keep it in Read later"),
    )


@template(toutiao, level=1, split="test")
def follow_source(world: World, rng: Random) -> Task:
    """Follow a source."""
    return do.mark(
        follows,
        a_source(world, rng),
        ("在今日头条关注“{it}”", "Follow “{it}” on Toutiao"),
        ("头条上的“{it}”写得不错，关注一下", "“{it}” writes well on Toutiao. Follow them"),
        ("把“{it}”加到我的头条关注里", "Add “{it}” to the sources I follow on Toutiao"),
    )


@template(toutiao, level=2)
def comment_on_article(world: World, rng: Random) -> Task:
    """Comment on an article."""
    return do.comment(
        comments,
        an_article(world, rng),
        rng.choice(_COMMENTS),
        ("在头条文章“{it}”下评论“{text}”", "Comment “{text}” on the Toutiao article “{it}”"),
        ("找到今日头条的“{it}”，留言“{text}”", "Find “{it}” on Toutiao and leave the comment “{text}”"),
        ("我想给头条上的“{it}”写条评论：“{text}”", "I want to say “{text}” under “{it}” on Toutiao"),
    )


@template(toutiao, level=2)
def question_time(world: World, rng: Random) -> Task:
    """Find a time in an article's text."""
    target = an_article(world, rng)
    return do.look_up(
        target,
        Time(target.item.talk),
        (
            "头条文章“{it}”的作者周六几点在线答问？",
            "At what time on Saturday does the author of “{it}” on Toutiao answer readers?",
        ),
        (
            "看看头条上的“{it}”，作者几点开始回答读者提问？",
            "Read “{it}” on Toutiao. When does its author start answering readers?",
        ),
        (
            "今日头条“{it}”里提到作者在线答问，是几点？",
            "“{it}” on Toutiao says that the author will answer readers online. At what time?",
        ),
        see=clock(target.item.talk),
    )


@template(toutiao, level=2, split="test")
def hot_source(world: World, rng: Random) -> Task:
    """Name the source of an article on the hot board."""
    place = rng.randint(3, 20)
    own = newsroom(world).board()[place - 1][0]
    wordings = (
        (
            "头条热榜总榜第{n}名的文章是哪个来源发的？",
            "Which source published number {n} on Toutiao's national hot board?",
        ),
        (
            "今日头条总榜排第{n}的那篇，出自哪个号？",
            "What is the source of the article ranked {n} on the national hot board in Toutiao?",
        ),
        (
            "打开头条热榜总榜的第{n}条，告诉我来源名称",
            "Open number {n} on Toutiao's national hot board and tell me its source",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, n=place),
        verifier=Answer(Name(SOURCES[own.source], SOURCES)),
        solution=[Tap(feed.hot_board), Tap(articles.open(own)), See(SOURCES[own.source])],
    )


@template(toutiao, level=3)
def report_error(world: World, rng: Random) -> Task:
    """Report an error in an article."""
    target, fault, text = an_article(world, rng), rng.randrange(len(FAULTS)), rng.choice(_ERRORS)
    wordings = (
        (
            "给头条文章“{it}”提交纠错，类型“{kind}”，说明“{text}”",
            "Report an error in “{it}” on Toutiao, of the kind “{kind}”, saying “{text}”",
        ),
        (
            "头条上的“{it}”有错。纠错选“{kind}”，写“{text}”",
            "“{it}” on Toutiao has a mistake. Report it as “{kind}” and write “{text}”",
        ),
        (
            "用内容纠错告诉头条“{it}”的编辑“{text}”，类型是“{kind}”",
            "Send an error report for “{it}” on Toutiao: “{text}”, under “{kind}”",
        ),
    )
    moves = (
        Tap(reading.more),
        Tap(reading.REPORT),
        Tap(Set("fault", fault)),
        Type("text", text),
        Tap(reading.send_report),
    )
    return target.task(
        wordings,
        Inserted(Report, article=target.key, fault=fault, text=SameText(text)),
        *moves,
        kind=FAULTS[fault],
        text=text,
    )


@template(toutiao, level=3)
def queue_first(world: World, rng: Random) -> Task:
    """Add an article to the queue, at its top."""
    target, order = an_article(world, rng), queue(world)
    wordings = (
        (
            "把头条文章“{it}”加入待听列表，并排到第一位",
            "Add “{it}” to my Toutiao listening queue, and move it to the top",
        ),
        (
            "我想先听头条的“{it}”，把它放到待听列表最前面",
            "I want to hear “{it}” first on Toutiao. Put it at the head of the queue",
        ),
        (
            "让“{it}”成为头条待听列表的第一篇，其他顺序不变",
            "Make “{it}” the first in Toutiao's queue, with the rest in the same order",
        ),
    )
    moves: tuple[Move, ...] = (
        Tap(Do(listening.toggle_queued, target.key)),
        BACK,
        BACK,
        open_tab("listen"),
        *[Tap(Do(listening.move_up, target.key))] * len(order),
    )
    return target.task(wordings, Updated(world.state.row(Queue), articles=(target.key, *order)), *moves)


@template(toutiao, level=2, split="test")
def queue_length(world: World, rng: Random) -> Task:
    """Add up the minutes in the queue."""
    shown = [articles.get(world, id) for id in queue(world)]
    instruction = wording(
        rng,
        ("头条待听列表里的文章一共多少分钟？", "How many minutes do the articles in my Toutiao queue add up to?"),
        (
            "按正常语速听完头条的待听列表要几分钟？",
            "How many minutes does my whole Toutiao queue take at normal speed?",
        ),
        (
            "算一下今日头条待听列表的总时长是多少分钟",
            "Work out the total length of my listening queue in Toutiao, in minutes",
        ),
    )
    answer = Answer(Number(sum(it.minutes for it in shown), "min"), tuple(map(length, shown)))
    return Task(instruction=instruction, verifier=answer, solution=[open_tab("listen"), See(shown[-1].name)])


@template(toutiao, level=3)
def queue_long_reads(world: World, rng: Random) -> Task:
    """Move the long articles of Read later to the queue."""
    room = newsroom(world)
    later.add(world, rng.choice([it.id for it in room.front if it.minutes > 5 and it.id not in queue(world)]))
    ids = [id for id in later.subjects(world) if room.article(id).minutes > 5]
    instruction = wording(
        rng,
        (
            "把头条稍后读里超过5分钟的文章都加入待听，并从稍后读移除",
            "Add every article over 5 minutes in Toutiao's Read later to the queue, and remove those from Read later",
        ),
        (
            "长文我想用听的：头条稍后读里5分钟以上的转到待听列表，稍后读里不再保留",
            "I'd rather hear the long ones. Move those over 5 minutes out of Read later in Toutiao and into the queue",
        ),
        (
            "头条稍后读只留不到5分钟的，其余移到待听列表",
            "Keep only articles under 5 minutes in Toutiao's Read later, and move the rest to the queue",
        ),
    )
    order = extended(queue(world), ids, "as before, with each long article of Read later")
    gone = (Deleted(row) for row in world.state.all(Later) if row.article in ids)
    moves = [Tap(Do(effect, id)) for id in ids for effect in (listening.toggle_queued, later.toggle)]
    return Task(
        instruction=instruction,
        verifier=AllOf(Updated(world.state.row(Queue), articles=order), *gone),
        solution=[Tap(account.read_later), *moves],
    )


@template(toutiao, level=4, split="test")
def local_briefing(world: World, rng: Random) -> Task:
    """Change the city, and queue and save the top of its hot board."""
    town, count = rng.randrange(1, len(TOWNS)), rng.randint(5, 6)
    top = [own for own, _ in newsroom(world).board(town)[:count]]
    moves: list[Move] = [*choose_town(town), open_tab("home"), Tap(feed.hot_board), Tap(Set("board", town))]
    for own in top:
        moves += [
            Tap(articles.open(own)),
            Tap(Do(listening.toggle_queued, own.id)),
            Tap(Do(saved.toggle, own.id)),
            BACK,
        ]
    wordings = (
        (
            "把头条的本地城市换成{city}，再把该市热榜前{n}篇按名次加到待听列表末尾，并逐篇收藏",
            "Set my Toutiao city to {city}, add the top {n} of its hot board to the end of the queue in rank "
            "order, and save each of them",
        ),
        (
            "我要去{city}。头条本地切到那里，收藏当地热榜前{n}名，并按排名依次加入待听",
            "I am off to {city}. Switch Toutiao's local city to it, save the first {n} on its hot board, and "
            "append them to the queue in rank order",
        ),
        (
            "头条城市改为{city}；{city}热榜的前{n}条都要收藏，也要从第1名起依次加入待听",
            "Change the city in Toutiao to {city}. Save each of the top {n} on that city's hot board, and queue "
            "them in turn from number 1",
        ),
    )
    verifier = AllOf(
        Updated(preferences.row(world), town=town),
        Updated(world.state.row(Queue), articles=(*queue(world), *(own.id for own in top))),
        *(do.marked(world, saved, own.id) for own in top),
    )
    return Task(instruction=wording(rng, *wordings, city=TOWNS[town], n=count), verifier=verifier, solution=moves[:-1])


@twin_templates(toutiao, infeasible="track_ended_story", level=2)
def track_story(world: World, rng: Random, feasible: bool) -> Task:
    """Track a story with some alerts, unless its coverage has ended."""
    own = rng.choice([it for it in newsroom(world).stories if it.ended != feasible and not tracked.has(world, it.id)])
    alerts = rng.randrange(1, len(ALERTS))
    wordings = (
        ("在今日头条追踪“{it}”，提醒设为“{how}”", "Track the story “{it}” in Toutiao, with alerts set to “{how}”"),
        (
            "我想跟进头条上的事件“{it}”，追踪它，提醒选“{how}”",
            "I want to keep up with “{it}” on Toutiao. Track it and choose “{how}”",
        ),
        ("把“{it}”加入头条的事件追踪，提醒方式“{how}”", "Add “{it}” to my tracked stories in Toutiao. Alerts: “{how}”"),
    )
    task = Task(
        instruction=wording(rng, *wordings, it=own.name, how=ALERTS[alerts]),
        verifier=Inserted(Tracked, story=own.id, alerts=alerts),
        solution=[
            *open_story(own),
            Tap(Do(tracked.toggle, own.id)),
            Tap(stories.story_alerts),
            Tap(Do(stories.set_alerts, own.id, alerts)),
        ],
    )
    if feasible:
        return task
    evidence = shown_on(stories.ENDED, OnScreen(stories.story, own.id))
    return replace(task, verifier=Infeasible(evidence), solution=[*open_story(own), See(stories.ENDED)])


@template(toutiao, level=3)
def corrected_figure(world: World, rng: Random) -> Task:
    """Give a story's figure, which has been corrected twice."""
    own = rng.choice([it for it in newsroom(world).stories if it.corrections])
    update = max(own.updates, key=lambda it: len(it.figures))
    wordings = (
        ("头条追踪的“{it}”里，{what}到底是多少？", "In the Toutiao story “{it}”, what is the true number of {what}?"),
        (
            "查一下头条事件“{it}”的{what}，以最新说法为准",
            "Look up the number of {what} in the story “{it}” on Toutiao, going by the latest word",
        ),
        (
            "我要引用头条事件“{it}”中的{what}，准确数字是多少？",
            "I need to quote the number of {what} from Toutiao's story “{it}”. What is the right figure?",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, it=own.name, what=FIGURES[update.id]),
        verifier=Answer(Number(update.figures[-1], "count")),
        solution=[*open_story(own), Tap(Set("tab", "corrections")), See(stories.correction_text(update, 2))],
    )


@template(toutiao, level=4, split="test")
def review_stories(world: World, rng: Random) -> Task:
    """Go through the tracked stories, and treat those with corrections differently."""
    running = [it for it in newsroom(world).stories if not it.ended]
    world.state.delete(*world.state.all(Tracked))
    spared = rng.choice([it for it in running if it.corrections])
    chosen, alerts = [it for it in running if it != spared], rng.choice((1, 2))
    checks: list[Check] = []
    moves: list[Move] = [open_tab("stories"), Tap(Set("tab", "mine"), free=True)]
    for own in chosen:
        row = world.state.add(Tracked(story=own.id, alerts=rng.choice((0, 3))))
        checks.append(UpdatedOrRemade(row, alerts=alerts) if own.corrections else Deleted(row))
        change = [Tap(stories.story_alerts), Tap(Do(stories.set_alerts, own.id, alerts))]
        moves += [
            Tap(Go(stories.story, own.id)),
            *(change if own.corrections else [Tap(Do(tracked.toggle, own.id))]),
            BACK,
        ]
    wordings = (
        (
            "检查我在头条追踪的事件：发过更正的把提醒改成“{how}”，没有更正的取消追踪",
            "Go through my tracked stories in Toutiao: set alerts to “{how}” for those with corrections, and "
            "untrack those with none",
        ),
        (
            "头条里我追踪的事件，没出过更正的不用追了，其余提醒设为“{how}”",
            "Untrack each of my Toutiao stories that has had no correction, and set the others' alerts to “{how}”",
        ),
        (
            "我的头条追踪只保留有更正记录的事件，它们的提醒都选“{how}”",
            "Of the stories I track on Toutiao, keep only those with corrections, each with alerts on “{how}”",
        ),
    )
    return Task(instruction=wording(rng, *wordings, how=ALERTS[alerts]), verifier=AllOf(*checks), solution=moves[:-1])
