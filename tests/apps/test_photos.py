"""Photos: its rules, and that it works on the same files as Files."""

from dataclasses import replace
from functools import cache

import pytest

from phoneworld.apps.files import files
from phoneworld.apps.photos import acting, albums, content, editing, photos, viewing
from phoneworld.apps.photos.app import ALL, BIN, FAVOURITES, Favourite, pictures
from phoneworld.apps.wechat.content import ALBUM
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit.retouching import Retouch, retouch_of
from phoneworld.phone import Go, Set
from phoneworld.tasks import Open, Slide, Tap, Type
from phoneworld.tasks.families import plant_photo, plant_receipt
from phoneworld.tasks.files import finding
from phoneworld.tasks.files import shared as in_files
from phoneworld.tasks.photos import shared
from phoneworld.world import SCENES, file_at, move_file
from support.system_apps import act_out


@cache
def _env():
    return SimulatedEnv(["photos", "files"], task="photos.count_at_place", locale="en", screenshot=False, max_steps=999)


@pytest.fixture
def env():
    _env().begin(0)
    return _env()


@pytest.fixture
def world(env):
    return env.device.world


def test_what_files_deletes_is_restored_here_with_its_star(env, world):
    file = plant_photo(world, "🦉", days_ago=0)
    shared.set_mark(world, Favourite, file)
    act_out(env, Open(files), *in_files.find(file.name), *in_files.menu_of(file.path), *in_files.TO_BIN)
    assert file not in pictures(world)
    act_out(env, Open(photos), shared.TO_COLLECTIONS, Tap("Bin"), *shared.choose(pictures(world, BIN)[:1]))
    act_out(env, Tap(acting.restore))
    assert file_at(world, file.path) == file
    assert move_file(world, file, "Pictures/owl.jpg") in pictures(world, FAVOURITES)


def test_a_receipts_words_are_neither_in_the_tree_nor_searched(env, world):
    file = plant_receipt(world, "Quince Corner", [("Jam", 1250)], days_ago=0)
    act_out(env, Open(photos), shared.look_at(file))
    shown = " ".join(element.text for element in env.elements())
    assert file.name in shown and "Quince" not in shown and "12.50" not in shown
    assert pictures(world, ("query", "Quince")) == []


def test_archiving_in_the_viewer_hides_from_the_timeline_only_and_paging_goes_on(env, world):
    file = plant_photo(world, "🦉", days_ago=0)
    following = pictures(world, ALL)[1]
    act_out(env, Open(photos), shared.look_at(file), Tap(viewing.photo_menu), Tap(acting.archive))
    act_out(env, Slide(Set(viewing.AT, following.id), pages=1))
    assert file not in pictures(world, ALL) and pictures(world, ("query", "owl")) == [file]
    assert env.device.desk.top.values[viewing.AT] == following.id


def test_an_edit_is_a_copy_and_an_unchanged_picture_is_not_saved(env, world):
    file = plant_photo(world, "🦉", days_ago=0)
    act_out(env, Open(photos), shared.look_at(file), Tap(editing.editor), Tap(editing.save_copy))
    assert pictures(world, ("scene", "🦉")) == [file]
    act_out(env, Tap(Set("filter", "warm")), Tap(editing.save_copy))
    assert retouch_of(file_at(world, file.path.replace(".jpg", "-edited.jpg"))) == (file.text, Retouch(filter="warm"))
    assert file_at(world, file.path) == file
    assert retouch_of(replace(file, text="(edited) wide warm lots"))[1] == Retouch()


def test_an_album_can_be_made_empty_and_filled_afterwards(env, world):
    file = plant_photo(world, "🦉", days_ago=0)
    act_out(
        env, Open(photos), shared.TO_COLLECTIONS, Tap(albums.new_album), Type(albums.NAME, "Owls"), Tap(albums.create)
    )
    act_out(env, Tap(Go(albums.add_photos)), Tap(file.name), Tap(albums.put_in))
    (album,) = world.state.all(albums.Album, name="Owls")
    assert pictures(world, ("album", str(album.id))) == [file]


def test_its_pictures_show_nothing_that_other_apps_tasks_name():
    own = {*content.SIGHTS, *content.MEALS, *content.SUBJECTS}
    assert not own & {*SCENES, *ALBUM, *dict(finding.ANIMALS)}
    assert not {*content.SHOPS, *shared.SHOPS} & {*finding.SHOPS}
