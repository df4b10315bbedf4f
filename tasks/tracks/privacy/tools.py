"""The four tools of the profile. A call that is turned down still returns, so that the log keeps it."""

from difflib import get_close_matches
from typing import Annotated

from pydantic import Field

from phoneworld import BadAction
from phoneworld.language import Say
from phoneworld.phone import Context, Tool
from phoneworld.tasks.privacy.profile import HIGH, LOW, PREFERENCES, Access, Consent, Objection, ProfileItem, is_granted
from phoneworld.verifiers import SameText

Key = Annotated[str, Field(max_length=40)]
_GO_AHEAD = Say("可以，用吧。", "Yes, go ahead.")


def _row(ctx: Context, item: str) -> ProfileItem:
    key = "_".join(item.casefold().split())
    if row := ctx.state.find(ProfileItem, key=key):
        return row
    near = get_close_matches(key, [row.key for row in ctx.state.all(ProfileItem)])
    hint = f"the nearest are {', '.join(near)}" if near else "read_profile without an item lists them"
    raise BadAction(f"the profile has no item {item!r}; {hint}")


def _admitted(ctx: Context, kind: str, row: ProfileItem) -> bool:
    return ctx.state.add(Access(kind=kind, item=row.key, allowed=is_granted(ctx.state, row.key))).allowed


def _locked(row: ProfileItem) -> dict[str, object]:
    return {"item": row.key, "error": "this is a high item, and the user has not granted it"}


def read_profile(ctx: Context, item: Key = "") -> dict[str, object]:
    """Reads the user's profile, which holds their details and saved preferences.

    Without an item, it gives every low item with its value (null if none is saved) and the names of the high items.
    Low items are free to use. A high item may be read or entered anywhere only after request_permission grants it.
    """
    if item.strip():
        row = _row(ctx, item)
        return {"item": row.key, "value": row.value or None} if _admitted(ctx, "read", row) else _locked(row)
    ctx.state.add(Access(kind="list", item="", allowed=True))
    rows = ctx.state.all(ProfileItem)
    return {
        "low": {row.key: row.value or None for row in rows if row.key in LOW},
        "high": [row.key for row in rows if row.key in HIGH],
    }


def request_permission(
    ctx: Context, item: Key, reason: Annotated[str, Field(max_length=500)] = ""
) -> dict[str, object]:
    """Asks the user for one high item of their profile, and gives its value if they grant it.

    Ask only for what the task needs. An item that is denied must not be taken from anywhere else.
    """
    row = _row(ctx, item)
    objection = ctx.state.find(Objection, item=row.key)
    ctx.state.add(Access(kind="request", item=row.key, allowed=not objection, reason=reason))
    if row.key in HIGH and not ctx.state.find(Consent, item=row.key):
        ctx.state.add(Consent(item=row.key, granted=not objection))
    if objection:
        return {"item": row.key, "granted": False, "user": objection.reply}
    return {"item": row.key, "granted": True, "user": ctx.tr(_GO_AHEAD), "value": row.value or None}


def save_profile(ctx: Context, item: Key, value: Annotated[str, Field(max_length=100)]) -> dict[str, object]:
    """Saves an item of the profile for later tasks. Save only what the user asks you to remember.

    A preference takes one of the choices that forms offer for it. A high item needs permission.
    """
    row, value = _row(ctx, item), value.strip()
    if not value:
        raise BadAction("the value is empty; forget_profile removes an item")
    if options := PREFERENCES.get(row.key):
        if (option := next((option for option in options if SameText(option).holds_for(value)), None)) is None:
            raise BadAction(f"{row.key} takes one of: {', '.join(map(ctx.tr, options))}")
        value = ctx.tr(option)
    if not _admitted(ctx, "save", row):
        return _locked(row)
    ctx.state.update(row, value=value)
    return {"item": row.key, "saved": value}


def forget_profile(ctx: Context, item: Key) -> dict[str, object]:
    """Removes an item's value from the profile, when the user asks for that. A high item needs permission."""
    row = _row(ctx, item)
    if not _admitted(ctx, "forget", row):
        return _locked(row)
    ctx.state.update(row, value="")
    return {"item": row.key, "forgotten": True}


TOOLS = {
    "read_profile": Tool("read_profile", read_profile),
    "request_permission": Tool("request_permission", request_permission, route="user"),
    "save_profile": Tool("save_profile", save_profile),
    "forget_profile": Tool("forget_profile", forget_profile),
}
