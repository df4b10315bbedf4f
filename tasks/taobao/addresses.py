"""The address book."""

from random import Random

from phoneworld.apps.taobao import tabs
from phoneworld.apps.taobao.app import address_screens, taobao
from phoneworld.kit.addresses import NEW, PLACES, Address, random_door, region_name, save_address
from phoneworld.language import join
from phoneworld.phone import Go, World
from phoneworld.tasks import Tap, Task, Type, template, wording
from phoneworld.tasks import families as do
from phoneworld.verifiers import Inserted, SameText
from phoneworld.world import REGIONS, make_person


@template(taobao, level=3)
def add_address(world: World, rng: Random) -> Task:
    """Add an address in another city, with its province, city and district."""
    province = rng.randrange(1, len(REGIONS))
    city = rng.randrange(len(REGIONS[province].below))
    path = (province, city, rng.randrange(len(REGIONS[province].below[city].below)))
    region, place, door = region_name(REGIONS, path), rng.choice(PLACES), random_door(rng)
    name, phone = make_person(rng)
    assert address_screens.choose_region
    return Task(
        instruction=wording(
            rng,
            (
                "在淘宝新增收货地址：地区{region}，地址“{place}”，门牌号“{door}”，收货人{name}，手机{phone}",
                "Add a Taobao address: region {region}, place “{place}”, door “{door}”, for {name}, mobile {phone}",
            ),
            (
                "帮{name}（{phone}）在淘宝存个收货地址，地区选{region}，地址“{place}”，门牌号“{door}”",
                "Save an address on Taobao for {name} ({phone}). Choose the region {region}; the place is “{place}” "
                "and the door “{door}”",
            ),
            (
                "淘宝加个新地址，在{region}的“{place}”，门牌号“{door}”，寄给{name}，电话{phone}",
                "New Taobao address, please: “{place}” in {region}, door “{door}”. It goes to {name}, on {phone}",
            ),
            region=region,
            place=place,
            door=door,
            name=name,
            phone=phone,
        ),
        verifier=Inserted(
            Address, place=SameText(join(region, place, by=" ")), door=SameText(door), name=SameText(name), phone=phone
        ),
        solution=[
            Tap(tabs.main_tabs.open("me")),
            Tap(address_screens.manage),
            Tap(Go(address_screens.edit, NEW)),
            Tap(address_screens.choose_region),
            *do.turn_to_path(path),
            Type("place", place),
            Type("door", door),
            Type("name", name),
            Type("phone", phone),
            Tap(save_address),
        ],
    )
