"""Highlights, thoughts and bookmarks."""

from random import Random

from phoneworld.apps.weread import looking_up, notes, reading
from phoneworld.apps.weread.app import weread
from phoneworld.apps.weread.content import THOUGHTS
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import COLORS, STYLES, Bookmark, Highlight, Thought
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Set, Swap, World
from phoneworld.tasks import Move, See, Slide, Tap, Task, Type, after_asking, template, wording
from phoneworld.tasks.weread.shared import (
    BACK,
    MENU,
    bookmarked,
    clean_books,
    free_chapter,
    go_to_sentence,
    highlight,
    look_for,
    noted_book,
    open_book,
    open_chapter,
    open_notes,
    pens,
    select,
    turn_to,
)
from phoneworld.verifiers import ANY, AllOf, Allow, Check, Deleted, Inserted, SameText, UpdatedOrRemade

_COLORS, _STYLES = list(COLORS)[1:], list(STYLES)[1:]  # not those that a new highlight starts with


def lower(name: Say) -> Say:
    return Say(name.zh, name.en.lower())


@template(weread, level=2, split="test")
def highlight_quote(world: World, rng: Random) -> Task:
    """Find a quoted sentence, and highlight it in a style and a colour."""
    book, style, color = rng.choice(clean_books(world)), rng.choice(_STYLES), rng.choice(_COLORS)
    at = rng.choice(book.chapter(free_chapter(rng, book)).maxims)
    words = wording(
        rng,
        (
            "在《{it}》里给“{text}”划线，用{color}{style}",
            "In “{it}”, highlight “{text}” in {color}, in the “{style}” style",
        ),
        (
            "《{it}》里有一句“{text}”，用{color}的{style}划出来",
            "“{it}” has the sentence “{text}” Highlight it in {color} with the “{style}” style",
        ),
        (
            "我喜欢《{it}》的这句：“{text}”给它划线，样式选{style}，颜色选{color}",
            "I love this from “{it}”: “{text}” Highlight it, style “{style}”, colour {color}",
        ),
        it=book.name,
        text=book.sentence(at),
        color=lower(COLORS[color]),
        style=STYLES[style],
    )
    route = [
        *open_book(book),
        *go_to_sentence(book, at, book.sentence(at)),
        *highlight(book, at, style=style, color=color),
    ]
    return Task(
        instruction=words, verifier=Inserted(Highlight, book=book.id, at=at, style=style, color=color), solution=route
    )


@template(weread, level=3, split="test")
def highlight_chapter_end(world: World, rng: Random) -> Task:
    """Turn to the end of a chapter, and highlight its last sentence."""
    book = rng.choice(clean_books(world))
    number = free_chapter(rng, book)
    at = (number + 1) * LENGTH - 1
    words = wording(
        rng,
        ("给《{it}》第{n}章的最后一句划线", "Highlight the last sentence of chapter {n} of “{it}”"),
        (
            "翻到《{it}》第{n}章末尾，把结尾那一句划出来",
            "Turn to the end of chapter {n} of “{it}”, and highlight its closing sentence",
        ),
        (
            "《{it}》第{n}章收尾的那一句我想留着，给它划线",
            "I want to keep the sentence that ends chapter {n} of “{it}”. Highlight it",
        ),
        it=book.name,
        n=number + 1,
    )
    route = [*open_chapter(book, number), *turn_to(world, book, at), *highlight(book, at)]
    return Task(
        instruction=words, verifier=Inserted(Highlight, book=book.id, at=at, style=ANY, color=ANY), solution=route
    )


