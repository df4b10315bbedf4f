"""Finding facts in long answers, and voting on them."""

from random import Random

from phoneworld.apps.zhihu import browsing, reading
from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import BOOKS, TOPICS
from phoneworld.apps.zhihu.parts import article_votes, comments, followed_columns, followed_people, questions, tabs
from phoneworld.apps.zhihu.records import OwnAnswer
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, See, Tap, Task, template
from phoneworld.tasks import families as do
from phoneworld.tasks.zhihu.shared import BACK, a_question, an_answer, open_answer, voted
from phoneworld.verifiers import AllOf, Answer, Money, Name, Number

_COMMENTS = pairs(
    "很有帮助，谢谢分享|Very helpful, thank you;请问在哪里练习|Where do you practise;期待更新|Hoping for more"
)
NEWEST = Tap(Set("order", "time"))


@template(zhihu, level=2)
def first_year_cost(world: World, rng: Random) -> Task:
    """Find what an author really spent, as against their budget."""
    target = an_answer(world, rng)
    essay = target.item.essay
    return do.look_up(
        target,
        Money(essay.facts.spent * 100),
        (
            "知乎“{it}”下，“{who}”说第一年实际花了多少钱？",
            "Under “{it}” on Zhihu, how much did “{who}” really spend in the first year?",
        ),
        (
            "看看“{who}”在知乎对“{it}”的回答，TA第一年的实际花费是多少？",
            "Read the Zhihu answer by “{who}” to “{it}”. What did their first year actually cost?",
        ),
        (
            "我想估个花销。知乎问题“{it}”里，“{who}”头一年最后花了多少？",
            "I am working out costs. In the Zhihu question “{it}”, what did “{who}” end up spending in year one?",
        ),
        see=essay.passages["money"],
    )


@template(zhihu, level=3, split="test")
def current_routine(world: World, rng: Random) -> Task:
    """Find a figure that an update at the end of the top answer corrects."""
    target = a_question(world, rng)
    top = library(world).answers(target.key)[0]
    return do.look_up(
        target.then(open_answer(top), See(top.essay.passages["routine"])),
        Number(top.essay.facts.minutes, "min"),
        (
            "知乎“{it}”赞同最多的答主，现在每天练习多少分钟？",
            "How many minutes a day does the top-voted answerer of “{it}” on Zhihu practise now?",
        ),
        (
            "读完知乎“{it}”的最高赞回答，作者目前每天练几分钟？",
            "Read the top-voted Zhihu answer to “{it}”. How many minutes a day does its author currently practise?",
        ),
        (
            "我想照着知乎“{it}”的最高赞回答练，作者如今一天练多少分钟？",
            "I want to copy the top-voted answer to “{it}” on Zhihu. How many minutes is the author's daily practice "
            "these days?",
        ),
        see=top.essay.passages["update"],
    )


@template(zhihu, level=3)
def newest_answers_book(world: World, rng: Random) -> Task:
    """Name the book that the newest answer recommends."""
    target = a_question(world, rng)
    newest = library(world).answers(target.key, "time")[0]
    return do.look_up(
        target.then(NEWEST, open_answer(newest)),
        Name(newest.essay.facts.book, BOOKS),
        ("知乎“{it}”最新的回答推荐了哪本书？", "Which book does the newest Zhihu answer to “{it}” recommend?"),
        (
            "在知乎找到“{it}”最近发布的回答，作者推荐的书叫什么？",
            "Find the latest answer to “{it}” on Zhihu. What book does its author recommend?",
        ),
        (
            "我想买知乎“{it}”里最新那条回答推荐的书，书名是什么？",
            "I want the book recommended in the most recent answer to “{it}” on Zhihu. What is it called?",
        ),
        see=newest.essay.passages["book"],
    )


