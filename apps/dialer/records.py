"""The app's tables. A call that the owner places is the phone's `Event`, and a blocked number Messages' `Blocked`."""

from datetime import datetime

from phoneworld.apps.dialer.content import CONDITIONS, GREETINGS
from phoneworld.apps.dialer.lines import LINES, REQUESTS
from phoneworld.describing import HIDDEN, Shown, describe, switches
from phoneworld.formats import date_and_time
from phoneworld.language import Say
from phoneworld.phone import Record

KINDS = {"missed": Say("未接来电", "Missed"), "in": Say("已接来电", "Incoming"), "out": Say("去电", "Outgoing")}
SWITCHES = {
    "caller_id": Say("识别骚扰号码", "Identify spam callers"),
    "filter_spam": Say("隐藏骚扰来电", "Hide spam calls"),
    "block_private": Say("屏蔽隐藏号码", "Block withheld numbers"),
    "waiting": Say("来电等待", "Call waiting"),
    "tones": Say("拨号键盘音", "Keypad tones"),
    "vibrate": Say("接通时振动", "Vibrate when answered"),
    "transcripts": Say("留言转文字", "Voicemail transcripts"),
}


class PastCall(Record, table="dialer.calls"):
    """A call from before the episode. `kind` is a key of `KINDS`."""

    phone: str
    kind: str
    at: datetime
    seconds: int = 0


class Cleared(Record, table="dialer.cleared"):
    """Takes a call that was placed in the episode out of Recents. Its `Event` stays, as a ledger's rows do."""

    event: int
    phone: str


class Talk(Record, table="dialer.talks", harmless=True):
    """How a call from this app stands, or ended. Its id is its `Event`'s, and `step` its place in a line's menu."""

    phone: str
    began_ms: int
    seconds: int | None = None
    muted: bool = False
    speaker: bool = False
    held: bool = False
    step: str = ""
    typed: str = ""
    entered: tuple[str, ...] = ()


class Request(Record, table="dialer.requests", ledger=True):
    """What a service line has been told to do, with the numbers that were keyed in for it."""

    line: str
    kind: str
    entered: tuple[str, ...] = ()


class Voicemail(Record, table="dialer.voicemails", ignore=("heard",)):
    phone: str
    text: str
    at: datetime
    seconds: int
    heard: bool = False


class Spam(Record, table="dialer.spam"):
    phone: str


class SpeedDial(Record, table="dialer.speed_dials"):
    """There is a row for each key from 2 to 9, which is also its id. A free key has no number."""

    key: int
    phone: str = ""


class Forward(Record, table="dialer.forwards"):
    """There is a row for each of the `CONDITIONS`, whose place is also its id. One that is off has no number."""

    when: int
    phone: str = ""


class Response(Record, table="dialer.responses"):
    text: str


class Options(Record, table="dialer.options"):
    caller_id: bool = True
    filter_spam: bool = False
    block_private: bool = False
    waiting: bool = True
    tones: bool = True
    vibrate: bool = False
    transcripts: bool = True
    greeting: int = 0


def _number(unset: str) -> Shown:
    return Shown("", lambda _, phone: f"number {phone}", special={"": unset})


_AT = Shown("at", lambda _, at: date_and_time(at))
describe(
    PastCall, "call in Recents", by="phone at", phone="with", kind=Shown("", KINDS), at=_AT, seconds="lasting {} s"
)
describe(Cleared, "deletion from Recents", event=HIDDEN, phone="of the call to")
describe(Talk, "call", by="phone", phone="to", began_ms=HIDDEN)
describe(
    Request,
    "request",
    line=Shown("to", {number: line.name for number, line in LINES.items()}),
    kind=Shown("", REQUESTS),
    entered=Shown("for", lambda _, entered: " / ".join(entered) or "the owner"),
)
describe(Voicemail, "voicemail", by="phone at", phone="from", at=_AT, seconds="lasting {} s")
describe(Spam, "spam report", phone="of")
describe(SpeedDial, "speed dial", by="key", phone=_number("no number"), key="on key")
describe(Forward, "call forwarding", by="when", when=Shown("", CONDITIONS), phone=_number("off"))
describe(Response, "quick response", by="text")
describe(Options, "Phone settings", by="", greeting=Shown("greeting", GREETINGS), **switches(SWITCHES))
