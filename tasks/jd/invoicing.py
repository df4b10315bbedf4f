"""Invoice titles, and getting, changing and saving invoices."""

from random import Random

from phoneworld.apps.jd.app import jd
from phoneworld.apps.jd.content import tax_number
from phoneworld.apps.jd.invoices import invoice, invoice_form, invoice_number, issue, pdf, title_editor, use_pdf
from phoneworld.apps.jd.parts import go
from phoneworld.apps.jd.records import Invoice, Title
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Tap, Task, after_asking, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.jd.choosing import listing
from phoneworld.tasks.jd.shared import (
    BACK,
    a_company,
    an_order,
    choose_title,
    invoiced,
    new_company,
    service,
    twin_orders,
)
from phoneworld.verifiers import AllOf, Code, Updated


def _issued(world: World, rng: Random) -> tuple[do.Target[Invoice], Title]:
    """An order's invoice, beside one for its look-alike, and another company than the one that it names."""
    order, other, item = twin_orders(world, rng)
    old, new = rng.sample(world.state.all(Title, company=True), 2)
    issue(world, other.id, old)
    route = [*service("invoices"), Tap(Go(invoice, order.id))]
    return do.Target(world, rng, issue(world, order.id, old), route, it=item.name), new


@template(jd, level=2)
def add_title(world: World, rng: Random) -> Task:
    """Save a company's invoice title."""
    title, check, moves = new_company(world, rng)
    wordings = (
        ("在京东添加单位发票抬头{name}，税号{tax}", "Add a company invoice title on JD: {name}, tax number {tax}"),
        (
            "我换公司了，把{name}（税号{tax}）存为京东的发票抬头",
            "I have a new employer. Save {name} (tax number {tax}) as an invoice title on JD",
        ),
        (
            "京东新建一个抬头，单位名称{name}，税号{tax}",
            "On JD, make a new invoice title for the company {name}, whose tax number is {tax}",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, name=title.name, tax=title.tax),
        verifier=check,
        solution=[*service("titles"), *moves],
    )


@template(jd, level=2, split="test")
def correct_tax_number(world: World, rng: Random) -> Task:
    """Correct the tax number of a title."""
    title = a_company(world, rng)
    target = do.Target(world, rng, title, service("titles"), it=title.name)
    return do.edit(
        target,
        {"tax": tax_number(rng)},
        ("把京东发票抬头{it}的税号改成{tax}", "Change the tax number of my JD invoice title {it} to {tax}"),
        (
            "京东里抬头{it}的税号填错了，应该是{tax}，改一下",
            "The JD invoice title {it} has the wrong tax number. Make it {tax}",
        ),
        ("更新京东的抬头{it}：税号{tax}", "Update the invoice title {it} on JD: tax number {tax}"),
        by=title_editor,
        remade=True,
    )


@template(jd, level=2)
def request_invoice(world: World, rng: Random) -> Task:
    """Get an invoice that lists only the category."""
    target, title = an_order(world, rng), rng.choice(world.state.all(Title))
    wordings = (
        (
            "给京东{it}的订单开发票，抬头{name}，内容选商品类别",
            "Get an invoice for my JD order of the {it}, made out to {name}, with “Category only” as its content",
        ),
        (
            "京东买的{it}忘了开票，补开给{name}，内容只写商品类别",
            "I forgot the invoice for the {it} from JD. Get one for {name} that shows the category only",
        ),
        (
            "用抬头{name}给京东的{it}订单申请发票，要商品类别，不要明细",
            "Use the title {name} to invoice my JD order of the {it}: category only, not item details",
        ),
    )
    return target.task(
        wordings,
        invoiced(target.item.id, title, "category"),
        Tap(invoice_form),
        Tap(Set("content", "category")),
        *choose_title(title),
        name=title.name,
    )


@template(jd, level=3)
def invoice_to_employer(world: World, rng: Random) -> Task:
    """Get an invoice for the user's employer, which only the user can name."""
    target, title = an_order(world, rng), a_company(world, rng)
    wordings = (
        (
            "给京东{it}的订单开发票，开给我现在的公司",
            "Get an invoice for my JD order of the {it}, made out to my current employer",
        ),
        (
            "京东买的{it}要报销，发票开给我上班的那家公司",
            "I'm claiming for the {it} from JD. Invoice it to the company that I work for",
        ),
        (
            "用我现在单位的抬头，给京东的{it}订单开票",
            "Use my current employer's title to invoice my JD order of the {it}",
        ),
    )
    task = target.task(wordings, invoiced(target.item.id, title), Tap(invoice_form), *choose_title(title))
    return after_asking(
        task, Say("开给哪家公司？", "Which company is that?"), say("是{it}", "It is {it}", it=title.name)
    )


