"""Loans, taxes and valuations."""

from random import Random

from phoneworld.apps.beike import calculators, owning
from phoneworld.apps.beike.app import beike, city
from phoneworld.apps.beike.content import WAN, big_money, layout, size
from phoneworld.apps.beike.finance import COMBINED, FUND, PRINCIPAL, Loan, taxes_on
from phoneworld.apps.beike.parts import exact, typed_price
from phoneworld.apps.beike.records import OwnHome, Plan
from phoneworld.apps.beike.words import FACINGS, FINISHES, FLOORS, METHODS
from phoneworld.formats import two_decimals
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, wording
from phoneworld.tasks.beike.shared import BACK, ME, a_home, called, choose, open_home, planned, value_home, work_out
from phoneworld.verifiers import AllOf, Answer, Deleted, Inserted, Money, UpdatedOrRemade


def a_loan(rng: Random, price: int, combined: bool = False) -> Loan:
    """Its term is that of none of the owner's saved plans, unless it is combined, as none of those is."""
    loan = Loan(price, rng.choice((20, 40, 50)), years=rng.choice((10, 15)))
    if not combined:
        return loan
    fund = rng.randint(2, min(12, (loan.borrowed // WAN // 100 - 1) // 10)) * 10
    return loan._replace(kind=COMBINED, fund=fund, years=rng.choice((15, 20, 25)), method=PRINCIPAL)


def terms(loan: Loan) -> Say:
    kinds = (
        Say("商业贷", "a commercial loan"),
        Say("纯公积金贷", "a provident fund loan"),
        say("组合贷（其中公积金{n}）", "a combined loan ({n} from the provident fund)", n=big_money(loan.fund)),
    )
    return say(
        "首付{down}%、{kind}{years}年、{method}",
        "{down}% down and {kind} over {years} years, by {method}",
        down=loan.down,
        kind=kinds[loan.kind],
        years=loan.years,
        method=Say(METHODS[loan.method].zh, METHODS[loan.method].en.lower()),
    )


@template(beike, level=2, split="test")
def monthly_payment(world: World, rng: Random) -> Task:
    """Work out the instalment at a given rate."""
    loan = a_loan(rng, rng.randint(150, 480))._replace(rate=rng.choice((305, 315, 385, 420)))
    words = wording(
        rng,
        (
            "总价{price}，{terms}，利率{rate}%，月供是多少？精确到分",
            "For a {price} home with {terms} at {rate}%, what exactly is the monthly payment?",
        ),
        (
            "银行给我{rate}%的利率。{price}的房，{terms}，每月具体还多少？",
            "The bank offers {rate}%. With {terms}, what exactly do I pay a month on a {price} home?",
        ),
        (
            "用房贷计算器算准确月供：总价{price}，利率{rate}%，{terms}",
            "Work out the exact monthly payment: price {price}, rate {rate}%, {terms}",
        ),
        price=big_money(loan.price),
        terms=terms(loan),
        rate=two_decimals(loan.rate),
    )
    return Task(instruction=words, verifier=Answer(Money(loan.month(1).payment)), solution=work_out(loan, False))


@template(beike, level=3, split="test")
def interest_saved(world: World, rng: Random) -> Task:
    """Compare the interest of the two ways to repay."""
    loan = a_loan(rng, rng.randint(90, 148))._replace(kind=FUND)
    other = loan._replace(method=PRINCIPAL)
    words = wording(
        rng,
        (
            "总价{price}，{terms}。改成等额本金能少付多少利息？用默认利率，精确到分",
            "A {price} home, {terms}. Exactly how much interest would equal principal save, at the default rate?",
        ),
        (
            "{price}的房，{terms}，按默认利率，总利息比等额本金具体多多少？",
            "At the default rate, with {terms} on a {price} home, exactly how much more is the total interest than "
            "by equal principal?",
        ),
        (
            "我打算{terms}买{price}的房。利率按默认，和等额本金的利息总额差多少？精确到分",
            "I plan on {terms} for a {price} home. At the default rate, what is the exact difference in total "
            "interest from equal principal?",
        ),
        price=big_money(loan.price),
        terms=terms(loan),
    )
    answer = Answer(Money(loan.interest - other.interest), (exact(loan.interest), exact(other.interest)))
    return Task(
        instruction=words,
        verifier=answer,
        solution=[*work_out(loan, False), BACK, *choose(method=PRINCIPAL), Tap(calculators.calculate)],
    )


@template(beike, level=2, split="test")
def still_owed(world: World, rng: Random) -> Task:
    """Read a balance from a saved plan's schedule."""
    loan, year = rng.choice(world.state.all(Plan)).loan, rng.randint(3, 15)
    left = loan.month(year * 12).left
    words = wording(
        rng,
        (
            "我保存的{years}年贷款方案，还满{n}年后剩余本金具体是多少？",
            "On my saved {years}-year loan plan, exactly how much is still owed after {n} full years?",
        ),
        (
            "看我那个{years}年方案的还款计划，第{n}年最后一期还完还欠多少本金？精确到分",
            "In the schedule of my {years}-year plan, what exactly is still owed after the last payment of year {n}?",
        ),
        (
            "想在第{n}年末提前还清，按我存的{years}年方案那时剩多少本金？精确到分",
            "I may pay off my saved {years}-year plan at the end of year {n}. What is the exact balance then?",
        ),
        years=loan.years,
        n=year,
    )
    route = [
        ME,
        Tap(calculators.plans),
        Tap(Go(calculators.repayments, tuple(loan))),
        Tap(calculators.schedule),
        Tap(Set("year", year)),
    ]
    return Task(instruction=words, verifier=Answer(Money(left)), solution=[*route, See(exact(left)[1:])])


@template(beike, level=3, split="test")
def save_combined_plan(world: World, rng: Random) -> Task:
    """Save a combined loan for a listed home."""
    home = a_home(world, rng, where=lambda own: own.price > 150)
    loan = a_loan(rng, home.price, combined=True)
    words = wording(
        rng,
        ("给{it}保存一个贷款方案：{terms}，利率用默认的", "Save a loan plan for {it}: {terms}, at the default rates"),
        (
            "我想买{it}，按{terms}和默认利率算好并保存方案",
            "I want {it}. Work out {terms} at the default rates, and save the plan",
        ),
        (
            "按{it}的售价，{terms}，利率不改，存成贷款方案",
            "At the price of {it}, with {terms} and the rates unchanged, save a loan plan",
        ),
        it=called(home),
        terms=terms(loan),
    )
    return Task(
        instruction=words,
        verifier=planned(loan),
        solution=[*open_home(home), *work_out(loan), Tap(calculators.save_plan)],
    )


@template(beike, level=1, split="test")
def drop_dearest_plan(world: World, rng: Random) -> Task:
    """Delete the saved plan with the highest payment."""
    row = max(world.state.all(Plan), key=lambda own: own.loan.month(1).payment)
    words = wording(
        rng,
        ("删掉首月月供最高的那个贷款方案", "Delete the saved loan plan with the highest first payment"),
        (
            "我存的贷款方案里月供最高的还不起，删了它",
            "I cannot afford my loan plan with the highest monthly payment. Delete it",
        ),
        ("贷款方案里，把每月还得最多的那个去掉", "Among my loan plans, remove the one that costs most a month"),
    )
    return Task(
        instruction=words,
        verifier=Deleted(row),
        solution=[ME, Tap(calculators.plans), Tap(Do(calculators.delete_plan, row.id))],
    )


@template(beike, level=2, split="test")
def taxes_on_second_home(world: World, rng: Random) -> Task:
    """Total the taxes on a large home that is not the buyer's first."""
    home = a_home(world, rng, where=lambda own: own.area > 140)
    total = sum(taxes_on(home.price, home.area, home.tenure, 1))
    words = wording(
        rng,
        (
            "{it}作为我家二套房，含中介费的税费合计是多少？",
            "As my second home, what are the total taxes and fees on {it}?",
        ),
        (
            "买{it}算二套，税费加中介费一共多少？",
            "It counts as a second home. What would taxes and the agency fee come to on {it}?",
        ),
        (
            "按二套算一下{it}的税费合计（含中介费）",
            "Work out the total taxes and fees for {it}, bought as a second home",
        ),
        it=called(home),
    )
    return Task(
        instruction=words,
        verifier=Answer(Money(total)),
        solution=[*open_home(home), Tap(calculators.taxes), *choose(purchase=1), See(exact(total))],
    )


def a_flat(world: World, rng: Random) -> tuple[OwnHome, Say]:
    free = [own for own in city(world).estates if not world.state.find(OwnHome, estate=own.id)]
    estate, beds = rng.choice(free), rng.randint(2, 3)
    own = OwnHome(
        estate=estate.id,
        area=beds * 350 + rng.randrange(0, 200, 5),
        beds=beds,
        facing=rng.randrange(5),
        floor=rng.randrange(3),
        finish=rng.randrange(3),
    )
    return own, say(
        "{it}，{beds}，{area}，朝{facing}，{floor}，{finish}",
        "{it}, {beds}, {area}, facing {facing}, {floor}, {finish}",
        it=estate.name,
        beds=layout(beds),
        area=size(own.area / 10),
        facing=FACINGS[own.facing],
        floor=FLOORS[own.floor],
        finish=FINISHES[own.finish],
    )


@template(beike, level=2, split="test")
def value_a_home(world: World, rng: Random) -> Task:
    """Get an estimate."""
    own, facts = a_flat(world, rng)
    words = wording(
        rng,
        ("估一下这套房总价值多少，不用保存：{it}", "What is this home's estimate? Do not save it: {it}"),
        ("朋友的房子是{it}。估价是多少？", "A friend's home is in {it}. What is it valued at?"),
        ("房屋估价里填{it}，只告诉我估出的总价", "Value a home in {it}, and only tell me the estimate"),
        it=facts,
    )
    return Task(
        instruction=words,
        verifier=Answer(Money(owning.estimate(world, own) * WAN * 100)),
        solution=value_home(world, own),
    )


@template(beike, level=2, split="test")
def record_renovation(world: World, rng: Random) -> Task:
    """Change one detail of one of the owner's homes."""
    own = rng.choice(world.state.all(OwnHome))
    words = wording(
        rng,
        (
            "我在{it}的房子装修好了，在我的房产里改成精装",
            "My home in {it} has been done up. Mark it Renovated in My homes",
        ),
        (
            "把我的房产中{it}那套的装修改为精装并保存",
            "In My homes, change the finish of the one in {it} to Renovated and save it",
        ),
        (
            "{it}那套自己的房现在是精装，更新一下我的房产",
            "My own place in {it} is now Renovated. Update it in My homes",
        ),
        it=city(world).estates[own.estate].name,
    )
    route = [
        ME,
        Tap(owning.my_homes),
        Tap(Go(owning.valuing, own.id)),
        *choose(finish=2),
        Tap(owning.value),
        Tap(owning.keep),
    ]
    return Task(instruction=words, verifier=UpdatedOrRemade(own, finish=2), solution=route)


@template(beike, level=4, split="test")
def sell_and_trade_up(world: World, rng: Random) -> Task:
    """Value a home, put it on sale above the estimate, and save a loan for the next one."""
    (own, facts), extra = a_flat(world, rng), rng.randint(5, 20)
    home = a_home(world, rng, where=lambda each: each.price > 250)
    loan, estimate = a_loan(rng, home.price, combined=True), owning.estimate(world, own)
    words = wording(
        rng,
        (
            "给我的房子估价并存入我的房产（{own}），按估价加{extra}挂牌。再给{it}保存贷款方案：{terms}，默认利率",
            "Value my home ({own}), save it to My homes and put it on sale at {extra} over the estimate. Then save a "
            "loan plan for {it}: {terms}, at the default rates",
        ),
        (
            "我要换房。现在的房是{own}，估价、保存，并以高出估价{extra}的价格挂牌。想买{it}，"
            "按{terms}和默认利率存个方案",
            "I am moving. My place is in {own}. Value it, save it, and sell it for {extra} above the estimate. For "
            "{it}, save a plan with {terms} at the default rates",
        ),
        (
            "两件事：把{own}这套加进我的房产并挂牌，挂牌价比估价高{extra}；为{it}保存{terms}的方案，利率不改",
            "Two things: add {own} to My homes and put it on sale, asking {extra} more than its estimate; and save a "
            "plan for {it} with {terms}, rates unchanged",
        ),
        own=facts,
        extra=big_money(extra),
        it=called(home),
        terms=terms(loan),
    )
    new = max(row.id for row in world.state.all(OwnHome)) + 1
    selling: list[Move] = [
        Tap(owning.keep),
        Tap(Go(owning.sell, new)),
        Type("asking", typed_price(estimate + extra), derived_from=(big_money(estimate),)),
        Tap(owning.put_on_sale),
    ]
    return Task(
        instruction=words,
        verifier=AllOf(
            Inserted(OwnHome, asking=estimate + extra, **{key: getattr(own, key) for key in owning.FIELDS}),
            planned(loan),
        ),
        solution=[
            *value_home(world, own),
            *selling,
            BACK,
            *open_home(home),
            *work_out(loan),
            Tap(calculators.save_plan),
        ],
    )
