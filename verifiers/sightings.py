"""Evidence that a task cannot be done, tied to its subject: the same words about something else prove nothing."""

from phoneworld.describing import quoted
from phoneworld.kit.material import NOTHING_FOUND
from phoneworld.kit.search import QUERY, RECIPIENT
from phoneworld.language import Words, join, matches, translate
from phoneworld.phone import Screen
from phoneworld.phone.desk import Entry
from phoneworld.verifiers.checks import OnScreen, Sighting, Stack


def shown_on(words: Words, *pages: OnScreen) -> Sighting:
    """Returns evidence that counts only on one of the given screens, or on a dialog or sheet over it.

    Infeasible(shown_on(SOLD_OUT, OnScreen(product, wanted.id)))
    """

    def where(stack: Stack) -> bool:
        return any(
            entry.screen is page.screen and entry.args[: len(page.args)] == page.args
            for entry in _in_sight(stack)
            for page in pages
        )

    place = "at " + ", ".join(f"{page.screen}{list(page.args)}" for page in pages)
    return Sighting(
        words, place, where, told=join("on its own", quoted(pages[0].screen.name.replace("_", " ")), "screen", by=" ")
    )


def empty_search(name: Words, *searches: Screen[...], words: Words = NOTHING_FOUND) -> Sighting:
    """Returns evidence that a search for `name`, or for a part of it, found nothing.

    `words` is what the app shows when there are no results. `searches` are the screens on which that counts; give none
    only if no other kind of search shows these words. The query is the screen's value `QUERY` or `RECIPIENT`, or else
    the first argument of a screen named `results`.
    """

    def where(stack: Stack) -> bool:
        queries = (_query(entry) for entry in _in_sight(stack) if not searches or entry.screen in searches)
        return any(query.strip() and matches(query, name) for query in queries)

    return Sighting(words, f"for {translate(name, 'en')!r}", where, told=join("in a search for", quoted(name), by=" "))


def end_of_list(last: Words, name: Words, beside: Words = "") -> Sighting:
    """Returns evidence that the agent reached the end of the list that would hold `name`.

    `last` is a text of the last row, and `beside` another that must show with it. It does not count while the list is
    filtered by a search that would not find `name`.
    """
    place = "at the list's end"
    return Sighting(last, place, lambda stack: all(matches(_query(entry), name) for entry in stack), beside, place)


def _in_sight(stack: Stack) -> Stack:
    """The top page and the layers over it."""
    return stack[max((place for place, entry in enumerate(stack) if not entry.screen.layer), default=0) :]


def _query(entry: Entry) -> str:
    """What is typed in its search field. A page of results has that as its only argument."""
    searched = entry.args[0] if entry.screen.name == "results" else ""
    return str(entry.values.get(QUERY, entry.values.get(RECIPIENT, searched)))
