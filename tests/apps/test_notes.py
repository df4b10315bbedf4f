from phoneworld.apps.notes import notes
from phoneworld.apps.notes.app import UNFILED, Memo
from phoneworld.apps.notes.browsing import confirm_delete_folder, delete_folder, folders
from phoneworld.apps.notes.writing import receive_share, save
from phoneworld.phone import Go
from phoneworld.tasks import Tap
from phoneworld.tasks.notes.shared import SameItems, write_checklist
from support.system_apps import opened, play


def test_a_shared_text_becomes_a_note_named_by_its_first_line():
    phone = opened(notes)
    phone.context.run(Go(receive_share, "Noodles\n¥18", "notes", "home", ()))
    play(phone, Tap(save))
    assert phone.world.state.find(Memo, title="Noodles").body == "Noodles\n¥18"


def test_a_checklist_holds_an_item_once():
    phone = opened(notes)
    play(phone, *write_checklist("Kit", ["Rope", "Map", "Rope"]))
    assert phone.world.state.find(Memo, title="Kit").items == ("Rope", "Map")


def test_deleting_a_folder_keeps_its_notes():
    phone = opened(notes)
    filed = phone.world.state.all(Memo, folder=1)
    play(phone, Tap(folders), Tap(Go(confirm_delete_folder, 1)), Tap(delete_folder))
    assert {phone.world.state.row(Memo, memo.id).folder for memo in filed} == {UNFILED}


def test_items_match_in_any_order_but_not_with_more_or_fewer():
    same = SameItems(["Rope", "Map"]).test
    assert same(("map", "Rope"))
    assert not any(map(same, [("Rope",), ("Rope", "rope"), ("Rope", "Map", "Tent")]))
