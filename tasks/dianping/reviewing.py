"""Reading and writing reviews, and checking in."""

from random import Random

from phoneworld.apps.dianping import reading, writing
from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import ASPECTS, dishes_of, opinions_of, parking_fee
from phoneworld.apps.dianping.parts import files, helpful, shops, tabs
from phoneworld.apps.dianping.records import CheckIn, Review
from phoneworld.apps.dianping.words import PARKING, TAGS
from phoneworld.formats import amount, long_date, money
from phoneworld.language import Say, pairs
from phoneworld.phone import Do, Event, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, template
from phoneworld.tasks import families as do
from phoneworld.tasks.dianping.shared import BACK, PUBLISH, TO_ME, a_shop, a_verdict, in_quotes
from phoneworld.verifiers import AllOf, Allow, Date, Inserted, Money, SameText, UpdatedOrRemade

_PICTURES = dict(zip("🍰🍣🍜🦀🍔", pairs("蛋糕|cake;寿司|sushi;面条|noodles;螃蟹|crab;汉堡|burger"), strict=True))
_MOODS = pairs("终于吃上了|Made it at last;和老朋友一起|With old friends;今天人不多|Quiet today")
_PICK = Tap(dianping.screens["pick_photo"])


def _own_review(world: World, rng: Random) -> do.Target[Review]:
    own = rng.choice(world.state.all(Review))
    return do.Target(world, rng, own, [TO_ME, Tap(writing.my_reviews, free=True)], it=shops.get(world, own.shop).name)


@template(dianping, level=2)
def write_review(world: World, rng: Random) -> Task:
    """Post an anonymous review with its four scores."""
    target = a_shop(world, rng)
    verdict = a_verdict(rng, target.key)
    wordings = (
        ("在大众点评匿名评价“{it}”：{what}", "Review “{it}” anonymously on Dianping: {what}"),
        (
            "刚在“{it}”吃完，在大众点评发条评价，{what}，要匿名",
            "I just ate at “{it}”. Post a Dianping review, {what}, and keep it anonymous",
        ),
        ("给“{it}”写一条大众点评的匿名评价，{what}", "Leave “{it}” an anonymous Dianping review of {what}"),
    )
    return target.task(
        wordings,
        verdict.posted(anonymous=True),
        *verdict.moves,
        Tap(Set("anonymous", True)),
        PUBLISH,
        what=verdict.words,
    )


@template(dianping, level=3)
def review_with_photos(world: World, rng: Random) -> Task:
    """Post a review with two photos and two recommended dishes."""
    target, scenes = a_shop(world, rng), rng.sample(list(_PICTURES), 4)
    photos = [
        do.plant_photo(world, it, days_ago=days) for it, days in zip(scenes, rng.sample(range(1, 5), 4), strict=True)
    ]
    verdict, liked = a_verdict(rng, target.key), rng.sample(dishes_of(world.seed, target.item), 2)
    wordings = (
        (
            "在大众点评评价“{it}”：{what}，推荐{dishes}，配上相册里{a}和{b}的照片",
            "Review “{it}” on Dianping: {what}. Recommend {dishes}, and add my photos of the {a} and the {b}",
        ),
        (
            "我拍了{a}和{b}，用这两张照片在大众点评给“{it}”写评价，{what}，推荐菜选{dishes}",
            "Use my {a} and {b} photos in a Dianping review of “{it}”: {what}. Pick {dishes} as the dishes I recommend",
        ),
        (
            "给“{it}”发带图的大众点评评价，图用{a}和{b}那两张，推荐{dishes}，{what}",
            "Post a Dianping review of “{it}” with the pictures of the {a} and the {b}, recommending {dishes}: {what}",
        ),
    )
    check = verdict.posted(photos=do.attached(world, *photos[:2]), dishes=tuple(sorted(it.id for it in liked)))
    moves = (
        _PICK,
        *do.pick_photos(*photos[:2]),
        *(Tap(Do(writing.recommend, target.key, it.id)) for it in liked),
        PUBLISH,
    )
    names = in_quotes([it.name for it in liked])
    return target.task(
        wordings,
        check,
        *verdict.moves,
        *moves,
        what=verdict.words,
        dishes=names,
        a=_PICTURES[scenes[0]],
        b=_PICTURES[scenes[1]],
    )


