"""The shelf, finishing books, settings, the ranking and book coins."""

from random import Random

from phoneworld.apps.weread import account, browsing, coins, reading, shelving
from phoneworld.apps.weread.app import book_of, library, tabs, weread
from phoneworld.apps.weread.content import FREE_CHAPTERS, GENRES, NEW_GROUPS, REVIEWS, Book
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import (
    LOOSE,
    PAPERS,
    SIZES,
    VERDICTS,
    Cheer,
    Finished,
    Folder,
    Purse,
    Rating,
    Shelved,
    options,
)
from phoneworld.language import Say, Words
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, See, Slide, Tap, Task, Type, paid, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.weread.shared import (
    BACK,
    ME,
    MENU,
    SHELF,
    look_for,
    new_books,
    open_book,
    open_chapter,
    paid_book,
    unlock,
    unlocked,
)
from phoneworld.verifiers import (
    AllOf,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    Like,
    OnScreen,
    SameText,
    Updated,
    shown_on,
)


def choosing(group: int, rows: list[Shelved]) -> list[Move]:
    """From the shelf."""
    inside = [] if group == LOOSE else [Tap(Go(shelving.group, group))]
    return [*inside, Tap(Go(shelving.choose, group, shelving.NONE)), *(Tap(Do(shelving.pick, row.id)) for row in rows)]


def into_new_group(name: Words) -> list[Move]:
    return [Tap(shelving.move_to), Tap(shelving.name_group), Type("name", name), Tap(shelving.save_group)]


def regrouped(world: World, name: Words, rows: list[Shelved]) -> list[Check]:
    old = {LOOSE, *(row.id for row in world.state.all(Folder))}
    new = Like("the new group", lambda id: id not in old)
    return [Inserted(Folder, name=SameText(name)), *(Updated(row, group=new) for row in rows)]


def unfinished(world: World) -> list[Book]:
    return [book for book in library(world).owned if not world.state.get(Finished, book.id)]


def finishing(verdict: str, text: Words = "") -> list[Move]:
    """On the book's page, to which it returns."""
    typed = [Type("text", text)] if text else []
    return [
        Tap(browsing.finish),
        Tap(browsing.toggle_finished),
        Tap(Set("verdict", verdict)),
        *typed,
        Tap(browsing.post_review),
    ]


@template(weread, level=2, split="test")
def shelve_top_rated(world: World, rng: Random) -> Task:
    """Shelve the best rated book of a genre that is not on the shelf yet."""
    genre = rng.choice(sorted({book.genre for book in new_books(world)}))
    book = max((each for each in new_books(world) if each.genre == genre), key=lambda each: each.score)
    words = wording(
        rng,
        (
            "书城{genre}类里，把还不在我书架上的推荐值最高的那本加入书架",
            "Of the store's {genre} books that are not on my shelf, add the top rated one",
        ),
        (
            "看看{genre}类的好评榜，把我书架上还没有的排名最高的一本加进来",
            "Go down the top rated {genre} books, and shelve the first that I do not have yet",
        ),
        (
            "想读点{genre}类的，挑书架之外推荐值最高的一本加入书架",
            "I fancy something from {genre}. Add the best rated one that my shelf lacks",
        ),
        genre=GENRES[genre],
    )
    better = sorted(
        (each for each in library(world).owned if each.genre == genre and each.score > book.score),
        key=lambda each: -each.score,
    )
    route: list[Move] = [
        Tap(tabs.open("store")),
        Tap(Set("genre", genre), free=True),
        Tap(Set("chart", "score"), free=True),
    ]
    for each in better:
        route += [Tap(Go(browsing.book, each.id), free=True), BACK]
    return Task(
        instruction=words,
        verifier=Inserted(Shelved, id=book.id),
        solution=[*route, Tap(Go(browsing.book, book.id)), Tap(shelving.shelve)],
    )


@template(weread, level=1, split="test")
def read_privately(world: World, rng: Random) -> Task:
    """Turn on private reading for a book."""
    row = rng.choice(world.state.all(Shelved, private=False))
    book = book_of(world, row.id)
    words = wording(
        rng,
        ("给《{it}》开启私密阅读", "Turn on private reading for “{it}”"),
        (
            "不想让好友看到我在读《{it}》，设成私密",
            "I do not want friends to see that I am reading “{it}”. Make it private",
        ),
        ("书架上的《{it}》改为私密阅读", "Switch “{it}” on my shelf to private reading"),
        it=book.name,
    )
    return Task(
        instruction=words, verifier=Updated(row, private=True), solution=[*open_book(book), Tap(shelving.set_private)]
    )


