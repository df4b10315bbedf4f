"""The apps' typed tools. The track's own test compares those that its templates call with the screens."""

import json
from collections import Counter
from random import Random

import pytest

from phoneworld.actions import Action
from phoneworld.apps.calendar.app import Appointment
from phoneworld.apps.clock import alarms
from phoneworld.apps.clock.app import Alarm
from phoneworld.apps.contacts import cards
from phoneworld.apps.meituan.features import favourites
from phoneworld.apps.messages.app import Blocked
from phoneworld.apps.notes.app import Memo
from phoneworld.apps.taobao.app import inventory
from phoneworld.envs.random_play import random_action
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.envs.spaces import MAX_SENTENCE
from phoneworld.phone import Go, Notification, Payment
from phoneworld.state import graded_values
from phoneworld.tasks import Open, Tap
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.clock import shared as clock
from phoneworld.tasks.contacts import shared as contacts
from phoneworld.tasks.engine.solver import Solver
from phoneworld.tasks.meituan import shared as takeaway
from phoneworld.tasks.messages.shared import send_sms
from phoneworld.tasks.notes import shared as notes
from phoneworld.tasks.taobao import shared as goods
from phoneworld.tasks.tracks.tools import TRACK
from phoneworld.tasks.wechat import shared as chats
from phoneworld.world.people import Contact


@pytest.fixture(scope="module")
def env():
    return SimulatedEnv(track="tools", task="tools.log_reading", locale="en", screenshot=False, max_steps=10_000)


def call(env, tool, /, **arguments):
    env.act(Action("call", name=tool, arguments=arguments))
    return env.episode.error or json.loads(env.episode.message)


def dish_with_options(world):
    shop, dish = takeaway.shop_and_dish(world, Random(0), options=True)
    last = tuple(len(group.choices) - 1 for group in dish.options)
    names = [group.choices[-1].name.en for group in dish.options]
    moves = [*takeaway.open_shop(shop), *takeaway.add_dish(dish, 2, last)]
    return {"dish_id": dish.id, "count": 2, "options": names}, moves


def product_for_cart(world):
    product = inventory(world).product(5)
    variant = product.in_stock[-1]
    names = [axis.options[at].en for axis, at in zip(product.kind.axes, variant, strict=True)]
    moves = [*goods.open_product(product), *goods.choose(product, variant, 2, "cart")]
    return {"product_id": 5, "options": names, "count": 2}, moves


def new_shop(world):
    shop = takeaway.new_shop(world, Random(0))
    return {"shop_id": shop.id}, [*takeaway.open_shop(shop), Tap(favourites["shop"].toggle)]


def rewritten_note(world):
    memo = world.state.find(Memo, checklist=False, binned=False)
    return {"note_id": memo.id, "body": "New\nwords"}, notes.rewrite_note(memo, "New\nwords")


def weekly_event(world):
    day = events.days_ahead(world, 3)
    choices = [*events.choose_repeat("weekly"), *events.choose_reminder(60)]
    given = {"title": "Choir", "day": str(day), "start": "9:05", "end": "11:30", "repeat": "weekly", "reminder": 60}
    return given | {"note": "Hall 2"}, events.add_event(world, "Choir", day, 545, *choices, end=690, note="Hall 2")


ROUTES = {
    "calendar_create_event": weekly_event,
    "clock_delete_alarm": lambda w: ({"alarm_id": 2}, [Tap(Go(alarms.edit, 2)), Tap(alarms.editor.delete)]),
    "clock_update_alarm": lambda w: (
        {"alarm_id": 1, "time": "04:35"},
        clock.edit_alarm(w.state.row(Alarm, 1), *clock.choose_time(275)),
    ),
    "clock_start_timer": lambda w: ({"seconds": 90, "label": "Tea"}, clock.set_timer(90, "Tea")),
    "contacts_create": lambda w: (
        {"name": " Ada ", "phone": "139 0000 1111", "email": "a@example.com"},
        contacts.add_contact(" Ada ", "139 0000 1111", email="a@example.com"),
    ),
    "contacts_update": lambda w: (
        {"contact_id": 3, "starred": not w.state.row(Contact, 3).starred},
        [*contacts.open_contact(w.state.row(Contact, 3)), Tap(cards.toggle_star)],
    ),
    "contacts_delete": lambda w: (
        {"contact_id": 3},
        [*contacts.open_contact(w.state.row(Contact, 3)), Tap(cards.confirm_delete), Tap(cards.editor.delete)],
    ),
    "meituan_add_to_cart": dish_with_options,
    "meituan_set_favourite": new_shop,
    "messages_send": lambda w: ({"phone": "13900001111", "text": "Hi"}, send_sms("13900001111", "Hi")),
    "notes_create": lambda w: ({"title": "Plan", "body": "Go early"}, notes.write_note("Plan", "Go early")),
    "notes_update": rewritten_note,
    "taobao_add_to_cart": product_for_cart,
    "wechat_send_text": lambda w: (
        {"chat_id": 1001, "text": "Hi"},
        [*chats.open_chat(w, 1001), *chats.send_text("Hi")],
    ),
}


