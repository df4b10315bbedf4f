import pytest

from phoneworld.apps.weread import coins, looking_up, reading, weread
from phoneworld.apps.weread.app import library
from phoneworld.apps.weread.content import Library
from phoneworld.apps.weread.pages import leaf_at, leaves
from phoneworld.apps.weread.records import Bookmark, Options, Purse, Unlock, position
from phoneworld.kit import typeset
from phoneworld.language import Say
from phoneworld.tasks import Tap
from phoneworld.tasks.weread.shared import MENU, clean_books, open_chapter
from support.system_apps import opened, play


def test_sentences_share_lines_and_are_not_split_between_pages():
    first, second = typeset((("一二三四。", "五六七八九十。", "甲乙丙丁戊。"),), 10, 80, 2)
    assert [(run.sentence, run.line, run.x, run.text) for run in first] == [
        (0, 0, 20, "一二三四。"),
        (1, 0, 70, "五"),
        (1, 1, 0, "六七八九十。"),
    ]
    assert [(run.sentence, run.line, run.x, run.text) for run in second] == [(2, 0, 0, "甲乙丙丁戊。")]


def test_a_word_that_does_not_fit_after_a_sentence_moves_down_whole():
    (page,) = typeset((("一二三四。", "Wonderful day."),), 10, 80, 9)
    assert (page[1].line, page[1].x) == (1, 0) and page[1].text.startswith("Wonderful")


def test_no_sentence_comes_twice_in_a_book_and_seeds_differ():
    book = next(book for book in Library(1).books if book.chapters == 12)
    text = [book.sentence(at) for at in range(480)]
    assert len({each.zh for each in text}) == len({each.en for each in text}) == 480
    assert text[:5] != [Library(2).books[book.id].sentence(at) for at in range(5)]


@pytest.mark.parametrize("size", [15, 24])
def test_pages_hold_the_whole_chapter_at_any_size(size):
    world = opened(weread).world
    world.state.update(world.state.row(Options), size=size)
    book = library(world).books[0]
    printed = "".join(run.text for leaf in leaves(world, book, 1) for run in leaf.runs)
    assert printed == "".join(f"{each.en} " for each in book.chapter(1).sentences)


def test_edges_turn_across_chapters_and_a_bookmark_outlives_a_new_size():
    phone = opened(weread)
    world, state = phone.world, phone.world.state
    book = clean_books(world, free=True)[0]
    state.update(state.row(Options), one_hand=False)
    play(phone, *open_chapter(book, 2), Tap(Say("上一页", "Previous page")))
    assert position(state, book.id) == 79
    play(phone, Tap(Say("下一页", "Next page")), MENU, Tap(reading.toggle_bookmark))
    state.update(state.row(Options), size=24)
    assert (
        reading.bookmarks_on(phone.context, book.id, leaf_at(world, book, 80))
        == list(state.all(Bookmark, book=book.id))
        != []
    )


def test_a_locked_chapter_is_not_searched_and_is_paid_for_once():
    phone = opened(weread)
    ctx, state = phone.context, phone.world.state
    book = next(book for book in library(phone.world).books if book.price)
    query = book.sentence(250).en
    state.update(state.row(Purse), coins=book.price - 1)
    coins.unlock(ctx, book.id, 6)
    assert not state.all(Unlock) and looking_up.found(ctx, book, query) == []
    state.update(state.row(Purse), coins=2 * book.price)
    coins.unlock(ctx, book.id, 6)
    coins.unlock(ctx, book.id, 6)
    assert state.row(Purse).coins == book.price and looking_up.found(ctx, book, query) == [250]