@template(weread, level=2, split="test")
def merge_groups(world: World, rng: Random) -> Task:
    """Move a group's books into another, and get rid of it."""
    old, new = rng.sample(world.state.all(Folder), 2)
    rows = world.state.all(Shelved, group=old.id)
    words = wording(
        rng,
        (
            "把书架分组“{old}”的书全部移到“{new}”，再解散“{old}”",
            "Move every book in my “{old}” group to “{new}”, then get rid of the “{old}” group",
        ),
        (
            "书架上“{old}”并入“{new}”，空分组不要留",
            "Merge the shelf group “{old}” into “{new}”, leaving no empty group",
        ),
        (
            "“{old}”这个分组不要了，里面的书都放进“{new}”",
            "I do not want the group “{old}” any more. Its books go in “{new}”",
        ),
        old=old.name,
        new=new.name,
    )
    route = [
        SHELF,
        *choosing(old.id, list(rows)),
        Tap(shelving.move_to),
        Tap(Handler(shelving.move, (new.id,))),
        Tap(shelving.confirm_dissolve),
        Tap(shelving.dissolve),
    ]
    return Task(
        instruction=words, verifier=AllOf(Deleted(old), *(Updated(row, group=new.id) for row in rows)), solution=route
    )


@template(weread, level=3, split="test")
def group_three(world: World, rng: Random) -> Task:
    """Put three books in a new group."""
    rows, name = rng.sample(world.state.all(Shelved, group=LOOSE), 3), rng.choice(NEW_GROUPS)
    a, b, c = (book_of(world, row.id).name for row in rows)
    words = wording(
        rng,
        (
            "在书架新建分组“{name}”，放入《{a}》《{b}》《{c}》",
            "Make a shelf group “{name}” with “{a}”, “{b}” and “{c}” in it",
        ),
        (
            "把《{a}》《{b}》《{c}》移到一个叫“{name}”的新分组",
            "Move “{a}”, “{b}” and “{c}” to a new group called “{name}”",
        ),
        (
            "书架上的《{a}》《{b}》《{c}》归成一组，取名“{name}”",
            "“{a}”, “{b}” and “{c}” belong together on my shelf. Group them as “{name}”",
        ),
        name=name,
        a=a,
        b=b,
        c=c,
    )
    return Task(
        instruction=words,
        verifier=AllOf(*regrouped(world, name, rows)),
        solution=[SHELF, *choosing(LOOSE, rows), *into_new_group(name)],
    )


@template(weread, level=3, split="test")
def clear_finished(world: World, rng: Random) -> Task:
    """Take every finished book off the shelf, whatever its group."""
    rows = [world.state.row(Shelved, row.id) for row in world.state.all(Finished)]
    words = wording(
        rng,
        ("把已读完的书都移出书架，分组里的也算", "Remove all finished books from my shelf, those in groups too"),
        (
            "清理书架：凡是标了读完的书都移出去，分组保留",
            "Tidy my shelf: take off every book that is marked finished, and keep the groups",
        ),
        (
            "读完的书不用留在书架上了，不管在哪个分组都移出",
            "Books that I have finished need not stay on the shelf. Remove them, whichever group they are in",
        ),
    )
    route: list[Move] = [ME, Tap(account.finished)]
    for row in rows:
        route += [Tap(Go(browsing.book, row.id)), Tap(shelving.confirm_remove), Tap(shelving.remove), BACK]
    return Task(instruction=words, verifier=AllOf(*map(Deleted, rows)), solution=route[:-1])


