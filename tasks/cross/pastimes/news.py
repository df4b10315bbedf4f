"""Reading and posting: Zhihu, Toutiao and Weibo."""

from random import Random

from phoneworld.apps.clock import clock
from phoneworld.apps.expenses import expenses
from phoneworld.apps.expenses.content import ACCOUNTS, DEBIT, SAVINGS
from phoneworld.apps.mail import mail
from phoneworld.apps.notes import notes
from phoneworld.apps.photos.content import SUBJECTS as PHOTO_SUBJECTS
from phoneworld.apps.toutiao import account as toutiao_account
from phoneworld.apps.toutiao import reading as articles
from phoneworld.apps.toutiao import stories, toutiao
from phoneworld.apps.toutiao.app import newsroom
from phoneworld.apps.toutiao.records import FAULTS, BlockedWord, Report
from phoneworld.apps.toutiao.words import FIGURES
from phoneworld.apps.wechat import wechat
from phoneworld.apps.weibo import account as weibo_account
from phoneworld.apps.weibo import composing, weibo
from phoneworld.apps.weibo.records import MutedWord
from phoneworld.apps.zhihu import writing as zhihu_writing
from phoneworld.apps.zhihu import zhihu
from phoneworld.apps.zhihu.content import ASKS, REPLIES
from phoneworld.apps.zhihu.content import TOPICS as ZHIHU_TOPICS
from phoneworld.apps.zhihu.records import OwnQuestion
from phoneworld.formats import clock as hhmm
from phoneworld.formats import short_date
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Context, Handler, Set, World
from phoneworld.tasks import Open, Tap, Task, Type, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as alarms
from phoneworld.tasks.cross.paperwork.shared import downloaded
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import (
    after,
    copies,
    into_calendar,
    mailed,
    reading_all,
    save_from_chat,
    tell,
)
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.cross.sources import note, wechat_message
from phoneworld.tasks.expenses import shared as books
from phoneworld.tasks.toutiao import shared as paper
from phoneworld.tasks.wechat import shared as chats
from phoneworld.tasks.weibo import shared as blog
from phoneworld.tasks.zhihu import shared as answers
from phoneworld.verifiers import AllOf, Caption, Inserted, Number, SameText, Saying
from phoneworld.world import make_file

_TIRESOME = pairs(
    "盲盒|blind box;星座|horoscope;开箱|unboxing;拼团|group buy;秒杀|flash sale;绯闻|rumour;整蛊|prank;测速|speed test"
)
_ERRORS = pairs(
    "受访者的姓写错了|The interviewee's surname is misspelt;第二段的人数不对|The count in the second paragraph is off;"
    "配图是另一件事的|The picture is of something else;答疑的时间写错了|The time of the session is wrong"
)
"""One for each of `FAULTS`."""


@cross_template(zhihu, level=2)
def practice_timer_from_zhihu(world: World, rng: Random) -> Task:
    """Start a timer for as long as a Zhihu author now practises, which an update has changed."""
    target = answers.an_answer(world, rng)
    own, essay = target.item, target.item.essay
    words = wording(
        rng,
        (
            "看{who}在知乎“{it}”下的回答，TA现在每天练多久，就在时钟里开多久的计时器",
            "See how long {who} now practises each day in their Zhihu answer to “{it}”, and start a Clock timer for "
            "that long",
        ),
        (
            "我想照{who}目前的每日时长练习，在知乎“{it}”的回答里。用时钟开始计时",
            "I want to practise for as long as {who} does these days, going by their answer to “{it}” on Zhihu. Start "
            "that timer in Clock",
        ),
        (
            "在时钟启动计时器，时长按知乎“{it}”里{who}如今每天的练习时间",
            "Run a Clock timer for {who}'s current daily practice, as told under “{it}” on Zhihu",
        ),
        who=own.author.name,
        it=own.question.name,
    )
    seconds = essay.facts.minutes * 60
    return chain(
        words,
        reading(zhihu, target.route, essay.passages["update"]),
        Part(
            clock, alarms.set_timer(seconds), alarms.timer_started(seconds, Caption(Say("练习 计时", "practice timer")))
        ),
        carried=[essay.passages["update"]],
    )


