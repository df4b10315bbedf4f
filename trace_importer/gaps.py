"""The controls that no recording explains, ranked by how much recording them would add."""

from dataclasses import dataclass

from phoneworld.trace_importer.boxes import area, centre
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.spec import Element, Page, ScreenSpec


@dataclass(slots=True)
class Gap:
    element: Element
    screen: ScreenSpec
    sightings: int = 1
    """On how many of the page's screens it shows. All the cards of a page are one gap, which counts each."""

    @property
    def label(self) -> str:
        if self.element.card:
            return f"the cards, such as “{self.element.text}”" if self.element.text else "the cards"
        return self.element.text or self.element.hint or "a control without words"


def gaps_of(page: Page) -> list[Gap]:
    """Tabs and cards lead to most, so they come first; then worded controls, the most often seen and largest first."""
    linked = {link.on for link in page.links}
    gaps: dict[object, Gap] = {}
    screens = sorted(page.screens, key=lambda screen: (screen.loading, -len(screen.elements)))
    for screen in screens if is_destination(page) else ():
        for element in screen.elements:
            works = element.id in linked or element.field or element.switch or element.selected
            if element.is_control and not (works or element.disabled):
                x, y = centre(element.bounds)
                key = "cards" if element.card else element.text or (x * 12 // screen.size[0], y * 24 // screen.size[1])
                if key in gaps:
                    gaps[key].sightings += 1
                else:
                    gaps[key] = Gap(element, screen)
    return sorted(gaps.values(), key=_rank, reverse=True)


def _rank(gap: Gap) -> tuple[bool, bool, int, int]:
    element = gap.element
    return element.role == "tab" or bool(element.card), bool(element.text), gap.sightings, area(element.bounds)
