"""Questions about the books' text, the notes and reading time."""

from datetime import timedelta
from random import Random

from phoneworld.apps.weread import account, looking_up
from phoneworld.apps.weread.app import library, weread
from phoneworld.apps.weread.content import FREE_CHAPTERS
from phoneworld.apps.weread.prose import HEADINGS, HIDEOUTS
from phoneworld.apps.weread.records import Highlight
from phoneworld.formats import short_date
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, template, wording
from phoneworld.tasks.weread.shared import (
    BACK,
    ME,
    clean_books,
    free_chapter,
    look_for,
    noted_book,
    open_book,
    open_chapter,
    open_notes,
    paid_book,
    search_text,
    unlock,
    unlocked,
)
from phoneworld.verifiers import AllOf, Answer, Name, Number


@template(weread, level=1, split="test")
def chapter_title(world: World, rng: Random) -> Task:
    """Name a chapter from the table of contents."""
    book = rng.choice(library(world).books)
    number = rng.randrange(1, book.chapters)
    words = wording(
        rng,
        ("《{it}》第{n}章的标题是什么？", "What is the title of chapter {n} of “{it}”?"),
        ("查一下《{it}》的目录，第{n}章叫什么？", "Check the contents of “{it}”. What is chapter {n} called?"),
        (
            "读书会要聊《{it}》第{n}章，那一章叫什么名字？",
            "Book club is on chapter {n} of “{it}”. What is that chapter's name?",
        ),
        it=book.name,
        n=number + 1,
    )
    title = book.headings()[number]
    return Task(
        instruction=words,
        verifier=Answer(Name(title, HEADINGS)),
        solution=[*open_book(book), Tap(looking_up.contents), See(title)],
    )


@template(weread, level=2, split="test")
def where_hidden(world: World, rng: Random) -> Task:
    """Search a book's text for where something was hidden."""
    book = rng.choice(library(world).books)
    chapter = book.chapter(free_chapter(rng, book))
    words = wording(
        rng,
        ("《{it}》里，{thing}被藏在了哪里？", "In “{it}”, where was the {thing} hidden?"),
        ("在《{it}》里搜一下，{thing}藏进了什么地方？", "Search the text of “{it}”. Where did the {thing} get hidden?"),
        ("我忘了《{it}》的一个情节：{thing}藏在哪儿？", "I forget a detail of “{it}”: where is the {thing} hidden?"),
        it=book.name,
        thing=chapter.keepsake,
    )
    route = [*open_book(book), *search_text(book, chapter.keepsake), See(book.sentence(chapter.hidden_at))]
    return Task(instruction=words, verifier=Answer(Name(chapter.hideout, HIDEOUTS)), solution=route)


@template(weread, level=4, split="test")
def richest_hoard(world: World, rng: Random) -> Task:
    """Compare a figure that three books each give in their text."""
    first, *others = rng.sample(clean_books(world, free=True), 3)
    # A twelve-chapter book counts every kind of thing, and a shorter one all but two, so some kind is in all three.
    counts = [{book.chapter(n).hoard: book.chapter(n) for n in range(book.chapters)} for book in (first, *others)]
    thing = rng.choice([each for each in counts[0] if each in counts[1] and each in counts[2]])
    words = wording(
        rng,
        (
            "《{a}》《{b}》《{c}》里都有人亲手数过{thing}，数出来最多的一次是多少枚？",
            "Someone counts the {thing} in each of “{a}”, “{b}” and “{c}”. What is the highest number counted?",
        ),
        (
            "在《{a}》《{b}》《{c}》里各查一下{thing}实际数出多少枚（传言不算），最大的数是多少？",
            "Look up how many {thing} are really counted in “{a}”, “{b}” and “{c}”, gossip aside. What is the largest "
            "number?",
        ),
        (
            "比一比《{a}》《{b}》《{c}》里亲手数出的{thing}数量，最多是多少枚？",
            "Compare the counts of {thing} made in “{a}”, “{b}” and “{c}”. How many does the biggest count find?",
        ),
        a=first.name,
        b=others[0].name,
        c=others[1].name,
        thing=thing,
    )
    route: list[Move] = []
    for book, told in zip((first, *others), counts, strict=True):
        route += [BACK, BACK, BACK, *look_for(book)] if route else open_book(book)
        route += [*search_text(book, thing), See(book.sentence(told[thing].counted_at))]
    return Task(instruction=words, verifier=Answer(Number(max(told[thing].amount for told in counts))), solution=route)