@cross_template(zhihu, level=3, split="test")
def set_aside_cost_of_hobby(world: World, rng: Random) -> Task:
    """Record a transfer to savings of what a Zhihu author really spent in a first year."""
    target = answers.an_answer(world, rng)
    own, essay = target.item, target.item.essay
    words = wording(
        rng,
        (
            "{who}在知乎“{it}”的回答里说了第一年实际花了多少。在{app}记一笔同样金额的转账，从{a}到{b}",
            "{who}'s Zhihu answer to “{it}” says what the first year really cost. Record a transfer of that much in "
            "{app}, from {a} to {b}",
        ),
        (
            "我要为新爱好留一笔钱，数目按知乎“{it}”下{who}第一年的实际花费。在{app}记成{a}转入{b}",
            "I'm setting money aside for a hobby: what {who} actually spent in year one, under “{it}” on Zhihu. Log "
            "it in {app} as a transfer from {a} to {b}",
        ),
        (
            "在{app}记一笔{a}到{b}的转账，金额是{who}在知乎回答“{it}”时说的首年实际开销",
            "In {app}, enter a transfer from {a} to {b} for the real first-year spend in {who}'s answer to “{it}” on "
            "Zhihu",
        ),
        who=own.author.name,
        it=own.question.name,
        app=expenses.name,
        a=ACCOUNTS[DEBIT],
        b=ACCOUNTS[SAVINGS],
    )
    job = books.add_transfer(essay.facts.spent * 100, DEBIT, SAVINGS)
    return chain(
        words,
        reading(zhihu, target.route, essay.passages["money"]),
        Part(expenses, job.moves, job.check),
        carried=[str(essay.facts.spent)],
    )


@cross_template(notes, level=2)
def publish_noted_answer(world: World, rng: Random) -> Task:
    """Publish a draft from Notes as an answer on Zhihu."""
    target, (opening, ending, other) = answers.a_question(world, rng), rng.sample(REPLIES, 3)
    text, decoy = (join(opening, own, by=Say("", " ")) for own in (ending, other))
    lead = note(world, rng, text, decoy)
    moves = [*target.route, *answers.write_answer(target.key, text), Tap(zhihu_writing.publish)]
    return chain(
        after(
            lead,
            rng,
            ("把正文原样发成知乎问题“{it}”的回答", "Publish its text, word for word, as my answer to “{it}” on Zhihu"),
            (
                "那是我给知乎“{it}”写的回答，照抄正文发布",
                "That is my answer to “{it}” on Zhihu. Post the text as it stands",
            ),
            ("去知乎回答“{it}”，内容就用它的正文，一字不改", "Answer “{it}” on Zhihu with its text, changing nothing"),
            it=target.item.name,
        ),
        lead.showing(ending),
        Part(zhihu, moves, answers.answered(target.key, text)),
        carried=[text],
    )


@cross_template(wechat, level=3)
def ask_zhihu_for_friend(world: World, rng: Random) -> Task:
    """Ask a friend's question on Zhihu anonymously, under the topic that they name."""
    taken = {own.title for own in world.state.all(OwnQuestion)}
    questions, topics = (
        rng.sample([it for it in ASKS if world.tr(it) not in taken], 2),
        rng.sample(range(len(ZHIHU_TOPICS)), 2),
    )
    text, decoy = (
        say("帮我问“{it}”，话题选{topic}", "Ask “{it}” for me, under {topic}", it=it, topic=ZHIHU_TOPICS[topic])
        for it, topic in zip(questions, topics, strict=True)
    )
    lead = wechat_message(world, rng, text, decoy)
    moves, asked = (
        answers.ask(questions[0], topics[:1], anonymous=True),
        answers.asked(questions[0], topics[:1], anonymous=True),
    )
    return chain(
        after(
            lead,
            rng,
            (
                "照原话在知乎匿名提问，话题按TA说的",
                "Ask that on Zhihu anonymously, in their words and under their topic",
            ),
            (
                "TA没有知乎账号，替TA原样发这个问题，选好话题，要匿名",
                "They have no Zhihu account, so post the question for them as written, with that topic, anonymously",
            ),
            (
                "帮TA把这个问题一字不改地匿名发到知乎，加上TA说的话题",
                "Put their question on Zhihu word for word, with the topic they gave, and keep it anonymous",
            ),
        ),
        lead.showing(questions[0]),
        Part(zhihu, moves, asked),
        carried=[questions[0]],
    )


