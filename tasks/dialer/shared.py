"""What tasks that use the Phone app plant, play and check. Moves start on any of its main tabs, unless they say."""

from datetime import timedelta
from itertools import pairwise

from phoneworld.apps.dialer import calling, options, people, recents, voicemail
from phoneworld.apps.dialer.app import spoken_seconds, tabs
from phoneworld.apps.dialer.lines import Line, options_of, path_to
from phoneworld.apps.dialer.records import PastCall, Request, Spam, Voicemail
from phoneworld.apps.messages.app import Blocked
from phoneworld.kit import QUERY
from phoneworld.language import Say, Words
from phoneworld.phone import Back, Do, Event, Go, Pick, Set, World
from phoneworld.tasks import Move, See, Tap, Type
from phoneworld.tasks.contacts.shared import called
from phoneworld.verifiers import AllOf, Allow, Check, Inserted
from phoneworld.world import Contact

BACK, HANG_UP = Tap(Back(), free=True), Tap(calling.hang_up, free=True)
TO_SETTINGS = Tap(options.settings)


def plant_call(world: World, phone: str, kind: str, minutes_ago: int, seconds: int = 0) -> PastCall:
    """`kind` is "missed", "in" or "out". Every starting call is more than 180 minutes old."""
    return world.state.add(
        PastCall(phone=phone, kind=kind, at=world.now - timedelta(minutes=minutes_ago), seconds=seconds)
    )


def plant_missed_call(world: World, phone: str, minutes_ago: int = 20) -> PastCall:
    return plant_call(world, phone, "missed", minutes_ago)


def plant_voicemail(world: World, phone: str, text: Words, minutes_ago: int = 30) -> Voicemail:
    """An unheard message, with the missed call that left it."""
    at, seconds = (
        plant_missed_call(world, phone, minutes_ago).at,
        spoken_seconds(text if isinstance(text, Say) else Say(text, text)),
    )
    return world.state.add(Voicemail(phone=phone, text=world.tr(text), at=at, seconds=seconds))


def clear_caller(world: World, phone: str) -> None:
    """Removes a number's starting calls and voicemails, so that those which a task plants are its only ones."""
    world.state.delete(*world.state.all(PastCall, phone=phone), *world.state.all(Voicemail, phone=phone))


def read_voicemail(left: Voicemail) -> list[Move]:
    """Ends on the message, with its transcript in view."""
    return [Tap(tabs.open("mailbox"), free=True), Tap(Go(voicemail.message, left.id)), See(left.text)]


def delete_open_voicemail() -> list[Move]:
    """From a message. Ends in the mailbox."""
    return [Tap(voicemail.confirm_delete), Tap(voicemail.delete_message)]


def open_caller(phone: str) -> list[Move]:
    """From Recents, the first screen. Ends on the number's details, which list its calls."""
    return [Tap(Go(recents.details, phone))]


def find(query: Words) -> list[Move]:
    return [Tap(people.search, free=True), Type(QUERY, query, free=True)]


def call_number(phone: str) -> list[Move]:
    """Key by key. Ends in the call; `called` is its check, and `HANG_UP` returns to the tab."""
    return [Tap(calling.keypad, free=True), *(Tap(Do(calling.press, key)) for key in phone), Tap(calling.dial)]


def call_person(person: Contact) -> list[Move]:
    return [*find(person.name), Tap(Do(calling.call, person.phone))]


def block_open_caller(report: bool = False) -> list[Move]:
    """From a number's details, where it also ends."""
    return [Tap(recents.confirm_block), *([Tap(Set("report", True))] if report else []), Tap(recents.block)]


def block_number(phone: str) -> list[Move]:
    """Types it in the settings, so it need never have called."""
    return [
        TO_SETTINGS,
        Tap(options.blocked_numbers),
        Tap(options.add_blocked),
        Type("phone", phone),
        Tap(options.block_typed),
    ]


def number_blocked(phone: str, report: bool = False) -> Check:
    """It passes for a number that was blocked in Messages too."""
    barred = Inserted(Blocked, phone=phone)
    return AllOf(barred, Inserted(Spam, phone=phone)) if report else barred


def save_open_caller(name: Words) -> list[Move]:
    """From a number's details, where it also ends."""
    return [Tap(people.new_contact), Type("name", name), Tap(people.save_contact)]


def forward(when: int, to: Contact | str) -> list[Move]:
    """From the page of call forwarding, where it also ends."""
    number: list[Move] = (
        [Type("phone", to)]
        if isinstance(to, str)
        else [Tap(options.pick_forward), Type(QUERY, to.name, free=True), Tap(Pick("phone", to.phone))]
    )
    return [Tap(Go(options.forward_to, when)), *number, Tap(options.save_forward)]


def work_menu(world: World, line: Line, goal: str, *entered: str) -> list[Move]:
    """From a line's main menu with the keypad open, to the step `goal`, keying in the numbers that it asks for."""
    path, numbers, keys = path_to(line.menu, goal), iter(entered), ""
    for step, following in pairwise(path):
        keys += f"{next(numbers)}#" if step.digits else str(options_of(world, step).index(following) + 1)
    return [Tap(Do(calling.tone, key)) for key in keys]


def ring_line(world: World, line: Line, goal: str, *entered: str) -> list[Move]:
    """Dials a service line and works its menu. Ends in the call."""
    return [*call_number(line.number), Tap(Set("keys", True)), *work_menu(world, line, goal, *entered)]


def requested(line: Line, kind: str, *entered: str) -> Check:
    return AllOf(called(line.number), Inserted(Request, line=line.number, kind=kind, entered=entered))


def redials(line: Line) -> Allow:
    """For `may_change`: someone who is lost in a menu hangs up and rings again."""
    return Allow(Event, kind="call", subject=line.number, most=8)
