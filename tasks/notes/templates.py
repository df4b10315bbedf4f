"""Reading, writing, ticking and filing notes."""

from operator import attrgetter
from random import Random

from phoneworld.apps.notes.app import Folder, Memo, notes
from phoneworld.apps.notes.browsing import folders, name_folder, recycle_bin, restore, save_folder, search
from phoneworld.apps.notes.content import LISTS, TEXTS
from phoneworld.apps.notes.writing import move, move_sheet, move_to_bin, note, remove_item, tick_item, toggle_pin
from phoneworld.features import NEW
from phoneworld.kit import QUERY
from phoneworld.language import Say, join, say
from phoneworld.phone import Back, Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.notes.shared import (
    SameItems,
    add_items,
    checklist_written,
    find_note,
    note_written,
    open_note,
    plant_note,
    rewrite_note,
    write_checklist,
    write_note,
)
from phoneworld.verifiers import (
    AllOf,
    Code,
    Infeasible,
    Inserted,
    Like,
    Names,
    SameText,
    Updated,
    empty_search,
    end_of_list,
)

JOTTINGS = (
    (Say("停车位置", "Parking spot"), Say("地下二层{n}号车位", "Level B2, bay {n}")),
    (
        Say("还书提醒", "Library books"),
        Say("借书证尾号{n}，月底前归还", "Card ends in {n}, due by the end of the month"),
    ),
    (Say("干洗取件", "Dry cleaning"), Say("大衣一件，单号{n}", "One coat, ticket {n}")),
    (Say("会议室", "Meeting room"), Say("改到{n}室，带上投影线", "Now in room {n}, bring the cable")),
)
LOCKS = (
    Say("行李箱密码", "Suitcase lock"),
    Say("自行车锁密码", "Bicycle lock"),
    Say("储物柜密码", "Gym locker"),
    Say("单元门密码", "Street door"),
)
NEW_FOLDERS = (
    Say("旅行", "Travel"),
    Say("装修", "Renovation"),
    Say("学习", "Study"),
    Say("存档", "Archive"),
    Say("待整理", "To sort"),
)


def _note(world: World, rng: Random, memo: Memo) -> do.Target[Memo]:
    """A note, with the route to its page. `{title}` is its title."""
    return do.Target(world, rng, memo, open_note(memo), title=memo.title)


def _text_note(world: World, rng: Random) -> Memo:
    return rng.choice(world.state.all(Memo, checklist=False, binned=False, pinned=False))


def _checklist(world: World, rng: Random) -> tuple[Memo, list[str]]:
    """A list, and its items that are not ticked."""
    memo = rng.choice(world.state.all(Memo, checklist=True))
    return memo, [item for item in memo.items if item not in memo.done]


def _jotting(rng: Random) -> tuple[Say, Say]:
    title, body = rng.choice(JOTTINGS)
    return title, say(*body, n=rng.randint(101, 989))


def _plant_codes(world: World, rng: Random) -> tuple[Memo, int]:
    """Three notes that each hold a code. It returns one of them, and its code."""
    codes = rng.sample(range(1000, 10_000), 3)
    memos = [
        plant_note(world, title, say("密码是{n}", "The code is {n}", n=code), rng.randint(300, 50_000))
        for title, code in zip(rng.sample(LOCKS, 3), codes, strict=True)
    ]
    return memos[0], codes[0]


@template(notes, level=1)
def read_code(world: World, rng: Random) -> Task:
    """Read a number from one of several like notes."""
    memo, code = _plant_codes(world, rng)
    return do.look_up(
        _note(world, rng, memo),
        Code(code),
        ("便签里记的{title}是多少？", "What code did I write in the note “{title}”?"),
        ("我忘了{title}，去便签里查一下", "Look in Notes for the code under “{title}”"),
        ("我把{title}记在便签里了，是多少来着？", "I wrote a code down in Notes, under “{title}”. What was it?"),
    )


@template(notes, level=2, split="test")
def list_unticked(world: World, rng: Random) -> Task:
    """Name what is left on a checklist."""
    memo, left = _checklist(world, rng)
    return do.look_up(
        _note(world, rng, memo),
        Names(left, memo.items),
        (
            "便签“{title}”里还有哪些没勾选？",
            "Which items in the note “{title}” are not ticked yet?",
        ),
        ("告诉我便签“{title}”里没完成的项", "Tell me what is still to do on “{title}” in Notes"),
        ("便签里的“{title}”还剩哪几项没打勾？", "What's left unticked on my “{title}” list in Notes?"),
    )


@template(notes, level=1)
def pin_note(world: World, rng: Random) -> Task:
    """Pin a note."""
    return do.edit(
        _note(world, rng, _text_note(world, rng)),
        {"pinned": True},
        ("把便签“{title}”置顶", "Pin the note “{title}”"),
        ("在便签里置顶“{title}”", "In Notes, pin “{title}” to the top"),
        ("便签“{title}”我经常看，置顶一下", "I open the note “{title}” all the time. Keep it pinned"),
        by=[Tap(toggle_pin)],
    )


