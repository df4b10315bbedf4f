"""Finding a product: specifications, filters, comparison, sellers and questions."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.jd.app import jd, warehouse
from phoneworld.apps.jd.browsing import filters, fits, results, toggle_spec
from phoneworld.apps.jd.comparing import DIFFERENCES, comparison, toggle_compared
from phoneworld.apps.jd.content import CABLE, COLOURS, KINDS, PER_KIND, WEIGHT, Product
from phoneworld.apps.jd.parts import (
    compared,
    favourites,
    followed,
    go,
    products,
    quick,
    search,
    sellers,
    sorting,
    store,
    tabs,
)
from phoneworld.apps.jd.products import specifications
from phoneworld.apps.jd.questions import post, questions, thread, write
from phoneworld.apps.jd.records import Followed, Question, Reply
from phoneworld.features import CartLine
from phoneworld.language import Say, join, pairs
from phoneworld.phone import Do, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.jd.shared import BACK, HOME, a_product, open_product, to_checkout, twin_orders, unowned
from phoneworld.verifiers import AllOf, Inserted, Money, Number, OnScreen, SameText


def rivals(world: World, rng: Random, count: int) -> list[Product]:
    """Self-operated products of a kind of which none is being compared."""
    busy, ours = {id // PER_KIND for id in compared.subjects(world)}, unowned(world, True)
    kinds = [[*filter(ours, warehouse(world).of_kind(kind))] for kind in range(len(KINDS)) if kind not in busy]
    return rng.sample(rng.choice([kind for kind in kinds if len(kind) >= count]), count)


def compare_all(items: Sequence[Product]) -> list[Move]:
    """From the home page to the comparison of these products."""
    moves: list[Move] = []
    for own in items:
        moves += [*open_product(own), Tap(Do(toggle_compared, own.id)), BACK, BACK]
    return [*moves[:-2], Tap(go("tray")), Tap(Handler(comparison, (tuple(sorted(own.id for own in items)),)))]


def listing(items: Sequence[Product]) -> Say:
    return join(*(own.name for own in items), by=Say("、", ", "))


def cheapest_fit(world: World, rng: Random, kinds: Sequence[int]) -> tuple[Product, Say, list[Move]]:
    """The cheapest self-operated product with two specifications, those in words, and the moves from its results.

    Each condition matters: leaving out the specifications or the seller gives another product.
    """
    free, found = unowned(world), []
    for kind in kinds:
        stock = sorted(warehouse(world).of_kind(kind), key=lambda product: product.price)
        for own, groups in ((own, groups) for own in stock for groups in ((1, 2), (1, 3), (2, 3))):
            wanted = tuple((group, own.values[group - 1]) for group in groups)
            fitting = [other for other in stock if fits(other, wanted)]
            ours = [other for other in fitting if other.seller.self_operated]
            if len(ours) > 1 and ours[0] is own and fitting[0] is not own and free(own):
                found += [(own, wanted)] * any(other.seller.self_operated for other in stock[: stock.index(own)])
    best, chosen = rng.choice(found)
    words = join(
        *(join(best.kind.specs[at - 1].name, best.highlights[at - 1], by=Say("", ": ")) for at, _ in chosen),
        by=Say("、", ", "),
    )
    taps = [
        Handler(filters),
        *(Do(toggle_spec, *own) for own in chosen),
        Pick("specs", chosen),
        quick.turning("ours"),
        *sorting.choosing("cheap"),
        products.open(best),
    ]
    return best, words, [*map(Tap, taps)]


@template(jd, level=1)
def save_product(world: World, rng: Random) -> Task:
    """Add a product to the favourites."""
    return do.mark(
        favourites,
        a_product(world, rng),
        ("在京东收藏{it}", "Add the {it} to my JD favourites"),
        ("{it}先不买，在京东收藏一下", "I'm not buying the {it} yet. Save it to my favourites on JD"),
        ("把{it}加入京东的商品收藏", "On JD, make the {it} a favourite"),
    )


@template(jd, level=1)
def net_weight(world: World, rng: Random) -> Task:
    """Read a product's weight from its specifications."""
    target = a_product(world, rng).then(Tap(specifications))
    return do.look_up(
        target,
        Number(target.item.grams, "g"),
        ("京东上{it}的净重是多少克？", "What is the net weight of the {it} on JD, in grams?"),
        ("查一下京东的规格参数，{it}有多重？", "Check its specifications on JD: how heavy is the {it}?"),
        ("我想知道京东上的{it}重多少克", "Tell me how many grams the {it} on JD weighs"),
        see=WEIGHT,
    )


