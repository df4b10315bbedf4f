from datetime import date

from phoneworld.apps.douban import marking
from phoneworld.apps.douban.content import DECADES, FILM, REMAKES, Library, distribution
from phoneworld.apps.douban.records import Interest
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tasks.douban import shared


def test_the_bars_add_up_and_agree_with_the_score():
    assert distribution(60, 0) == [62, 251, 375, 250, 62]
    for score in range(61, 97):
        shares = distribution(score, 22)
        assert sum(shares) == 1000 and min(shares) >= 0
        assert round(sum(stars * share for stars, share in zip((5, 4, 3, 2, 1), shares, strict=True)) / 50) == score


def test_a_remake_has_one_older_namesake():
    content = Library(3)
    for id in REMAKES:
        (original,) = content.namesakes(content.subjects[id])
        assert original.kind == FILM and original.year < content.subjects[id].year


def test_every_film_chart_has_five_titles_best_first():
    content = Library(1)
    for genre in range(6):
        for decade in DECADES:
            scores = [it.score for it in content.chart(FILM, genre, decade)]
            assert len(scores) == 5 and scores == sorted(scores, reverse=True)


def test_the_calendar_turns_back_over_new_year():
    moves = shared.choose_day(date(2026, 1, 9).toordinal(), date(2025, 11, 30).toordinal())
    assert len(moves) == 4
    assert marking.month_of(date(2026, 1, 1).toordinal()) - marking.month_of(date(2025, 12, 31).toordinal()) == 1


def test_a_mark_with_the_wrong_date_is_not_paid():
    env = SimulatedEnv(["douban"], locale="en", screen=(90, 200))
    env.reset(seed=0, options={"task": "douban.want_film"})
    state = env.device.world.state
    before = state.all(Interest)
    for action in env.solution():
        if action.type == "finish":
            (new,) = (row for row in state.all(Interest) if row not in before)
            assert new.day == env.device.world.start.toordinal()
            state.update(new, day=new.day - 1)
        env.act(action)
    assert not env.verdict.success
