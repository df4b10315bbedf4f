"""Films, books, albums, their makers and reviews, and groups, all made from the seed when first used."""

from math import comb
from random import Random
from typing import NamedTuple

from phoneworld.apps.douban import words
from phoneworld.features import Remark
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import cached_property

FILM, BOOK, ALBUM = range(3)
IDS = (range(120), range(120, 168), range(168, 204))
REMAKES = range(108, 120)
"""Each has the name of the film whose id is 108 lower."""
NOVELS = {120 + n: 12 + n for n in range(6)}
"""The film that was made of a book, and has its name."""
MAKERS, ACTORS = (range(12), range(36, 48), range(48, 56)), range(12, 36)
DECADES = (1990, 2000, 2010, 2020)
TOPICS_EACH, REVIEWS_EACH = len(words.TOPICS), 12
_TINTS = ("#b9d3ea", "#eac3b9", "#c4e0c0", "#e8d7a9", "#d2c2e8", "#b5dfdc", "#eabfd3")
_COVERS, _FACES = "🌊🌙🚂🌲🏮🚲🍂🌉⛵🌻🏠🌋", "👩👨"


class Kind(NamedTuple):
    name: Say
    maker: Say
    statuses: tuple[Say, ...]
    length: Say


KINDS = (
    Kind(
        Say("电影", "Films"),
        Say("导演", "Director"),
        pairs("想看|Want to watch;在看|Watching;看过|Watched"),
        Say("{n}分钟", "{n} min"),
    ),
    Kind(
        Say("图书", "Books"),
        Say("作者", "Author"),
        pairs("想读|Want to read;在读|Reading;读过|Read"),
        Say("{n}页", "{n} pages"),
    ),
    Kind(
        Say("音乐", "Music"),
        Say("表演者", "Artist"),
        pairs("想听|Want to hear;在听|Listening;听过|Listened"),
        Say("{n}首", "{n} tracks"),
    ),
)


class Person(NamedTuple):
    id: int
    name: Say
    role: Say
    face: str
    born: int
    fans: int


class Subject(NamedTuple):
    id: int
    kind: int
    name: Say
    year: int
    genre: Say
    origin: Say
    length: int  # minutes, pages or tracks
    score: int  # in tenths
    votes: int
    people: tuple[Person, ...]  # its maker, and then a film's cast
    emoji: str
    tint: str

    @property
    def title(self) -> Say:
        return say("{it} ({year})", "{it} ({year})", it=self.name, year=self.year)

    @property
    def blurb(self) -> Say:
        return join(words.OPENINGS[self.votes % 4], words.ENDINGS[self.votes % 3], by="")


class Review(NamedTuple):
    id: int
    subject: int
    author: Say
    stars: int
    text: Say
    useful: int
    days: int


class Group(NamedTuple):
    id: int
    name: Say
    emoji: str
    members: int
    closed: bool


class Topic(NamedTuple):
    id: int
    group: int
    name: Say
    author: Say
    text: Say
    replies: int
    days: int


def kind_of(id: int) -> int:
    return next(kind for kind, ids in enumerate(IDS) if id in ids)


def distribution(score: int, votes: int) -> list[int]:
    """The share of five stars down to one, in thousandths. Twice their mean is the score."""
    chance = (score / 20 - 1) / 4
    shares = [round(1000 * comb(4, n) * chance**n * (1 - chance) ** (4 - n)) for n in range(4, -1, -1)]
    spread = votes % 23  # so that equal scores have different bars
    shares[0], shares[2] = shares[0] + spread, shares[2] + spread
    shares[1] -= sum(shares) - 1000
    return shares


