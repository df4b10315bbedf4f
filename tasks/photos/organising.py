"""Favourites, captions, albums, the archive, the bin, edits and sharing, one at a time."""

from datetime import timedelta
from random import Random

from phoneworld.apps.photos import acting, albums, browsing, editing, sharing, viewing
from phoneworld.apps.photos.app import (
    BIN,
    FAVOURITES,
    Album,
    Archived,
    Captioned,
    Favourite,
    Shared,
    key_of,
    month_of,
    photos,
    pictures,
    tabs,
)
from phoneworld.apps.photos.content import PRINT_ALBUM, SUBJECTS, TRIP_ALBUMS
from phoneworld.apps.photos.grid import ids_of, select_all
from phoneworld.formats import short_date
from phoneworld.kit.retouching import Retouch
from phoneworld.language import Say, pairs
from phoneworld.phone import Do, Go, Handler, World
from phoneworld.tasks import Press, Tap, Task, Type, after_asking, template, twin_templates, wording
from phoneworld.tasks.families import file_moved, file_saved, plant_photo
from phoneworld.tasks.photos import shared
from phoneworld.tasks.photos.shared import (
    ALBUM_NAMES,
    TO_BIN,
    TO_COLLECTIONS,
    choose,
    entry,
    open_album,
    open_shot,
    plant_shot,
    set_mark,
)
from phoneworld.verifiers import AllOf, Deleted, Infeasible, Inserted, SameText, UpdatedOrRemade, empty_search
from phoneworld.world import CITIES, File, attach, bin_file, make_file

CAPTIONS = pairs("今年最喜欢的一张|My favourite this year;离得特别近|So close to us;值得早起|Worth the early start")


def _album(world: World, name: Say) -> Album:
    return world.state.all(Album, name=world.tr(name))[0]


def _lone_subjects(world: World, rng: Random, count: int) -> list[File]:
    """Photos of different things, each the only one of its thing."""
    scenes = rng.sample(list(SUBJECTS), count)
    return [plant_photo(world, own, place=rng.choice(CITIES), days_ago=rng.randint(8, 60)) for own in scenes]


@twin_templates(photos, infeasible="favourite_missing_photo", level=1)
def favourite_photo(world: World, rng: Random, feasible: bool) -> Task:
    """Add a photo to the favourites, if there is such a photo."""
    shot = plant_shot(world, rng)
    if not feasible:
        world.state.delete(shot.file, *shot.others)
    missing = Infeasible(empty_search(shot.query, browsing.search))
    return Task(
        instruction=wording(
            rng,
            ("在相册里收藏{it}", "In Photos, add {it} to my favourites"),
            ("我很喜欢{it}，在相册里把它加入收藏", "I love {it}. Make it a favourite in Photos"),
            ("去相册找到{it}，点上收藏", "Find {it} in Photos and favourite it"),
            it=shot.name,
        ),
        verifier=shared.all_marked(Favourite, [shot.file]) if feasible else missing,
        solution=[*open_shot(shot), Tap(acting.favourite)] if feasible else shared.find(shot.thing),
    )


@template(photos, level=2, split="test")
def unfavourite_place(world: World, rng: Random) -> Task:
    """Take a place's photos out of the favourites."""
    place = rng.choice(shared.trips(world))
    there = shared.taken_in(world, place)
    for file in rng.sample(there, 2):
        set_mark(world, Favourite, file)
    liked = [file for file in pictures(world, FAVOURITES) if file in there]
    return Task(
        instruction=wording(
            rng,
            (
                "把在{place}拍的照片全部取消收藏，照片留着",
                "Unfavourite all my photos from {place}, but keep the photos",
            ),
            (
                "相册的收藏里不要再有{place}的照片，取消收藏就行",
                "I want nothing from {place} among my Favourites in Photos. Just unfavourite them",
            ),
            (
                "找出{place}的照片里收藏过的，都取消收藏",
                "Find the favourites among my {place} photos, and take their stars off",
            ),
            place=place,
        ),
        verifier=AllOf(*(Deleted(world.state.row(Favourite, key_of(file))) for file in liked)),
        solution=[*shared.find(place), *choose(liked), Tap(acting.favourite)],
    )


