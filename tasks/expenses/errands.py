"""Longer jobs, over several entries or screens."""

from random import Random

from phoneworld.apps.expenses import browsing, claims, content, editing, ledger
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.content import ACCOUNTS, CREDIT, DEBIT, ID
from phoneworld.apps.expenses.records import NONE, Claim, Entry
from phoneworld.formats import money
from phoneworld.kit import QUERY
from phoneworld.language import Say, join, pairs
from phoneworld.phone import Go, Handler, World
from phoneworld.tasks import Move, Press, Tap, Task, Type, template, wording
from phoneworld.tasks.expenses import shared
from phoneworld.tasks.expenses.shared import (
    SAVE,
    Job,
    Spend,
    add_entry,
    category_words,
    draw_spends,
    edit_entry,
    months_ago,
    open_page,
    photograph,
    plant_entry,
)
from phoneworld.tasks.families import attached
from phoneworld.verifiers import AllOf, AnyOf, Deleted, Inserted, Like, SameText, Updated


def _doubles(world: World, rng: Random, month: int) -> tuple[list[Entry], Job]:
    """Plants two expenses twice, and an honest repeat. Returns the copies, and the job of deleting them."""
    *doubled, repeated = draw_spends(rng, 3)
    days = [ledger.day_in(month, number) for number in rng.sample(range(1, 27), 3)]
    for day in (days[2], days[2] + 1):
        plant_entry(world, repeated, day=day)
    twos = [[plant_entry(world, own, day=day) for _ in range(2)] for own, day in zip(doubled, days, strict=False)]
    moves = open_page("duplicates")
    for _, copy in sorted(twos, key=lambda two: -two[0].day):
        moves += [Tap(editing.editor.deleting(copy.id), free=True), Tap(editing.editor.delete)]
    return [copy for _, copy in twos], Job(AllOf(*(AnyOf(*map(Deleted, two)) for two in twos)), moves)


@template(expenses, level=3)
def remove_duplicates(world: World, rng: Random) -> Task:
    """Delete the entries that were made twice, and keep honest repeats."""
    _, job = _doubles(world, rng, months_ago(world, 1))
    words = wording(
        rng,
        (
            "有几笔账记了两遍（同一天、同商家、同金额），每组删掉一笔",
            "Some expenses are in twice, with the same day, payee and amount. Delete one of each pair",
        ),
        (
            "查找重复账目，同一天的只留一笔，日期不同的别动",
            "Find duplicates in Expenses. Keep just one of those on the same day, and leave those on different days",
        ),
        (
            "清理记账里的重复项，只有日期也相同才算重复",
            "Clear the extra copies out of Expenses. It is only a duplicate if the date is the same too",
        ),
    )
    return Task(instruction=words, verifier=job.check, solution=job.moves)


@template(expenses, level=4, split="test")
def clean_and_export(world: World, rng: Random) -> Task:
    """Delete the duplicates, and then export the month."""
    month = months_ago(world, rng.randint(1, 2))
    copies, job = _doubles(world, rng, month)
    export = shared.export_csv(world, month, without=copies)
    words = wording(
        rng,
        (
            "先把同一天重复记的账各删一笔，再导出{month}全部账户的CSV，用默认文件名",
            "Delete the extra copy of each same-day duplicate, then export {month} for all accounts, under the "
            "default name",
        ),
        (
            "我要一份干净的{month}CSV（全部账户，文件名不改）：同日重复的账先只留一笔",
            "I need a clean CSV of {month}, all accounts, with the name it offers. First keep just one of each "
            "entry that is in twice on one day",
        ),
        (
            "{month}有些账同一天记了两遍。去重后导出该月所有账户，文件名默认",
            "{month} has entries logged twice on the same day. Remove the extras, and export that month for all "
            "accounts with the default file name",
        ),
        month=ledger.month_name(month),
    )
    return Task(
        instruction=words, verifier=AllOf(job.check, export.check), solution=[*job.moves, Press("back"), *export.moves]
    )


@template(expenses, level=4)
def log_two_receipts(world: World, rng: Random) -> Task:
    """Record two expenses from their photos."""
    first, second, other = draw_spends(rng, 3)
    spends = first, second._replace(account=first.account)
    photograph(world, rng, other)
    jobs = [add_entry(world, own, photograph(world, rng, own)) for own in spends]
    words = wording(
        rng,
        (
            "照片里有{a}和{b}的小票，都是{account}付的。按小票的合计和日期各记一笔并附上小票，分类分别是{x}和{y}",
            "My photos have receipts from {a} and {b}, both paid by {account}. Record each with its total, date "
            "and photo, under {x} and {y} respectively",
        ),
        (
            "补记两笔{account}支出：{a}（{x}）和{b}（{y}）。金额和日期看小票照片，各自附上",
            "Catch up on two {account} expenses: {a} ({x}) and {b} ({y}). Take amounts and dates from the "
            "receipt photos, and attach each",
        ),
        (
            "把我拍的{a}小票记到{x}，{b}小票记到{y}，账户{account}，用小票上的日期，照片都要附上",
            "Log the {a} receipt that I photographed under {x}, and the {b} one under {y}. Use {account} and the "
            "receipts' dates, and attach the photos",
        ),
        a=first.payee,
        b=second.payee,
        x=category_words(first.category),
        y=category_words(second.category),
        account=ACCOUNTS[first.account],
    )
    return Task(
        instruction=words, verifier=AllOf(*(job.check for job in jobs)), solution=[*jobs[0].moves, *jobs[1].moves]
    )


