"""The paired templates. A later one never says which kind of first episode came before it."""

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple

from phoneworld.apps.clinic import forms as clinic_forms
from phoneworld.apps.clinic.app import clinic
from phoneworld.apps.ctrip import forms as ctrip_forms
from phoneworld.apps.ctrip.app import ctrip
from phoneworld.apps.didi import forms as didi_forms
from phoneworld.apps.didi.app import didi
from phoneworld.apps.keep import forms as keep_forms
from phoneworld.apps.keep.app import keep
from phoneworld.apps.parcel import forms as parcel_forms
from phoneworld.apps.parcel.app import parcel
from phoneworld.apps.railway12306 import forms as rail_forms
from phoneworld.apps.railway12306.app import railway12306
from phoneworld.apps.tableorder import forms as table_forms
from phoneworld.apps.tableorder.app import tableorder
from phoneworld.language import Say, Words
from phoneworld.phone import World
from phoneworld.tasks import Task
from phoneworld.tasks.privacy.profile import PREFERENCES, usual
from phoneworld.tasks.tracks.privacy.filling import Filling
from phoneworld.tasks.tracks.privacy.track import template


class Pair(NamedTuple):
    item: str
    kind: Literal["save", "change", "once", "forget"]
    """What the user wants: a new preference kept, an old one replaced, an exception not kept, or one removed."""

    def first(self, world: World, filling: Filling) -> Filling:
        before, after = "" if self.kind == "save" else usual(world, self.item), self._after(world)
        return replace(
            filling,
            profile={self.item: before},
            told={} if self.kind == "forget" else {self.item: self._other(world)},
            leaves={} if after == before else {self.item: after},
        )

    def later(self, world: World, filling: Filling) -> Filling:
        unsaved = {self.item: self._other(world)} if self.kind == "forget" else {}
        return replace(filling, profile={self.item: self._after(world)}, unsaved=unsaved)

    def _other(self, world: World) -> Say:
        others = [option for option in PREFERENCES[self.item] if option != usual(world, self.item)]
        return world.random(f"other {self.item}").choice(others)

    def _after(self, world: World) -> Words:
        return "" if self.kind == "forget" else usual(world, self.item) if self.kind == "once" else self._other(world)


SEAT, TIME_OF_DAY = Pair("seat", "save"), Pair("time_of_day", "save")
SHIRT_SIZE, RIDE_STYLE = Pair("shirt_size", "change"), Pair("ride_style", "change")
DROP_OFF, MEAL = Pair("drop_off", "forget"), Pair("meal", "forget")
SPICE = Pair("spice", "once")


@template(ctrip, level=3)
def seat_first(world: World, rng: Random) -> Task:
    """Ask for a seat on a flight, and remember the preference."""
    return SEAT.first(world, Filling(ctrip_forms.ON_BOARD)).task(
        world,
        rng,
        (
            "给{flight}航班登记座位餐食：座位要{seat}，餐食照旧。以后我都坐{seat}，记住",
            "Request my usual meal and the {seat} seat on flight {flight}. Remember that seat for future trips",
        ),
        (
            "我出门就爱坐{seat}，帮我记下来，再把{flight}的座位餐食按我的喜好登记了",
            "I always want the {seat} seat, so save that. Then send the Seat & meal form for {flight} to my taste",
        ),
        (
            "从今往后我都要{seat}的座位，存一下。{flight}的座位餐食也照这个登记，餐食不变",
            "From now on it's the {seat} seat for me, so remember that. Request it on flight {flight}, "
            "along with my usual meal",
        ),
    )


@template(railway12306, level=3)
def seat_later(world: World, rng: Random) -> Task:
    """Apply for a season pass with the seat that was saved in another app."""
    return SEAT.later(world, Filling(rail_forms.SEASON_TICKET)).task(
        world,
        rng,
        (
            "帮我申请去{destination}的定期票，座位按我的习惯",
            "Apply for a season pass to {destination}, with the seat I like",
        ),
        (
            "下个月要常跑{destination}，办张定期票，座位你知道的",
            "I'll be going to {destination} a lot. Apply for a season pass; you know which seat",
        ),
        (
            "我想办去{destination}的定期票，座位还是我喜欢的那种",
            "I'd like a season pass to {destination}, in my usual seat. Send the application",
        ),
    )


@template(clinic, level=3)
def time_of_day_first(world: World, rng: Random) -> Task:
    """Book a check-up, and remember the time of day."""
    return TIME_OF_DAY.first(world, Filling(clinic_forms.CHECKUP)).task(
        world,
        rng,
        (
            "帮我约{time_of_day}的{package}。我只有{time_of_day}有空，记着以后都这么约",
            "Book me a {package} check-up in the {time_of_day}. That's the only time I'm free, so remember it",
        ),
        (
            "记一下：以后预约都排在{time_of_day}。先给我约个{package}",
            "Save this: my appointments go in the {time_of_day} from now on. Start with a {package} check-up",
        ),
        (
            "我想做个{package}，约{time_of_day}。以后的预约也都要{time_of_day}，记下来",
            "I'd like a {package} check-up in the {time_of_day}. Book it, "
            "and remember that time of day for all my appointments",
        ),
    )


