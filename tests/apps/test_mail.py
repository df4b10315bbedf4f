"""Mail's own rules: addressing, drafts, filters, search, snoozing and sharing."""

from datetime import timedelta
from functools import cache
from random import Random

import pytest

from phoneworld.apps.mail import acting, composing, post, searching
from phoneworld.apps.mail.app import access
from phoneworld.apps.mail.records import Draft, Email, Rule, Thread, Writing
from phoneworld.apps.mail.seeding import Letter
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import share_files
from phoneworld.tasks import Open, Press, Tap, Type
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.families import share_to
from phoneworld.tasks.mail import shared

ANN, BOB, CAT = (post.Party(name, f"{name.lower()}@example.com") for name in ("Ann", "Bob", "Cat"))


@cache
def _env():
    return SimulatedEnv(["mail"], task="mail.set_signature", locale="en", screenshot=False, max_steps=999)


@pytest.fixture
def world():
    _env().begin(0)
    play(Open(composing.mail))
    return _env().device.world


def play(*moves):
    for move in moves:
        for action in Solver(_env().device).play(move):
            _env().act(action)


def plant(world, subject, *letters, **fields):
    return shared.plant_thread(world, Random(0), subject, *letters, **fields)


def test_reply_all_keeps_everyone_but_the_owner(world):
    own = plant(world, "Kites", Letter(ANN, "Hello", to=[post.owner(world), BOB], cc=[CAT]))
    play(*shared.open_thread(own), *shared.answer(own, "all", body="Yes"), shared.SEND)
    last = world.state.all(Email)[-1]
    assert (last.to, last.cc) == (("ann@example.com", "bob@example.com"), ("cat@example.com",))
    assert (last.subject, last.thread) == ("Re: Kites", own.thread.id)


def test_a_bad_address_is_not_sent_and_leaving_keeps_a_draft(world):
    before = len(world.state.all(Email))
    play(shared.COMPOSE, Type("to", "ann@"), Type(composing.SUBJECT, "Kites"), shared.SEND, Press("back"))
    assert len(world.state.all(Email)) == before
    assert world.state.find(Draft, subject="Kites").to == ("ann@",)


def test_typed_addresses_need_no_suggestion(world):
    play(shared.COMPOSE, Type("to", "Bob@Example.com, ann@example.com"), shared.SEND)
    assert world.state.all(Email)[-1].to == ("ann@example.com", "bob@example.com")


def test_filters_run_on_arriving_mail(world):
    world.state.add(Rule(subject="kites", label="Travel", archive=True))
    sent = [post.post(world, Writing(subject=it, to=(post.owner(world).address,))) for it in ("Red kites", "Boats")]
    threads = [world.state.row(Thread, email.thread) for email in sent]
    assert [(row.folder, row.labels) for row in threads] == [("archive", ("Travel",)), ("inbox", ())]


@pytest.mark.parametrize(
    ("query", "subjects"),
    [
        ("from:ann@ kites", ["Red kites"]),
        ("kites has:attachment", ["Kites, red"]),
        ('"red kites"', ["Red kites"]),
        ("kites older_than:7d", ["Kites, red"]),
        ("kites newer_than:x", []),
    ],
)
def test_search_operators(world, query, subjects):
    plant(world, "Red kites", Letter(ANN, "Hello"), days_ago=2)
    plant(world, "Kites, red", Letter(BOB, "Hello", [shared.paper(world, "plan")]), days_ago=20)
    assert [own.thread.subject for own in searching.find(world, query, post.conversations(world))] == subjects


@pytest.mark.parametrize(("minutes", "box"), [(1, "snoozed"), (0, "primary")])
def test_a_snooze_ends_on_time(world, minutes, box):
    own = plant(world, "Kites", Letter(ANN, "Hello"), snoozed=world.now + timedelta(minutes=minutes))
    assert [name for name in ("primary", "snoozed") if post.in_box(world, name, [own])] == [box]


def test_marking_new_mail_unread_again_changes_nothing(world):
    own = plant(world, "Kites", Letter(ANN, "Hello"), unread=True)
    play(*shared.open_thread(own), Tap(acting.mark))
    assert world.state.row(Thread, own.thread.id) == own.thread


def test_a_shared_file_is_attached(world):
    own = plant(world, "Kites", Letter(ANN, "Hello", [shared.paper(world, "plan")]))
    (id,) = own.emails[0].files
    play(*shared.open_thread(own), Tap(access.open(id)), Tap(share_files), share_to("mail"))
    play(*shared.fill([post.Party("", BOB.address)]), shared.SEND)
    assert (world.state.all(Email)[-1].to, world.state.all(Email)[-1].files) == ((BOB.address,), (id,))


def test_a_shared_link_is_sent(world):
    link = ("Kites", "mail", "labels", ())
    ctx = _env().device.context
    ctx.go(composing.receive_share, *link)
    ctx.set(to=BOB.address)
    composing.send(ctx)
    assert (world.state.all(Email)[-1].subject, world.state.all(Email)[-1].link) == ("Kites", link)