@template(jd, level=2, split="test")
def follow_seller(world: World, rng: Random) -> Task:
    """Follow the marketplace shop that sells a product."""
    target = do.named_item(world, rng, search, lambda product: not product.seller.self_operated)
    shop = target.item.seller
    followed.remove(world, shop.id)
    wordings = (
        ("在京东关注卖{it}的那家店", "Follow the shop that sells the {it} on JD"),
        ("京东上{it}是哪家店卖的？关注那家店", "Find out who sells the {it} on JD, and follow that shop"),
        ("我想关注京东上出售{it}的店铺", "I want to follow the JD shop that offers the {it}"),
    )
    return target.task(wordings, Inserted(Followed, seller=shop.id), Tap(sellers.open(shop)), Tap(followed.toggle))


@template(jd, level=2)
def cable_length(world: World, rng: Random) -> Task:
    """Find the seller's answer in the Q&A, under a buyer's wrong guess."""
    target = a_product(world, rng)
    item = target.item
    at = [own.question for own in warehouse(world).threads(item)].index(CABLE)
    target.then(Tap(questions), Tap(Go(thread, item.id, at)))
    return do.look_up(
        target,
        Number(warehouse(world).cable(item.id), "cm"),
        (
            "京东{it}的问答里，商家说附带的线有多长？",
            "In the JD Q&A for the {it}, how long does the seller say its cable is?",
        ),
        (
            "{it}的线长多少厘米？以京东问答里商家的回答为准",
            "How many cm is the cable of the {it}? Go by the seller's answer in JD's Q&A",
        ),
        (
            "看看京东问答，商家回复的{it}线长是多少",
            "Look in JD's Q&A: what cable length did the seller give for the {it}?",
        ),
    )


@template(jd, level=2, split="test")
def ask_question(world: World, rng: Random) -> Task:
    """Post a question about a product."""
    text = rng.choice(
        pairs(
            "可以在国外用吗|Does it work abroad;晚上用声音大吗|Is it noisy at night;配件好买吗|Are spares easy to get"
        )
    )
    target = a_product(world, rng)
    wordings = (
        ("在京东{it}的问答里提问：“{text}”", "Ask “{text}” in the JD Q&A for the {it}"),
        (
            "我想问问买过{it}的人，在京东问答发“{text}”",
            "I want to hear from owners of the {it}. Post the question “{text}” in its JD Q&A",
        ),
        ("到京东{it}的问答区发个问题“{text}”", "On JD, add a question to the Q&A of the {it}: “{text}”"),
    )
    return target.task(
        wordings,
        Inserted(Question, product=target.item.id, text=SameText(text)),
        Tap(questions),
        Tap(write),
        Type("text", text),
        Tap(post),
        text=text,
    )


@template(jd, level=3, split="test")
def answer_shopper(world: World, rng: Random) -> Task:
    """Answer one shopper's question about a product that the owner has."""
    _, _, item = twin_orders(world, rng)
    at, own = rng.choice(list(enumerate(warehouse(world).threads(item))))
    text = rng.choice(
        pairs("我觉得还行|It seems fine to me;建议问下客服|Best to ask the shop;没太注意|I have not noticed")
    )
    wordings = (
        ("京东上有人问{it}“{q}”，回答“{text}”", "Someone on JD asked “{q}” about the {it}. Answer “{text}”"),
        ("在京东{it}的问答里，用“{text}”回答“{q}”", "In the JD Q&A for the {it}, reply “{text}” to “{q}”"),
        (
            "我买过{it}，去京东给问题“{q}”写个回答：“{text}”",
            "I own the {it}. On JD, give the question “{q}” the answer “{text}”",
        ),
    )
    moves = [
        *open_product(item),
        Tap(questions),
        Tap(Go(thread, item.id, at)),
        Tap(write),
        Type("text", text),
        Tap(post),
    ]
    return Task(
        instruction=wording(rng, *wordings, it=item.name, q=own.question, text=text),
        verifier=Inserted(Reply, product=item.id, thread=at, text=SameText(text)),
        solution=moves,
    )