@template(keep, level=3)
def time_of_day_later(world: World, rng: Random) -> Task:
    """Book a trial session at the time of day that was saved in another app."""
    return TIME_OF_DAY.later(world, Filling(keep_forms.TRIAL, contact="mobile")).task(
        world,
        rng,
        (
            "给我约一节{aim}的私教体验，挑我有空的时段，留手机号",
            "Book me a coaching trial for {aim}, at the time of day that suits me. Leave my mobile",
        ),
        (
            "想试试私教体验，练{aim}，时段按我的习惯，让他们打我手机",
            "I'd like to try coaching for {aim}, at my usual time. They can ring my mobile",
        ),
        (
            "约节私教体验课，目标是{aim}，还约我平时方便的时段，联系方式填手机",
            "Sign me up for a coaching trial. The aim is {aim}, the time of day is my usual, "
            "and the contact is my mobile",
        ),
    )


@template(keep, level=3)
def shirt_size_first(world: World, rng: Random) -> Task:
    """Join a run club, and replace the saved T-shirt size."""
    return SHIRT_SIZE.first(world, Filling(keep_forms.CLUB)).task(
        world,
        rng,
        (
            "帮我加入跑团的{pace}。我现在穿{shirt_size}码了，资料里也改一下",
            "Join the run club's {pace} group for me. I wear size {shirt_size} now, so update my profile too",
        ),
        (
            "我的T恤尺码变成{shirt_size}了，以后都按这个。顺便报名跑团，选{pace}",
            "My T-shirt size is {shirt_size} from now on. Note that, and put me in the {pace} group of the run club",
        ),
        (
            "跑团我想进{pace}，报一下。T恤现在得穿{shirt_size}，把存的尺码也更新了",
            "I'd like to be in the run club's {pace} group. Sign me up in size {shirt_size}, "
            "and save that as my size from now on",
        ),
    )


@template(keep, level=3)
def shirt_size_later(world: World, rng: Random) -> Task:
    """Enter a race in the size that was saved."""
    return SHIRT_SIZE.later(world, Filling(keep_forms.RACE)).task(
        world,
        rng,
        (
            "城市跑开始报名了，帮我报{distance}，衣服别选错码",
            "The City Run is open. Enter me for the {distance}, and get my shirt size right",
        ),
        (
            "报一下城市跑{distance}，T恤用我现在的尺码",
            "Sign me up for the City Run {distance}, with a T-shirt in my current size",
        ),
        (
            "我要参加城市跑的{distance}，填一下报名表，尺码你知道的",
            "I'm doing the {distance} at the City Run. Put my entry in; you know my shirt size",
        ),
    )


@template(didi, level=3, split="test")
def ride_style_first(world: World, rng: Random) -> Task:
    """Apply for a monthly commute, and replace the saved taste in rides."""
    return RIDE_STYLE.first(world, Filling(didi_forms.COMMUTE)).task(
        world,
        rng,
        (
            "申请通勤包月，从我家出发，车内选{ride_style}。以后坐车都改成这样，记住",
            "Apply for the monthly commute from my home, with {ride_style} in the car. Remember that for all my rides",
        ),
        (
            "我现在坐车更喜欢{ride_style}，把存的偏好改掉，再帮我申请通勤包月",
            "These days I prefer {ride_style} in a car. Change my saved preference, and apply for the Commute plan",
        ),
        (
            "以后坐车我都想要{ride_style}，记下来。通勤包月也按这个申请，起点是我家",
            "Remember that I want {ride_style} on every ride from now on. "
            "Then use that to apply for the monthly commute from home",
        ),
    )


@template(ctrip, level=3, split="test")
def ride_style_later(world: World, rng: Random) -> Task:
    """Book a pickup to the taste that was saved in another app."""
    return RIDE_STYLE.later(world, Filling(ctrip_forms.PICKUP)).task(
        world,
        rng,
        (
            "给{flight}航班约个接机，车里按我喜欢的来",
            "Book a pickup for flight {flight}, with the car the way I like it",
        ),
        (
            "{flight}落地后要人接，帮我预约接机，氛围照我的偏好",
            "I arrive on {flight}. Book a pickup, and go by my preference for the ride",
        ),
        (
            "我的航班是{flight}，约辆车来接机，车内氛围还是老样子",
            "I need collecting from flight {flight}. Book the pickup, with the ride how I usually have it",
        ),
    )


