"""`phoneworld pictures`: what goes into a pack, and what stays out."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from phoneworld.errors import InputError
from phoneworld.packs import making
from phoneworld.packs.making import make_pack
from phoneworld.packs.pack import open_pack
from phoneworld.packs.recogniser import Belief, decide
from support.packs import photo, share_of


def counts(made):
    return {subject: len(files) for subject, files in made.subjects.items()}


@pytest.mark.parametrize(
    ("file", "subject"),
    [
        ("红烧牛肉面.jpg", "noodles"),
        ("Fried Rice (2).PNG", "fried-rice"),
        ("宫保鸡丁/成品.jpg", "chicken-dish"),
        ("cats/2024/IMG_0012.jpeg", "cat"),
        ("hat/014b2a1b.webp", "hat"),
        ("汉堡/微信图片_20240101.jpg", "burger"),
        ("noodles/cake.jpg", "cake"),
        ("牛肉面/厨房设备.jpg", None),
        ("cats/vet bill/1.jpg", None),
        ("holiday/IMG_1.jpg", None),
        ("烤肠.jpg", None),
    ],
)
def test_a_photograph_is_matched_by_its_name_or_its_folders(tmp_path, file, subject):
    path = photo(tmp_path / "in" / file)
    photo(tmp_path / "in" / "pizza.png")
    made = make_pack([tmp_path / "in"], tmp_path / "pack")
    assert made.subjects.keys() == {"pizza", subject} - {None}
    assert list(made.left_out) == [str(path)] * (subject is None)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_a_pack_holds_upright_pixels_and_nothing_else(tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Secret Owner"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (31.0, 14.0, 0.0)
    extras = {"exif": exif, "comment": "Secret note", "xmp": b"<x>Secret</x>"}
    photo(tmp_path / "Secret trip" / f"Secret cat.{suffix}", size=(1600, 1200), **extras)
    (file,) = make_pack([tmp_path / "Secret trip"], tmp_path / "pack").subjects["cat"]
    with Image.open(tmp_path / "pack" / file) as stored:
        assert stored.size == (540, 720) and not stored.getexif() and [name for name, _ in stored.applist] == ["APP0"]
    assert not any(b"secret" in path.read_bytes().lower() for path in (tmp_path / "pack").rglob("*") if path.is_file())


def test_what_cannot_be_used_is_named_and_the_rest_is_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(making, "MAX_PER_SUBJECT", 2)
    folder = tmp_path / "cat"
    for number, color in enumerate(("red", "red", "green", "blue")):
        photo(folder / f"{number}.jpg", color)
    photo(folder / "4.jpg", size=(20, 20))
    (folder / "5.jpg").write_text("no image")
    (folder / "6.jpg").write_bytes((folder / "0.jpg").read_bytes()[:-200])
    (folder / "._7.jpg").write_text("junk")
    made = make_pack([folder], tmp_path / "pack")
    reasons = {Path(where).stem: reason for where, reason in made.left_out.items()}
    assert counts(made) == {"cat": 2} and reasons.keys() == set("13456")
    for stem, words in zip("13456", ("repeats", "already has 2", "too small", "not a PNG", "corrupt"), strict=True):
        assert words in reasons[stem]


def test_the_same_photographs_give_the_same_pack_even_beside_it(tmp_path):
    photo(tmp_path / "in" / "cat.png")
    first, again = (make_pack([tmp_path / "in"], tmp_path / "in" / "pack") for _ in range(2))
    assert first == again and first.digest == open_pack(tmp_path / "in" / "pack").digest
    photo(tmp_path / "in" / "cat.png", "blue")
    assert make_pack([tmp_path / "in"], tmp_path / "in" / "pack").digest != first.digest


def test_no_file_of_the_users_is_lost(tmp_path):
    cat, pack = photo(tmp_path / "in" / "cat.png"), tmp_path / "pack"
    with pytest.raises(InputError, match="left alone"):
        make_pack([cat], tmp_path / "in")
    digest = make_pack([cat], pack).digest
    with pytest.raises(InputError, match="--model"):
        make_pack([photo(tmp_path / "other" / "1.png")], pack)
    assert open_pack(pack).digest == digest
    (pack / "notes.txt").write_text("mine")
    make_pack([cat], pack)
    (pack / "pack.json").write_text((pack / "pack.json").read_text().replace('"cat"', '"dog"'))
    with pytest.raises(InputError, match="changes that would be lost"):
        make_pack([cat], pack)
    assert cat.exists() and (pack / "notes.txt").read_text() == "mine" and open_pack(pack).files_of("dog")


@pytest.mark.parametrize(("name", "reason"), [("gone", "no such"), ("empty", "holds no photographs")])
def test_a_source_without_photographs_is_refused(tmp_path, name, reason):
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match=reason):
        make_pack([photo(tmp_path / "cat.png"), tmp_path / name], tmp_path / "pack")
    assert not (tmp_path / "pack").exists()


def test_an_imported_apps_cards_give_their_pictures_but_not_their_faces(tmp_path):
    (app := tmp_path / "app").mkdir()
    screen = Image.new("RGB", (200, 400), "white")
    screen.paste((250, 0, 250), (20, 40, 120, 140))
    screen.save(app / "home.png")
    titles = ("招牌牛肉面", "今日特惠", "头像")
    cards = [{"id": f"c{n}", "title": it, "screen": "s", "picture": [40, 80, 240, 280]} for n, it in enumerate(titles)]
    page = {"id": "home", "name": "Home", "screens": [{"id": "s", "image": "home.png", "size": [400, 800]}]}
    spec = {
        "version": 2,
        "id": "shop",
        "name": "Shop",
        "start": "s",
        "pages": [page],
        "cards": {"home": {"rows": cards}},
    }
    (app / "app.json").write_text(json.dumps(spec))
    made = make_pack([app], tmp_path / "pack")
    assert counts(made) == {"noodles": 1} and len(made.left_out) == 2
    assert share_of(Image.open(tmp_path / "pack" / made.subjects["noodles"][0])) == 1


@pytest.mark.parametrize(
    ("shares", "best", "by_name", "subject"),
    [
        ({"hat": 0.9}, 0.1, None, "hat"),
        ({"hat": 0.9}, 1e-6, None, None),
        ({"hat": 0.5, "bag": 0.4}, 0.1, None, None),
        ({"pork-dish": 0.45, "beef-dish": 0.45}, 0.1, None, "dish"),
        ({"pork-dish": 0.9}, 0.1, "beef-dish", "beef-dish"),
        ({"old-man": 0.9}, 0.1, "person", "old-man"),
        ({"noodles": 0.1}, 0.1, "noodles", None),
        ({"car": 0.99}, 0.1, "cat", None),
    ],
)
def test_a_model_names_only_what_it_is_sure_of_and_checks_names(shares, best, by_name, subject):
    assert decide(Belief(shares, best), by_name) == subject


@pytest.mark.slow
def test_the_model_matches_unnamed_photographs(tmp_path):
    pytest.importorskip("sentencepiece")
    photos = Path(os.environ.get("PHONEWORLD_PHOTOS", Path(__file__).parents[3] / "shared" / "photos"))
    if not photos.is_dir():
        pytest.skip(f"no photographs in {photos}; set PHONEWORLD_PHOTOS")
    (tmp_path / "in").mkdir()
    for number, kind in enumerate(("shoes", "pants", "hat")):
        shutil.copy(min((photos / "clothing" / kind).iterdir()), tmp_path / "in" / f"{number}.jpg")
    blank = photo(tmp_path / "in" / "cat.png")
    made = make_pack([tmp_path / "in"], tmp_path / "pack", making.MODEL)
    assert counts(made) == {"hat": 1, "shoes": 1, "trousers": 1} and list(made.left_out) == [str(blank)]
