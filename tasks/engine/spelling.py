"""Which key of the soft keyboard comes next, for a text that is typed key by key."""

from phoneworld.phone import keyboard
from phoneworld.phone.desk import Desk
from phoneworld.phone.handlers import FieldSpec
from phoneworld.phone.pinyin import first_word


def next_key(desk: Desk, field: FieldSpec, text: str) -> str | None:
    """The argument of that key's handler. None if the field holds the text, or no key gives the next character."""
    letters, page = keyboard.composing(desk, field)
    done = field.text.removesuffix(letters)
    if letters and text.startswith(field.text):  # they are meant as letters
        return key if keyboard.is_pinyin(key := text[len(field.text) :][:1]) else keyboard.AS_TYPED
    if not text.startswith(done) or (letters and done == text):
        return "backspace"
    if done == text:
        return None
    word, spelling = first_word(text[len(done) :]) or ("", text[len(done)])
    if not spelling.startswith(letters):
        return "backspace"
    if letters == spelling:
        is_shown = any(it.word == word for it in keyboard.pages(letters)[page])
        return keyboard.CANDIDATE + word if is_shown else keyboard.MORE
    return keyboard.way_to(spelling[len(letters)], "number" if field.kind == "number" else desk.keyboard)