@template(zhihu, level=4, split="test")
def agree_with_thriftiest(world: World, rng: Random) -> Task:
    """Read the top three answers, and agree with the one whose author spent least."""
    while True:
        target = a_question(world, rng)
        top = library(world).answers(target.key)[:3]
        if len({it.essay.facts.spent for it in top}) == len(top):
            break
    best = min(top, key=lambda it: it.essay.facts.spent)
    moves: list[Move] = []
    for place, own in enumerate(top):
        moves += [
            Tap(Handler(reading.next_answer, (own.id,)), free=True)
            if place
            else Tap(Handler(reading.answer, (own.id,)), free=True)
        ]
        moves += [See(own.essay.opening), See(own.essay.passages["money"])]
    wordings = (
        (
            "知乎“{it}”赞同最多的三个回答里，给第一年实际花钱最少的那个点赞同",
            "Of the three top-voted Zhihu answers to “{it}”, agree with the one whose author actually spent least in "
            "the first year",
        ),
        (
            "读一下知乎“{it}”的前三个高赞回答，谁第一年实际花费最低，就赞同谁的回答",
            "Read the three top-voted answers to “{it}” on Zhihu, and agree with the one with the lowest real "
            "first-year cost",
        ),
        (
            "我喜欢省钱的做法。比较知乎“{it}”赞同数前三的回答，赞同头一年实际花得最少的",
            "I like thrift. Compare the top three answers by votes to “{it}” on Zhihu, and agree with the one that "
            "really spent least in year one",
        ),
    )
    return target.task(
        wordings, voted(world, best), *moves, BACK, open_answer(best), Tap(Do(reading.vote, best.id, True))
    )


@template(zhihu, level=2)
def agree_with_author(world: World, rng: Random) -> Task:
    """Agree with one person's answer."""
    target = an_answer(world, rng)
    wordings = (
        ("在知乎赞同“{who}”对“{it}”的回答", "On Zhihu, agree with the answer by “{who}” to “{it}”"),
        ("知乎“{it}”下“{who}”写得真好，点个赞同", "“{who}” answered “{it}” so well on Zhihu. Give it an Agree"),
        (
            "找到知乎问题“{it}”，给“{who}”的回答投赞同票",
            "Find the Zhihu question “{it}” and vote Agree on what “{who}” wrote",
        ),
    )
    return target.task(wordings, voted(world, target.item), Tap(Do(reading.vote, target.key, True)))


@template(zhihu, level=3, split="test")
def disagree_with_next(world: World, rng: Random) -> Task:
    """Disagree with the second newest answer."""
    target = a_question(world, rng)
    first, second = library(world).answers(target.key, "time")[:2]
    wordings = (
        (
            "把知乎“{it}”的回答按时间排序，反对第二新的那个",
            "Sort the Zhihu answers to “{it}” by time, and disagree with the second newest",
        ),
        (
            "知乎“{it}”下第二新的回答我不认同，点反对",
            "I object to the second most recent answer to “{it}” on Zhihu. Vote Disagree on it",
        ),
        (
            "在知乎“{it}”里按时间看，给最新回答的下一个回答投反对票",
            "Under “{it}” on Zhihu, newest first, disagree with the answer that comes after the latest one",
        ),
    )
    moves = NEWEST, open_answer(first), Tap(reading.next_answer), Tap(Do(reading.vote, second.id, False))
    return target.task(wordings, voted(world, second, False), *moves)


@template(zhihu, level=1)
def hot_question_answers(world: World, rng: Random) -> Task:
    """Say how many answers a question on the hot list has."""
    place = rng.randint(2, 9)
    own = library(world).hot[place - 1][0]
    count = len(library(world).answers(own.id)) + len(world.state.all(OwnAnswer, question=own.id, draft=False))
    return do.look_up(
        do.Target(world, rng, own, [Tap(Set("feed", "hot")), Tap(questions.open(own))], n=place),
        Number(count, "count"),
        ("知乎热榜第{n}名的问题有多少个回答？", "How many answers has question number {n} on Zhihu's hot list?"),
        (
            "打开知乎热榜第{n}条，现在一共几个回答？",
            "Open number {n} on the Zhihu hot list. How many answers are there?",
        ),
        (
            "排在知乎热榜第{n}位的问题，回答数是多少？",
            "What is the answer count of the question ranked {n} on Zhihu's hot list?",
        ),
    )