@template(weread, level=3, split="test")
def highlight_most_popular(world: World, rng: Random) -> Task:
    """Highlight the sentence that most readers have."""
    book = rng.choice(clean_books(world))
    counts = book.popular()
    at = max(counts, key=counts.__getitem__)
    words = wording(
        rng,
        (
            "《{it}》的热门划线里，划线人数最多的那句我也要划上",
            "Highlight the sentence of “{it}” that the most readers have highlighted",
        ),
        (
            "看看《{it}》哪句话被最多人划线，给它划线",
            "See which popular highlight of “{it}” has the most readers, and highlight it for me too",
        ),
        (
            "把《{it}》里最多人划过的句子加到我的划线里",
            "Add the most highlighted sentence in “{it}” to my own highlights",
        ),
        it=book.name,
    )
    route = [
        *open_book(book),
        Tap(looking_up.popular),
        See(book.sentence(max(counts))),
        Tap(Do(reading.jump, book.id, at)),
        *highlight(book, at),
    ]
    return Task(
        instruction=words, verifier=Inserted(Highlight, book=book.id, at=at, style=ANY, color=ANY), solution=route
    )


@template(weread, level=3, split="test")
def recolour_by_thought(world: World, rng: Random) -> Task:
    """Change the colour of the highlight that a thought is attached to."""
    book = noted_book(world, rng)
    thought = rng.choice(world.state.all(Thought, book=book.id))
    row = world.state.all(Highlight, book=book.id, at=thought.at)[0]
    color = rng.choice([each for each in COLORS if each != row.color])
    words = wording(
        rng,
        (
            "《{it}》里我写了想法“{text}”的那句，把划线改成{color}",
            "In “{it}”, make the highlight {color} on the sentence where I wrote “{text}”",
        ),
        (
            "找到我在《{it}》的想法“{text}”，那句话的划线换成{color}，样式不变",
            "Find my thought “{text}” in “{it}”, and turn that sentence's highlight {color}. Keep its style",
        ),
        (
            "《{it}》里带想法“{text}”的划线应该是{color}的，改一下",
            "The highlight with my thought “{text}” in “{it}” should be {color}. Change it",
        ),
        it=book.name,
        text=thought.text,
        color=lower(COLORS[color]),
    )
    route = [
        *open_notes(book),
        Tap(Do(reading.jump, book.id, row.at), free=True),
        select(book, row.at),
        *pens(book, row.at, color=color),
    ]
    return Task(instruction=words, verifier=UpdatedOrRemade(row, color=color), solution=route)


@template(weread, level=3, split="test")
def private_thought(world: World, rng: Random) -> Task:
    """Attach a private thought to a sentence that is only described."""
    book, text = rng.choice(clean_books(world)), rng.choice(THOUGHTS)
    chapter = book.chapter(free_chapter(rng, book))
    at = chapter.hidden_at
    words = wording(
        rng,
        (
            "在《{it}》里藏起{thing}的那一句上写想法“{text}”，仅自己可见",
            "In “{it}”, add the thought “{text}” to the sentence where the {thing} is hidden, visible only to me",
        ),
        (
            "找到《{it}》中把{thing}藏起来的那句话，写一条仅自己可见的想法：“{text}”",
            "Find the sentence in “{it}” where someone hides the {thing}, and attach a thought that only I can see: "
            "“{text}”",
        ),
        (
            "《{it}》里有人藏了{thing}，给那一句记个想法“{text}”，不要公开",
            "Someone hides the {thing} in “{it}”. Put the thought “{text}” on that sentence, and keep it private",
        ),
        it=book.name,
        thing=chapter.keepsake,
        text=text,
    )
    write: list[Move] = [
        Tap(Swap(notes.write_thought, book.id, at, notes.NEW)),
        Type("text", text),
        Tap(Set("private", True)),
        Tap(notes.save_thought),
    ]
    return Task(
        instruction=words,
        verifier=Inserted(Thought, book=book.id, at=at, text=SameText(text), private=True),
        solution=[*open_book(book), *go_to_sentence(book, at, chapter.keepsake), select(book, at), *write],
        may_change=[Allow(Highlight, book=book.id, at=at)],
    )