@template(notes, level=2)
def create_note(world: World, rng: Random) -> Task:
    """Write a note."""
    title, body = _jotting(rng)
    return Task(
        instruction=wording(
            rng,
            ("新建便签，标题“{title}”，内容“{body}”", "Create a note titled “{title}” that says “{body}”"),
            ("在便签里记下“{body}”，标题用“{title}”", "Write “{body}” in Notes, under the title “{title}”"),
            ("记个便签：“{body}”，标题就叫“{title}”", "Jot this down in Notes: “{body}”. Call it “{title}”"),
            title=title,
            body=body,
        ),
        verifier=note_written(title, body),
        solution=write_note(title, body),
    )


@template(notes, level=3, split="test")
def create_filed_note(world: World, rng: Random) -> Task:
    """Write a note in a folder, and pin it."""
    (title, body), folder = _jotting(rng), rng.choice(world.state.all(Folder))
    return Task(
        instruction=wording(
            rng,
            (
                "在便签的“{folder}”文件夹里新建“{title}”，内容“{body}”，并置顶",
                "In the {folder} folder of Notes, create “{title}” with the text “{body}”, and pin it",
            ),
            (
                "写一条置顶便签放进“{folder}”：标题“{title}”，内容“{body}”",
                "Make a pinned note in the {folder} folder: title “{title}”, text “{body}”",
            ),
            (
                "“{body}”，把这句记成便签，标题“{title}”，放到“{folder}”文件夹并置顶",
                "I need “{body}” saved as a note called “{title}”. File it under {folder} and pin it",
            ),
            title=title,
            body=body,
            folder=folder.name,
        ),
        verifier=note_written(title, body, folder=folder.id, pinned=True),
        solution=[Tap(Set("folder", folder.id)), *write_note(title, body), Tap(toggle_pin)],
    )


@template(notes, level=2)
def tick_items(world: World, rng: Random) -> Task:
    """Tick two items."""
    memo, left = _checklist(world, rng)
    first, second = rng.sample(left, 2)
    return do.edit(
        _note(world, rng, memo).then(a=first, b=second),
        {"done": tuple(item for item in memo.items if item in (*memo.done, first, second))},
        ("在便签“{title}”里勾选“{a}”和“{b}”", "Tick “{a}” and “{b}” in the note “{title}”"),
        (
            "“{a}”和“{b}”都搞定了，在便签“{title}”里打上勾",
            "“{a}” and “{b}” are done. Check them off on “{title}” in Notes",
        ),
        (
            "便签“{title}”里有两项做完了，“{a}”和“{b}”，勾掉",
            "I've finished two things on the note “{title}”: “{a}” and “{b}”. Tick them off",
        ),
        by=[Tap(Do(tick_item, memo.id, item)) for item in (first, second)],
    )


@template(notes, level=3, split="test")
def clear_ticked(world: World, rng: Random) -> Task:
    """Remove what is ticked from a checklist."""
    memo, left = _checklist(world, rng)
    return do.edit(
        _note(world, rng, memo),
        {"items": SameItems(left), "done": ()},
        ("把便签“{title}”里已勾选的项都移除", "Remove the ticked items from the note “{title}”"),
        ("清理便签“{title}”，只留下没完成的项", "Tidy “{title}” in Notes so that only unfinished items remain"),
        (
            "便签“{title}”里打过勾的都没用了，删掉这些项",
            "The ticked items on my note “{title}” are just clutter now. Delete them",
        ),
        by=[Tap(Do(remove_item, memo.id, item)) for item in memo.done],
    )


@template(notes, level=3)
def make_checklist(world: World, rng: Random) -> Task:
    """Make a checklist."""
    title = next(title for title in LISTS if not world.state.find(Memo, title=world.tr(title)))
    items = rng.sample(LISTS[title], rng.randint(3, 4))
    return Task(
        instruction=wording(
            rng,
            ("在便签里新建清单“{title}”，包含：{items}", "Make a checklist “{title}” in Notes with: {items}"),
            (
                "用便签建一个可勾选的清单，名叫“{title}”，各项是{items}",
                "In Notes, start a checklist called “{title}”. Its items are {items}",
            ),
            (
                "{items}，这几样在便签里列成清单，标题“{title}”",
                "I need a checklist in Notes for {items}. Call it “{title}”",
            ),
            title=title,
            items=join(*items, by=Say("、", ", ")),
        ),
        verifier=checklist_written(title, items),
        solution=write_checklist(title, items),
    )


@template(notes, level=2)
def add_item_asking(world: World, rng: Random) -> Task:
    """Add an item that only the user knows."""
    memo, _ = _checklist(world, rng)
    pool = next(items for title, items in LISTS.items() if world.tr(title) == memo.title)
    item = rng.choice([item for item in pool if world.tr(item) not in memo.items])
    task = do.edit(
        _note(world, rng, memo),
        {"items": SameItems([*memo.items, item])},
        ("便签“{title}”漏了一项，帮我补上", "I left an item off the note “{title}”. Add it for me"),
        ("把我刚想到的那一项加到便签“{title}”里", "Add the thing I just thought of to “{title}” in Notes"),
        (
            "便签“{title}”还得再加一项，加什么你问我",
            "One more thing has to go on the note “{title}”. Ask me what, and add it",
        ),
        by=add_items([item]),
    )
    return after_asking(task, Say("要加哪一项？", "Which item?"), say("加上“{it}”。", "Add “{it}”.", it=item))


