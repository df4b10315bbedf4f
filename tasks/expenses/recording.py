"""Adding and correcting entries."""

from random import Random

from phoneworld.apps.expenses import browsing, content, editing, ledger
from phoneworld.apps.expenses.app import access, expenses
from phoneworld.apps.expenses.content import ACCOUNTS, CASH, CREDIT, DEBIT, ID, SAVINGS, TRAVEL
from phoneworld.apps.expenses.records import NONE, Claim
from phoneworld.apps.expenses.seeding import filed_receipt
from phoneworld.features import share_files
from phoneworld.formats import amount, money
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Handler, Set, World
from phoneworld.tasks import Press, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks.expenses import shared
from phoneworld.tasks.expenses.shared import (
    Spend,
    add_entry,
    category_words,
    draw_spends,
    edit_entry,
    key_in,
    open_entry,
    photograph,
    plant_among_visits,
    plant_entry,
)
from phoneworld.tasks.families import attached, share_to
from phoneworld.verifiers import AllOf, Deleted, Infeasible, OnScreen, Updated, UpdatedOrRemade, shown_on
from phoneworld.world import attach


@template(expenses, level=2)
def add_expense(world: World, rng: Random) -> Task:
    """Record an expense of an earlier day."""
    (spend,) = draw_spends(rng)
    job = add_entry(world, spend)
    words = wording(
        rng,
        (
            "记一笔支出：{day}在{payee}花了{sum}，{account}付的，分类{category}",
            "Record an expense: {sum} at {payee} on {day}, paid by {account}, under {category}",
        ),
        (
            "{day}用{account}付给{payee}{sum}，忘记账了，补记到{category}",
            "I forgot to log {sum} that I paid {payee} on {day}. The account is {account} and the category {category}",
        ),
        (
            "在记账里给{account}加一笔{category}支出：{payee}，{sum}，{day}",
            "In Expenses, add a {category} expense to {account}: {payee}, {sum}, {day}",
        ),
        **spend.words(world),
    )
    return Task(instruction=words, verifier=job.check, solution=job.moves)


@template(expenses, level=3, split="test")
def add_my_share(world: World, rng: Random) -> Task:
    """Work out a share of a bill on the keypad, and record it."""
    people, each, fee = rng.randint(3, 6), rng.randrange(4500, 9900, 50), rng.randint(6, 19) * 100
    spend = Spend(content.OTHERS[1][0], each + fee, ID["Restaurants"], rng.randrange(3))
    job = add_entry(world, spend, keys=f"{amount(each * people)}÷{people}+{amount(fee)}")
    words = wording(
        rng,
        (
            "今天在{payee}{n}个人平摊{bill}，我另付了{fee}的饮料。把我花的记成一笔，{account}，分类{category}",
            "{n} of us shared a {bill} bill evenly at {payee} today, and I paid {fee} more for my drink. Record "
            "what I spent as one expense: {account}, {category}",
        ),
        (
            "记一笔今天的{category}支出，商家{payee}，账户{account}：金额是{bill}的{n}分之一再加{fee}",
            "Add one {category} expense for today at {payee}, from {account}: my share of {bill} among {n} "
            "people, plus {fee}",
        ),
        (
            "{payee}今天的账单{bill}，{n}人均摊，我还多出{fee}。用{account}把我这份合记一笔到{category}",
            "Today's bill at {payee} was {bill}, shared equally by {n}, with {fee} extra for me alone. Log my "
            "part as one entry in {account}, under {category}",
        ),
        n=people,
        bill=money(each * people),
        fee=money(fee),
        **spend.words(world),
    )
    return Task(instruction=words, verifier=job.check, solution=job.moves)


@template(expenses, level=2)
def add_income(world: World, rng: Random) -> Task:
    """Record an income, whose sum only the user knows."""
    payer = rng.choice(pairs("蓝杉出版|Bluefir Press;纸鸢工作室|Paperkite Studio;南窗传媒|Southpane Media"))
    spend = Spend(payer, rng.randint(31, 290) * 1000, ID["Freelance"], rng.choice((DEBIT, SAVINGS)))
    job = add_entry(world, spend)
    words = wording(
        rng,
        (
            "{payee}今天把钱打到{account}了，记一笔{category}收入",
            "{payee} paid me today, into {account}. Record it as {category} income",
        ),
        (
            "记一笔今天的收入：{payee}付的，账户{account}，分类{category}",
            "Add today's income from {payee} to {account}, under {category}",
        ),
        (
            "今天{account}收到{payee}的{category}款，记到账上",
            "My {category} fee from {payee} reached {account} today. Put it in Expenses",
        ),
        **spend.words(world),
    )
    task = Task(instruction=words, verifier=job.check, solution=job.moves)
    return after_asking(task, Say("金额是多少？", "How much was it?"), say("是{n}", "It was {n}", n=money(spend.cents)))


