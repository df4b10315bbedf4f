"""Accounts, categories, budgets, recurring entries, claims and exports."""

from random import Random

from phoneworld.apps.expenses import claims, ledger, organising, planning
from phoneworld.apps.expenses.app import expenses
from phoneworld.apps.expenses.content import ACCOUNTS, CASH, CREDIT, DEBIT, ID, PERIODS, SAVINGS
from phoneworld.apps.expenses.records import Account, Budget, Category, Claim, Entry, Plan
from phoneworld.features import NEW
from phoneworld.formats import amount, money
from phoneworld.language import Say, both, pairs
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template, wording
from phoneworld.tasks.expenses import shared
from phoneworld.tasks.expenses.shared import (
    category_words,
    draw_spends,
    key_in,
    months_ago,
    open_page,
    pick_category,
    plant_entry,
)
from phoneworld.verifiers import AllOf, Caption, Inserted, SameText, Updated, UpdatedOrRemade


@template(expenses, level=2)
def add_account(world: World, rng: Random) -> Task:
    """Add a bank account with an opening balance."""
    name, cents = (
        rng.choice(pairs("装修基金|Renovation;应急金|Rainy day;学费|Tuition;买车钱|Car fund")),
        rng.randint(12, 95) * 5000,
    )
    words = wording(
        rng,
        (
            "新建一个银行类型的账户“{it}”，期初余额{sum}",
            "Add an account “{it}” of the type Bank, with an opening balance of {sum}",
        ),
        (
            "我开了个银行账户，里面有{sum}。在记账里建上，叫“{it}”",
            "I opened a bank account that starts with {sum}. Set it up in Expenses as “{it}”",
        ),
        (
            "记账里还缺“{it}”这个账户：类型银行，期初{sum}",
            "Expenses needs a new account: “{it}”, type Bank, opening at {sum}",
        ),
        it=name,
        sum=money(cents),
    )
    editor = organising.account_editor
    form = [*key_in(cents, "opening"), Tap(Set("kind", "bank")), Type("name", name), Tap(editor.save)]
    check = Inserted(Account, name=SameText(name), opening=cents, kind="bank")
    return Task(instruction=words, verifier=check, solution=[*open_page("accounts"), Tap(editor.open()), *form])