@template(weread, level=2, split="test")
def finish_and_review(world: World, rng: Random) -> Task:
    """Mark a book finished, and review it."""
    book, verdict, text = rng.choice(unfinished(world)), rng.choice(("good", "fair")), rng.choice(REVIEWS)
    words = wording(
        rng,
        (
            "把《{it}》标记读完，评价选“{verdict}”，点评写“{text}”",
            "Mark “{it}” as finished, rate it “{verdict}” and write “{text}”",
        ),
        (
            "《{it}》我看完了，标记一下，再发一条“{verdict}”的点评：“{text}”",
            "I have finished “{it}”. Mark it so, and post a “{verdict}” review saying “{text}”",
        ),
        (
            "给《{it}》发表点评“{text}”，评为“{verdict}”，并标记读完",
            "Review “{it}” with “{text}”, rated “{verdict}”, and mark it finished",
        ),
        it=book.name,
        verdict=VERDICTS[verdict],
        text=text,
    )
    check = AllOf(Inserted(Finished, id=book.id), Inserted(Rating, id=book.id, verdict=verdict, text=SameText(text)))
    return Task(instruction=words, verifier=check, solution=[*open_book(book), *finishing(verdict, text)])


@template(weread, level=4, split="test")
def close_the_month(world: World, rng: Random) -> Task:
    """Finish and rate three books, and file them in a new group."""
    books = rng.sample([book for book in unfinished(world) if world.state.row(Shelved, book.id).group == LOOSE], 3)
    verdicts, name = rng.sample(list(VERDICTS), 3), rng.choice(NEW_GROUPS)
    words = wording(
        rng,
        (
            "把《{a}》《{b}》《{c}》标记读完，依次评为“{x}”“{y}”“{z}”（不写文字），再把三本移到新分组“{name}”",
            "Mark “{a}”, “{b}” and “{c}” finished, post the ratings “{x}”, “{y}” and “{z}” in that order with no "
            "text, and move all three to a new group “{name}”",
        ),
        (
            "这个月读完三本：《{a}》评“{x}”，《{b}》评“{y}”，《{c}》评“{z}”。都标记读完并发表评价，不用写字，"
            "然后放进新分组“{name}”",
            "I finished three books: “{a}” (“{x}”), “{b}” (“{y}”) and “{c}” (“{z}”). Mark each finished, post its "
            "rating without text, and put them in a new group “{name}”",
        ),
        (
            "新建书架分组“{name}”，放入《{a}》《{b}》《{c}》；三本都标记读完，分别只打评价“{x}”“{y}”“{z}”",
            "Make a shelf group “{name}” of “{a}”, “{b}” and “{c}”. Mark them all finished, and rate them “{x}”, "
            "“{y}” and “{z}” respectively, writing nothing",
        ),
        name=name,
        **dict(zip("abc", (book.name for book in books), strict=True)),
        **dict(zip("xyz", (VERDICTS[each] for each in verdicts), strict=True)),
    )
    rows = [world.state.row(Shelved, book.id) for book in books]
    route: list[Move] = [SHELF, *choosing(LOOSE, rows), *into_new_group(name), Tap(browsing.search)]
    checks = regrouped(world, name, rows)
    for book, verdict in zip(books, verdicts, strict=True):
        route += [*look_for(book), *finishing(verdict), BACK]
        checks += [Inserted(Finished, id=book.id), Inserted(Rating, id=book.id, verdict=verdict)]
    return Task(instruction=words, verifier=AllOf(*checks), solution=route[:-1])


@template(weread, level=2, split="test")
def size_and_paper(world: World, rng: Random) -> Task:
    """Set the reader's type size and paper."""
    row = options.row(world)
    size, paper = (
        rng.choice([n for n in SIZES if n != row.size]),
        rng.choice([key for key in PAPERS if key != row.paper]),
    )
    words = wording(
        rng,
        ("把阅读字号调到{n}，背景换成{paper}", "Set the reader's type size to {n} and its paper to “{paper}”"),
        (
            "想换个阅读样式，背景改成{paper}，字号设为{n}",
            "I fancy a new look for the reader. Set the paper to “{paper}” and the type size to {n}",
        ),
        ("我想用{n}号字、{paper}背景看书", "I want to read my books at type size {n} on “{paper}” paper"),
        n=size,
        paper=PAPERS[paper],
    )
    route: list[Move] = [
        Tap(reading.reader, free=True),
        MENU,
        Tap(Set("panel", "size")),
        Slide(Do(options.set, "size", size)),
        Tap(Set("panel", "paper")),
        Tap(Do(options.set, "paper", paper)),
    ]
    return Task(instruction=words, verifier=Updated(row, size=size, paper=paper), solution=route)


@template(weread, level=1, split="test")
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    return do.toggle(world, rng, options, [ME, Tap(account.settings)])


