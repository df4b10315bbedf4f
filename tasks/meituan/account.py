"""The owner's account: addresses, favourites, coupons, profile and settings."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.meituan.app import address_screens, meituan
from phoneworld.apps.meituan.features import favourites, owner_profile
from phoneworld.apps.meituan.records import Coupon, Favourite
from phoneworld.apps.meituan.screens import coupons, profile, saved, settings, shops
from phoneworld.formats import money, tenths
from phoneworld.kit.addresses import LABELS, NEW, PLACES, Address, delete_address, random_door, save_address
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.meituan.constraints import constrained_shop
from phoneworld.tasks.meituan.shared import named_shop, new_shop, open_tab
from phoneworld.verifiers import AllOf, Check, Deleted, Infeasible, Inserted, OnScreen, SameText, Updated
from phoneworld.world import Person, make_person

OPEN_ME = open_tab(profile.me)
OPEN_ADDRESSES = (OPEN_ME, Tap(address_screens.manage))
NEW_NICKNAMES = (
    Say("火锅研究员", "HotpotScholar"),
    Say("周末不做饭", "NoCookingSunday"),
    Say("三分糖", "LightSugar"),
    Say("深夜食堂常客", "MidnightDiner"),
)


class NewAddress(NamedTuple):
    place: Say
    door: Say
    person: Person

    @property
    def words(self) -> Say:
        return say(
            "地址“{place}”，门牌号“{door}”，收货人{name}，手机{phone}",
            "place “{place}”, door “{door}”, name {name}, mobile {phone}",
            place=self.place,
            door=self.door,
            name=self.person.name,
            phone=self.person.phone,
        )

    @property
    def moves(self) -> list[Move]:
        typed: dict[str, Words] = {
            "place": self.place,
            "door": self.door,
            "name": self.person.name,
            "phone": self.person.phone,
        }
        return [Tap(Go(address_screens.edit, NEW)), *(Type(*pair) for pair in typed.items()), Tap(save_address)]

    def check(self, **fields: Any) -> Check:
        return Inserted(
            Address,
            place=SameText(self.place),
            door=SameText(self.door),
            name=SameText(self.person.name),
            phone=self.person.phone,
            **fields,
        )


def draw_address(world: World, rng: Random) -> NewAddress:
    place = rng.choice([place for place in PLACES if not world.state.find(Address, place=world.tr(place))])
    return NewAddress(place, random_door(rng), make_person(rng))


@template(meituan, level=3)
def add_address(world: World, rng: Random) -> Task:
    """Fill in a new address, with a label."""
    new, label = draw_address(world, rng), rng.choice(("home", "work", "school"))
    *filling, save = new.moves
    return Task(
        instruction=wording(
            rng,
            ("新增一个收货地址：{address}，标签选“{label}”", "Add a delivery address: {address}, labelled {label}"),
            ("帮我存个“{label}”标签的新地址：{address}", "Save a new address with the label {label}: {address}"),
            (
                "我有个新的收货地址要存，标签用“{label}”：{address}",
                "I've got somewhere new for deliveries. Label it {label}: {address}",
            ),
            address=new.words,
            label=LABELS[label],
        ),
        verifier=new.check(label=label),
        solution=[*OPEN_ADDRESSES, *filling, Tap(Set("label", label)), save],
        milestones=(OnScreen(address_screens.edit, NEW),),
    )


def _change_phone(world: World, rng: Random, ask: bool) -> Task:
    address, phone = rng.choice(world.state.all(Address)), make_person(rng).phone
    told = (
        ("把{place}那个地址的手机号改成{phone}", "Change the mobile number of my {place} address to {phone}"),
        ("{place}的收货电话换成{phone}", "The number for deliveries to {place} is now {phone}. Update it"),
        (
            "送到{place}的外卖以后打{phone}，把地址里的电话改一下",
            "Riders coming to {place} should ring {phone} from now on. Change the number on that address",
        ),
    )
    untold = (
        (
            "{place}那个地址的手机号换了，帮我更新一下",
            "The mobile number for my {place} address has changed. Update it",
        ),
        ("把{place}的收货电话改成我的新号码", "Put my new number on the {place} address"),
        (
            "{place}那个地址留的还是旧手机号，改成新的",
            "My {place} address still has my old mobile number. Swap in the new one",
        ),
    )
    target = do.Target(world, rng, address, OPEN_ADDRESSES, place=address.place)
    moves: list[Move] = [Tap(Go(address_screens.edit, address.id)), Type("phone", phone), Tap(save_address)]
    task = do.edit(target, {"phone": phone}, *(untold if ask else told), by=moves)
    reply = say("新号码是{phone}。", "The new number is {phone}.", phone=phone)
    if ask:
        return after_asking(task, Say("新的手机号是多少？", "What is the new number?"), reply)
    return replace(task, user_knows=reply)


@template(meituan, level=2)
def change_address_phone(world: World, rng: Random) -> Task:
    """Edit one field of an address."""
    return _change_phone(world, rng, ask=False)


@template(meituan, level=2)
def change_phone_asking(world: World, rng: Random) -> Task:
    """Edit a field whose new value only the user knows."""
    return _change_phone(world, rng, ask=True)


@template(meituan, level=2, split="test")
def set_default_address(world: World, rng: Random) -> Task:
    """Make another address the default."""
    old, new = world.state.all(Address, default=True)[0], rng.choice(world.state.all(Address, default=False))
    return Task(
        instruction=wording(
            rng,
            ("把{place}设为默认收货地址", "Make {place} my default address"),
            ("以后默认送到{place}，改一下默认地址", "From now on deliver to {place} by default. Change the setting"),
            (
                "我现在基本都在{place}收外卖，设成默认地址吧",
                "I get most of my deliveries at {place} now, so that should be the default address",
            ),
            place=new.place,
        ),
        verifier=AllOf(Updated(new, default=True), Updated(old, default=False)),
        solution=[*OPEN_ADDRESSES, Tap(Go(address_screens.edit, new.id)), Tap(Set("default", True)), Tap(save_address)],
    )


@twin_templates(meituan, infeasible="delete_missing_address", level=2)
def remove_address(world: World, rng: Random, feasible: bool) -> Task:
    """Delete an address, unless there is none at that place."""
    address = rng.choice(world.state.all(Address, default=False))
    place = address.place if feasible else draw_address(world, rng).place
    target = do.Target(world, rng, address, OPEN_ADDRESSES, place=place)
    wordings = (
        ("删除{place}的收货地址", "Delete my {place} address"),
        ("我不会再去{place}了，把那个地址删掉", "I won't be at {place} any more, so remove that address"),
        (
            "收货地址里{place}那条用不上了，删了吧",
            "There's an address at {place} in my list that I no longer use. Get rid of it",
        ),
    )
    if not feasible:
        return target.task(wordings, Infeasible(address.line))
    moves = [Tap(Go(address_screens.edit, address.id)), Tap(address_screens.confirm_delete), Tap(delete_address)]
    return do.delete(target, *wordings, by=moves)


@template(meituan, level=2)
def favourite_shop(world: World, rng: Random) -> Task:
    """Save one branch of a brand."""
    return do.mark(
        favourites["shop"],
        named_shop(world, rng, milestone=shops.shop),
        ("收藏{shop}", "Save {shop} to my favourites"),
        ("把{shop}这家店加到我的收藏里", "Add the shop {shop} to my favourites"),
        ("{shop}挺不错的，收藏一下", "I really like {shop}. Favourite it"),
    )


@template(meituan, level=3)
def favourite_under_constraints(world: World, rng: Random) -> Task:
    """Save the one shop that meets three conditions."""
    shop, words, route = constrained_shop(world, rng, lambda shop: not favourites["shop"].has(world, shop.id))
    return do.mark(
        favourites["shop"],
        do.Target(world, rng, shop, route, milestones=[OnScreen(shops.shop, shop.id)], shop=words),
        ("收藏{shop}", "Save {shop} to my favourites"),
        ("找到{shop}，加入收藏", "Find {shop}, and add it to my favourites"),
        ("我想收藏一家店：{shop}", "There's one I want in my favourites: {shop}"),
    )


@template(meituan, level=3, split="test")
def prune_favourites(world: World, rng: Random) -> Task:
    """Remove every favourite shop under a rating."""
    everything = meituan.content(world).shops
    for fits in (lambda shop: shop.rating <= 42, lambda shop: shop.rating >= 47):
        favourites["shop"].add(world, new_shop(world, rng, fits).id)
    mine, bar = world.state.all(Favourite, kind="shop")[::-1], rng.randint(43, 46)
    poor = [row for row in mine if everything[row.item_id].rating < bar]
    return Task(
        instruction=wording(
            rng,
            ("把收藏的商家里评分低于{bar}的都删掉", "Remove every favourite shop rated under {bar}"),
            (
                "清理收藏：评分不到{bar}的商家全部取消收藏",
                "Tidy my favourites: drop all the shops with a rating below {bar}",
            ),
            (
                "收藏的商家里有些评分不行，低于{bar}的都取消收藏",
                "Some of my favourite shops have poor ratings. Unsave all those under {bar}",
            ),
            bar=tenths(bar),
        ),
        verifier=AllOf(*map(Deleted, poor)),
        solution=[
            OPEN_ME,
            Tap(saved.favourites),
            Tap(saved.set_editing),
            *(Tap(Do(saved.tick, row.id)) for row in poor),
            Tap(saved.confirm_unsave),
            Tap(saved.delete_ticked),
        ],
    )


@template(meituan, level=1)
def claim_coupon(world: World, rng: Random) -> Task:
    """Claim one coupon of many."""
    offer = rng.choice(coupons.offers(world))
    return Task(
        instruction=wording(
            rng,
            ("去领券中心领取“{title}”，别的不要领", "Claim the {title} coupon in the coupon centre, and no other"),
            ("在领券中心只领那张{sum}的红包", "In the coupon centre, claim only the {sum} coupon"),
            (
                "领券中心有张“{title}”，我只要这一张，领一下",
                "There's a {title} coupon in the coupon centre. That's the only one I want, so claim it",
            ),
            title=offer.title,
            sum=money(offer.save),
        ),
        verifier=Inserted(Coupon, id=offer.id),
        solution=[Tap(coupons.coupon_centre), Tap(Do(coupons.held.claim, offer.id))],
    )


@template(meituan, level=2)
def change_nickname(world: World, rng: Random) -> Task:
    """Edit the profile."""
    name = join(rng.choice(NEW_NICKNAMES), str(rng.randint(1, 999)), by="")
    return do.edit(
        do.Target(world, rng, owner_profile.row(world), [OPEN_ME, Tap(profile.details)]),
        {"nickname": name},
        ("把我的昵称改成“{nickname}”", "Change my nickname to “{nickname}”"),
        ("我想换个昵称，就叫“{nickname}”", "I want a new nickname: “{nickname}”"),
        ("昵称用腻了，换成“{nickname}”吧", "I'm tired of my nickname. Make it “{nickname}”"),
        by=[Tap(Go(profile.edit_text, "nickname")), Type("nickname", name), Tap(profile.save_text)],
    )


@template(meituan, level=1)
def flip_setting(world: World, rng: Random) -> Task:
    """Turn one setting on or off."""

    def route(field: str) -> list[Move]:
        page = next(page for page, (_, fields) in settings.PAGES.items() if field in fields)
        return [OPEN_ME, Tap(settings.settings), Tap(Go(settings.switches, page))]

    return do.toggle(
        world,
        rng,
        settings.preferences,
        route,
        ("在美团设置里{a}", "In Meituan's settings, {a}"),
        ("帮我{on_off}美团的“{it}”开关", "Switch Meituan's “{it}” {on_off}"),
        ("美团有个“{it}”的设置，我想把它{on_off}", "Meituan has a setting called “{it}”. I want it {on_off}"),
        count=1,
    )
