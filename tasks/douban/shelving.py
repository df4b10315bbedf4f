"""Putting films, books and albums on shelves, and changing the marks."""

from datetime import date
from random import Random

from phoneworld.apps.douban import marking, words
from phoneworld.apps.douban.app import douban, library
from phoneworld.apps.douban.content import ALBUM, BOOK, DECADES, FILM, MAKERS, NOVELS, REMAKES
from phoneworld.apps.douban.discover import decade_name, search
from phoneworld.apps.douban.parts import subjects
from phoneworld.apps.douban.records import DOING, DONE, WANT, shelved
from phoneworld.formats import short_date
from phoneworld.kit import QUERY
from phoneworld.language import Say, join, say
from phoneworld.phone import Set, Swap, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template, wording
from phoneworld.tasks.douban import shared
from phoneworld.tasks.douban.shared import BACK, SAVE, aim_at, marked, open_form
from phoneworld.verifiers import AllOf, Deleted, SameText, Updated


@template(douban, level=1)
def want_film(world: World, rng: Random) -> Task:
    """Put a film on the want shelf."""
    own = rng.choice(shared.unmarked(world))
    wordings = [
        ("在豆瓣把电影《{it}》标记为想看", "On Douban, mark the film “{it}” as Want to watch"),
        ("我想看《{it}》这部电影，在豆瓣标一下", "I want to watch “{it}”. Mark it so on Douban"),
        ("豆瓣的想看里加上《{it}》", "Add “{it}” to my Want to watch shelf on Douban"),
    ]
    return aim_at(world, rng, own).task(wordings, marked(own, WANT), open_form(own, WANT), SAVE)


@template(douban, level=2)
def review_version(world: World, rng: Random) -> Task:
    """Rate and review one of two films of the same name."""
    id = rng.choice(REMAKES)
    both = [subjects.get(world, it) for it in (id, id - REMAKES.start)]
    shared.clear_marks(world, both)
    own, stars, text = rng.choice(both), rng.randint(3, 5), rng.choice(words.MY_REVIEWS)
    wordings = [
        (
            "在豆瓣把{year}年版《{it}》标为看过，打{n}星，短评写“{text}”",
            "On Douban, mark the {year} “{it}” as watched, with {n} stars and the review “{text}”",
        ),
        (
            "今天看完了{year}年的《{it}》，豆瓣上给{n}星，写“{text}”",
            "I watched the {year} version of “{it}” today. Log it on Douban with {n} stars and write “{text}”",
        ),
        (
            "豆瓣记一笔看过：《{it}》（{year}），{n}星，短评“{text}”",
            "Log as watched on Douban: “{it}” ({year}), {n} stars, short review “{text}”",
        ),
    ]
    moves = (open_form(own, DONE), Tap(Set("stars", stars)), Type("text", text), SAVE)
    return aim_at(world, rng, own).task(
        wordings, marked(own, DONE, stars=stars, text=SameText(text)), *moves, n=stars, text=text
    )


@template(douban, level=2, split="test")
def start_novel_privately(world: World, rng: Random) -> Task:
    """Mark a book, and not the film of its name, as being read, in private."""
    own = subjects.get(world, rng.choice(list(NOVELS)))
    shared.clear_marks(world, [own])
    wordings = [
        (
            "在豆瓣把《{it}》这本书标为在读，仅自己可见",
            "On Douban, mark the book “{it}” as Reading, visible only to me",
        ),
        (
            "我开始读《{it}》的原著了，豆瓣标成在读，别让别人看到",
            "I've started the book “{it}”. Mark it as Reading on Douban, and keep that private",
        ),
        ("豆瓣加一条私密的在读标记：图书《{it}》", "Add a private Reading mark on Douban for the book “{it}”"),
    ]
    moves = (open_form(own, DOING), Tap(Set("private", True)), SAVE)
    return aim_at(world, rng, own).task(wordings, marked(own, DOING, private=True), *moves)


@template(douban, level=2)
def finish_book(world: World, rng: Random) -> Task:
    """Move the book that was started first to the done shelf."""
    reading = shelved(world.state, BOOK, DOING)
    old = world.state.update(rng.choice(reading), day=reading[-1].day - rng.randint(2, 9))
    own, stars = subjects.get(world, old.id), rng.randint(2, 5)
    return Task(
        instruction=wording(
            rng,
            (
                "豆瓣在读的书里，标记最早的那本今天读完了，改成读过并打{n}星",
                "Of the books I'm reading on Douban, I finished the one marked earliest today. Make "
                "it Read, with {n} stars",
            ),
            (
                "把豆瓣里在读最久的书改为今天读过，{n}星",
                "Mark the book that has been on my Douban Reading shelf longest as read today, {n} stars",
            ),
            (
                "今天终于读完了豆瓣在读里最早开始的那本，标为读过，给{n}星",
                "Today I finally finished the oldest entry of my Reading shelf on Douban. Mark it "
                "Read and give it {n} stars",
            ),
            n=stars,
        ),
        verifier=Updated(old, status=DONE, stars=stars, day=world.start.toordinal()),
        solution=[
            *shared.open_shelf(BOOK, DOING),
            open_form(own, DOING),
            Tap(Set("status", DONE)),
            Tap(Set("stars", stars)),
            SAVE,
        ],
    )


