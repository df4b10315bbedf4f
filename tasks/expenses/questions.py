"""Questions that the books answer."""

from random import Random

from phoneworld.apps.expenses import content, ledger
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.content import ACCOUNTS, CASH, DEBIT, ID, SAVINGS, TRAVEL
from phoneworld.apps.expenses.parts import figure
from phoneworld.apps.expenses.records import Budget, Entry
from phoneworld.phone import Set, World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks.expenses import shared
from phoneworld.tasks.expenses.shared import category_words, draw_spends, months_ago, open_page, plant_entry
from phoneworld.verifiers import Answer, Money, Name


@template(expenses, level=1)
def account_balance(world: World, rng: Random) -> Task:
    """Say what an account holds."""
    account = rng.choice((CASH, DEBIT, SAVINGS, TRAVEL))
    reading = shared.account_balance(world, account)
    words = wording(
        rng,
        ("记账里{it}的余额是多少？", "What is the balance of {it} in Expenses?"),
        ("按我记的账，{it}现在还有多少钱？", "Going by my books, how much is in the {it} account now?"),
        ("查一下记账里{it}账户的当前余额", "Tell me the current balance of my {it} account in Expenses"),
        it=ACCOUNTS[account],
    )
    return Task(instruction=words, verifier=Answer(Money(reading.cents)), solution=reading.moves)


@template(expenses, level=2)
def spent_on(world: World, rng: Random) -> Task:
    """Say what a month's spending in a subcategory was."""
    month, id = months_ago(world, rng.randint(1, 3)), rng.choice(content.REGULARS)[1]
    reading = shared.month_total(world, month, id)
    words = wording(
        rng,
        ("{month}我在{it}上花了多少？", "How much did I spend on {it} in {month}?"),
        (
            "查一下记账报表，{month}的{it}支出合计是多少",
            "Check my reports in Expenses: what is the total for {it} in {month}?",
        ),
        ("{it}这个分类{month}一共多少钱？", "What did the category {it} come to in {month}?"),
        it=category_words(id),
        month=ledger.month_name(month),
    )
    return Task(instruction=words, verifier=Answer(reading.answer), solution=reading.moves)


@template(expenses, level=3, split="test")
def change_between_months(world: World, rng: Random) -> Task:
    """Say by how much a category's spending differed between two months."""
    id, late = ID[rng.choice(("Food", "Transport", "Shopping", "Leisure"))], months_ago(world, rng.randint(1, 2))
    if ledger.total(world.state, late, id) == ledger.total(world.state, late - 1, id):
        plant_entry(world, draw_spends(rng)[0]._replace(category=id), day=ledger.day_in(late, 12))
    sums = {month: ledger.total(world.state, month, id) for month in (late, late - 1)}
    low, high = sorted(sums, key=sums.__getitem__)
    words = wording(
        rng,
        ("{a}的{it}支出比{b}多多少？", "How much more did I spend on {it} in {a} than in {b}?"),
        ("{it}在{b}比{a}少花了多少钱？", "By how much was my {it} spending lower in {b} than in {a}?"),
        (
            "对比{a}和{b}的报表，{it}差了多少钱？",
            "Compare the reports of {a} and {b}. What is the difference for {it}?",
        ),
        it=category_words(id),
        a=ledger.month_name(high),
        b=ledger.month_name(low),
    )
    moves = [*shared.month_total(world, late, id).moves, Tap(Set("month", late - 1)), See(figure(sums[late - 1]))]
    answer = Answer(Money(sums[high] - sums[low]), tuple(map(figure, sums.values())))
    return Task(instruction=words, verifier=answer, solution=moves)


@template(expenses, level=2, split="test")
def over_budget(world: World, rng: Random) -> Task:
    """Name the one budget that a month broke."""
    month, budgets = months_ago(world, rng.randint(1, 2)), world.state.all(Budget)
    broken = rng.choice([own for own in budgets if own.category != ID["Coffee"]])
    for own in budgets:
        tens = ledger.total(world.state, month, own.category) // 1000
        world.state.update(
            own, cents=1000 * (max(1, tens - rng.randint(1, 4)) if own is broken else tens + rng.randint(1, 9))
        )
    words = wording(
        rng,
        ("{month}哪项预算超支了？", "Which budget did I go over in {month}?"),
        ("{month}有一个分类花超了预算，是哪个？", "One category broke its budget in {month}. Which?"),
        (
            "看看{month}的预算，告诉我超支的分类",
            "Look at my budgets for {month}, and name the category that was overspent",
        ),
        month=ledger.month_name(month),
    )
    answer = Name(category_words(broken.category), [category_words(own.category) for own in budgets])
    return Task(
        instruction=words, verifier=Answer(answer), solution=[*open_page("budgets"), *shared.turn_to(world, month)]
    )


@template(expenses, level=2)
def paid_to_payee(world: World, rng: Random) -> Task:
    """Say what one payee has had in all."""
    payee = world.tr(rng.choice(content.REGULARS)[0])
    cents = sum(own.cents for own in world.state.all(Entry, payee=payee))
    words = wording(
        rng,
        ("记账里我在{it}一共花了多少？", "How much have I spent at {it} in all, according to Expenses?"),
        ("把{it}的所有账目加起来是多少钱？", "What do all my entries for {it} add up to?"),
        (
            "我常去{it}，从记账以来总共付了多少？",
            "I go to {it} a lot. What is the total of everything that I have logged there?",
        ),
        it=payee,
    )
    return Task(
        instruction=words,
        verifier=Answer(Money(cents, debit=True)),
        solution=[*shared.find(payee), See(figure(-cents))],
    )
