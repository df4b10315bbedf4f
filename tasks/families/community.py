"""What the tasks of content apps share: apps in which people publish notes, videos or songs, and others comment."""

from collections.abc import Callable, Sequence
from typing import Any

from phoneworld.app_names import nicknames
from phoneworld.describing import noun_of, quoted
from phoneworld.features import Remark
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import App, Record, World
from phoneworld.tasks import wording
from phoneworld.tasks.engine.task import aside
from phoneworld.verifiers import Like, SameText

__all__ = ["COMMENTS", "LIST_NAMES", "app_prefix", "app_prefixes", "most_liked", "new_folder_id", "wording_in"]

COMMENTS = pairs(
    "谢谢分享，很有帮助|Thanks, this helped a lot;周末就去试试|I will try this at the weekend;"
    "期待下一期|Looking forward to the next one;越看越喜欢|It keeps growing on me;太治愈了|So soothing"
)
"""Short, friendly texts for a task to have the agent post or send."""
LIST_NAMES = pairs(
    "周末计划|Weekend plans;慢慢看|No hurry;心头好|Dear to me;下雨天|Rainy days;秋日灵感|Autumn ideas;私藏|Hidden gems"
)
"""Names for a new folder, board or playlist. No built-in app starts with one of these."""


def app_prefix(app: App[Any]) -> Say:
    """Returns the words that open an instruction by naming its app, such as "On Bilibili, ".

    Give them as `Target(..., prefix=app_prefix(app))`, and start the English wordings in lower case.
    """
    return say("在{app}里，", "On {app}, ", app=app.name)


def app_prefixes(app: App[Any]) -> list[Say]:
    """Returns `app_prefix(app)` and other ways to say it, some with a well-known app's nicknames, as in "打开B站，".

    `Target(..., prefix=app_prefixes(app))` draws one.
    """
    names = [app.name, *nicknames(app.name.zh)]
    forms = ("在{app}里，", "On {app}, "), ("打开{app}，", "Open {app}: "), ("{app}：", "{app}: ")
    return [say(*form, app=name) for name in names for form in forms]


def wording_in(app: App[Any]) -> Callable[..., Say]:
    """Returns a function like `wording` that puts one of `app_prefixes(app)` first, for a `Task` without a `Target`.

    in_app = wording_in(bilibili)
    in_app(rng, ("播放{it}", "play {it}"), it=video.title)
    """
    prefixes = app_prefixes(app)
    return lambda rng, *wordings, **values: join(aside(rng).choice(prefixes), wording(rng, *wordings, **values), by="")


def most_liked(remarks: Sequence[Remark]) -> Remark:
    """Returns the remark with the most likes. Those from `make_remarks` never tie."""
    return max(remarks, key=lambda remark: remark.likes)


def new_folder_id(world: World, table: type[Record], name: Words) -> Like:
    """Returns a matcher for the id of the row of `table` that is called `name` when the task is judged.

    A folder that the agent is to make has no id when the template runs, so check what goes in it with this:

        AllOf(
            Inserted(Folder, name=SameText(name)),
            Inserted(Saved, video=video.id, folder=new_folder_id(world, Folder, name)),
        )
    """
    return Like(
        join("the new", noun_of(table), quoted(name), by=" "),
        lambda id: SameText(name).holds_for(getattr(world.state.get(table, id), "name", "")),
    )
