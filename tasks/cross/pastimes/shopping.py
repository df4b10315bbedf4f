"""JD's orders, invoices and deliveries."""

from random import Random

from phoneworld.apps.expenses import expenses
from phoneworld.apps.expenses.content import CREDIT, DEBIT, ID
from phoneworld.apps.files import files
from phoneworld.apps.jd import buying, invoices, jd, services
from phoneworld.apps.jd.app import warehouse
from phoneworld.apps.jd.content import CABLE, COLOURS, tax_number
from phoneworld.apps.jd.parts import go, option_of, products
from phoneworld.apps.jd.parts import store as jd_store
from phoneworld.apps.jd.records import WINDOWS, Invoice, slot_day, slot_name
from phoneworld.apps.jd.records import Booking as Delivery
from phoneworld.apps.jd.records import Claim as PriceClaim
from phoneworld.apps.mail import mail
from phoneworld.apps.messages import messages
from phoneworld.apps.photos import photos
from phoneworld.apps.wechat import wechat
from phoneworld.features import CartLine, Order
from phoneworld.formats import money
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Open, Tap, Task, refunded, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.cross.paperwork.shared import downloaded
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import (
    after,
    in_picture,
    into_calendar,
    mail_back,
    mailed,
    read_off,
    reading_all,
    tell,
)
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.cross.sources import text_message, wechat_message
from phoneworld.tasks.expenses import shared as books
from phoneworld.tasks.expenses.shared import Spend
from phoneworld.tasks.files import shared as folders
from phoneworld.tasks.jd import shared as store
from phoneworld.tasks.wechat import shared as chats
from phoneworld.verifiers import AllOf, Allow, Caption, Inserted, Number, Saying, Updated, UpdatedOrRemade
from phoneworld.world import File


def _open_order(order: Order) -> list[Move]:
    return [*store.service("orders"), Tap(go("order", order.id))]


@cross_template(mail, level=4)
def jd_invoice_for_finance(world: World, rng: Random) -> Task:
    """Invoice a JD order to the company in an email, and mail the PDF back."""
    order, _, item = store.twin_orders(world, rng)
    title, added, adding = store.new_company(world, rng)
    words = ("发票请开给“{it}”，税号{tax}", "Please have it invoiced to “{it}”, tax number {tax}")
    text, old = (say(*words, it=title.name, tax=tax) for tax in (title.tax, tax_number(rng)))
    asked = mailed(world, rng, Say("设备报销", "Equipment claim"), text, old)
    file = invoices.pdf(world, Invoice(order=order.id, title=title.name, tax=title.tax))
    moves = [*_open_order(order), Tap(invoices.invoice_form), *adding, *store.choose_title(title)]
    return chain(
        after(
            asked,
            rng,
            (
                "照着给京东{it}的订单开发票，再把PDF用邮件发给对方",
                "Invoice my JD order of the {it} as it says, and email them the PDF",
            ),
            (
                "京东买的{it}要按这个抬头开票，开好把PDF发邮件给人家",
                "The {it} from JD needs an invoice with that title. Get it, and send them the PDF by email",
            ),
            (
                "在京东按信里的要求给{it}那单申请发票，然后用邮件把PDF发给对方",
                "Request an invoice on JD for the {it}, with the details given, then email the PDF to them",
            ),
            it=item.name,
        ),
        asked.showing(title.tax),
        Part(jd, [*moves, Tap(Do(invoices.use_pdf, order.id, "save"))], AllOf(added, store.invoiced(order.id, title))),
        mail_back(world, asked, downloaded(file), invoices.invoice_number(world, order.id)),
        carried=[title.name, title.tax],
    )


