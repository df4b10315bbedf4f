import pytest

from phoneworld.apps.weibo.composing import problem_with
from phoneworld.apps.weibo.content import NONE, Square
from phoneworld.apps.weibo.markup import parse, sentence
from phoneworld.apps.weibo.model import as_status, chain
from phoneworld.apps.weibo.records import OWN, Post
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.weibo.shared import saying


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
