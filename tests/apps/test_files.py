"""The phone's files, as the Files app, the pickers, the share sheet and the shell reach them."""

from functools import cache

import pytest

from phoneworld.actions import Action
from phoneworld.apps.files import acting, browsing, files
from phoneworld.apps.files.app import access
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import Message
from phoneworld.apps.wechat.screens import files as sending_files
from phoneworld.apps.wechat.screens import sending
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import save_to_phone
from phoneworld.phone import Go
from phoneworld.state import load_tables
from phoneworld.tasks import Open, See, Tap
from phoneworld.tasks.families import attached, pick_photos, plant_file, plant_photo, plant_receipt
from phoneworld.tasks.files import shared
from phoneworld.tasks.wechat import shared as chats
from phoneworld.world import BinnedFile, Contact, File, file_at, file_by_id, path_exists
from support.system_apps import act_out


@cache
def _env():
    apps = ["files", "wechat", "notes", "settings"]
    return SimulatedEnv(apps, track="tools", task="tools.log_reading", locale="en", screenshot=False, max_steps=999)


@pytest.fixture
def env():
    _env().begin(0)
    return _env()


@pytest.fixture
def world(env):
    return env.device.world


def shell(env, command):
    env.act(Action("call", name="shell", arguments={"command": command}))
    return env.episode.message


def texts(env):
    return "\n".join(element.text for element in env.elements())


def test_the_shell_and_the_app_change_the_same_rows(env, world):
    shell(env, "echo hello there > Download/new.txt; mv Documents/CV.pdf Download/me.pdf")
    act_out(env, Open(files), *shared.open_file(file_at(world, "Download/new.txt")), See("hello there"))
    act_out(env, Tap(acting.menu), *shared.put_in("Documents/Work"))
    assert shell(env, "cat Documents/Work/new.txt") == "hello there"
    act_out(env, Open(files), *shared.open_file(file_at(world, "Download/me.pdf")), See("Curriculum vitae"))


def test_a_shared_file_outlives_its_original_and_saves_beside_a_namesake(env, world):
    file, friend = plant_file(world, "Download/plan.pdf", "Plan\nLeave at six"), world.state.all(Contact)[0].id
    act_out(env, Open(files), *shared.share_file(file))
    assert "WeChat" in texts(env) and "Notes" not in texts(env)
    act_out(env, *chats.share_files_to(world, friend))
    assert env.device.desk.top.screen is browsing.search
    shell(env, "echo other > Download/plan.pdf")
    sent = world.state.find(Message, kind="file", chat=friend)
    act_out(env, Open(wechat), *chats.open_chat(world, friend), Tap(sending_files.access.open(sent.file)))
    act_out(env, See("Leave at six"), Tap(save_to_phone))
    assert file_at(world, "Download/plan (1).pdf").pages == ("Plan\nLeave at six",)


def test_a_chat_takes_files_and_photos_from_the_pickers(env, world):
    file, friend = plant_file(world, "Documents/plan.txt", "Six"), world.state.all(Contact)[0].id
    photos = [plant_photo(world, "🐼", days_ago=200), plant_photo(world, "🐧")]
    act_out(env, Open(wechat), *chats.open_chat(world, friend), *chats.send_files(file))
    act_out(env, Tap(sending.attach), Tap(sending.album), Tap(wechat.screens["pick_photo"]), *pick_photos(*photos))
    act_out(env, Tap(sending_files.send_files))
    ids = [message.file for message in world.state.all(Message, kind="file")]
    assert attached(world, file, *photos).test(ids) and not attached(world, *photos).test(ids)
    assert env.device.desk.top.screen.name == "chat"


def test_a_picker_adds_to_the_value_of_its_form_up_to_the_most(env, world):
    photos = [plant_photo(world, scene) for scene in "🐼🐧🐘"]
    act_out(env, Open(wechat))
    for photo in photos:
        env.device.context.run(sending_files.access.pick_photos("proof", most=2))
        act_out(env, *pick_photos(photo))
    assert [file_by_id(world, id).scene for id in env.device.context.get("proof", ())] == ["🐼", "🐧"]


def test_only_pixels_tell_what_a_receipt_says(env, world):
    photo = plant_receipt(world, "Egret Coffee", [("Tea", 1250), ("Cake", 2000)])
    assert photo.drawn[-1] == "TOTAL\t¥32.50"
    act_out(env, Open(files), Tap(Go(browsing.category, "picture")))
    shown = texts(env)
    act_out(env, Tap(access.open(photo.id)))
    shown += texts(env) + shell(env, f"cat {photo.path}")
    assert photo.name in shown and "Egret" not in shown and "32.50" not in shown


def test_a_folder_is_packed_unpacked_and_binned_with_its_files(env, world):
    plant_file(world, "Trip/Days/one.txt", "Walk")
    act_out(env, Open(files), *shared.open_folder(""), *shared.menu_of("/sdcard/Trip"), *shared.zip_as("all"))
    act_out(
        env, *shared.menu_of("/sdcard/all.zip"), Tap(acting.extract), *shared.menu_of("/sdcard/Trip"), *shared.TO_BIN
    )
    assert file_at(world, "all/Trip/Days/one.txt").text == "Walk\n"
    assert world.state.find(BinnedFile, path="/sdcard/Trip/Days/one.txt") and not path_exists(world, "Trip")


def test_a_folder_cannot_be_moved_into_itself(env, world):
    before = world.state.all(File)
    act_out(
        env,
        Open(files),
        *shared.open_folder(""),
        *shared.menu_of("/sdcard/Documents"),
        *shared.put_in("Documents/Work"),
    )
    assert world.state.all(File) == before and env.device.desk.top.screen is acting.destination


@pytest.mark.parametrize("name", ["", "..", "a/b", "CV-old.pdf", "Work"])
def test_a_bad_or_taken_name_is_refused(env, world, name):
    before = world.state.all(File)
    act_out(env, Open(files), *shared.find("CV"), *shared.menu_of("/sdcard/Documents/CV.pdf"), *shared.rename_to(name))
    assert world.state.all(File) == before and env.device.desk.top.screen is acting.rename


def test_rows_that_were_stored_with_only_a_text_load():
    row = {"id": 7, "path": "/sdcard/a.txt", "text": "hi", "size": 0, "modified": "2026-01-05T10:00:00"}
    assert load_tables({"phone.files": [row]})[File][7].bytes == 2
