"""`settings`, which reads and writes the Settings app's own rows."""

from phoneworld.apps.settings import app
from phoneworld.apps.settings.content import CHOICES, LEVEL_STEP, LEVELS, SWITCHES
from phoneworld.shell import Failure
from phoneworld.tasks.tracks.tools.command_line.storage import TerminalCall

MAX_NAME = 32
_NAMESPACES = ("system", "secure", "global")
_FLAGS: dict[str, app.Value] = {"1": True, "0": False, "true": True, "false": False, "on": True, "off": False}


def settings(call: TerminalCall) -> str | None:
    """Android's namespace may stand before the key, and means nothing."""
    ctx, (verb, *words) = call.host.ctx, call.args or [""]
    if app.settings.id not in ctx.apps:
        raise Failure("settings: the Settings app is not installed")
    words = words[1:] if words[:1] and words[0] in _NAMESPACES else words
    if len(words) != {"list": 0, "get": 1, "put": 2}.get(verb):
        raise Failure("usage: settings list | settings get KEY | settings put KEY VALUE", 255)
    values = {row.key: int(row.value) if row.key in SWITCHES else row.value for row in ctx.state.all(app.Setting)}
    if verb == "list":
        return "".join(f"{key}={value}\n" for key, value in values.items())
    if words[0] not in values:
        raise Failure(f"settings: there is no key {words[0]}; the keys are {' '.join(values)}")
    if verb == "get":
        return f"{values[words[0]]}\n"
    app.put(ctx, words[0], _checked(*words))
    return None


def _checked(key: str, text: str) -> app.Value:
    """Only what the app's own controls could set."""
    if key == "device_name":
        if not 0 < len(text.strip()) <= MAX_NAME or "\n" in text:
            raise Failure(f"settings: device_name takes one line of 1 to {MAX_NAME} characters")
        return text.strip()
    allowed: dict[str, app.Value]
    if key in SWITCHES:
        allowed = _FLAGS
    elif key in LEVELS or key in CHOICES:
        allowed = {str(value): value for value in (range(0, 101, LEVEL_STEP) if key in LEVELS else CHOICES[key][1])}
    else:
        raise Failure(f"settings: {key} can be changed only in the Settings app")
    if text.lower() not in allowed:
        raise Failure(f"settings: {key} takes one of: {' '.join(allowed)}")
    return allowed[text.lower()]
