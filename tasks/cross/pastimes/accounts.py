"""What goes into Expenses, and what comes out of it."""

from datetime import timedelta
from random import Random

from phoneworld.apps.alipay import alipay
from phoneworld.apps.expenses import claims, editing, expenses, ledger, planning
from phoneworld.apps.expenses.content import ACCOUNTS, CREDIT, DEBIT, ID, NEW_CLAIMS, TRIP
from phoneworld.apps.expenses.records import NONE as NO_CATEGORY
from phoneworld.apps.expenses.records import Claim, Entry, Plan
from phoneworld.apps.iqiyi import iqiyi, membership
from phoneworld.apps.iqiyi.app import plans_of
from phoneworld.apps.mail import mail
from phoneworld.apps.photos import photos
from phoneworld.apps.wechat import wechat
from phoneworld.formats import money
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, Payment, Set, World
from phoneworld.tasks import Open, Tap, Task, Type, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.alipay import shared as wallet
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.paperwork.shared import downloaded
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import (
    after,
    copies,
    in_picture,
    mail_back,
    mailed,
    reading_all,
    save_from_chat,
)
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.expenses import shared as books
from phoneworld.tasks.expenses.shared import Spend
from phoneworld.tasks.iqiyi import shared as shows
from phoneworld.tasks.photos import shared as gallery
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Inserted, Like, SameText, Updated
from phoneworld.world import File, make_file, receipt_lines

_BASKET = (
    (Say("水果", "Fruit"), "Groceries"),
    (Say("洗衣液", "Detergent"), "Household"),
    (Say("感冒药", "Cold tablets"), "Medicine"),
    (Say("袜子", "Socks"), "Clothes"),
    (Say("小说", "Novel"), "Books"),
)


def _sent_receipt(world: World, rng: Random, spend: Spend, number: int) -> File:
    extra = rng.randint(2, 6) * 100
    items: list[tuple[Words, int]] = [(Say("商品", "Goods"), spend.cents - extra), (Say("服务费", "Service"), extra)]
    lines = receipt_lines(spend.payee, str(events.days_ahead(world, -spend.days_ago)), items)
    return make_file(world, f"mmexport{number}.jpg", *lines, look="receipt", days_ago=0)


@cross_template(wechat, level=3)
def sent_receipt_into_expenses(world: World, rng: Random) -> Task:
    """Record an expense from one of two receipts that a friend has sent, and attach the picture."""
    spends, friend = books.draw_spends(rng, 2), chats.pick_friend(world, rng)
    pictures = [_sent_receipt(world, rng, *own) for own in zip(spends, rng.sample(range(10**5, 10**6), 2), strict=True)]
    sent = {at: chats.plant_attachment(world, friend.id, pictures[at]) for at in rng.sample(range(2), 2)}
    job = books.add_entry(world, spends[0], downloaded(pictures[0]))
    words = wording(
        rng,
        (
            "{who}在微信发了两张小票。把{payee}那张按合计和日期记进{app}，{account}，分类{category}，附上图片",
            "{who} sent me two receipts on WeChat. Record the {payee} one in {app} with its total and date, "
            "{account}, under {category}, and attach the picture",
        ),
        (
            "我在{payee}用{account}付的钱，小票{who}拍了发在微信里。照小票的金额和日期在{app}记一笔{category}，"
            "带上这张图",
            "I paid {payee} by {account}, and {who} sent the receipt on WeChat. Log its sum and date in {app} under "
            "{category}, with the photo attached",
        ),
        (
            "在{app}补一笔{payee}的{category}支出，账户{account}。金额、日期和要附的小票都在{who}的微信里",
            "Add a {category} expense at {payee} to {app}, from {account}. The amount, the date and the receipt to "
            "attach are in my WeChat chat with {who}",
        ),
        who=friend.name,
        app=expenses.name,
        **spends[0].words(world),
    )
    return Task(
        instruction=words,
        verifier=job.check,
        solution=[Open(wechat), *save_from_chat(world, sent[0]), Open(expenses), *job.moves],
        may_change=[copies(own) for own in pictures],
        carried=[money(spends[0].cents)],
    )