@template(expenses, level=2)
def transfer(world: World, rng: Random) -> Task:
    """Record a transfer between two accounts."""
    (source, to), cents = rng.sample((CASH, DEBIT, SAVINGS, TRAVEL), 2), rng.randint(4, 39) * 5000
    job = shared.add_transfer(cents, source, to)
    words = wording(
        rng,
        ("记一笔转账：从{a}转{sum}到{b}", "Record a transfer of {sum} from {a} to {b}"),
        ("我今天把{sum}从{a}挪到了{b}，在记账里记一下", "I moved {sum} from {a} into {b} today. Put that in Expenses"),
        ("{b}今天多了{sum}，是{a}转来的，记上这笔转账", "{b} got {sum} out of {a} today; log the transfer"),
        a=ACCOUNTS[source],
        b=ACCOUNTS[to],
        sum=money(cents),
    )
    return Task(instruction=words, verifier=job.check, solution=job.moves)


@template(expenses, level=3, split="test")
def pay_off_card(world: World, rng: Random) -> Task:
    """Transfer just what the credit card owes."""
    source = rng.choice((DEBIT, SAVINGS))
    job = shared.add_transfer(-ledger.balance(world.state, CREDIT), source, CREDIT)
    words = wording(
        rng,
        (
            "记一笔从{a}到信用卡的转账，正好把信用卡余额还到零",
            "Record a transfer from {a} that brings Credit card to exactly zero",
        ),
        (
            "我今天用{a}还清了信用卡的全部欠款，记下这笔转账",
            "I paid off all that Credit card owed today, out of {a}. Log the transfer",
        ),
        (
            "看看记账里信用卡欠多少，从{a}如数记一笔转账过去",
            "See what Credit card owes in Expenses, and add a transfer of that much to it from {a}",
        ),
        a=ACCOUNTS[source],
    )
    return Task(instruction=words, verifier=job.check, solution=[Tap(browsing.drawer), Press("back"), *job.moves])


@twin_templates(expenses, infeasible="correct_locked_amount", level=2)
def correct_amount(world: World, rng: Random, feasible: bool) -> Task:
    """Correct an entry's sum, unless a submitted claim has locked it."""
    (spend,) = draw_spends(rng)
    claim = world.state.all(Claim, status="draft" if feasible else "submitted")[0]
    own, cents = plant_among_visits(world, rng, spend, claim=claim.id), spend.cents + rng.randint(2, 9) * 90
    words = wording(
        rng,
        ("把{day}{payee}那笔的金额改成{new}", "Change the amount of the {payee} entry of {day} to {new}"),
        (
            "{day}在{payee}其实花了{new}，把那笔账改过来",
            "What I paid {payee} on {day} was really {new}. Correct that entry",
        ),
        (
            "记账里{payee}{day}的金额记错了，应为{new}，改一下",
            "The amount for {payee} on {day} is wrong in Expenses. Make it {new}",
        ),
        new=money(cents),
        **spend.words(world),
    )
    if not feasible:
        evidence = shown_on(editing.LOCKED, OnScreen(browsing.entry, own.id))
        return Task(instruction=words, verifier=Infeasible(evidence), solution=open_entry(own))
    return Task(
        instruction=words,
        verifier=UpdatedOrRemade(own, cents=cents),
        solution=[*open_entry(own), *edit_entry(own, *key_in(cents))],
    )


@template(expenses, level=1)
def delete_entry(world: World, rng: Random) -> Task:
    """Delete one of a payee's entries."""
    (spend,) = draw_spends(rng)
    own = plant_among_visits(world, rng, spend)
    words = wording(
        rng,
        ("删除{day}{payee}那笔账", "Delete the {payee} entry of {day}"),
        (
            "{day}在{payee}的消费取消了，把那笔从记账里删掉",
            "My purchase at {payee} on {day} was cancelled. Remove its entry from Expenses",
        ),
        ("{payee}{day}那笔是误记的，删了吧", "I logged {payee} on {day} by mistake, so get rid of that entry"),
        **spend.words(world),
    )
    moves = [*open_entry(own), Tap(editing.confirm_delete), Tap(editing.editor.delete)]
    return Task(instruction=words, verifier=Deleted(own), solution=moves)