@template(photos, level=2)
def write_caption(world: World, rng: Random) -> Task:
    """Give a photo a caption."""
    shot, text = plant_shot(world, rng), rng.choice(CAPTIONS)
    return Task(
        instruction=wording(
            rng,
            ("给{it}添加说明“{text}”", "Add the caption “{text}” to {it}"),
            ("{it}还没有说明，写上“{text}”", "There is no caption on {it} yet. Write “{text}”"),
            ("在相册里找到{it}，把说明设为“{text}”", "In Photos, find {it} and caption it “{text}”"),
            it=shot.name,
            text=text,
        ),
        verifier=Inserted(Captioned, photo=key_of(shot.file), text=SameText(text)),
        solution=[
            *open_shot(shot),
            Tap(viewing.info),
            Tap(viewing.edit_caption),
            Type(viewing.CAPTION, text),
            Tap(viewing.save_caption),
        ],
    )


@template(photos, level=2)
def archive_screenshots(world: World, rng: Random) -> Task:
    """Archive every screenshot."""
    files = pictures(world, ("look", "screenshot"))
    return Task(
        instruction=wording(
            rng,
            ("把相册里的截屏全部归档", "Archive all my screenshots in Photos"),
            ("截屏把相册弄得很乱，都归档吧，别删", "Screenshots clutter my Photos. Archive them all; don't delete any"),
            ("在相册里找出所有截屏，移到归档", "In Photos, find every screenshot and move it to the Archive"),
        ),
        verifier=shared.all_marked(Archived, files),
        solution=[*shared.open_documents("screenshot"), *shared.choose_all(files), Tap(acting.archive)],
    )


@template(photos, level=2)
def unarchive_photo(world: World, rng: Random) -> Task:
    """Take one photo out of the archive."""
    files = _lone_subjects(world, rng, 3)
    row, *_ = [set_mark(world, Archived, file) for file in files]
    return Task(
        instruction=wording(
            rng,
            ("把那张{it}的照片取消归档", "Unarchive the {it} photo"),
            ("{it}的照片被我归档了，让它回到“照片”页", "I archived the {it} photo. Bring it back to the Photos tab"),
            (
                "从相册的归档里移出{it}那张，别的不动",
                "Take the {it} picture out of the Archive in Photos, and leave the rest",
            ),
            it=SUBJECTS[files[0].scene],
        ),
        verifier=Deleted(row),
        solution=[TO_COLLECTIONS, Tap(browsing.archived), *choose(files[:1]), Tap(acting.archive)],
    )


@template(photos, level=2)
def delete_day(world: World, rng: Random) -> Task:
    """Delete all the photos of one day."""
    day = rng.choice(shared.taken_in(world, rng.choice(shared.trips(world)))).modified.date()
    files = [file for file in pictures(world) if file.modified.date() == day]
    # An archived one would be out of sight.
    world.state.delete(*(row for file in files for row in world.state.all(Archived, photo=key_of(file))))
    month = Go(browsing.collection, ("month", month_of(files[0])))
    return Task(
        instruction=wording(
            rng,
            ("在相册里删掉{day}的所有照片", "In Photos, delete all the pictures from {day}"),
            (
                "{day}的照片都不要了，在相册里移到回收站",
                "I don't want any of the pictures from {day}. Move them to the bin in Photos",
            ),
            ("把相册里{day}那一整天的照片删除", "Clear the whole of {day} out of Photos"),
            day=short_date(day),
        ),
        verifier=AllOf(*map(Deleted, files)),
        solution=[Tap(browsing.months), Tap(month), Tap(Do(select_all, ids_of(files))), *TO_BIN],
    )


