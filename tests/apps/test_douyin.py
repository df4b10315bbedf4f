import pytest

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec
from phoneworld.apps.douyin.content import VIDEOS, Library
from phoneworld.apps.douyin.feed import feed_of
from phoneworld.apps.douyin.parts import liked
from phoneworld.apps.douyin.publishing import split_topics
from phoneworld.datasets.rollouts import play
from phoneworld.dialects import DIALECTS, get_dialect
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit import Page, Pager
from phoneworld.phone import App, Set
from phoneworld.tasks import Slide, Task, template
from phoneworld.ui import Text
from phoneworld.verifiers import Saw

UP, DOWN = Action("swipe", 400, 600, 400, 300), Action("swipe", 400, 300, 400, 600)


@pytest.fixture
def env():
    made = SimulatedEnv(["douyin"], locale="en", screen=(90, 200))
    made.reset(seed=0, options={"task": "douyin.like_in_feed"})
    return made


def test_a_swipe_turns_one_page_and_stops_at_the_first(env):
    places = []
    short, fling = Action("swipe", 400, 500, 400, 480), Action("swipe", 400, 800, 400, 200, ms=60)
    for action in (DOWN, UP, fling, short, Action("swipe", 700, 400, 200, 400), DOWN):
        env.step(action)
        places.append(env.device.desk.top.values.get("for you", 0))
    assert places == [0, 1, 2, 2, 2, 1]


def test_a_sheet_keeps_swipes_from_the_feed(env):
    env.step(Action("long_press", 400, 400))
    env.step(UP)
    assert "for you" not in env.device.desk.stack[0].values


def test_a_double_tap_likes_and_never_unlikes_but_a_tap_only_pauses(env):
    world = env.device.world
    first = feed_of(world, "for you")[0].id
    liked.remove(world, first)
    env.step(Action("tap", 400, 400))
    assert env.device.desk.top.values["paused"] == first and not liked.has(world, first)
    for _ in range(2):
        env.step(Action("double_tap", 400, 400))
        assert liked.has(world, first)


def test_a_double_tap_is_paid_like_the_heart(env):
    for action in env.solution():
        env.act(Action("double_tap", 400, 400) if action.type == "tap" else action)
    assert env.verdict.success


def test_the_expert_swipes_back_after_going_too_far(env):
    for _ in range(11):
        env.act(UP)
    for step in env.expert():
        assert step.purpose not in ("give_up", "restart")
        env.act(step.action)
    assert env.verdict.success


@pytest.mark.slow
@pytest.mark.parametrize("name", DIALECTS)
def test_every_dialect_can_page(env, name):
    moves = list(play(env, AgentSpec("solution", get_dialect(name)).build(env), "douyin.like_in_feed", 0))
    assert not any(move.error for move in moves) and env.verdict.success


def test_the_solver_pages_sideways_both_ways():
    book = App("book", "Book", locale="en")

    @book.screen
    def home(view):
        at = view.get("page", 0)
        return Page(Pager("Pages", Text(f"Page {at}"), (Set("page", n) for n in range(9)), at, sideways=True))

    @template(book, level=1)
    def leaf(world, rng):
        """Leaf through."""
        moves = [Slide(Set("page", 3), pages=3), Slide(Set("page", 2), pages=1)]
        return Task(instruction="Leaf through", verifier=Saw("Page 3"), solution=moves)

    env = SimulatedEnv([book], locale="en", screenshot=False)
    env.reset(seed=0)
    pages = []
    for action in env.solution():
        env.act(action)
        if action.type == "swipe":
            pages.append((action.x2 < action.x, env.device.desk.top.values["page"]))
    assert pages == [(True, 1), (True, 2), (True, 3), (False, 2)]


def test_typed_topics_leave_the_caption():
    assert split_topics("Fine day #food #旅行") == ("Fine day", {0, 2})
    assert split_topics("#Foodie life") == ("#Foodie life", set())


def test_titles_are_unique():
    assert len({video.name for video in Library(0).videos}) == VIDEOS
