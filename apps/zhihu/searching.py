"""One search over questions, people, topics, columns and articles, with exact matches first."""

import re
from collections.abc import Callable
from typing import NamedTuple

from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import TOPICS
from phoneworld.apps.zhihu.parts import ArticleRow, ColumnRow, PersonRow, QuestionRow, TopicRow, questions
from phoneworld.features import ItemSearch
from phoneworld.kit import Empty, EndOfResults, Heading, Page, Tabs
from phoneworld.kit.colors import GREY, ORANGE, WHITE
from phoneworld.language import Say, Words, matches
from phoneworld.phone import View, World
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

KINDS = {
    "question": Say("问题", "Questions"),
    "person": Say("用户", "People"),
    "column": Say("专栏", "Columns"),
    "topic": Say("话题", "Topics"),
}
_ROWS: dict[str, Callable[[View, int], Widget]] = {
    "question": lambda view, id: QuestionRow(view, library(view).questions[id]),
    "person": lambda view, id: PersonRow(view, library(view).people[id]),
    "column": lambda view, id: ColumnRow(view, library(view).columns[id]),
    "topic": TopicRow,
    "article": lambda view, id: ArticleRow(view, library(view).articles[id]),
}


class Hit(NamedTuple):
    kind: str
    id: int
    name: Say


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[?？“”\"《》#]", " ", text).casefold().split())


def closeness(query: str, name: Say) -> int | None:
    """0 for the whole name, 1 for its start, 2 for a part, 3 for scattered words, and None for no match."""
    wanted, forms = _plain(query), [_plain(form) for form in name]
    tests = (
        wanted in forms,
        any(form.startswith(wanted) for form in forms),
        any(wanted in form for form in forms),
        matches(wanted, name),
    )
    return tests.index(True) if any(tests) else None


def find(source: View | World, query: str) -> list[Hit]:
    own = library(source)
    everything = [
        *(Hit("question", it.id, it.name) for it in own.questions),
        *(Hit("person", it.id, it.name) for it in own.people),
        *(Hit("column", it.id, it.name) for it in own.columns),
        *(Hit("topic", id, name) for id, name in enumerate(TOPICS)),
        *(Hit("article", it.id, it.name) for it in own.articles),
    ]
    ranked = [(rank, hit) for hit in everything if (rank := closeness(query, hit.name)) is not None]
    return [hit for _, hit in sorted(ranked, key=lambda pair: pair[0])]


def _suggest(view: View, typed: str) -> list[Words]:
    return [hit.name for hit in find(view, typed)[:8]]


def _trending(view: View) -> list[Widget]:
    rows = (
        Row(
            Text(str(place), 15, ORANGE if place < 4 else GREY, True),
            Text(question.name, 14, lines=2, flex=1),
            gap=12,
            pad=(16, 10),
            on_tap=questions.open(question),
        )
        for place, (question, _) in enumerate(library(view).hot[:8], 1)
    )
    return [Column(Heading(Say("大家都在看", "Trending"), size=14), pad=(14, 8)), *rows]


search = ItemSearch(
    questions,
    hint=Say("搜索问题、用户、专栏", "Questions, people, columns"),
    ideas=lambda view: TOPICS,
    suggest=_suggest,
    below=_trending,
)


@zhihu.screen
def results(view: View, query: str) -> Widget:
    kind = view.get("kind", "all")
    hits = [hit for hit in find(view, query) if kind in ("all", hit.kind)]
    found = [questions.get(view, hit.id) for hit in hits if hit.kind == "question"]
    near = [it for it in questions.all(view) if it.topic == found[0].topic] if found else []
    related = [it for it in near or [question for question, _ in library(view).hot[:6]] if it not in found]
    listing = List(
        Lazy(hits, lambda hit: _ROWS[hit.kind](view, hit.id)) if hits else Empty(search.empty, "🔍"),
        EndOfResults(Say("没有更多结果，以下为推荐问题", "End of results. Other questions")) if related else None,
        Lazy(related, lambda question: QuestionRow(view, question)),
        key=kind,
    )
    kinds = Tabs("kind", [("all", Say("综合", "All")), *KINDS.items()], kind, spread=False)
    return Page(search.QueryBar(query), kinds, listing, bg=WHITE)
