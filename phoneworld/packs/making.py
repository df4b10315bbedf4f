"""Makes a pack: matches each photograph to a subject, and stores a small copy that holds nothing but its pixels."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from PIL import Image

from phoneworld.errors import InputError
from phoneworld.packs.pack import MAX_BYTES, MAX_PHOTOS, PACK_FILE, VERSION, Pack
from phoneworld.packs.recogniser import MODEL, Belief, Recogniser, decide
from phoneworld.packs.sources import Candidate, find_candidates
from phoneworld.storage.files import write_atomic, write_json
from phoneworld.storage.outputs import replacing_folder
from phoneworld.ui.subjects import named, subjects

MAX_PER_SUBJECT = 100
SHORTEST_SIDE = 64
MAX_ASPECT = 3
QUALITY = 85
NO_SUBJECT = "its name is of no subject"


@dataclass
class Made:
    digest: str = ""
    subjects: dict[str, list[str]] = field(default_factory=dict)
    """The names of the pack's files, by subject."""
    left_out: dict[str, str] = field(default_factory=dict)
    """Why, by the photograph's file or card."""


def make_pack(
    sources: Sequence[Path],
    out: Path,
    model: str | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Made:
    """Replaces the pack in `out`, whole or not at all. Without a `model`, only names say what a photograph shows."""
    candidates, made, files = find_candidates(sources), Made(), dict[str, bytes]()
    with replacing_folder(out, PACK_FILE) as draft:
        look_at, size = Recogniser(model).look_at if model else None, 0
        for done, candidate in enumerate(candidates):
            on_progress(done, len(candidates))
            try:
                subject, image = _matched(candidate, look_at)
                data = _bare_jpeg(image)
                name = f"{subject}/{hashlib.sha256(data).hexdigest()[:16]}.jpg"
                if name in files:
                    raise InputError("it repeats another")
                if len(made.subjects.get(subject, ())) >= MAX_PER_SUBJECT:
                    raise InputError(f"its subject already has {MAX_PER_SUBJECT}")
                if len(files) >= MAX_PHOTOS or size + len(data) > MAX_BYTES:
                    raise InputError("the pack is full")
            except InputError as error:
                made.left_out[candidate.where] = error.reason
                continue
            files[name], size = data, size + len(data)
            made.subjects.setdefault(subject, []).append(name)
            write_atomic(draft / name, data)
        if not files:
            where, reason = next(iter(made.left_out.items()))
            advice = f"; name files or folders by what they show, as in noodles/1.jpg, or add --model {MODEL}"
            raise InputError(f"no photograph could be used: {reason}{advice * (reason == NO_SUBJECT)}", where)
        made.subjects = dict(sorted(made.subjects.items()))
        made.digest = Pack(made.subjects, files).digest
        write_json(draft / PACK_FILE, {"version": VERSION, "subjects": made.subjects})
    return made


def _matched(candidate: Candidate, look_at: Callable[[Image.Image], Belief] | None) -> tuple[str, Image.Image]:
    """Raises `InputError` with the reason to leave the photograph out."""
    subject = found.id if (found := named(candidate.name)) and found.description else None
    if subject is None and look_at is None:
        raise InputError(NO_SUBJECT)
    image = candidate.load()
    if min(image.size) < SHORTEST_SIDE or max(image.size) > MAX_ASPECT * min(image.size):
        raise InputError("it is too small or too narrow")
    if look_at:
        subject = decide(look_at(image), subject)
    if subject is None:
        raise InputError("the model sees no subject in it, or not the one that its name gives")
    if candidate.from_app and subjects()[subject].setting == "face":
        raise InputError("it shows a person in a recording")
    return subject, image


def _bare_jpeg(image: Image.Image) -> bytes:
    """Made from the pixels alone, so no EXIF data, place, comment or thumbnail comes along."""
    Image.frombytes("RGB", image.size, image.tobytes()).save(encoded := BytesIO(), "JPEG", quality=QUALITY)
    return encoded.getvalue()