@cross_template(toutiao, level=3)
def author_session_into_calendar(world: World, rng: Random) -> Task:
    """Put the time at which a Toutiao author answers readers in Calendar."""
    target, title = paper.an_article(world, rng), Say("作者答疑", "Author Q&A")
    article, day = target.item, events.days_ahead(world, (5 - world.now.weekday()) % 7)
    words = wording(
        rng,
        (
            "今日头条“{it}”文末说作者{day}在线答读者问。按开始时间在日历建“{title}”",
            "The Toutiao article “{it}” ends by saying when its author answers readers on {day}. Put the start in "
            "Calendar as “{title}”",
        ),
        (
            "{day}我想看“{it}”作者的在线答疑，几点开始写在今日头条那篇文章里。日历加一条“{title}”",
            "I want to catch the author of “{it}” answering readers on {day}. The article on Toutiao has the time. "
            "Add “{title}” to Calendar for then",
        ),
        (
            "在日历的{day}记上“{title}”，时间是今日头条“{it}”里作者开始回答提问的时间",
            "Add “{title}” to Calendar on {day}, at the time that “{it}” on Toutiao gives for its author to start "
            "answering",
        ),
        it=article.name,
        title=title,
        day=short_date(day),
    )
    return chain(
        words,
        reading(toutiao, target.route, newsroom(world).body(article.id)[-1]),
        into_calendar(world, title, day, article.talk, Say("线上 在线", "online app")),
        carried=[hhmm(article.talk)],
    )


@cross_template(toutiao, level=3, split="test")
def corrected_figure_to_group(world: World, rng: Random) -> Task:
    """Tell a WeChat group a figure that a Toutiao story has corrected twice."""
    story, update = rng.choice(
        [(it, step) for it in newsroom(world).stories for step in it.updates if len(step.figures) == 3]
    )
    group, figure = chats.pick_group(world, rng), update.figures[-1]
    words = wording(
        rng,
        (
            "今日头条事件追踪“{it}”的{what}更正过。把最新的数字发到微信群“{to}”",
            "Toutiao's developing story “{it}” has corrected its number of {what}. Post the latest figure in the "
            "WeChat group {to}",
        ),
        (
            "微信群“{to}”在争“{it}”的{what}。查今日头条事件追踪最后更正成多少，发到群里",
            "The WeChat group {to} is arguing over the number of {what} in “{it}”. See what that Toutiao story last "
            "corrected it to, and tell them",
        ),
        (
            "告诉微信群“{to}”，今日头条事件“{it}”的{what}现在以哪个数为准，只报这一个数",
            "Give the WeChat group {to} the number of {what} that now stands in Toutiao's developing story “{it}”, "
            "and no earlier one",
        ),
        it=story.name,
        what=FIGURES[update.id],
        to=group.name,
    )
    notice = stories.correction_text(update, 2)
    return chain(
        words,
        reading(toutiao, [*paper.open_story(story), Tap(Set("tab", "corrections"))], notice),
        tell(
            world, group.id, str(figure), Saying(Number(figure), about=Say("人 条 名 应为 共", "people correct total"))
        ),
        carried=[str(figure)],
    )


@cross_template(weibo, level=3)
def copy_muted_words_to_toutiao(world: World, rng: Random) -> Task:
    """Block on Toutiao the words that are muted for good on Weibo."""
    drawn = rng.sample([it for it in _TIRESOME if not world.state.find(BlockedWord, word=world.tr(it))], 5)
    world.state.delete(*world.state.all(MutedWord))
    terms = rng.sample((0, 0, 0, 7, 30), 5)
    for word, days in zip(drawn, terms, strict=True):
        world.state.add(MutedWord(word=world.tr(word), days=days))
    wanted = [word for word, days in zip(drawn, terms, strict=True) if not days]
    words = wording(
        rng,
        (
            "把我在微博永久屏蔽的关键词也加到今日头条的屏蔽词里",
            "Add the words that I have muted forever on Weibo to my blocked words on Toutiao",
        ),
        (
            "微博里永久屏蔽的那些词，今日头条上我也不想看到，都屏蔽掉；有期限的不用",
            "I don't want to see on Toutiao the words muted for good on Weibo. Block them, but not the temporary ones",
        ),
        (
            "看微博的屏蔽词，期限是永久的逐个在今日头条屏蔽",
            "Look at my muted words on Weibo, and block each one marked Forever on Toutiao too",
        ),
    )
    moves = [
        paper.open_tab("me"),
        Tap(toutiao_account.blocking),
        *(move for word in wanted for move in paper.block_word(word)),
    ]
    return chain(
        words,
        reading_all(
            weibo, ([blog.open_tab("me"), Tap(weibo_account.muting)], wanted[0]), *(([], word) for word in wanted[1:])
        ),
        Part(toutiao, moves, AllOf(*(Inserted(BlockedWord, word=SameText(word)) for word in wanted))),
        carried=wanted,
    )