def outcome(env):
    """The rows that matter, and what the phone will remind of."""
    rows = Counter((c.kind, c.row.table, c.row.id, repr(graded_values(c.row))) for c in env.referee.changes())
    return rows, [(note.app, note.title, note.text) for note in env.device.world.state.all(Notification)]


@pytest.mark.parametrize("name", ROUTES)
def test_a_tool_gives_the_same_rows_as_its_screen_and_opens_nothing(env, name):
    env.begin(4)
    start, desk = env.snapshot(), env.device.desk
    arguments, moves = ROUTES[name](env.device.world)
    assert isinstance(call(env, name, **arguments), dict) and env.device.desk == desk
    by_tool = outcome(env)
    env.restore(start)
    for move in (Open(TRACK.tools[name].app), *moves):
        for action in Solver(env.device).play(move):
            env.act(action)
    assert by_tool[0] and outcome(env) == by_tool


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        (
            "calendar_create_event",
            {"title": "A", "day": "2026-05-01", "start": "10:00", "end": "9:00"},
            "must end after",
        ),
        ("calendar_create_event", {"title": " ", "day": "2026-05-01", "start": "10:00"}, "empty"),
        ("calendar_create_event", {"title": "A", "day": "9999-12-31", "start": "10:00"}, "2000 to 2099"),
        ("calendar_update_event", {"event_id": 999, "title": "A"}, "no event with the id 999"),
        ("clock_create_alarm", {"time": "25:00"}, "time: String should match"),
        ("contacts_update", {"contact_id": 0, "starred": True, "email": "nope"}, "valid email"),
        ("contacts_create", {"name": "A" * 31, "phone": "123"}, "at most 30"),
        ("messages_send", {"phone": "Mum", "text": "Hi"}, "must be a number"),
        ("messages_send", {"phone": "555", "text": "Hi"}, "blocked"),
        ("meituan_get_menu", {"shop_id": -1}, "no such shop"),
        ("taobao_add_to_cart", {"product_id": 5, "options": ["Huge"]}, "one from each"),
        (
            "railway_find_trains",
            {"origin": "Paris", "destination": "Xiling", "day": "2026-05-01"},
            "cities are Yunzhou",
        ),
        ("wechat_send_text", {"chat_id": 77, "text": "Hi"}, "no chat"),
    ],
)
def test_what_a_screen_would_refuse_is_a_bad_action_that_changes_nothing(env, name, arguments, error):
    env.begin(4)
    env.device.world.state.add(Blocked(phone="555"))
    before = env.device.moment
    assert error in call(env, name, **arguments)
    assert env.device.moment == before


def test_a_long_listing_says_that_it_is_cut_and_stays_json(env):
    env.begin(4)
    found = call(env, "meituan_search_shops", query="")
    assert "narrow" in found["more"] and len(env.episode.message) <= MAX_SENTENCE
    assert len(call(env, "calendar_find_events")["results"]) == len(env.device.world.state.all(Appointment))


def any_value(rng, schema, world):
    schema = rng.choice(schema.get("anyOf", [schema]))
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema.get("format") == "date":
        return str(events.days_ahead(world, rng.randint(-2, 20)))
    if "pattern" in schema:
        return f"{rng.randrange(24)}:{rng.randrange(60):02}"
    return {
        "string": lambda: rng.choice(["", "a", "Yunzhou", "西岭", "13900001111", "x@y.zz", "1\n2", "😀{}%s"]),
        "integer": lambda: rng.choice([-1, 0, 1, 2, 3, 9, 10, 101, 1001, 10**20]),
        "boolean": lambda: rng.random() < 0.5,
        "array": lambda: [any_value(rng, schema["items"], world) for _ in range(rng.randrange(3))],
        "null": lambda: None,
    }[schema["type"]]()


def mix_routes(env, seed, steps):
    """For each app: its tools and its screens in turn, so that rows change under whatever is open."""
    rng, schemas = Random(seed), {tool: tool.schema for tool in env.tools if tool.app}
    for app in dict.fromkeys(tool.app for tool in schemas):
        env.begin(seed)
        world = env.device.world
        env.act(Action("open_app", app=app.id))
        for _ in range(steps):
            tool = rng.choice([tool for tool in schemas if tool.app is app])
            fields, payments = schemas[tool]["properties"], world.state.all(Payment)
            names = [name for name in fields if name in schemas[tool].get("required", ()) or rng.random() < 0.4]
            call(env, tool.name, **{name: any_value(rng, fields[name], world) for name in names})
            assert world.state.all(Payment) == payments and len(env.episode.message) <= MAX_SENTENCE
            action = random_action(rng, env.elements())
            if action.type != "finish" and action.key not in ("home", "recents"):
                env.act(action)


def test_random_calls_among_random_touches_never_crash_or_pay(env):
    mix_routes(env, 0, 20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 9))
def test_many_random_calls_among_random_touches(env, seed):
    mix_routes(env, seed, 80)