@template(jd, level=3)
def cheapest_by_specification(world: World, rng: Random) -> Task:
    """Give the price of the cheapest self-operated product with two specifications, by way of the categories."""
    best, specs, moves = cheapest_fit(world, rng, range(len(KINDS)))
    department = [Tap(Set("department", best.kind.department))] * bool(best.kind.department)
    route = [Tap(tabs.open("categories")), *department, Tap(Go(results, world.tr(best.kind.name))), *moves]
    target = do.Target(world, rng, best, route, kind=best.kind.name, specs=specs)
    return do.look_up(
        target,
        Money(best.price),
        (
            "京东自营的{kind}里（{specs}），最便宜的标价多少？",
            "What is the listed price of the cheapest JD-run {kind} ({specs})?",
        ),
        (
            "我想要{specs}的{kind}，只看京东自营，不算券最低多少钱？",
            "I want a JD-run {kind} ({specs}). What is the lowest price, before coupons?",
        ),
        (
            "在京东按{specs}筛选{kind}，自营的最低标价是多少？",
            "Filter JD's {kind} range ({specs}). What is the lowest listed price of a JD-run one?",
        ),
    )


@template(jd, level=3)
def show_differences(world: World, rng: Random) -> Task:
    """Leave a comparison of three products on the screen, with only their differences."""
    items = rivals(world, rng, 3)
    ids = tuple(sorted(own.id for own in items))
    wordings = (
        (
            "在京东对比{all}，只看不同，停在对比页",
            "Compare these on JD, with only differences shown, and leave that page open: {all}",
        ),
        ("把{all}放到京东对比页给我看，只显示不同项", "Show me JD's comparison of {all}, with only the differences"),
        (
            "{all}有什么区别？打开京东的对比页并开启“只看不同”，我自己看",
            "Open JD's comparison of {all} and turn on “Only differences”, so that I can read it",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, all=listing(items)),
        verifier=OnScreen(comparison, ids, True, showing=join(listing(items), DIFFERENCES)),
        solution=[*compare_all(items), Tap(DIFFERENCES)],
    )


@template(jd, level=3, split="test")
def lightest_of_four(world: World, rng: Random) -> Task:
    """Say what the lightest of four products costs."""
    items = rivals(world, rng, 4)
    target = do.Target(world, rng, min(items, key=lambda own: own.grams), compare_all(items), all=listing(items))
    return do.look_up(
        target,
        Money(target.item.price),
        ("京东上{all}之中，最轻的那款标价多少？", "Of {all} on JD, what is the listed price of the lightest?"),
        (
            "在京东对比{all}，告诉我净重最小的那款的标价",
            "Compare {all} on JD, and tell me the listed price of the one with the lowest net weight",
        ),
        ("我在{all}里挑最轻的，它在京东标价多少钱？", "I want the lightest of {all}. What price does JD list for it?"),
        see=WEIGHT,
    )


@template(jd, level=4)
def equip_by_specification(world: World, rng: Random) -> Task:
    """Put the cheapest fitting product of each of two kinds in the cart."""
    first, a, finding = cheapest_fit(world, rng, range(len(KINDS)))
    second, b, more = cheapest_fit(world, rng, [kind for kind in range(len(KINDS)) if kind != first.id // PER_KIND])
    colour = rng.randrange(len(COLOURS))
    wordings = (
        (
            "把京东自营最便宜的{x}（{a}）和最便宜的{y}（{b}）各一件加入购物车，都要{colour}",
            "Put the cheapest JD-run {x} ({a}) and the cheapest JD-run {y} ({b}) in my cart, one each in {colour}",
        ),
        (
            "我要{x}（{a}）和{y}（{b}），各挑京东自营里最便宜的，{colour}，各加购一件",
            "I need one {x} ({a}) and one {y} ({b}). Add the cheapest JD-run one of each to the cart, in {colour}",
        ),
        (
            "京东加购两件{colour}的自营商品，都选最低价：{x}（{a}）、{y}（{b}）",
            "Add two JD-run things in {colour} to my cart, each the cheapest that fits: {x} ({a}) and {y} ({b})",
        ),
    )
    moves = [
        *do.search_for(search, first.kind.name),
        *finding,
        *to_checkout(first, colour, purpose="cart"),
        Tap(go("cart")),
        HOME,
    ]
    moves += [*do.search_for(search, second.kind.name), *more, *to_checkout(second, colour, purpose="cart")]
    return Task(
        instruction=wording(rng, *wordings, x=first.kind.name, y=second.kind.name, a=a, b=b, colour=COLOURS[colour]),
        verifier=AllOf(*(Inserted(CartLine, **store.cart.fields(own.id, colour), count=1) for own in (first, second))),
        solution=moves,
    )