@template(weread, level=2, split="test")
def reword_thought(world: World, rng: Random) -> Task:
    """Change a thought's words. Other books have the same thought."""
    book, text = noted_book(world, rng), rng.choice(THOUGHTS)
    row = rng.choice(world.state.all(Thought, book=book.id))
    words = wording(
        rng,
        ("把我在《{it}》里的想法“{old}”改成“{new}”", "Change my thought “{old}” in “{it}” to “{new}”"),
        (
            "《{it}》的笔记里有条想法“{old}”，内容换成“{new}”",
            "My notes on “{it}” have the thought “{old}”. Make it say “{new}”",
        ),
        (
            "编辑《{it}》里“{old}”那条想法，改写为“{new}”，其他不动",
            "Edit the thought “{old}” in “{it}” to read “{new}”, and leave the rest",
        ),
        it=book.name,
        old=row.text,
        new=text,
    )
    route = [
        *open_notes(book),
        Tap(Go(notes.write_thought, book.id, row.at, row.id)),
        Type("text", text),
        Tap(notes.save_thought),
    ]
    return Task(instruction=words, verifier=UpdatedOrRemade(row, text=SameText(text)), solution=route)


@template(weread, level=2, split="test")
def delete_bookmark(world: World, rng: Random) -> Task:
    """Delete one chapter's bookmark, and keep its other notes."""
    book = noted_book(world, rng)
    row = rng.choice(world.state.all(Bookmark, book=book.id))
    words = wording(
        rng,
        ("删掉《{it}》第{n}章的书签", "Delete my bookmark in chapter {n} of “{it}”"),
        (
            "《{it}》第{n}章那个书签不需要了，去掉它",
            "I no longer need the bookmark in chapter {n} of “{it}”. Remove it",
        ),
        ("清理《{it}》的笔记：只删第{n}章的书签", "Tidy my notes on “{it}”: delete just the chapter {n} bookmark"),
        it=book.name,
        n=row.span[0] // LENGTH + 1,
    )
    route = [
        *open_notes(book),
        Tap(Set("kind", "bookmark"), free=True),
        Tap(Go(notes.confirm_delete, "bookmark", row.id)),
        Tap(notes.delete_note),
    ]
    return Task(instruction=words, verifier=Deleted(row), solution=route)


@template(weread, level=2, split="test")
def bookmark_at_percent(world: World, rng: Random) -> Task:
    """Drag the progress slider, and bookmark that page."""
    book, percent = rng.choice(clean_books(world, free=True)), rng.randrange(55, 100, 5)
    words = wording(
        rng,
        ("把《{it}》的进度拖到{n}%，在那一页加书签", "Drag the progress of “{it}” to {n}%, and bookmark that page"),
        (
            "《{it}》的纸质书我读到{n}%了，在这个进度加个书签",
            "I am {n}% through “{it}” in print. Put a bookmark at that point",
        ),
        ("在《{it}》进度{n}%的那一页添加书签", "Add a bookmark to the page at {n}% of “{it}”"),
        it=book.name,
        n=percent,
    )
    shown = [at for at in range(book.length) if book.percent(at) == percent]
    # A page can reach from one stop of the slider to the next.
    slide = Slide(reading.seek(book, percent), free=True)
    route = [
        *open_book(book),
        Tap(reading.reader),
        MENU,
        Tap(Set("panel", "progress")),
        slide,
        Tap(reading.toggle_bookmark),
    ]
    return Task(instruction=words, verifier=bookmarked(book, shown[0], shown[-1], f"at {percent}%"), solution=route)


@template(weread, level=2, split="test")
def bookmark_club_chapter(world: World, rng: Random) -> Task:
    """Ask which chapter is meant, and bookmark its first page."""
    book = rng.choice(clean_books(world))
    number = free_chapter(rng, book)
    words = wording(
        rng,
        (
            "在《{it}》里我们下次要讨论的那一章的第一页加个书签",
            "Bookmark the first page of the chapter of “{it}” that we are discussing next",
        ),
        (
            "朋友推荐了《{it}》的一章，给那章的第一页加书签",
            "A friend recommended one chapter of “{it}”. Bookmark its first page",
        ),
        (
            "我想重读《{it}》的某一章，在它的第一页放个书签",
            "There is a chapter of “{it}” that I want to reread. Put a bookmark on its first page",
        ),
        it=book.name,
    )
    check = bookmarked(book, number * LENGTH, number * LENGTH, f"that starts chapter {number + 1}")
    task = Task(
        instruction=words, verifier=check, solution=[*open_chapter(book, number), MENU, Tap(reading.toggle_bookmark)]
    )
    return after_asking(task, Say("是哪一章？", "Which chapter?"), say("第{n}章", "Chapter {n}", n=number + 1))