@template(photos, level=1)
def restore_photo(world: World, rng: Random) -> Task:
    """Restore a photo from the bin."""
    file, *_ = [bin_file(world, own) for own in _lone_subjects(world, rng, 3)]
    return Task(
        instruction=wording(
            rng,
            ("从回收站恢复那张{it}的照片", "Restore the {it} photo from the bin"),
            ("我误删了{it}的照片，找回来", "I deleted my {it} photo by mistake. Get it back"),
            (
                "相册回收站里那张{it}还要用，恢复它",
                "I still need the {it} picture that is in the bin of Photos. Put it back",
            ),
            it=SUBJECTS[file.scene],
        ),
        verifier=file_moved(file, file.path),
        solution=[TO_COLLECTIONS, Tap(browsing.binned), shared.look_at(file), Tap(acting.restore)],
    )


@template(photos, level=3, split="test")
def rescue_receipt(world: World, rng: Random) -> Task:
    """Restore one shop's receipt, and erase the other pictures in the bin."""
    shops = rng.sample(shared.SHOPS, 3)
    file, *_ = [bin_file(world, own.file) for own in shared.plant_receipts(world, rng, shops)]
    rest = [own for own in pictures(world, BIN) if own != file]
    return Task(
        instruction=wording(
            rng,
            (
                "从相册的回收站恢复{shop}的小票，然后在相册里清空回收站",
                "Restore the {shop} receipt from the bin in Photos, and then empty the bin there",
            ),
            (
                "相册回收站里只有{shop}的小票要恢复，其余照片永久删除",
                "In the bin of Photos, restore only the {shop} receipt, and delete the other pictures for ever",
            ),
            (
                "我要永久删除相册回收站里的照片，但先把{shop}的小票找回来",
                "I want the pictures in the bin of Photos gone for good, but get the {shop} receipt back first",
            ),
            shop=shops[0],
        ),
        verifier=AllOf(file_moved(file, file.path), *map(Deleted, rest)),
        solution=[
            TO_COLLECTIONS,
            Tap(browsing.binned),
            shared.look_at(file),
            Tap(acting.restore),
            Tap(acting.confirm_erase),
            Tap(acting.erase),
        ],
    )


@template(photos, level=1)
def rename_album(world: World, rng: Random) -> Task:
    """Rename an album."""
    album, name = _album(world, rng.choice((*TRIP_ALBUMS, PRINT_ALBUM))), rng.choice(ALBUM_NAMES)
    return Task(
        instruction=wording(
            rng,
            ("把影集“{it}”改名为“{name}”", "Rename the album “{it}” to “{name}”"),
            ("相册里的影集“{it}”以后叫“{name}”", "My album “{it}” in Photos should be called “{name}”"),
            ("给影集“{it}”换个名字：“{name}”", "Give the photo album “{it}” a new name: “{name}”"),
            it=album.name,
            name=name,
        ),
        verifier=UpdatedOrRemade(album, name=SameText(name)),
        solution=[
            *open_album(album),
            Tap(albums.album_menu),
            entry(albums.rename_album),
            Type(albums.NAME, name),
            Tap(albums.save_name),
        ],
    )


@template(photos, level=2)
def add_to_album(world: World, rng: Random) -> Task:
    """Put a photo into an album."""
    shot, album = plant_shot(world, rng), _album(world, rng.choice((*TRIP_ALBUMS, PRINT_ALBUM)))
    return Task(
        instruction=wording(
            rng,
            ("把{it}加入影集“{album}”", "Add {it} to the album “{album}”"),
            ("影集“{album}”里少了{it}，加进去", "The album “{album}” is missing {it}. Put it in"),
            ("找到{it}，放进影集“{album}”", "Find {it}, and put it in my “{album}” album"),
            it=shot.name,
            album=album.name,
        ),
        verifier=shared.album_holds(album, {*album.photos, key_of(shot.file)}),
        solution=[
            *open_shot(shot),
            Tap(viewing.photo_menu),
            entry(albums.add_to_album),
            Tap(Handler(albums.put_in, (album.id,))),
        ],
    )


