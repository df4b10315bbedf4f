"""JPEG files that are put together from bands."""

from io import BytesIO

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from phoneworld.storage import jpeg
from phoneworld.storage.cache import clear_caches


def decoded(data):
    return np.asarray(Image.open(BytesIO(data)))


def in_one_pass(pixels):
    Image.fromarray(pixels).save(data := BytesIO(), "JPEG", quality=90)
    return decoded(data.getvalue())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(1, 70), st.integers(1, 200), st.integers(0, 99))
def test_any_size_decodes_to_the_pixels_of_one_pass(width, height, seed):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)
    pixels[height // 3 : height * 2 // 3] = 255
    assert np.array_equal(decoded(jpeg.jpeg_bytes(pixels)), in_one_pass(pixels))


def test_only_the_bands_that_changed_are_encoded_and_the_bytes_do_not_tell(monkeypatch):
    pixels = np.random.default_rng(0).integers(0, 256, (160, 48, 3), np.uint8)
    jpeg.jpeg_bytes(pixels)
    pixels[40, 7] ^= 255
    encoded, encode = [], jpeg._encoded
    monkeypatch.setattr(jpeg, "_encoded", lambda band: encoded.append(band.shape) or encode(band))
    reused = jpeg.jpeg_bytes(pixels)
    assert encoded == [(16, 48, 3)]
    clear_caches()
    assert jpeg.jpeg_bytes(pixels) == reused


def test_equal_bytes_of_another_shape_a_strided_array_and_other_modes():
    pixels = np.random.default_rng(1).integers(0, 256, (16, 32, 3), np.uint8)
    for own in (pixels, pixels.reshape(8, 64, 3), pixels[:, ::2]):
        assert np.array_equal(decoded(jpeg.jpeg_bytes(own)), in_one_pass(own))
    assert decoded(jpeg.image_as_jpeg(Image.new("L", (9, 5), 200))).tolist() == [[[200] * 3] * 9] * 5