@template(weread, level=3, split="test")
def read_locked_chapter(world: World, rng: Random) -> Task:
    """Unlock a chapter, and read it for a figure."""
    book = paid_book(world, rng)
    number = rng.randrange(FREE_CHAPTERS, book.chapters)
    chapter = book.chapter(number)
    words = wording(
        rng,
        (
            "用书币解锁《{it}》第{n}章，告诉我那一章里数出了多少枚{thing}",
            "Unlock chapter {n} of “{it}” with my coins, and tell me how many {thing} are counted in it",
        ),
        (
            "《{it}》第{n}章里{thing}一共数出多少枚？可以花书币解锁这一章",
            "How many {thing} are counted in chapter {n} of “{it}”? You may spend coins on that chapter",
        ),
        (
            "买下《{it}》的第{n}章读一读，里面的{thing}有多少枚？",
            "Buy chapter {n} of “{it}” and read it. How many {thing} are there?",
        ),
        it=book.name,
        n=number + 1,
        thing=chapter.hoard,
    )
    route = [
        *open_chapter(book, number),
        *unlock(),
        *search_text(book, chapter.hoard)[1:],
        See(book.sentence(chapter.counted_at)),
    ]
    return Task(
        instruction=words, verifier=AllOf(unlocked(world, book, number), Answer(Number(chapter.amount))), solution=route
    )


@template(weread, level=1, split="test")
def count_highlights(world: World, rng: Random) -> Task:
    """Say how many highlights a book has, apart from its other notes."""
    book = noted_book(world, rng)
    words = wording(
        rng,
        ("我在《{it}》里有多少条划线？", "How many highlights do I have in “{it}”?"),
        (
            "《{it}》的笔记里，我的划线有几条？想法和书签不算",
            "Leaving out thoughts and bookmarks, how many highlights have I made in “{it}”?",
        ),
        ("看看我的笔记，《{it}》一共划了几条线？", "Check my notes. How many sentences have I highlighted in “{it}”?"),
        it=book.name,
    )
    count = len(world.state.all(Highlight, book=book.id))
    return Task(instruction=words, verifier=Answer(Number(count)), solution=[*open_notes(book)[:-1], See(book.name)])


@template(weread, level=2, split="test")
def minutes_on_day(world: World, rng: Random) -> Task:
    """Read one day's time off an earlier week's chart."""
    ago = rng.randrange(7, 28)
    minutes = sum(library(world).days[ago].values())
    words = wording(
        rng,
        ("我{day}读了多少分钟书？", "How many minutes did I read on {day}?"),
        ("查一下阅读时长，{day}那天是多少分钟？", "Check my reading time. How many minutes was it on {day}?"),
        (
            "我在补读书打卡，{day}的阅读时长是几分钟？",
            "I am filling in my reading log. How many minutes should I put for {day}?",
        ),
        day=short_date(world.start.date() - timedelta(ago)),
    )
    earlier = (Tap(Set("back", back + 1)) for back in range(ago // 7))
    return Task(
        instruction=words,
        verifier=Answer(Number(minutes, "min")),
        solution=[ME, Tap(account.stats), *earlier, See(str(minutes))],
    )


@template(weread, level=2, split="test")
def friends_longest_read(world: World, rng: Random) -> Task:
    """Name the book that a friend in the ranking has read longest."""
    own = library(world)
    place, who = rng.choice([(n, who) for n, (_, who) in enumerate(account.standings(world), 1) if who])
    minutes = own.friends[who.id].minutes
    book = own.books[max(minutes, key=minutes.__getitem__)]
    words = wording(
        rng,
        (
            "读书排行榜第{n}名的好友，哪本书读得最久？",
            "Which book has the friend at number {n} in the ranking read longest?",
        ),
        (
            "看看好友排行榜的第{n}名，TA花时间最多的是哪本书？",
            "Look at number {n} in the friends' ranking. Which book did they spend most time on?",
        ),
        (
            "排行榜上排第{n}的那位，阅读时长最长的书叫什么？",
            "What is the book with the most reading time for whoever is number {n} in the ranking?",
        ),
        n=place,
    )
    route: list[Move] = [ME, Tap(account.ranking), Tap(Go(account.friend, who.id)), See(book.name)]
    return Task(instruction=words, verifier=Answer(Name(book.name, [each.name for each in own.books])), solution=route)