@cross_template(jd, level=3)
def file_jd_invoice(world: World, rng: Random) -> Task:
    """Keep the PDF of a JD invoice in a folder of Files."""
    order, other, item = store.twin_orders(world, rng)
    title, folder = store.a_company(world, rng), rng.choice(folders.FOLDERS)
    invoices.issue(world, other.id, title)
    file = downloaded(invoices.pdf(world, invoices.issue(world, order.id, title)))
    words = wording(
        rng,
        (
            "把京东{it}的发票PDF存下来，用{app}放进{to}，文件名不改",
            "Save the PDF of my JD invoice for the {it}, and put it in {to} with {app}, under the same name",
        ),
        (
            "{it}保修要用发票。从京东下载，在{app}里移到{to}，别改名",
            "I'll need the invoice for the {it} if it breaks. Download it from JD and move it to {to} in {app}, "
            "without renaming it",
        ),
        (
            "{app}的{to}里还缺京东{it}的发票，按原文件名存一份进去",
            "{to} in {app} still lacks the JD invoice for the {it}. Get the PDF in there, with the name it comes with",
        ),
        it=item.name,
        to=folder,
        app=files.name,
    )
    saving = [*_open_order(order), Tap(Go(invoices.invoice, order.id)), Tap(Do(invoices.use_pdf, order.id, "save"))]
    moving = [*folders.find(file.name), *folders.menu_of(file.path), *folders.put_in(folder)]
    return Task(
        instruction=words,
        verifier=do.file_saved(file, f"{folder}/{file.name}"),
        solution=[Open(jd), *saving, Open(files), *moving],
        may_change=[Allow(File, path=file.path, **file.content)],
        carried=[file.name],
    )


@cross_template(jd, level=4, split="test")
def jd_orders_into_expenses(world: World, rng: Random) -> Task:
    """Record two JD orders in Expenses, with their totals and dates."""
    (first, _, a), (second, _, b) = (store.twin_orders(world, rng) for _ in range(2))
    account, today = rng.choice((DEBIT, CREDIT)), world.now.toordinal()
    spends = [
        Spend(jd.name, own.total, ID["Electronics"], account, today - own.placed_at.toordinal())
        for own in (first, second)
    ]
    jobs = [books.add_entry(world, own, note=Caption(item.name)) for own, item in zip(spends, (a, b), strict=True)]
    words = wording(
        rng,
        (
            "把京东{a}和{b}两单各记一笔到{app}：金额和日期按订单，商家写“{payee}”，{account}，分类{category}",
            "Record my JD orders of the {a} and the {b} in {app}, one entry each with the order's total and date: "
            "payee “{payee}”, {account}, {category}",
        ),
        (
            "京东买的{a}和{b}还没记账。按下单日期和合计在{app}分别补上，商家“{payee}”，账户{account}，分类{category}",
            "The {a} and the {b} from JD are not in {app} yet. Add each on the day I ordered it, for its total, paid "
            "to “{payee}” by {account}, under {category}",
        ),
        (
            "查京东{a}、{b}的订单，哪天下的单、多少钱，照着在{app}记两笔{category}支出，{account}付给“{payee}”",
            "See when I ordered the {a} and the {b} on JD and for how much, and log them in {app} as two {category} "
            "expenses, from {account} to “{payee}”",
        ),
        a=a.name,
        b=b.name,
        app=expenses.name,
        **spends[0].words(world),
    )
    return chain(
        words,
        reading_all(
            jd, (_open_order(first), money(first.total)), ([Open(jd), *_open_order(second)], money(second.total))
        ),
        Part(expenses, [*jobs[0].moves, *jobs[1].moves], AllOf(*(job.check for job in jobs))),
        carried=[money(first.total), money(second.total)],
    )


