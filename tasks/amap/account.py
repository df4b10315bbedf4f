"""Saving, reviewing and reporting places, and the owner's settings."""

from collections.abc import Iterator
from random import Random

from phoneworld.apps.amap.app import amap, tabs
from phoneworld.apps.amap.content import COMMENTS, FEATURES, details
from phoneworld.apps.amap.records import (
    LISTS,
    PROBLEMS,
    Report,
    Saved,
    Usual,
    Vehicle,
)
from phoneworld.apps.amap.screens import exploring, profile, spots
from phoneworld.apps.amap.seeding import random_plate
from phoneworld.features import NEW
from phoneworld.features.place_search import KIND_NAMES, NO_SUCH_PLACE, USUAL, by_distance
from phoneworld.kit import QUERY
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.amap.shared import new_place, new_places, open_place, save_to
from phoneworld.verifiers import AllOf, Deleted, Infeasible, Inserted, SameText, empty_search
from phoneworld.world import CATEGORIES, Place, homes, metres_between, places

_NOTES = (
    Say("下次带爸妈来", "Bring my parents next time"),
    Say("从北门进", "Use the north gate"),
    Say("周三人最少", "Quietest on Wednesdays"),
    Say("记得提前预约", "Book ahead"),
)
_TO_SAVED, _TO_PROFILE = Tap(tabs.open("saved")), Tap(tabs.open("me"))


@twin_templates(amap, infeasible="save_missing_place", level=2)
def save_place(world: World, rng: Random, feasible: bool) -> Task:
    """Save a place to a list, unless the map has no such place."""
    place = next(place for place in new_places(world, rng) if place.category in CATEGORIES)
    key = rng.choice(("wish", "weekend"))
    elsewhere = rng.choice(
        (Say("桃湾", "Peach Bay"), Say("铁桥", "Iron Bridge"), Say("鼓楼", "Drum Tower"), Say("松林", "Pine Wood"))
    )
    name = place.name if feasible else join(elsewhere, CATEGORIES[place.category][0], by=Say("", " "))
    instruction = wording(
        rng,
        ("在高德把{it}收藏到“{list}”", "In Amap, save {it} to “{list}”"),
        ("把{it}加进高德的“{list}”收藏夹", "Add {it} to my Amap list “{list}”"),
        ("{it}我想存一下，放到高德收藏的“{list}”里", "I don't want to forget {it}. Keep it in “{list}” on Amap"),
        it=name,
        list=LISTS[key],
    )
    if not feasible:
        evidence = Infeasible(*(empty_search(name, words=words) for words in (exploring.NO_PLACES, NO_SUCH_PLACE)))
        return Task(instruction=instruction, verifier=evidence, solution=do.search_for(exploring.search, name))
    return Task(
        instruction=instruction,
        verifier=Inserted(Saved, id=place.id, list=key),
        solution=[*open_place(place), *save_to(place, key)],
    )


@template(amap, level=4, split="test")
def save_nearest_with_feature(world: World, rng: Random) -> Task:
    """Save, with a note, the nearest place of a kind that has a feature which the very nearest lacks."""

    def options() -> Iterator[tuple[Place, Say, Place]]:
        for centre in new_places(world, rng):
            key = rng.choice([key for key in ("cafe", "restaurant", "park", "gym") if key != centre.category])
            found = by_distance((place for place in places(world) if place.category == key), centre)
            for feature in rng.sample(FEATURES, len(FEATURES)):
                fits = [place for place in found if feature in details(world.seed, place).features]
                clear = len(fits) > 1 and metres_between(centre, fits[1]) - metres_between(centre, fits[0]) > 200
                if clear and fits[0] != found[0] and not world.state.get(Saved, fits[0].id):
                    yield centre, feature, fits[0]

    (centre, feature, place), note = next(options()), rng.choice(_NOTES)
    *choose, done = save_to(place, "wish")
    return Task(
        instruction=wording(
            rng,
            (
                "在高德找{it}周边“{kind}”里标有“{has}”的最近一处，收藏到“想去”，备注“{note}”",
                "In Amap, find the “{kind}” place nearest {it} that is marked “{has}”. "
                "Save it to “Want to go” with the note “{note}”",
            ),
            (
                "高德里带“{has}”的“{kind}”，哪个离{it}最近？把它存进“想去”并备注“{note}”",
                "Of Amap's “{kind}” places marked “{has}”, add the closest to {it} to “Want to go”, noting “{note}”",
            ),
            (
                "我想在{it}附近找个有“{has}”的“{kind}”。在高德里挑离那儿最近的，存到“想去”，备注“{note}”",
                "I'm after a “{kind}” place with “{has}” around {it}. Save the closest one to “Want to go” in Amap, "
                "and add the note “{note}”",
            ),
            it=centre.name,
            kind=KIND_NAMES[place.category],
            has=feature,
            note=note,
        ),
        verifier=Inserted(Saved, id=place.id, list="wish", note=SameText(note)),
        solution=[
            *open_place(centre),
            Tap(exploring.surroundings),
            Tap(Go(exploring.around, centre.id, place.category)),
            Tap(Go(spots.place, place.id)),
            *choose,
            Type("note", note),
            done,
        ],
    )


@template(amap, level=1)
def remove_saved_place(world: World, rng: Random) -> Task:
    """Remove a saved place."""
    row = rng.choice(world.state.all(Saved))
    return do.delete(
        do.Target(world, rng, row, [_TO_SAVED], it=places(world)[row.id].name),
        ("在高德取消收藏{it}", "In Amap, remove {it} from my saved places"),
        ("{it}不想留在高德的收藏里了，删掉", "I don't want {it} saved in Amap any more"),
        ("高德收藏里的{it}用不着了，去掉吧", "My saved places in Amap still include {it}. Take it off"),
        by=[Tap(Go(spots.save_place, row.id)), Tap(spots.unsave)],
    )


