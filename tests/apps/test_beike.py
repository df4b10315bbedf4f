import pytest

from phoneworld.apps.beike import beike, calculators, finding, mapping, viewings
from phoneworld.apps.beike.app import city
from phoneworld.apps.beike.content import SALE
from phoneworld.apps.beike.filters import found
from phoneworld.apps.beike.finance import COMBINED, FUND, PRINCIPAL, Loan, taxes_on
from phoneworld.apps.beike.records import SavedSearch, Viewing
from phoneworld.kit import QUERY
from phoneworld.phone import Do
from phoneworld.tasks import Tap, Type
from phoneworld.tasks.beike.shared import book, open_home, open_map, set_filters, untouched, work_out
from phoneworld.verifiers import Money, Number
from support.system_apps import opened, play

MILLION = Loan(200, down=50, rate=490)


def test_equal_instalments_match_the_textbook_figures():
    assert (MILLION.month(1).payment, MILLION.month(360).payment, MILLION.interest) == (530_727, 530_727, 91_061_619)
    assert MILLION.month(360).left == 0
    at_six = Loan(40, down=50, rate=600)
    assert at_six.month(1) == (119_910, 19_910, 100_000, 19_980_090)
    assert at_six.month(12).left == 19_754_398


def test_equal_principal_matches_the_textbook_figures():
    loan = MILLION._replace(method=PRINCIPAL)
    assert [loan.month(n).payment for n in (1, 2, 360)] == [686_111, 684_977, 278_912]
    assert loan.interest == 73_704_167


def test_each_part_of_a_combined_loan_has_its_own_rate():
    assert MILLION._replace(kind=FUND, fund_rate=325).month(1).payment == 435_206
    assert Loan(400, 50, COMBINED, 100, rate=490, fund_rate=325).month(1).payment == 530_727 + 435_206


def test_taxes_step_with_area_tenure_and_the_buyers_homes():
    assert taxes_on(200, 140, 2, 1) == (2_000_000, 0, 0, 4_000_000)
    assert taxes_on(200, 141, 0, 0) == (3_000_000, 10_600_000, 2_000_000, 4_000_000)
    assert [taxes_on(200, 141, 1, n).deed for n in (1, 2)] == [4_000_000, 6_000_000]


@pytest.mark.parametrize("loan", [Loan(300, kind=FUND), Loan(100, kind=COMBINED, fund=70), Loan(0), Loan(100, rate=0)])
def test_impossible_loans_are_refused(loan):
    phone = opened(beike)
    play(phone, *work_out(loan, priced=False))
    assert phone.context.entry.screen is calculators.calculator


def test_two_viewings_cannot_share_a_time():
    phone = opened(beike)
    before = phone.world.state.all(Viewing)
    home = next(own for own in found(city(phone.world), SALE) if untouched(phone.world, own) and not own.weekends_only)
    play(phone, *open_home(home), *book(before[0].day, before[0].minute))
    assert phone.context.entry.screen is viewings.book
    assert phone.world.state.all(Viewing) == before


def test_searching_for_a_district_saves_the_same_search_as_its_filter():
    phone = opened(beike)
    play(phone, Tap(finding.search), Type(QUERY, "east gate", submit=True), *set_filters(("beds:3",)))
    play(phone, Tap(finding.subscribe), Tap(finding.save_search))
    assert phone.world.state.find(SavedSearch, rules=("beds:3", "district:0"), query="")


def test_the_map_zooms_and_pans_by_taps_and_counts_each_home_once():
    phone = opened(beike)
    town = city(phone.world)
    middle = min(range(len(town.centres)), key=lambda id: abs(town.centres[id][0] - 6000))
    play(phone, *open_map(), Tap(Do(mapping.enter, middle)), Tap("Pan east"))
    assert phone.context.get("camera", ())[::2] == (6000 + 150 * 13, 13)
    for close in (False, True):
        counts = (own.homes for own in mapping.bubbles(phone.context, SALE, (), mapping.NO_LINE, close))
        assert sum(counts) == len(found(town, SALE))


def test_answers_may_be_given_as_the_screens_write_them():
    assert all(Number("12.5", "sqm").accepts(reply) for reply in ("12.5m²", "12.5平米", "It is 12.5 square metres"))
    assert not Number("12.5", "sqm").accepts("12.5 metres")
    assert Number(320, "s").accepts("5m20s")
    assert all(Money(235_000_000).accepts(reply) for reply in ("235万", "¥2.35M", "2.35 million yuan"))
    assert all(Money(2_345_600).accepts(reply) for reply in ("¥23,456/m²", "23,456元/平"))