@template(weread, level=4, split="test")
def highlight_openings(world: World, rng: Random) -> Task:
    """Highlight the first sentence of four chapters in one style."""
    book, style = rng.choice(clean_books(world, free=True)), rng.choice(_STYLES)
    numbers = sorted(rng.sample(range(book.chapters), 4))
    words = wording(
        rng,
        (
            "给《{it}》第{ns}章各自的第一句划线，都用{style}",
            "Highlight the first sentence of each of chapters {ns} of “{it}”, all in the “{style}” style",
        ),
        (
            "我在研究开头的写法：把《{it}》第{ns}章正文的第一句用{style}划出来",
            "I am studying openings. In “{it}”, highlight the opening sentence of chapters {ns} in the “{style}” style",
        ),
        (
            "《{it}》第{ns}章，每章开头第一句都加上{style}划线",
            "Chapters {ns} of “{it}” should each have their first sentence highlighted, style “{style}”",
        ),
        it=book.name,
        ns=join(*(str(n + 1) for n in numbers), by=Say("、", ", ")),
        style=STYLES[style],
    )
    route: list[Move] = []
    for number in numbers:
        onward = [BACK, MENU, Tap(Swap(looking_up.contents, book.id)), Tap(Do(reading.jump, book.id, number * LENGTH))]
        route += [*(onward if route else open_chapter(book, number)), *highlight(book, number * LENGTH, style=style)]
    checks = (Inserted(Highlight, book=book.id, at=n * LENGTH, style=style, color=ANY) for n in numbers)
    return Task(instruction=words, verifier=AllOf(*checks), solution=route)


@template(weread, level=4, split="test")
def trace_keepsakes(world: World, rng: Random) -> Task:
    """In two books, highlight where a thing is hidden and bookmark the page."""
    books, colors = rng.sample(clean_books(world), 2), rng.sample(_COLORS, 2)
    chapters = [book.chapter(free_chapter(rng, book)) for book in books]
    words = wording(
        rng,
        (
            "把《{a}》里藏起{x}的那句划成{p}，《{b}》里藏起{y}的那句划成{q}，并给这两页都加上书签",
            "Highlight in {p} the sentence of “{a}” where the {x} is hidden, and in {q} that of “{b}” where the {y} "
            "is hidden. Bookmark both pages",
        ),
        (
            "找两处藏东西的句子：《{a}》的{x}用{p}划线，《{b}》的{y}用{q}划线，所在页各加一个书签",
            "Find two sentences where something is hidden: the {x} in “{a}” (highlight it {p}) and the {y} in “{b}” "
            "({q}). Bookmark the page of each",
        ),
        (
            "《{a}》有人藏了{x}，《{b}》有人藏了{y}。两句分别用{p}和{q}划线，再给这两页加书签",
            "Someone hides the {x} in “{a}”, and the {y} in “{b}”. Highlight those sentences in {p} and {q} "
            "respectively, and bookmark their pages",
        ),
        a=books[0].name,
        b=books[1].name,
        x=chapters[0].keepsake,
        y=chapters[1].keepsake,
        p=lower(COLORS[colors[0]]),
        q=lower(COLORS[colors[1]]),
    )
    route: list[Move] = []
    checks: list[Check] = []
    for book, chapter, color in zip(books, chapters, colors, strict=True):
        at = chapter.hidden_at
        route += [Tap(reading.leave), BACK, *look_for(book)] if route else open_book(book)
        route += [
            *go_to_sentence(book, at, chapter.keepsake),
            *highlight(book, at, color=color),
            BACK,
            MENU,
            Tap(reading.toggle_bookmark),
        ]
        checks += [
            Inserted(Highlight, book=book.id, at=at, style=ANY, color=color),
            bookmarked(book, at, at, f"where the {chapter.keepsake.en} is hidden"),
        ]
    return Task(instruction=words, verifier=AllOf(*checks), solution=route)
