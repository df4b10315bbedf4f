"""Xiaohongshu's rules for posting, and its recommendations of the city's places."""

import pytest

from phoneworld.actions import Action
from phoneworld.apps.xiaohongshu.app import content
from phoneworld.apps.xiaohongshu.content import REQUESTS
from phoneworld.apps.xiaohongshu.records import NOTHING, PICTURE_LIMIT, Collected, Post
from phoneworld.apps.xiaohongshu.screens import reading, writing
from phoneworld.envs.simulated import SimulatedEnv


@pytest.fixture
def env():
    env = SimulatedEnv(["xiaohongshu"], locale="en", screen=(180, 400))
    env.begin(0, {"task": "xiaohongshu.like_note"})
    env.device.context.go(writing.album, ())
    return env


def test_a_note_takes_six_pictures(env):
    ctx = env.device.context
    for picture in range(8):
        writing.toggle_choice(ctx, picture, PICTURE_LIMIT)
    assert ctx.get("chosen", ()) == (0, 1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("title", "effect", "tables"),
    [
        (" ", writing.publish, []),
        ("", writing.keep_draft, ["xiaohongshu.posts"]),
        ("Hello", writing.publish, ["phone.events", "xiaohongshu.posts"]),
    ],
)
def test_publishing_needs_a_title_and_cannot_be_taken_back(env, title, effect, tables):
    ctx = env.device.context
    writing.use_pictures(ctx, (1,))
    ctx.set(title=title)
    effect(ctx, NOTHING)
    assert sorted(change.row.table for change in env.referee.changes()) == tables


def test_each_comment_on_a_request_names_a_place_of_the_kind_asked_for(env):
    ctx = env.device.context
    requests = [note for note in content(ctx).notes if note.topics[0] == REQUESTS]
    assert len(requests) == 20
    for note in requests:
        pairs = zip(content(ctx).remarks(ctx.world, note), content(ctx).recommended(ctx.world, note), strict=True)
        assert all(place.category == note.kind and place.name.en in remark.text.en for remark, place in pairs)


def test_a_note_deleted_under_its_editor_is_not_saved_without_pictures(env):
    ctx = env.device.context
    post = ctx.state.find(Post)
    ctx.go(writing.compose, post.id)
    ctx.state.delete(post)
    writing.keep_draft(ctx, post.id)
    assert all(post.pictures for post in ctx.state.all(Post))


def test_a_board_of_one_note_is_singular(env):
    ctx = env.device.context
    ctx.state.delete(*ctx.state.all(Collected, board=0)[1:])
    ctx.go(reading.choose_board, 0)
    lines = env.step(Action("wait"))[0]["ui_tree"]
    assert "1 note" in lines and "1 notes" not in lines
