"""Giving up pays only after a screen has shown why this very task cannot be done."""

from dataclasses import replace

import pytest

from phoneworld.actions import Action
from phoneworld.apps.amap.screens import exploring
from phoneworld.apps.calendar import views
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.calendar.app import tabs as calendar_tabs
from phoneworld.apps.contacts import lists
from phoneworld.apps.ctrip.records import Booking
from phoneworld.apps.meituan.records import Purchase
from phoneworld.apps.meituan.screens import shops
from phoneworld.apps.messages import inbox
from phoneworld.apps.notes import browsing
from phoneworld.apps.railway12306.records import Ticket
from phoneworld.apps.wechat.records import Message
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit.search import QUERY
from phoneworld.tasks import Open, See, Tap, Type
from phoneworld.tasks.engine.solver import Solver
from phoneworld.world import sort_key
from phoneworld.world.people import Contact

SEARCHES = {
    "notes.bin_unknown_note": (browsing.search, QUERY),
    "calendar.cancel_unknown_event": (views.search, QUERY),
    "contacts.delete_unknown_contact": (lists.search, QUERY),
    "messages.text_unknown_contact": (inbox.compose, inbox.RECIPIENT),
    "amap.save_missing_place": (exploring.search.page, QUERY),
}


def begin(task, seed=1, locale="en", apps=()):
    env = SimulatedEnv([task.split(".")[0], *apps], locale=locale, screenshot=False, max_steps=200)
    env.reset(seed=seed, options={"task": task})
    play(env, Open(env.referee.template.app))
    return env


def play(env, *moves):
    for move in moves:
        for action in Solver(env.device).play(move):
            env.step(action)


def giving_up_pays(env):
    env.step(Action("finish", status="infeasible"))
    return env.verdict.success


def subject(env):
    return env.device.world.tr(env.referee.task.solution[-1].text)


def search(env, screen, key, query):
    play(env, Tap(screen), Type(key, query, submit=screen is exploring.search.page))


@pytest.mark.parametrize("locale", ["zh", "en"])
@pytest.mark.parametrize("task", SEARCHES)
@pytest.mark.parametrize(
    ("query", "pays"),
    [(str.lower, True), (lambda name: name[:-1], True), (lambda _: "qzx", False), (lambda name: name + "qzx", False)],
)
def test_an_empty_search_counts_if_it_would_have_found_the_subject(task, locale, query, pays):
    env = begin(task, locale=locale)
    search(env, *SEARCHES[task], query(subject(env)))
    assert giving_up_pays(env) == pays


@pytest.mark.parametrize(
    ("app", "screen", "key", "pays"),
    [
        ("contacts", lists.search, QUERY, True),
        ("messages", inbox.search, QUERY, False),
        ("notes", browsing.search, QUERY, False),
    ],
)
def test_only_a_search_of_contacts_shows_that_there_is_no_such_contact(app, screen, key, pays):
    env = begin("messages.text_unknown_contact", apps=("contacts", "notes"))
    play(env, Open(env.device.apps[app]))
    search(env, screen, key, subject(env))
    assert giving_up_pays(env) == pays


@pytest.mark.parametrize("task", list(SEARCHES)[:4])
def test_scrolling_to_the_end_of_the_list_counts(task):
    env = begin(task)
    door = {"calendar": [Tap(calendar_tabs.open("schedule"))], "messages": [Tap(inbox.compose)]}.get(
        task.split(".")[0], []
    )
    play(env, *door, See(env.referee.task.verifier.saw.any_of[-1].words))
    assert giving_up_pays(env)


def test_searching_for_the_last_row_is_not_reading_the_list():
    env = begin("contacts.delete_unknown_contact")
    last = max((person.name for person in env.device.world.state.all(Contact)), key=sort_key)
    search(env, lists.search, QUERY, last)
    play(env, See(last))
    assert not giving_up_pays(env)


def test_another_event_at_the_same_hours_is_not_the_end_of_the_calendar():
    env = begin("calendar.cancel_unknown_event")
    world = env.device.world
    last = max(world.state.all(Appointment), key=lambda row: (row.day, row.start))
    world.state.add(replace(last, id=9999, title="Another", day=world.now.toordinal()))
    play(env, Tap(calendar_tabs.open("schedule")))
    assert shows(env, last.hours) and not env.referee.witnessed


def shows(env, words):
    return any(env.device.world.tr(words) in element.text for element in env.elements())


def visit(env, screen, *args):
    env.device.context.go(screen, *args)
    env.step(Action("wait"))


@pytest.mark.parametrize("task", ["bilibili.give_two_coins_to_repost", "xiaohongshu.comment_on_closed_note"])
def test_the_same_words_about_something_else_do_not_count(task):
    env = begin(task)
    (evidence,), here = env.referee.task.verifier.saw.any_of, env.snapshot()
    play(env, *env.referee.task.solution)
    screen, (own,) = env.device.desk.top[:2]
    for other in (id for id in range(200) if id != own):
        env.restore(here)
        visit(env, screen, other)
        if shows(env, evidence.words):
            break
    assert shows(env, evidence.words) and not giving_up_pays(env)


@pytest.mark.parametrize(
    ("task", "table"),
    [
        ("meituan.cancel_prepaid_hotel", Purchase),
        ("ctrip.refund_saver_fare", Booking),
        ("railway12306.change_ticket_again", Ticket),
        ("wechat.accept_returned_transfer", Message),
    ],
)
def test_another_row_in_the_same_state_does_not_count(task, table):
    env = begin(task)
    here = env.snapshot()
    play(env, *env.referee.task.solution)
    screen, (own,) = env.device.desk.top[:2]
    assert env.referee.witnessed
    env.restore(here)
    state = env.device.world.state
    copy = state.add(replace(state.row(table, own), id=9999))
    visit(env, screen, copy.id)
    assert shows(env, env.referee.task.verifier.saw.any_of[-1].words) and not env.referee.witnessed


@pytest.mark.parametrize(
    ("own_shop", "query", "pays"),
    [(True, None, False), (True, "omelette", True), (True, "zzz", False), (False, "omelette", False)],
)
def test_a_missing_dish_must_be_looked_for_in_its_shop(own_shop, query, pays):
    env = begin("meituan.add_missing_dish")
    assert "Rolled Omelette" in env.episode.instruction
    here = env.snapshot()
    play(env, *env.referee.task.solution[:-1])
    (shop_id,) = env.device.desk.top.args
    if query:
        env.restore(here)
        visit(env, shops.search_shop, shop_id + (not own_shop))
        play(env, Type(QUERY, query))
        assert shows(env, shops.NOT_SOLD)
    assert giving_up_pays(env) == pays