@template(expenses, level=4, split="test")
def add_split_purchase(world: World, rng: Random) -> Task:
    """Record a new expense in three parts."""
    ids = rng.sample([ID[name] for name in ("Groceries", "Household", "Gifts", "Medicine", "Books", "Clothes")], 3)
    parts = [(id, rng.randrange(1500, 9900, 50)) for id in ids]
    payee = rng.choice(pairs("百川超市|Manyrivers Mart;谷仓百货|Granary Stores"))
    spend = Spend(payee, sum(cents for _, cents in parts), NONE, rng.choice((DEBIT, CREDIT)))
    words = wording(
        rng,
        (
            "今天用{account}在{payee}付了一笔，记成拆分账：{parts}",
            "Record today's {account} payment at {payee} as one split entry: {parts}",
        ),
        (
            "记一笔今天{payee}的支出，账户{account}，拆分为{parts}",
            "Add one expense for today at {payee}, from {account}, and split it: {parts}",
        ),
        (
            "我今天在{payee}买了{parts}，{account}一起付的。记成一笔并按分类拆分",
            "At {payee} today I bought {parts}, all by {account}. Log it as a single entry, split by category",
        ),
        payee=payee,
        account=ACCOUNTS[spend.account],
        parts=join(
            *(join(category_words(id), money(cents), by=Say("", " ")) for id, cents in parts), by=Say("、", ", ")
        ),
    )
    *form, naming = shared.fill_entry(world, spend)
    return Task(
        instruction=words,
        verifier=shared.entry_added(world, spend, parts=tuple(sorted(parts))),
        solution=[Tap(editing.start), *form, *shared.split_into(world, parts), naming, SAVE],
    )


@template(expenses, level=4)
def claim_a_trip(world: World, rng: Random) -> Task:
    """Make a claim of a trip's expenses, attach the receipts that it lacks, and submit it."""
    name, ago = rng.choice(content.NEW_CLAIMS), rng.randint(3, 9)
    spends = [
        Spend(payee, rng.randrange(low, high, 50), id, CREDIT, ago - n)
        for n, (payee, id, low, high) in enumerate(content.TRIP)
    ]
    photos = [photograph(world, rng, own) for own in spends[:2]]
    rows = [plant_entry(world, own, note=world.tr(name)) for own in spends]
    plant_entry(
        world, spends[2]._replace(cents=spends[2].cents + 1250, days_ago=ago + 3), note=world.tr(content.NOTES[2])
    )
    words = wording(
        rng,
        (
            "新建报销单“{it}”，放入备注为“{it}”的所有支出并提交。必须附的小票如果缺了，在照片里找",
            "Make a claim “{it}” of all expenses with that note, and submit it. Any receipt that it requires is "
            "in my photos",
        ),
        (
            "我要报销备注是“{it}”的那几笔：建同名报销单，从照片补上必需的小票，然后提交",
            "I need the expenses noted “{it}” paid back. Put them in a new claim of that name, attach any "
            "required receipt from my photos, and submit",
        ),
        (
            "提交一张叫“{it}”的报销单，包含带这个备注的每笔支出；缺的小票我拍过照",
            "Submit a new claim called “{it}” with every expense that has this note. I photographed the receipt "
            "that is missing",
        ),
        it=name,
    )
    attaching: list[Move] = []
    for row, photo in zip(rows, photos, strict=False):
        attaching += [Tap(Go(browsing.entry, row.id)), *edit_entry(row, *shared.attach_photo(photo)), Press("back")]
    old = {own.id for own in world.state.all(Claim)}
    in_new = Like("the new claim", lambda id: id != NONE and id not in old)
    checks = [
        Updated(own, claim=in_new, **({"files": attached(world, photos[n])} if n < len(photos) else {}))
        for n, own in enumerate(rows)
    ]
    return Task(
        instruction=words,
        verifier=AllOf(Inserted(Claim, name=SameText(name), status="submitted"), *checks),
        solution=[
            *open_page("claims"),
            Tap(claims.new_claim),
            Type("name", name),
            Tap(claims.create),
            Tap(claims.add_expenses),
            Type(QUERY, name, free=True),
            *(Tap(Handler(claims.toggle, (own.id,))) for own in reversed(rows)),
            Tap(Say("完成", "Done")),
            *attaching,
            Tap(claims.confirm_submit),
            Tap(claims.submit),
        ],
    )