@cross_template(photos, level=4)
def split_photographed_receipt(world: World, rng: Random) -> Task:
    """Record a receipt from Photos as one entry, split by its lines."""
    (shop, other), basket, ago = rng.sample(gallery.SHOPS, 2), rng.sample(_BASKET, 3), rng.randint(1, 6)
    sums, old = ([(name, rng.randrange(1200, 6900, 50)) for name, _ in basket] for _ in range(2))
    do.plant_receipt(world, other, old, ago + 1)
    photo = do.plant_receipt(world, shop, sums, ago)
    parts = [(ID[category], cents) for (_, category), (_, cents) in zip(basket, sums, strict=True)]
    spend = Spend(shop, sum(cents for _, cents in parts), NO_CATEGORY, rng.choice((DEBIT, CREDIT)), ago)
    words = wording(
        rng,
        (
            "{photos}里有{payee}的小票，{account}付的。按小票日期在{app}记成一笔并拆分：{how}",
            "{photos} has my receipt from {payee}, paid by {account}. Record it in {app} on its date as one split "
            "entry: {how}",
        ),
        (
            "在{app}记一笔{payee}的拆分账，账户{account}，{how}。各项金额和日期看{photos}里的小票",
            "Add one split entry for {payee} to {app}, from {account}, with {how}. The sums and the date are on the "
            "receipt in {photos}",
        ),
        (
            "我用{account}在{payee}买了三样，小票在{photos}。照上面的日期和金额在{app}记一笔，拆成{how}",
            "I bought three things at {payee} by {account}, and the receipt is in {photos}. Log its date and sums in "
            "{app} as a single entry, split with {how}",
        ),
        photos=photos.name,
        app=expenses.name,
        payee=shop,
        account=ACCOUNTS[spend.account],
        how=join(
            *(say("{a}算{b}", "{a} under {b}", a=name, b=books.category_words(ID[key])) for name, key in basket),
            by=Say("、", ", "),
        ),
    )
    *form, naming = books.fill_entry(world, spend)
    with_photo = do.attached(world, photo)
    kept = Like("none, or the receipt", lambda ids: not ids or with_photo.test(ids))
    added = books.entry_added(world, spend, parts=tuple(sorted(parts)), files=kept)
    moves = [Tap(editing.start), *form, *books.split_into(world, parts), naming, books.SAVE]
    return chain(words, in_picture(world, photo), Part(expenses, moves, added), carried=[money(spend.cents)])


@cross_template(mail, level=4, split="test")
def csv_for_bookkeeper(world: World, rng: Random) -> Task:
    """Export the month and account that an email asks for, and mail the CSV back."""
    (month, other), account = (
        (books.months_ago(world, n) for n in rng.sample((1, 2, 3), 2)),
        rng.choice((DEBIT, CREDIT)),
    )
    books.plant_entry(world, books.draw_spends(rng)[0]._replace(account=account), day=ledger.day_in(month, 12))
    words = ("请把{month}{account}的账目发我", "Please send me your {account} entries for {month}")
    text, old = (say(*words, month=ledger.month_name(own), account=ACCOUNTS[account]) for own in (month, other))
    asked, export = (
        mailed(world, rng, Say("对账", "Checking the books"), text, old),
        books.export_csv(world, month, account),
    )
    return chain(
        after(
            asked,
            rng,
            (
                "在{app}按要求导出CSV，文件名用默认的，发邮件给对方",
                "Export that CSV from {app} under the default name, and email it to them",
            ),
            (
                "TA要的账从{app}导出成CSV，不改文件名，用邮件发过去",
                "Get what they want out of {app} as a CSV, keep the name it offers, and send it by email",
            ),
            (
                "用邮件把对方要的CSV发过去，从{app}导出，保留默认文件名",
                "Email them the CSV that they ask for, exported from {app} with its default name",
            ),
            app=expenses.name,
        ),
        asked.showing(ledger.month_name(month)),
        Part(expenses, export.moves, export.check),
        mail_back(world, asked, export.file),
        carried=[ledger.month_name(month)],
    )


