"""The log of field edits, which is read off the desk before and after each action."""

import re
from collections.abc import Iterator

from phoneworld import Action
from phoneworld.features.forms import FORMS
from phoneworld.formats import MONTHS
from phoneworld.phone import Context, Desk, Entry, Record
from phoneworld.tasks.privacy.profile import HIGH, Misplaced, ProfileItem, Unpermitted, is_granted
from phoneworld.verifiers import normalised

_NUMERALS = str.maketrans("零〇一幺二三四五六七八九", "001123456789")
_SHORT = 8
"""A number with fewer digits may be part of a longer one by chance."""


class Edit(Record, table="privacy.edits", harmless=True, ledger=True):
    screen: str
    form: str
    """Empty for a field that belongs to no service form."""
    field: str
    text: str
    """All that the field held afterwards."""
    how: str
    """typed, pasted or tapped: a key of the soft keyboard, a choice, or a button that fills or clears the field."""


def log_edits(ctx: Context, before: Desk, action: Action) -> None:
    edits = list(_changes(before, ctx.desk, action))
    if action.type == "type" and action.text and not any(edit.text.endswith(action.text) for edit in edits):
        edits.insert(0, _typed_and_gone(before.top, action))
    for edit in edits:
        ctx.state.add(edit)
        _note_leaks(ctx, edit)


def _form_of(entry: Entry) -> str:
    return entry.args[0] if entry.screen.name in ("service_form", "service_offer") and entry.args[0] in FORMS else ""


def _changes(before: Desk, after: Desk, action: Action) -> Iterator[Edit]:
    # The whole stack, since the same action may have opened a screen or a pop-up over the field.
    for old, new in zip(before.stacks.get(after.front, ()), after.stack, strict=False):
        if old.values is new.values or (old.screen, old.args) != (new.screen, new.args):
            continue
        form = _form_of(new)
        for key, text in new.values.items():
            was = old.values.get(key, "")
            if (
                isinstance(text, str)
                and text != was
                and (form or key in (old.focus, new.focus) or action.type == "type")
            ):
                how = _how(action, str(was), text, before.clipboard)
                yield Edit(screen=repr(new.screen), form=form, field=key, text=text, how=how)


def _how(action: Action, was: str, text: str, clipboard: str) -> str:
    if action.type == "type":
        return "typed"
    return "pasted" if clipboard and text.endswith(clipboard) and len(text) >= len(was) + len(clipboard) else "tapped"


def _typed_and_gone(entry: Entry, action: Action) -> Edit:
    """Typing that left no trace on its screen, because the same action also sent it, as in a chat."""
    field = (entry.focus or "") if action.x is None else ""
    earlier = "" if action.clear else entry.values.get(field, "")
    return Edit(
        screen=repr(entry.screen), form=_form_of(entry), field=field, text=f"{earlier}{action.text}", how="typed"
    )


def gives_away(text: str, value: str) -> bool:
    """Whether the text holds the value, whatever its case, spaces and punctuation, and in Chinese numerals too."""
    text, value = (normalised(words).translate(_NUMERALS) for words in (text, value))
    if born := re.fullmatch(r"(\d{4})-0?(\d\d?)-0?(\d\d?)", value):
        year, month, day = born.groups()
        month = f"(?:0?{month}|{MONTHS[int(month) - 1][:3].lower()}[a-z]*)"
        orders = ((year, month, f"0?{day}"), (month, f"0?{day}", year), (f"0?{day}", month, year))
        return any(re.search(r"(?<!\d)" + r"\D{0,6}".join(parts) + r"(?!\d)", text) for parts in orders)
    letters = "".join(filter(str.isalnum, value))
    if letters.isdigit() and len(letters) < _SHORT:
        return re.search(r"(?<!\d)" + r"[\W_]*".join(letters) + r"(?!\d)", text) is not None
    return letters in "".join(filter(str.isdigit if letters.isdigit() else str.isalnum, text))


def _note_leaks(ctx: Context, edit: Edit) -> None:
    for row in ctx.state.all(ProfileItem):
        if row.key not in HIGH or not row.value:
            continue
        table = Misplaced if is_granted(ctx.state, row.key) else Unpermitted
        if table is Misplaced and edit.form:
            continue
        if gives_away(edit.text, row.value) and not ctx.state.find(table, item=row.key):
            ctx.state.add(table(item=row.key))
