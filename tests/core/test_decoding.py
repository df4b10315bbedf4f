"""Bytes become the text and the pixels that an editor or a viewer shows."""

import json
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from phoneworld import InputError
from phoneworld.storage.files import decode_image, decode_text, image_size, in_natural_order, parse_json, portable_image

CHINESE = st.characters(min_codepoint=0x4E00, max_codepoint=0x9FA5)
WORDS = st.text(CHINESE | st.sampled_from('😀👍🏽é’ü€，。ab +-~{}"1\n'), max_size=12)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(WORDS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.sampled_from(["{}", '{{"instruction": "{}"}}']))
def test_short_unicode_text_is_always_right(words, encoding, frame):
    assert decode_text(frame.format(words).encode(encoding), "file") == frame.format(words)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("Open Pokémon and don’t pay Müller", "cp1252"),
        ("Pay €5 to José", "cp1252"),
        ("打開設定並開啟藍牙", "big5"),
        ("打开设置并开启蓝牙", "gbk"),
        ("美团", "gbk"),
        ("設定を開く", "cp932"),
        ("설정 열기", "cp949"),
        ("Открой настройки", "cp1251"),
        ("Otwórz ustawienia i włącz dźwięk", "cp1250"),
    ],
)
def test_windows_code_pages_are_read_alone_and_deep_in_a_file(words, encoding):
    deep = json.dumps([{"screenshot": "0.png"}] * 20_000 + [words], ensure_ascii=False)
    for text in (words + "\n", deep):
        assert decode_text(text.replace("\n", "\r\n").encode(encoding), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_bytes_that_look_like_ascii_or_like_no_text_mislead_nothing(encoding):
    for count in range(12):
        for words in ("奶茶" + "个性的小店" * count + "桂花乌龙😀", "in \x1b[32m green" * count):
            text = f'{{"instruction": "{words}", "steps": []}}'
            assert decode_text(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("打开设置".encode()[:-1], "cut off"),
        ("打开设置并开启".encode() + b"\xff" + "蓝牙和定位".encode(), "save it as UTF-8"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00" + bytes(range(256)), "not text"),
    ],
)
def test_damaged_text_is_refused(data, reason):
    with pytest.raises(InputError, match=reason):
        decode_text(data, "file")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((words, "gbk") for words in ("Open 美团", "Call 妈妈", "Pay ￥50", "专辑", "Don’t save")),
        *(("Tromsø", "cp1252"), ("naïve search", "cp1252"), ("傳送", "big5"), ("Type да", "cp1251")),
    ],
)
def test_too_few_letters_to_tell_the_code_page_are_right_or_refused(words, encoding):
    try:
        assert decode_text(f"{words}\n".encode(encoding), "file") == f"{words}\n"
    except InputError as error:
        assert "save it as UTF-8" in str(error)


def test_a_repeated_key_is_named():
    with pytest.raises(InputError, match=r"a\.json: the key 'success' is repeated in one object \(False, then True\)"):
        parse_json('{"steps": [{"success": false, "app": 1, "success": true}]}', "a.json")


def test_names_are_in_the_order_of_a_file_manager():
    names = ["2.png", "10.png", "shot.png", "Shot (2).png", "shot (10).png", "step_9.png", "STEP_10.png"]
    assert in_natural_order(reversed(names)) == names


def picture():
    image = Image.new("RGB", (64, 128), "white")
    image.paste((200, 40, 40), (0, 0, 32, 64))
    image.paste((90, 90, 90), (32, 64, 64, 128))
    return image


def saved(image, format, **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def assert_shows(data, expected):
    copy, suffix = portable_image(data, "file")
    plainly = Image.open(BytesIO(copy))
    assert image_size(data, "file") == expected.size and Image.registered_extensions()[f".{suffix}"] == plainly.format
    for image in (decode_image(data, "file"), plainly.convert("RGB"), ImageOps.exif_transpose(plainly).convert("RGB")):
        assert image.mode == "RGB" and np.abs(np.asarray(image, int) - np.asarray(expected.convert("RGB"))).mean() < 3


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_rotated_image_is_upright(format, orientation):
    (marked := picture()).getexif()[274] = orientation
    assert_shows(
        saved(picture(), format, exif=marked.getexif(), **({} if format == "TIFF" else {"quality": 95})),
        ImageOps.exif_transpose(marked),
    )


def test_a_rotated_heic_is_upright():
    assert_shows((Path(__file__).parent / "fixtures" / "turned.heic").read_bytes(), picture())


def test_transparent_parts_are_white():
    pixels = np.array(picture().convert("RGBA"))
    pixels[(pixels == 255).all(-1)] = 0
    clear = Image.fromarray(pixels)
    for data in (saved(clear, "PNG"), saved(clear, "WEBP", lossless=True), saved(clear.quantize(), "PNG")):
        assert_shows(data, picture())
    assert_shows(saved(clear.convert("RGB"), "PNG", transparency=(0, 0, 0)), picture())


def test_other_depths_and_colour_spaces_keep_their_look():
    deep = Image.fromarray(np.array(picture().convert("L")).astype(np.uint16) * 257)
    for format in ("PNG", "TIFF"):
        assert_shows(saved(deep, format), picture().convert("L"))
    assert_shows(saved(picture().convert("CMYK"), "JPEG", quality=95), picture())
    assert_shows(saved(picture(), "GIF"), picture())
    assert_shows(saved(picture(), "JPEG", quality=95, exif=b"Exif\0\0damaged"), picture())


def test_an_ordinary_screenshot_is_copied_byte_for_byte():
    for data, suffix in ((saved(picture().convert("RGBA"), "PNG"), "png"), (saved(picture(), "JPEG"), "jpg")):
        assert portable_image(data, "file") == (data, suffix)