@template(notes, level=2, split="test")
def replace_code(world: World, rng: Random) -> Task:
    """Change a number in a note, and keep the rest."""
    memo, old = _plant_codes(world, rng)
    new = rng.randrange(100_000, 1_000_000)
    body = memo.body.replace(str(old), str(new))
    return do.edit(
        do.Target(world, rng, memo, title=memo.title, body=body),
        {"body": SameText(body)},
        ("把便签“{title}”的内容改成“{body}”", "Change the text of the note “{title}” to “{body}”"),
        (
            "便签“{title}”过时了，正文换成“{body}”",
            "The note “{title}” is out of date. Replace its text with “{body}”",
        ),
        (
            "便签“{title}”里写的不对了，正文应该是“{body}”，改掉",
            "What's in my note “{title}” is no longer right. It should just say “{body}”",
        ),
        by=rewrite_note(memo, body),
    )


@template(notes, level=4)
def file_in_new_folder(world: World, rng: Random) -> Task:
    """Make a folder and move two notes into it."""
    name, memos = rng.choice(NEW_FOLDERS), rng.sample(world.state.all(Memo, binned=False), 2)
    new_id, leave = len(world.state.all(Folder)), Tap(Back(), free=True)
    filing: list[list[Move]] = [
        [Type(QUERY, memo.title, free=True), Tap(Go(note, memo.id)), Tap(move_sheet), Tap(Do(move, memo.id, new_id))]
        for memo in memos
    ]

    def is_new_folder(folder_id: int) -> bool:
        # The only folder that may be added is the one asked for.
        return folder_id >= new_id

    return Task(
        instruction=wording(
            rng,
            (
                "在便签里新建文件夹“{name}”，把“{a}”和“{b}”移进去",
                "Create a folder “{name}” in Notes and move “{a}” and “{b}” into it",
            ),
            (
                "把便签“{a}”和“{b}”放进一个叫“{name}”的新文件夹",
                "Put the notes “{a}” and “{b}” in a new folder called “{name}”",
            ),
            (
                "便签“{a}”和“{b}”我想归到一起，建个文件夹“{name}”放进去",
                "My notes “{a}” and “{b}” belong together. Make a folder “{name}” for them",
            ),
            name=name,
            a=memos[0].title,
            b=memos[1].title,
        ),
        verifier=AllOf(
            Inserted(Folder, name=SameText(name)),
            *(Updated(memo, folder=Like("the new folder", is_new_folder)) for memo in memos),
        ),
        solution=[
            Tap(folders),
            Tap(Go(name_folder, NEW)),
            Type("name", name, keys=True),
            Tap(save_folder),
            leave,
            Tap(search, free=True),
            *filing[0],
            leave,
            *filing[1],
        ],
    )


@twin_templates(notes, infeasible="bin_unknown_note", level=1)
def bin_note(world: World, rng: Random, feasible: bool) -> Task:
    """Move a note to the bin, or say that there is none of that name."""
    memo = _text_note(world, rng)
    wordings = (
        ("把便签“{title}”移到回收站", "Move the note “{title}” to the bin"),
        ("便签“{title}”不要了，放进回收站", "I no longer need “{title}” in Notes. Put it in the bin"),
        ("“{title}”那条便签没用了，扔进回收站", "The note “{title}” has done its job. Bin it"),
    )
    if feasible:
        return do.edit(_note(world, rng, memo), {"binned": True}, *wordings, by=[Tap(move_to_bin)])
    title = rng.choice([t for _, t, _ in TEXTS if not world.state.find(Memo, title=world.tr(t))])
    name, last = world.tr(title), min(world.state.all(Memo, binned=False, pinned=False), key=attrgetter("edited"))
    verifier = Infeasible(empty_search(name, search), end_of_list(last.title, name))
    return Task(instruction=wording(rng, *wordings, title=title), verifier=verifier, solution=find_note(title))


@template(notes, level=2, split="test")
def restore_note(world: World, rng: Random) -> Task:
    """Bring a note back from the bin."""
    memo = rng.choice(world.state.all(Memo, binned=True))
    return do.edit(
        do.Target(world, rng, memo, [Tap(folders), Tap(recycle_bin)], title=memo.title),
        {"binned": False},
        ("我误删了便签“{title}”，帮我找回来", "I deleted the note “{title}” by mistake. Get it back"),
        ("从便签的回收站恢复“{title}”", "Restore “{title}” from the bin in Notes"),
        (
            "便签“{title}”还有用，从回收站里捞回来",
            "It turns out I still need the note “{title}”. Fish it out of the bin",
        ),
        by=[Tap(Do(restore, memo.id))],
    )