@template(zhihu, level=3)
def follow_top_answerer(world: World, rng: Random) -> Task:
    """Follow whoever wrote the top answer to a topic's most followed question."""
    topic = rng.randrange(len(TOPICS))
    asked = max((it for it in questions.all(world) if it.topic == topic), key=lambda it: it.followers)
    top = library(world).answers(asked.id)[0]
    route = Tap(tabs.open("discover")), Tap(Go(browsing.topic, topic)), Tap(questions.open(asked)), open_answer(top)
    return do.mark(
        followed_people,
        do.Target(world, rng, top.author, route, it=TOPICS[topic]),
        (
            "在知乎“{it}”话题里找到关注最多的问题，关注它最高赞回答的作者",
            "In Zhihu's “{it}” topic, find the question with the most followers, and follow the author of its "
            "top-voted answer",
        ),
        (
            "知乎“{it}”话题下关注人数最多的问题，谁的回答赞同最多？关注这个人",
            "Follow the person with the top-voted answer to the most followed question in the Zhihu topic “{it}”",
        ),
        (
            "我想在知乎关注一位答主：“{it}”话题中关注数第一的问题下，赞同最多的那位",
            "I want to follow someone on Zhihu: whoever has the most agrees under the most followed question of the "
            "topic “{it}”",
        ),
    )


@template(zhihu, level=2)
def comment_on_answer(world: World, rng: Random) -> Task:
    """Comment on one person's answer."""
    return do.comment(
        comments,
        an_answer(world, rng).then(Tap(reading.discussion)),
        rng.choice(_COMMENTS),
        ("在知乎“{who}”对“{it}”的回答下评论“{text}”", "Comment “{text}” on the Zhihu answer by “{who}” to “{it}”"),
        (
            "知乎“{it}”里有“{who}”的回答，去留言“{text}”",
            "“{who}” has answered “{it}” on Zhihu. Leave the comment “{text}” there",
        ),
        (
            "打开知乎问题“{it}”，给“{who}”的回答写评论：“{text}”",
            "Open “{it}” on Zhihu, and write “{text}” in the comments of the answer by “{who}”",
        ),
    )


@template(zhihu, level=3, split="test")
def weeks_in_latest_article(world: World, rng: Random) -> Task:
    """Find a fact in a column's latest article."""
    own = rng.choice(library(world).columns)
    latest = library(world).articles_of(own.id)[0]
    route = Tap(tabs.open("discover")), Tap(Go(browsing.column, own.id)), Tap(Go(reading.article, latest.id))
    passage = latest.essay.passages["time"]
    return do.Target(world, rng, own, route, it=own.name).task(
        (
            (
                "知乎专栏“{it}”最新的文章里，作者实际用了几周才入门？",
                "In the latest article of the Zhihu column “{it}”, how many weeks did the author really take to get "
                "the hang of it?",
            ),
            (
                "读一下知乎“{it}”专栏最近的一篇，作者入门实际花了多少周？",
                "Read the newest piece in “{it}”, a Zhihu column. How many weeks did getting the hang of it actually "
                "take?",
            ),
            (
                "知乎专栏“{it}”最近更新的那篇说，入门最后用了多少周？",
                "According to the most recent article in Zhihu's column “{it}”, how many weeks did it take in the "
                "end to get the hang of it?",
            ),
        ),
        Answer(Number(latest.essay.facts.weeks, "week")),
        See(latest.essay.opening),
        See(passage),
    )


@template(zhihu, level=2)
def support_column(world: World, rng: Random) -> Task:
    """Follow a column, and agree with its best liked article."""
    own = rng.choice(library(world).columns)
    best = max(library(world).articles_of(own.id), key=lambda it: it.votes)
    wordings = (
        (
            "关注知乎专栏“{it}”，并赞同其中赞同数最高的文章",
            "Follow the Zhihu column “{it}”, and agree with its article that has the most agrees",
        ),
        (
            "知乎的“{it}”专栏不错，关注它，再给它最高赞的文章点赞同",
            "I like the column “{it}” on Zhihu. Follow it, and give its top-voted article an Agree",
        ),
        (
            "给知乎专栏“{it}”里赞同最多的一篇点赞同，专栏也关注上",
            "Agree with the top-voted article in Zhihu's column “{it}”, and follow the column too",
        ),
    )
    return do.Target(world, rng, own, [Tap(tabs.open("discover")), Tap(Go(browsing.column, own.id))], it=own.name).task(
        wordings,
        AllOf(do.marked(world, followed_columns, own.id), do.marked(world, article_votes, best.id)),
        Tap(Do(followed_columns.toggle, own.id)),
        Tap(Go(reading.article, best.id)),
        Tap(Do(article_votes.toggle, best.id)),
    )