@template(amap, level=2, split="test")
def move_noted_place(world: World, rng: Random) -> Task:
    """Move the saved place with a certain note to another list."""
    rows = [
        world.state.update(row, note=world.tr(note))
        for row, note in zip(rng.sample(world.state.all(Saved), 3), rng.sample(_NOTES, 3), strict=True)
    ]
    row, key = rows[0], rng.choice([key for key in LISTS if key != rows[0].list])
    return do.edit(
        do.Target(world, rng, row, [_TO_SAVED], note=row.note, list=LISTS[key]),
        {"list": key},
        (
            "把高德收藏里备注是“{note}”的地点移到“{list}”",
            "In Amap, move the saved place with the note “{note}” to “{list}”",
        ),
        (
            "我在高德给一个地点备注过“{note}”，把它的收藏夹改成“{list}”",
            "One of my Amap places has the note “{note}”. Change its list to “{list}”",
        ),
        (
            "高德收藏里有个地方备注着“{note}”，应该放在“{list}”里，挪过去",
            "Find the place I saved in Amap with the note “{note}”. It belongs in “{list}”, so move it there",
        ),
        by=save_to(places(world)[row.id], key),
    )


@template(amap, level=1)
def set_home_or_work(world: World, rng: Random) -> Task:
    """Change the home or work address."""
    usual, key = world.state.row(Usual), rng.choice(list(USUAL))
    place = rng.choice([place for place in homes(world) if place.id not in (usual.home, usual.work)])
    return do.edit(
        do.Target(world, rng, usual, [_TO_PROFILE], key=USUAL[key], it=place.name),
        {key: place.id},
        ("把高德里“{key}”的地址改成{it}", "In Amap, change my “{key}” address to {it}"),
        ("地址变了，在高德把“{key}”设为{it}", "I've moved: set Amap's “{key}” to {it}"),
        (
            "高德里存的“{key}”还是旧地址，现在是{it}，改一下",
            "Amap still has my old “{key}” address. It's {it} now, so update it",
        ),
        by=[Tap(Go(profile.choose_usual, key)), Type(QUERY, place.name), Tap(Do(profile.set_usual, key, place.id))],
    )


@template(amap, level=2)
def review_place(world: World, rng: Random) -> Task:
    """Review a place."""
    target, stars, text = new_place(world, rng), rng.randint(2, 5), rng.choice(COMMENTS)
    return do.rate(
        spots.reviews,
        target,
        stars,
        text,
        ("在高德给{it}打{stars}星，写“{text}”", "In Amap, give {it} {stars} stars and write “{text}”"),
        ("去高德评价{it}：{stars}星，内容是“{text}”", "Review {it} in Amap: {stars} stars, saying “{text}”"),
        (
            "刚去过{it}，想在高德留个{stars}星评价，就写“{text}”",
            "I've just been to {it}. Leave a {stars}-star review on Amap that says “{text}”",
        ),
    )


@template(amap, level=2, split="test")
def report_problem(world: World, rng: Random) -> Task:
    """Report a place's fault, choosing the kind that fits."""
    stories = {
        "closed": Say("已经永久停业了", "it has shut for good"),
        "moved": Say("地图上标的点偏了两条街", "the map shows it two streets off"),
        "phone": Say("号码打过去是别人家", "its number reaches somebody else"),
        "hours": Say("开门比写的晚一小时", "it opens an hour later than listed"),
    }
    target, problem = new_place(world, rng), rng.choice(list(PROBLEMS))
    target.then(Tap(spots.report), Tap(Set("problem", problem)), Tap(spots.send_report), why=stories[problem])
    wordings = (
        ("{it}{why}，在高德按对应类型报错", "Report the right problem with {it} in Amap: {why}"),
        ("在高德给{it}报错：{why}", "About {it}: {why}. Tell Amap with the matching kind of report"),
        (
            "高德上{it}的信息不对：{why}。选对应的类型报个错",
            "Amap has {it} wrong: {why}. Report it under the matching problem",
        ),
    )
    return target.task(wordings, Inserted(Report, place_id=target.key, problem=problem))


@template(amap, level=2)
def replace_car(world: World, rng: Random) -> Task:
    """Delete the old car, and add an electric one."""
    old, plate = world.state.row(Vehicle), random_plate(rng)
    return Task(
        instruction=wording(
            rng,
            (
                "我换了新能源车{plate}，在高德添加它并删除旧车",
                "I now drive an electric car, {plate}. Add it in Amap, and delete the old one",
            ),
            (
                "在高德删掉原来的车，添加新能源车，车牌{plate}",
                "In Amap, replace my car with an electric one whose plate is {plate}",
            ),
            (
                "旧车卖了，高德里那辆删掉，换成新能源车{plate}",
                "I sold my car, so take it out of Amap and add my new electric one, plate {plate}",
            ),
            plate=plate,
        ),
        verifier=AllOf(Deleted(old), Inserted(Vehicle, plate=plate, electric=True)),
        solution=[
            _TO_PROFILE,
            Tap(profile.vehicles),
            Tap(profile.cars.deleting(old.id)),
            *do.fill_form(profile.cars, NEW, {"electric": True, "plate": plate}),
        ],
    )


@template(amap, level=1)
def set_guidance(world: World, rng: Random) -> Task:
    """Set two switches."""
    return do.toggle(world, rng, profile.settings, [_TO_PROFILE, Tap(amap.screens["settings"])])
