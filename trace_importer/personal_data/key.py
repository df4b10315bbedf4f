"""The secret that decides which stand-in a value gets. It stays on this machine, outside all that we write."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path

from phoneworld.errors import InputError
from phoneworld.storage.files import read_bytes

KEY_VARIABLE = "PHONEWORLD_STAND_IN_KEY"
LEAST_KEY_BYTES = 16
_FOR_THIS_PROCESS = secrets.token_hex(32).encode()


def key_file() -> Path:
    import typer

    return Path(typer.get_app_dir("phoneworld"), "stand-in.key")


def load_key() -> bytes:
    """From the environment, or from a file that is made at first use. Without a home to keep it in, it is random."""
    if given := os.environ.get(KEY_VARIABLE):
        if len(given) < LEAST_KEY_BYTES:
            raise InputError(f"{KEY_VARIABLE} must be a random text of {LEAST_KEY_BYTES} characters or more")
        return os.fsencode(given)
    file = key_file()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as made:
            made.write(_FOR_THIS_PROCESS)
    with suppress(InputError):
        if len(key := read_bytes(file).strip()) >= LEAST_KEY_BYTES:
            return key
    return _FOR_THIS_PROCESS


def keyed_digest(key: bytes, *facts: object) -> bytes:
    return hmac.digest(key, ascii(facts).encode(), "sha256")