@cross_template(jd, level=3)
def pass_on_price_refund(world: World, rng: Random) -> Task:
    """Claim a fall in price on JD, and pass it on to the friend whom the thing was bought for."""
    order, _, item = store.twin_orders(world, rng, fallen=True)
    friend, now = chats.pick_friend(world, rng), services.price_now(world, order)
    back = order.total - now
    words = wording(
        rng,
        (
            "京东的{it}是帮{who}买的，现在降价了。申请价保，把退回的差价用微信转给TA",
            "I bought the {it} on JD for {who}, and it is cheaper now. Claim price protection, and transfer the "
            "refund to them on WeChat",
        ),
        (
            "给京东{it}的订单申请价保，退多少就微信转账给{who}多少",
            "Claim price protection on my JD order of the {it}, and send {who} what comes back as a WeChat transfer",
        ),
        (
            "{who}按原价给了我{it}的钱。在京东价保退差价，再微信转给TA",
            "{who} paid me the old price for the {it}. Get the difference back through JD's price protection, and "
            "transfer it to them on WeChat",
        ),
        it=item.name,
        who=friend.name,
    )
    claimed = AllOf(
        Inserted(PriceClaim, order=order.id, cents=back), Updated(order, total=now), refunded(world, jd.name, back)
    )
    return chain(
        words,
        Part(jd, [*store.service("protection"), Tap(Go(services.claim_page, order.id)), Tap(services.claim)], claimed),
        Part(
            wechat,
            [*chats.open_chat(world, friend.id), *chats.send_transfer(back)],
            chats.transferred(world, friend, back),
        ),
        carried=[money(back)],
    )


@cross_template(jd, level=3, split="test")
def jd_delivery_into_calendar(world: World, rng: Random) -> Task:
    """Block out the slot of a JD delivery in Calendar."""
    order, other, item = store.twin_orders(world, rng, "shipped")
    slot, title = store.a_slot(world, rng), Say("在家等快递", "Wait in for delivery")
    world.state.add(Delivery(order=other.id, slot=store.a_slot(world, rng, slot)))
    world.state.add(Delivery(order=order.id, slot=slot))
    window = WINDOWS[slot % len(WINDOWS)]
    start, end = (int(time[:2]) * 60 for time in window.split("-"))
    words = wording(
        rng,
        (
            "看京东{it}约的送达时段，在日历里建“{title}”，起止时间和它一样",
            "See which slot JD is delivering the {it} in, and add a Calendar event “{title}” that starts and ends "
            "with it",
        ),
        (
            "京东送{it}时我得在家。把那个时段整段记进日历，标题“{title}”",
            "I must be home when JD brings the {it}. Block out that whole slot in Calendar as “{title}”",
        ),
        (
            "日历里加一条“{title}”，日期和起止时间按京东{it}订单的送达时间",
            "Put “{title}” in Calendar, with the day, start and end of the delivery slot on my JD order of the {it}",
        ),
        it=item.name,
        title=title,
    )
    return chain(
        words,
        reading(jd, _open_order(order), slot_name(slot)),
        into_calendar(world, title, slot_day(slot), start, Say("家 配送", "home order"), end=end),
        carried=[window],
    )


@cross_template(messages, level=3)
def jd_delivery_when_friend_is_in(world: World, rng: Random) -> Task:
    """Move a JD delivery to when a friend texts that they can take it in."""
    order, _, item = store.twin_orders(world, rng, "shipped")
    slot = store.a_slot(world, rng)
    old = world.state.add(Delivery(order=order.id, slot=store.a_slot(world, rng, slot)))
    text, decoy = (
        say("{it}我在家，可以代收", "{it} is when I can take it in", it=slot_name(own)) for own in (slot, old.slot)
    )
    lead = text_message(world, rng, text, decoy)
    moves = [*_open_order(order), *store.open_day(slot), Tap(Do(buying.book, order.id, slot))]
    return chain(
        after(
            lead,
            rng,
            ("把京东{it}的送达时间改到TA能代收的时段", "Move the JD delivery of the {it} to when they can take it in"),
            (
                "TA替我收京东的{it}，按说的时间改约",
                "They are receiving the {it} from JD for me, so rebook it for that slot",
            ),
            (
                "在京东给{it}改约配送，选TA方便代收的那个时段",
                "On JD, reschedule the {it} to arrive in the slot when they can receive it for me",
            ),
            it=item.name,
        ),
        lead.showing(slot_name(slot)),
        Part(jd, moves, UpdatedOrRemade(old, slot=slot)),
        carried=[slot_name(slot)],
    )