class Library:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._charts: dict[int, list[Subject]] = {}

    def _random(self, purpose: str) -> Random:
        return Random(f"douban {self._seed} {purpose}")

    @cached_property
    def people(self) -> list[Person]:
        rng = self._random("people")
        names = [Say(a.zh + b.zh, f"{a.en} {b.en}") for a in words.SURNAMES for b in words.GIVEN_NAMES]
        rng.shuffle(names)
        roles = {id: kind.maker for kind, ids in zip(KINDS, MAKERS, strict=True) for id in ids}
        return [
            Person(
                id,
                name,
                roles.get(id, Say("演员", "Actor")),
                rng.choice(_FACES),
                rng.randint(1945, 1972),
                rng.randint(300, 9000),
            )
            for id, name in enumerate(names)
        ]

    @cached_property
    def subjects(self) -> list[Subject]:
        rng, people, made = self._random("subjects"), self.people, list[Subject]()
        names = [(form, place) for form in words.FORMS for place in words.PLACES]
        rng.shuffle(names)
        votes = rng.sample(range(2000, 900_000), len(names))
        for kind, ids in enumerate(IDS):
            makers = [MAKERS[kind][n % len(MAKERS[kind])] for n in ids]
            rng.shuffle(makers)
            for id, maker in zip(ids, makers, strict=True):
                form, place = names[id - REMAKES.start if id in REMAKES else NOVELS.get(id, id)]
                # Genres and decades go round, so that no chart is empty and a remake is twenty years or so younger.
                decade = DECADES[id // 6 % 4]
                cast = rng.sample(ACTORS, 4) if kind == FILM else []
                own = Subject(
                    id,
                    kind,
                    say(*form, it=place),
                    decade + rng.randrange(4 if decade == DECADES[-1] else 10),
                    words.GENRES[kind][id % 6],
                    rng.choice(words.REGIONS if kind == FILM else words.HOUSES),
                    rng.randint(*((82, 168), (140, 620), (7, 15))[kind]),
                    rng.randint(61, 96),
                    votes[id],
                    tuple(people[n] for n in (maker, *cast)),
                    rng.choice(_COVERS),
                    rng.choice(_TINTS),
                )
                made.append(own)
        return made

    def chart(self, kind: int, genre: int = -1, decade: int = 0) -> list[Subject]:
        """Best first. Of equal scores, the one with more votes leads."""
        if kind not in self._charts:
            self._charts[kind] = sorted((self.subjects[id] for id in IDS[kind]), key=lambda it: (-it.score, -it.votes))
        return [
            it
            for it in self._charts[kind]
            if (genre < 0 or it.genre == words.GENRES[kind][genre]) and decade in (0, it.year // 10 * 10)
        ]

    def works(self, person: Person) -> list[Subject]:
        """Newest first."""
        return sorted((it for it in self.subjects if person in it.people), key=lambda it: -it.year)

    def namesakes(self, own: Subject) -> list[Subject]:
        return [it for it in self.subjects if it.name == own.name and it.id != own.id]

    def similar(self, own: Subject) -> list[Subject]:
        alike = [it for it in self.chart(own.kind) if it.genre == own.genre and it.name != own.name]
        return sorted(alike, key=lambda it: abs(it.year - own.year))[:6]

    def reviews(self, subject: int) -> list[Review]:
        """The most useful first."""
        rng, own = self._random(f"reviews {subject}"), self.subjects[subject]
        stars = rng.choices(range(5, 0, -1), distribution(own.score, own.votes), k=REVIEWS_EACH - 2)
        stars += rng.sample(range(1, 4), 2)
        rng.shuffle(stars)
        useful = sorted(rng.sample(range(3, 2000, 3), REVIEWS_EACH), reverse=True)
        return [
            Review(
                subject * REVIEWS_EACH + n,
                subject,
                author,
                stars[n],
                rng.choice(words.OPINIONS[stars[n] - 1]),
                useful[n],
                rng.randint(1, 90),
            )
            for n, author in enumerate(rng.sample(words.USERS, REVIEWS_EACH))
        ]

    @cached_property
    def closed_groups(self) -> list[int]:
        return self._random("closed").sample(range(len(words.GROUPS)), 3)

    @cached_property
    def groups(self) -> list[Group]:
        rng = self._random("groups")
        return [
            Group(id, name, "🎬📚🎸🌱🍳🚲"[id // 2], rng.randint(1200, 98_000), id in self.closed_groups)
            for id, name in enumerate(words.GROUPS)
        ]

    def topics(self, group: int) -> list[Topic]:
        """Newest first."""
        rng = self._random(f"topics {group}")
        replies, days = rng.sample(range(4, 30), TOPICS_EACH), sorted(rng.sample(range(28), TOPICS_EACH))
        return [
            Topic(
                group * TOPICS_EACH + n,
                group,
                name,
                rng.choice(words.USERS),
                rng.choice(words.BODIES),
                replies[n],
                days[n],
            )
            for n, name in enumerate(rng.sample(words.TOPICS, TOPICS_EACH))
        ]

    def topic(self, id: int) -> Topic:
        return self.topics(id // TOPICS_EACH)[id % TOPICS_EACH]

    def replies(self, id: int) -> list[Remark]:
        rng, own = self._random(f"replies {id}"), self.topic(id)
        return [
            Remark(
                n,
                rng.choice(words.USERS),
                rng.choice(_FACES),
                rng.choice(words.REPLIES),
                rng.randrange(60),
                own.days * n // own.replies,
            )
            for n in range(own.replies)
        ]
