"""A bare folder of screenshots, which gives pages and no transitions."""

from collections.abc import Iterator
from pathlib import Path

from phoneworld.trace_importer.readers.folders import Folder
from phoneworld.trace_importer.readers.source import Source
from phoneworld.trace_importer.readers.views import with_dump
from phoneworld.trace_importer.recording import Recording


def read(source: Source, path: Path) -> Iterator[Recording]:
    folder = Folder(path if path.is_dir() else path.parent)
    frames = []
    for image in folder.images() if path.is_dir() else [path]:
        with source.skipping(image):
            frames.append(with_dump(source, source.frame(image), folder / f"{image.stem}.xml"))
    if frames:
        yield source.recording(folder.path, "screenshots", frames, "" if path.is_dir() else path.stem)