@template(jd, level=3, split="test")
def change_invoice(world: World, rng: Random) -> Task:
    """Have an invoice made out to another title."""
    target, title = _issued(world, rng)
    wordings = (
        ("把京东{it}的发票换开给{name}", "Change the JD invoice for the {it} so that it is made out to {name}"),
        (
            "京东{it}的发票抬头开错了，应该是{name}，换开一下",
            "The JD invoice for the {it} has the wrong title. Change it to {name}",
        ),
        (
            "财务要{name}的抬头，重开京东{it}那张发票",
            "Accounts want the title {name}. Reissue my JD invoice for the {it}",
        ),
    )
    return target.task(
        wordings,
        Updated(target.item, title=title.name, tax=title.tax),
        Tap(invoice_form),
        *choose_title(title),
        name=title.name,
    )


@template(jd, level=2)
def save_invoice(world: World, rng: Random) -> Task:
    """Save an invoice's PDF to the phone."""
    target, _ = _issued(world, rng)
    wordings = (
        ("把京东{it}的发票PDF保存到手机", "Save the PDF of my JD invoice for the {it} to the phone"),
        ("下载京东{it}那单的电子发票", "Download the invoice of my JD order of the {it}"),
        (
            "我需要{it}的发票文件，从京东存到手机里",
            "I need the invoice for the {it} as a file. Save it from JD to my phone",
        ),
    )
    return target.task(wordings, do.file_saved(pdf(world, target.item)), Tap(Do(use_pdf, target.item.order, "save")))


@template(jd, level=1, split="test")
def read_invoice_number(world: World, rng: Random) -> Task:
    """Give an invoice's number."""
    target, _ = _issued(world, rng)
    return do.look_up(
        target,
        Code(invoice_number(world, target.item.order)),
        ("京东{it}的发票号码是多少？", "What is the number of my JD invoice for the {it}?"),
        (
            "报销单要填发票号码，查一下京东{it}那张",
            "My expense form wants an invoice number. Look up the one for the {it} on JD",
        ),
        ("告诉我京东{it}订单的发票号码", "Tell me the invoice number of my JD order of the {it}"),
    )


@template(jd, level=4)
def prepare_expenses(world: World, rng: Random) -> Task:
    """Invoice three orders to a new title, and save each PDF."""
    drawn = [twin_orders(world, rng) for _ in range(3)]
    title, added, adding = new_company(world, rng)
    checks, moves = [added], [*service("invoices"), Tap(go("titles")), *adding, BACK]
    for order in sorted((own[0] for own in drawn), key=lambda own: own.placed_at, reverse=True):
        file = pdf(world, Invoice(order=order.id, title=title.name, tax=title.tax))
        checks += [invoiced(order.id, title), do.file_saved(file)]
        moves += [
            Tap(Handler(invoice_form, (order.id,))),
            *choose_title(title),
            Tap(Do(use_pdf, order.id, "save")),
            BACK,
        ]
    wordings = (
        (
            "给京东的{all}三个订单开发票，抬头“{name}”，税号{tax}，并把三张PDF都保存到手机",
            "Invoice my JD orders of {all} to “{name}”, tax number {tax}, and save all three PDFs to the phone",
        ),
        (
            "京东买的{all}要报销：都开给“{name}”（税号{tax}），再下载每张发票",
            "I'm claiming for {all} from JD. Get each invoiced to “{name}” (tax "
            "number {tax}) and download each invoice",
        ),
        (
            "在京东新增抬头“{name}”，税号{tax}，用它给{all}开票，发票都存到手机",
            "On JD, add the title “{name}” with tax number {tax}, invoice {all} to "
            "it, and save those invoices to my phone",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, all=listing([own[2] for own in drawn]), name=title.name, tax=title.tax),
        verifier=AllOf(*checks),
        solution=moves[:-1],
    )
