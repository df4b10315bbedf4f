"""Handlers are data: a screen or an effect with its arguments. So widgets are values, and an app is a graph."""

from collections.abc import Callable, Hashable
from typing import Concatenate, Literal, NamedTuple, ParamSpec

from phoneworld.language import Say, Words
from phoneworld.phone.app import Screen
from phoneworld.phone.context import Context
from phoneworld.phone.desk import SYSTEM
from phoneworld.phone.records import Permission
from phoneworld.ui.widgets import Handler

P = ParamSpec("P")
_new = tuple.__new__


def Go(screen: Screen[P], *args: P.args, **_: P.kwargs) -> Handler:
    """Returns a handler that opens `screen` with these arguments, as in `on_tap=Go(product, item.id)`."""
    return _new(Handler, (screen, args))


def Do(effect: Callable[Concatenate[Context, P], None], *args: P.args, **_: P.kwargs) -> Handler:
    """Returns a handler that calls `effect(ctx, *args)`, as in `on_tap=Do(add_to_cart, item.id)`.

    An effect is a module-level function that takes a `Context`. Pass its arguments by position.
    """
    return _new(Handler, (effect, args))


def Swap(screen: Screen[P], *args: P.args, **_: P.kwargs) -> Handler:
    """Returns a handler that opens `screen` with these arguments in place of this one, as a bottom bar's tab does."""
    return _new(Handler, (Context.swap, (screen, *args)))


def Back() -> Handler:
    """Returns a handler that closes this screen."""
    return _new(Handler, (Context.back, ()))


def Set(key: str, value: Hashable) -> Handler:
    """Returns a handler that sets this screen's value `key`, such as the chosen tab. Read it with `view.get`."""
    return _new(Handler, (set_value, (key, value)))


def Pick(key: str, value: Hashable) -> Handler:
    """Returns a handler that closes this screen and sets the value `key` of the one under it, as a picker does."""
    return _new(Handler, (pick_value, (key, value)))


def Toast(words: Words) -> Handler:
    """Returns a handler that shows a short message."""
    return _new(Handler, (Context.toast, (words,)))


def Copy(text: str) -> Handler:
    """Returns a handler that puts `text` on the clipboard and says so."""
    return _new(Handler, (copy_text, (text,)))


class FieldSpec(NamedTuple):
    key: str
    text: str
    on_submit: Handler | None
    limit: int
    kind: str


def Focus(
    key: str,
    text: str,
    on_submit: Handler | None = None,
    limit: int = 200,
    kind: Literal["text", "number", "lines"] = "text",
) -> Handler:
    """Returns a handler that makes a box a text field, which now holds `text`.

    What is typed becomes the screen's value `key`, up to `limit` characters. Enter runs `on_submit`. The `kind`
    "number" takes only numbers, and "lines" takes line breaks.
    """
    return _new(Handler, (focus_field, (FieldSpec(key, text, on_submit, limit, kind),)))


def Guarded(permission: str, then: Handler) -> Handler:
    """Returns a handler that follows `then`, a `Go`, and first asks for `permission` if the app lacks it.

    The permissions are "location", "camera", "photos", "contacts" and "microphone".
    """
    return Handler(open_if_permitted, (permission, then.target, then.args))


def DeepLink(app_id: str, screen: str, *args: Hashable) -> Handler:
    """Returns a handler that opens the screen named `screen` of the app `app_id`, with these arguments.

    That app need not be imported, and Back returns here. If it is not installed, a toast says so.
    """
    return Handler(follow_link, (app_id, screen, args))


def Share(title: Words, opens: Handler) -> Handler:
    """Returns a handler that opens the share sheet, for a link with this `title` that follows the `Go` in `opens`.

    The sheet offers each app that has a screen called `receive_share(view, title, app_id, screen, args)`.
    """
    return Handler(share, (title, opens.target, opens.args))


def follow_link(ctx: Context, app_id: str, screen: str, args: tuple[Hashable, ...]) -> None:
    # An import of that app may be installed under its id, and has none of its screens.
    if app_id in ctx.apps and screen in ctx.apps[app_id].screens:
        ctx.go(ctx.apps[app_id].screens[screen], *args)
    else:
        ctx.toast(Say("未安装该应用", "That app is not installed"))


def share(ctx: Context, title: Words, screen: Screen[...], args: tuple[Hashable, ...]) -> None:
    ctx.go(ctx.apps[SYSTEM].screens["share_sheet"], ctx.tr(title), screen.app.id, screen.name, args)


def set_value(ctx: Context, key: str, value: Hashable) -> None:
    ctx.set(**{key: value})


def pick_value(ctx: Context, key: str, value: Hashable) -> None:
    ctx.back()
    ctx.set(**{key: value})


def copy_text(ctx: Context, text: str) -> None:
    ctx.copy(text)
    ctx.toast(Say("已复制", "Copied"))


def focus_field(ctx: Context, field: FieldSpec) -> None:
    ctx.focus(field.key)


def field_of(handler: Handler | None) -> FieldSpec | None:
    return handler.args[0] if handler and handler.target is focus_field else None


def open_if_permitted(ctx: Context, name: str, screen: Screen[...], args: tuple[Hashable, ...]) -> None:
    granted = ctx.state.find(Permission, app=screen.app.id, name=name)
    if granted and granted.grant != "denied":
        ctx.go(screen, *args)
    else:
        ctx.go(ctx.apps[SYSTEM].screens["permission_prompt"], screen.app.id, name, screen.name, args)
