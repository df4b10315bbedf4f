"""People, questions, answers, columns and the hot list."""

from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import cached_property

TOPICS = pairs(
    "摄影|Photography;跑步|Running;烘焙|Baking;园艺|Gardening;编程|Coding;绘画|Drawing;吉他|Guitar;露营|Camping"
)
EMOJI = "📷👟🍞🌻💻🎨🎸⛺"
# Three for each topic. The first is a part of the others' names, so a search for it finds them all.
SUBJECTS = pairs(
    "摄影|photography;胶片摄影|film photography;星空摄影|night photography;"
    "跑步|running;越野跑步|trail running;长距离跑步|distance running;"
    "烘焙|baking;面包烘焙|bread baking;低糖烘焙|low-sugar baking;"
    "园艺|gardening;阳台园艺|balcony gardening;室内园艺|indoor gardening;"
    "编程|coding;游戏编程|game coding;网页编程|web coding;"
    "绘画|drawing;人物绘画|figure drawing;数字绘画|digital drawing;"
    "吉他|guitar;古典吉他|classical guitar;爵士吉他|jazz guitar;"
    "露营|camping;冬季露营|winter camping;徒步露营|wild camping"
)
_FORMS = pairs("新手如何入门{x}？|How do I get into {x}?;{x}值得长期坚持吗？|Is {x} worth sticking with?")
_DETAILS = pairs(
    "平时上班，只有晚上和周末有空，想听听过来人的经验和花费。|"
    "I work full time and have only evenings and weekends. What did it take, and what did it cost?;"
    "看了很多教程反而更迷茫了，希望有人讲讲真实的经历。|"
    "The more tutorials I watch, the less I know. I would like to hear how it really went for you.;"
    "试过两次都半途而废，这次想先问清楚再开始。|I have given up twice already, so this time I am asking first."
)
_NAMES = pairs(
    "林间鹿|Forest Deer;林间鹿鸣|Forest Deer Call;老周|Old Zhou;老周不老|Old Zhou Jr;半盏茶|Half a Tea;"
    "半盏清茶|Half a Teapot;沈知远|Shen Zhiyuan;沈知秋|Shen Zhiqiu;北岸|North Shore;北岸灯塔|North Shore Light;"
    "慢慢|Slowpoke;慢慢同学|Slowpoke Junior;顾一苇|Gu Yiwei;顾一帆|Gu Yifan;纸飞机|Paper Plane;纸飞机长|Paper Pilot;"
    "许青禾|Xu Qinghe;许青岚|Xu Qinglan;山月|Hill Moon;山月记事|Hill Moon Notes;陆小满|Lu Xiaoman;陆小川|Lu Xiaochuan;"
    "橘子海|Orange Sea;橘子海盐|Orange Sea Salt"
)
_FACES = "👩👨🧑👧👦🧔"
_BIOS = pairs(
    "中学物理老师|Physics teacher;产品经理，周末不回消息|Product manager, offline at weekends;"
    "自由撰稿人|Freelance writer;"
    "在读博士|PhD student;退休工程师|Retired engineer;只写亲身经历|I write only what I have tried;建筑设计师|Architect"
)
_COLUMNS = pairs(
    "取景框里|In the Viewfinder;一步一公里|Mile by Mile;烤箱手记|Oven Notes;窗台手记|Windowsill Notes;"
    "深夜调试|Midnight Debugging;深夜画室|Midnight Studio;六根弦|Six Strings;帐篷以外|Beyond the Tent"
)
_TITLES = pairs("我的{x}第一年|My first year of {x};{x}避坑清单|What I got wrong about {x}")
BOOKS = pairs(
    "笨办法的胜利|The Clumsy Way Wins;一百个清晨|A Hundred Mornings;手比脑先懂|Hands Learn First;"
    "慢工札记|Notes on Slow Work;业余者之路|The Amateur's Road;每天一小格|One Square a Day;"
    "从不会到不怕|From Lost to Fearless;周末学徒|The Weekend Apprentice"
)
_OPENINGS = pairs(
    "谢邀。接触{x}好几年了，弯路走了不少，这里把能想到的都写下来，篇幅有点长。|"
    "Thanks for asking. I have spent years on {x} and taken most of the wrong turns, so this will be long.;"
    "先说结论：{x}没有想象中难，难的是第一个月之后还愿意继续。|"
    "The short version: {x} is easier than it looks. The hard part is carrying on after the first month.;"
    "不同意“{x}要靠天赋”的说法。我就是最没天赋的那种人，下面是我的真实记录。|"
    "People say that {x} takes talent. I have none, and here is my honest record.;"
    "当初是被朋友拉着尝试{x}的，结果朋友放弃了，我留了下来。|"
    "A friend dragged me into {x}. The friend gave up, and I stayed.;"
    "翻了翻这些年关于{x}的笔记和账本，整理成一篇，希望对你有用。|"
    "I went through my notebooks and receipts from years of {x}, and this is what they say.;"
    "关于{x}，网上的建议大多太着急了。说点慢的。|Most advice about {x} is in a hurry. Here is the slow kind."
)
_MUSINGS = pairs(
    "刚开始的时候，我总想把所有资料看完再动手，收藏夹越来越满，人却一直停在原地。后来才明白，做一次比看十次管用。|"
    "At first I wanted to read everything before I began. My bookmarks grew and I stood still. One attempt teaches "
    "more than ten articles.;"
    "找一个水平比你略高的同伴很重要。高手的建议往往用不上，而刚走过这段路的人还记得坑在哪里。|"
    "Find someone just ahead of you. Experts have forgotten what was hard, but that person still knows where the "
    "holes are.;"
    "一定要做记录。哪怕每次只写两行，过一阵回头看，你会发现当时觉得过不去的坎，其实早就过去了。|"
    "Keep a log, if only two lines each time. Later you will see that what once seemed impossible is long behind you.;"
    "瓶颈期人人都有。那段时间我几乎看不到进步，差点就放弃了，最后是靠把目标拆小才熬过来的。|"
    "Everyone hits a plateau. I saw no progress for ages and nearly stopped. Making my goals much smaller got me "
    "through.;"
    "少和别人比。你看到的是人家挑出来的最好的一次，而你对自己的每一次失败都一清二楚，这种比较本来就不公平。|"
    "Do not compare too much. You see other people's best day and every one of your own bad ones, which is no fair "
    "contest.;"
    "把东西放在一伸手就能拿到的地方。听起来很傻，但准备工作每少一步，真正开始的可能就大一分。|"
    "Keep your things within reach. It sounds silly, but each step of preparation that you remove makes starting more "
    "likely.;"
    "休息也是练习的一部分。有几次我停了好些天，回来反而顺手了，身体和脑子都需要时间消化。|"
    "Rest is part of practice. More than once I came back from a break better than I left, because things need time "
    "to settle.;"
    "别怕把半成品拿给人看。我得到过的最有用的意见，都来自那些我本来不好意思发出去的东西。|"
    "Show people your unfinished attempts. The best advice I ever had was about things that I was ashamed to share.;"
    "家里人起初并不理解，觉得我只是三分钟热度。我没有争辩，只是照常去做，时间久了他们反倒会提醒我。|"
    "My family took it for a passing craze. I did not argue, I just kept going, and now they are the ones who remind "
    "me.;"
    "基本功很枯燥，可是绕不过去。当初跳过的每一步，后来都换了个样子回来找我，而且更难对付。|"
    "The basics are dull, and there is no way round them. Every step that I skipped came back later in a harder form.;"
    "报班不是必须的，但有人当面指出问题，确实能省下不少时间。可以先自己摸索，攒够了问题再去请教。|"
    "A class is not essential, though being corrected in person saves time. Try alone first, and go when you have "
    "questions.;"
    "一次只改一个地方。同时改好几处，就算结果变好了，你也不知道究竟是哪一处起了作用。|"
    "Change one thing at a time. If you change several and it gets better, you will never know which of them helped."
)
_TIPS = pairs(
    "先学会看光，再研究参数。同一条街在早晚各拍一遍，比换镜头有用得多。|"
    "Learn to see light before you study settings. Shoot one street at dawn and at dusk.;"
    "慢到能边跑边说话，才是合适的速度。大多数伤都来自加量太快。|"
    "Go slowly enough to talk. Most injuries come from adding distance too fast.;"
    "用秤，别用量杯。再放一支温度计，每台烤箱都有自己的脾气。|"
    "Use scales, not cups, and get a thermometer. Every oven has its moods.;"
    "浇死的植物比旱死的多。把手指插进土里，干了再浇透。|"
    "More plants drown than dry out. Feel the soil, and water only when it is dry.;"
    "从一个自己真用得上的小工具写起，并且把报错信息读完。|"
    "Begin with a small tool that you need yourself, and read each error to its end.;"
    "先画大形，再抠细节。把画倒过来看，比例问题一眼就能发现。|"
    "Big shapes first, details last. Turn the page upside down to see what is off.;"
    "打开节拍器，慢到不会弹错为止。指尖疼是暂时的。|"
    "Turn on the metronome, and slow down until you make no mistakes. Sore fingers pass.;"
    "出发前先在楼下把帐篷搭一遍。防潮垫比睡袋更影响睡眠。|"
    "Pitch the tent once at home before you go. The mat matters more than the sleeping bag."
)
_REMARKS = pairs(
    "写得很实在，收藏了|Down to earth. Saved;和我的经历几乎一样|Almost exactly my story;"
    "花费那段太真实了|The money part is so true;"
    "请问后来还在坚持吗|Are you still at it;不太同意，因人而异吧|Not sure, people differ;"
    "看完就去行动了|This got me started;"
    "难得有人讲失败的部分|Rare to hear about the failures;太长了，但值得读完|Long, but worth it;"
    "蹲一个后续|Waiting for part two;"
    "已经转给朋友了|Sent it to a friend"
)
REPLIES = pairs(
    "先借别人的装备试一个月。|Borrow the gear and try it for a month.;"
    "每天一点点，比周末突击强。|A little each day beats a long weekend.;"
    "找个同伴，互相督促。|Find a partner to keep you going.;别急着花钱，先养成习惯。|Build the habit before you spend.;"
    "把每次的问题记下来。|Write down what goes wrong each time.;"
    "开心最重要，别给自己压力。|Enjoy it, and go easy on yourself.;"
    "基本功永远不会白练。|Time on the basics is never wasted.;定一个很小的目标就好。|Just set one very small goal.;"
    "多向身边的人请教。|Ask the people around you.;累了就歇几天再回来。|When you are tired, take a few days off."
)
ASKS = pairs(
    "下雨天可以练些什么？|What can I practise on rainy days?;二手装备值得买吗？|Is used gear worth buying?;"
    "怎样带孩子一起学？|How can I learn with my child?;四十岁开始晚不晚？|Is forty too late to start?;"
    "自学和报班怎么选？|Should I take a class or learn alone?;出差时怎么保持练习？|How do I practise while travelling?;"
    "如何找到同城的同好？|How do I meet others nearby?;遇到瓶颈该怎么办？|What helps on a plateau?"
)
BACKGROUNDS = pairs("我是零基础|I am a complete beginner;预算不多|My budget is small;只有周末有空|I only have weekends")
PEOPLE, QUESTIONS, ARTICLES_EACH = len(_NAMES), len(SUBJECTS) * len(_FORMS), 3 * len(_TITLES)
ANSWERS_EACH = 16
"""An answer's id is its question's times this, plus its place by votes."""
FEWEST_ANSWERS = 8