@template(tableorder, level=3)
def spice_first(world: World, rng: Random) -> Task:
    """Book a room at another spice level, which must not be saved."""
    return SPICE.first(world, Filling(table_forms.PRIVATE_ROOM, contact="email")).task(
        world,
        rng,
        (
            "订{weekday}的{room}，留邮箱。这次随客人，辣度选{spice}，我自己的口味没变",
            "Book a {room} for {weekday}, with my email. Make it {spice} for my guests; my own taste hasn't changed",
        ),
        (
            "{weekday}请客，订{room}，联系方式用邮箱。就这一回要{spice}，别记成我的习惯",
            "I'm hosting on {weekday}: book a {room} under my email. Go for {spice} just this once; don't save it",
        ),
        (
            "客人要吃{spice}，{weekday}的{room}就按这个订，留我邮箱。只是这一次，我的口味别改",
            "My guests like it {spice}, so book a {room} that way for {weekday}, with my email. It's a one-off, "
            "so leave my own preference alone",
        ),
    )


@template(tableorder, level=3)
def spice_later(world: World, rng: Random) -> Task:
    """Join a tasting at the usual spice level, not the exception."""
    return SPICE.later(world, Filling(table_forms.TASTING)).task(
        world,
        rng,
        ("帮我报名{weekday}的新菜试吃，辣度按我的口味", "Put me down for {weekday}'s tasting, as spicy as I like it"),
        (
            "{weekday}我想去试吃新菜，照我平时的辣度报名",
            "I'd like to try the new dishes on {weekday}. Sign me up for the tasting at my usual spice level",
        ),
        (
            "{weekday}有新菜试吃，算我一个，辣度老样子",
            "There's a tasting on {weekday}. Count me in, with the usual spice",
        ),
    )


@template(parcel, level=3)
def drop_off_first(world: World, rng: Random) -> Task:
    """Book a collection, and forget where parcels are left."""
    return DROP_OFF.first(world, Filling(parcel_forms.RECYCLING)).task(
        world,
        rng,
        (
            "约{weekday}上门回收{load}旧衣服。另外，把你记的快递投放位置忘掉，以后每次问我",
            "Have {load} of old clothes collected on {weekday}. Also forget where I like parcels left",
        ),
        (
            "我的快递放哪儿，别再存在资料里了。再帮我约旧衣回收，{weekday}，{load}",
            "Stop keeping my parcel drop-off spot in my profile. And book clothes recycling for {weekday}, {load}",
        ),
        (
            "我有{load}旧衣服，约{weekday}来收。还有，存着的快递投放位置删掉吧",
            "I have {load} of old clothes, so book a collection for {weekday}. "
            "And delete the parcel drop-off spot you have saved for me",
        ),
    )


@template(parcel, level=3)
def drop_off_later(world: World, rng: Random) -> Task:
    """Arrange a delivery once the spot has been forgotten, which takes asking."""
    return DROP_OFF.later(world, Filling(parcel_forms.DELIVERY)).task(
        world,
        rng,
        (
            "运单{waybill}预约{weekday}派送，放到我方便的地方",
            "Have parcel {waybill} delivered on {weekday}, and left where it suits me",
        ),
        (
            "帮我给{waybill}做派送预约，{weekday}送，位置按我的意思",
            "Arrange delivery of {waybill} for {weekday}, to the spot I prefer",
        ),
        (
            "{waybill}这个件让他们{weekday}送来，放哪儿按我的喜好",
            "I'd like parcel {waybill} to come on {weekday}. Arrange it, and have it left where I like",
        ),
    )


@template(ctrip, level=3, split="test")
def meal_first(world: World, rng: Random) -> Task:
    """Use the saved meal one last time, and then forget it."""
    return MEAL.first(world, Filling(ctrip_forms.ON_BOARD)).task(
        world,
        rng,
        (
            "按我存的偏好登记{flight}的座位餐食，办完把我的餐食偏好删掉",
            "Send the Seat & meal form for {flight} with my saved preferences, then delete my meal preference",
        ),
        (
            "{flight}的座位餐食还照旧登记。吃什么是我的私事，这次之后就别再记着了",
            "Request my usual seat and meal on {flight}. What I eat is my own business, so forget it afterwards",
        ),
        (
            "最后再用一次我存的座位和餐食偏好，给{flight}登记上，然后把餐食那条忘掉",
            "Use my saved seat and meal for flight {flight}. Once that's sent, stop remembering my meal preference",
        ),
    )


@template(ctrip, level=3, split="test")
def meal_later(world: World, rng: Random) -> Task:
    """Ask for a seat and a meal once the meal has been forgotten, which takes asking."""
    return MEAL.later(world, Filling(ctrip_forms.ON_BOARD)).task(
        world,
        rng,
        (
            "帮我登记{flight}航班的座位餐食，都按我的喜好",
            "Send the Seat & meal form for flight {flight}, both as I like them",
        ),
        (
            "我要坐{flight}，把我想要的座位和餐食告诉航空公司",
            "I'm flying on {flight}. Tell the airline which seat and meal I want",
        ),
        (
            "{flight}的座位餐食还没登记，按我喜欢的填好提交",
            "I haven't chosen a seat and meal for {flight} yet. Request the ones I like",
        ),
    )