@template(expenses, level=2, split="test")
def adjust_balance(world: World, rng: Random) -> Task:
    """Record the difference between the books and the cash in hand."""
    now = ledger.balance(world.state, CASH)
    actual = (now // 100 - rng.randint(8, 90)) * 100
    words = wording(
        rng,
        (
            "我数了下现金，实际是{sum}。调整现金账户的余额，把差额记上",
            "I counted my cash and have {sum}. Record the difference, so that Cash has that balance",
        ),
        (
            "把现金账户余额调整为{sum}，差额记成今天的一笔",
            "Give Cash a new balance of {sum}, with the difference as an entry of today",
        ),
        (
            "现金账对不上，应该只剩{sum}，记一笔差额补平",
            "Cash should be down to {sum}. Add an uncategorised entry for what is missing",
        ),
        sum=money(actual),
    )
    fitting = Caption(organising.ADJUSTMENT, "difference missing correction 差额")
    moves = [Tap(Go(organising.account, CASH)), Tap(organising.new_balance), *key_in(actual), Tap(organising.adjust)]
    check = Inserted(Entry, cents=now - actual, payee=fitting, note=fitting)
    return Task(instruction=words, verifier=check, solution=[*open_page("accounts"), *moves])


@template(expenses, level=1)
def add_subcategory(world: World, rng: Random) -> Task:
    """Add a subcategory."""
    main, name = rng.choice(
        (
            ("Food", "零食|Snacks"),
            ("Transport", "停车|Parking"),
            ("Home", "维修|Repairs"),
            ("Health", "牙科|Dentist"),
            ("Leisure", "演出|Concerts"),
        )
    )
    words = wording(
        rng,
        ("在{main}下新建子分类“{it}”", "Add a subcategory “{it}” under {main}"),
        (
            "我想单独统计“{it}”，把它建成{main}的子分类",
            "I want to track “{it}” separately. Make it a subcategory of {main}",
        ),
        ("记账的{main}分类里还缺“{it}”，加上", "The {main} category in Expenses lacks “{it}”; add it"),
        main=category_words(ID[main]),
        it=both(name),
    )
    moves: list[Move] = [
        Tap(Go(organising.name_category, NEW, ID[main])),
        Type("name", both(name)),
        Tap(organising.save_category),
    ]
    check = Inserted(Category, name=SameText(both(name)), parent=ID[main])
    return Task(instruction=words, verifier=check, solution=[*open_page("categories"), *moves])


@template(expenses, level=2)
def add_budget(world: World, rng: Random) -> Task:
    """Set a budget for a subcategory."""
    id, cents = ID[rng.choice(("Taxi", "Restaurants", "Clothes", "Books", "Medicine"))], rng.randint(12, 60) * 1000
    words = wording(
        rng,
        ("给{it}设每月{sum}的预算", "Set a monthly budget of {sum} for {it}"),
        ("{it}花得太多了，建个预算，每月{sum}", "I spend too much on {it}. Give it a budget of {sum} a month"),
        ("在记账里新建预算：{it}，{sum}", "New budget in Expenses: {it}, {sum}"),
        it=category_words(id),
        sum=money(cents),
    )
    editor = planning.budget_editor
    moves = [*open_page("budgets"), Tap(editor.open()), *pick_category(world, id), *key_in(cents), Tap(editor.save)]
    return Task(instruction=words, verifier=Inserted(Budget, category=id, cents=cents), solution=moves)


@template(expenses, level=2, split="test")
def raise_budget(world: World, rng: Random) -> Task:
    """Raise a budget by a sum."""
    own, more = rng.choice(world.state.all(Budget)), rng.randint(3, 18) * 1000
    words = wording(
        rng,
        ("把{it}的预算提高{sum}", "Raise the {it} budget by {sum}"),
        ("{it}预算不够用，每月再加{sum}", "My budget for {it} is too tight. Add {sum} a month to it"),
        ("我想每月在{it}上多留{sum}，改一下预算", "I want to allow {sum} more a month for {it}; update its budget"),
        it=category_words(own.category),
        sum=money(more),
    )
    editor = planning.budget_editor
    moves = [*open_page("budgets"), Tap(editor.open(own.id)), *key_in(f"+{amount(more)}"), Tap(editor.save)]
    return Task(instruction=words, verifier=UpdatedOrRemade(own, cents=own.cents + more), solution=moves)


@template(expenses, level=3)
def add_recurring(world: World, rng: Random) -> Task:
    """Set up a recurring expense."""
    spend, every = draw_spends(rng)[0]._replace(days_ago=-rng.randint(2, 20)), rng.choice(("week", "month"))
    day, editor = world.now.toordinal() - spend.days_ago, planning.plan_editor
    words = wording(
        rng,
        (
            "新建周期账：{payee}，{every}{sum}，{account}，分类{category}，下次{day}",
            "Add a recurring entry: {payee}, {sum}, {every}, from {account}, under {category}, next due {day}",
        ),
        (
            "从{day}起我{every}用{account}付{payee}{sum}，设成{category}的周期账",
            "From {day} I pay {payee} {sum} by {account}. Set it up as a {every} recurring entry in {category}",
        ),
        (
            "{payee}的{sum}要{every}重复，首次{day}。建个周期账，账户{account}，分类{category}",
            "{payee} will charge {sum}, first on {day}. Make that a recurring {category} entry on {account}, "
            "repeating {every}",
        ),
        every=Say(PERIODS[every].zh, PERIODS[every].en.lower()),
        **spend.words(world),
    )
    period = [Tap(Set("every", every))] if every != "month" else []
    return Task(
        instruction=words,
        verifier=Inserted(
            Plan,
            payee=SameText(spend.payee),
            cents=spend.cents,
            category=spend.category,
            account=spend.account,
            day=day,
            every=every,
        ),
        solution=[
            *open_page("recurring"),
            Tap(editor.open()),
            *period,
            *shared.fill_entry(world, spend),
            Tap(editor.save),
        ],
    )


@template(expenses, level=1)
def skip_recurring(world: World, rng: Random) -> Task:
    """Skip one payment of a recurring entry."""
    own = rng.choice(world.state.all(Plan))
    words = wording(
        rng,
        ("周期账里的{it}跳过一次", "Skip the next payment of the recurring entry {it}"),
        ("{it}下一期免了，把这条周期账跳过一次", "{it} has waived my next payment. Skip that recurring entry once"),
        (
            "{it}的周期账保留，但下一次不用记，跳过它",
            "Keep the recurring entry for {it}, but skip the one that is due next",
        ),
        it=own.payee,
    )
    check = Updated(own, day=ledger.next_due(own.day, own.every))
    return Task(instruction=words, verifier=check, solution=[*open_page("recurring"), Tap(Do(planning.skip, own.id))])


@template(expenses, level=2)
def settle_claim(world: World, rng: Random) -> Task:
    """Mark the submitted claim as reimbursed."""
    (own,), account = world.state.all(Claim, status="submitted"), rng.choice((DEBIT, CREDIT, SAVINGS))
    words = wording(
        rng,
        (
            "已提交的那张报销单今天打到{account}了，标记已到账",
            "The claim that I submitted was paid into {account} today. Mark it as reimbursed",
        ),
        ("把“{it}”报销单标记为已到账，账户是{account}", "Mark the claim “{it}” as reimbursed, into {account}"),
        (
            "{account}收到了“{it}”的报销款，更新一下报销单",
            "The money for “{it}” has reached {account}; update the claim",
        ),
        it=own.name,
        account=ACCOUNTS[account],
    )
    cents = sum(item.cents for item in world.state.all(Entry, claim=own.id))
    income = Inserted(Entry, kind="income", cents=cents, account=account, category=ID["Reimbursements"], payee=own.name)
    moves = [Tap(Go(claims.claim, own.id)), Tap(claims.reimbursed), Tap(Set("account", account)), Tap(claims.settle)]
    return Task(
        instruction=words, verifier=AllOf(Updated(own, status="paid"), income), solution=[*open_page("claims"), *moves]
    )


@template(expenses, level=2)
def export_month(world: World, rng: Random) -> Task:
    """Export one account's month as a CSV file."""
    month, account = months_ago(world, rng.randint(1, 3)), rng.randrange(3)
    plant_entry(world, draw_spends(rng)[0]._replace(account=account), day=ledger.day_in(month, rng.randint(1, 28)))
    name = f"{rng.choice(('books', 'ledger', 'statement'))}-{rng.randint(11, 99)}"
    export = shared.export_csv(world, month, account, name)
    words = wording(
        rng,
        (
            "把{account}{month}的账目导出为CSV，文件名“{name}”",
            "Export the {account} entries of {month} as a CSV named “{name}”",
        ),
        (
            "会计要{month}的账，只要{account}的。导出成“{name}”",
            "My accountant wants {month}, for {account} only. Export it under the name “{name}”",
        ),
        (
            "从记账导出“{name}”：账户{account}，月份{month}",
            "Make a CSV file “{name}” from Expenses, for the account {account} in {month}",
        ),
        account=ACCOUNTS[account],
        month=ledger.month_name(month),
        name=name,
    )
    return Task(instruction=words, verifier=export.check, solution=export.moves)
