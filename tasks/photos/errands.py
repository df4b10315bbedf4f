"""Long errands, which join reading, editing, albums and sharing."""

from random import Random

from phoneworld.apps.photos import acting, browsing, editing, viewing
from phoneworld.apps.photos.app import Captioned, Favourite, key_of, photos, pictures
from phoneworld.formats import two_decimals
from phoneworld.kit import QUERY
from phoneworld.kit.retouching import Retouch
from phoneworld.language import pairs
from phoneworld.phone import Go, Set, World
from phoneworld.tasks import Move, Press, Slide, Tap, Task, Type, template, wording
from phoneworld.tasks.photos import shared
from phoneworld.tasks.photos.shared import SHOPS, choose, plant_receipts
from phoneworld.verifiers import AllOf, Inserted, Just, Money

CLAIMS = pairs("报销|Expenses;待报销|To claim;办公室采购|Office supplies")


@template(photos, level=4)
def caption_receipts(world: World, rng: Random) -> Task:
    """Caption each of a shop's receipts with its total."""
    shop, *others = rng.sample(SHOPS, 3)
    own = {it.file: it.total for it in plant_receipts(world, rng, [*[shop] * 4, *others])[:4]}
    every = pictures(world, ("look", "receipt"))
    moves = shared.read_through(world, "receipt", every[:1])
    for at, file in enumerate(every):
        if at:
            moves.append(Slide(Set(viewing.AT, file.id), pages=1, free=True))
        if file in own:
            typed = Type(viewing.CAPTION, two_decimals(own[file]), derived_from=(file.name,))
            moves += [Tap(viewing.photo_menu), shared.entry(viewing.edit_caption), typed, Tap(viewing.save_caption)]
    return Task(
        instruction=wording(
            rng,
            (
                "给相册里每张{shop}的小票添加说明，只写它的合计金额",
                "Caption every {shop} receipt in Photos with its total, and nothing else",
            ),
            (
                "我想按金额搜到{shop}的小票。把每张的合计写进照片说明，别写其他内容",
                "I want to search my {shop} receipts by amount. Make each photo's caption just its total",
            ),
            (
                "逐张看{shop}小票的照片，说明里只填那张的合计",
                "Go through the photos of my {shop} receipts, and put only the total in the caption of each",
            ),
            shop=shop,
        ),
        verifier=AllOf(*(Inserted(Captioned, photo=key_of(it), text=Just(Money(total))) for it, total in own.items())),
        solution=moves,
    )


@template(photos, level=4, split="test")
def claim_expenses(world: World, rng: Random) -> Task:
    """Put two shops' receipts in a new album, and send them to someone."""
    a, b, c, d = rng.sample(SHOPS, 4)
    files = [it.file for it in plant_receipts(world, rng, [a, a, b, b, c, c, d])[:4]]
    name, person = rng.choice(CLAIMS), shared.a_person(world, rng)
    return Task(
        instruction=wording(
            rng,
            (
                "把{a}和{b}的小票照片都放进新影集“{name}”，再在相册里把这些小票发给{who}",
                "Put all my receipt photos from {a} and {b} in a new album “{name}”, and send them to {who} in Photos",
            ),
            (
                "{who}要{a}和{b}的所有小票。用相册发过去，并用它们建一个影集“{name}”",
                "{who} needs every receipt from {a} and {b}. Send them in Photos, and make an album “{name}” of them",
            ),
            (
                "新建影集“{name}”，只放{a}和{b}的全部小票，然后用相册把它们发给{who}",
                "Make an album “{name}” with all the {a} and {b} receipts and no others, then send those to "
                "{who} within Photos",
            ),
            a=a,
            b=b,
            name=name,
            who=person,
        ),
        verifier=AllOf(shared.album_made(name, files), shared.all_sent(world, person, files)),
        solution=[
            *shared.read_through(world, "receipt", pictures(world, ("look", "receipt"))),
            Press("back"),
            *choose(files),
            *shared.into_new_album(name),
            *choose(files),
            *shared.send_to(person),
        ],
    )


@template(photos, level=4)
def album_for_each_trip(world: World, rng: Random) -> Task:
    """Make an album of each of three places."""
    places = rng.sample(shared.trips(world), 3)
    moves: list[Move] = [shared.TO_COLLECTIONS, Tap(browsing.places)]
    for at, place in enumerate(places):
        moves += [Press("back")] if at else []
        moves += [Tap(Go(browsing.collection, ("place", world.tr(place))))]
        moves += [*shared.choose_all(shared.taken_in(world, place)), *shared.into_new_album(place)]
    return Task(
        instruction=wording(
            rng,
            (
                "新建影集“{a}”“{b}”和“{c}”，各放入在该地拍的全部照片",
                "Make the albums “{a}”, “{b}” and “{c}”, each with all the photos taken in that place",
            ),
            (
                "我去过{a}、{b}和{c}。每个地方建一个影集，只用地名命名，放进那里的所有照片",
                "I've been to {a}, {b} and {c}. Give each an album, named just after the place, with all its photos",
            ),
            (
                "按地点整理照片：在三个地方拍的照片分别全部放进同名的新影集“{a}”“{b}”“{c}”",
                "Sort my photos by place: all those from “{a}”, “{b}” and “{c}” go into three new albums with "
                "those names",
            ),
            a=places[0],
            b=places[1],
            c=places[2],
        ),
        verifier=AllOf(*(shared.album_made(place, shared.taken_in(world, place)) for place in places)),
        solution=moves,
    )


@template(photos, level=4, split="test")
def matching_prints(world: World, rng: Random) -> Task:
    """Edit three photos alike, and add the copies to the favourites."""
    shots = shared.plant_shots(world, rng, 3)
    edits = Retouch(rng.choice(("square", "wide", "portrait")), rng.choice(("warm", "cool", "rose", "faded")))
    moves: list[Move] = [Tap(browsing.search)]
    for at, shot in enumerate(shots):
        moves += [Press("back")] if at else []
        moves += [Type(QUERY, shot.query, submit=True, free=True), shared.look_at(shot.file)]
        moves += [*shared.retouch(edits), Tap(acting.favourite)]
    copies = [editing.edited(shot.file, edits) for shot in shots]
    return Task(
        instruction=wording(
            rng,
            (
                "给{a}、{b}和{c}各存一个副本，用“{filter}”滤镜并裁剪为{crop}，再收藏这三个副本",
                "Save a copy each of {a}, {b} and {c} with the {filter} filter and the {crop} crop, and "
                "favourite the three copies",
            ),
            (
                "我要冲印{a}、{b}和{c}。每张都加“{filter}”滤镜、裁成{crop}后保存副本，只收藏副本",
                "I'm printing {a}, {b} and {c}. Give each the {filter} filter, crop it to {crop} and save a "
                "copy; favourite only the copies",
            ),
            (
                "“{filter}”滤镜加{crop}裁剪：照这样给{a}、{b}和{c}各做一个副本，并把副本加入收藏",
                "{filter} filter, {crop} crop: make one such copy of {a}, of {b} and of {c}, and add the copies "
                "to my favourites",
            ),
            a=shots[0].name,
            b=shots[1].name,
            c=shots[2].name,
            filter=editing.FILTER_NAMES[edits.filter],
            crop=editing.CROP_NAMES[edits.crop],
        ),
        verifier=AllOf(*(shared.copy_saved(shot.file, edits) for shot in shots), shared.all_marked(Favourite, copies)),
        solution=moves,
    )