@cross_template(iqiyi, level=3)
def iqiyi_renewal_as_recurring(world: World, rng: Random) -> Task:
    """Set up iQIYI's next charge as a recurring expense."""
    row, account = shows.set_member(world, True), rng.choice((DEBIT, CREDIT))
    price, category, editor = plans_of(world)[row.renewal].price, ID["Subscriptions"], planning.plan_editor
    words = wording(
        rng,
        (
            "看爱奇艺自动续费下次哪天扣多少，在{app}建个每月的周期账：商家“{payee}”，{account}，分类{category}",
            "See when iQIYI's auto-renewal next charges and how much, and make that a monthly recurring entry in "
            "{app}: payee “{payee}”, {account}, {category}",
        ),
        (
            "爱奇艺会员每月从{account}扣费。按下次扣费的日期和金额在{app}加一条周期账，付给“{payee}”，分类{category}",
            "My iQIYI membership comes off the {account} monthly. Add a recurring entry to {app} with the next "
            "charge's date and sum, paid to “{payee}”, under {category}",
        ),
        (
            "{app}的周期账少了“{payee}”（每月，{account}，{category}），金额和下次日期照爱奇艺的自动续费填",
            "{app} lacks a recurring entry for “{payee}” (monthly, {account}, {category}). Add it with the amount and "
            "next date of my auto-renewal in iQIYI",
        ),
        app=expenses.name,
        payee=iqiyi.name,
        account=ACCOUNTS[account],
        category=books.category_words(category),
    )
    form = [
        *books.key_in(price),
        *books.pick_account(account),
        *books.pick_category(world, category),
        *books.pick_day(world, row.until),
    ]
    moves = [*books.open_page("recurring"), Tap(editor.open()), *form, Type("payee", iqiyi.name), Tap(editor.save)]
    plan = Inserted(Plan, payee=SameText(iqiyi.name), cents=price, day=row.until, category=category, account=account)
    return chain(
        words,
        reading(iqiyi, [shows.open_tab("me"), Tap(membership.renewal)], membership.day_name(row.until)),
        Part(expenses, moves, plan),
        carried=[money(price), membership.day_name(row.until)],
    )


@cross_template(expenses, level=3, split="test")
def repay_who_the_entry_names(world: World, rng: Random) -> Task:
    """Pay back, on Alipay, the friend who an entry's note says paid for it."""
    (spend,), friends = books.draw_spends(rng), chats.pick_friends(world, rng, 2)
    earlier = spend._replace(
        cents=spend.cents + rng.randrange(300, 2000, 50), days_ago=spend.days_ago + rng.randint(3, 9)
    )
    entry, _ = (
        books.plant_entry(world, own, note=world.tr(say("{who}垫付", "Paid by {who}", who=friend.name)))
        for own, friend in zip((spend, earlier), friends, strict=True)
    )
    words = wording(
        rng,
        (
            "{app}里{day}{payee}那笔是朋友垫的，备注写了是谁。用支付宝把钱还给TA",
            "A friend covered my {payee} expense of {day}, and its note in {app} says who. Pay them back on Alipay",
        ),
        (
            "查{app}里{payee}在{day}的那笔账，按金额用支付宝转给备注里垫付的人",
            "Look up the {payee} entry of {day} in {app}, and transfer its amount on Alipay to whoever the note says "
            "paid",
        ),
        (
            "{day}在{payee}的钱还欠着，欠谁、欠多少记在{app}里，支付宝转过去",
            "I still owe someone for {payee} on {day}. {app} has who and how much. Send it by Alipay",
        ),
        app=expenses.name,
        **spend.words(world),
    )
    sent = wallet.transferred(world, friends[0].phone, spend.cents, about=Say("垫付 还款", "covering"))
    return chain(
        words,
        reading(expenses, books.open_entry(entry), entry.note),
        Part(alipay, wallet.send_transfer(friends[0], spend.cents), sent),
        carried=[entry.note, money(spend.cents)],
    )