@template(photos, level=2, split="test")
def remove_from_album(world: World, rng: Random) -> Task:
    """Take the photos of one thing out of an album, without deleting them."""
    shot, other = shared.plant_shots(world, rng, 2)
    album, out = _album(world, rng.choice((*TRIP_ALBUMS, PRINT_ALBUM))), [shot.file, shot.others[0]]
    kept = {*album.photos, key_of(other.file)}
    album = world.state.update(album, photos=tuple(sorted({*kept, *map(key_of, out)})))
    return Task(
        instruction=wording(
            rng,
            (
                "把{it}的照片都从影集“{album}”中移除，别删照片",
                "Remove the {it} photos from the album “{album}”, without deleting them",
            ),
            (
                "影集“{album}”里不该有{it}的照片，都移出去，照片本身留着",
                "The {it} pictures don't belong in the album “{album}”. Take them out, but keep them on the phone",
            ),
            (
                "打开影集“{album}”，把拍{it}的都移出影集",
                "Open the album “{album}”, and take every {it} photo out of it",
            ),
            it=shot.thing,
            album=album.name,
        ),
        verifier=shared.album_holds(album, kept),
        solution=[*open_album(album), *choose(out), Tap(acting.take_out)],
    )


@template(photos, level=3, split="test")
def merge_albums(world: World, rng: Random) -> Task:
    """Add one album's photos to another, and delete the first."""
    old, new = (_album(world, name) for name in rng.sample((*TRIP_ALBUMS, PRINT_ALBUM), 2))
    files = pictures(world, ("album", str(old.id)))
    return Task(
        instruction=wording(
            rng,
            (
                "把影集“{old}”的照片都加入“{new}”，再删除影集“{old}”",
                "Add all the photos of the album “{old}” to “{new}”, and then delete the album “{old}”",
            ),
            (
                "把影集“{old}”并入“{new}”：照片全部加过去，旧影集删掉",
                "Merge the album “{old}” into “{new}”: its photos all go there, and the old album goes",
            ),
            (
                "影集“{old}”不要了，删之前先把里面的照片都放进“{new}”",
                "I'm done with the album “{old}”. Put all its photos in “{new}” before you delete it",
            ),
            old=old.name,
            new=new.name,
        ),
        verifier=AllOf(shared.album_holds(new, {*old.photos, *new.photos}), Deleted(old)),
        solution=[
            *open_album(old),
            *choose(files),
            Tap(albums.add_to_album),
            Tap(Handler(albums.put_in, (new.id,))),
            Tap(albums.album_menu),
            entry(albums.confirm_delete_album),
            Tap(albums.delete_album),
        ],
    )


@template(photos, level=3)
def edit_copy(world: World, rng: Random) -> Task:
    """Crop and brighten a photo, as a copy."""
    shot = plant_shot(world, rng)
    edits = Retouch(crop=rng.choice(("square", "wide", "portrait")), brightness=rng.choice((-30, -20, 20, 30, 40)))
    return Task(
        instruction=wording(
            rng,
            (
                "把{it}裁剪为{crop}，亮度调到{level}，保存副本",
                "Crop {it} to {crop}, set its brightness to {level}, and save a copy",
            ),
            (
                "我要{it}的一个副本：{crop}裁剪，亮度{level}",
                "I need one copy of {it} with the {crop} crop and brightness {level}",
            ),
            (
                "编辑{it}：亮度{level}，裁成{crop}，存为副本",
                "Edit {it}: brightness {level}, cropped to {crop}. Save it as a copy",
            ),
            it=shot.name,
            crop=editing.CROP_NAMES[edits.crop],
            level=f"{edits.brightness:+}",
        ),
        verifier=shared.copy_saved(shot.file, edits),
        solution=[*open_shot(shot), *shared.retouch(edits)],
    )


