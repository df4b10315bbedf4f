"""Evidence that a task cannot be done, tied to its subject: the same words about something else prove nothing."""

from phoneworld.describing import quoted
from phoneworld.kit.material import NOTHING_FOUND
from phoneworld.kit.search import QUERY, RECIPIENT
from phoneworld.language import Words, join, matches, translate
from phoneworld.phone import Screen
from phoneworld.phone.desk import Entry
from phoneworld.verifiers.checks import OnScreen, Sighting, Stack


def shown_on(words: Words, *pages: OnScreen) -> Sighting:
    """The words, on one of the subject's own screens."""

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
    """A query that would have found `name`, such as a part of it, found nothing.

    Name the `searches` that cover such things, unless the `words` are theirs alone.
    """

    def where(stack: Stack) -> bool:
        queries = (_query(entry) for entry in _in_sight(stack) if not searches or entry.screen in searches)
        return any(query.strip() and matches(query, name) for query in queries)

    return Sighting(words, f"for {translate(name, 'en')!r}", where, told=join("in a search for", quoted(name), by=" "))


def end_of_list(last: Words, name: Words, beside: Words = "") -> Sighting:
    """The last row of the list that would hold `name`, unless a search for something else has led to it."""
    place = "at the list's end"
    return Sighting(last, place, lambda stack: all(matches(_query(entry), name) for entry in stack), beside, place)


def _in_sight(stack: Stack) -> Stack:
    """The top page and the layers over it."""
    return stack[max((place for place, entry in enumerate(stack) if not entry.screen.layer), default=0) :]


def _query(entry: Entry) -> str:
    """What is typed in its search field. A page of results has that as its only argument."""
    searched = entry.args[0] if entry.screen.name == "results" else ""
    return str(entry.values.get(QUERY, entry.values.get(RECIPIENT, searched)))