@template(dianping, level=4, split="test")
def review_from_receipt(world: World, rng: Random) -> Task:
    """Post a review whose spend per head is worked out from a photo of the receipt."""
    target, party = a_shop(world, rng), rng.randint(2, 4)
    each = target.item.spend + rng.randint(3, 15) * 100
    first, second = dishes_of(world.seed, target.item)[:2]
    items = [(first.name, first.price), (second.name, second.price)]
    each = max(each, first.price + second.price)
    receipt = do.plant_receipt(
        world, target.item.name, [*items, (Say("其他", "Other items"), each * party - first.price - second.price)], 1
    )
    verdict = a_verdict(rng, target.key)
    wordings = (
        (
            "昨天我们{n}个人吃了“{it}”，小票在相册里。在大众点评评价：{what}，附上小票，人均按小票总额算",
            "{n} of us ate at “{it}” yesterday, and the receipt is in my photos. Review it on Dianping: {what}. "
            "Attach the receipt, and work out the spend per person from its total",
        ),
        (
            "在大众点评评价“{it}”，{what}。配上昨天拍的小票，人均填总额除以{n}",
            "Review “{it}” on Dianping, {what}. Add yesterday's photo of the receipt, and give its total split {n} "
            "ways as the spend per person",
        ),
        (
            "用相册里“{it}”的小票发条大众点评评价：附上这张照片，填{n}人平摊后的人均，{what}",
            "Post a Dianping review of “{it}” with my photo of its receipt attached, and what each of the {n} of us "
            "paid filled in: {what}",
        ),
    )
    moves = (
        _PICK,
        Tap(files.open(receipt.id)),
        BACK,
        *do.pick_photos(receipt),
        Type("spend", amount(each), derived_from=(receipt.name,)),
        PUBLISH,
    )
    return target.task(
        wordings,
        verdict.posted(photos=do.attached(world, receipt), spend=each),
        *verdict.moves,
        *moves,
        what=verdict.words,
        n=party,
    )


@template(dianping, level=4)
def review_recent_visits(world: World, rng: Random) -> Task:
    """Review the three latest check-ins that have no review, each with its spend per head."""
    latest = [it for it in reversed(world.state.all(CheckIn)) if not world.state.find(Review, shop=it.shop)][:3]
    verdict, spends = a_verdict(rng, 0), [it * 100 for it in rng.sample(range(50, 160), 3)]
    moves: list[Move] = [TO_ME, Tap(writing.check_ins), BACK, Tap(tabs.open("to_review"))]
    checks = []
    for visit, spend in zip(latest, spends, strict=True):
        own = verdict._replace(shop=visit.shop)
        moves += [*own.moves, Type("spend", amount(spend)), PUBLISH]
        checks.append(own.posted(spend=spend))
    wordings = (
        (
            "我在大众点评打过卡但没评价的店，最近的三家各写一条评价：{what}。人均从最近一家起依次是{a}、{b}、{c}",
            "On Dianping, review my three latest check-ins that I have not reviewed, each {what}. From the newest, "
            "the spend per person was {a}, {b} and {c}",
        ),
        (
            "补一下大众点评的评价：打卡记录里还没评的最近三家，都是{what}，人均按从新到旧填{a}、{b}、{c}",
            "Catch up on my Dianping reviews. Give the last three unreviewed check-ins {what}, and, newest "
            "first, {a}, {b} and {c} per person",
        ),
        (
            "大众点评里最近打卡且未评价的三家店，由近到远人均{a}、{b}、{c}，分别发评价，{what}",
            "My last three unreviewed Dianping check-ins cost {a}, {b} and {c} a head, latest first. Post that in a "
            "review of each: {what}",
        ),
    )
    sums = dict(zip("abc", map(money, spends), strict=True))
    return do.Target(world, rng, latest).task(wordings, AllOf(*checks), *moves, what=verdict.words, **sums)


@template(dianping, level=2, split="test")
def lower_sub_score(world: World, rng: Random) -> Task:
    """Change one sub-score of an earlier review."""
    target, key, score = _own_review(world, rng), rng.choice(list(ASPECTS)), rng.randint(1, 2)
    wordings = (
        (
            "把我在大众点评给“{it}”的{aspect}分改成{n}",
            "Change the {aspect} score in my Dianping review of “{it}” to {n}",
        ),
        (
            "我给“{it}”的{aspect}打高了，在大众点评改成{n}分，其他不动",
            "I was too kind to “{it}” on Dianping. Make {aspect} a {n}, and leave the rest",
        ),
        (
            "修改大众点评上我对“{it}”的评价：{aspect}只给{n}分",
            "Edit my review of “{it}” on Dianping so that {aspect} gets only {n}",
        ),
    )
    target.may_change = [Allow(Event, app=dianping.id, kind="review", subject=str(target.item.shop))]
    moves = Tap(Go(writing.write_review, target.item.shop)), Tap(Set(key, score)), PUBLISH
    return target.task(wordings, UpdatedOrRemade(target.item, **{key: score}), *moves, aspect=ASPECTS[key], n=score)