@template(douban, level=2, split="test")
def tag_album(world: World, rng: Random) -> Task:
    """Give a marked album a new tag, and keep the one it has."""
    own, tag, kept = (
        rng.choice(shared.unique(world, ALBUM)),
        rng.choice(words.NEW_TAGS),
        world.tr(rng.choice(words.TAGS)),
    )
    old = shared.plant_mark(world, rng, own, DONE, stars=4, tags=(kept,))
    wordings = [
        ("给豆瓣里我听过的专辑《{it}》再加个标签“{tag}”", "Add the tag “{tag}” to my Douban mark on the album “{it}”"),
        (
            "豆瓣上《{it}》这张专辑，补一个“{tag}”标签，原来的留着",
            "Tag the album “{it}” “{tag}” on Douban, and keep the tag it has",
        ),
        (
            "我想在豆瓣按“{tag}”找到专辑《{it}》，给它加上这个标签",
            "I want to find the album “{it}” under “{tag}” on Douban. Give it that tag too",
        ),
    ]
    check = Updated(old, tags=tuple(sorted((kept, world.tr(tag)))))
    return aim_at(world, rng, own).task(wordings, check, open_form(own, DONE), Type("tag", tag), SAVE, tag=tag)


@template(douban, level=2)
def correct_date(world: World, rng: Random) -> Task:
    """Change the date of a mark."""
    own = rng.choice(shared.unique(world))
    old = shared.plant_mark(world, rng, own, DONE, stars=rng.randint(3, 5))
    day = old.day - rng.randint(3, 40)
    wordings = [
        ("把豆瓣上《{it}》的看过日期改成{day}", "Change the date on which I watched “{it}” on Douban to {day}"),
        (
            "《{it}》我其实是{day}看的，改一下豆瓣的标记日期",
            "I really saw “{it}” on {day}. Correct the date of my Douban mark",
        ),
        (
            "豆瓣里《{it}》的标记日期不对，应该是{day}",
            "My Douban mark on “{it}” has the wrong date. It should be {day}",
        ),
    ]
    moves = (open_form(own, DONE), *shared.choose_day(old.day, day), SAVE)
    return aim_at(world, rng, own).task(wordings, Updated(old, day=day), *moves, day=date.fromordinal(day).isoformat())


@template(douban, level=2, split="test")
def unmark_remake(world: World, rng: Random) -> Task:
    """Delete the mark on a remake, and keep the original's."""
    own = subjects.get(world, rng.choice(REMAKES))
    shared.plant_mark(world, rng, subjects.get(world, own.id - REMAKES.start), WANT)
    old = shared.plant_mark(world, rng, own, WANT)
    wordings = [
        (
            "豆瓣想看里有两部《{it}》，删掉较新那部的标记",
            "I have two films called “{it}” under Want to watch on Douban. Delete the mark on the newer film",
        ),
        (
            "《{it}》我只想看老版，把豆瓣上翻拍版的标记删了",
            "I only want to see the original “{it}”. Delete my Douban mark on the remake",
        ),
        (
            "取消豆瓣上《{it}》翻拍版的想看，原版留着",
            "Take the remake of “{it}” off my Douban shelf, and leave the original",
        ),
    ]
    return aim_at(world, rng, own).task(
        wordings, Deleted(old), open_form(own, WANT), Tap(marking.confirm_unmark), Tap(marking.unmark)
    )


@template(douban, level=2)
def rate_as_told(world: World, rng: Random) -> Task:
    """Rate a film with the stars that only the user knows."""
    own, stars = rng.choice(shared.unmarked(world)), rng.randint(2, 5)
    wordings = [
        (
            "在豆瓣把《{it}》标为看过，星级按我的意思打",
            "Mark “{it}” as watched on Douban, with the stars that I have in mind",
        ),
        (
            "刚看完《{it}》，在豆瓣标看过并打上我的评分",
            "I just saw “{it}”. Mark it as watched on Douban with my rating",
        ),
        (
            "豆瓣上记下我看过《{it}》，还有我给它的星级",
            "Record on Douban that I watched “{it}”, and how many stars I give it",
        ),
    ]
    task = aim_at(world, rng, own).task(
        wordings, marked(own, DONE, stars=stars), open_form(own, DONE), Tap(Set("stars", stars)), SAVE
    )
    return after_asking(task, Say("你想打几星？", "How many stars?"), say("{n}星", "{n} stars", n=stars))


