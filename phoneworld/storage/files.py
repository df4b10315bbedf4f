"""Reading users' files within limits, and writing ours atomically. Every failure is an `InputError` naming the file."""

import codecs
import hashlib
import json
import os
import re
import shutil
import sys
import uuid
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from io import BytesIO
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

from PIL import Image, UnidentifiedImageError
from pydantic import BaseModel, ValidationError

from phoneworld.errors import InputError
from phoneworld.spelling import advice, keys_at
from phoneworld.storage.images import as_shown, shown_size

MAX_TEXT_BYTES = 64 * 2**20
MAX_IMAGE_BYTES = 64 * 2**20
MAX_IMAGE_PIXELS = 25_000_000
IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif", ".avif")
_PORTABLE_SUFFIXES = {"JPEG": "jpg", "MPO": "jpg", "PNG": "png", "WEBP": "webp", "BMP": "bmp"}
_LONG_ASCII = re.compile(rb"([\x01-\x7f]{4})(?:[\x01-\x7f]{2})+([\x01-\x7f]{4})")
"""The middle of a run goes in pairs of bytes, so that UTF-16 stays in step."""
_MIN_CONFIDENCE = 0.003
"""chardet gives less to damaged UTF-8, and to a character or two that several code pages could mean."""
_LEAST_LETTERS = 4
"""From fewer different letters outside ASCII, chardet often takes GBK for Korean or Windows-1252 for Baltic."""
_USUAL_CODE_PAGES = ("cp1252", "gb18030")
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")

Model = TypeVar("Model", bound=BaseModel)


def read_bytes(path: Path, limit: int = MAX_TEXT_BYTES) -> bytes:
    try:
        if not path.is_file():
            raise InputError("not a file" if path.exists() else "no such file", path)
        if (size := path.stat().st_size) > limit:
            raise InputError(f"the file is {size / 2**20:.0f} MiB; the limit is {limit / 2**20:.0f} MiB", path)
        return path.read_bytes()
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from error


def decode_text(data: bytes, file: Path | str, growing: bool = False) -> str:
    """Text in the encoding that chardet finds, with "\\n" line ends. A `growing` file may end inside a character."""
    import chardet

    # Long runs of ASCII are shortened, or a JSON file's keys would outweigh its few Chinese words.
    sample = _LONG_ASCII.sub(rb"\1\2", data)
    found = chardet.detect(
        sample,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=("euc-jp", "koi8-r", "koi8-u", "hz"),
        max_bytes=len(sample) + 1,
        prefer_superset=True,
        compat_names=False,
    )
    unreadable = InputError("is not text, or its encoding cannot be told; save it as UTF-8", file)
    if not found["encoding"] or found["confidence"] < _MIN_CONFIDENCE:
        raise unreadable
    try:
        text = codecs.getincrementaldecoder(found["encoding"])().decode(data, final=not growing)
    except UnicodeError as error:
        if getattr(error, "end", 0) >= len(data) - len(codecs.BOM_UTF8):
            raise InputError("the text is cut off in the middle of a character", file) from None
        raise unreadable from None
    is_guess = not found["encoding"].startswith("utf") and sum(not c.isascii() for c in set(text)) < _LEAST_LETTERS
    if is_guess and not any(data.decode(usual, "ignore") == text for usual in _USUAL_CODE_PAGES):
        raise unreadable
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def parse_json(text: str, file: Path | str) -> Any:
    """The value in `text`. An object that repeats a key is refused, since one of its values would be lost."""
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except InputError as error:
        raise InputError(error.reason, file) from None
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        what = "the JSON is cut off" if cut_off else "not valid JSON"
        raise InputError(f"{what} (line {error.lineno}, column {error.colno}: {_cause(error)})", file) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply", file) from None
    except ValueError:
        raise InputError("the JSON holds a number with too many digits", file) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        first, second, *_ = (value for name, value in pairs if name == key)
        raise InputError(
            f"the key {key!r:.80} is repeated in one object ({first!r:.40}, then {second!r:.40}); keep one"
        )
    return found


def _cause(error: json.JSONDecodeError) -> str:
    """The slips of editing by hand, which Python's own words do not name."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return "remove the comma before the closing bracket"
    if after.startswith(("//", "/*", "#", "```")):
        return "JSON has no comments or Markdown fences"
    if after.startswith(tuple("，：“”｛｝［］")):
        return f"the punctuation {after[0]} must be ASCII"
    return error.msg if before or after else "it is empty"


def read_json(path: Path) -> Any:
    return parse_json(read_text(path), path)


def validate(model: type[Model], data: Any, file: Path | str) -> Model:
    """Checks data against a model; the error points at the field, as in `steps[2].action`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(problems_of(error, model), file) from None


def problems_of(error: ValidationError, model: type[BaseModel] | None = None) -> str:
    """The first few problems, in words. With the `model` that was checked, an unknown key is told its nearest."""
    problems = []
    for problem in sorted(error.errors(), key=lambda problem: problem["type"] not in _UNKNOWN_KEY)[:3]:
        field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] in _UNKNOWN_KEY and model:
            *place, key = problem["loc"]
            message = f"unknown key; {advice(str(key), keys_at(model, place))}"
        problems.append(f"{field.lstrip('.')}: {message}" if field else message)
    return "; ".join(problems)


def in_natural_order(names: Iterable[str]) -> list[str]:
    """Sorted as a file manager shows them: 2.png before 10.png, in any letter case."""
    from natsort import natsorted, ns

    return natsorted(sorted(names), alg=ns.PATH | ns.IGNORECASE)


