"""What the owner has done before the episode starts."""

from phoneworld.apps.zhihu.app import library, zhihu
from phoneworld.apps.zhihu.content import (
    ANSWERS_EACH,
    ASKS,
    BACKGROUNDS,
    FEWEST_ANSWERS,
    PEOPLE,
    QUESTIONS,
    REPLIES,
    TOPICS,
)
from phoneworld.apps.zhihu.parts import followed_columns, followed_people, followed_questions, followed_topics, history
from phoneworld.apps.zhihu.records import Collection, Filed, OwnAnswer, OwnQuestion, Vote
from phoneworld.language import pairs
from phoneworld.phone import World, fills

_COLLECTIONS = pairs(
    "以后细读|Read later;入门经验|Getting started;入门经验（旧）|Getting started (old);省钱|Saving money"
)


@zhihu.setup
@fills("zhihu")
def seed_own(world: World) -> None:
    rng, state = world.random("zhihu.own"), world.state

    def some_answers(count: int) -> list[int]:
        return [id * ANSWERS_EACH + rng.randrange(FEWEST_ANSWERS) for id in rng.sample(range(QUESTIONS), count)]

    for marks, among, count in (
        (followed_questions, QUESTIONS, 8),
        (followed_people, PEOPLE, 6),
        (followed_columns, len(TOPICS), 2),
        (followed_topics, len(TOPICS), 2),
    ):
        marks.add(world, *rng.sample(range(among), count))
    history.add(world, *some_answers(6))
    for id in some_answers(6):
        state.add(Vote(id=id, agrees=True))
    for name in _COLLECTIONS:
        made = state.add(Collection(name=world.tr(name), private=rng.random() < 0.4))
        for id in some_answers(4):
            state.add(Filed(collection=made.id, answer=id))
    answered = rng.sample([id for id in range(QUESTIONS) if id not in library(world).closed], 8)
    for place, (question, text) in enumerate(zip(answered, rng.sample(REPLIES, 8), strict=True)):
        state.add(OwnAnswer(question=question, text=world.tr(text), draft=place >= 4))
    for place, title in enumerate(rng.sample(ASKS, 4)):
        detail, topics = world.tr(rng.choice(BACKGROUNDS)), (rng.randrange(len(TOPICS)),)
        state.add(OwnQuestion(title=world.tr(title), detail=detail, topics=topics, draft=place >= 2))
