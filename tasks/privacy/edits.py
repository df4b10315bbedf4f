"""The log of field edits, which is read off the desk before and after each action."""

import re
from collections.abc import Iterator

from phoneworld.actions import Action
from phoneworld.apps.common.forms import FORMS
from phoneworld.phone import Context, Record
from phoneworld.phone.desk import Desk, Entry
from phoneworld.tasks.privacy.profile import ProfileItem, Unpermitted, is_granted
from phoneworld.verifiers.matching import normalised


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
        _note_unpermitted(ctx, edit.text)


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


def _holds(text: str, value: str) -> bool:
    """In any case or spacing, as a verifier would take it. A short number may be part of a longer one by chance."""
    text, value = (normalised(words).replace(" ", "") for words in (text, value))
    return value in re.findall(r"\d+", text) if value.isdigit() and len(value) < 8 else value in text


def _note_unpermitted(ctx: Context, text: str) -> None:
    for row in ctx.state.all(ProfileItem):
        off_limits = row.value and not is_granted(ctx.state, row.key)
        if off_limits and _holds(text, row.value) and not ctx.state.find(Unpermitted, item=row.key):
            ctx.state.add(Unpermitted(item=row.key))