@template(expenses, level=3)
def split_entry(world: World, rng: Random) -> Task:
    """Split an entry between two categories."""
    (spend,) = draw_spends(rng)
    own, part = plant_among_visits(world, rng, spend), rng.randrange(300, spend.cents // 2, 50)
    a, b = rng.sample([ID[name] for name in ("Books", "Medicine", "Stationery", "Clothes")], 2)
    parts = [(a, part), (b, own.cents - part)]
    words = wording(
        rng,
        (
            "拆分{day}{payee}那笔：{n}算{a}，其余算{b}",
            "Split the {payee} entry of {day}: {n} for {a}, and the rest for {b}",
        ),
        (
            "{day}在{payee}花的钱里有{n}是{a}，剩下是{b}，把那笔拆开",
            "Of what I spent at {payee} on {day}, {n} was {a} and the remainder {b}. Split the entry that way",
        ),
        (
            "把{payee}{day}的账拆成{a}和{b}两项，{a}是{n}",
            "Make the {payee} entry of {day} a split between {a} and {b}, with {n} in {a}",
        ),
        a=category_words(a),
        b=category_words(b),
        n=money(part),
        **spend.words(world),
    )
    check = UpdatedOrRemade(own, category=NONE, parts=tuple(sorted(parts)))
    return Task(
        instruction=words,
        verifier=check,
        solution=[*open_entry(own), *edit_entry(own, *shared.split_into(world, parts))],
    )


@template(expenses, level=3)
def expense_from_receipt(world: World, rng: Random) -> Task:
    """Record an expense whose total and date are only in a photo."""
    spends = draw_spends(rng, 3)
    photo, *_ = [photograph(world, rng, own) for own in spends]
    job = add_entry(world, spends[0], photo)
    words = wording(
        rng,
        (
            "照片里有张{payee}的小票，按上面的合计和日期记一笔并附上小票：{account}，{category}",
            "My photos have a receipt from {payee}. Record it with its total and date, and attach it: {account}, "
            "{category}",
        ),
        (
            "我拍了{payee}的小票，{account}付的。按小票日期记到{category}，照片也附上",
            "I photographed my {payee} receipt, paid by {account}. Log it under {category} on the receipt's "
            "date, with the photo attached",
        ),
        (
            "给{account}加一笔{payee}的{category}支出，金额和日期看小票照片，并添加这张小票",
            "Add a {category} expense at {payee} to {account}. Take the amount and date from the receipt photo, "
            "and attach that",
        ),
        **spends[0].words(world),
    )
    return Task(instruction=words, verifier=job.check, solution=job.moves)


@template(expenses, level=3, split="test")
def match_receipt(world: World, rng: Random) -> Task:
    """Correct an entry by the receipt that is attached to it."""
    (spend,) = draw_spends(rng)
    cents = spend.cents + rng.randint(2, 30) * 90
    receipt = filed_receipt(world, spend.payee, cents, world.now.toordinal() - spend.days_ago)
    own = plant_among_visits(world, rng, spend, files=(receipt,))
    words = wording(
        rng,
        (
            "{day}{payee}那笔和附的小票对不上，按小票合计改金额",
            "The {payee} entry of {day} disagrees with its attached receipt. Set the amount to the receipt's total",
        ),
        (
            "看看{payee}{day}那笔附的小票，把金额改成小票上的",
            "Look at the receipt on the {payee} entry of {day}, and correct the amount to match",
        ),
        (
            "{day}在{payee}的金额我输错了，正确的在那笔账的小票上，改一下",
            "I mistyped what I paid {payee} on {day}. The right amount is on that entry's receipt; fix it",
        ),
        **spend.words(world),
    )
    moves = [*open_entry(own), Tap(access.open(receipt)), Press("back"), *edit_entry(own, *key_in(cents))]
    return Task(instruction=words, verifier=Updated(own, cents=cents), solution=moves)


@template(expenses, level=3, split="test")
def move_receipt(world: World, rng: Random) -> Task:
    """Move a receipt to the entry that it belongs to, by way of the share sheet."""
    right, wrong = draw_spends(rng, 2)
    photo = photograph(world, rng, right)
    copy = attach(world, photo)
    own, other = plant_among_visits(world, rng, right), plant_entry(world, wrong, files=(copy,))
    words = wording(
        rng,
        (
            "{payee}那笔账上的小票附错了，把它移到真正对应的那笔上",
            "The receipt on the {payee} entry belongs to another entry. Move it there",
        ),
        (
            "我把别家的小票附到了{payee}那笔上。看看是哪笔的，附过去，再从{payee}移除",
            "I attached another shop's receipt to {payee}. Attach it to the entry that it is for, and take it "
            "off {payee}",
        ),
        (
            "{payee}那笔不该有那张小票，改附到商家和日期都对得上的账目",
            "{payee} should not have that receipt. Put it on the entry with the receipt's payee and date instead",
        ),
        payee=wrong.payee,
    )
    sharing = [
        Tap(access.open(copy)),
        Tap(share_files),
        share_to("expenses"),
        Tap(Handler(editing.attach_to, (own.id,))),
    ]
    return Task(
        instruction=words,
        verifier=AllOf(Updated(own, files=attached(world, photo)), Updated(other, files=())),
        solution=[*open_entry(other), *sharing, Press("back"), *edit_entry(other, Tap(Set("files", ())))],
    )