@cross_template(alipay, level=4)
def reconcile_with_alipay(world: World, rng: Random) -> Task:
    """Record the payments at one shop that Alipay has and Expenses lacks."""
    usual = books.draw_spends(rng)[0]._replace(account=DEBIT)
    days, extras = rng.sample(range(1, 15), 4), rng.sample(range(0, 2000, 10), 4)
    spends = [usual._replace(days_ago=ago, cents=usual.cents + extra) for ago, extra in zip(days, extras, strict=True)]
    for own in sorted(spends, key=lambda own: -own.days_ago):
        title, at = world.tr(Say("扫码付款", "QR payment")), world.start - timedelta(days=own.days_ago)
        world.state.add(
            Payment(app=alipay.id, payee=world.tr(own.payee), title=title, cents=own.cents, method="card", at=at)
        )
    for own in spends[2:]:
        books.plant_entry(world, own)
    missing = sorted(spends[:2], key=lambda own: own.days_ago)
    jobs = [books.add_entry(world, own) for own in missing]
    words = wording(
        rng,
        (
            "对一下支付宝账单里付给{payee}的钱，{app}里漏记的按金额和日期补上，{account}，分类{category}",
            "Check my Alipay bills from {payee} against {app}, and add each missing one with its sum and date: "
            "{account}, {category}",
        ),
        (
            "我在{payee}的消费{app}没记全。照支付宝账单补齐，日期按付款那天，账户{account}，分类{category}",
            "{app} lacks some of what I spent at {payee}. Fill the gaps from Alipay's bills, each on the day I paid, "
            "from {account}, under {category}",
        ),
        (
            "支付宝里{payee}的每笔付款都该在{app}有一笔同日的账（{account}，{category}），缺的补上，别记重了",
            "Each Alipay payment to {payee} should have an entry of that day in {app} ({account}, {category}). Add "
            "those that do not, and none twice",
        ),
        app=expenses.name,
        **usual.words(world),
    )
    first, second = (f"{own.cents / 100:.2f}" for own in missing)
    moves = [*books.find(usual.payee), Open(expenses), *jobs[0].moves, *jobs[1].moves]
    return chain(
        words,
        reading_all(alipay, (wallet.find_bills(usual.payee), first), ([], second)),
        Part(expenses, moves, AllOf(*(job.check for job in jobs))),
        carried=[first, second],
    )


@cross_template(mail, level=3)
def settle_claim_from_mail(world: World, rng: Random) -> Task:
    """Mark the claim that an email says was paid as reimbursed, into the account that it names."""
    names, account = rng.sample(NEW_CLAIMS, 2), rng.choice((DEBIT, CREDIT))
    spends = [
        Spend(payee, rng.randrange(low, high, 50), id, CREDIT, rng.randint(12, 25)) for payee, id, low, high in TRIP[:2]
    ]
    rows = {at: world.state.add(Claim(name=world.tr(names[at]), status="submitted")) for at in rng.sample(range(2), 2)}
    for at, spend in enumerate(spends):
        books.plant_entry(world, spend, claim=rows[at].id)
    words = ("“{it}”的报销已打到你的{account}", "Your claim “{it}” has been paid into your {account}")
    text, old = (say(*words, it=name, account=ACCOUNTS[account]) for name in names)
    asked, own = mailed(world, rng, Say("报销进度", "About your claims"), text, old), rows[0]
    moves = [
        *books.open_page("claims"),
        Tap(Go(claims.claim, own.id)),
        Tap(claims.reimbursed),
        Tap(Set("account", account)),
        Tap(claims.settle),
    ]
    income = Inserted(
        Entry, kind="income", cents=spends[0].cents, account=account, category=ID["Reimbursements"], payee=own.name
    )
    return chain(
        after(
            asked,
            rng,
            (
                "在{app}把那张报销单标记为已到账，账户按邮件说的选",
                "Mark that claim as reimbursed in {app}, into the account that it names",
            ),
            (
                "钱到了，去{app}把对应的报销单标成已到账，选对到账账户",
                "The money is in, so mark the claim as reimbursed in {app}, with the right account",
            ),
            (
                "按邮件里的到账账户，在{app}把这张报销单记为已到账",
                "In {app}, record that claim as reimbursed, to the account given in the email",
            ),
            app=expenses.name,
        ),
        asked.showing(names[0]),
        Part(expenses, moves, AllOf(Updated(own, status="paid"), income)),
        carried=[names[0]],
    )
