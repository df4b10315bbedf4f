import pytest

from phoneworld.actions import Action
from phoneworld.apps.weibo import timeline
from phoneworld.apps.weibo.composing import problem_with
from phoneworld.apps.weibo.content import NAMES, NONE, Square
from phoneworld.apps.weibo.markup import parse, sentence
from phoneworld.apps.weibo.model import as_status, chain, chats, files
from phoneworld.apps.weibo.records import OWN, Message, Post
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.features import save_to_phone
from phoneworld.tasks import Tap, Type
from phoneworld.tasks.families import pick_photos
from phoneworld.tasks.weibo.shared import BACK, NEWS, SEND, open_tab, saying
from phoneworld.world import file_at, file_by_id
from support.system_apps import act_out


@pytest.fixture
def world():
    env = SimulatedEnv(["weibo"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": "weibo.repost_quickly"})
    return env.device.world


def test_a_mention_is_the_longest_name_that_fits():
    assert parse("hi @hecookstoo #First snow# @nobody") == ("hi @nobody", ("First snow",), (1,))
    assert sentence("#a# thanks @HeCooks for this @FilmBei") == "thanks @HeCooks for this"


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Hello #First snow# @HeCooks", True),
        ("@HeCooks #first snow#Hello", True),
        ("Hello #First rain# @HeCooks", False),
        ("Hello #First snow# @HeCooksToo", False),
        ("Hello #First snow# #other# @HeCooks", False),
    ],
)
def test_topics_and_mentions_may_stand_anywhere(text, passes):
    assert saying("Hello", [0], [0]).holds_for(text) == passes


def test_a_chain_loses_a_deleted_original(world):
    first = world.state.add(Post(text="a", at=world.now))
    second = world.state.add(Post(text="b", at=world.now, source=OWN + first.id))
    third = as_status(world, world.state.add(Post(text="c", at=world.now, source=OWN + second.id)))
    reposts, original = chain(world, third)
    assert ([it.name for it in reposts], original.name) == (["c", "b"], "a")
    world.state.delete(first)
    assert chain(world, third)[1] is None


def test_a_poll_needs_two_different_options(world):
    def fine(*options):
        return problem_with(Post(text="Tea?", at=world.now, options=options), True) is None

    assert [fine("Yes"), fine("Yes", "yes"), fine("Yes", "No")] == [False, False, True]


@pytest.mark.parametrize("seed", range(3))
def test_posts_differ_and_reposts_follow_their_sources(seed):
    statuses = Square(seed).statuses
    assert len({it.name for it in statuses}) == len(statuses)
    assert all(it.minutes < statuses[it.source].minutes for it in statuses if it.source != NONE)


def test_a_received_photo_may_be_saved_and_then_picked():
    env = SimulatedEnv(["weibo"], locale="en", screen=(90, 200))
    asked = env.reset(seed=0, options={"task": "weibo.post_received_photo"})[0]["instruction"]
    world = env.device.world
    sent = [it for it in world.state.all(Message) if it.files and NAMES[it.user].en in asked]
    message = max(sent, key=lambda it: len(NAMES[it.user].en))
    act_out(
        env, open_tab("inbox"), Tap(chats.open(message.user)), Tap(files.open(message.files[0])), Tap(save_to_phone)
    )
    copy = file_at(world, f"Download/{file_by_id(world, message.files[0]).name}")
    act_out(
        env, BACK, BACK, open_tab("home"), Tap(timeline.create), Tap(timeline.start_with_photos), *pick_photos(copy)
    )
    act_out(env, Type("text", next(it for it in NEWS if it.en in asked)), SEND)
    assert env.step(Action("finish"))[1] == 1, env.verdict.reasons