class Person(NamedTuple):
    id: int
    name: Say
    face: str
    bio: Say
    fans: int


class Question(NamedTuple):
    id: int
    name: Say
    subject: int
    detail: Say
    followers: int
    views: int
    closed: bool

    @property
    def topic(self) -> int:
        return self.subject // 3


class Facts(NamedTuple):
    """What an essay tells, each beside a look-alike: the plan and the outcome, the good book and the bad one."""

    budget: int
    spent: int
    hoped: int
    weeks: int
    book: Say
    dull_book: Say
    old_minutes: int
    minutes: int


class Essay(NamedTuple):
    """The text of an answer or an article. `key` seeds its paragraphs."""

    key: str
    subject: int

    @property
    def opening(self) -> Say:
        return say(*Random(self.key + "opening").choice(_OPENINGS), x=SUBJECTS[self.subject])

    @property
    def facts(self) -> Facts:
        rng = Random(self.key + "facts")
        (book, dull), (old, minutes) = rng.sample(BOOKS, 2), rng.sample(range(15, 60, 5), 2)
        budget, spent = rng.randrange(300, 1000, 100), rng.randrange(1010, 4900, 10)
        return Facts(budget, spent, rng.randint(2, 5), rng.randint(7, 30), book, dull, old, minutes)

    @property
    def passages(self) -> dict[str, Say]:
        """The paragraphs that hold the facts."""
        return {key: say(*words, **self.facts._asdict()) for key, words in _PASSAGES.items()}

    @property
    def blocks(self) -> list[tuple[str, Say]]:
        """Each is a "heading", "text", "quote" or "picture", with its words."""
        rng, passages = Random(self.key), self.passages
        musings = rng.sample(_MUSINGS, 8)
        made = [("text", self.opening), ("text", musings.pop()), ("quote", _TIPS[self.subject // 3])]
        for place, key in enumerate(rng.sample(list(_HEADINGS), len(_HEADINGS)), 1):
            made.append(("heading", join(f"{place}.", _HEADINGS[key], by=" ")))
            made += [("text", musings.pop()), ("text", passages[key])]
            made += [("picture", SUBJECTS[self.subject])] if place == 1 else [("text", musings.pop())]
        return [*made, ("heading", Say("更新", "Update")), ("text", passages["update"])]


_HEADINGS = {
    "money": Say("关于花费", "What it cost"),
    "time": Say("多久能入门", "How long it took"),
    "book": Say("读什么书", "What to read"),
    "routine": Say("日常安排", "My routine"),
}
_PASSAGES = {
    "money": (
        "我原本的预算是{budget}元，结果第一年实际花了{spent}元。",
        "My budget was ¥{budget}, but in the first year I actually spent ¥{spent}.",
    ),
    "time": (
        "本以为{hoped}周就够，实际用了{weeks}周才算入门。",
        "I hoped that {hoped} weeks would do. It took {weeks} weeks to get the hang of it.",
    ),
    "book": (
        "很多人提到《{dull_book}》，我没读下去。我只推荐《{book}》。",
        "Many mention “{dull_book}”, which I could not finish. The one I recommend is “{book}”.",
    ),
    "routine": (
        "我每天练习{old_minutes}分钟，雷打不动。",
        "I practise for {old_minutes} minutes a day, come what may.",
    ),
    "update": (
        "上面的安排已经变了，现在我每天练习{minutes}分钟。",
        "The routine above has changed. These days I practise for {minutes} minutes a day.",
    ),
}


class Answer(NamedTuple):
    id: int
    question: Question
    author: Person
    votes: int
    days: int
    comments: int
    essay: Essay

    @property
    def name(self) -> Say:
        return say("{who}对“{it}”的回答", "{who}'s answer to “{it}”", who=self.author.name, it=self.question.name)


class Periodical(NamedTuple):
    """A column. Its id is its topic's."""

    id: int
    name: Say
    author: Person
    followers: int


class Article(NamedTuple):
    id: int
    name: Say
    column: Periodical
    votes: int
    days: int
    essay: Essay


class Library:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._answers: dict[int, list[Answer]] = {}

    def _random(self, purpose: object) -> Random:
        return Random(f"zhihu {self.seed} {purpose}")

    @cached_property
    def people(self) -> list[Person]:
        rng = self._random("people")
        return [
            Person(id, name, rng.choice(_FACES), rng.choice(_BIOS), rng.randint(120, 9800))
            for id, name in enumerate(_NAMES)
        ]

    @cached_property
    def closed(self) -> list[int]:
        return self._random("closed").sample(range(QUESTIONS), 5)

    @cached_property
    def questions(self) -> list[Question]:
        rng = self._random("questions")
        followers = rng.sample(range(200, 9800, 3), QUESTIONS)
        return [
            Question(
                id,
                say(*_FORMS[id % 2], x=SUBJECTS[id // 2]),
                id // 2,
                rng.choice(_DETAILS),
                followers[id],
                rng.randint(30_000, 900_000),
                id in self.closed,
            )
            for id in range(QUESTIONS)
        ]

    def answers(self, question: int, order: str = "votes") -> list[Answer]:
        """By "votes" or by "time". No two tie in either, even after the owner's vote."""
        if question not in self._answers:
            rng, own = self._random(question), self.questions[question]
            count = rng.randint(FEWEST_ANSWERS, 12)
            votes, days = sorted(rng.sample(range(12, 9000, 3), count), reverse=True), rng.sample(range(1, 300), count)
            self._answers[question] = [
                Answer(
                    question * ANSWERS_EACH + at,
                    own,
                    author,
                    votes[at],
                    days[at],
                    rng.randint(7, len(_REMARKS)),
                    Essay(f"{self.seed} answer {question} {at}", own.subject),
                )
                for at, author in enumerate(rng.sample(self.people, count))
            ]
        found = self._answers[question]
        return found if order == "votes" else sorted(found, key=lambda answer: answer.days)

    def answer(self, id: int) -> Answer:
        return self.answers(id // ANSWERS_EACH)[id % ANSWERS_EACH]

    @cached_property
    def all_answers(self) -> list[Answer]:
        return [answer for question in range(QUESTIONS) for answer in self.answers(question)]

    @cached_property
    def feed(self) -> list[int]:
        """The ids of the recommended answers."""
        rng = self._random("feed")
        return [id * ANSWERS_EACH + rng.randrange(FEWEST_ANSWERS) for id in rng.sample(range(QUESTIONS), 36)]

    @cached_property
    def hot(self) -> list[tuple[Question, int]]:
        """Questions with their heat, hottest first."""
        rng = self._random("hot")
        heats = sorted(rng.sample(range(200_000, 9_000_000, 100_000), 20), reverse=True)
        return list(zip(rng.sample([it for it in self.questions if not it.closed], 20), heats, strict=True))

    @cached_property
    def invitations(self) -> list[tuple[Person, Question]]:
        """Who has asked the owner to answer what, newest first."""
        rng = self._random("invitations")
        asked = rng.sample([it for it in self.questions if not it.closed], 5)
        return list(zip(rng.sample(self.people, 5), asked, strict=True))

    @cached_property
    def fans(self) -> list[Person]:
        return self._random("fans").sample(self.people, 6)

    @cached_property
    def columns(self) -> list[Periodical]:
        rng = self._random("columns")
        authors = rng.sample(self.people, len(_COLUMNS))
        return [Periodical(id, name, authors[id], rng.randint(300, 9000)) for id, name in enumerate(_COLUMNS)]

    @cached_property
    def articles(self) -> list[Article]:
        rng, count = self._random("articles"), len(_COLUMNS) * ARTICLES_EACH
        votes, days = rng.sample(range(20, 3000, 3), count), rng.sample(range(1, 300), count)
        return [
            Article(
                id,
                say(*_TITLES[id % 2], x=SUBJECTS[id // 2]),
                self.columns[id // ARTICLES_EACH],
                votes[id],
                days[id],
                Essay(f"{self.seed} article {id}", id // 2),
            )
            for id in range(count)
        ]

    def articles_of(self, column: int) -> list[Article]:
        return sorted((it for it in self.articles if it.column.id == column), key=lambda article: article.days)

    def remarks(self, id: int) -> list[Remark]:
        rng, answer = self._random(f"remarks {id}"), self.answer(id)
        count = answer.comments
        days = sorted(rng.randint(0, answer.days) for _ in range(count))
        said = zip(rng.sample(self.people, count), rng.sample(_REMARKS, count), strict=True)
        return [
            Remark(at, who.name, who.face, text, rng.randint(0, 200), days[at]) for at, (who, text) in enumerate(said)
        ]