def resolve_inside(folder: Path, name: str, named_in: Path | str) -> Path:
    """The file that `named_in` calls `name`. It takes either kind of slash and any letter case, and cannot escape."""
    parts = PureWindowsPath(name)
    if "\0" in name or len(name) > 1000 or not name.isprintable():
        raise InputError(f"{name[:80]!r} is not a usable file name", named_in)
    try:
        path = folder
        for part in parts.parts:
            path = _child(path, part)
        escapes = bool(parts.anchor) or not path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError) as error:
        raise InputError(f"the path {name[:80]!r} cannot be followed ({error})", named_in) from None
    if escapes:
        raise InputError(f"the path {name!r} leaves the folder", named_in)
    return path


def _child(folder: Path, name: str) -> Path:
    if not (folder / name).exists() and folder.is_dir():
        for entry in sorted(folder.iterdir()):
            if entry.name.casefold() == name.casefold():
                return entry
    return folder / name


@contextmanager
def _stored_image(data: bytes, file: Path | str) -> Iterator[Image.Image]:
    """The image as the file stores it, with its header read. What goes wrong in the block names the file."""
    formats = _formats_for(data)
    too_large = f"the limit is {MAX_IMAGE_PIXELS // 10**6} million pixels"
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(BytesIO(data), formats=formats)
        if image.width * image.height > MAX_IMAGE_PIXELS:
            raise InputError(f"the image is too large ({image.width}×{image.height}); {too_large}", file)
        yield image
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"the image is too large; {too_large}", file) from None
    except UnidentifiedImageError:
        raise InputError("not a PNG, JPEG, WebP, HEIC, AVIF, TIFF, GIF or BMP image", file) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise InputError(f"the image is corrupt ({error})", file) from None


def _formats_for(data: bytes) -> list[str]:
    """Only a file that needs them pays for loading Pillow's rarer plugins and libheif."""
    if data[4:8] != b"ftyp":
        return list(IMAGE_FORMATS)
    import pi_heif

    pi_heif.register_heif_opener()
    Image.init()
    return [name for name in ("AVIF", "HEIF") if name in Image.OPEN]


@contextmanager
def opened_image(data: bytes, file: Path | str) -> Iterator[Image.Image]:
    """The image in RGB, as a viewer shows it. An ordinary JPEG is not decoded yet, so `draft` can speed that up."""
    with _stored_image(data, file) as image:
        yield as_shown(image)


def image_size(data: bytes, file: Path | str) -> tuple[int, int]:
    """The width and height that `decode_image` gives. It reads only the header."""
    with _stored_image(data, file) as image:
        return shown_size(image)


def decode_image(data: bytes, file: Path | str) -> Image.Image:
    """The image in RGB, as a viewer shows it: upright, and on white where it is transparent."""
    with opened_image(data, file) as image:
        image.load()
        return image


def portable_image(data: bytes, file: Path | str) -> tuple[bytes, str]:
    """Bytes that every browser and library shows alike, and their suffix, such as "jpg". Use it to copy an image.

    An upright, opaque PNG, JPEG, WebP or BMP is returned as it is. Any other image becomes a PNG.
    """
    with opened_image(data, file) as image:
        if suffix := _PORTABLE_SUFFIXES.get(image.format or ""):
            return data, suffix
        image.save(encoded := BytesIO(), "PNG", compress_level=3)
        return encoded.getvalue(), "png"


def read_image(path: Path) -> Image.Image:
    return decode_image(read_bytes(path, MAX_IMAGE_BYTES), path)


class CannotWrite(InputError):
    """The disk is full, or the place is not ours. It stops a run, where a bad input would only be skipped."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's errors into one that names `path`."""
    try:
        yield
    except OSError as error:
        raise CannotWrite(f"cannot be written ({error.strerror or error})", path) from error


@contextmanager
def locked(path: Path, output: Path) -> Iterator[None]:
    """Holds a file or folder that stands for `output`. The lock ends with the process, however that ends."""
    if sys.platform == "win32":
        with _locked_beside(path, output):
            yield
        return
    import fcntl

    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR | os.O_CREAT, 0o666)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError("another process is writing to this folder", output) from None
        except OSError:
            pass  # some cluster file systems have no locks at all
        yield
    finally:
        os.close(descriptor)


def _locked_beside(path: Path, output: Path) -> AbstractContextManager[object]:
    """Windows cannot lock a folder, and a locked file there cannot be read, so a hidden file stands for either."""
    from filelock import FileLock, Timeout

    try:
        return FileLock(beside(path, "lock")).acquire(blocking=False)  # type: ignore[return-value,unused-ignore]
    except Timeout:
        raise InputError("another process is writing to this folder", output) from None


def beside(path: Path, suffix: str, tag: str = "") -> Path:
    """A hidden neighbour. Without a tag, its name is the same in every run, so a run finds what a killed one left."""
    tag = tag or hashlib.sha256(os.fsencode(path.name)).hexdigest()
    return path.with_name(f".{path.name[:50]}.{tag[:8]}.{suffix}")


def force_to_disk(path: Path) -> None:
    """Call it before the file replaces another, or a power cut could leave an empty file in the old one's place."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def write_atomic(path: Path, data: bytes | str) -> None:
    draft = beside(path, "tmp", uuid.uuid4().hex)
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Half of a surrogate pair, as in a file name that is not UTF-8, becomes the escape that JSON reads back.
            draft.write_bytes(data.encode(errors="backslashreplace") if isinstance(data, str) else data)
            if path.exists():
                force_to_disk(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def write_json(path: Path, data: Any) -> None:
    write_atomic(path, json.dumps(data, ensure_ascii=False, indent=1) + "\n")


def remove(path: Path) -> None:
    """A file, a link or a whole folder."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
