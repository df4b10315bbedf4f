"""Channels, sources, articles, the hot board and developing stories."""

from random import Random
from typing import NamedTuple

from phoneworld.apps.toutiao import words
from phoneworld.features import Remark
from phoneworld.formats import clock
from phoneworld.language import Say, both, join, pairs, say
from phoneworld.phone import cached_property
from phoneworld.world import CITIES, HOME_CITY

TOWNS = (HOME_CITY, *(city for city in CITIES if city != HOME_CITY))[:12]
TOPICS = tuple(both(topic[0]) for topic in words.TOPICS)
# A topic's channel has the topic's number. A section is a topic or, after those, a town.
FOLLOWING, FOR_YOU, HOT, LOCAL = range(len(TOPICS), len(TOPICS) + 4)
CHANNELS = (*TOPICS, *pairs("关注|Following;推荐|For you;热榜|Hot;本地|Local"))
FIXED = (FOLLOWING, FOR_YOU)
EACH, SECTIONS = 16, len(TOPICS) + len(TOWNS)
NATIONAL = EACH * len(TOPICS)
SOURCES = (
    *(name for topic in words.TOPICS for name in pairs(topic[1])),
    *(join(town, kind, by=Say("", " ")) for town in TOWNS for kind in pairs("街坊报|Neighbour;街坊圈|Notebook")),
)


class Article(NamedTuple):
    id: int
    name: Say
    keyword: Say
    emoji: str
    source: int
    pictures: int
    comments: int
    hours: int
    minutes: int
    editor: Say
    talk: int  # when the readers' session starts, in minutes after midnight


class Update(NamedTuple):
    """A step of a story. `figures` are its number as first printed, and then after each correction."""

    id: int
    days: int
    minute: int
    figures: tuple[int, ...]

    @property
    def text(self) -> Say:
        return say(*words.UPDATES[self.id], n=self.figures[0])


class Story(NamedTuple):
    id: int
    name: Say
    emoji: str
    followers: int
    ended: bool
    updates: tuple[Update, ...]

    @property
    def corrections(self) -> int:
        return sum(len(update.figures) - 1 for update in self.updates)


class Newsroom:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._sections: dict[int, list[Article]] = {}

    def _random(self, purpose: str) -> Random:
        return Random(f"toutiao {self._seed} {purpose}")

    def section(self, number: int) -> list[Article]:
        """Newest first."""
        if number not in self._sections:
            self._sections[number] = self._write(number)
        return self._sections[number]

    def _write(self, number: int) -> list[Article]:
        rng, town = self._random(f"section {number}"), TOWNS[number - len(TOPICS)] if number >= len(TOPICS) else ""
        emoji, subjects, angles = words.LOCAL if town else words.TOPICS[number][2:]
        items = [(*thing, angle) for thing in zip(emoji, pairs(subjects), strict=True) for angle in pairs(angles)]
        rng.shuffle(items)
        hours, sources = sorted(rng.sample(range(1, 70), EACH)), rng.sample([0, 1] * (EACH // 2), EACH)
        counts = rng.sample(range(3, len(words.READERS) + 1), 4) * 4
        return [
            Article(
                number * EACH + at,
                join(town, subject, angle, by=Say("", " ")),
                subject,
                face,
                number * 2 + sources[at],
                rng.choice((0, 1, 1, 3)),
                counts[at],
                hours[at],
                rng.choice((2, 3, 4, 6, 7, 8)),
                rng.choice(words.EDITORS),
                rng.randrange(13 * 60, 21 * 60, 10),
            )
            for at, (face, subject, angle) in enumerate(items)
        ]

    def article(self, id: int) -> Article:
        return self.section(id // EACH)[id % EACH]

    def local(self, town: int) -> list[Article]:
        return self.section(len(TOPICS) + town)

    def by(self, source: int) -> list[Article]:
        return [article for article in self.section(source // 2) if article.source == source]

    @cached_property
    def articles(self) -> list[Article]:
        return [article for number in range(SECTIONS) for article in self.section(number)]

    @cached_property
    def front(self) -> list[Article]:
        """For you. The first two are pinned."""
        return [self.article(id) for id in self._random("front").sample(range(NATIONAL), 42)]

    def board(self, town: int = -1) -> list[tuple[Article, int]]:
        """A town's hot board, or the national one: articles and their heat, hottest first."""
        rng = self._random(f"board {town}")
        shown = (
            [self.article(id) for id in rng.sample(range(NATIONAL), 30)]
            if town < 0
            else rng.sample(self.local(town), 15)
        )
        heats = sorted(rng.sample(range(20_000, 990_000, 1_000), len(shown)), reverse=True)
        return list(zip(shown, heats, strict=True))

    def body(self, id: int) -> list[Say]:
        own = self.article(id)
        lead = say("{by}讯：{it}。", "{it}, reports {by}.", by=SOURCES[own.source], it=own.name)
        talk = say(
            "本周六{at}，作者将在线回答读者提问，{before}起可提前留言。",
            "The author answers readers online this Saturday at {at}. Questions can be sent from {before}.",
            at=clock(own.talk),
            before=clock(own.talk - 90),
        )
        return [lead, *self._random(f"body {id}").sample(words.PARAGRAPHS, 2 + own.minutes // 2), talk]

    def remarks(self, id: int) -> list[Remark]:
        own, rng = self.article(id), self._random(f"remarks {id}")
        drawn = zip(rng.sample(words.READERS, own.comments), rng.sample(words.REMARKS, own.comments), strict=True)
        likes = rng.sample(range(400), own.comments)
        return [Remark(at, who, rng.choice("👩👨🐱🌻"), text, likes[at], 0) for at, (who, text) in enumerate(drawn)]

    @cached_property
    def stories(self) -> list[Story]:
        rng, made = self._random("stories"), []
        count, steps = len(words.STORIES), len(words.UPDATES)
        ended, faultless = rng.sample(range(count), 2), rng.sample(range(count), 4)
        for id, (emoji, name) in enumerate(rng.sample(list(zip(words.STORY_EMOJI, words.STORIES, strict=True)), count)):
            # Every update is old enough for two daily corrections.
            days = sorted(rng.sample(range(3, 40), steps), reverse=True)
            fixes = (
                {}
                if id in faultless
                else dict(zip(rng.sample(list(words.FIGURES), 2), (2, rng.randint(0, 1)), strict=True))
            )
            updates = tuple(
                Update(at, days[at], rng.randrange(480, 1200), tuple(rng.sample(range(120, 980), 1 + fixes.get(at, 0))))
                for at in range(steps)
            )
            made.append(Story(id, name, emoji, rng.randrange(2_000, 90_000), id in ended, updates))
        return made