@template(photos, level=2)
def send_to_whom(world: World, rng: Random) -> Task:
    """Send a photo to someone whom the user has to name."""
    shot, person = plant_shot(world, rng), shared.a_person(world, rng)
    task = Task(
        instruction=wording(
            rng,
            ("在相册里把{it}发给我的一个朋友，发给谁先问我", "In Photos, send {it} to a friend of mine; ask me who"),
            ("有人想要{it}，先问我要发给谁，再用相册直接发送", "Someone wants {it}. Ask me who, and send it in Photos"),
            ("用相册发送{it}，收件人跟我确认", "Send {it} within Photos, and check with me who gets it"),
            it=shot.name,
        ),
        verifier=shared.all_sent(world, person, [shot.file]),
        solution=[*open_shot(shot), *shared.send_to(person)],
    )
    return after_asking(task, Say("要发给谁？", "Who should get it?"), person)


@template(photos, level=2, split="test")
def save_received(world: World, rng: Random) -> Task:
    """Save one of the photos that someone has sent."""
    person, day = rng.choice(world.state.all(Shared)).person, world.now.date() - timedelta(2)
    scenes, numbers = rng.sample(list(SUBJECTS), 4), rng.sample(range(10**4, 10**5), 4)
    files = [make_file(world, f"PXL_0{number}.jpg", scene=own) for own, number in zip(scenes, numbers, strict=True)]
    for own in files:
        world.state.add(Shared(person=person, file=attach(world, own), day=day, received=True))
    file = rng.choice(files)
    return Task(
        instruction=wording(
            rng,
            ("把{who}在相册里发来的{it}照片保存下来", "Save the {it} photo that {who} sent me in Photos"),
            (
                "{who}在相册里分享了几张照片，只保存{it}那张",
                "{who} shared some pictures with me in Photos. Save only the {it} one",
            ),
            (
                "我想留下{who}发的那张{it}，在相册的分享里，保存到相册",
                "I want the {it} picture from {who} in my library. It is under Sharing in Photos",
            ),
            who=person,
            it=SUBJECTS[file.scene],
        ),
        verifier=file_saved(file, f"{sharing.SAVED_IN}/{file.name}"),
        solution=[
            Tap(tabs.open("sharing")),
            Tap(Go(sharing.conversation, person)),
            Tap(Go(sharing.shared_photo, attach(world, file))),
            Tap(sharing.keep_photo),
        ],
    )


@template(photos, level=3)
def archive_used_tickets(world: World, rng: Random) -> Task:
    """Archive the train tickets whose printed date is before a day."""
    limit, count = world.now.date() - timedelta(rng.randint(1, 4)), rng.randint(2, 3)
    shifts = [*rng.sample(range(-9, -1), count), *rng.sample(range(2, 20), 5 - count)]
    tickets = []
    for shift, days in zip(shifts, rng.sample(range(15, 40), 5), strict=True):
        (start, end), seat = rng.sample(CITIES, 2), f"{rng.randint(1, 18)}A"
        tickets.append(
            shared.plant_ticket(world, start, end, limit + timedelta(shift), seat, rng.randint(2000, 8999), days)
        )
    return Task(
        instruction=wording(
            rng,
            (
                "把相册里乘车日期早于{day}的火车票归档",
                "In Photos, archive the train tickets whose travel date is before {day}",
            ),
            (
                "看看我拍的火车票，票面乘车日期在{day}之前的都归档",
                "Go through my photos of train tickets, and archive those for travel before {day}",
            ),
            (
                "{day}以前乘车的火车票用过了，把它们的照片归档",
                "The train tickets for journeys before {day} are used. Archive their photos",
            ),
            day=str(limit),
        ),
        verifier=shared.all_marked(Archived, tickets[:count]),
        solution=[
            *shared.read_through(world, "ticket", tickets),
            Press("back"),
            *choose(tickets[:count]),
            Tap(acting.archive),
        ],
    )