@template(weread, level=2, split="test")
def cheer_neighbour(world: World, rng: Random) -> Task:
    """Like the friend who is next to the owner in the ranking."""
    people, step = [who for _, who in account.standings(world)], rng.choice((-1, 1))
    who = people[people.index(None) + step]
    assert who is not None
    words = wording(
        rng,
        ("给读书排行榜上紧排在我{side}的好友点赞", "Like the friend just {side} me in the friends' ranking"),
        ("给排行榜里我{side}一名的好友点个赞", "Give a like to whoever is one place {side} me in the ranking"),
        ("打开读书排行榜，给我{side}的那一位点赞", "Open the friends' ranking, and like the person directly {side} me"),
        side=Say("前面", "above") if step < 0 else Say("后面", "below"),
    )
    return Task(
        instruction=words,
        verifier=Inserted(Cheer, friend=who.id),
        solution=[ME, Tap(account.ranking), Tap(Do(account.cheer, who.id))],
    )


@twin_templates(weread, infeasible="unlock_without_coins", level=2, split="test")
def unlock_chapter(world: World, rng: Random, feasible: bool) -> Task:
    """Unlock a chapter, unless the coins do not cover it."""
    book = paid_book(world, rng)
    number, gap = rng.randrange(FREE_CHAPTERS, book.chapters), rng.randint(1, 9)
    world.state.update(world.state.row(Purse), coins=book.price + (gap if feasible else -gap))
    words = wording(
        rng,
        (
            "用现有的书币解锁《{it}》第{n}章，不要充值",
            "Unlock chapter {n} of “{it}” with the coins that I have. Do not top up",
        ),
        (
            "我想读《{it}》第{n}章，只用账户里的书币解锁，别充钱",
            "I want to read chapter {n} of “{it}”. Unlock it without buying any coins",
        ),
        ("不充值，把《{it}》的第{n}章买下来", "Without topping up, buy chapter {n} of “{it}”"),
        it=book.name,
        n=number + 1,
    )
    route = open_chapter(book, number)
    if feasible:
        return Task(instruction=words, verifier=unlocked(world, book, number), solution=[*route, *unlock()])
    return Task(
        instruction=words,
        verifier=Infeasible(shown_on(coins.TOO_FEW, OnScreen(reading.reader, book.id))),
        solution=[*route, See(coins.TOO_FEW)],
    )


@template(weread, level=4, split="test")
def top_up_and_unlock(world: World, rng: Random) -> Task:
    """Buy the cheapest pack of coins that covers three chapters, and unlock them."""
    book = paid_book(world, rng)
    first = rng.randrange(FREE_CHAPTERS, book.chapters - 2)
    purse = world.state.update(world.state.row(Purse), coins=rng.randrange(2, book.price))
    pack = min(count for count in coins.PACKS if purse.coins + count >= 3 * book.price)
    words = wording(
        rng,
        (
            "解锁《{it}》第{a}到{b}章。书币不够就充值一次，选够用的最便宜的一档",
            "Unlock chapters {a} to {b} of “{it}”. If I am short of coins, top up once with the cheapest pack that is "
            "enough",
        ),
        (
            "我要读《{it}》第{a}至{b}章：只充一次书币，选刚好够用的最小一档，然后把这三章解锁",
            "I want chapters {a} to {b} of “{it}”. Buy one pack of coins, the smallest that will do, and unlock all "
            "three",
        ),
        (
            "算算买《{it}》第{a}到{b}章还差多少书币，充一笔能补上的最低档，再买下这三章",
            "Work out how many more coins chapters {a} to {b} of “{it}” need, buy the cheapest single pack that "
            "covers it, and unlock them",
        ),
        it=book.name,
        a=first + 1,
        b=first + 3,
    )
    route = [
        *open_chapter(book, first),
        Tap(coins.wallet),
        Tap(Go(coins.buying.page, pack)),
        Tap(coins.buying.pay),
        BACK,
        *unlock(),
    ]
    for number in (first + 1, first + 2):
        route += [BACK, Tap(Do(reading.jump, book.id, number * LENGTH)), *unlock()]
    check = AllOf(
        paid(world, weread.name, cents=coins.PACKS[pack]), unlocked(world, book, *range(first, first + 3), bought=pack)
    )
    return Task(instruction=words, verifier=check, solution=route)