@cross_template(photos, level=3)
def screenshot_into_jd_cart(world: World, rng: Random) -> Task:
    """Put the product in the newer of two screenshots in the JD cart."""
    item, colour = store.a_product(world, rng).item, rng.randrange(len(COLOURS))
    heading = Say("本周好物", "Pick of the week")
    _, shot = (
        do.plant_photo(world, "", heading, own.name, COLOURS[shade], look="screenshot", days_ago=ago)
        for own, shade, ago in (
            (products.get(world, item.id ^ 1), 1 - colour, rng.randint(8, 12)),
            (item, colour, rng.randint(1, 4)),
        )
    )
    words = wording(
        rng,
        (
            "{app}里有两张“{it}”的截图，把较新那张上的商品按图里的颜色加一件到京东购物车",
            "{app} has two screenshots headed “{it}”. Put one of the newer one's product in my JD cart, in the colour "
            "it gives",
        ),
        (
            "我截过两次“{it}”，在{app}里。最近那次的东西我想要，同款同色放一件进京东购物车",
            "I took two screenshots of “{it}”, which are in {app}. I want the thing in the later one: add one to the "
            "JD cart, same model and colour",
        ),
        (
            "京东加购一件商品，型号和颜色看{app}里最新的“{it}”截图",
            "Add one item to my JD cart. Its model and colour are on the latest “{it}” screenshot in {app}",
        ),
        app=photos.name,
        it=heading,
    )
    moves = [
        *read_off(shot, store.open_product(item)),
        *store.to_checkout(item, colour, purpose="cart"),
    ]
    added = Inserted(CartLine, **jd_store.cart.fields(item.id, option_of(colour, 0)), count=1)
    return chain(words, in_picture(world, shot), Part(jd, moves, added), carried=[item.name])


@cross_template(wechat, level=3, split="test")
def cable_length_for_friend(world: World, rng: Random) -> Task:
    """Find a seller's answer on JD about the product that a friend asks about, and tell the friend."""
    item = store.a_product(world, rng).item
    text, decoy = (
        say("{it}的线有多长？", "{it}: how long is its cable?", it=own.name)
        for own in (item, products.get(world, item.id ^ 1))
    )
    lead, length = wechat_message(world, rng, text, decoy), warehouse(world).cable(item.id)
    place = [own.question for own in warehouse(world).threads(item)].index(CABLE)
    route = [*store.open_product(item), Tap(go("questions", item.id)), Tap(go("thread", item.id, place))]
    fact = say("线长{n}厘米", "the cable is {n} cm", n=length)
    answer = Saying(
        Number(length, "cm"), about=join(item.name, Say("线 长 长度 客服 卖家 商家", "cable long length shop"), by=" ")
    )
    return chain(
        after(
            lead,
            rng,
            (
                "在京东那件商品的问答里找商家的回答，把长度用微信告诉TA",
                "Find the seller's answer in that product's Q&A on JD, and tell them the length on WeChat",
            ),
            (
                "京东的问答里商家答过这个，按商家说的长度回微信",
                "The seller has answered that in the Q&A on JD. Reply on WeChat with the seller's figure",
            ),
            (
                "去京东看看那件商品的问答，商家说有多长，就在微信上回TA多长",
                "Check what length the seller gives in the product's Q&A on JD, and pass it on to them on WeChat",
            ),
        ),
        lead.showing(item.model),
        reading(jd, route, fact),
        tell(world, lead.friend.id, say("{n}厘米", "{n} cm", n=length), answer),
        carried=[item.name, fact],
    )