@template(douban, level=3)
def want_best_unseen(world: World, rng: Random) -> Task:
    """Want the highest film of a chart that has not been watched."""
    genre, decade = rng.randrange(6), rng.choice(DECADES)
    ranked, place = library(world).chart(FILM, genre, decade), rng.randint(1, 3)
    for seen in ranked[:place]:
        shared.plant_mark(world, rng, seen, DONE, stars=rng.randint(3, 5))
    own = ranked[place]
    shared.clear_marks(world, [own])
    return Task(
        instruction=wording(
            rng,
            (
                "豆瓣电影总榜里，{decade}{genre}片中我没看过的排名最高的一部，标为想看",
                "In Douban's Top Films for {genre} of the {decade}, mark the highest one that I "
                "haven't watched as Want to watch",
            ),
            (
                "想补一部{decade}的{genre}片：按豆瓣榜单，把我还没看过的第一部标想看",
                "I'd like a {genre} film from the {decade}. Mark the first one on Douban's chart "
                "that I haven't seen as Want to watch",
            ),
            (
                "在豆瓣电影榜单筛选{genre}、{decade}，跳过看过的，把最靠前的加入想看",
                "Filter Douban's film chart to {genre} and the {decade}, skip what I've watched, and "
                "put the top one under Want to watch",
            ),
            genre=words.GENRES[FILM][genre],
            decade=decade_name(decade),
        ),
        verifier=marked(own, WANT),
        solution=[*shared.open_chart(genre, decade), open_form(own, WANT), SAVE],
    )


@template(douban, level=4)
def log_recent_films(world: World, rng: Random) -> Task:
    """Log three films, each with its date and stars."""
    films, today = rng.sample(shared.unmarked(world), 3), world.start.toordinal()
    days, stars = sorted(rng.sample(range(today - min(14, world.start.day + 2), today), 3)), rng.sample(range(2, 6), 3)
    moves: list[Move] = [Tap(search.page)]
    for n, own in enumerate(films):
        moves += [BACK, Tap(Swap(search.page, world.tr(films[n - 1].name)))] if n else []
        moves += [Type(QUERY, own.name, submit=True), Tap(subjects.open(own)), open_form(own, DONE)]
        moves += [Tap(Set("stars", stars[n])), *shared.choose_day(today, days[n]), SAVE]
    log = list(zip(films, days, stars, strict=True))
    lines = (
        say("{day}《{it}》{n}星", "“{it}” on {day}, {n} stars", it=it.name, day=short_date(date.fromordinal(day)), n=n)
        for it, day, n in log
    )
    return Task(
        instruction=wording(
            rng,
            (
                "在豆瓣补记最近看过的电影，日期和星级都要对：{log}",
                "Log the films I watched lately on Douban, with their dates and stars: {log}",
            ),
            (
                "这几部看完忘了标，按观看日期补到豆瓣的看过里：{log}",
                "I forgot to mark these as watched on Douban. Add them, each dated when I saw it: {log}",
            ),
            (
                "豆瓣的看过少了三部，照这个日期和评分补上：{log}",
                "Three films are missing from my Watched shelf on Douban. Add them with these dates and ratings: {log}",
            ),
            log=join(*lines, by=Say("；", "; ")),
        ),
        verifier=AllOf(*(marked(it, DONE, stars=n, day=day) for it, day, n in log)),
        solution=moves,
    )


@template(douban, level=4, split="test")
def want_rest_of_director(world: World, rng: Random) -> Task:
    """Want, with a tag and in private, every film of a director that has no mark."""
    maker, tag = library(world).people[rng.choice(MAKERS[FILM])], rng.choice(words.TAGS)
    works = library(world).works(maker)
    rest = rng.sample(works, 5)
    shared.clear_marks(world, rest)
    moves = shared.open_person(maker)
    for own in works:
        if own in rest:
            moves += [open_form(own, WANT), shared.choose_tag(world, tag), Tap(Set("private", True)), SAVE]
        else:
            shared.plant_mark(world, rng, own, DONE, stars=rng.randint(3, 5))
    return Task(
        instruction=wording(
            rng,
            (
                "在豆瓣把{who}导演的、我还没标记的电影全部标为想看，加标签“{tag}”，仅自己可见",
                "On Douban, mark every film directed by {who} that I haven't marked as Want to "
                "watch, tagged “{tag}” and visible only to me",
            ),
            (
                "我要补完{who}的电影：豆瓣上没看过的都标想看，打上“{tag}”标签，设为私密",
                "I'm catching up on {who}. On Douban, put each film of theirs that I haven't seen "
                "under Want to watch, private and tagged “{tag}”",
            ),
            (
                "豆瓣里导演{who}的作品，凡是没标过的，都加一条带“{tag}”标签的私密想看",
                "For each unmarked work of the director {who} on Douban, add a private Want to watch "
                "mark with the tag “{tag}”",
            ),
            who=maker.name,
            tag=tag,
        ),
        verifier=AllOf(*(marked(own, WANT, tags=(world.tr(tag),), private=True) for own in rest)),
        solution=moves,
    )