@cross_template(mail, level=3, split="test")
def report_error_for_reader(world: World, rng: Random) -> Task:
    """Report to Toutiao the error that an email describes."""
    target, (fault, other) = paper.an_article(world, rng), rng.sample(range(len(FAULTS)), 2)
    words = ("文章是“{it}”，类型选{kind}，说明写“{text}”", "The article is “{it}”. Choose {kind}, and write “{text}”")
    text, old = (say(*words, it=target.item.name, kind=FAULTS[own], text=_ERRORS[own]) for own in (fault, other))
    asked = mailed(world, rng, Say("新闻里有个错", "A slip in the news"), text, old)
    moves = [
        *target.route,
        Tap(articles.more),
        Tap(Handler(Context.swap, (articles.report,))),
        Tap(Set("fault", fault)),
        Type("text", _ERRORS[fault]),
        Tap(articles.send_report),
    ]
    return chain(
        after(
            asked,
            rng,
            ("照着在今日头条给那篇文章提交内容纠错", "Report that error on the Toutiao article, as it says"),
            (
                "TA不会用今日头条的内容纠错，按信里写的替TA提交",
                "They cannot find Report error on Toutiao, so send it in for them as written",
            ),
            (
                "在今日头条找到那篇文章，用内容纠错把信里指出的错误照样报上去",
                "Find that article on Toutiao, and submit their correction as written, through Report error",
            ),
        ),
        asked.showing(_ERRORS[fault]),
        Part(toutiao, moves, Inserted(Report, article=target.key, fault=fault, text=SameText(_ERRORS[fault]))),
        carried=[target.item.name, _ERRORS[fault]],
    )


@cross_template(wechat, level=3)
def received_photo_onto_weibo(world: World, rng: Random) -> Task:
    """Post on Weibo the photo that a friend sent in place of an earlier one."""
    friend, text = chats.pick_friend(world, rng), rng.choice(blog.NEWS)
    old, new = (
        make_file(world, f"mmexport{number}.jpg", scene=scene, days_ago=0)
        for scene, number in zip(rng.sample(list(PHOTO_SUBJECTS), 2), rng.sample(range(10**5, 10**6), 2), strict=True)
    )
    chats.plant_attachment(world, friend.id, old, minutes_ago=12)
    chats.plant_message(world, friend.id, Say("那张别发，用下面这张", "Don't post that one. Use this"), 6)
    message = chats.plant_attachment(world, friend.id, new)
    words = wording(
        rng,
        (
            "把{who}在微信里让我用的那张照片发到微博，配文“{text}”",
            "Post the photo that {who} told me to use on WeChat to Weibo, with the text “{text}”",
        ),
        (
            "{who}用微信发来了照片。挑TA说可以发的那张，发条微博“{text}”",
            "{who} sent photos on WeChat. Put the one that they are happy with in a Weibo post saying “{text}”",
        ),
        (
            "发一条微博“{text}”，配图用{who}微信里最后定的那张",
            "Post “{text}” on Weibo, with the picture that {who} settled on in our WeChat chat",
        ),
        who=friend.name,
        text=text,
    )
    moves = [
        *blog.WRITE,
        Type(composing.TEXT, text),
        Tap(weibo.screens["pick_photo"]),
        *do.pick_photos(downloaded(new)),
        blog.SEND,
    ]
    return Task(
        instruction=words,
        verifier=blog.posted(blog.saying(text), files=do.attached(world, new)),
        solution=[Open(wechat), *save_from_chat(world, message), Open(weibo), *moves],
        may_change=[copies(old), copies(new)],
        carried=[new.name],
    )
