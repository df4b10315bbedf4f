"""Turns an env's `lifelike` option into its disturbances."""

import re
from collections.abc import Iterable, Mapping, Sequence

from phoneworld.disturbances.adverts import Coupon, Splash
from phoneworld.disturbances.identity import Captcha, Login, Terms
from phoneworld.disturbances.network import NetworkError, Shift, Skeleton
from phoneworld.disturbances.payment_pin import PaymentPin
from phoneworld.disturbances.people import IncomingCall, IncomingMessage
from phoneworld.errors import InputError
from phoneworld.phone.disturbance import Disturbance
from phoneworld.spelling import advice

Lifelike = bool | str | Disturbance | Iterable[str | Disturbance]

# In the order in which they are asked. Of those that begin together, as when an app starts, the last is on top.
_KINDS = (
    PaymentPin,
    Coupon,
    Login,
    Terms,
    Splash,
    Captcha,
    NetworkError,
    Skeleton,
    Shift,
    IncomingCall,
    IncomingMessage,
)
BUILT_IN: dict[str, Disturbance] = {kind.name: kind() for kind in _KINDS}
GROUPS = {"all": list(BUILT_IN), "unattended": [name for name, own in BUILT_IN.items() if not own.needs_user]}


def chosen_disturbances(lifelike: object) -> tuple[Disturbance, ...]:
    """Built-in names keep their order, whatever the list's. An instance takes the place of a built-in of its name."""
    if isinstance(lifelike, str):
        lifelike = [name.strip() for name in lifelike.split(",")]
    elif isinstance(lifelike, Disturbance):
        lifelike = [lifelike]
    elif isinstance(lifelike, Mapping) or not isinstance(lifelike, Iterable):
        if lifelike not in (False, True):
            raise InputError(f"lifelike is True, False or a list of disturbances, not {lifelike!r:.80}")
        return tuple(BUILT_IN.values()) if lifelike else ()
    found: dict[str, Disturbance] = {}
    own: dict[str, Disturbance] = {}
    for entry in lifelike:
        if isinstance(entry, str):
            found |= {name: BUILT_IN[name] for name in _names(entry)}
        elif own.setdefault(_checked(entry).name, entry) is not entry:
            raise InputError(f"two disturbances have the name {entry.name!r}")
    if not (found := found | own):
        raise InputError("lifelike lists no disturbance; for none, give lifelike=False")
    return tuple(found[name] for name in dict.fromkeys([*BUILT_IN, *own]) if name in found)


def _names(entry: str) -> list[str]:
    if entry not in BUILT_IN and entry not in GROUPS:
        raise InputError(f"there is no disturbance {entry!r:.80}; {advice(entry, [*BUILT_IN, *GROUPS])}")
    return GROUPS.get(entry, [entry])


def _checked(entry: object) -> Disturbance:
    if isinstance(entry, type) and issubclass(entry, Disturbance):
        raise InputError(f"lifelike takes an instance, such as {entry.__name__}(), not the class")
    if not isinstance(entry, Disturbance):
        raise InputError(f"each of lifelike must be a disturbance or the name of one, not {entry!r:.80}")
    if not re.fullmatch(r"\w+", str(entry.name)) or entry.name in GROUPS:
        raise InputError(f"{entry!r} needs a `name` of its own, in letters, digits and underscores")
    if entry.form not in ("dialog", "page", "overlay"):
        raise InputError(f'the `form` of {entry!r} is "dialog", "page" or "overlay", not {entry.form!r}')
    if not isinstance(entry.steps, int) or entry.steps < 0:
        raise InputError(f"the `steps` of {entry!r} must be a whole number, not {entry.steps!r}")
    if entry.needs_user and not entry.topic:
        raise InputError(f"{entry!r} needs the user, so it needs a `topic` by which a question names it")
    try:
        re.compile(entry.topic)
    except re.error as error:
        raise InputError(f"the `topic` of {entry!r} is no regular expression: {error}") from None
    return entry


def as_option(disturbances: Sequence[Disturbance]) -> bool | list[str]:
    """As JSON, for a trace."""
    names = [own.name for own in disturbances]
    return names == list(BUILT_IN) or names


def fingerprint_of(disturbances: Sequence[Disturbance]) -> str:
    """Any but a built-in one also has its class and settings, so that it is not taken for another of its name."""

    def named(own: Disturbance) -> str:
        is_built_in = type(own) in _KINDS and not own.__getstate__()
        settings = f" ({type(own).__name__}, chance {own.chance}, most {own.most}, steps {own.steps})"
        return f"{own.name} {own.version}{'' if is_built_in else settings}"

    return ", ".join(map(named, disturbances))