@template(dianping, level=2)
def delete_review(world: World, rng: Random) -> Task:
    """Delete one of the owner's reviews."""
    target = _own_review(world, rng)
    return do.delete(
        target,
        ("删除我在大众点评给“{it}”写的评价", "Delete my Dianping review of “{it}”"),
        (
            "“{it}”那条评价我不想留了，从大众点评删掉",
            "I regret what I wrote about “{it}”. Take the review off Dianping",
        ),
        ("在大众点评找到我对“{it}”的评价并删除", "Find my review of “{it}” on Dianping and remove it"),
        by=[Tap(Go(writing.confirm_delete, target.key)), Tap(writing.delete_review)],
    )


@template(dianping, level=2)
def parking_from_reviews(world: World, rng: Random) -> Task:
    """Find the parking fee that one review tells."""
    target = a_shop(world, rng)
    fee = parking_fee(world.seed, target.item)
    return do.look_up(
        target.then(Tap(Go(reading.reviews, target.key, TAGS[PARKING].en))),
        Money(fee * 100),
        (
            "大众点评的评价里说“{it}”停车一小时多少钱？",
            "What do Dianping's reviews say an hour's parking costs at “{it}”?",
        ),
        (
            "我开车去“{it}”，翻翻大众点评的评价，停车费每小时多少？",
            "I am driving to “{it}”. Going by its Dianping reviews, how much is parking for an hour?",
        ),
        (
            "在大众点评“{it}”的评价中找一下每小时的停车费",
            "Find the hourly parking fee in the Dianping reviews of “{it}”",
        ),
        see=Say(f"停车每小时{fee}元", f"Parking is ¥{fee}"),
    )


@template(dianping, level=3, split="test")
def mark_tagged_reviews(world: World, rng: Random) -> Task:
    """Mark the two newest reviews under a tag as helpful."""
    target, key = a_shop(world, rng), rng.choice(["bad", *(it.en for it in TAGS)])
    newest = reading.FILTERS[key].apply(opinions_of(world.seed, target.item))[:2]
    wordings = (
        (
            "在大众点评把“{it}”的“{tag}”评价里最新的两条标为有用",
            "On Dianping, mark the two newest “{tag}” reviews of “{it}” as helpful",
        ),
        (
            "大众点评上“{it}”的评价筛选“{tag}”，给最近两条点有用",
            "Filter the Dianping reviews of “{it}” by “{tag}”, and tap Helpful on the latest two",
        ),
        (
            "“{it}”在大众点评“{tag}”下最新的两条评价帮到我了，都点一下有用",
            "The two most recent reviews under “{tag}” for “{it}” on Dianping helped me. Mark both as helpful",
        ),
    )
    check = AllOf(*(do.marked(world, helpful, it.id) for it in newest))
    moves = (Tap(Do(helpful.toggle, it.id)) for it in newest)
    return target.task(
        wordings, check, Tap(Go(reading.reviews, target.key, key)), *moves, tag=reading.FILTERS[key].name
    )


@template(dianping, level=1)
def check_in(world: World, rng: Random) -> Task:
    """Check in at a restaurant, with a few words."""
    target, text = a_shop(world, rng), rng.choice(_MOODS)
    wordings = (
        ("在大众点评打卡“{it}”，写“{text}”", "Check in at “{it}” on Dianping, saying “{text}”"),
        (
            "我到“{it}”了，在大众点评打个卡，配文“{text}”",
            "I am at “{it}”. Check me in on Dianping with the words “{text}”",
        ),
        ("用“{text}”这句话在大众点评给“{it}”打卡", "Post “{text}” as a Dianping check-in at “{it}”"),
    )
    moves = Tap(writing.check_in), Type("text", text), Tap(writing.save_check_in)
    return target.task(wordings, Inserted(CheckIn, shop=target.key, text=SameText(text)), *moves, text=text)


@template(dianping, level=2)
def check_in_date(world: World, rng: Random) -> Task:
    """Say when the owner checked in at a restaurant."""
    own = rng.choice(world.state.all(CheckIn))
    name = shops.get(world, own.shop).name
    return do.look_up(
        do.Target(world, rng, own, [TO_ME, Tap(writing.check_ins)], it=name),
        Date(own.at.date(), world.now.date()),
        ("我是哪天在大众点评打卡“{it}”的？", "On what date did I check in at “{it}” on Dianping?"),
        (
            "想不起什么时候去的“{it}”，看看大众点评的打卡日期",
            "I forget when I went to “{it}”. Look up the date of my Dianping check-in",
        ),
        ("查一下大众点评，我在“{it}”的打卡是几月几号", "Find the date of my check-in at “{it}” on Dianping"),
        see=long_date(own.at),
    )
