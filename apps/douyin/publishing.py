"""Choosing a clip, publishing it, and managing what has been published."""

import re

from phoneworld.apps.douyin.app import MIST, NIGHT, douyin
from phoneworld.apps.douyin.content import CLIPS, SOUNDS, TOPICS
from phoneworld.apps.douyin.parts import Thumb, profile, tabs, tag
from phoneworld.apps.douyin.records import AUDIENCES, NONE, Post
from phoneworld.kit import (
    ActionBar,
    Button,
    Chip,
    ChoiceRow,
    ChoiceSheet,
    Dialog,
    Group,
    LazyGrid,
    MenuRow,
    Page,
    Picture,
    Sheet,
    SwitchRow,
    TextArea,
    TitleBar,
    timecode,
    toggle_choice,
)
from phoneworld.kit.colors import WHITE
from phoneworld.kit.material import DELETE, GonePage
from phoneworld.language import Say, Words, join
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, List, Row, Text, Widget, Wrap

WHO, SOUND, ORIGINAL = Say("谁可以看", "Who can watch"), Say("选择音乐", "Sound"), Say("视频原声", "Original audio")


def Clip(clip: int, w: float | None, h: float) -> Widget:
    return Picture(CLIPS[clip][0], "#d0e6ef", w, h, 0, key=clip, always_drawn=True)


def _sound_name(id: int) -> Words:
    return ORIGINAL if id == NONE else SOUNDS[id]


def split_topics(typed: str) -> tuple[str, set[int]]:
    """A topic that is typed into the caption, as "#Food", counts as chosen."""
    found = set()
    for id, topic in enumerate(TOPICS):
        typed, count = re.subn(rf"[#＃](?:{topic.zh}|{topic.en})(?!\w) ?", "", typed, flags=re.IGNORECASE)
        if count:
            found.add(id)
    return typed.strip(), found


@douyin.screen_with(dark=True)
def album(view: View, sound: int = NONE) -> Widget:
    def cell(clip: int) -> Widget:
        return Thumb(
            Clip(clip, None, 156),
            CLIPS[clip][1],
            "video_outline",
            timecode(8000 + clip * 3000),
            Go(compose, clip, sound),
        )

    clips = view.world.random("douyin.album").sample(range(len(CLIPS)), len(CLIPS))
    return Page(
        TitleBar(Say("选择视频", "Choose a clip"), bg=NIGHT, ink=WHITE), List(LazyGrid(clips, cell, 3, 2)), bg=NIGHT
    )


def publish(ctx: Context, clip: int, sound: int) -> None:
    caption, typed = split_topics(ctx.get("caption", ""))
    if not caption:
        ctx.toast(Say("请添加作品描述", "Write a caption"))
        return
    topics = tuple(sorted(typed.union(ctx.get("topics", ()))))
    ctx.state.add(
        Post(
            clip=clip,
            caption=caption,
            topics=topics,
            sound=ctx.get("sound", sound),
            audience=ctx.get("audience", "all"),
            comments=ctx.get("comments", True),
        )
    )
    ctx.log("post", clip)
    tabs.switch(ctx, "me")
    ctx.toast(Say("发布成功", "Posted"))


@douyin.screen
def compose(view: View, clip: int, sound: int) -> Widget:
    topics: tuple[int, ...] = view.get("topics", ())
    audience, music, talk = view.get("audience", "all"), view.get("sound", sound), view.get("comments", True)
    caption = Column(TextArea(view, "caption", Say("添加作品描述…", "Add a caption…"), limit=100), flex=1)
    chips = (Chip(tag(name), Do(toggle_choice, "topics", id), id in topics) for id, name in enumerate(TOPICS))
    options = Group(
        MenuRow(SOUND, Go(choose_sound, music), _sound_name(music)),
        MenuRow(WHO, Go(choose_audience, audience), AUDIENCES[audience]),
        SwitchRow(Say("允许评论", "Allow comments"), talk, Set("comments", not talk)),
    )
    return Page(
        TitleBar(Say("发布作品", "New post")),
        List(Row(caption, Clip(clip, 92, 124), gap=10, pad=14), Wrap(*chips, gap=8, pad=(14, 4)), options),
        ActionBar(Button(Say("发布", "Post"), Do(publish, clip, sound), flex=1)),
        bg=WHITE,
    )


@douyin.layer
def choose_sound(view: View, current: int) -> Widget:
    return ChoiceSheet(SOUND, "sound", [(id, _sound_name(id)) for id in range(NONE, len(SOUNDS))], current)


@douyin.layer
def choose_audience(view: View, current: str) -> Widget:
    return ChoiceSheet(WHO, "audience", list(AUDIENCES.items()), current)


@douyin.screen_with(dark=True)
def post(view: View, id: int) -> Widget:
    if (own := view.state.get(Post, id)) is None:
        return GonePage()
    words = Column(
        Text(f"@{profile.row(view).name}", 16, WHITE, True),
        Text(join(own.caption, *(tag(TOPICS[topic]) for topic in own.topics), by=" "), 15, WHITE, lines=4),
        Text(join(_sound_name(own.sound), AUDIENCES[own.audience]), 13, MIST),
        gap=6,
        pad=14,
    )
    buttons = (
        Button(DELETE, Go(confirm_delete, id), "quiet", flex=1),
        Button(Say("权限设置", "Privacy"), Go(post_privacy, id), flex=1),
    )
    return Page(
        TitleBar("", bg=NIGHT, ink=WHITE),
        List(Clip(own.clip, None, 480), words),
        ActionBar(*buttons, bg=NIGHT),
        bg=NIGHT,
    )


def change_post(ctx: Context, id: int, field: str, value: str | bool) -> None:
    ctx.state.update(ctx.state.row(Post, id), **{field: value})


@douyin.layer
def post_privacy(view: View, id: int) -> Widget:
    if (own := view.state.get(Post, id)) is None:
        return GonePage()
    rows = (
        ChoiceRow(name, key == own.audience, Do(change_post, id, "audience", key)) for key, name in AUDIENCES.items()
    )
    talk = SwitchRow(Say("允许评论", "Allow comments"), own.comments, Do(change_post, id, "comments", not own.comments))
    return Sheet(WHO, *rows, Group(talk))


def delete_post(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Post, id=id))
    ctx.close(post)


@douyin.layer
def confirm_delete(view: View, id: int) -> Widget:
    return Dialog(Say("删除这个作品？", "Delete this post?"), "", DELETE, Do(delete_post, id))
